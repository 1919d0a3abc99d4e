"""The exact search for the best split.

Each feature is sorted once. Features with about as many distinct values form a group, and each
group is priced in the cheaper of two ways: row by row (`running.py`), or block by block
(`blocks.py`). The way changes the speed, never the result.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from adaboost_lesson.core.criteria import LeafCost, error
from adaboost_lesson.core.inputs import column
from adaboost_lesson.core.search.blocks import Blocks
from adaboost_lesson.core.search.running import ManyClasses, TwoClasses
from adaboost_lesson.core.search.sorting import First, Sorted, sorted_features
from adaboost_lesson.core.stump import midpoint, rounding

AT_ONCE = 60_000  # numbers in a group's working arrays, so that they stay in the processor's cache
FEW = 12_000  # so many numbers cost less to go through than to be clever about


class Split(NamedTuple):
    """A split, which has no feature if it is the constant rule.

    `left` and `right` hold each class's weight on that side; under least error, only their
    differences are meaningful. Weights within `tolerance` of each other are tied.
    """

    feature: int | None
    threshold: float | None
    left: list[float]
    right: list[float]
    tolerance: float


def block_size(group: Sorted, classes: int, cost: LeafCost) -> int:
    """The most rows in a block, unless they share a value. 0 means: go row by row."""
    (features, n), values = group.order.shape, int(group.distinct.max())
    few_ties = features * n <= FEW or 8 * values > n
    if classes == 2 and cost is error and n <= 20_000 and not group.is_sparse and few_ties:
        return 0
    if features * values * classes <= FEW or classes * values <= n:
        return 1
    if classes > 2 and n < 8 * classes:  # with so few rows in a class, no bound rules a block out
        return int(group.is_sparse or classes * values <= 5 * n)
    # This balances pricing the blocks' edges against scanning their insides.
    return max(classes, int(np.clip(0.75 * np.sqrt(n), 4, 256)))


class SplitSearch:
    """Finds the cheapest split of fixed rows X, with classes `codes` in 0..K-1, for any weights."""

    def __init__(self, X: Any, codes: np.ndarray, classes: int, cost: LeafCost) -> None:
        self.X = X
        self.groups = list(self._groups(codes, classes, cost))

    def _groups(self, codes: np.ndarray, K: int, cost: LeafCost) -> Iterator[Any]:
        for group in sorted_features(self.X):
            size, n = block_size(group, K, cost), group.order.shape[1]
            numbers = K * min(group.distinct.max() + 1, 2 * n // size + 2) if size else n
            for part in group.pieces(AT_ONCE // numbers + 1):
                if size:
                    yield Blocks(part, codes, K, cost, size)
                else:
                    yield TwoClasses(part, codes) if K == 2 else ManyClasses(part, codes, cost)

    def best(self, weights: np.ndarray, has_zeros: bool = False) -> Split:
        """The first split whose cost is within rounding of the least."""
        total = float(weights.sum())
        tolerance, least = total * rounding(len(weights)), np.inf
        leaders: list[tuple[float, First, Sorted]] = []
        for group in self.groups:
            cost, first = group.price(weights, total, tolerance, least)
            start = group.sorted.features.item(0)
            if not any(other <= cost and ahead.features[-1] < start for other, _, ahead in leaders):
                leaders.append((cost, first, group.sorted))
            least = min(least, cost)
            leaders = [leader for leader in leaders if leader[0] <= least + tolerance]

        found = []
        for _, first, group in leaders:
            place, left, right = first(least + tolerance)
            line, rows_on_left = divmod(place, group.order.shape[1])
            if rows_on_left == 0:
                return Split(None, None, left, right, tolerance)
            found.append((group.features.item(line), place, group.order, left, right))
        feature, place, order, left, right = min(found)
        values = column(self.X, feature)
        rows = order.item(place - 1), order.item(place)
        low, high = (values.item(row) if row < len(values) else 0.0 for row in rows)
        if has_zeros:  # a row that was not drawn sets no threshold
            high = np.fmin.reduce(values[~(values <= low) & (weights > 0)], initial=np.inf)
        threshold = midpoint(low, np.inf if high != high else float(high))
        return Split(feature, threshold, left, right, tolerance)
