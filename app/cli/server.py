"""Commands for the server."""

from typing import Annotated

import typer

from ..api.graph import Graph
from .command import Home, Uri, app, command


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"framegraph {version('framegraph')}")
        raise typer.Exit


@app.callback()
def before_any_command(
    home: Home = None,
    uri: Uri = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Lets the shared options stand before the command too."""


@command("down")
def down(graph: Graph) -> None:
    """Stop the managed server."""
    graph.progress.notice("Stopped Neo4j." if graph.down() else "Neo4j was not running.")


@command("connection")
def connection(graph: Graph) -> None:
    """Print the address, user and password for other Neo4j clients."""
    reach = graph.connection()
    print(f"NEO4J_URI={reach.uri}\nNEO4J_USERNAME={reach.username}\nNEO4J_PASSWORD={reach.password}")
    if graph.settings.own_server and reach.database:
        print(f"NEO4J_DATABASE={reach.database}")
