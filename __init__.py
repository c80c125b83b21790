"""Frame semantics as one Neo4j graph."""

import importlib
from typing import TYPE_CHECKING, Any

from .records.errors import FramegraphError, InputError, Unavailable, UnknownName
from .records.progress import Progress

if TYPE_CHECKING:
    from .app.api.graph import Graph, open

__all__ = ["FramegraphError", "Graph", "InputError", "Progress", "Unavailable", "UnknownName", "open"]


def __getattr__(name: str) -> Any:
    # On first use, so that the command line decides how the Neo4j driver is imported.
    if name in ("Graph", "open"):
        return getattr(importlib.import_module(".app.api.graph", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
