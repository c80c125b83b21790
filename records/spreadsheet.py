"""Keeping text from being run as a formula by a spreadsheet, in a way that can be undone."""

import re

# Apostrophes already in front count too, or removing one would be a guess.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@].)", re.DOTALL)


def guard_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
