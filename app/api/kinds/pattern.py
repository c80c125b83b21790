"""Valence patterns."""

from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, pattern: str) -> Resolved:
    return Resolved(" ".join(pattern.split()))
