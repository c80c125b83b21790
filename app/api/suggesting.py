"""Relations that FrameNet may lack."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...records.errors import FramegraphError
from ...records.framenet import Frame
from ...records.resource import Result, Stored
from ...records.suggestions import Drift
from ...records.vectors import comparison_name, embedding_name
from ...store.rows.suggestions import write_suggestions
from .comparison.embedding import ENCODER, Embedding
from .encoding import model_name
from .inventories import read_inventory

if TYPE_CHECKING:
    import numpy
    import pandas

SUGGESTIONS = "suggested relations"
RECIPE = 1
"""Raise it when the arithmetic changes, so that stored suggestions are computed again."""


class Suggesting(Embedding):
    def suggest(self, *, seed: int = 0) -> "pandas.DataFrame":
        """Suggests ten relations for each frame, and returns the query `missing-relations`.

        It embeds FrameNet if need be, and draws on each real corpus that the encoder has compared with it.
        """
        if type(seed) is not int or not 0 <= seed < 2**32:
            raise FramegraphError(f"seed must be a whole number from 0 to {2**32 - 1}, not {seed!r}.")
        annotated = self.resource("framenet").summary.get("annotations")
        if annotated and embedding_name("framenet", ENCODER) not in self.contents():
            self.embed("framenet")
        contents = self.contents()
        usage = contents.get(embedding_name("framenet", ENCODER))
        comparisons = {
            name: comparison
            for name, one in sorted(contents.items())
            if one.resource and not one.resource.sample
            if (comparison := contents.get(comparison_name(name, "framenet", ENCODER)))
        }
        settings = {"model": model_name(), "recipe": RECIPE, "seed": seed, "corpora": list(comparisons)}
        if not self._is_current(SUGGESTIONS, settings):
            inputs = contents["framenet"], *([usage] if usage else []), *comparisons.values()
            self._suggest(Result(SUGGESTIONS, inputs, settings), usage is not None, comparisons)
        return self.query("missing-relations")

    def _suggest(self, result: Result, by_usage: bool, comparisons: dict[str, Stored]) -> None:
        from ...analysis.suggestions.suggest import suggest_relations

        self.progress.notice("Learning from FrameNet's own relations.")
        inventory = read_inventory(self)
        vectors = self._frame_views(inventory.frames, by_usage)
        drifts = [
            Drift(*row)
            for resource, comparison in comparisons.items()
            for row in self.table("drifting-units", resource=resource, comparison=comparison.name).rows
        ]
        suggestions = suggest_relations(inventory, vectors, drifts, result.settings["seed"])
        with self._store.change("suggest") as change:
            write_suggestions(change.load(result), inventory, suggestions)
        if not any(one.kind for one in suggestions):
            self.progress.notice("There are too few relations to learn from: these go by likeness, and have no type.")

    def _frame_views(self, frames: Sequence[Frame], by_usage: bool) -> dict[str, "numpy.ndarray"]:
        import numpy

        from ...analysis.suggestions.likeness import encoder_texts

        views = {view: self._encoder().encode(texts, self.progress) for view, texts in encoder_texts(frames).items()}
        if by_usage:
            stored = self._frame_vectors("framenet", ENCODER)
            by_name, unknown = dict(zip(stored.frames, stored.vectors, strict=True)), 0 * stored.vectors[0]
            views["usage"] = numpy.array([by_name.get(frame.name, unknown) for frame in frames])
        return views
