"""Frames for a dictionary's constructions."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....records.errors import FramegraphError, Unavailable
from ....records.framebank import DICTIONARY
from ....records.resource import Result
from ....records.roles import ROLES
from ....records.suggestions import Candidate, Expression, SlotMatch, SlotToMatch
from ....store.rows.links import write_candidates, write_slot_matches
from ..comparison.vectors import Vectors
from ..encoding import model_name, shared_encoder
from ..inventories import read_frames
from ..kinds import dictionary
from ..parameters import match_name
from .dictionaries import FrameBank

if TYPE_CHECKING:
    import pandas

    from ....analysis.linking.valence import Valences

ENCODERS = {"large": "large-encoder", "small": "encoder"}
"""Each choice with its name in the catalogue."""
RECIPE = 1
"""Raise it when the arithmetic changes, so that stored candidates are computed again."""


class Linking(Vectors, FrameBank):
    def link(self, resource: str = DICTIONARY, *, encoder: str | None = None) -> "pandas.DataFrame":
        """Computes five frames for each construction, matches slots to their elements, and returns
        the query `construction-frames`. Published links take no part.

        `encoder` is `large` (LaBSE, a download of 1.9 GB) or `small` (that of `compare`; quicker, and less often
        right). Left out, it is the large one; where that cannot be had, a notice says so and the small one is used.
        """
        name = dictionary.resolve(self, resource).value
        try:
            self._link(name, match_name("encoder", encoder or "large", ENCODERS))
        except Unavailable as error:
            if encoder:
                raise
            self.progress.notice(f"{error}\nLinking with the small encoder, whose candidates are less often right.")
            self._link(name, "small")
        return self.query("construction-frames", resource=resource)

    def _link(self, resource: str, encoder: str) -> None:
        from ....analysis.linking.english import verbs_of
        from ....analysis.linking.linker import Linker
        from ....analysis.linking.valence import Valences

        inputs = tuple(self.resource(name) for name in ("framenet", ROLES, resource))
        result = Result(
            f"candidate frames of {resource}", inputs, {"model": model_name(ENCODERS[encoder]), "recipe": RECIPE}
        )
        if self._is_current(result.name, result.settings):
            return
        constructions = self.construction_records(resource, examples=False)
        if not constructions:
            raise FramegraphError(f"{resource} has no constructions to link.")
        frames = [frame for frame in read_frames(self) if verbs_of(frame)]
        if not frames:
            raise FramegraphError("No frame of this FrameNet has a verb, so there is nothing to link to.")
        self.progress.notice(f"Linking {len(constructions):,} constructions. The first run takes some minutes.")
        expressions = (Expression(*row) for row in self.table("verb-expressions").rows)
        valences = Valences([frame.name for frame in frames], expressions)
        model = shared_encoder(self.settings, self.progress, ENCODERS[encoder])
        linker = Linker(frames, valences, partial(model.encode, progress=self.progress))
        candidates = list(linker.candidates(constructions))
        matches = self._slot_matches(resource, candidates, valences)
        with self._store.change(f"link {resource}") as change:
            load = change.load(result)
            write_candidates(load, frames, resource, encoder, candidates)
            write_slot_matches(load, frames, matches)
        if bare := sum(one.rank == 1 and one.evidence != "example" for one in candidates):
            self.progress.notice(
                f"{bare:,} constructions have no example that shows their verb, so their senses are not told apart. "
                "The column evidence marks them."
            )

    def _slot_matches(self, resource: str, candidates: Sequence[Candidate], valences: "Valences") -> list[SlotMatch]:
        from ....analysis.linking.slots import match_slots

        slots, lineages = defaultdict(list), defaultdict(dict)
        for construction, *slot in self.table("slots-to-match", resource=resource).rows:
            slots[construction].append(SlotToMatch(*slot))
        for frame, element, ancestors in self.table("element-lineages").rows:
            lineages[frame][element] = ancestors
        return [
            match
            for one in candidates
            for match in match_slots(slots[one.construction], one.frame, lineages[one.frame], valences)
        ]
