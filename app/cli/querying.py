"""Commands that ask the graph."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from ...records.table import Table
from ..api.graph import Graph
from ..api.querying import QUERY_SECONDS
from .command import command, pairs

Pairs = Annotated[list[str] | None, Argument(metavar="[KEY=VALUE]...", help="The query's parameters.")]


@command("query examples frame=Commerce_buy")
def query(
    graph: Graph,
    name: Annotated[str | None, Argument(help="Leave it out to list the queries.")] = None,
    parameters: Pairs = None,
) -> Table:
    """Run a named query."""
    if name:
        return graph.table(name, **pairs(parameters))
    rows = [
        [one.name, " ".join(p.name if p.required else f"[{p.name}]" for p in one.parameters), one.question]
        for one in graph.queries()
    ]
    return Table(("name", "parameters", "question"), rows)


@command("cypher 'MATCH (f:Frame {name: $name}) RETURN f.definition' name=Giving")
def cypher(
    graph: Graph,
    text: Annotated[str, Argument(help="The query. A value that is JSON, such as 5 or [1,2], is passed as such.")],
    parameters: Pairs = None,
    write: Annotated[bool, Option("--write", help="Allow the query to change the graph.")] = False,
    seconds: Annotated[float, Option(min=0.1, help="The time limit of a read.")] = QUERY_SECONDS,
) -> Table:
    """Run your own Cypher, read-only unless told."""
    values = {name: _typed(value) for name, value in pairs(parameters).items()}
    return graph.cypher_table(text, values, write=write, seconds=seconds)


def _typed(text: str) -> Any:
    try:
        # Infinity is a word here, not a number.
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
