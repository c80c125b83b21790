"""Writes a batch of rows with Cypher made from their declarations.

A node's row is its key and its properties; a relationship's is its two ends' keys and its properties.
"""

from collections import defaultdict
from functools import cache
from typing import Any

from ..records.errors import FramegraphError
from .database import PLAN_ONCE, Transaction, run
from .load import Batch, Load
from .schema.types import EdgeType, NodeType

_KEYS_AND_IDS = "RETURN collect(x._key), collect(elementId(x))"


def write_batch(transaction: Transaction, load: Load, batch: Batch) -> None:
    # Ends are given by element id, which takes the server half the time of two index look-ups a row.
    ids: dict[NodeType, dict[int, str]] = defaultdict(dict)
    statement = _reconcile if load.previous else _create

    def execute(cypher: str, rows: list[Any]) -> dict[int, str]:
        answer = run(transaction, cypher, {"rows": rows, "load": load.number, "previous": load.previous}).values()
        return dict(zip(*answer[0], strict=True)) if answer else {}

    ends: dict[NodeType, set[int]] = defaultdict(set)
    for declared, rows in batch.items():
        if isinstance(declared, NodeType):
            ids[declared] = execute(statement(declared), rows)
        else:
            ends[declared.start].update(row[0] for row in rows)
            ends[declared.end].update(row[1] for row in rows)
    for node_type, keys in ends.items():
        if earlier := keys - ids[node_type].keys():
            ids[node_type] |= execute(_find(node_type), sorted(earlier))
            if not earlier <= ids[node_type].keys():
                raise FramegraphError(
                    f"Relationships of {load.name} end at nodes that the graph lacks ({node_type.name})."
                )
    for declared, rows in batch.items():
        if isinstance(declared, EdgeType):
            starts, stops = ids[declared.start], ids[declared.end]
            execute(statement(declared), [[starts[row[0]], stops[row[1]], *row[2:]] for row in rows])


@cache
def _find(node_type: NodeType) -> str:
    seek = f"MATCH (x:{node_type.name} {{_key: key}}) USING INDEX x:{node_type.name}(_key)"
    return f"{PLAN_ONCE} UNWIND $rows AS key {seek} {_KEYS_AND_IDS}"


@cache
def _create(declared: NodeType | EdgeType) -> str:
    """For a resource that is new."""
    answer = _KEYS_AND_IDS if isinstance(declared, NodeType) else ""
    return f"{PLAN_ONCE} {_rows(declared)} CREATE {_new(declared)} {answer}"


@cache
def _reconcile(declared: NodeType | EdgeType) -> str:
    """For a replacement: keeps what is there, with changed values beside the old ones until they are published."""
    columns = _columns(declared)
    if isinstance(declared, NodeType):
        pattern, identity = f"(old:{declared.name} {{_key: row[0]}})", ()
    else:
        pattern, identity = f"(a)-[old:{declared.name}]->(b)", declared.identity
    found = " AND ".join(["old._load IN $previous", *(_same(name, columns[name]) for name in identity)])
    values = [name for name in columns if name not in identity]
    stage = ""
    if values:
        unchanged = " AND ".join(_same(name, columns[name]) for name in values)
        staged = ", ".join(f"old.`_next_{name}` = {columns[name]}" for name in values)
        stage = _when(f"old IS NOT NULL AND NOT ({unchanged})", f"SET old._changed = {values!r}, {staged}")
    return f"""
        {_rows(declared)}
        OPTIONAL MATCH {pattern} WHERE {found}
        SET old._kept = $load
        {stage}
        {_when("old IS NULL", f"CREATE {_new(declared)}")}"""


def _columns(declared: NodeType | EdgeType) -> dict[str, str]:
    first = 1 if isinstance(declared, NodeType) else 2
    return {name: f"row[{index}]" for index, name in enumerate(declared.properties, first)}


def _rows(declared: NodeType | EdgeType) -> str:
    if isinstance(declared, NodeType):
        return "UNWIND $rows AS row"
    return "UNWIND $rows AS row MATCH (a) WHERE elementId(a) = row[0] MATCH (b) WHERE elementId(b) = row[1]"


def _new(declared: NodeType | EdgeType) -> str:
    values = "".join(f", `{name}`: {column}" for name, column in _columns(declared).items())
    if isinstance(declared, NodeType):
        return f"(x:{declared.name} {{_key: row[0], _load: $load{values}}})"
    return f"(a)-[:{declared.name} {{_load: $load{values}}}]->(b)"


def _same(name: str, column: str) -> str:
    return f"coalesce(old.`{name}` = {column}, old.`{name}` IS NULL AND {column} IS NULL)"


def _when(condition: str, update: str) -> str:
    return f"FOREACH (_ IN CASE WHEN {condition} THEN [1] ELSE [] END | {update})"
