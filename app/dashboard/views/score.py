"""Grades a role labeller's output against gold labels."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from ....records.table import Table
from ...api.tabular import as_table
from .. import answers, charts, controls, prose
from ..drawing import BLUE, GREY, ORANGE, RUST, Arrow, Box, draw
from ..grid import Row, show_table
from ..uploads import on_disk

_GRADES = {"Bad": RUST, "Average": ORANGE, "Good": BLUE, "Ungraded": GREY}
_TABLES = ("measures", "confusions", "roles", "mapping", "problems")
_MAPPINGS = {"none": "Same inventory", "induce": "Many to one", "one-to-one": "One to one"}
_DEPTHS = {"all": "All roles", "2": "Sub-domains", "1": "Domains"}
_HEADLINES = ("precision", "recall", "f", "graded_f", "purity", "collocation")
_PER_PAGE = 6


def show() -> None:
    lead = "A file is a table of `id` and `role`, CoNLL columns, or the plain corpus format. Nothing is stored."
    prose.title("Score", prose.with_commands(f"How bad are a role labeller's errors? {lead}"))
    labels = ("Gold", "Predicted", "A second system (optional)")
    gold, predicted, against = (
        column.file_uploader(label) for column, label in zip(st.columns(3), labels, strict=True)
    )
    with controls.row():
        mapping = controls.switch("Map the predicted roles", "mapping", _MAPPINGS)
        depth = controls.switch("Collapse to", "depth", _DEPTHS)
    if not (gold and predicted):
        return
    options = {"mapping": None if mapping == "none" else mapping, "depth": None if depth == "all" else int(depth)}
    uploads = {"gold": gold, "predicted": predicted} | ({"against": against} if against else {})
    tables = _report(uploads, options)
    measures = {row["measure"]: row["value"] for row in tables["measures"].dicts()}
    prose.figures({name.replace("_", " "): measures[name] for name in _HEADLINES if name in measures})
    prose.notes(tables["measures"].notes)
    views = {"confusions": ("Confusions", lambda: _confusions(tables["confusions"]))}
    for name in ("measures", "roles", "mapping", "problems"):
        if tables[name].rows:
            views[name] = (
                name.capitalize(),
                lambda name=name: show_table(replace(tables[name], notes=()), name, rows=25),
            )
    controls.tabs(views)


def _report(uploads: dict[str, UploadedFile], options: dict[str, Any]) -> dict[str, Table]:
    """Kept for this reader alone, until a file, an option or the graph changes."""
    wanted = ([upload.file_id for upload in uploads.values()], options, answers.seen_generation())
    if st.session_state.get("scored") != wanted:
        with ExitStack() as stack, st.spinner("Scoring"):
            paths = {name: stack.enter_context(on_disk([upload])) for name, upload in uploads.items()}
            report = answers.graph().score_report(**paths, **options)
        tables = {name: as_table(getattr(report, name)) for name in _TABLES}
        tables["measures"] = replace(tables["measures"], notes=tuple(report.notes))
        st.session_state.update(scored=wanted, report=tables)
    return st.session_state["report"]


def _confusions(table: Table) -> None:
    rows = table.dicts()
    if not rows:
        prose.note("No role was taken for another.")
        return
    items: Counter[str] = Counter()
    for row in rows:
        items[row["grade"]] += row["count"]
    colour = charts.category("grade", scale={"domain": list(_GRADES), "range": list(_GRADES.values())}, legend=None)
    spec = charts.bars("items", "grade", color=colour, tooltip=charts.tooltips(("grade", "items")))
    totals = [{"grade": grade, "items": items[grade]} for grade in _GRADES if items[grade]]
    charts.show_chart(table, "severity", totals, spec, charts.height_for(len(totals)))
    columns = ("grade", "gold", "predicted", "count", "credit", "repulsion", "basis", "path", "example")
    show_table(table, "confusions", columns, rows=10)
    prose.heading("Each confusion's path", "From the predicted role to the gold one, the worst first.")
    page = st.pagination(-(-len(rows) // _PER_PAGE)) if len(rows) > _PER_PAGE else 1
    for place, row in enumerate(rows[(page - 1) * _PER_PAGE :][:_PER_PAGE]):
        prose.paragraph(f"{row['grade']}: {row['predicted']} for {row['gold']}, {row['count']:,} ×")
        _draw_path(f"confusion-{place + 1}", row)


def _draw_path(name: str, row: Row) -> None:
    nodes, colour = list(row["nodes"] or ()), _GRADES[row["grade"]]
    if not nodes:
        prose.paragraph("No path connects them.", "muted")
        return
    ends = (nodes[0], nodes[-1])
    boxes = (Box(one, one, colour=colour if one in ends else GREY, marked=one in ends) for one in nodes)
    draw(name, boxes, map(Arrow, nodes, nodes[1:], row["steps"]), rightwards=True)
