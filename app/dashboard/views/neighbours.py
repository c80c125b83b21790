"""A frame's nearest frames within one corpus, listed and plotted."""

import streamlit as st

from ....records.errors import FramegraphError
from .. import answers, controls, links, prose
from ..comparisons import embeddings, pick_corpus, pick_method, sample_notes
from ..grid import linked, show_table
from ..plane import show_plane
from ..prose import Part


def show() -> None:
    prose.title("Nearest frames", "Frames whose annotations are most alike, within one corpus.")
    if not (found := embeddings()):
        raise FramegraphError("No corpus has vectors yet. Run `framegraph embed framenet`.")
    with controls.row():
        frame = controls.frame()
        resource = pick_corpus("Corpus", "resource", [name for name, _ in found], ("method",))
        method = pick_method([method for name, method in found if name == resource])
    prose.notes(sample_notes(resource))
    prose.heading(Part(frame, link=links.frame(frame)))
    table = answers.query("similar-frames", frame=frame, resource=resource, method=method)
    ranking, plot = st.columns([2, 3], gap="medium")
    with ranking:
        columns = ("rank", "frame", "cosine", "count", "spread")
        cells = {"frame": linked("frame", lambda row: links.here(frame=row["frame"]))}
        show_table(table, "similar-frames", columns, cells=cells, rows=20)
    if table.rows:
        with plot:
            show_plane(frame, resource, None, method)
