"""Ends a change: undoes a pending one, finishes a published one. Both can be cut short and run again."""

from collections.abc import Iterator, Mapping
from typing import Any

from .database import run
from .schema import declarations
from .schema.types import NodeType
from .state import Lease, read_state

CHUNK = 20_000
# On the nodes of a backup until all of it is in.
RESTORING = "FramegraphRestoring"


def dropped(variable: str) -> str:
    """The condition on what a change takes out of the graph."""
    return f"(coalesce({variable}._load, 0) IN $retired AND NOT coalesce({variable}._kept, 0) IN $new)"


def patterns(types: list[str]) -> Iterator[tuple[str, bool, str]]:
    """Each type's name, whether it is a label, and a pattern that binds `x`. Relationships come first."""
    labels = {declared.name for declared in declarations() if isinstance(declared, NodeType)}
    for name in sorted(types, key=lambda name: (name in labels, name)):
        yield (name, True, f"(x:{name})") if name in labels else (name, False, f"()-[x:{name}]->()")


def settle(lease: Lease) -> None:
    state = lease.write(read_state)
    if state is None or state.phase is None:
        return
    parameters = {"new": state.new_loads, "retired": state.retired_loads}
    published = state.phase == "published"
    if state.restoring:
        if not published:
            _repeat(lease, f"(:{RESTORING})-[x]->()", "DELETE x", {})
        _repeat(lease, f"(x:{RESTORING})", f"REMOVE x:{RESTORING}" if published else "DETACH DELETE x", {})
    elif state.retired_loads or not published:
        adopt = "SET x[name] = x['_next_' + name]" if published else ""
        unstage = f"FOREACH (name IN x._changed | {adopt} REMOVE x['_next_' + name]) REMOVE x._changed"
        for name, is_label, pattern in patterns(state.types or []):
            leaving = dropped("x") if published else "x._load IN $new"
            _repeat(
                lease,
                f"{pattern} WHERE {leaving}",
                _delete_node(name) if is_label else "DELETE x",
                parameters,
            )
            if state.new_loads:
                _repeat(lease, f"{pattern} WHERE x._changed IS NOT NULL AND x._kept IN $new", unstage, parameters)
    lease.set_state(phase=None, task=None, new_loads=None, retired_loads=None, types=None, restoring=None)


def _delete_node(label: str) -> str:
    """If someone linked to the node from another client in the meantime, it stays as theirs."""
    return f"""
        WITH x, EXISTS {{ (x)--() }} AS linked
        FOREACH (_ IN CASE WHEN linked THEN [1] ELSE [] END | REMOVE x:{label}, x._key, x._load, x._kept)
        FOREACH (_ IN CASE WHEN linked THEN [] ELSE [1] END | DELETE x)"""


def _repeat(lease: Lease, match: str, action: str, parameters: Mapping[str, Any]) -> None:
    statement = f"MATCH {match} WITH x LIMIT {CHUNK} {action} RETURN count(*)"
    while lease.write(lambda transaction: run(transaction, statement, parameters).value()[0]) == CHUNK:
        pass
