"""The graph that all pages share, and its answers, remembered until it changes."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from ...records.progress import Item, Progress
from ...records.resource import Resource, Stored
from ...records.table import Table
from ..api.graph import Graph, TableGraph
from ..api.settings import Settings

# Streamlit runs each page in a thread of its own.
_run = threading.local()


class Collected(Progress):
    def __init__(self) -> None:
        self.notices: list[str] = []

    def notice(self, message: str) -> None:
        self.notices.append(message)

    def track(self, items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
        return iter(items)


class _ToItsThread(Progress):
    """Keeps what the graph tells one reader from the others."""

    def notice(self, message: str) -> None:
        getattr(_run, "progress", Collected()).notice(message)

    def track(self, items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
        return getattr(_run, "progress", Collected()).track(items, description, total)


@st.cache_resource(show_spinner=False)
def graph() -> Graph:
    return TableGraph(Settings.from_environment(), _ToItsThread())


@contextmanager
def reporting_to(progress: Progress) -> Iterator[None]:
    before = getattr(_run, "progress", Collected())
    _run.progress = progress
    try:
        yield
    finally:
        _run.progress = before


def look_at_graph() -> None:
    """Starts a run. Answers from before the graph last changed are not used in it."""
    _run.generation = graph().generation()
    _run.contents = graph().contents()


def seen_generation() -> int:
    return _run.generation


def contents() -> dict[str, Stored]:
    return _run.contents


def resources(*kinds: str) -> dict[str, Resource]:
    return {name: one.resource for name, one in contents().items() if one.resource and one.resource.kind in kinds}


def is_sample(name: object) -> bool:
    stored = contents().get(str(name))
    return bool(stored and stored.is_sample)


def query(name: str, /, **parameters: Any) -> Table:
    return call(Graph.table, name, **parameters)


def call(method: Callable[..., Any], /, *arguments: Any, **named: Any) -> Table:
    """The table that a method of `Graph` returns, with whatever the graph said meanwhile among its notes."""
    return _remembered(_run.generation, method, json.dumps([arguments, named], sort_keys=True))


def noted(work: Callable[[], Any]) -> Table:
    """As `call`, but never remembered."""
    with reporting_to(said := Collected()):
        table = work()
    return replace(table, notes=tuple(dict.fromkeys((*table.notes, *said.notices))))


def computed_from(table: Table, name: str, /, **parameters: Any) -> Table:
    """For what the database did not answer by itself: names the query that it was computed from."""
    source = graph().named_query(name)
    defaults = {one.name: one.default for one in source.parameters}
    return replace(table, cypher=source.cypher, parameters=defaults | parameters, computed=True)


def frame_names() -> list[str]:
    return sorted(query("frame-names").column("name"), key=str.casefold)


@lru_cache(maxsize=200)
def _remembered(generation: int, method: Callable[..., Any], given: str) -> Table:
    arguments, named = json.loads(given)
    return noted(lambda: method(graph(), *arguments, **named))
