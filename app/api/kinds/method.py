"""The methods of embedding."""

from ....records.vectors import METHODS
from ..parameters import Resolved, match_name
from ..querying import Querying


def resolve(graph: Querying, method: str) -> Resolved:
    return Resolved(match_name("method", method, METHODS))
