"""Embedding and comparing corpora."""

from typing import TYPE_CHECKING

from .encoding import shared_encoder
from .vectors import Vectors
from .word2vec import Word2vec

if TYPE_CHECKING:
    from ...analysis.encoder.model import Encoder


class Comparing(Word2vec, Vectors):
    def _encoder(self) -> "Encoder":
        return shared_encoder(self.settings, self.progress)
