"""Frames and annotations as objects, for notebooks."""

from ....records.corpus import Fill
from ....records.entries import AnnotatedSentence, Annotations, ElementEntry, FrameEntry, RelationEntry, UnitEntry
from ..corpora import Corpora


class Entries(Corpora):
    def frame(self, name: str) -> FrameEntry:
        """A frame with its elements, relations and lexical units."""
        (frame,) = self.table("frame", frame=name).dicts()
        elements, relations, units = (
            self.table(query, frame=frame["frame"]).dicts() for query in ("elements", "relations", "units")
        )
        return FrameEntry(
            frame["frame"],
            frame["definition"],
            tuple(ElementEntry(one["element"], one["core_type"], one["definition"]) for one in elements),
            tuple(RelationEntry(one["source"], one["relation"], one["target"]) for one in relations),
            tuple(UnitEntry(one["unit"], one["resource"], one["annotations"]) for one in units),
        )

    def annotations(
        self, frame: str, *, resource: str | None = None, unit: str | None = None, limit: int | None = None
    ) -> Annotations:
        """A frame's annotations with their spans, of every corpus unless one is named."""
        table = self.table("annotations", frame=frame, resource=resource, unit=unit, limit=limit)
        for note in table.notes:
            self.progress.notice(note)
        return Annotations(
            AnnotatedSentence(
                row["text"],
                table.parameters["frame"],
                row["unit"],
                row["resource"],
                tuple((start, end) for start, end in row["target_spans"]),
                tuple(Fill(**fill) for fill in row["elements"]),
            )
            for row in table.dicts()
        )
