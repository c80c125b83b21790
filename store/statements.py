"""The Cypher that writes a batch of rows, made from a declaration.

A node's row is its key and its properties; a relationship's is its two ends' keys and its properties.
"""

from .schema.types import EdgeType, NodeType


def create(declared: NodeType | EdgeType) -> str:
    """For a resource that is new."""
    return f"UNWIND $rows AS row {_ends(declared)} CREATE {_new(declared)} RETURN count(*)"


def reconcile(declared: NodeType | EdgeType) -> str:
    """For a replacement: keeps what is there, and notes changed values beside the old ones until it is published."""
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
        UNWIND range(0, size($rows) - 1) AS index WITH index, $rows[index] AS row {_ends(declared)}
        OPTIONAL MATCH {pattern} WHERE {found}
        SET old._kept = $load
        {stage}
        {_when("old IS NULL", f"CREATE {_new(declared)}")}
        RETURN count(DISTINCT index)"""


def _columns(declared: NodeType | EdgeType) -> dict[str, str]:
    first = 1 if isinstance(declared, NodeType) else 2
    return {name: f"row[{index}]" for index, name in enumerate(declared.properties, first)}


def _ends(declared: NodeType | EdgeType) -> str:
    if isinstance(declared, NodeType):
        return ""
    return f"MATCH (a:{declared.start.name} {{_key: row[0]}}) MATCH (b:{declared.end.name} {{_key: row[1]}})"


def _new(declared: NodeType | EdgeType) -> str:
    values = "".join(f", `{name}`: {column}" for name, column in _columns(declared).items())
    if isinstance(declared, NodeType):
        return f"(:{declared.name} {{_key: row[0], _load: $load{values}}})"
    return f"(a)-[:{declared.name} {{_load: $load{values}}}]->(b)"


def _same(name: str, column: str) -> str:
    return f"coalesce(old.`{name}` = {column}, old.`{name}` IS NULL AND {column} IS NULL)"


def _when(condition: str, update: str) -> str:
    return f"FOREACH (_ IN CASE WHEN {condition} THEN [1] ELSE [] END | {update})"
