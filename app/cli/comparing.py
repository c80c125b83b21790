"""Commands that explain and check a comparison, and that identify frames."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...records.errors import FramegraphError
from ..api.graph import Graph
from .command import command
from .word2vec import Corpus, Method, Other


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
