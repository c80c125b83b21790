"""How to reach a Neo4j database."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Connection:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
