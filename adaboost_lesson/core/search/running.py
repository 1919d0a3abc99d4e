"""Pricing every place with running sums along the sorted rows."""

import numpy as np

from adaboost_lesson.core.criteria import LeafCost, error
from adaboost_lesson.core.search.sorting import First, Sorted

# All weight counts as this many units. Whole numbers add six times faster than floats, and a unit
# a row is far less than `rounding` allows.
UNITS = 2.0**61


class TwoClasses:
    """Two classes and least error: only the lead of one class over the other matters."""

    def __init__(self, group: Sorted, codes: np.ndarray) -> None:
        self.sorted, self.order = group, group.order.astype(np.intp)
        self.signs = (2.0 * codes - 1) * UNITS
        self.not_gaps = np.flatnonzero(~group.is_gap.ravel()[1:])

    def price(self, weights: np.ndarray, total: float, *_: float) -> tuple[float, First]:
        """The least cost, and a way to find the first place that is about as cheap."""
        signed, unit = (weights / total * self.signs).astype(np.int64), total / UNITS
        # A split's tilt is the lead on its left less half of the whole lead. With opposite
        # leaves, it gets half of all weight right, and the size of its tilt besides.
        half, tilts = int(signed.sum()) // 2, signed.take(self.order, mode="clip")
        tilts[:, 0] -= half
        tilts = np.add.accumulate(tilts, axis=1, out=tilts).ravel()
        tilts[self.not_gaps] = 0
        high, low = tilts.argmax(), tilts.argmin()
        greatest = high if tilts.item(high) >= -tilts.item(low) else low

        def first(most: float) -> tuple[int, list[float], list[float]]:
            enough = int((-most - total / 2) / unit)
            if abs(half) >= enough:
                return 0, [0, 0], [0, 2 * half * unit]
            last_on_left = int((np.abs(tilts[: greatest + 1]) >= enough).argmax())
            tilt = tilts.item(last_on_left)
            return last_on_left + 1, [0, (half + tilt) * unit], [0, (half - tilt) * unit]

        return -total / 2 - max(abs(half), abs(tilts.item(greatest))) * unit, first


class ManyClasses:
    """Any number of classes at one cost: each row changes only the sum of its own class."""

    def __init__(self, group: Sorted, codes: np.ndarray, cost: LeafCost) -> None:
        self.sorted, self.codes, self.cost = group, codes, cost
        self.order, self.not_gaps = group.order.astype(np.intp), np.flatnonzero(~group.is_gap)
        # Sorted again by class, each class's rows lie together, and still by ascending value.
        moves = codes.astype(np.int16 if codes.max() < 2**15 else int)[self.order]
        moves = moves.argsort(kind="stable") + np.arange(0, moves.size, len(codes))[:, None]
        self.by_class, self.back = self.order.take(moves), np.empty_like(moves)
        self.back.put(moves, np.arange(moves.size))
        self.starts = np.unique(np.sort(codes), return_index=True)[1]
        self.ranks = np.unique(codes, return_inverse=True)[1]

    def price(self, weights: np.ndarray, total: float, *_: float) -> tuple[float, First]:
        """The least cost, and a way to find the first place that is about as cheap."""
        units, unit = (weights / total * UNITS).astype(np.int64), total / UNITS
        sums = units.take(self.by_class, mode="clip")
        totals = np.add.reduceat(sums[0], self.starts)
        sums[:, self.starts[1:]] -= totals[:-1]
        # For each row, the weight of its own class up to it, and from it on.
        before = np.add.accumulate(sums, axis=1, out=sums).take(self.back, mode="clip")
        after = (totals[self.ranks] + units).take(self.order, mode="clip", out=sums)
        after -= before
        if self.cost is error:  # sums only grow, so the heaviest class's is the greatest so far
            np.maximum.accumulate(before, axis=1, out=before)
            np.maximum.accumulate(after[:, ::-1], axis=1, out=after[:, ::-1])
        else:
            own = units.take(self.order).astype(float)
            before, after = _purity(before, own), _purity(after[:, ::-1], own[:, ::-1])[:, ::-1]
        after[:, 1:] += before[:, :-1]
        merits = after.ravel()
        merits[self.not_gaps] = 0
        offset = 0 if self.cost is error else total

        def first(most: float) -> tuple[int, list[float], list[float]]:
            place = int((merits >= int((offset - most) / unit)).argmax())
            line, cut = divmod(place, len(weights))
            left, right = (
                np.bincount(self.codes[rows], weights[rows], self.codes.max() + 1).tolist()
                for rows in (self.order[line, :cut], self.order[line, cut:])
            )
            return place, left, right

        return offset - merits.max().item() * unit, first


def _purity(own_class: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weight so far less its Gini cost: the classes' squared sums, over their total."""
    squares = np.cumsum(weights * (2 * own_class - weights), axis=1)
    return squares / np.maximum(np.cumsum(weights, axis=1), 1)
