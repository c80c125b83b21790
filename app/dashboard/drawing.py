"""Graphs to pan, zoom and click through."""

from collections.abc import Iterable
from typing import NamedTuple

from . import components, prose

# Okabe and Ito's colours, which stay apart for colour-blind readers. Edges also carry their names.
BLUE, ORANGE, SKY, PINK, TEAL, RUST, GREY = "#2f7fd6", "#e69f00", "#56b4e9", "#cc79a7", "#009e73", "#d55e00", "#8591a3"
PALETTE = (BLUE, ORANGE, PINK, TEAL, SKY, RUST, GREY)
MOST_NODES = 600


class Box(NamedTuple):
    id: str
    label: str
    link: str | None = None
    colour: str = BLUE
    lines: tuple[str, ...] = ()
    title: str | None = None
    focus: bool = False
    marked: bool = False
    dashed: bool = False


class Arrow(NamedTuple):
    source: str
    target: str
    label: str = ""
    colour: str = GREY
    title: str | None = None
    dashed: bool = False
    loose: bool = False
    """Has no say in where its ends are placed."""


def draw(
    name: str, boxes: Iterable[Box], arrows: Iterable[Arrow], tallest: int = 560, rightwards: bool = False
) -> None:
    """Arrows point left where they can, unless `rightwards`. Of two boxes with one id, the first is drawn."""
    nodes: dict[str, Box] = {}
    for box in boxes:
        nodes.setdefault(box.id, box)
    if len(nodes) > MOST_NODES:
        prose.note(f"{len(nodes):,} nodes are too many to draw; the limit is {MOST_NODES}.")
    elif nodes:
        edges = [arrow._asdict() for arrow in dict.fromkeys(arrows)]
        data = {
            "name": name,
            "nodes": [box._asdict() for box in nodes.values()],
            "edges": edges,
            "tallest": tallest,
            "rightwards": rightwards,
        }
        components.mount("drawing", f"drawing-{name}", data)


def shortened(text: str, length: int = 48) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
