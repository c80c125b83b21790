"""Relations that FrameNet may lack."""

from .. import answers, controls, links, prose
from ..drawing import GREY, Box, draw
from ..frame_drawing import relation_arrow, relation_words
from ..grid import Row, show_table
from ..prose import Part, Words


def show() -> None:
    prose.title("Suggestions", "Relations that FrameNet may lack. They are computed, and kept apart from its own.")
    controls.tabs({"likeliest": ("The likeliest", _likeliest), "frame": ("For one frame", _of_frame)})


def _suggestion(row: Row) -> Words:
    source, target = (Part(row[end], link=links.frame(row[end])) for end in ("source", "target"))
    return [source, " ", Part(relation_words(row["relation"]), "muted"), " ", target] if row["relation"] else source


def _likeliest() -> None:
    columns = ("suggestion", "score", "relation_probability", "reasons")
    show_table(answers.query("likeliest-relations"), "likeliest-relations", columns, cells={"suggestion": _suggestion})


def _of_frame() -> None:
    frame = controls.frame()
    table = answers.query("missing-relations", frame=frame)
    rows = table.dicts()
    if rows:
        boxes = [Box(frame, frame, links.frame(frame), focus=True)]
        boxes += [Box(row["other"], row["other"], links.here(frame=row["other"]), GREY, dashed=True) for row in rows]
        arrows = (
            relation_arrow(row["source"], row["relation"], row["target"])._replace(dashed=True)
            for row in rows
            if row["relation"]
        )
        draw("suggestions", boxes, arrows)
    columns = ("rank", "suggestion", "score", "relation_probability", "reasons")
    show_table(table, "missing-relations", columns, cells={"suggestion": _suggestion})
