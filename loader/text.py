"""Bytes into text."""

from ..records.errors import InputError
from .files import SourceFile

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


def read_text(file: SourceFile, language: str | None = None) -> str:
    """Unicode, or the Windows code page of `language`. Line ends are left as they are."""
    from bs4.dammit import UnicodeDammit

    content = file.read()
    expected = ["utf-8", *(page for page, languages in _CODE_PAGES.items() if language in languages.split())]
    decoded = UnicodeDammit(content, user_encodings=expected)
    allowed = (*expected, "utf-16le", "utf-16be")
    if content and (decoded.original_encoding not in allowed or decoded.contains_replacement_characters):
        raise InputError(file, None, 'it is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)')
    return (decoded.unicode_markup or "") if content else ""
