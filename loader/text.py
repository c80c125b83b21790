"""Bytes into text."""

import codecs
import io
import logging
from collections.abc import Iterator

from ..records.errors import InputError
from .files import SourceFile

# A larger file is never held whole, so it must be UTF-8.
WHOLE_FILE_BYTES = 16 * 1024**2
MAX_LINE_CHARACTERS = 4_000_000

# What a spreadsheet on Windows saves as plain "CSV" in each language. The bytes alone cannot tell.
_CODE_PAGES = {
    "cp1250": "cs hr hu pl ro sk sl",
    "cp1251": "be bg mk ru uk",
    "cp1252": "ca da de en es fi fr is it nb nl no pt sv",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "cp1257": "et lt lv",
}
_NOT_UTF8 = 'it is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)'

# It warns of bytes that it cannot decode, above our own message.
logging.getLogger("bs4").addHandler(logging.NullHandler())


def read_text(file: SourceFile, language: str | None = None) -> str:
    """Unicode, or the Windows code page of `language`. Line ends are left as they are."""
    return _decoded(file, file.read(), language)


def read_lines(file: SourceFile, language: str | None = None) -> Iterator[str]:
    """As `read_text`, but line by line with their ends, in memory that does not grow with the file."""
    start = file.head(WHOLE_FILE_BYTES + 1)
    pieces = _utf8_pieces(file) if len(start) > WHOLE_FILE_BYTES else [_decoded(file, start, language)]
    del start
    count, rest = 0, ""
    for piece in pieces:
        lines = io.StringIO(rest + piece, newline="").readlines()
        if max(map(len, lines), default=0) > MAX_LINE_CHARACTERS:
            number = next(number for number, line in enumerate(lines, count + 1) if len(line) > MAX_LINE_CHARACTERS)
            raise InputError(file, f"line {number}", f"it is over the limit of {MAX_LINE_CHARACTERS:,} characters")
        rest = lines.pop() if lines else ""
        count += len(lines)
        yield from lines
    if rest:
        yield rest


def read_opening(file: SourceFile) -> str:
    """The first few thousand characters, good enough for telling the format."""
    start = file.head()
    return start.decode("utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig", "replace")


def _decoded(file: SourceFile, content: bytes, language: str | None) -> str:
    from bs4.dammit import UnicodeDammit

    if not content.removeprefix(codecs.BOM_UTF8):
        return ""
    expected = ["utf-8", *(page for page, languages in _CODE_PAGES.items() if language in languages.split())]
    decoded = UnicodeDammit(content, user_encodings=expected)
    allowed = (*expected, "utf-16le", "utf-16be")
    if decoded.original_encoding not in allowed or decoded.contains_replacement_characters:
        raise InputError(file, None, _NOT_UTF8)
    if decoded.original_encoding in expected[1:] and _is_mostly_utf8(content):
        raise InputError(file, None, "it mixes UTF-8 with other bytes; save all of it as UTF-8")
    return decoded.unicode_markup or ""


def _is_mostly_utf8(content: bytes) -> bool:
    """One stray byte must not turn every other accent into two wrong letters."""
    text = content.decode("utf-8", "replace")
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * text.count("\ufffd")


def _utf8_pieces(file: SourceFile) -> Iterator[str]:
    try:
        yield from codecs.iterdecode(file.chunks(), "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(file, None, _NOT_UTF8) from error
