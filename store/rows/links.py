"""Candidate frames for constructions, and elements for their slots, as relationships."""

from collections.abc import Iterable, Sequence

from ...records.framenet import Frame
from ...records.suggestions import Candidate, SlotMatch
from ..load import Load
from ..schema.suggestions import CANDIDATE, MATCHES_ELEMENT
from ..schema.types import key
from .framebank import construction_key


def write_candidates(
    load: Load, frames: Sequence[Frame], dictionary: str, encoder: str, candidates: Iterable[Candidate]
) -> None:
    keys = {frame.name: key(frame.id) for frame in frames}
    for construction, frame, rank, score, evidence, units in candidates:
        load.edge(
            CANDIDATE,
            construction_key(dictionary, construction),
            keys[frame],
            origin="computed",
            rank=rank,
            score=score,
            evidence=evidence,
            units=units,
            encoder=encoder,
        )
    load.summary["candidate frames"] = load.count(CANDIDATE)


def write_slot_matches(load: Load, frames: Sequence[Frame], matches: Iterable[SlotMatch]) -> None:
    keys = {(frame.name, element.name): key(element.id) for frame in frames for element in reversed(frame.elements)}
    for slot, frame, element, score, reason in matches:
        load.edge(MATCHES_ELEMENT, slot, keys[frame, element], origin="computed", score=score, reason=reason)
    load.summary["slot matches"] = load.count(MATCHES_ELEMENT)
