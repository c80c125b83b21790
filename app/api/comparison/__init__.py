"""Embedding and comparing corpora, and what rests on their vectors."""
