"""An inventory reads labels and grades confusions. This one knows no roles, so it compares names and grades nothing."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ...records.role_labels import fold_name, parse_label

GOOD, AVERAGE, BAD = GRADES = ("Good", "Average", "Bad")
UNGRADED = "Ungraded"

_WITH_FRAME = re.compile(r"([^\W\d][\w-]*)\.([^\W\d][\w-]*)")


class Role(NamedTuple):
    name: str
    frame: str = ""

    def __str__(self) -> str:
        return f"{self.frame}.{self.name}" if self.frame else self.name


Reading = frozenset[Role]
"""Roles that a participant plays at once: `A - B`."""
Label = frozenset[Reading]
"""Alternatives: `A / B`."""
NO_LABEL: Label = frozenset()


class Judgement(NamedTuple):
    grade: str
    basis: str
    repulsion: float | None = None
    length: int | None = None
    same_domain: bool | None = None
    path: str | None = None
    nodes: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()


def roles_in(label: Label) -> set[Role]:
    return {role for reading in label for role in reading}


def label_text(label: Label) -> str:
    return " / ".join(sorted(" - ".join(sorted(map(str, reading))) for reading in label))


class Inventory:
    title: str | None = None

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._spellings: dict[str, str] = {}
        self._frame_spellings: dict[str, str] = {}

    def read(self, text: str, frame: str = "") -> Label:
        """Letter case, spaces for underscores, the order of the parts and a mark of metaphor make no difference."""
        alternatives = parse_label(text).alternatives if text.strip() != "_" else ()
        return frozenset(frozenset(self._role(part.role, frame.strip()) for part in parts) for parts in alternatives)

    def beside(self, predicted: Label, gold: Label) -> Label:
        """An answer without a frame is taken in the gold frame; where gold has no frame, the answer's is ignored."""
        if not (gold and predicted):
            return predicted
        frame = min(role.frame for role in roles_in(gold))
        if all(bool(role.frame) == bool(frame) for role in roles_in(predicted)):
            return predicted
        return frozenset(frozenset(self._beside(role, frame) for role in reading) for reading in predicted)

    def names(self) -> list[str]:
        return []

    def knows(self, role: Role) -> bool:
        return False

    def prepare(self, pairs: Collection[tuple[Role, Role]]) -> None:
        """Is told all the pairs of predicted and gold role before any is judged."""

    def judge(self, predicted: Role, gold: Role) -> Judgement:
        return Judgement(UNGRADED, "an unknown role" if self.title else "no inventory")

    def _role(self, name: str, frame: str) -> Role:
        if dotted := _WITH_FRAME.fullmatch(name):
            frame, name = dotted.groups()
        name = self._spellings.setdefault(fold_name(name), name)
        return self._in_frame(name, self._frame_spellings.setdefault(fold_name(frame), frame)) if frame else Role(name)

    def _beside(self, role: Role, frame: str) -> Role:
        return self._in_frame(role.name, role.frame or frame) if frame else self._role(role.name, "")

    def _in_frame(self, name: str, frame: str) -> Role:
        return Role(name, frame)
