"""What `suggest` and `link` take and give."""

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
