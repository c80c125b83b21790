"""A kind of edge between constructions."""

from ..framebank.dictionary_words import word_resolver

resolve = word_resolver("kind of edge", "derivation-kinds")
