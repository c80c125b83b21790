"""The method of Sikos and Padó (2018)."""

from .corpora import Corpora


class Word2vec(Corpora):
    pass
