"""Frame vectors and comparisons as nodes and relationships. `frames` gives each frame's key by its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...records.vectors import Example, FrameComparison, FrameVectors, Neighbour, UnitVectors
from ..load import Load
from ..schema import vectors as schema
from ..schema.types import key

ORIGIN = "computed"


def write_embedding(
    load: Load,
    frames: Mapping[str, int],
    resource: str,
    method: str,
    vectors: FrameVectors,
    neighbours: Iterable[Neighbour],
) -> None:
    for properties in _described(vectors, resource, method):
        node = load.node(schema.FRAME_VECTOR, _vector_key(resource, method, properties["frame"]), **properties)
        load.edge(schema.HAS_VECTOR, frames[properties["frame"]], node)
    for frame, other, cosine, rank, spread in neighbours:
        ends = _vector_key(resource, method, frame), _vector_key(resource, method, other)
        load.edge(schema.SIMILAR_TO, *ends, cosine=cosine, rank=rank, spread=spread, origin=ORIGIN)


def write_joint_vectors(
    load: Load, frames: Mapping[str, int], resource: str, method: str, vectors: FrameVectors
) -> None:
    for properties in _described(vectors, resource, method):
        identity = key(load.name, resource, properties["frame"])
        node = load.node(schema.JOINT_VECTOR, identity, comparison=load.name, **properties)
        load.edge(schema.HAS_JOINT_VECTOR, frames[properties["frame"]], node)


def write_unit_vectors(load: Load, comparison: str, resource: str, units: UnitVectors) -> None:
    for (unit, frames), vector in zip(units.frames.items(), units.vectors, strict=True):
        described = {"comparison": comparison, "resource": resource, "unit": unit, "frames": frames}
        load.node(schema.UNIT_VECTOR, key(load.name, "unit", unit), **described, vector=vector.tolist(), origin=ORIGIN)


def write_comparisons(load: Load, resource: str, other: str, method: str, rows: Iterable[FrameComparison]) -> None:
    for row in rows:
        properties = row._asdict()
        frame = properties.pop("frame")
        ends = _vector_key(resource, method, frame), _vector_key(other, method, frame)
        load.edge(schema.COMPARED_WITH, *ends, **properties, origin=ORIGIN)


def write_sample(load: Load, resource: str, method: str, examples: Iterable[Example]) -> None:
    for one in examples:
        load.edge(schema.SAMPLED_FROM, _vector_key(resource, method, one.frame), one.key, unit=one.unit, pos=one.pos)


def write_fit(
    load: Load,
    example: Example,
    nearest: int,
    own_rank: int | None = None,
    score: float | None = None,
    doubt: float | None = None,
) -> None:
    figures = {"own_rank": own_rank, "score": score, "doubt": doubt}
    load.edge(
        schema.NEAREST_FRAME, example.key, nearest, comparison=load.name, unit=example.unit, origin=ORIGIN, **figures
    )


def write_resemblances(load: Load, frames: Mapping[str, int], resource: str, found: Iterable[Neighbour]) -> None:
    for proto, frame, cosine, rank, _ in found:
        ends = key(resource, proto), frames[frame]
        load.edge(schema.RESEMBLES, *ends, comparison=load.name, cosine=cosine, rank=rank, origin=ORIGIN)


def _vector_key(resource: str, method: str, frame: str) -> int:
    return key("vector", resource, method, frame)


def _described(vectors: FrameVectors, resource: str, method: str) -> Iterable[dict[str, Any]]:
    for frame, vector, count, units in zip(*vectors, strict=True):
        yield {
            "resource": resource,
            "method": method,
            "frame": frame,
            "count": int(count),
            "units": int(units),
            "vector": vector.tolist(),
            "origin": ORIGIN,
        }
