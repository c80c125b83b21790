"""What a comparison is restricted to, checked against the corpus."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ....records.corpus import split_unit
from ....records.errors import FramegraphError, UnknownName
from ....records.vectors import Example, UnitKeys

Names = str | Iterable[str] | None
ALL_PARTS = "all"
_SPELT_OUT = {"verb": "v", "noun": "n", "adjective": "a", "adj": "a", "adverb": "adv", "preposition": "prep"}


class Restriction(NamedTuple):
    """An empty list restricts nothing. Without `pos`, like parts of speech are compared."""

    pos: list[str]
    units: list[str]
    documents: list[str]

    @classmethod
    def resolve(
        cls,
        resource: str,
        known: Sequence[UnitKeys],
        in_documents: Iterable[str],
        pos: Names,
        units: Names,
        documents: Names,
    ) -> "Restriction":
        """A lemma stands for all its units."""
        parts = {one.pos: {one.pos} for one in known if one.pos}
        parts |= {word: parts[short] for word, short in _SPELT_OUT.items() if short in parts and word not in parts}
        by_name = defaultdict(set)
        for one in known:
            by_name[one.unit].add(one.unit)
            by_name[split_unit(one.unit)[0]].add(one.unit)
        chosen = _matched(resource, "part of speech", pos, parts | {ALL_PARTS: {ALL_PARTS}})
        return cls(
            [ALL_PARTS] if ALL_PARTS in chosen else chosen,
            _matched(resource, "annotated lexical unit", units, by_name),
            _matched(resource, "annotated document", documents, {name: {name} for name in in_documents}),
        )

    def of_parts(self, units: Iterable[UnitKeys]) -> list[UnitKeys]:
        return [one for one in units if self.pos in ([], [ALL_PARTS]) or one.pos in self.pos]

    def admits(self, examples: Sequence[Example]) -> list[bool]:
        units, documents = set(self.units), set(self.documents)
        return [(not units or one.unit in units) and (not documents or one.document in documents) for one in examples]

    def __str__(self) -> str:
        named = (
            ("parts of speech", [] if self.pos == [ALL_PARTS] else self.pos),
            ("units", self.units),
            ("documents", self.documents),
        )
        return "; ".join(
            f"{len(names):,} {kind}" if len(names) > 5 else f"{kind}: {', '.join(names)}"
            for kind, names in named
            if names
        )


def _matched(resource: str, kind: str, given: Names, known: Mapping[str, set[str]]) -> list[str]:
    if given is None:
        return []
    names = [given] if isinstance(given, str) else list(given)
    if not names:
        raise FramegraphError(f"The list names no {kind}. Name one, or leave the restriction out.")
    if not known.keys() - {ALL_PARTS} and names != [ALL_PARTS]:
        raise FramegraphError(f"{resource} has no {kind}, so the comparison cannot be restricted to one.")
    folded = defaultdict(set)
    for name, meant in known.items():
        folded[_fold(name)] |= meant
    found = set()
    for name in map(str, names):
        for part in [name] if _fold(name) in folded else name.split(","):
            if not (meant := known.get(part) or folded.get(_fold(part))):
                raise UnknownName.among(f"{kind} in {resource} named", part.strip(), known)
            found |= meant
    return sorted(found)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()
