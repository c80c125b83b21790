"""Matches what a user types against the words that the dictionaries use: verbs, forms, classes, ranks."""

from ....records.errors import UnknownName
from ....records.framebank import DICTIONARY
from ....records.role_labels import fold_name
from ..parameters import Resolved, Resolver
from ..querying import Querying
from .dictionary_links import dictionaries_in


def word_resolver(what: str, query: str, **parameters: str) -> Resolver:
    """Where the dictionaries spell the word in several ways, the value is the list of them."""

    def resolve(graph: Querying, typed: str) -> Resolved:
        known = graph.table(query, **parameters).column("name")
        if not known and not dictionaries_in(graph.contents()):
            graph.resource(DICTIONARY)
        wanted = fold_name(typed).replace("+", "")
        alike = sorted(name for name in known if fold_name(name).replace("+", "") == wanted)
        if not alike:
            raise UnknownName.among(what, typed, known)
        return Resolved(alike if len(alike) > 1 else alike[0])

    return resolve
