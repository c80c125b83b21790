"""Reading corpora back out of the graph."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...queries.named import named_query
from ...records.corpus import Annotation, Fill, Sentence, Token
from ...records.errors import FramegraphError
from ...store.database import Transaction, run
from .adding import Adding
from .garbage import collecting_garbage_rarely


class Corpora(Adding):
    def _sentences(self, resource: str, *, fills: bool = True, repeats: bool = False) -> list[Sentence]:
        """A resource's sentences: those of documents in reading order, then the others by their text.

        Each distinct text comes once, at its first place, with all its annotations. With `repeats` it comes at
        each of its places, with the annotations made there. `_proto_frames` tells which frames FrameNet lacks.
        """
        parameters = {"resource": self.resource(resource).name, "fills": fills}

        def read(transaction: Transaction) -> list[Sentence]:
            rows = run(transaction, named_query("corpus-sentences").cypher, parameters)
            return [sentence for row in rows for sentence in _placed(*row, repeats=repeats)]

        with collecting_garbage_rarely():
            sentences = self._read(read)
        return sorted(sentences, key=lambda one: (one.document is None, one.document, one.position, one.text))

    def _proto_frames(self, resource: str) -> set[str]:
        """The names of the resource's frames that the graph's FrameNet lacks."""
        return set(self.table("proto-frames", resource=resource).column("frame"))

    def _write_corpus(self, resource: str, path: Path) -> int:
        """Writes the plain format that the suffix names, and returns the number of annotations."""
        from ...loader.corpora.plain_writing import SUFFIXES, write_plain
        from ...loader.corpora.releases import RELEASES

        if path.suffix.lower() not in SUFFIXES:
            raise FramegraphError(f"A corpus is written to a file whose name ends in {' or '.join(SUFFIXES)}.")
        described = self.resource(resource).resource
        if not described or described.kind not in ("corpus", "framenet"):
            raise FramegraphError(f"{resource} is not a corpus of frame annotations.")
        inventory, sentences = self.resource("framenet").resource, self._sentences(resource, repeats=True)
        release = inventory.version if inventory and inventory.version in RELEASES else None
        stated = {
            "language": described.language,
            "framenet": release,
            "framegraph_sample": "yes" if described.sample else None,
        }
        with path.open("w", encoding="utf-8", newline="") as output:
            write_plain(sentences, stated, path.suffix.lower(), output)
        return sum(len(sentence.annotations) for sentence in sentences)


def _placed(text: str, tokens: list[Any], places: list[Any], rows: list[Any], *, repeats: bool) -> Iterator[Sentence]:
    words = _tokens(*tokens)
    by_document: dict[str | None, list[Annotation]] = {}
    for frame, starts, ends, unit, unit_id, source_id, status, document, fills in rows:
        target = tuple(zip(starts, ends, strict=True))
        annotation = Annotation(frame, target, unit, _fills(fills), source_id, status, unit_id)
        by_document.setdefault(document if repeats else None, []).append(annotation)
    if not repeats:
        yield Sentence(text, _ordered(by_document.get(None, [])), words, *min(places, default=()))
        return
    for document, position in sorted(places):
        yield Sentence(text, _ordered(by_document.pop(document, [])), words, document, position)
    if by_document or not places:
        yield Sentence(text, _ordered(by_document.get(None, [])), words)


def _ordered(annotations: list[Annotation]) -> tuple[Annotation, ...]:
    if len(annotations) > 1:
        annotations.sort(key=lambda one: (one.target, one.frame, one.unit or "", one.source_id or "", repr(one.fills)))
    return tuple(annotations)


def _fills(rows: list[list[Any]]) -> tuple[Fill, ...]:
    rows.sort(
        key=lambda row: (row[1] is None, row[1], row[2], row[6], row[0], row[3] or "", row[4] or "", row[5] or "")
    )
    return tuple(map(Fill._make, rows))


def _tokens(
    starts: list[int] | None, ends: list[int], lemmas: list[str] | None, tags: list[str] | None
) -> tuple[Token, ...]:
    if not starts:
        return ()
    absent = [""] * len(starts)
    columns = zip(starts, ends, lemmas or absent, tags or absent, strict=True)
    return tuple(Token(start, end, lemma or None, tag or None) for start, end, lemma, tag in columns)
