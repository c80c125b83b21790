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
    return Resolved(corpus.name, (*notes, *corpus.sample_notes))
