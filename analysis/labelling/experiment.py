"""The experiment of Lyashevskaya and Kashkin 2014: strong and weak matches for each phrase, against two baselines."""

import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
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

_COLUMNS = (
    *("kind", "form", "items"),
    *("strong", "strong_low", "strong_high", "commonest", "strong_p"),
    *("strong_or_weak", "strong_or_weak_low", "strong_or_weak_high", "commonest_two", "strong_or_weak_p"),
    *("paper_strong", "paper_strong_or_weak"),
)
_NOTES = (
    "`commonest` and `commonest_two` answer with each form's commonest roles among these very items, which favours "
    "them. Intervals and p resample verbs; with few items they are too narrow.",
    "The paper's figures are for its own 191 patterns, not for these items.",
)


class _Answer(NamedTuple):
    found: Found
    gold: str
    predicted: str


def run_experiment(phrases: Sequence[Found], labeller: Labeller, spelt: Callable[[str], str], verbs: str) -> Table:
    """`spelt` gives a label under the role graph's names."""
    development = _development_lexemes()
    wanted = {"held-out": (True,), "development": (False,), ALL: (True, False)}[verbs]
    chosen = [one for one in phrases if development.isdisjoint(map(without_homonym_number, one.lexemes)) in wanted]
    answers = [
        _Answer(one, gold, spelt(" / ".join(labeller.label(one.phrase).roles)))
        for one in chosen
        if (gold := spelt(one.annotated or ""))
    ]
    rows = []
    for kind in KINDS:
        for form in (*FORMS, ALL):
            if part := [
                one for one in answers if one.found.phrase.kind == kind and form in (one.found.phrase.form, ALL)
            ]:
                paper = PAPER[form] if kind == "argument" else (None, None)
                figures = (*_figures(part, "strong", 1), *_figures(part, "strong_or_weak", 2))
                rows.append([kind, form, len(part), *figures, *paper])
    notes = [f"Verbs: {verbs}. {len(answers):,} of the dictionary's {len(phrases):,} phrases are scored."]
    if unannotated := len(chosen) - len(answers):
        notes.append(f"Phrases without an annotated role, left out: {unannotated:,}.")
    return Table(_COLUMNS, rows, (*notes, *_NOTES))


def _figures(answers: Sequence[_Answer], measure: str, guesses: int) -> list[Any]:
    counts = {form: Counter(one.gold for one in answers if one.found.phrase.form == form) for form in FORMS}
    commonest = {form: " / ".join(role for role, _ in roles.most_common(guesses)) for form, roles in counts.items()}
    ids = [one.found.id for one in answers]
    verbs = [min(one.found.phrase.verbs, default="") for one in answers]

    def items(name: str, roles: list[str]) -> Items:
        return Items(name, ids, roles, range(len(ids)), groups=verbs)

    systems = [
        items("rules", [one.predicted for one in answers]),
        items("baseline", [commonest[one.found.phrase.form or ""] for one in answers]),
    ]
    scores = Scores(items("gold", [one.gold for one in answers]), systems, Inventory())
    row = next(row for row in scores.measures().dicts() if row["measure"] == measure)
    return [row[name] for name in ("value", "low", "high", "other", "p")]


def _development_lexemes() -> set[str]:
    listed = tomllib.loads((Path(__file__).parent / "data" / "development.toml").read_text(encoding="utf-8"))
    return set(map(without_homonym_number, listed["lexemes"].split()))
