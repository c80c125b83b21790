"""Frame vectors into the graph and out of it, for either method."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ....records.errors import FramegraphError
from ....records.resource import Result, Stored
from ....records.vectors import (
    MIN_ANNOTATIONS,
    Example,
    FrameComparison,
    FrameVectors,
    Neighbour,
    comparison_name,
    embedding_name,
)
from ....store.change import Change
from ....store.load import Load
from ....store.rows import vectors as rows
from ..corpora import Corpora
from ..kinds import compared

NEIGHBOURS = 20


class Vectors(Corpora):
    def _store_embedding(
        self,
        corpus: Stored,
        method: str,
        vectors: FrameVectors,
        settings: Mapping[str, Any],
        summary: Mapping[str, Any] | None = None,
        neighbours: Sequence[Neighbour] | None = None,
        sample: Iterable[Example] = (),
    ) -> None:
        """Writes the vectors with edges to their nearest. `corpus` is as it was before it was read."""
        from ....analysis.comparison.geometry import cosines, nearest

        if neighbours is None:
            neighbours = nearest(vectors.frames, vectors.frames, cosines(vectors.vectors, vectors.vectors), NEIGHBOURS)
        inputs = {"framenet": self.resource("framenet"), corpus.name: corpus}
        frames = self._frame_keys().frames
        with self._store.change(f"embed {corpus.name}") as change:
            load = change.load(Result(embedding_name(corpus.name, method), tuple(inputs.values()), settings))
            rows.write_embedding(load, frames, corpus.name, method, vectors, neighbours)
            rows.write_sample(load, corpus.name, method, sample)
            load.summary = {"frames": len(vectors.frames), **(summary or {})}

    def _store_comparison(
        self,
        method: str,
        joint: Mapping[str, FrameVectors],
        figures: Iterable[FrameComparison],
        embeddings: Sequence[Stored],
        settings: Mapping[str, Any],
        summary: Mapping[str, Any],
        write_more: Callable[[Change, Load, Mapping[str, int]], None],
    ) -> None:
        """`joint` has the compared corpus first and the other second; `embeddings` are their two results.

        Each frame in `figures` must have a vector in both embeddings.
        """
        resource, other = joint
        figures, frames = list(figures), self._frame_keys().frames
        with self._store.change(f"compare {resource}") as change:
            load = change.load(Result(comparison_name(resource, other, method), tuple(embeddings), settings))
            for side, vectors in joint.items():
                rows.write_joint_vectors(load, frames, side, method, vectors)
            rows.write_comparisons(load, resource, other, method, figures)
            load.summary = {"frames compared": sum(row.cosine is not None for row in figures), **summary}
            write_more(change, load, frames)
        if not load.summary["frames compared"]:
            self.progress.notice(f"No frame has {MIN_ANNOTATIONS} annotations in both {resource} and {other}.")

    def _frame_vectors(self, resource: str, method: str) -> FrameVectors:
        """A corpus's stored vectors, in its own space."""
        if embedding_name(self.resource(resource).name, method) not in self.contents():
            raise FramegraphError(f"{resource} is not embedded. Run `framegraph embed {resource} --method {method}`.")
        return self._read_vectors("own-vectors", resource=resource, method=method)

    def _joint_vectors(self, resource: str, other: str, method: str) -> dict[str, FrameVectors]:
        """Both corpora's stored vectors in their joint space, by corpus."""
        name = self._comparison(resource, other, method).name
        return {side: self._read_vectors("joint-vectors", comparison=name, resource=side) for side in (resource, other)}

    def _comparison(self, resource: str, other: str, method: str) -> Stored:
        name = comparison_name(self.resource(resource).name, self.resource(other).name, method)
        if stored := self.contents().get(name):
            return stored
        raise FramegraphError(
            f"{resource} is not compared with {other}. "
            f"Run `framegraph compare {resource} --with {other} --method {method}`."
        )

    def _caveats_of(self, *corpora: str) -> list[str]:
        """What the named queries say of these corpora too, such as that one is a sample."""
        return [note for name in corpora for note in compared.resolve(self, name).notes]

    def _is_current(self, name: str, settings: Mapping[str, Any]) -> bool:
        """Whether a result is there with these settings, which must be as JSON would give them back."""
        stored = self.contents().get(name)
        return stored is not None and stored.settings == settings

    def _read_vectors(self, query: str, **parameters: str) -> FrameVectors:
        import numpy

        table = self.table(query, **parameters)
        vectors = numpy.array(table.column("vector"), dtype=numpy.float32)
        return FrameVectors(table.column("frame"), vectors, table.column("count"), table.column("units"))
