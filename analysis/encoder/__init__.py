"""Vectors of targets in context, from a multilingual encoder."""
