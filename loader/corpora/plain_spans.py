"""The ways in which the plain format says where a target or an element stands."""

import json
import re
import unicodedata
from typing import Any

from ...records.corpus import Fill, Span
from .words import joined

NULL_TYPES = ("CNI", "DNI", "INI", "INC")

_MARK = re.compile(r"\[\[(?!\[)(.+?)\]\]", re.DOTALL)
_GAP = re.compile(r"\s(?:\.\.\.|…)\s|…")
_NUMBERED = re.compile(r"(.+)#([1-9][0-9]{0,3})", re.DOTALL)
_NEXT_ELEMENT = re.compile(r"[;|\n](?=\s*[^\W\d][\w-]*\s*[=:])")
_ELEMENT = re.compile(r"\s*([^\W\d][\w -]*)[=:](.*)", re.DOTALL)
_ELEMENT_KEYS = {"name", "spans", "text", "phrase_type", "function", "null_type", "layer"}
# Tools that keep numbers as floats write the offset 4 as 4.0.
_JSON = json.JSONDecoder(parse_float=lambda digits: int(number) if (number := float(digits)).is_integer() else number)


class Fault(Exception):
    """What is wrong with one record. The reader adds the file and the line."""


def parse_json(source: str) -> Any:
    try:
        value = _JSON.decode(source)
        if "\\ud" in source or "\\uD" in source:
            json.dumps(value, ensure_ascii=False).encode()
    except RecursionError:
        raise Fault("the JSON is nested too deeply") from None
    except UnicodeError:
        raise Fault("the JSON holds half of a surrogate pair") from None
    except json.JSONDecodeError as error:
        raise Fault(f"the JSON is broken or cut short at character {error.pos + 1:,} ({error.msg})") from None
    except ValueError:
        raise Fault("the JSON holds a number of thousands of digits") from None
    return value


def unmarked(marked: str) -> tuple[str, tuple[Span, ...]]:
    """The text without its `[[marks]]`, and where they were."""
    text, spans = "", []
    closed = marked.rfind("]]") + 2 if "]]" in marked else 0
    for index, piece in enumerate(_MARK.split(marked[:closed])):
        if index % 2:
            if not piece.strip():
                raise Fault("there is no word between [[ and ]]")
            start = len(text) + len(piece) - len(piece.lstrip())
            spans.append((start, start + len(piece.strip())))
        text += piece
    return text + marked[closed:], tuple(spans)


def offsets(value: Any, text: str, what: str) -> tuple[Span, ...]:
    pairs = [value] if len(value) == 2 and type(value[0]) is int else value
    for pair in pairs:
        if type(pair) is not list or len(pair) != 2 or type(pair[0]) is not int or type(pair[1]) is not int:
            raise Fault(f"{what} must be pairs of whole numbers, as in [[4, 10]]")
        if not 0 <= pair[0] < pair[1] <= len(text):
            problem = "is empty or backwards" if pair[0] >= pair[1] else "lies outside its sentence"
            raise Fault(
                f"{what} at {pair} {problem}; offsets count the text's {len(text)} characters from 0, "
                "and the end is the first that is left out"
            )
    return (tuple(pairs[0]),) if len(pairs) == 1 else tuple(sorted(set(map(tuple, pairs))))


def locate(words: str, text: str, what: str) -> tuple[Span, ...]:
    """Where the words stand, together or apart. They must stand there once, or say which they are: `sie#2`."""
    if found := _the_one(words.strip(), text, what):
        return (found,)
    pieces = _GAP.split(words)
    spans = [_the_one(piece.strip(), text, what) for piece in (pieces if len(pieces) > 1 else words.split())]
    if not spans or None in spans:
        raise Fault(f"{what} {words[:60]!r} is not in the text")
    return joined(filter(None, spans), text)


def fills(value: Any, text: str) -> tuple[Fill, ...]:
    """From a list of objects, an object of names and words, or `Buyer=Sie; Goods=das Haus`."""
    if type(value) is str:
        value = parse_json(value) if value.lstrip()[:1] in ("[", "{") else _listed(value)
    if type(value) is dict:
        value = [{"name": name, "spans": place} for name, place in value.items()]
    if type(value) is not list:
        raise Fault('elements must be a list, as in [{"name": "Buyer", "spans": [[0, 3]]}]')
    found: list[Fill] = []
    for element in value:
        if type(element) is not dict or type(name := element.get("name")) is not str or not (name := name.strip()):
            raise Fault('each element needs a name, as in {"name": "Buyer", "spans": [[0, 3]]}')
        if len(element) == 2 and type(spans := element.get("spans")) is list and spans:
            for start, end in offsets(spans, text, name):
                found.append(Fill(name, start, end))
        else:
            found += _described(name, element, text)
    return tuple(found)


def _listed(cell: str) -> list[dict[str, str]]:
    elements = []
    for entry in filter(str.strip, _NEXT_ELEMENT.split(cell.strip().removesuffix(";"))):
        if not (named := _ELEMENT.fullmatch(entry)):
            raise Fault(f"cannot read the element {entry[:60]!r}; write them as Buyer=Sie; Goods=das Haus")
        elements.append({"name": named[1], "spans": named[2].strip()})
    return elements


def _described(name: str, element: dict[str, Any], text: str) -> list[Fill]:
    """An element that is given by its words, is not expressed, or has syntax."""
    if not element.keys() <= _ELEMENT_KEYS:
        unknown = min(element.keys() - _ELEMENT_KEYS)
        raise Fault(f"{name} has the unknown field {unknown!r}; there are {', '.join(sorted(_ELEMENT_KEYS))}")
    place, layer = element.get("spans") or element.get("text"), element.get("layer", 1)
    phrase_type, function, null_type = labels = [element.get(key) for key in ("phrase_type", "function", "null_type")]
    if type(layer) is not int or not 0 <= layer < 1000 or not all(one is None or type(one) is str for one in labels):
        raise Fault(f"in {name}, layer must be a small whole number, and phrase_type, function and null_type text")
    if place in NULL_TYPES and place not in text:
        place, null_type = None, place
    if not place and null_type:
        return [Fill(name, None, None, phrase_type, function, null_type, layer)]
    if not place or type(place) not in (list, str):
        raise Fault(f"{name} needs its spans or its words, or a null_type such as CNI")
    spans = offsets(place, text, name) if type(place) is list else locate(place, text, name)
    return [Fill(name, start, end, phrase_type, function, null_type, layer) for start, end in spans]


def cuts_a_word(spans: tuple[Span, ...], text: str) -> bool:
    """Only scripts with letter case are judged, since others may be written without spaces."""
    for span in spans:
        for edge in span:
            if edge and text[edge : edge + 1].islower() and text[edge - 1].isalpha():
                return True
    return False


def _the_one(words: str, text: str, what: str) -> Span | None:
    found = _occurrences(words, text)
    if not found and (numbered := _NUMBERED.fullmatch(words)):
        found = _occurrences(numbered[1], text)[int(numbered[2]) - 1 :][:1]
    if len(found) > 1:
        raise Fault(
            f"{what} {words[:60]!r} stands {len(found)} times in the text; say which, as in {words[:60] + '#2'!r}"
            + (", or mark it [[like this]]" if what == "the target" else "")
        )
    return found[0] if found else None


def _occurrences(words: str, text: str) -> list[Span]:
    """Whole words count before parts of words, and the same letter case before another."""
    if not words:
        return []
    exact, start = [], -1
    while (start := text.find(words, start + 1)) >= 0:
        exact.append((start, start + len(words)))
    if whole := [span for span in exact if _is_whole(span, text)]:
        return whole
    forms = dict.fromkeys(unicodedata.normalize(form, words) for form in ("NFC", "NFD"))
    pattern = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    alike = [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]
    return [span for span in alike if _is_whole(span, text)] or exact


def _is_whole(span: Span, text: str) -> bool:
    start, end = span
    return not (text[max(start - 1, 0) : start].isalnum() or text[end : end + 1].isalnum())
