"""A corpus that was compared. Whoever reads its figures is told what limits them."""

from ....records.vectors import METHODS, comparison_name
from ..parameters import Resolved
from ..querying import Querying


def resolve(graph: Querying, name: str) -> Resolved:
    corpus, contents = graph.resource(name), graph.contents()
    comparisons = [comparison_name(corpus.name, other, method) for other in contents for method in METHODS]
    notes = [
        f"In the {one}: {caveat}"
        for one in comparisons
        if one in contents
        for caveat in contents[one].summary.get("caveats", ())
    ]
    if corpus.resource and corpus.resource.sample:
        notes.append(f"{corpus.name} is a model-labelled sample. Its figures say nothing about the language.")
    return Resolved(corpus.name, tuple(notes))
