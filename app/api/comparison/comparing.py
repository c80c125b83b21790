"""Comparing corpora frame by frame, and the evidence behind a score."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ....records.errors import FramegraphError
from ....records.resource import Stored
from ....records.table import Table
from ....records.vectors import METHODS, FrameComparison, comparison_name
from ....store.change import Change
from ....store.load import Load
from ....store.rows.vectors import write_fit, write_resemblances
from ..parameters import match_name
from .aligning import Aligning, Pair
from .embedding import ENCODER
from .restrictions import Names, Restriction

if TYPE_CHECKING:
    import pandas

EVIDENCE = {"units": "unit-scores", "sentences": "annotation-scores", "drift": "frame-drift", "elements": "element-use"}
# Raise it when the arithmetic changes, so that stored comparisons are computed again.
_RECIPE = 3
_PROTO_NEIGHBOURS = 5
_FIGURES = ("score", "verdict", "cosine")


class Comparing(Aligning):
    def compare(
        self,
        resource: str,
        with_: str = "framenet",
        method: str = ENCODER,
        *,
        pos: Names = None,
        units: Names = None,
        documents: Names = None,
        **options: Any,
    ) -> "pandas.DataFrame":
        """Embeds what is missing, compares two corpora frame by frame, and returns `carry-over`.

        With the encoder, like parts of speech are compared unless `pos` names some, or is "all". `units` and
        `documents` restrict `resource`. The graph keeps the latest comparison of a pair by each method.
        """
        method = match_name("method", method, METHODS)
        self._check_pair(resource, with_)
        if method == ENCODER:
            self._compare_encoder(resource, with_, (pos, units, documents), options)
        elif pos or units or documents:
            raise FramegraphError("Only the encoder can restrict a comparison by part of speech, unit or document.")
        else:
            self._compare_word2vec(resource, with_, **options)
        return self.query("carry-over", resource=resource, other=with_, method=method)

    def evidence(self, frame: str, resource: str, with_: str = "framenet", part: str = "units") -> "pandas.DataFrame":
        """Why a frame scores as it does: its `units`, its `sentences`, where they `drift`, or its `elements`."""
        query = EVIDENCE[match_name("part of the evidence", part, EVIDENCE)]
        self._comparison(resource, with_, ENCODER)
        return self.query(query, frame=frame, resource=resource, other=with_)

    def languages(self, with_: str = "framenet", method: str = ENCODER, show: str = "score") -> "pandas.DataFrame":
        """A row for each frame and a column for each corpus, with its `score`, `verdict` or `cosine`.

        With the encoder, corpora that are not compared yet are compared first.
        """
        method, show = match_name("method", method, METHODS), match_name("figure", show, _FIGURES)
        self.resource(with_)
        corpora = [one.resource for one in self.contents().values() if one.resource and one.resource.kind == "corpus"]
        headings, notes = {}, []
        for corpus in sorted((one for one in corpora if one.name != with_), key=lambda one: one.name):
            name = comparison_name(corpus.name, with_, method)
            try:
                if name not in self.contents() and method == ENCODER:
                    self._compare_encoder(corpus.name, with_, (None, None, None), {})
                stored = self._comparison(corpus.name, with_, method)
            except FramegraphError as error:
                notes.append(f"Left out {corpus.name}: {error}")
                continue
            headings[corpus.name] = f"{corpus.name} (sample)" if corpus.sample else corpus.name
            notes += [f"{corpus.name}: {note}" for note in stored.summary.get("caveats", ())]
        found = self.table("frames-by-language", other=with_, method=method)
        cells = {(row["frame"], row["resource"]): row[show] for row in found.dicts()}
        widths = Counter(frame for frame, _ in cells)
        frames = sorted(widths, key=lambda frame: (-widths[frame], frame))
        rows = [[frame, *(cells.get((frame, name)) for name in headings)] for frame in frames]
        if not headings and not notes:
            notes.append("There is no corpus to compare. Add one, as with `framegraph add latvian`.")
        return self._dataframe(Table(["frame", *headings.values()], rows, tuple(notes), found.cypher, found.parameters))

    def _compare_encoder(
        self, resource: str, other: str, given: tuple[Names, Names, Names], options: Mapping[str, Any]
    ) -> None:
        self._encoder_settings(options)
        units = self._units(resource)
        documents = self.table("annotated-documents", resource=resource).column("name") if given[2] else []
        restriction = Restriction.resolve(resource, units, documents, *given)
        embeddings = [self._embedded(name, options) for name in (resource, other)]
        name, settings = comparison_name(resource, other, ENCODER), {"recipe": _RECIPE, **restriction._asdict()}
        if not self._is_current(name, settings):
            self._write_comparison(
                resource, other, self._pair(resource, other, restriction, units), restriction, embeddings, settings
            )
        summary = self.contents()[name].summary
        if counts := ", ".join(f"{count:,} × {verdict}" for verdict, count in summary["verdicts"].items()):
            self.progress.notice(
                f"Compared {summary['frames compared']:,} frames of {resource} with {other}: {counts}."
            )

    def _write_comparison(
        self,
        resource: str,
        other: str,
        pair: Pair,
        restriction: Restriction,
        embeddings: list[Stored],
        settings: Mapping[str, Any],
    ) -> None:
        import numpy

        from ....analysis.comparison.frames import centroids, frame_vectors, members
        from ....analysis.comparison.geometry import cosines, nearest
        from ....analysis.comparison.scores import doubts

        examples, alignment = pair.examples, pair.comparer.alignment
        admitted = numpy.array(restriction.admits(examples))
        if not admitted.any():
            raise FramegraphError(f"No annotation of {resource} meets all the restrictions ({restriction}).")
        outcome = pair.comparer.compare(examples, admitted)
        groups = members(examples, admitted)
        protos = {frame: groups.pop(frame) for frame in sorted(pair.protos & groups.keys())}
        compared = {row.frame: row for row in outcome.rows}
        rare = [FrameComparison(frame, reason="too few annotations") for frame in groups if frame in pair.theirs.frames]
        rows = [compared.get(row.frame, row)._replace(pos=pair.pos.get(row.frame)) for row in rare]
        candidates = alignment.reference
        near = cosines(centroids(examples, alignment.vectors, protos), candidates.centroids)
        resembling = nearest(list(protos), candidates.frames, near, _PROTO_NEIGHBOURS)
        fits, doubt = outcome.fits, doubts(alignment, pair.comparer.own_places(examples))

        def write_evidence(change: Change, load: Load, frames: Mapping[str, int]) -> None:
            write_resemblances(load, frames, resource, resembling)
            for at in numpy.flatnonzero(admitted).tolist():
                nearest_frame = frames[candidates.frames[int(fits.nearest[at])]]
                if rank := int(fits.ranks[at]):
                    write_fit(load, examples[at], nearest_frame, rank, float(fits.scores[at]), float(doubt[at]))
                else:
                    write_fit(load, examples[at], nearest_frame)
            self._write_unit_vectors(change, change.as_input(load.name), resource, pair)

        caveats = self._caveats(resource, other, pair, outcome.unreadable)
        caveats += [f"It is restricted ({restriction})."] if str(restriction) else []
        summary = {
            "verdicts": dict(sorted(Counter(row.verdict for row in outcome.rows).items())),
            "retention": outcome.retention,
            "caveats": caveats,
        }
        joint = {resource: frame_vectors(examples, alignment.vectors, groups), other: pair.theirs}
        self._store_comparison(ENCODER, joint, rows, embeddings, settings, summary, write_evidence)
