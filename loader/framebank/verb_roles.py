"""A dictionary without patterns: a JSON object from each verb to its role labels."""

import json
import re
import unicodedata

from ...records.errors import InputError
from ...records.framebank import Dictionary
from ..files import SourceFile
from ..text import read_text

_OPENING = re.compile(r'\s*\{\s*"([^"]*)"\s*:\s*\[\s*"')
_CYRILLIC = re.compile(r"\\u04|[\u0400-\u04ff]")


def is_verb_roles(file: SourceFile) -> bool:
    opening = file.suffix == ".json" and _OPENING.match(file.head().decode("utf-8-sig", "ignore"))
    return bool(opening and _CYRILLIC.search(opening[1]))


def read_verb_roles(file: SourceFile) -> Dictionary:
    try:
        # As pairs, so that a verb that stands twice keeps the labels of both entries.
        entries = json.loads(read_text(file, "ru"), object_pairs_hook=tuple)
        json.dumps(entries, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError(file, f"line {error.lineno}, column {error.colno}", f"it is not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        cause = "it holds half of a surrogate pair, a number of thousands of digits, or lists nested too deeply"
        raise InputError(file, None, cause) from error
    if not entries or not isinstance(entries, tuple):
        raise InputError(file, None, "it must be a JSON object from verbs to lists of role labels")
    labels: dict[str, set[str]] = {}
    for verb, given in entries:
        if not verb.strip() or not isinstance(given, list) or not all(isinstance(label, str) for label in given):
            raise InputError(file, f"the entry {verb!r}", "it must be a verb with a list of role labels")
        labels.setdefault(unicodedata.normalize("NFC", verb.strip().lower()), set()).update(map(str.strip, given))
    return Dictionary(verb_labels={verb: tuple(sorted(found)) for verb, found in labels.items()})
