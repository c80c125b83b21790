"""The shortest paths between two frames, or between two of their elements."""

from .. import answers, controls, links, prose
from ..drawing import Box, draw
from ..frame_drawing import relation_arrow, relations_in
from ..grid import show_table

_ELEMENTS = ("source_element", "target_element")


def show() -> None:
    prose.title("Paths", "Every shortest path between two frames, or between two frame elements.")
    with controls.row():
        source, target = (
            controls.frame("From", "source", resets=_ELEMENTS),
            controls.frame("To", "target", "Giving", resets=_ELEMENTS),
        )
        of_elements = controls.toggle("Between frame elements", "elements")
    if of_elements:
        with controls.row():
            source, target = (
                f"{frame}.{controls.pick('Frame element', name, _elements_of(frame), width=280)}"
                for frame, name in zip((source, target), _ELEMENTS, strict=True)
            )
    table = answers.query("element-path" if of_elements else "frame-path", source=source, target=target)
    names = [name for path in table.column("elements" if of_elements else "frames") for name in path]
    boxes = (
        Box(
            name,
            name,
            links.element(*name.split(".", 1)) if of_elements else links.frame(name),
            focus=name == source,
            marked=name == target,
        )
        for name in names
    )
    draw("paths", boxes, (relation_arrow(**row) for path in table.column("path") for row in relations_in(path)))
    show_table(table, "paths", ("path", "length"))


def _elements_of(frame: str) -> list[str]:
    return answers.query("elements", frame=frame).column("element")
