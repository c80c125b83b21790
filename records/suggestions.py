"""What `suggest` and `link` take and give."""

from collections.abc import Sequence
from typing import NamedTuple


class Drift(NamedTuple):
    """A lexical unit of another corpus whose uses lie nearer to another frame than to the one it was annotated with."""

    resource: str
    unit: str
    frame: str
    nearer: str


class Suggestion(NamedTuple):
    """`kind` is FrameNet's name for the likeliest relation, with `frame` as its sub frame if `upward`."""

    frame: str
    other: str
    rank: int
    score: float
    kind: str | None
    upward: bool
    kind_probability: float | None
    reasons: tuple[str, ...]


class Expression(NamedTuple):
    """How often a frame's verbs express an element in one way: as `Ext`, as `Obj`, or as a dependent like `PP[to]`."""

    frame: str
    element: str
    way: str
    times: int


class Candidate(NamedTuple):
    """A frame for a construction. `units` are the frame's verbs that are nearest to the construction's."""

    construction: int
    frame: str
    rank: int
    score: float
    evidence: str
    units: tuple[str, ...]


class SlotToMatch(NamedTuple):
    key: int
    form: str | None
    roles: Sequence[str]


class SlotMatch(NamedTuple):
    """The element that a slot answers to, if the frame is right."""

    slot: int
    frame: str
    element: str
    score: float
    reason: str
