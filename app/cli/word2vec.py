"""Commands that embed and compare corpora, and the checks and analyses of Sikos and Padó (2018)."""

from typing import Annotated, Any

from typer import Argument, Option

from ...records.vectors import MIN_ANNOTATIONS
from ..api.graph import Graph
from .command import command
from .word2vec_options import ALIGNMENT, EMBEDDING, GRID, with_options

Corpus = Annotated[str, Argument(help="A corpus that `status` lists.")]
Method = Annotated[str, Option(help="encoder, or word2vec as in Sikos and Padó (2018).")]
Other = Annotated[str, Option("--with", help="The corpus to compare with.")]
Sample = Annotated[int | None, Option(help="encoder: the annotations that it reads of each frame.")]
Least = Annotated[int, Option(help="Leave out neighbours with fewer annotations.")]


@command("embed framenet")
@with_options(GRID, EMBEDDING)
def embed(graph: Graph, resource: Corpus, method: Method = "encoder", sample: Sample = None, **options: Any) -> None:
    """Compute frame vectors and similarity edges within one corpus."""
    graph.embed(resource, method=method, **_given(sample=sample), **options)


@command("compare latvian")
@with_options(GRID, EMBEDDING, ALIGNMENT)
def compare(
    graph: Graph,
    resource: Corpus,
    other: Other = "framenet",
    method: Method = "encoder",
    pos: Annotated[list[str] | None, Option(help="encoder: only this part of speech. May be repeated.")] = None,
    unit: Annotated[list[str] | None, Option(help="encoder: only this lexical unit. May be repeated.")] = None,
    document: Annotated[list[str] | None, Option(help="encoder: only this document. May be repeated.")] = None,
    sample: Sample = None,
    **options: Any,
) -> object:
    """Embed what is missing, and compare two corpora frame by frame."""
    of_encoder = _given(pos=pos, unit=unit, document=document, sample=sample)
    return graph.compare(resource, other, method=method, **of_encoder, **options)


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


@command("frame-plot Commerce_buy latvian --with framenet")
def frame_plot(
    graph: Graph,
    frame: Annotated[str, Argument(help="The frame to plot around.")],
    resource: Corpus = "framenet",
    other: Annotated[str | None, Option("--with", help="Plot the joint space of the comparison with this.")] = None,
    method: Method = "encoder",
    neighbours: Annotated[int, Option(help="How many of the nearest frames, in each corpus.")] = 10,
    min_annotations: Least = MIN_ANNOTATIONS,
) -> object:
    """Give a frame and its nearest frames as points on a plane."""
    return graph.frame_plot(frame, resource, other, method, neighbours, min_annotations)


@command("unit-frames pirkt.v latvian")
def unit_frames(
    graph: Graph,
    unit: Annotated[str, Argument(help="A lexical unit of the corpus, or its lemma.")],
    resource: Corpus,
    other: Other = "framenet",
    method: Method = "encoder",
    limit: Annotated[int, Option(help="How many frames.")] = 10,
    min_annotations: Least = MIN_ANNOTATIONS,
) -> object:
    """List the other corpus's frames that lie nearest to one lexical unit."""
    return graph.unit_frames(unit, resource, other, method, limit, min_annotations)


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, [])}
