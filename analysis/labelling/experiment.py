"""The experiment of Lyashevskaya and Kashkin 2014: strong and weak matches for each phrase, against two baselines."""

import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from ...records.framebank import without_homonym_number
from ...records.labelling import FORMS, KINDS, Found
from ...records.scoring import Items
from ...records.table import Table
from ..scoring.inventory import Inventory
from ..scoring.scores import Scores
from .labeller import Labeller

ALL = "all"
VERB_SETS = ("held-out", "development", ALL)
# Strong, and strong or weak, on the paper's own 191 patterns.
PAPER = dict(zip((*FORMS, ALL), ((0.47, 0.84), (0.59, 0.89), (0.59, 0.93), (0.49, 0.88), (0.54, 0.90)), strict=True))

_COLUMNS = ("kind", "form", "measure", "items", "value", "low", "high", "commonest", "p", "best_constant", "paper")
_MEASURES = ("strong", "strong_or_weak")
_NOTES = (
    "`commonest` always answers with the form's commonest role among the development verbs (two roles for "
    "strong_or_weak), and p compares with it. `best_constant` picks them among the scored items themselves.",
    "Intervals and p resample verbs; with few items the intervals are too narrow.",
    "The paper's figures are for its own 191 patterns, not for these items.",
)


class _Answer(NamedTuple):
    found: Found
    gold: str
    predicted: str


def run_experiment(phrases: Sequence[Found], labeller: Labeller, spelt: Callable[[str], str], verbs: str) -> Table:
    """`spelt` gives a label under the role graph's names."""
    answers = [
        _Answer(one, gold, spelt(" / ".join(labeller.label(one.phrase).roles)))
        for one in phrases
        if (gold := spelt(one.annotated or ""))
    ]
    lexemes = _development_lexemes()
    halves: dict[str, list[_Answer]] = {"held-out": [], "development": [], ALL: answers}
    for one in answers:
        held_out = lexemes.isdisjoint(map(without_homonym_number, one.found.lexemes))
        halves["held-out" if held_out else "development"].append(one)
    rows = []
    for kind, form in product(KINDS, (*FORMS, ALL)):
        part = [one for one in halves[verbs] if one.found.phrase.kind == kind and form in (one.found.phrase.form, ALL)]
        for number, measure in enumerate(_MEASURES if part else ()):
            figures = _figures(part, halves["development"], measure, number + 1)
            rows.append([kind, form, measure, len(part), *figures, PAPER[form][number] if kind == "argument" else None])
    notes = [f"Verbs: {verbs}. {len(halves[verbs]):,} of the dictionary's {len(phrases):,} phrases are scored."]
    if unannotated := len(phrases) - len(answers):
        notes.append(f"Phrases without an annotated role, left out: {unannotated:,}.")
    return Table(_COLUMNS, rows, (*notes, *_NOTES))


def _figures(answers: Sequence[_Answer], development: Sequence[_Answer], measure: str, guesses: int) -> list[Any]:
    ids = [one.found.id for one in answers]
    verbs = [min(one.found.phrase.verbs, default="") for one in answers]

    def scored(*systems: list[str]) -> dict[str, Any]:
        columns = ([one.gold for one in answers], *systems)
        gold, *predicted = (Items("phrases", ids, roles, range(len(ids)), groups=verbs) for roles in columns)
        return next(row for row in Scores(gold, predicted, Inventory()).measures().dicts() if row["measure"] == measure)

    rules = scored([one.predicted for one in answers], _commonest(answers, development, guesses))
    constant = scored(_commonest(answers, answers, guesses))
    return [*(rules[name] for name in ("value", "low", "high", "other", "p")), constant["value"]]


def _commonest(answers: Sequence[_Answer], known: Sequence[_Answer], guesses: int) -> list[str]:
    """From the known items of the same form and kind, or of either kind where there are none."""

    @cache
    def guess(form: str | None, kind: str | None) -> str:
        alike = [one for one in known if one.found.phrase.form == form]
        roles = sorted(one.gold for one in [one for one in alike if one.found.phrase.kind == kind] or alike)
        return " / ".join(role for role, _ in Counter(roles).most_common(guesses))

    return [guess(one.found.phrase.form, one.found.phrase.kind) for one in answers]


def _development_lexemes() -> set[str]:
    listed = tomllib.loads((Path(__file__).parent / "data" / "development.toml").read_text(encoding="utf-8"))
    return set(map(without_homonym_number, listed["lexemes"].split()))
