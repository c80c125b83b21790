"""Commands that embed and compare corpora, and that explain and check a comparison."""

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
    graph.embed(resource, method=method, sample=sample, **options)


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
    restrictions = {"pos": pos or None, "units": unit or None, "documents": document or None}
    return graph.compare(resource, other, method=method, sample=sample, **restrictions, **options)


@command("evidence Statement latvian --part drift")
def evidence(
    graph: Graph,
    frame: Annotated[str, Argument(help="A frame that `carry-over` lists.")],
    resource: Corpus,
    other: Other = "framenet",
    part: Annotated[str, Option(help="units, sentences, drift or elements.")] = "units",
) -> object:
    """Show why a frame scores as it does in a comparison."""
    return graph.evidence(frame, resource, other, part)


@command("languages --show verdict")
def languages(
    graph: Graph,
    other: Other = "framenet",
    method: Method = "encoder",
    show: Annotated[str, Option(help="score, verdict or cosine.")] = "score",
) -> object:
    """Give a table of frames by corpora, comparing those that are not compared yet."""
    return graph.languages(other, method, show)


@command("evaluate latvian")
def evaluate(
    graph: Graph,
    resource: Corpus,
    other: Other = "framenet",
    pos: Annotated[list[str] | None, Option(help="Only this part of speech, or all. May be repeated.")] = None,
    seed: Annotated[int, Option(help="For the planted divergences and the splits.")] = 0,
    half: Annotated[str, Option(help="all, or even or odd for a fixed half of the frames.")] = "all",
) -> object:
    """Measure how far a comparison can be trusted on this corpus."""
    return graph.evaluate(resource, other, pos=pos or None, seed=seed, half=half)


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
