"""Tables as people save them: any common separator, a title above the header, empty rows, any letter case."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..records.errors import InputError
from .files import SourceFile
from .text import read_text

SEPARATORS = "\t,;|"
HEADER_SEARCH_ROWS = 30


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By the caller's column names. Cells are not stripped; a missing one is empty."""


def read_table(
    file: SourceFile,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    aliases: Mapping[str, str] | None = None,
    literal_quotes: bool = False,
    language: str | None = None,
) -> Iterator[Row]:
    """The rows under the first line that has every required column. `aliases` maps headings to columns."""
    text = read_text(file, language)
    names = {_plain(name): name for name in (*required, *optional)}
    names |= {_plain(alias): name for alias, name in (aliases or {}).items()}
    missing = list(required)
    for separator in SEPARATORS:
        records = _records(file, text, separator, literal_quotes)
        try:
            for line, header in islice(records, HEADER_SEARCH_ROWS):
                columns = [names.get(_plain(heading)) for heading in header]
                absent = [name for name in required if name not in columns]
                if not absent:
                    return _rows(file, records, line, columns, optional)
                missing = min(missing, absent, key=len)
        except InputError:
            continue  # Quotes make no sense under the wrong separator.
    raise InputError(file, "header", f"no column {', '.join(missing)}; it needs {', '.join(required)}")


def _rows(
    file: SourceFile,
    records: Iterator[tuple[int, list[str]]],
    header_line: int,
    columns: list[str | None],
    optional: Sequence[str],
) -> Iterator[Row]:
    for name in columns:
        if name and columns.count(name) > 1:
            raise InputError(file, f"line {header_line}", f"there are two {name} columns; keep one")
    wanted = [(name, index) for index, name in enumerate(columns) if name]
    blank = dict.fromkeys(optional, "")
    for line, cells in records:
        if len(cells) > len(columns) and "".join(cells[len(columns) :]).strip():
            cause = f"{len(cells)} cells under {len(columns)} headings; quote cells that hold the separator"
            raise InputError(file, f"line {line}", cause)
        cells += [""] * (len(columns) - len(cells))
        yield Row(line, blank | {name: cells[index] for name, index in wanted})


def _records(file: SourceFile, text: str, separator: str, literal: bool) -> Iterator[tuple[int, list[str]]]:
    quoting = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, quoting=quoting, strict=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(file, f"line {line}", f"a quote is left open or a cell is too long ({error})") from error


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]+", "", heading).casefold()
