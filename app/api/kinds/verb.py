"""A lexeme of a dictionary, with or without its homonym's number."""

from ..framebank.dictionary_words import word_resolver

resolve = word_resolver("verb", "lexeme-names")
