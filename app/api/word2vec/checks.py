"""The method of Sikos and Padó (2018): how good its vectors and its linear map are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ....records.errors import FramegraphError
from ....records.table import Table
from ..parameters import match_name
from .training import EMBEDDING_OPTIONS, METHOD, Word2vecTraining, given_options

if TYPE_CHECKING:
    import pandas

_GRID_SETTINGS = ("negative", "alpha", "window", "epochs")


class Word2vecChecks(Word2vecTraining):
    def sanity_check(self, resource: str, **options: Any) -> "pandas.DataFrame":
        """R@1, R@5 and R@10: how often a frame's word2vec vector is nearest to the centroid of its own FEEs.

        Checks the vectors in the graph, and embeds the corpus if there are none. Options are those of `embed`;
        with other settings than the graph's, it trains anew and leaves the graph as it is.
        """
        from ....analysis.word2vec.sanity import COLUMNS, SPREAD_COLUMNS, sanity_rows

        prepared = self._prepare(resource, given_options(options, EMBEDDING_OPTIONS), inherit=True)
        spaces, stored = self._train(prepared), self._stored_embedding(resource)
        if not stored or stored.settings == prepared.settings:
            self._store_spaces(prepared, spaces)
        columns = COLUMNS + SPREAD_COLUMNS * (len(spaces) > 1)
        rows = [row[: len(columns)] for row in sanity_rows(prepared.lexicon, spaces)]
        return self._dataframe(Table(columns, rows, tuple(prepared.corpus.sample_notes)))

    def sanity_grid(
        self, resource: str, grid: str | None = None, rows: Sequence[int] = (), **options: Any
    ) -> "pandas.DataFrame":
        """The sanity check at each of the paper's settings, beside its figures. The graph stays as it is.

        `grid` is `framenet` or `salsa`, by default the first for English and the second for other languages.
        `rows` picks some of its settings, counted from 1.
        """
        from ....analysis.word2vec.paper import GRIDS, GridRow
        from ....analysis.word2vec.sanity import COLUMNS, SPREAD_COLUMNS, sanity_rows

        options = given_options(options, EMBEDDING_OPTIONS)
        if fixed := [name for name in _GRID_SETTINGS if name in options]:
            raise FramegraphError(f"The grid sets {fixed[0]} itself. For settings of your own, run sanity-check.")
        corpus = self.resource(resource).resource
        grid = match_name("grid", grid or ("framenet" if corpus and corpus.language == "en" else "salsa"), GRIDS)
        numbers = range(1, len(GRIDS[grid]) + 1)
        if not set(rows) <= set(numbers):
            raise FramegraphError(f"The grid's rows are numbered from 1 to {numbers[-1]}.")
        prepared = self._prepare(resource, options, inherit=False)
        spread = SPREAD_COLUMNS * (prepared.settings["seeds"] > 1)
        found = []
        for number in rows or numbers:
            row = GRIDS[grid][number - 1]
            settings = prepared.settings | {name: getattr(row, name) for name in _GRID_SETTINGS}
            checked = sanity_rows(prepared.lexicon, self._train(prepared._replace(settings=settings)))
            figures = [dict(zip(COLUMNS + SPREAD_COLUMNS, one, strict=True)) for one in checked]
            weighted, plain = (one for one in figures if one["over"] == figures[0]["over"])
            found.append([number, *row, *(weighted[name] for name in ("r1", "r5", "r10", *spread)), plain["r1"]])
        paper = f"The paper's figures are for {'FrameNet 1.5' if grid == 'framenet' else 'SALSA'}."
        notes = (paper, *prepared.corpus.sample_notes)
        return self._dataframe(Table(("row", *GridRow._fields, "r1", "r5", "r10", *spread, "plain_r1"), found, notes))

    def word2vec_corpora(self, resource: str, **options: Any) -> "pandas.DataFrame":
        """What word2vec is trained on: the lines of the FEE corpus and of the frame corpus, side by side."""
        from ....analysis.word2vec.corpora import Corpora

        corpora = Corpora.load(self._prepare(resource, given_options(options, EMBEDDING_OPTIONS), inherit=True).folder)
        lines = [(" ".join(fee), " ".join(frame)) for fee, frame in zip(corpora.fee, corpora.frame, strict=True)]
        return self._dataframe(Table(("fee_corpus", "frame_corpus"), lines, tuple(corpora.lexicon.notes)))

    def map_accuracy(self, resource: str, other: str = "framenet") -> "pandas.DataFrame":
        """How well a word2vec comparison's linear map translates seed words that were held out of its fit."""
        stored = self._comparison(resource, other, METHOD)
        row = {
            "mapping": stored.settings["mapping"],
            "dictionary": stored.settings["dictionary"],
            "pairs": stored.summary["seed pairs"],
            "names": stored.summary["name pairs"],
            **{
                name: stored.summary["accuracy"][name]
                for name in ("held_out", "candidates", "first", "top_10", "chance")
            },
            "frames": stored.summary["frames compared"],
            "retrieval": stored.summary["retrieval"],
        }
        notes = (*stored.summary["notes"], *self._caveats_of(resource, other))
        return self._dataframe(Table(list(row), [list(row.values())], notes))
