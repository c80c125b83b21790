"""Prepares and trains a corpus for the word2vec method. Both steps are kept in the cache, by their content."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ....records.errors import FramegraphError, InputError, UnknownName
from ....records.recipe import NO_MODEL, Reading, Repetition, Training
from ....records.resource import Stored
from ....records.vectors import embedding_name
from ..comparison.vectors import NEIGHBOURS, Vectors

if TYPE_CHECKING:
    from ....analysis.word2vec.corpora import Lexicon
    from ....analysis.word2vec.space import Space

METHOD = "word2vec"
EMBEDDING_OPTIONS = (*Reading.names(), *Training.names(), *Repetition.names())
# Raise it when the same input and settings would give other corpora or vectors.
_CACHE_VERSION = 1
# The languages of WikiNER, on which spaCy's multilingual model was trained, besides English and German.
_MULTILINGUAL = ("es", "fr", "it", "nl", "pl", "pt", "ru")


class Prepared(NamedTuple):
    """A corpus that is ready for training."""

    corpus: Stored
    language: str
    settings: dict[str, Any]
    """As the graph records them."""
    workers: int
    folder: Path
    lexicon: "Lexicon"

    @property
    def training(self) -> Training:
        return Training.among(self.settings)


def given_options(options: Mapping[str, Any], known: Iterable[str]) -> dict[str, Any]:
    """Those that are not None. A misspelt one must not leave its default in force."""
    given, known = {name: value for name, value in options.items() if value is not None}, list(known)
    for name in sorted(given.keys() - known):
        raise UnknownName.among("word2vec option", name, known)
    return given


class Word2vecTraining(Vectors):
    def _prepare(self, resource: str, options: Mapping[str, Any], *, inherit: bool) -> Prepared:
        """With `inherit`, a setting that is not given is that of the corpus's vectors in the graph."""
        from ....analysis.word2vec.corpora import load_lexicon
        from ....loader.files import content_digest, list_files

        corpus = self.resource(resource)
        assert corpus.resource
        language = re.split("[-_]", (corpus.resource.language or "xx").lower())[0]
        stored = self._stored_embedding(corpus.name)
        wanted = {**(stored.settings if stored and inherit else {}), **options}
        reading, repetition = Reading.among(wanted), Repetition.among(wanted)
        files = [file for path in reading.extra_text for file in list_files(Path(path))]
        read = _as_json(asdict(reading) | {"extra_digest": content_digest(files) if files else None})
        settings = read | asdict(Training.among(wanted)) | {"seeds": repetition.seeds}
        settings["repeatable"] = options["workers"] == 1 if "workers" in options else wanted.get("repeatable", False)
        unchanged = stored and all(stored.settings.get(name) == value for name, value in read.items())
        folder = self._word2vec_cache / stored.summary["corpora"] if stored and unchanged else None
        if not (folder and folder.exists()):
            folder = self._preprocess(corpus.name, language, reading)
        workers = 1 if settings["repeatable"] else repetition.workers
        return Prepared(corpus, language, settings, workers, folder, load_lexicon(folder))

    def _train(self, prepared: Prepared) -> list["Space"]:
        """A space for each seed."""
        first = prepared.training
        seeds = range(first.seed, first.seed + prepared.settings["seeds"])
        return [self._space(prepared, replace(first, seed=seed)) for seed in seeds]

    def _store_spaces(self, prepared: Prepared, spaces: list["Space"]) -> Stored:
        """The first space's vectors go into the graph, unless they are there."""
        from ....analysis.word2vec.similarity import frame_vectors, neighbours

        name, lexicon, first = prepared.corpus.name, prepared.lexicon, spaces[0]
        trainings = [space.fingerprint for space in spaces]
        stored = self._stored_embedding(name)
        if stored and stored.settings == prepared.settings and stored.summary["trainings"] == trainings:
            self.progress.notice(f"The word2vec vectors of {name} are up to date.")
            return stored
        summary = {
            "words": len(first.words),
            "notes": lexicon.notes,
            "corpora": prepared.folder.name,
            "trainings": trainings,
        }
        vectors = frame_vectors(lexicon, first.frames, first.frame_vectors)
        self._store_embedding(
            prepared.corpus, METHOD, vectors, prepared.settings, summary, neighbours(spaces, NEIGHBOURS)
        )
        self.progress.notice(f"Embedded {len(first.frames):,} frames of {name}. {' '.join(lexicon.notes)}")
        return self.contents()[embedding_name(name, METHOD)]

    def _stored_embedding(self, resource: str) -> Stored | None:
        return self.contents().get(embedding_name(resource, METHOD))

    @property
    def _word2vec_cache(self) -> Path:
        return self.settings.cache / METHOD

    def _preprocess(self, resource: str, language: str, reading: Reading) -> Path:
        from ....loader.downloads import build_once
        from ....loader.files import content_digest, list_files
        from ....loader.plain_text import read_plain_text

        extra = []
        for path in reading.extra_text:
            if not (found := list(read_plain_text(list_files(Path(path)), language))):
                raise InputError(path, None, "it holds no text")
            extra += found
        model = self._spacy_model(language, reading.spacy_model)
        sentences, dropped = self._sentences(resource, fills=False), sorted(self._proto_frames(resource))
        if not {one.frame for sentence in sentences for one in sentence.annotations}.difference(dropped):
            raise FramegraphError(f"{resource} has no annotations of FrameNet's frames, so there is nothing to embed.")
        sentences += extra
        about = content_digest(list_files(model)) if model else None
        texts = ((text, tokens, [one[:3] for one in annotations]) for text, annotations, tokens, *_ in sentences)
        key = _digest([_CACHE_VERSION, language, reading.fees, reading.entities, about, dropped], texts)

        def build(folder: Path) -> None:
            from ....analysis.word2vec.preprocessing import preprocess

            self.progress.notice(f"Preparing {len(sentences):,} sentences of {resource} for word2vec.")
            preprocess(sentences, language, reading, model, set(dropped), self.progress).save(folder)

        return build_once(self._word2vec_cache / key, build)

    def _spacy_model(self, language: str, given: str | None) -> Path | None:
        from ....loader.sources import catalogue

        if given:
            return None if given == NO_MODEL else Path(given)
        if language in _MULTILINGUAL:
            return self._fetch("spacy-xx")
        return self._fetch(f"spacy-{language}") if language != "xx" and f"spacy-{language}" in catalogue() else None

    def _space(self, prepared: Prepared, settings: Training) -> "Space":
        from ....analysis.word2vec.space import Space
        from ....loader.downloads import build_once

        def build(folder: Path) -> None:
            from ....analysis.word2vec.corpora import Corpora
            from ....analysis.word2vec.training import train

            size = f"{sum(prepared.lexicon.words.values()):,} words, {settings.epochs} epochs, seed {settings.seed}"
            self.progress.notice(f"Training word2vec on {prepared.corpus.name}: {size}.")
            train(Corpora.load(prepared.folder), settings, prepared.workers, self.progress).save(folder)

        key = _digest([asdict(settings), prepared.settings["repeatable"]])
        return Space.load(build_once(prepared.folder / key, build))


def _as_json(settings: Mapping[str, Any]) -> dict[str, Any]:
    return json.loads(json.dumps(settings))


def _digest(*parts: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        for item in part:
            digest.update(ascii(item).encode() + b"\n")
    return digest.hexdigest()[:24]
