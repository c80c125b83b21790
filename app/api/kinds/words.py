"""Words to look for in sentences."""

from ....records.errors import FramegraphError
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, words: str) -> Resolved:
    words = " ".join(words.split())
    if words in ("", "**"):
        raise FramegraphError("Give a word or phrase to look for, such as `hand over` or `purchas*`.")
    inner = ("* is a wildcard only at the start or the end; here it was looked for as a character.",)
    return Resolved(words, inner if "*" in words[1:-1] else ())
