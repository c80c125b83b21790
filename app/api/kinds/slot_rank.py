"""The syntactic rank of a slot, such as `Субъект`."""

from ..framebank.dictionary_words import word_resolver

resolve = word_resolver("rank", "slot-values", property="rank")
