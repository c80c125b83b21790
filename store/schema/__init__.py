"""Every label and relationship type, declared once, in a module for each part of the graph."""

import importlib
import pkgutil
from functools import cache

from .types import EdgeType, NodeType

FORMAT_VERSION = 1


@cache
def declarations() -> tuple[NodeType | EdgeType, ...]:
    found = {}
    for module in pkgutil.iter_modules(__path__):
        for value in vars(importlib.import_module(f".{module.name}", __name__)).values():
            for member in value.values() if isinstance(value, dict) else [value]:
                if isinstance(member, NodeType | EdgeType):
                    found[member] = None
    return tuple(found)


def node_types() -> list[NodeType]:
    return [declared for declared in declarations() if isinstance(declared, NodeType)]


def edge_types() -> list[EdgeType]:
    return [declared for declared in declarations() if isinstance(declared, EdgeType)]
