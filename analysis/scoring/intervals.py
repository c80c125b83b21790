"""Bootstrap intervals and a paired test, for measures that are ratios of sums over items."""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

Floats = NDArray[numpy.float64]

RESAMPLES = 2000
MAX_BLOCKS = 2000
CONFIDENCE = 0.95

TALLIES = ("gold", "predicted", "strong", "weak", "credit")
MEASURES = (
    *("precision", "recall", "f"),
    *("graded_precision", "graded_recall", "graded_f"),
    *("strong", "weak", "strong_or_weak"),
)


def measures(sums: Floats) -> Floats:
    """From the TALLIES on the last axis to the MEASURES. A share of nothing is NaN."""
    gold, predicted, strong, weak, credit = numpy.moveaxis(sums, -1, 0)
    mean = (gold + predicted) / 2
    ratios = [(right, total) for right in (strong, credit) for total in (predicted, gold, mean)]
    ratios += [(strong, gold), (weak, gold), (strong + weak, gold)]
    with numpy.errstate(invalid="ignore"):
        return numpy.stack([right / total for right, total in ratios], axis=-1)


class Resampling:
    """Resamples units (items, or groups of them) for all systems at once, so that comparisons are paired."""

    def __init__(self, tallies: Sequence[Floats], groups: NDArray[numpy.intp] | None, seed: int) -> None:
        """`tallies` has, for each system, a row of TALLIES for each item."""
        self._random = numpy.random.default_rng(seed)
        units = numpy.hstack(tallies)
        if groups is not None:
            units = _summed(units, groups)
        units = units[units.any(axis=1)]
        self.units = len(units)
        # An order by content, so that the order of the files' rows cannot move an interval.
        order = numpy.argsort((units * self._random.random(units.shape[1])).sum(axis=1).round(9))
        # Sums of units dealt out at random are independent too, and resampling them costs the same at any size.
        block_of = numpy.empty(self.units, numpy.intp)
        block_of[order] = self._random.permutation(self.units) % MAX_BLOCKS
        self._blocks = _summed(units, block_of).reshape(-1, len(tallies), len(TALLIES))
        size = len(self._blocks)
        draws = self._random.multinomial(size, numpy.full(size, 1 / size), RESAMPLES)
        self._resampled = measures(numpy.tensordot(draws, self._blocks, 1))
        self.values = measures(self._blocks.sum(axis=0))

    def interval(self, system: int) -> Floats:
        """The percentile interval of each measure: a row of lower and a row of upper ends."""
        return _ends(self._resampled[:, system])

    def difference_interval(self) -> Floats:
        return _ends(self._resampled[:, 0] - self._resampled[:, 1])

    def p_values(self) -> Floats:
        """Two-sided, by approximate randomisation: the two systems swap their answers on random units."""
        first, second = self._blocks[:, 0], self._blocks[:, 1]
        moved = self._random.integers(0, 2, (RESAMPLES, len(first))) @ (second - first)
        chance = numpy.abs(measures(first.sum(axis=0) + moved) - measures(second.sum(axis=0) - moved))
        seen = numpy.abs(self.values[0] - self.values[1])
        as_large = (chance >= seen - 1e-12).sum(axis=0)
        return numpy.where(numpy.isnan(seen), numpy.nan, (as_large + 1) / ((~numpy.isnan(chance)).sum(axis=0) + 1))


def _summed(rows: Floats, groups: NDArray[numpy.intp]) -> Floats:
    return numpy.stack([numpy.bincount(groups, column) for column in rows.T], axis=1).astype(numpy.float64)


def _ends(resampled: Floats) -> Floats:
    tail = (1 - CONFIDENCE) / 2
    ends = numpy.full((2, resampled.shape[1]), numpy.nan)
    defined = ~numpy.isnan(resampled).all(axis=0)
    ends[:, defined] = numpy.nanquantile(resampled[:, defined], [tail, 1 - tail], axis=0)
    return ends
