"""Commands that check the word2vec method of Sikos and Padó (2018)."""

from typing import Annotated, Any

from typer import Option

from ..api.graph import Graph
from .command import command
from .comparing import Corpus, Other
from .word2vec_options import EMBEDDING, GRID, with_options


@command("sanity-check framenet")
@with_options(GRID, EMBEDDING)
def sanity_check(graph: Graph, resource: Corpus, **options: Any) -> object:
    """Check word2vec's vectors: how often is a frame nearest to the centroid of its own FEEs?"""
    return graph.sanity_check(resource, **options)


@command("sanity-grid framenet --row 1 --row 4")
@with_options(EMBEDDING)
def sanity_grid(
    graph: Graph,
    resource: Corpus,
    grid: Annotated[str | None, Option(help="framenet or salsa. Default: framenet for English, else salsa.")] = None,
    row: Annotated[list[int] | None, Option(help="Only this row of the grid, from 1. May be repeated.")] = None,
    **options: Any,
) -> object:
    """Run the sanity check at each of the paper's settings, beside its figures."""
    return graph.sanity_grid(resource, grid, row or (), **options)


@command("map-accuracy latvian")
def map_accuracy(graph: Graph, resource: Corpus, other: Other = "framenet") -> object:
    """Show how well a word2vec comparison's linear map translates held-out seed words."""
    return graph.map_accuracy(resource, other)
