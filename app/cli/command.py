"""Turns a function of a graph into a command with the options that all commands share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from ...records.errors import FramegraphError
from ..api.graph import TableGraph
from ..api.settings import Settings
from .output import OutputFormat, print_table

Home = Annotated[Path | None, typer.Option("--home", help="The graph's folder. Default: FRAMEGRAPH_HOME.")]
Uri = Annotated[str | None, typer.Option("--uri", help="Your own Neo4j. Default: FRAMEGRAPH_URI.")]
_Format = Annotated[OutputFormat, typer.Option("--format", case_sensitive=False, help="How to print the table.")]

app = typer.Typer(
    help="Frame semantics as one Neo4j graph. Start with: framegraph up",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def command(example: str, name: str | None = None) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The function takes the graph first. Unless it is declared to return None, it returns a table to print."""

    def register(function: Callable[..., Any]) -> Callable[..., Any]:
        def run(context: typer.Context, home: Path | None, uri: str | None, **arguments: Any) -> None:
            output_format = arguments.pop("output_format", None)
            given_first = context.parent.params if context.parent else {}
            settings = Settings.from_environment(home or given_first.get("home"), uri or given_first.get("uri"))
            with TableGraph(settings) as graph:
                answer = function(graph, **arguments)
            if output_format and answer is not None:
                print_table(answer, output_format)

        signature = inspect.signature(function)
        shared: list[tuple[str, Any, Any]] = [
            ("context", typer.Context, None),
            ("home", Home, None),
            ("uri", Uri, None),
        ]
        if signature.return_annotation is not None:
            shared.insert(0, ("output_format", _Format, OutputFormat.table))
        parameters = [
            *list(signature.parameters.values())[1:],
            *(
                inspect.Parameter(one, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)
                for one, kind, default in shared
            ),
        ]
        run.__signature__ = inspect.Signature(parameters)  # pyright: ignore[reportFunctionMemberAccess]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        title = name or function.__name__.replace("_", "-")
        app.command(title, help=inspect.getdoc(function), epilog=f"\b\nExample:\n  framegraph {example}")(run)
        return function

    return register


def pairs(arguments: list[str] | None) -> dict[str, str]:
    """Arguments of the form key=value."""
    values = {}
    for argument in arguments or ():
        name, equals, value = argument.partition("=")
        if not equals or not name:
            raise FramegraphError(f"Expected key=value but found {argument!r}. Put quotes around a value with spaces.")
        if name in values:
            raise FramegraphError(f"{name} is given twice.")
        values[name] = value
    return values
