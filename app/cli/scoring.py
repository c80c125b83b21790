"""Commands that score and label roles."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ...records.errors import FramegraphError
from ...records.framebank import DICTIONARY
from ...records.table import Table
from ..api.graph import Graph
from ..api.scoring.report import TABLES
from .command import command

Shown = StrEnum("Shown", TABLES)


@command("score gold.tsv predicted.tsv --show confusions")
def score(
    graph: Graph,
    gold: Annotated[Path, Argument(help="A table of id and role, CoNLL columns, or a corpus.")],
    predicted: Annotated[Path, Argument(help="The labeller's answers for the same items.")],
    show: Annotated[Shown, Option(case_sensitive=False, help="The table to print.")] = Shown["measures"],
    against: Annotated[Path | None, Option(help="A second system's answers, to compare with.")] = None,
    mapping: Annotated[str | None, Option(help="induce, one-to-one, or a table from predicted to gold labels.")] = None,
    inventory: Annotated[str, Option(help="Whose roles these are: auto, framebank, framenet or none.")] = "auto",
    depth: Annotated[int | None, Option(min=1, help="Collapse FrameBank's roles; 1 is the six domains.")] = None,
    dictionary: Annotated[str | None, Option(help="The dictionary that gives repulsion.")] = None,
    threshold: Annotated[float | None, Option(help="The repulsion above which a confusion is Bad.")] = None,
    credit: Annotated[
        tuple[float, float] | None, Option(help="What a Good and an Average confusion earn. Default: 2/3 and 1/3.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="For the intervals.")] = 0,
) -> Table:
    """Grade a role labeller on FrameBank's roles or FrameNet's frame elements."""
    report = graph.score_report(
        gold,
        predicted,
        against=against,
        mapping=mapping,
        inventory=inventory,
        depth=depth,
        dictionary=dictionary,
        threshold=threshold,
        credit=credit,
        seed=seed,
    )
    return report.table(show)


@command("grade-agreement")
def grade_agreement(graph: Graph) -> Any:
    """Compare the grades of `score` with the paper's 15 human judgements."""
    return graph.grade_agreement()


@command('label купить "за сто рублей"')
def label(
    graph: Graph,
    words: Annotated[
        list[str] | None,
        Argument(help="A verb and a phrase. A verb alone, or nothing, labels the dictionary's constructions."),
    ] = None,
    form: Annotated[str | None, Option(help="Where the case does not show: 'за + Sins' or 'за + Sacc'.")] = None,
    items: Annotated[Path | None, Option(help="A table with the columns verb and phrase.")] = None,
    resource: Annotated[str, Option(help="The dictionary.")] = DICTIONARY,
    rules: Annotated[list[Path] | None, Option(help="A TOML file of your own rules and classes.")] = None,
    list_rules: Annotated[bool, Option("--list-rules", help="List the rules instead.")] = False,
    evaluate: Annotated[bool, Option("--evaluate", help="Run the paper's experiment on the dictionary.")] = False,
    verbs: Annotated[str | None, Option(help="Whose items to evaluate: held-out (default), development, all.")] = None,
) -> Any:
    """Label Russian phrases with за, от and по by rule."""
    if list_rules + evaluate + bool(words or form or items) > 1 or (verbs and not evaluate):
        raise FramegraphError("Give one of: phrases to label, --list-rules, or --evaluate with its --verbs.")
    if list_rules:
        return graph.label_rules(rules or ())
    if evaluate:
        return graph.label_evaluation(resource, verbs=verbs or "held-out", rules=rules or ())
    return graph.label(" ".join(words or ()), form=form, items=items, resource=resource, rules=rules or ())
