"""Errors that users see. The command line prints them as one message, without a traceback."""

from collections.abc import Iterable, Sequence


class FramegraphError(Exception):
    """Something that the user can put right. The message says how."""


class InputError(FramegraphError):
    """A fault in a file: which file, where in it, and the cause with its repair."""

    def __init__(self, file: object, place: str | None, cause: str) -> None:
        super().__init__(str(file), place, cause)
        self.file, self.place, self.cause = str(file), place, cause

    def __str__(self) -> str:
        return f"{self.file}, {self.place}: {self.cause}" if self.place else f"{self.file}: {self.cause}"


class UnknownName(FramegraphError):
    """A frame, role, query or other name that does not exist, with the nearest ones that do."""

    def __init__(self, kind: str, name: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(kind, name, suggestions)
        self.kind, self.name, self.suggestions = kind, name, suggestions

    @classmethod
    def among(cls, kind: str, name: str, known: Iterable[str]) -> "UnknownName":
        from rapidfuzz import fuzz, process

        matches = process.extract(
            name, sorted(set(known)), scorer=fuzz.ratio, processor=str.casefold, limit=3, score_cutoff=50
        )
        return cls(kind, name, [match for match, _, _ in matches])

    def __str__(self) -> str:
        hint = f" Did you mean {' or '.join(self.suggestions)}?" if self.suggestions else ""
        return f"There is no {self.kind} {self.name!r}.{hint}"


class Unavailable(FramegraphError):
    """A source, model or server that cannot be reached."""
