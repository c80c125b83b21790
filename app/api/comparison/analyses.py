"""Those analyses of Sikos and Padó (2018) that need arithmetic on vectors, for either method."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ....records.corpus import split_unit
from ....records.errors import FramegraphError
from ....records.table import Table
from ....records.vectors import METHODS, MIN_ANNOTATIONS
from ..parameters import check_positive, match_name
from .aligning import Aligning
from .embedding import ENCODER

if TYPE_CHECKING:
    import pandas


class Analyses(Aligning):
    def frame_plot(
        self,
        frame: str,
        resource: str = "framenet",
        other: str | None = None,
        method: str = "encoder",
        neighbours: int = 10,
        min_annotations: int = MIN_ANNOTATIONS,
    ) -> "pandas.DataFrame":
        """A frame and its nearest frames as points on a plane: frame, resource, x, y, cosine, count.

        In one corpus's space, or with `other` in the joint space of their comparison, a point for each corpus.
        """
        from ....analysis.comparison.plane import Point, plot_around

        method = match_name("method", method, METHODS)
        frame = match_name("frame", frame, self.table("frame-names").column("name"))
        check_positive(neighbours=neighbours)
        sides = (
            self._joint_vectors(resource, other, method) if other else {resource: self._frame_vectors(resource, method)}
        )
        if not any(frame in side.frames for side in sides.values()):
            raise FramegraphError(f"{frame} has no annotations in {' or '.join(sides)}, so it has no vector.")
        points, share = plot_around(frame, sides, neighbours, min_annotations)
        notes = [f"The plane shows {share:.0%} of the variance of these vectors. Trust the cosines over the distances."]
        notes += [f"{frame} has no annotations in {name}." for name, side in sides.items() if frame not in side.frames]
        notes += self._caveats_of(*sides)
        return self._dataframe(Table(Point._fields, points, tuple(notes)))

    def unit_frames(
        self,
        unit: str,
        resource: str,
        other: str = "framenet",
        method: str = "encoder",
        limit: int = 10,
        min_annotations: int = MIN_ANNOTATIONS,
    ) -> "pandas.DataFrame":
        """The frames of `other` nearest to a lexical unit of `resource`, then its own frames if they rank lower.

        `annotated` marks the unit's own frames, and `related` names FrameNet's relations with one of them.
        A near frame with neither suggests a missing relation.
        """
        import numpy

        from ....analysis.comparison.geometry import cosines

        method = match_name("method", method, METHODS)
        check_positive(limit=limit)
        comparison = self._comparison(resource, other, method)
        if method == ENCODER:
            self._ensure_unit_vectors(comparison, resource, other)
        units = {row[0]: row[1] for row in self.table("unit-frame-names", comparison=comparison.name).rows}
        unit = _match_unit(unit, units)
        theirs = self._read_vectors("joint-vectors", comparison=comparison.name, resource=other)
        counts = dict(zip(theirs.frames, theirs.counts, strict=True))
        vector = numpy.array(self.table("unit-vector", comparison=comparison.name, unit=unit).column("vector"))
        found = dict(zip(theirs.frames, cosines(vector, theirs.vectors)[0].tolist(), strict=True))
        ranked = sorted(
            (frame for frame in found if counts.get(frame, 0) >= min_annotations or frame in units[unit]),
            key=lambda frame: (-found[frame], frame),
        )
        related = {row[0]: row[1] for row in self.table("frames-related-to", frames=units[unit]).rows}
        rows = [
            (frame, float(found[frame]), rank, frame in units[unit], related.get(frame, []), counts.get(frame, 0))
            for rank, frame in enumerate(ranked, 1)
            if rank <= limit or frame in units[unit]
        ]
        own = f"In {resource}, {unit} is annotated with {', '.join(sorted(units[unit]))}."
        notes = (own, *self._caveats_of(resource, other))
        return self._dataframe(Table(("frame", "cosine", "rank", "annotated", "related", "count"), rows, notes))


def _match_unit(unit: str, known: Mapping[str, object]) -> str:
    """A lemma will do where only one unit has it."""
    of_lemma = sorted(name for name in known if split_unit(name)[0].casefold() == unit.casefold())
    if unit not in known and len(of_lemma) > 1:
        raise FramegraphError(f"{unit} could be {' or '.join(of_lemma)}. Name one.")
    return of_lemma[0] if of_lemma and unit not in known else match_name("compared lexical unit", unit, known)
