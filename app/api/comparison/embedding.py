"""Frame vectors within one corpus."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ....records.errors import FramegraphError, UnknownName
from ....records.resource import Stored
from ....records.vectors import METHODS, Example, FrameVectors, Target, UnitKeys, embedding_name
from ..encoding import model_name, shared_encoder
from ..parameters import match_name
from ..word2vec.comparing import Word2vecComparison

if TYPE_CHECKING:
    import numpy

    from ....analysis.comparison.space import Reference
    from ....analysis.encoder.model import Encoder

ENCODER = "encoder"
# Raise it when the arithmetic changes, so that stored vectors are computed again.
_RECIPE = 2
_DEFAULTS = {"sample": 20, "seed": 0}
_KEYS_PER_QUERY = 10_000


class Embedding(Word2vecComparison):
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
        from ....analysis.comparison.sampling import spread_sample

        units = [one for one in self._units(resource) if not one.proto]
        sample = self._examples(spread_sample(units, settings["sample"], settings["seed"]))
        if not sample:
            raise FramegraphError(f"{resource} has no annotations of FrameNet's frames, so there is nothing to embed.")
        self.progress.notice(f"Embedding the frames of {resource} from {len(sample):,} annotations.")
        reference = self._reference_of(sample)
        vectors = counted(reference.frames, reference.centroids, units)
        self._store_embedding(corpus, ENCODER, vectors, settings, {"annotations sampled": len(sample)}, sample=sample)
        self.progress.notice(f"Embedded {len(vectors.frames):,} frames of {resource}.")

    def _encoder(self) -> "Encoder":
        return shared_encoder(self.settings, self.progress)

    def _encode_in_context(self, targets: Iterable[Target], *, keep: bool = True) -> "numpy.ndarray":
        """As annotations are encoded. `Reference.space.project` puts the result beside a corpus's frame vectors."""
        from ....analysis.encoder.context import in_context
        from ....analysis.encoder.model import WORD_LAYERS

        return self._encoder().encode(list(map(in_context, targets)), self.progress, layers=WORD_LAYERS, keep=keep)

    def _embedded(self, resource: str, options: Mapping[str, Any]) -> Stored:
        """A corpus's encoder vectors, made if need be. Settings that `options` does not name stay as they are."""
        name = embedding_name(resource, ENCODER)
        stored = self.contents().get(name)
        wanted = {one: stored.settings[one] for one in _DEFAULTS if stored}
        wanted |= {one: value for one, value in options.items() if value is not None}
        if stored and stored.settings == self._encoder_settings(wanted):
            return stored
        self.embed(resource, **wanted)
        return self.contents()[name]

    def _reference(self, resource: str) -> "Reference":
        """The sample behind a corpus's frame vectors. Embeds the corpus if it has none."""
        self._embedded(resource, {})
        rows = self.table("sampled-annotations", resource=resource).rows
        return self._reference_of(_in_order(Example._make((*row[:5], _target(*row[5:]))) for row in rows))

    def _reference_of(self, sample: Sequence[Example]) -> "Reference":
        from ....analysis.comparison.space import Reference

        return Reference.build(sample, self._encode_in_context(one.target for one in sample))

    def _units(self, resource: str) -> list[UnitKeys]:
        return [UnitKeys(*row) for row in self.table("unit-keys", resource=resource).rows]

    def _examples(self, units: Sequence[UnitKeys]) -> list[Example]:
        owners = {key: unit for unit in units for key in unit.keys}
        keys, examples = list(owners), []
        for start in range(0, len(keys), _KEYS_PER_QUERY):
            for key, document, *place in self.table(
                "annotation-targets", keys=keys[start : start + _KEYS_PER_QUERY]
            ).rows:
                unit = owners[key]
                examples.append(Example(key, unit.frame, unit.unit, unit.pos, document, _target(*place)))
        return _in_order(examples)

    def _encoder_settings(self, options: Mapping[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in options.items() if value is not None}
        for name, value in given.items():
            if name not in _DEFAULTS:
                hint = UnknownName.among("encoder option", name, _DEFAULTS)
                raise FramegraphError(f"{hint} The encoder takes sample and seed; others need the method word2vec.")
            least = 2 if name == "sample" else 0
            if type(value) is not int or value < least:
                raise FramegraphError(f"{name} must be a whole number from {least}, not {value!r}.")
        return {"model": model_name(), "recipe": _RECIPE} | _DEFAULTS | given


def _target(text: str, starts: list[int], ends: list[int]) -> Target:
    return Target(text, tuple(zip(starts, ends, strict=True)))


def _in_order(examples: Iterable[Example]) -> list[Example]:
    """Sums of floats depend on their order, so it must not be the database's."""
    return sorted(examples, key=lambda one: (one.frame, one.unit, one.target, one.key))


def counted(frames: Sequence[str], vectors: "numpy.ndarray", units: Iterable[UnitKeys]) -> FrameVectors:
    from ....analysis.comparison.sampling import by_frame

    members = by_frame(units)
    counts = [sum(one.annotations for one in members[frame]) for frame in frames]
    return FrameVectors(frames, vectors, counts, [len(members[frame]) for frame in frames])
