"""Embeds and compares corpora by the word2vec method."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ....records.errors import FramegraphError
from ....records.recipe import Alignment
from ....records.vectors import comparison_name
from ....store.change import Change
from ....store.load import Load
from ....store.rows.vectors import write_unit_vectors
from ..settings import PathLike
from .training import EMBEDDING_OPTIONS, METHOD, Prepared, Word2vecTraining, given_options

# These belong to one language, so the other corpus has its own: `other_extra_text`.
_PER_CORPUS = ("extra_text", "spacy_model")
_COMPARISON_OPTIONS = (*EMBEDDING_OPTIONS, *Alignment.names(), "dictionary", *(f"other_{one}" for one in _PER_CORPUS))
_NO_BETTER_THAN_CHANCE = "The linear map translates held-out words no better than chance: do not interpret the cosines."


class Word2vecComparison(Word2vecTraining):
    def _embed_word2vec(self, resource: str, **options: Any) -> None:
        prepared = self._prepare(resource, given_options(options, EMBEDDING_OPTIONS), inherit=False)
        self._store_spaces(prepared, self._train(prepared))

    def _compare_word2vec(self, resource: str, other: str, **options: Any) -> None:
        """Whatever can refuse does so before the training starts."""
        from ....analysis.word2vec.mapping import fit_for_frames, held_out_accuracy
        from ....analysis.word2vec.pairs import Side, seed_pairs
        from ....analysis.word2vec.similarity import (
            comparable_frames,
            compare_frames,
            cross_cosines,
            frame_vectors,
            unit_vectors,
        )

        options = given_options(options, _COMPARISON_OPTIONS)
        alignment = Alignment.among(options)
        dictionary, described = self._dictionary(options.get("dictionary"), resource)
        own, theirs = self._prepare_both(resource, other, options)
        frames = comparable_frames(own.lexicon, theirs.lexicon, alignment.min_annotations)
        if not frames:
            raise FramegraphError(
                f"No frame has {alignment.min_annotations} annotations in both {resource} and {other}. "
                "--min-annotations admits rarer frames."
            )
        sides = [Side(one.corpus.name, one.language, one.lexicon, one.training.min_count) for one in (own, theirs)]
        pairs, names = seed_pairs(sides[0], sides[1], dictionary, alignment, own.training.dimensions)

        spaces = self._train(own), self._train(theirs)
        embeddings = [self._store_spaces(own, spaces[0]), self._store_spaces(theirs, spaces[1])]
        settings = asdict(alignment) | described
        if not self._is_current(comparison_name(resource, other, METHOD), settings):
            runs = [
                (here, there, fit_for_frames(here, there, pairs, alignment.mapping))
                for here, there in zip(*spaces, strict=True)
            ]
            here, there, fitted = runs[0]
            compared = list(compare_frames(frames, [cross_cosines(frames, *run) for run in runs]))
            joint = {
                resource: frame_vectors(own.lexicon, here.frames, fitted.own(here.frame_vectors)),
                other: frame_vectors(theirs.lexicon, there.frames, fitted.other(there.frame_vectors)),
            }
            accuracy = held_out_accuracy(here, there, pairs, alignment.mapping)
            summary = {
                "seed pairs": len(pairs),
                "name pairs": names,
                "accuracy": accuracy._asdict(),
                "caveats": [] if accuracy.beats_chance else [_NO_BETTER_THAN_CHANCE],
                "retrieval": sum(row.rank == 1 for row in compared) / len(compared),
                "notes": [f"{one.corpus.name}: {' '.join(one.lexicon.notes)}" for one in (own, theirs)],
            }

            def write_units(change: Change, load: Load, frames: Mapping[str, int]) -> None:
                write_unit_vectors(load, load.name, resource, unit_vectors(own.lexicon, here, fitted))

            self._store_comparison(METHOD, joint, compared, embeddings, settings, summary, write_units)
        self.progress.notice(_report(self._comparison(resource, other, METHOD).summary, alignment))

    def _prepare_both(self, resource: str, other: str, options: Mapping[str, Any]) -> tuple[Prepared, Prepared]:
        for_other = {name: value for name, value in options.items() if name not in _PER_CORPUS}
        for_other |= {name: options[f"other_{name}"] for name in _PER_CORPUS if f"other_{name}" in options}
        own, theirs = self._prepare(resource, options, inherit=True), self._prepare(other, for_other, inherit=True)
        for name in ("dimensions", "seeds"):
            if own.settings[name] != theirs.settings[name]:
                raise FramegraphError(
                    f"{name} is {own.settings[name]} for {resource} but {theirs.settings[name]} for {other}. "
                    f"Give --{name} to set it for both."
                )
        return own, theirs

    def _dictionary(self, source: PathLike | None, resource: str) -> tuple[list[tuple[str, str]], dict[str, Any]]:
        """The pairs of a file or of a name in the catalogue, and what the graph records of it."""
        from ....loader.dictionaries import read_dictionary
        from ....loader.files import content_digest, list_files
        from ....loader.sources import catalogue

        if source is None:
            return [], {"dictionary": None}
        listed = isinstance(source, str) and source in catalogue()
        path = self._fetch(str(source)) if listed else Path(source).expanduser()
        corpus = self.resource(resource).resource
        described = {
            "dictionary": source if listed else path.name,
            "dictionary_digest": content_digest(list_files(path)),
        }
        return read_dictionary(path, corpus and corpus.language), described


def _report(summary: Mapping[str, Any], alignment: Alignment) -> str:
    accuracy = summary["accuracy"]
    return (
        f"Fitted a {alignment.mapping} map on {summary['seed pairs']:,} seed pairs, {summary['name pairs']:,} of them "
        f"names. Of {accuracy['held_out']:,} held-out words it translates {accuracy['first']:.1%} first and "
        f"{accuracy['top_10']:.1%} in the top 10 (chance: {accuracy['chance']:.1%}). Of "
        f"{summary['frames compared']:,} frames, {summary['retrieval']:.1%} are nearest to themselves."
    )
