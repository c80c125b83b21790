"""Embedding and comparing corpora."""

from .word2vec import Word2vec


class Comparing(Word2vec):
    pass
