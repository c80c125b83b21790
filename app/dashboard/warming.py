"""Prepares the other pages while the reader looks at the first."""

import gc
import threading
from contextlib import suppress

import streamlit as st

from ...records.errors import FramegraphError
from ..api.graph import Graph

_OF_A_VERB = (
    "constructions",
    "construction-graph",
    "construction-frames",
    "published-frames",
    "slot-elements",
    "construction-examples",
)


@st.cache_resource(show_spinner=False)
def warm_up_once(_graph: Graph) -> None:
    threading.Thread(target=_warm_up, args=(_graph,), daemon=True).start()


def _warm_up(graph: Graph) -> None:
    for ask in (_ask_about_a_frame, _ask_about_a_verb):
        with suppress(FramegraphError):  # Each page says for itself what is wrong.
            ask(graph)
    for query in graph.queries():
        if query.topic != "gallery":
            graph.plan_query(query.name)
    gc.freeze()  # Searching all of this for cycles would stall a page now and then.


def _ask_about_a_frame(graph: Graph) -> None:
    """The pages with the most queries. A plan serves only calls that leave out the same parameters."""
    for frame in graph.table("frame-names").column("name")[:1]:
        graph.table("annotations", frame=frame, resource="framenet", limit=1)
        for name in ("frame", "frame-usage", "elements", "units", "neighbourhood", "similar-frames"):
            graph.table(name, frame=frame)
    graph.search_table("frame", limit=1)


def _ask_about_a_verb(graph: Graph) -> None:
    for verb in graph.table("verbs").column("verb")[:1]:
        for name in _OF_A_VERB:
            graph.table(name, verb=verb)
