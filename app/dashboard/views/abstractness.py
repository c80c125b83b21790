"""Frames ranked by how many others build on them."""

from collections import Counter

import streamlit as st

from .. import answers, charts, links, prose
from ..grid import show_table

_PARTS = {"inherited_by": "inherited by", "used_by": "used by", "subframes": "has as subframe"}
_CHARTED = 20


def show() -> None:
    prose.title(
        "Abstractness",
        "The number of relations in which a frame is inherited by, used by, or has as subframe another "
        "(Sikos and Padó 2018).",
    )
    table = answers.query("abstractness")
    rows, height = table.dicts(), charts.height_for(_CHARTED)
    ranking, distribution = st.columns(2, gap="medium")
    with ranking:
        prose.heading("The most abstract frames")
        stacked = [
            {"frame": row["frame"], "relation": words, "relations": row[part], "abstractness": row["abstractness"]}
            | {"link": links.frame(row["frame"])}
            for row in rows[:_CHARTED]
            for part, words in _PARTS.items()
        ]
        colour = charts.category("relation", legend={"orient": "bottom-right"})
        tooltip = charts.tooltips(("frame", "abstractness", "relation", "relations"))
        spec = charts.bars("relations", "frame", color=colour, tooltip=tooltip)
        charts.show_chart(table, "most-abstract", stacked, spec, height)
    with distribution:
        prose.heading("Distribution")
        counts = [{"abstractness": value, "frames": n} for value, n in Counter(table.column("abstractness")).items()]
        encoding = {
            "x": charts.amount("abstractness", scale={"nice": False, "padding": 8}),
            "y": charts.amount("frames", "frames (square-root scale)", scale={"type": "sqrt"}),
            "tooltip": charts.tooltips(("abstractness", "frames")),
        }
        charts.show_chart(table, "distribution", counts, {"mark": "bar", "encoding": encoding}, height)
    show_table(table, "abstractness")
