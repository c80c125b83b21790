"""Scores one or two systems, and lays the result out as tables."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy

from ...records.errors import InputError
from ...records.scoring import Items
from ...records.table import Table
from .alignment import Alignment
from .clusters import many_to_one
from .intervals import MEASURES, Resampling
from .inventory import GRADES, UNGRADED, Inventory, Judgement, Label, Path, label_text
from .matching import CREDIT, match
from .problems import Problems
from .system import GivenMapping, System

FEW_UNITS = 30
_SEVERITY = (*reversed(GRADES), UNGRADED)


class Scores:
    """With two systems, `measures` and `problems` cover both, and the other tables the first."""

    def __init__(
        self,
        gold: Items,
        predicted: Sequence[Items],
        inventory: Inventory,
        mapping: GivenMapping | str | None = None,
        credit: Mapping[str, float] = CREDIT,
        seed: int = 0,
    ) -> None:
        self._inventory, self._mapping, self._credit = inventory, mapping, credit
        self._alignment = Alignment([gold, *predicted])
        self._gold = self._alignment.side(0, inventory.read)
        if not self._gold.column.counts():
            raise InputError(gold.source, None, "no item in it has a role")
        numbers = range(1, len(predicted) + 1)
        self._systems = [System(self._alignment, number, self._gold, inventory, mapping) for number in numbers]
        self._problems = Problems(self._gold, self._systems, inventory)
        inventory.prepare(set().union(*(system.confused_roles() for system in self._systems)))
        for system in self._systems:
            # In the order of the gold labels, an inventory searches around each of them only once.
            cells = sorted(system.cells.pairs, key=lambda pair: hash(pair[0]))
            matches = {pair: match(*pair, inventory, credit) for pair in cells}
            system.matches = [matches[pair] for pair in system.cells.pairs]
        self._resampling = Resampling([system.tallies() for system in self._systems], self._alignment.groups(), seed)

    def notes(self) -> tuple[str, ...]:
        sides = [self._gold, *(system.side for system in self._systems)]
        notes = [f"{side.items.source}: {note}" for side in sides for note in side.items.notes]
        notes += self._problems.notes()
        if isinstance(self._mapping, str):
            notes.append("The mapping was induced on these same items, so precision, recall and F are upper bounds.")
        if self._inventory.title:
            credit = ", ".join(f"{grade} {value:.2f}" for grade, value in self._credit.items())
            notes.append(f"Graded as {self._inventory.title}. The graded measures are framegraph's own: {credit}.")
        notes += self._inventory.notes
        if self._resampling.units < FEW_UNITS:
            notes.append(f"The intervals rest on only {self._resampling.units} items or groups, and are too narrow.")
        return tuple(dict.fromkeys(notes))

    def measures(self) -> Table:
        resampling = self._resampling
        columns = ["measure", "value", "low", "high"]
        figures = [resampling.values[0], *resampling.interval(0)]
        if len(self._systems) > 1:
            columns += ["other", "difference", "difference_low", "difference_high", "p"]
            figures += [resampling.values[1], resampling.values[0] - resampling.values[1]]
            figures += [*resampling.difference_interval(), resampling.p_values()]
        rows = []
        for name, values in zip(MEASURES, numpy.array(figures).T.tolist(), strict=True):
            undefined = name.startswith("graded") and not self._inventory.title
            rows.append([name, *(None if undefined or math.isnan(value) else value for value in values)])
        first, *others = map(self._without_intervals, self._systems)
        for name, value in first.items():
            row = [name, value, None, None]
            for other in others:
                row += [other[name], None if None in (value, other[name]) else value - other[name], None, None, None]
            rows.append(row)
        return Table(columns, rows)

    def confusions(self) -> Table:
        """The wrong answers, worst first."""
        system = self._systems[0]
        examples = self._gold.rows[numpy.unique(system.cells.codes, return_index=True)[1]]
        paths = self._inventory.paths({one.pair for one in system.matches if one.pair})
        cells = zip(system.cells.pairs, system.cells.counts, system.matches, examples, strict=True)
        rows = [
            [
                *(label_text(gold), label_text(predicted), count, one.judgement.grade, one.credit),
                *(*one.judgement[1:], *paths.get(one.pair, Path()), self._gold.items.name(example)),
            ]
            for (gold, predicted), count, one, example in cells
            if one.judgement and one.pair
        ]
        rows.sort(key=lambda row: (_SEVERITY.index(row[3]), -row[2], row[0], row[1]))
        counted = ("gold", "predicted", "count", "grade", "credit")
        return Table((*counted, *Judgement._fields[1:], *Path._fields, "example"), rows)

    def roles(self) -> Table:
        counts = self._systems[0].by_role().items()
        rows = [[label_text(label), one.gold, one.predicted, one.right, *one.shares] for label, one in counts]
        rows.sort(key=lambda row: (-row[1], row[0]))
        return Table(("role", "gold", "predicted", "right", "precision", "recall", "f"), rows)

    def mapping(self) -> Table:
        """The mapping that was used; without one, the one that `induce` would use."""
        system = self._systems[0]
        cells = system.own_cells.labelled()
        mapping = many_to_one(cells) if self._mapping is None else system.mapping
        agreeing: Counter[Label] = Counter()
        for gold, predicted, count in cells:
            if mapping.get(predicted) and self._inventory.beside(mapping[predicted], gold) <= gold:
                agreeing[predicted] += count
        rows = [
            [label_text(label), label_text(mapping[label]) if label in mapping else None, count, agreeing[label]]
            for label, count in system.side.column.counts().items()
        ]
        rows.sort(key=lambda row: (-row[2], row[0]))
        notes = ("This mapping was induced and not used: no mapping was asked for.",) * (self._mapping is None)
        return Table(("predicted", "gold", "count", "right"), rows, notes)

    def items(self) -> Table:
        system = self._systems[0]
        cells = [
            (
                *(label_text(label) or None for label in pair),
                one.kind,
                one.judgement and one.judgement.grade,
                one.credit,
            )
            for pair, one in zip(system.cells.pairs, system.matches, strict=True)
        ]
        items = zip(self._gold.rows.tolist(), system.side.rows.tolist(), system.cells.codes.tolist(), strict=True)
        rows = [
            (self._gold.items.name(in_gold) if in_gold >= 0 else system.side.items.name(in_system), *cells[code])
            for in_gold, in_system, code in items
            if max(in_gold, in_system) >= 0
        ]
        return Table(("id", "gold", "predicted", "match", "grade", "credit"), rows)

    def problems(self) -> Table:
        return self._problems.table()

    def _without_intervals(self, system: System) -> dict[str, Any]:
        outcomes = system.outcomes()
        both = outcomes["strong"] + outcomes["weak"] + outcomes["wrong"]
        return {
            "macro_f": fmean(one.shares[2] for one in system.by_role().values()),
            **dict(zip(("purity", "collocation", "purity_collocation_f"), system.purity_and_collocation, strict=True)),
            "gold_items": both + outcomes["missing"],
            "predicted_items": both + outcomes["spurious"],
            **{f"{name.lower()}_items": outcomes[name] for name in ("strong", "weak", *GRADES, UNGRADED)},
            "missing_items": outcomes["missing"],
            "spurious_items": outcomes["spurious"],
            **self._problems.counts(system),
        }
