"""Search by name, and in sentences."""

import threading
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from ....records.table import Table
from ..corpora import Corpora
from ..parameters import check_positive, match_name
from .name_index import KINDS, Named, NameIndex

if TYPE_CHECKING:
    import pandas

# Some 800 frames have an element called Time, which would leave no room for anything else.
_NAMESAKES = 3
_INDEXING = threading.Lock()


class Searching(Corpora):
    _indexed: tuple[dict[str, int], NameIndex] | None = None

    def search(self, text: str, *, kind: str | None = None, limit: int | None = 20) -> "pandas.DataFrame":
        """Frames, elements, lexical units, roles and verbs by name, in spite of letter case, accents and typos.

        `kind` is one of frame, element, unit, role and verb. The best matches come first.
        """
        return self._dataframe(self.search_table(text, kind=kind, limit=limit))

    def search_table(self, text: str, *, kind: str | None = None, limit: int | None = 20) -> Table:
        """As `search`, but as plain rows."""
        check_positive(limit=limit)
        kind = kind and match_name("kind", kind, KINDS)
        found = [(one, match) for one, match in self._name_index().find(text).items() if kind in (None, one.kind)]
        shown = found if limit is None or len(found) <= limit else _varied(found, kind)[:limit]
        rows = [[one.kind, one.name, one.frame, one.resource, one.language, match] for one, match in shown]
        notes = ()
        if len(shown) < len(found):
            notes = (f"Showing {len(shown):,} of {len(found):,} matches. Give a kind or a higher limit for more.",)
        elif not found:
            notes = (f"No name is like {text!r}." if self.contents() else "The graph is empty. Run `framegraph up`.",)
        return Table(("kind", "name", "frame", "resource", "language", "match"), rows, notes)

    def concordance(
        self, words: str, *, resource: str | None = None, frame: str | None = None, limit: int | None = None
    ) -> "pandas.DataFrame":
        """Each occurrence of a word or phrase in the sentences, with its left and right context.

        Letter case does not matter. `purchas*` finds every word that starts so, and `*ship` every word that ends so.
        """
        return self._dataframe(self.concordance_table(words, resource=resource, frame=frame, limit=limit))

    def concordance_table(
        self, words: str, *, resource: str | None = None, frame: str | None = None, limit: int | None = None
    ) -> Table:
        """As `concordance`, but as plain rows. A table that `limit` cuts says so."""
        check_positive(limit=limit)
        table = self.table("concordance", words=words, resource=resource, frame=frame, limit=limit and limit + 1)
        if limit is None or len(table.rows) <= limit:
            return table
        note = f"Only {limit:,} occurrences are shown; there are more."
        return replace(table, rows=table.rows[:limit], notes=(*table.notes, note))

    def _name_index(self) -> NameIndex:
        revisions = {name: one.revision for name, one in self.contents().items() if one.resource}
        with _INDEXING:
            if not self._indexed or self._indexed[0] != revisions:
                self._indexed = revisions, NameIndex(map(Named._make, self.table("search-names").rows))
            return self._indexed[1]


def _varied(found: list[tuple[Named, str]], kind: str | None) -> list[tuple[Named, str]]:
    """Moves elements to the end once a few of their name are listed."""
    seen: Counter[str] = Counter()

    def is_surplus(item: tuple[Named, str]) -> bool:
        if kind or item[0].kind != "element":
            return False
        seen[item[0].name] += 1
        return seen[item[0].name] > _NAMESAKES

    return sorted(found, key=is_surplus)
