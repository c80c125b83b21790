"""The likeliest frames for a word, or for each word of a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ....records.resource import Stored
from ....records.table import Table
from ....records.vectors import Target
from ..encoding import unknown_language
from ..parameters import check_positive
from ..settings import PathLike
from .embedding import Embedding

if TYPE_CHECKING:
    import pandas

    from ....analysis.comparison.identification import Identifier

_COLUMNS = ("frame", "rank", "probability", "unit", "example", "example_target", "target_starts", "target_ends")


class Identifying(Embedding):
    _kept_identifier: "tuple[object, Identifier] | None" = None

    def identify(
        self, text: str, limit: int = 5, with_: str = "framenet", language: str | None = None
    ) -> "pandas.DataFrame":
        """The likeliest frames for the marked word, each with its nearest example: "Sie [[kaufte]] ein Haus".

        A bare word will do. The frames are those that `with_` annotates. `language` is only checked.
        """
        from ....loader.targets import parse_target

        rows, notes = self._identified([parse_target(text)], limit, with_, language, keep=False)
        return self._dataframe(Table(_COLUMNS, rows[0], notes))

    def identify_file(
        self, file: PathLike, limit: int = 5, with_: str = "framenet", language: str | None = None
    ) -> "pandas.DataFrame":
        """As `identify`, for each line of a text file, each row of a table, or each object of JSON Lines."""
        from ....loader.targets import read_targets

        lines = read_targets(Path(file).expanduser(), language)
        found, notes = self._identified([target for _, target in lines], limit, with_, language, keep=True)
        rows = [
            (line, target.text, target.words, *row)
            for (line, target), candidates in zip(lines, found, strict=True)
            for row in candidates
        ]
        return self._dataframe(Table(("line", "text", "target", *_COLUMNS), rows, notes))

    def _identified(
        self, targets: Sequence[Target], limit: int, other: str, language: str | None, *, keep: bool
    ) -> tuple[list[list[tuple[Any, ...]]], tuple[str, ...]]:
        check_positive(limit=limit)
        found = self._identifier(other).identify(self._encode_in_context(targets, keep=keep), limit)
        rows = [
            [
                (
                    frame,
                    rank,
                    chance,
                    one.unit,
                    one.target.text,
                    one.target.words,
                    *map(list, zip(*one.target.spans, strict=True)),
                )
                for rank, (frame, chance, one) in enumerate(candidates, 1)
            ]
            for candidates in found
        ]
        notes = unknown_language(language) if language else []
        if self._encoder().unknown_share([one.words for one in targets[:500]]):
            notes.append("A target has characters that the encoder does not know, so its frames are guesses.")
        return rows, (*notes, *self.resource(other).sample_notes)

    def _identifier(self, resource: str) -> "Identifier":
        from ....analysis.comparison.identification import Identifier

        identity: tuple[Stored, Stored] = self.resource(resource), self._embedded(resource, {})
        if not (last := self._kept_identifier) or last[0] != identity:
            counts = {row[0]: row[1] for row in self.table("vector-counts", resource=resource).rows}
            last = self._kept_identifier = identity, Identifier(self._reference(resource), counts)
        return last[1]
