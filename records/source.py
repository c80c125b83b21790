"""An entry of the catalogue: what a source is, and where to get it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .resource import Origin


@dataclass(frozen=True)
class Download:
    """`checksum` is `algorithm:hex`. Without one, the address must pin a commit."""

    url: str
    checksum: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class CondaPackage:
    """A package of conda-forge. `folder` is the source within it; `keep` is all that is worth its disk space."""

    spec: str
    folder: str
    keep: tuple[str, ...] = ()
    checksum: str | None = None


@dataclass(frozen=True)
class Source:
    name: str
    title: str
    licence: str
    citation: str
    language: str | None = None
    version: str | None = None
    reader: str | None = None
    """None for what is fetched but never added to a graph, such as a model."""
    origin: Origin = "source"
    sample: bool = False
    shipped: str | None = None
    """A path under `loader/data`."""
    local: tuple[str, ...] = ()
    """Paths to try under each data folder."""
    downloads: tuple[Download, ...] = ()
    """The publisher's files, all of them needed."""
    conda: CondaPackage | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """For the reader."""
