"""Reads two corpora out of the graph and puts them into one space."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ....records.errors import FramegraphError
from ....records.resource import Result, Stored
from ....records.vectors import MIN_ANNOTATIONS, Example, FrameVectors, UnitKeys, embedding_name
from ....store.change import Change
from ....store.rows.vectors import write_unit_vectors
from ..encoding import unknown_language
from .embedding import ENCODER, Embedding, counted
from .restrictions import ALL_PARTS, Restriction

if TYPE_CHECKING:
    from ....analysis.comparison.frames import Comparer

# Beyond this share of targets with a character that it lacks, the encoder does not know the script.
_UNREADABLE_SHARE = 0.25


class Pair(NamedTuple):
    examples: Sequence[Example]
    """The compared corpus's annotations, in the order of the aligned vectors."""
    protos: set[str]
    comparer: "Comparer"
    theirs: FrameVectors
    """The other corpus's frames, also those too rare to compare."""
    pos: Mapping[str, list[str]]
    illegible: list[str]
    """The corpora whose script the encoder does not know."""


class Aligning(Embedding):
    _kept_pair: tuple[object, Pair] | None = None

    def _pair(
        self, resource: str, other: str, restriction: Restriction, units: Sequence[UnitKeys] | None = None
    ) -> Pair:
        """`other` must be embedded: its sample has the same size and seed here. `units` are all those of `resource`."""
        from ....analysis.comparison.alignment import align
        from ....analysis.comparison.frames import Comparer
        from ....analysis.comparison.parts_of_speech import Counterparts, like_parts_of_speech, usable
        from ....analysis.comparison.sampling import by_frame, spread_sample
        from ....analysis.comparison.space import Reference

        embedding = self.contents()[embedding_name(other, ENCODER)]
        identity = self.resource(resource), self.resource(other), embedding, restriction.pos
        if (last := self._kept_pair) and last[0] == identity:
            return last[1]
        self._kept_pair = None
        ours = restriction.of_parts(units or self._units(resource))
        theirs = restriction.of_parts(one for one in self._units(other) if not one.proto)
        if restriction.pos:
            narrowed = {} if restriction.pos == [ALL_PARTS] else {one.frame: restriction.pos for one in theirs}
            like = Counterparts(theirs, narrowed, set())
        else:
            like = like_parts_of_speech(ours, theirs)
        common = {frame for frame, found in by_frame(like.units).items() if usable(found) >= MIN_ANNOTATIONS}
        sample = self._examples(spread_sample(like.units, embedding.settings["sample"], embedding.settings["seed"]))
        if len(common) < 2:
            # Nothing can be ranked. The rarer frames still serve as neighbours, and no frame is compared.
            common = set()
        examples = self._examples(ours)
        for name, found in ((resource, examples), (other, sample)):
            if not found:
                hint = " Try --pos all." if name == other else ""
                raise FramegraphError(f"{name} has no annotations in the parts of speech to compare.{hint}")

        self.progress.notice(f"Comparing {len(examples):,} annotations of {resource} with {other}.")
        encoded = self._encode_in_context(one.target for one in sample)
        kept = [at for at, one in enumerate(sample) if one.frame in common or not common]
        reference = Reference.build([sample[at] for at in kept], encoded[kept])
        with_rare = Reference.build(sample, encoded, reference.space)
        vectors = counted(with_rare.frames, with_rare.centroids, like.units)
        alignment = align(reference, self._encode_in_context(one.target for one in examples))
        protos = {one.frame for one in ours if one.proto}
        illegible = [name for name, found in ((resource, examples), (other, sample)) if self._is_illegible(found)]
        pair = Pair(
            examples, protos, Comparer(alignment, common, like.unlike, not illegible), vectors, like.pos, illegible
        )
        self._kept_pair = identity, pair
        return pair

    def _is_illegible(self, examples: Sequence[Example]) -> bool:
        words = [one.target.words for one in examples[:: len(examples) // 500 + 1]]
        return self._encoder().unknown_share(words) > _UNREADABLE_SHARE

    def _check_pair(self, resource: str, other: str) -> None:
        if self.resource(resource) == self.resource(other):
            raise FramegraphError(f"{resource} cannot be compared with itself. Name another corpus with --with.")

    def _caveats(self, resource: str, other: str, pair: Pair, unreadable: bool) -> list[str]:
        """What limits the trust in a comparison of these corpora."""
        caveats = []
        for name in (resource, other):
            corpus = self.resource(name).resource
            if corpus and corpus.language:
                caveats += unknown_language(corpus.language)
            else:
                caveats.append(f"{name} states no language, so it is unknown whether the encoder was trained on it.")
        caveats += [
            f"The encoder cannot read the script of {name}, so no frame gets a verdict." for name in pair.illegible
        ]
        caveats += self.resource(other).sample_notes
        if unreadable:
            caveats.append(
                f"Most frames of {resource} score near chance, so none gets a verdict. Either the encoder "
                "does not know the language, or the frames do not belong to the targets."
            )
        return caveats

    def _ensure_unit_vectors(self, comparison: Stored, resource: str, other: str) -> None:
        if _unit_vectors_name(comparison) not in self.contents():
            pair = self._pair(resource, other, Restriction(comparison.settings["pos"], [], []))
            with self._store.change(f"compare {resource}") as change:
                self._write_unit_vectors(change, comparison, resource, pair)

    def _write_unit_vectors(self, change: Change, comparison: Stored, resource: str, pair: Pair) -> None:
        from ....analysis.comparison.frames import unit_vectors

        load = change.load(Result(_unit_vectors_name(comparison), (comparison,)))
        write_unit_vectors(
            load, comparison.name, resource, unit_vectors(pair.examples, pair.comparer.alignment.vectors)
        )


def _unit_vectors_name(comparison: Stored) -> str:
    return f"unit vectors of the {comparison.name}"
