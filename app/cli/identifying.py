"""The command that finds a word's frame."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...records.errors import FramegraphError
from ..api.graph import Graph
from .command import command


@command('identify "Sie [[kaufte]] ein Haus"')
def identify(
    graph: Graph,
    text: Annotated[str | None, Argument(help="A sentence with a [[marked]] word, a bare word, or a file.")] = None,
    file: Annotated[Path | None, Option(help="Such sentences or words: one a line, a table or JSON Lines.")] = None,
    limit: Annotated[int, Option(help="How many frames for each word.")] = 5,
    other: Annotated[str, Option("--with", help="The corpus whose frames and examples are offered.")] = "framenet",
    language: Annotated[str | None, Option(help="A language code, to be told if the encoder lacks it.")] = None,
) -> object:
    """Give the likeliest frames for a word in any language, with their nearest examples."""
    if text is not None and file is None:
        if not _names_a_file(text):
            return graph.identify(text, limit, other, language)
        text, file = None, Path(text)
    if text is not None or file is None:
        raise FramegraphError('Give either a sentence, as in "Sie [[kaufte]] ein Haus", or --file.')
    return graph.identify_file(file, limit, other, language)


def _names_a_file(text: str) -> bool:
    """By its look alone: a word stays a word even where a file has its name, and a mistyped file is no word."""
    has_folder = "/" in text or "\\" in text
    return "[[" not in text and (
        text.lower().endswith((".txt", ".csv", ".tsv", ".jsonl", ".gz")) or (has_folder and " " not in text)
    )
