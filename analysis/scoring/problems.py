"""What a score must not hide: unknown roles, and ids that are repeated or on one side only."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy

from ...records.errors import InputError, UnknownName
from ...records.table import Table
from .alignment import Codes, Column, Side
from .inventory import Inventory, Role, label_text, roles_in
from .system import System

LISTED = 5


class _Ids(NamedTuple):
    problem: str
    side: Side
    rows: Codes
    note: str


class _Names(NamedTuple):
    problem: str
    side: Side
    counts: Counter[str]
    note: str


class Problems:
    def __init__(self, gold: Side, systems: Sequence[System], inventory: Inventory) -> None:
        self._gold, self._inventory = gold, inventory
        self._ids = [_repeated(gold)]
        self._names = [self._unknown(gold, gold.column)]
        for system in systems:
            side = system.side
            _check_overlap(gold, side)
            lacking = f"ids that {side.items.source} lacks, which lower recall"
            self._ids += [
                _repeated(side),
                _Ids("only in gold", gold, _only_in(gold, side), lacking),
                _Ids("only in predicted", side, _only_in(side, gold), "ids that gold lacks, which lower precision"),
            ]
            counts = side.column.counts()
            unmapped = Counter({label_text(label): counts[label] for label in system.unmapped})
            self._names += [
                _Names("not in the mapping", side, unmapped, "labels that the mapping lacks"),
                self._unknown(side, system.column),
            ]
        self._hints = [
            f"{system.side.items.source} shares no role with gold. Purity and collocation need none; for the other "
            "measures give a mapping, or induce one with --mapping induce."
            for system in systems
            if system.column.counts() and _roles(system.column).isdisjoint(_roles(gold.column))
        ]

    def counts(self, system: System) -> dict[str, int]:
        """Of gold and this system together."""
        sides = (self._gold, system.side)
        unknown = (one for one in self._names if one.problem == "unknown role" and any(one.side is s for s in sides))
        return {
            "repeated_ids": sum(len(side.repeats) for side in sides),
            "unknown_roles": len({name for one in unknown for name in one.counts}),
        }

    def notes(self) -> list[str]:
        notes = [
            f"{side.items.source}: {note}: {len(rows):,} ({_listed(map(side.items.name, rows), len(rows))})."
            for _, side, rows, note in self._ids
            if len(rows)
        ]
        for problem, side, counts, note in self._names:
            names = (f"{name} ×{count:,}{self._meant(problem, name)}" for name, count in _commonest(counts))
            notes += [f"{side.items.source}: {note}: {len(counts):,} ({_listed(names, len(counts))})."] * bool(counts)
        return notes + self._hints

    def table(self) -> Table:
        rows = [
            [problem, side.items.source, None, None, name, count]
            for problem, side, counts, _ in self._names
            for name, count in _commonest(counts)
        ]
        rows += [
            [problem, side.items.source, side.items.place(row), side.items.name(row), side.items.roles[row], 1]
            for problem, side, found, _ in self._ids
            for row in found.tolist()
        ]
        return Table(("problem", "file", "place", "id", "role", "count"), rows)

    def _unknown(self, side: Side, column: Column) -> _Names:
        counts: Counter[str] = Counter()
        if self._inventory.title:
            for label, count in column.counts().items():
                counts.update({str(role): count for role in roles_in(label) if not self._inventory.knows(role)})
        return _Names("unknown role", side, counts, f"unknown among {self._inventory.title}, but still counted")

    def _meant(self, problem: str, name: str) -> str:
        from rapidfuzz import fuzz

        meant = (
            UnknownName.among("role", name, self._inventory.names()).suggestions if problem == "unknown role" else ()
        )
        return f" [{meant[0]}?]" if meant and fuzz.ratio(name, meant[0]) >= 80 else ""


def _repeated(side: Side) -> _Ids:
    return _Ids("repeated id", side, side.repeats, "rows with a repeated id and the same role, counted once")


def _only_in(side: Side, other: Side) -> Codes:
    return numpy.sort(side.rows[(side.rows >= 0) & (other.rows < 0)])


def _check_overlap(gold: Side, side: Side) -> None:
    if gold.items.sentences and side.items.sentences:
        if gold.items.sentences.isdisjoint(side.items.sentences):
            raise InputError(side.items.source, None, f"it shares no sentence with {gold.items.source}")
    elif side.items.ids and not ((gold.rows >= 0) & (side.rows >= 0)).any():
        cause = (
            f"it shares no id with {gold.items.source}: its first is {side.items.ids[0]!r}, "
            f"and the first there is {gold.items.ids[0]!r}"
        )
        raise InputError(side.items.source, None, cause)


def _roles(column: Column) -> set[Role]:
    return {role for label in column.counts() for role in roles_in(label)}


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def _listed(names: Iterable[str], total: int) -> str:
    return ", ".join(islice(names, LISTED)) + (f" and {total - LISTED:,} more" if total > LISTED else "")
