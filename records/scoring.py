"""What `score` reads: items, each with an id and a role label."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Items:
    """One file's items, column by column. An empty role means that the item has none."""

    source: str
    ids: Sequence[str]
    roles: Sequence[str]
    places: Sequence[int]
    place_unit: str = "line"
    frames: Sequence[str] | None = None
    groups: Sequence[str] | None = None
    """Items of one group, such as a sentence or a verb, are resampled together."""
    words: Sequence[str] | None = None
    """In a corpus, where an id is only a position: the words there."""
    sentences: frozenset[str] = frozenset()
    """In a corpus: a digest of each sentence, whether it has items or not."""
    notes: tuple[str, ...] = ()

    def name(self, row: int) -> str:
        return self.ids[row] if self.words is None else f"{self.ids[row]} {self.words[row]}"

    def place(self, row: int) -> str:
        return f"{self.place_unit} {self.places[row]}"
