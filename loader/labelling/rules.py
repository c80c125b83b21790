"""Reads a TOML file of the labeller's rules and lexical classes."""

import tomllib
from typing import Any

from ...records.errors import InputError, UnknownName
from ...records.labelling import FORMS, KINDS, Rule, RuleFile, known_form, plain_russian
from ..files import SourceFile
from ..text import read_text

_CLASS_TABLES = ("verbs", "nouns", "slot_classes")
_LISTS = ("verb", "noun", "with", "unless", "subject", "object", "words", "pattern")
_KEYS = ("name", "form", "roles", *_LISTS, "transitive", "kind", "example")


def read_rules(file: SourceFile) -> RuleFile:
    try:
        document = tomllib.loads(read_text(file, "ru"))
    except (ValueError, RecursionError) as error:
        raise InputError(file, None, f"it is not TOML: {error}") from error
    for key in document.keys() - {"rule", *_CLASS_TABLES}:
        raise InputError(file, None, str(UnknownName.among("section", key, ("rule", *_CLASS_TABLES))))
    if not document:
        raise InputError(file, None, "it has no rules and no classes")
    entries = document.get("rule", [])
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise InputError(file, None, "each rule must start with the line [[rule]]")
    rules = tuple(_rule(file, number, entry) for number, entry in enumerate(entries, 1))
    names = [rule.name for rule in rules]
    for name in (name for name in names if names.count(name) > 1):
        raise InputError(file, f"rule {name}", "two rules have this name")
    return RuleFile(rules, *(_classes(file, table, document.get(table, {})) for table in _CLASS_TABLES))


def _rule(file: SourceFile, number: int, entry: dict[str, Any]) -> Rule:
    place = f"rule {entry.get('name', number)}"
    for key in entry.keys() - set(_KEYS):
        raise InputError(file, place, str(UnknownName.among("key", key, _KEYS)))
    for key in ("name", "form", "roles"):
        if not entry.get(key):
            raise InputError(file, place, f"it has no {key}")
    if not (form := known_form(str(entry["form"]))):
        raise InputError(file, place, f"its form must be one of {', '.join(FORMS)}")
    if entry.get("kind") not in (None, *KINDS):
        raise InputError(file, place, f"its kind must be {' or '.join(KINDS)}")
    if not isinstance(entry.get("transitive", False), bool):
        raise InputError(file, place, "transitive must be true or false, without quotes")
    roles = _texts(file, f"{place}, roles", entry["roles"])
    if len(roles) > 2:
        raise InputError(file, place, "a rule gives one role or two")
    conditions: dict[str, Any] = {
        "beside" if key == "with" else key: tuple(map(plain_russian, _texts(file, f"{place}, {key}", entry[key])))
        for key in _LISTS
        if key in entry
    }
    conditions |= {key: entry.get(key) for key in ("transitive", "kind", "example")}
    return Rule(str(entry["name"]), str(file), form, roles, **conditions)


def _classes(file: SourceFile, table: str, classes: Any) -> dict[str, tuple[str, ...]]:
    if not isinstance(classes, dict):
        raise InputError(file, table, f"it must be a section that starts with the line [{table}]")
    found = {}
    for name, words in classes.items():
        if isinstance(words, str) and table != "slot_classes":
            words = words.replace(",", " ").split()
        found[plain_russian(name)] = tuple(map(plain_russian, _texts(file, f"{table}.{name}", words)))
    return found


def _texts(file: SourceFile, place: str, value: Any) -> tuple[str, ...]:
    texts = value if isinstance(value, list) else [value]
    if not (texts and all(isinstance(text, str) and text.strip() for text in texts)):
        raise InputError(file, place, "it must be a text in quotes, or a list of them that is not empty")
    return tuple(text.strip() for text in texts)
