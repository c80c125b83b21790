"""CoNLL-2009 and CoNLL-U with frame columns, as the Latvian FrameNet and Open-SESAME write them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...records.corpus import Annotation, Fill, Sentence, Span, Token
from ...records.errors import InputError
from ..files import SourceFile
from ..text import read_lines
from .conll_layouts import BLANK, MIN_COLUMNS, SPAN_TAG, Layout, declared_layout, layout_of
from .reading import Places, Reader, Reading, check_length, file_by_file
from .words import joined, unit_name

NO_FRAME = "Sentence blocks without a frame, kept as text"
TARGET_ONLY = "Skipped targets that have no frame"
NOT_A_WORD = "Skipped labels on empty nodes and word ranges"
TEXT_DIFFERS = "Sentences whose words do not spell their `# text`, rebuilt from the words"

_FIRST_WORD = re.compile(r"^ *1(?:\t[^\t\n]*){10}|^ *1(?: +\S+){10,} *\r?\n *2(?: +\S+){10}|^# *global\.columns", re.M)
_OTHER_ID = re.compile(r"([0-9]{1,6})([-.])([0-9]{1,6})")
_NO_ROLE = BLANK | {"O", "*"}


@dataclass
class _Block:
    comments: dict[str, str] = field(default_factory=dict)
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    ranges: dict[int, tuple[int, list[str]]] = field(default_factory=dict)
    """Contractions such as `zum`, by their first word: the last word and the range's own row."""


def _read_file(file: SourceFile, reading: Reading) -> Iterator[Sentence]:
    declared, document, places = None, None, Places()
    for block in _blocks(file, reading):
        if names := block.comments.get("global.columns"):
            declared = declared_layout(names.split())
            if not declared:
                raise InputError(file, "global.columns", "it must name the columns FORM and FRAME")
        document = block.comments.get("newdoc id", document) or None
        if block.rows:
            text, annotations, tokens = _sentence(file, block, declared, reading)
            yield Sentence(text, annotations, tokens, document, places.position(document, text))


def _blocks(file: SourceFile, reading: Reading) -> Iterator[_Block]:
    block, length = _Block(), 0
    for number, line in enumerate(read_lines(file, reading.language), 1):
        line = line.strip()
        if not line:
            yield block
            block, length = _Block(), 0
        elif line[0] == "#":
            name, _, value = line[1:].partition("=")
            if (name := name.strip()) in ("text", "sent_id", "newdoc id", "global.columns"):
                block.comments[name] = value.strip()
        else:
            cells = line.split("\t") if "\t" in line else line.split()
            if len(cells) < 2:
                raise InputError(file, f"line {number}", "this is no word line; columns are separated by tabs")
            if " \t" in line or "\t " in line:
                cells = [cell.strip() for cell in cells]
            length += len(cells[1]) + 1
            check_length(length - 1, file, number)
            if cells[0] == str(len(block.rows) + 1):
                block.rows.append(cells)
                block.lines.append(number)
            else:
                _other_line(file, number, cells, block, reading)
    yield block


def _other_line(file: SourceFile, line: int, cells: list[str], block: _Block, reading: Reading) -> None:
    if not (other := _OTHER_ID.fullmatch(cells[0])):
        cause = f"expected word {len(block.rows) + 1} but found {cells[0][:20]!r}; an empty line ends each sentence"
        raise InputError(file, f"line {line}", cause)
    if other[2] == "-":
        block.ranges[int(other[1]) - 1] = int(other[3]) - 1, cells
    if not _NO_ROLE.issuperset(cells[MIN_COLUMNS:]):
        reading.notes.at(NOT_A_WORD, file, line)


def _sentence(
    file: SourceFile, block: _Block, declared: Layout | None, reading: Reading
) -> tuple[str, tuple[Annotation, ...], tuple[Token, ...]]:
    width = max(map(len, block.rows))
    needed = max(declared.frame + 1, declared.roles) if declared else MIN_COLUMNS
    for row, line in zip(block.rows, block.lines, strict=True):
        if len(row) < max(width, needed):
            raise InputError(file, f"line {line}", f"{len(row)} columns where {max(width, needed)} are expected")
    columns: list[Sequence[str]] = list(zip(*block.rows, strict=True))
    layout = declared or layout_of(columns)
    columns += [("_",) * len(block.rows)] * (max(layout.frame, *layout.pos, *layout.lemma, 0) + 1 - width)
    text, spans = _text(file, block, layout, reading)
    lemmas, tags = _filled(columns, layout.lemma), _filled(columns, layout.pos)
    tokens = tuple(map(Token, *zip(*spans, strict=True), lemmas, tags))
    return text, tuple(_annotations(file, block, columns, layout, text, tokens, reading)), tokens


def _filled(columns: list[Sequence[str]], choices: tuple[int, ...]) -> list[str | None]:
    for index in choices:
        if index < len(columns) and not BLANK.issuperset(columns[index]):
            return [None if value in ("_", "") else value for value in columns[index]]
    return [None] * len(columns[0])


def _text(file: SourceFile, block: _Block, layout: Layout, reading: Reading) -> tuple[str, list[Span]]:
    """Each word of a contraction gets the span of the whole."""
    written, index = [], 0
    while index < len(block.rows):
        last, row = block.ranges.get(index) or (index, block.rows[index])
        last = min(max(last, index), len(block.rows) - 1)
        if len(row) <= layout.form or not row[layout.form]:
            raise InputError(file, f"line {block.lines[index]}", "the word is empty")
        written.append((row, last - index + 1))
        index = last + 1
    if text := block.comments.get("text"):
        check_length(len(text), file, block.lines[0])
        if spans := _aligned(text, written, layout.form):
            return text, spans
        reading.notes.at(TEXT_DIFFERS, file, block.lines[0])
    misc = slice(layout.misc, layout.misc + 1) if layout.misc else slice(0)
    text = "".join(row[layout.form] + ("" if "SpaceAfter=No" in "".join(row[misc]) else " ") for row, _ in written)
    return text.removesuffix(" "), _aligned(text, written, layout.form)


def _aligned(text: str, written: list[tuple[list[str], int]], form: int) -> list[Span]:
    spans, end = [], 0
    for row, words in written:
        start = text.find(row[form], end)
        if start < 0 or text[end:start].strip():
            return []
        end = start + len(row[form])
        spans += [(start, end)] * words
    return spans


def _annotations(
    file: SourceFile,
    block: _Block,
    columns: list[Sequence[str]],
    layout: Layout,
    text: str,
    tokens: tuple[Token, ...],
    reading: Reading,
) -> Iterator[Annotation]:
    frames, roles = columns[layout.frame], columns[layout.roles :]
    marks = columns[layout.mark or layout.unit or layout.frame]
    marked = [index for index, pair in enumerate(zip(frames, marks, strict=True)) if not BLANK.issuperset(pair)]
    one_target = len(roles) == 1 and len({frames[index] for index in marked} - BLANK) <= 1
    targets = [marked] if one_target and marked else [[index] for index in marked]
    if 0 < len(roles) < len(targets) or not all(map(_NO_ROLE.issuperset, roles[len(targets) :])):
        cause = f"the sentence has {len(targets)} targets but {len(roles)} role columns; each target needs its own"
        raise InputError(file, f"line {block.lines[0]}", cause)
    if not targets:
        reading.notes.at(NO_FRAME, file, block.lines[0])
    for number, words in enumerate(targets):
        head = next((index for index in words if frames[index] not in BLANK), None)
        if head is None:
            reading.notes.at(TARGET_ONLY, file, block.lines[words[0]])
            continue
        named = columns[layout.unit][head] if layout.unit else "_"
        yield Annotation(
            frames[head],
            joined((tokens[index][:2] for index in words), text),
            unit_name([tokens[index] for index in words]) if named in BLANK else named,
            _fills(roles[number], tokens, _filled(columns, layout.relation)) if roles else (),
            block.comments.get("sent_id"),
        )


def _fills(tags: Sequence[str], tokens: tuple[Token, ...], relations: list[str | None]) -> tuple[Fill, ...]:
    """A bare role stands on the head of its phrase; `B-`, `I-`, `E-` and `S-` mark the whole phrase."""
    fills: list[Fill] = []
    for index, tag in enumerate(tags):
        if tag in _NO_ROLE:
            continue
        start, end = tokens[index][:2]
        if not (spanned := SPAN_TAG.fullmatch(tag)):
            fills += [Fill(name, start, end, None, relations[index]) for name in tag.split("|") if name]
        elif spanned[1] in "IE" and index and tags[index - 1] in (f"B-{spanned[2]}", f"I-{spanned[2]}"):
            fills[-1] = fills[-1]._replace(end=end)
        else:
            fills.append(Fill(spanned[2], start, end))
    return tuple(dict.fromkeys(fills))


READER = Reader("conll", lambda opening: bool(_FIRST_WORD.search(opening)), file_by_file(_read_file))
