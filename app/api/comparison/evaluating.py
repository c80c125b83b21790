"""How far a comparison can be trusted, measured on the user's own corpus."""

import zlib
from typing import TYPE_CHECKING

from ....records.table import Table
from ..parameters import match_name
from .aligning import Aligning
from .identifying import Identifying
from .restrictions import Names, Restriction

if TYPE_CHECKING:
    import pandas

_HALVES = {"all": (0, 1), "even": (0,), "odd": (1,)}
_FEW_FRAMES = 30


class Evaluating(Aligning, Identifying):
    def evaluate(
        self, resource: str, with_: str = "framenet", *, pos: Names = None, seed: int = 0, half: str = "all"
    ) -> "pandas.DataFrame":
        """Checks the encoder's comparison on this corpus: a row for each check, with its value and what it means.

        `half` is "even" or "odd" for a fixed half of the frames, by a hash of their names. A stored comparison stays.
        """
        from ....analysis.comparison.checks import PLANTED_MIN_ANNOTATIONS, Checks, Figure, share

        self._check_pair(resource, with_)
        self._encoder_settings({"seed": seed})
        remainders = _HALVES[match_name("half", half, _HALVES)]

        def reported(frame: str) -> bool:
            return zlib.crc32(frame.encode()) % 2 in remainders

        units = self._units(resource)
        restriction = Restriction.resolve(resource, units, (), pos, None, None)
        identifier = self._identifier(with_)
        pair = self._pair(resource, with_, restriction, units)
        checks = Checks(pair.comparer, pair.examples, seed, reported)
        area, called = checks.planted_divergence()
        known = [one for one in pair.examples if one.frame not in pair.protos and reported(one.frame)]
        ranks, by_centroid = identifier.own_ranks(
            self._encode_in_context(one.target for one in known), [one.frame for one in known]
        )
        figures: list[tuple[str, Figure, str]] = [
            ("retrieval", checks.retrieval(), "frames whose rank is 1; higher is better"),
            ("retrieval_shuffled", checks.shuffled_retrieval(), "the same with shuffled labels; should be near 0"),
            ("planted_auc", area, "how well the score finds planted divergences; 0.5 is chance"),
            ("planted_called", called, "planted divergences that get the verdict diverges"),
            ("frequency_spearman", checks.frequency_correlation(), "of score with frequency; should be near 0"),
            ("interval_coverage", checks.split_half_coverage(), "halves of a frame's units that agree; should be 0.95"),
            ("identify_first", share(ranks <= 1), "annotations whose frame identify puts first"),
            ("identify_top5", share(ranks <= 5), "the same, in the first five"),
            ("centroid_first", share(by_centroid <= 1), "identify_first by the nearest centroid alone"),
            ("centroid_top5", share(by_centroid <= 5), "identify_top5 by the nearest centroid alone"),
        ]
        notes = self._caveats(resource, with_, pair, checks.outcome.unreadable)
        if len(checks.rows) < _FEW_FRAMES:
            notes.append(f"Only {len(checks.rows)} frames could be compared, so these figures are rough.")
        if area.value is None:
            notes.append(f"Too few frames have {PLANTED_MIN_ANNOTATIONS} annotations to plant divergences.")
        notes += self.resource(resource).sample_notes
        rows = [(name, *figure, meaning) for name, figure, meaning in figures]
        return self._dataframe(Table(("check", "value", "cases", "meaning"), rows, tuple(notes)))
