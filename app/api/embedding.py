"""Frame vectors within one corpus."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ...records.errors import FramegraphError, UnknownName
from ...records.vectors import METHODS, Example, FrameVectors, Target, UnitKeys, embedding_name
from .encoding import model_name, shared_encoder
from .parameters import match_name
from .vectors import Vectors
from .word2vec import Word2vec

if TYPE_CHECKING:
    import numpy

    from ...analysis.comparison.space import Reference
    from ...analysis.encoder.model import Encoder

ENCODER = "encoder"
RECIPE = 1
"""Raise it when the arithmetic changes, so that stored results are computed again."""
_DEFAULTS = {"sample": 20, "seed": 0}
_KEYS_PER_QUERY = 10_000


class Embedding(Word2vec, Vectors):
    _kept_reference: "tuple[object, Reference] | None" = None

    def embed(self, resource: str, method: str = ENCODER, **options: Any) -> None:
        """Gives each annotated frame of a corpus a vector, and `SIMILAR_TO` edges to its 20 nearest frames.

        The encoder's options are `sample`, the annotations that it reads of each frame, and `seed`.
        """
        if match_name("method", method, METHODS) != ENCODER:
            self._embed_word2vec(resource, **options)
            return
        corpus, settings = self.resource(resource), self._encoder_settings(options)
        if self._is_current(embedding_name(resource, ENCODER), settings):
            self.progress.notice(f"{resource} is already embedded with these settings.")
            return
        units = [one for one in self._units(resource) if not one.proto]
        self.progress.notice(f"Embedding the frames of {resource}.")
        reference = self._sampled_reference(resource, units, settings)
        vectors = counted(reference.frames, reference.centroids, units)
        self._store_embedding(corpus, ENCODER, vectors, settings, {"annotations sampled": len(reference.examples)})
        self.progress.notice(f"Embedded {len(vectors.frames):,} frames from {len(reference.examples):,} annotations.")

    def _encoder(self) -> "Encoder":
        return shared_encoder(self.settings, self.progress)

    def _encode_in_context(self, targets: Iterable[Target], *, keep: bool = True) -> "numpy.ndarray":
        """As annotations are encoded. `Reference.space.project` puts the result beside a corpus's frame vectors."""
        from ...analysis.encoder.context import in_context
        from ...analysis.encoder.model import WORD_LAYERS

        return self._encoder().encode(list(map(in_context, targets)), self.progress, layers=WORD_LAYERS, keep=keep)

    def _reference(self, resource: str) -> "Reference":
        """The sample behind a corpus's frame vectors. Embeds the corpus if it has none."""
        name = embedding_name(resource, ENCODER)
        stored = self.contents().get(name)
        if not stored or stored.settings != self._encoder_settings({one: stored.settings[one] for one in _DEFAULTS}):
            self.embed(resource, **{one: stored.settings[one] for one in _DEFAULTS if stored})
            stored = self.contents()[name]
        return self._sampled_reference(resource, None, stored.settings)

    def _sampled_reference(
        self, resource: str, units: Sequence[UnitKeys] | None, settings: Mapping[str, Any]
    ) -> "Reference":
        from ...analysis.comparison.sampling import spread_sample
        from ...analysis.comparison.space import Reference

        identity = self.resource(resource), settings
        if self._kept_reference and self._kept_reference[0] == identity:
            return self._kept_reference[1]
        units = units or [one for one in self._units(resource) if not one.proto]
        examples = self._examples(spread_sample(units, settings["sample"], settings["seed"]))
        if not examples:
            raise FramegraphError(f"{resource} has no annotations of FrameNet's frames, so there is nothing to embed.")
        reference = Reference.build(examples, self._encode_in_context(one.target for one in examples))
        self._kept_reference = identity, reference
        return reference

    def _units(self, resource: str) -> list[UnitKeys]:
        return [UnitKeys(*row) for row in self.table("unit-keys", resource=resource).rows]

    def _examples(self, units: Sequence[UnitKeys]) -> list[Example]:
        """In an order that depends only on what the annotations say."""
        owners = {key: unit for unit in units for key in unit.keys}
        keys, examples = list(owners), []
        for start in range(0, len(keys), _KEYS_PER_QUERY):
            rows = self.table("annotation-targets", keys=keys[start : start + _KEYS_PER_QUERY]).rows
            for key, document, text, starts, ends in rows:
                unit, target = owners[key], Target(text, tuple(zip(starts, ends, strict=True)))
                examples.append(Example(key, unit.frame, unit.unit, unit.pos, document, target))
        return sorted(examples, key=lambda one: (one.frame, one.unit, one.target, one.key))

    def _encoder_settings(self, options: Mapping[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in options.items() if value is not None}
        for name, value in given.items():
            if name not in _DEFAULTS:
                hint = UnknownName.among("encoder option", name, _DEFAULTS)
                raise FramegraphError(f"{hint} The encoder takes sample and seed; others need the method word2vec.")
            least = 2 if name == "sample" else 0
            if type(value) is not int or value < least:
                raise FramegraphError(f"{name} must be a whole number from {least}, not {value!r}.")
        return {"model": model_name(), "recipe": RECIPE} | _DEFAULTS | given


def counted(frames: Sequence[str], vectors: "numpy.ndarray", units: Iterable[UnitKeys]) -> FrameVectors:
    from ...analysis.comparison.sampling import by_frame

    members = by_frame(units)
    counts = [sum(one.annotations for one in members[frame]) for frame in frames]
    return FrameVectors(frames, vectors, counts, [len(members[frame]) for frame in frames])
