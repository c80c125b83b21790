"""A lexeme of any dictionary, with or without its homonym's number."""

from ....records.errors import UnknownName
from ....records.framebank import DICTIONARY
from ....records.role_labels import fold_name
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, text: str) -> Resolved:
    known = graph.table("lexeme-names").column("name")
    if not known:
        graph.resource(DICTIONARY)
    if text in known:
        return Resolved(text)
    for name in known:
        if fold_name(name) == fold_name(text):
            return Resolved(name)
    raise UnknownName.among("verb", text, known)
