"""Reading corpora back out of the graph."""

from .adding import Adding


class Corpora(Adding):
    pass
