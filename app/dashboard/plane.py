"""The two-dimensional plot around a frame, in one corpus or in the joint space of two."""

from ..api.graph import Graph
from . import answers, charts, controls, links, prose


def show_plane(frame: str, resource: str, other: str | None, method: str, height: int = 420) -> None:
    table = answers.call(Graph.frame_plot, frame, resource, other, method)
    rows = [
        row
        | {"corpus": controls.resource_title(row["resource"]), "chosen": row["frame"] == frame}
        | {"link": links.here(frame=row["frame"])}
        for row in table.dicts()
    ]
    plain = {"axis": None, "scale": {"zero": False, "nice": False, "padding": 70}}
    legend = {"orient": "bottom"} if other else None
    points = {
        "mark": charts.mark("point", filled=True, opacity=1),
        "encoding": {
            "color": charts.category("corpus", legend=legend),
            "shape": charts.category("corpus", legend=legend),
            "size": {"condition": {"test": "datum.chosen", "value": 220}, "value": 70},
            "tooltip": charts.tooltips(("frame", "corpus", "count"), ("cosine",)),
        },
        "params": [{"name": "zoom", "select": {"type": "interval", "zoom": "wheel![event.ctrlKey]"}, "bind": "scales"}],
    }
    pairs = {"mark": {"type": "line", "color": charts.INK, "opacity": 0.2}, "encoding": {"detail": {"field": "frame"}}}
    names = [
        {
            "transform": [{"filter": f"{'' if chosen else '!'}datum.chosen"}],
            "mark": charts.mark("text", dy=-14 if chosen else -10, color=charts.INK, fontWeight=700 if chosen else 400),
            "encoding": {"text": {"field": "frame"}},
        }
        for chosen in (False, True)
    ]
    encoding = {"x": charts.amount("x", **plain), "y": charts.amount("y", **plain)}
    charts.show_chart(table, "plane", rows, {"encoding": encoding, "layer": [pairs, points, *names]}, height)
    prose.paragraph(" ".join(table.notes), "muted")
