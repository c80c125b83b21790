"""A depth in the role graph."""

from ....records.errors import FramegraphError
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, text: str) -> Resolved:
    if not (text.strip().isdecimal() and 1 <= int(text) < 1000):
        raise FramegraphError(f"depth must be a whole number from 1 (the domains), not {text!r}.")
    return Resolved(int(text))
