"""The lexical class of a slot, such as `лицо`."""

from ..framebank.dictionary_words import word_resolver

resolve = word_resolver("class", "slot-values", property="class")
