"""The form of a slot, such as `за + Sacc`."""

from ..framebank.dictionary_words import word_resolver

resolve = word_resolver("form", "slot-values", property="form")
