"""Suggested relations as relationships."""

from collections.abc import Iterable

from ...records.framenet import Inventory
from ...records.suggestions import Suggestion
from ..load import Load
from ..schema.frames import FRAME_RELATIONS
from ..schema.suggestions import MAY_RELATE_TO
from ..schema.types import key
from .inventory import FROM_SUPER


def write_suggestions(load: Load, inventory: Inventory, suggestions: Iterable[Suggestion]) -> None:
    keys = {frame.name: key(frame.id) for frame in inventory.frames}
    for one in suggestions:
        likeliest = {}
        if one.kind:
            forward = one.upward != (one.kind in FROM_SUPER)
            source, target = (one.frame, one.other) if forward else (one.other, one.frame)
            likeliest = {"relation": FRAME_RELATIONS[one.kind].name, "source": source, "target": target}
        load.edge(
            MAY_RELATE_TO,
            keys[one.frame],
            keys[one.other],
            origin="computed",
            rank=one.rank,
            score=one.score,
            relation_probability=one.kind_probability,
            reasons=one.reasons,
            **likeliest,
        )
    load.summary = {"suggestions": load.count(MAY_RELATE_TO)}
