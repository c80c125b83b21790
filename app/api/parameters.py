"""Turns what users type into a named query's parameters. A name that does not exist is an error."""

import importlib
import math
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ...queries.named import NamedQuery
from ...records.errors import FramegraphError, UnknownName

if TYPE_CHECKING:
    from .querying import Querying


class Resolved(NamedTuple):
    value: Any
    notes: tuple[str, ...] = ()


Resolver = Callable[["Querying", str], Resolved]


def resolve_parameters(graph: "Querying", query: NamedQuery, given: Mapping[str, Any]) -> Resolved:
    """A parameter of a kind that is not known here is resolved by `resolve` in the module `kinds/KIND.py`."""
    names = [parameter.name for parameter in query.parameters]
    for name in given.keys() - set(names):
        raise FramegraphError(f"{query.name} has no parameter {name!r}. It takes {', '.join(names) or 'none'}.")
    values, notes = {}, []
    for parameter in query.parameters:
        value = given.get(parameter.name)
        if value is None:
            if parameter.required:
                raise FramegraphError(
                    f"{query.name} needs {parameter.name}, as in {parameter.name}={parameter.example}"
                )
            value = parameter.default
        if value is not None and parameter.kind != "value":
            try:
                value, said = _resolver(parameter.kind)(graph, str(value))
            except ValueError:
                raise FramegraphError(f"{parameter.name} must be {_WANTED[parameter.kind]}, not {value!r}.") from None
            notes += said
        values[parameter.name] = value
    return Resolved(values, tuple(dict.fromkeys(notes)))


def match_name(kind: str, name: str, known: Iterable[str]) -> str:
    """The known name that differs at most in letter case, spaces for underscores and Unicode form."""
    known = set(known)
    if name in known:
        return name
    alike = sorted(one for one in known if _fold(one) == _fold(name))
    if len(alike) == 1:
        return alike[0]
    raise UnknownName(kind, name, alike) if alike else UnknownName.among(kind, name, known)


def check_positive(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 1:
            raise FramegraphError(f"{name} must be a whole number from 1, not {number!r}.")


def _fold(name: str) -> str:
    return "_".join(unicodedata.normalize("NFC", name).casefold().split())


def _named(kind: str, query: str) -> Resolver:
    def resolve(graph: "Querying", name: str) -> Resolved:
        if graph.table(query, name=name).rows:
            return Resolved(name)
        known = graph.table(query).column("name")
        if not known:
            graph.resource("framenet")
        return Resolved(match_name(kind, name, known))

    return resolve


def _number(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _count(text: str) -> int:
    if not 0 <= (number := int(text)) < 2**63:
        raise ValueError(text)
    return number


_WANTED = {"integer": "a whole number from 0", "number": "a number", "boolean": "true or false"}
_RESOLVERS: dict[str, Resolver] = {
    "text": lambda graph, text: Resolved(text),
    "integer": lambda graph, text: Resolved(_count(text)),
    "number": lambda graph, text: Resolved(_number(text)),
    "boolean": lambda graph, text: Resolved(("false", "no", "0", "true", "yes", "1").index(text.lower()) >= 3),
    "frame": _named("frame", "frame-names"),
    "element": _named("frame element", "element-names"),
    "lemma": _named("lemma", "lemma-names"),
    "compared-unit": _named("compared lexical unit", "compared-units"),
    "resource": lambda graph, name: Resolved(graph.resource(name).name),
}


def _resolver(kind: str) -> Resolver:
    return _RESOLVERS.get(kind) or importlib.import_module(f".kinds.{kind.replace('-', '_')}", __package__).resolve
