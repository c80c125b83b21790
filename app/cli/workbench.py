"""Commands that search the graph and export it."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...records.table import Table
from ..api.graph import Graph
from ..api.workbench.networks import PARTS
from .command import command


@command("search 'comerce buy'")
def search(
    graph: Graph,
    text: Annotated[list[str], Argument(help="A name or its start. Letter case, accents and typos do not matter.")],
    kind: Annotated[str | None, Option(help="Only one of frame, element, unit, role and verb.")] = None,
    limit: Annotated[int | None, Option(min=1, help="The most rows to list. Default: all.")] = None,
) -> Table:
    """Find frames, elements, lexical units, roles and verbs by name."""
    return graph.search_table(" ".join(text), kind=kind, limit=limit)


@command("concordance 'purchas*'")
def concordance(
    graph: Graph,
    words: Annotated[list[str], Argument(help="A word or phrase. * at its start or end stands for any letters.")],
    resource: Annotated[str | None, Option(help="Only this corpus.")] = None,
    frame: Annotated[str | None, Option(help="Only sentences in which this frame is annotated.")] = None,
    limit: Annotated[int | None, Option(min=1, help="Stop after this many. Default: all.")] = None,
) -> Table:
    """Show each occurrence of words in the sentences, in context."""
    return graph.concordance_table(" ".join(words), resource=resource, frame=frame, limit=limit)


@command("export graph frames.graphml --part frames --part similar")
def export(
    graph: Graph,
    what: Annotated[str, Argument(help="graph, vectors, or the name of a corpus.")],
    file: Annotated[Path, Argument(help="A graph: .graphml or .csv. Vectors: .txt or .bin. A corpus: .jsonl.")],
    resource: Annotated[str | None, Option(help="Whose vectors or similarity edges. Default: framenet.")] = None,
    method: Annotated[str | None, Option(help="encoder (default) or word2vec.")] = None,
    other: Annotated[str | None, Option("--with", help="Vectors of both corpora in their joint space.")] = None,
    parts: Annotated[list[str] | None, Option("--part", help=f"Any of {', '.join(PARTS)}. Default: frames.")] = None,
    cypher: Annotated[str | None, Option(help="A query whose nodes, relationships and paths are the graph.")] = None,
    replace: Annotated[bool, Option("--replace", help="Overwrite the file.")] = False,
) -> None:
    """Write the graph for Gephi, vectors in word2vec's format, or a corpus in the plain format."""
    graph.export(what, file, resource=resource, method=method, other=other, parts=parts, cypher=cypher, replace=replace)
