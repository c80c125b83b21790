"""Reads the frame inventory back from the graph, as far as `suggest` and `link` use it."""

from ...records.framenet import Frame, FrameElement, FrameRelation, Inventory, LexicalUnit
from ...store.rows.inventory import FROM_SUPER
from ...store.schema.frames import FRAME_RELATIONS
from .querying import Querying


def read_frames(graph: Querying) -> tuple[Frame, ...]:
    """In the order of their IDs. A unit's `stated_annotations` are those that the graph holds."""
    return tuple(
        Frame(
            identifier,
            name,
            definition or "",
            tuple(examples or ()),
            tuple(_element(*element) for element in elements),
            (),
            tuple(LexicalUnit(number, unit, "", gloss or "", None, (), count) for number, unit, gloss, count in units),
            (),
        )
        for identifier, name, definition, examples, elements, units in graph.table("frame-contents").rows
    )


def read_inventory(graph: Querying) -> Inventory:
    kinds = {edge.name: kind for kind, edge in FRAME_RELATIONS.items()}
    relations = []
    for identifier, name, source, target in graph.table("frame-relations", types=list(kinds)).rows:
        sub, sup = (target, source) if kinds[name] in FROM_SUPER else (source, target)
        relations.append(FrameRelation(identifier, kinds[name], sub, sup, ()))
    return Inventory(read_frames(graph), tuple(relations), ())


def _element(identifier: int, name: str, core_type: str, definition: str | None, types: list[int]) -> FrameElement:
    return FrameElement(identifier, name, "", core_type, definition or "", (), tuple(sorted(types)), (), ())
