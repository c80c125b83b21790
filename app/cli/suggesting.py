"""Commands that propose links: between frames, and from constructions to frames."""

from typing import Annotated

from typer import Option

from ...records.table import Table
from ..api.graph import Graph
from ..api.tabular import as_table
from .command import command


@command("suggest")
def suggest(graph: Graph, seed: Annotated[int, Option(help="For the ranker's samples.")] = 0) -> Table:
    """Suggest relations that FrameNet may lack, ten for each frame."""
    suggestions = graph.suggest(seed=seed)
    graph.progress.notice("For the strongest first, run `framegraph query likeliest-relations`.")
    return as_table(suggestions)
