"""Comparing corpora frame by frame."""

from .embedding import Embedding


class Comparing(Embedding):
    pass
