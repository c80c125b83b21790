"""Commands that propose links: between frames, and from constructions to frames."""

from typing import Annotated

from typer import Argument, Option

from ...records.framebank import DICTIONARY
from ..api.graph import Graph
from .command import command


@command("suggest")
def suggest(graph: Graph, seed: Annotated[int, Option(help="For the ranker's samples.")] = 0) -> object:
    """Suggest relations that FrameNet may lack, ten for each frame."""
    suggestions = graph.suggest(seed=seed)
    graph.progress.notice("For the strongest first, run `framegraph query likeliest-relations`.")
    return suggestions


@command("link framebank")
def link(
    graph: Graph,
    resource: Annotated[str, Argument(help="A dictionary of constructions.")] = DICTIONARY,
    encoder: Annotated[
        str | None,
        Option(help="large (the default; a download of 1.9 GB) or small (quicker, and less often right)."),
    ] = None,
) -> object:
    """Compute five candidate frames for each construction, with elements for its slots."""
    return graph.link(resource, encoder=encoder)
