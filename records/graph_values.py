"""Nodes, relationships and paths in the cells of a query's result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Node:
    id: str
    labels: tuple[str, ...]
    properties: Mapping[str, Any] = field(compare=False)

    @property
    def caption(self) -> str:
        names = (self.properties.get(name) for name in ("name", "lemma", "text", "pattern", "form"))
        return str(next(filter(None, names), ""))

    def __str__(self) -> str:
        return f"({':'.join(('', *self.labels))} {self.caption}".rstrip() + ")"


@dataclass(frozen=True)
class Relationship:
    id: str
    type: str
    start: Node
    end: Node
    properties: Mapping[str, Any] = field(compare=False)

    def __str__(self) -> str:
        return f"{self.start}-[:{self.type}]->{self.end}"


@dataclass(frozen=True)
class Path:
    nodes: tuple[Node, ...]
    relationships: tuple[Relationship, ...]

    def __str__(self) -> str:
        steps = (
            f"-[:{step.type}]->{node}" if step.end == node else f"<-[:{step.type}]-{node}"
            for step, node in zip(self.relationships, self.nodes[1:], strict=True)
        )
        return f"{self.nodes[0]}{''.join(steps)}"
