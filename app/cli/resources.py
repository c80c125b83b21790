"""Commands for what is in the graph."""

from dataclasses import replace as with_fields
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...records.table import Table
from ..api.graph import Graph
from .command import command


@command("add framenet")
def add(
    graph: Graph,
    source: Annotated[str, Argument(help="A name that `sources` lists, or a file, folder or archive.")],
    name: Annotated[str | None, Option(help="The resource's name in the graph.")] = None,
    language: Annotated[str | None, Option(help="Its language code, such as de.")] = None,
    reader: Annotated[str | None, Option(help="The format, where its content does not tell.")] = None,
    replace: Annotated[bool, Option("--replace", help="Replace a resource of the same name.")] = False,
    framenet: Annotated[str | None, Option(help="The release whose frame names a corpus uses: 1.5 or 1.7.")] = None,
    frame_map: Annotated[Path | None, Option(help="A table of old and new frame names for a corpus.")] = None,
) -> None:
    """Load FrameNet, a corpus, FrameBank or a role graph."""
    graph.add(
        source,
        name=name,
        language=language,
        reader=reader,
        replace=replace,
        framenet=framenet,
        frame_map=frame_map,
    )


@command("remove latvian")
def remove(graph: Graph, name: Annotated[str, Argument(help="A name that `status` lists.")]) -> None:
    """Take a resource out, with what was computed from it."""
    graph.remove(name)


@command("status")
def status(
    graph: Graph, disk: Annotated[bool, Option("--disk", help="List where the disk space goes instead.")] = False
) -> Table:
    """List the resources in the graph."""
    if disk:
        return graph.disk_usage()
    table, usage = graph.status_table(), graph.disk_usage().dicts()
    parts = {
        part: sum(row["megabytes"] for row in usage if row["part"] == part) for part in ("graph", "cache", "models")
    }
    note = (
        f"Disk: {parts['graph']:,} MB in {graph.settings.home}, {parts['cache']:,} MB in {graph.settings.cache} and "
        f"{parts['models']:,} MB in Hugging Face's cache. --disk lists it."
    )
    return with_fields(table, notes=(*table.notes, note))


@command("sources")
def sources(graph: Graph) -> Table:
    """List the sources that `add` knows by name."""
    return graph.sources()


@command("backup graph.jsonl.gz")
def backup(
    graph: Graph,
    file: Annotated[Path, Argument(help="The file to write.")],
    replace: Annotated[bool, Option("--replace", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Save the whole graph, your own nodes included, in one file."""
    graph.backup(file, replace=replace)


@command("restore graph.jsonl.gz --home restored")
def restore(graph: Graph, file: Annotated[Path, Argument(help="A file that `backup` wrote.")]) -> None:
    """Fill an empty graph from a backup."""
    graph.restore(file)
