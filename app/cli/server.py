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


@command("up")
def up(
    graph: Graph,
    dashboard: Annotated[bool, typer.Option(help="Without it, the command returns when the graph is built.")] = True,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The dashboard's port. Default: 8501.")] = None,
    address: Annotated[str, typer.Option(hidden=True)] = "127.0.0.1",
) -> None:
    """Start the graph, add what it lacks of the starter set, and serve the dashboard."""
    if not dashboard:
        graph.build()
        graph.progress.notice("The graph is ready.")
        return
    from .serving import build_and_serve

    build_and_serve(graph, port, address)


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
