"""Sorting each feature once, and grouping features that are alike."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

MOST_WASTE = 20_000  # numbers of padding, which cost less than one more group would

# Takes a cost, and returns the first place that costs no more, with each class's weight on its
# left and on its right.
First = Callable[[float], tuple[int, list[float], list[float]]]


class Sorted(NamedTuple):
    """Some features, with a line each of `order`, which lists the rows by ascending value.

    A *place* is a position in `order`, flattened: the split there sends the rows before it in its
    line to the left. Place 0 sends none, so it is the constant rule, and ascending places are the
    order in which ties are settled. `is_gap` says if the value changes at a place.

    A sparse feature lists only the rows that are not 0. The row number N stands for all others.
    """

    features: np.ndarray
    order: np.ndarray
    is_gap: np.ndarray
    distinct: np.ndarray
    is_sparse: bool

    def take(self, lines: Any) -> Sorted:
        """Only these lines."""
        arrays = self.features, self.order, self.is_gap, self.distinct
        features, order, is_gap, distinct = (array[lines] for array in arrays)
        return Sorted(features, order, is_gap, distinct, self.is_sparse)

    def pieces(self, most: int) -> list[Sorted]:
        """Equal pieces of at most so many features."""
        step = -(-len(self.features) // -(-len(self.features) // most))
        return [self.take(slice(i, i + step)) for i in range(0, len(self.features), step)]


def sorted_features(X: Any) -> Iterator[Sorted]:
    """All the features of X, which may be sparse, in groups with about as many distinct values."""
    for batch in [_sort(np.arange(X.shape[1]), X.T)] if isinstance(X, np.ndarray) else _sparse(X):
        for lines in _alike(batch.distinct):
            yield batch if len(lines) == len(batch.features) else batch.take(lines)


def _sort(features: np.ndarray, values: np.ndarray, rows: np.ndarray | None = None) -> Sorted:
    order, is_gap = np.empty(values.shape, np.int32), np.ones(values.shape, bool)
    step = 50_000 // values.shape[1] + 1
    for lines in (slice(i, i + step) for i in range(0, len(values), step)):
        some = np.fmin(values[lines], np.inf)  # a missing value is above every number
        order[lines] = ranked = some.argsort()
        ranked += np.arange(0, some.size, some.shape[1])[:, None]
        some = some.take(ranked)
        is_gap[lines, 1:] = some[:, 1:] != some[:, :-1]
    order = order if rows is None else np.take_along_axis(rows, order, axis=1)
    return Sorted(features, order, is_gap, np.count_nonzero(is_gap, axis=1), rows is not None)


def _sparse(X: Any) -> Iterator[Sorted]:
    counts, N = np.diff(X.indptr), X.shape[0]
    if len(full := np.flatnonzero(2 * counts > N)):
        yield _sort(full, X[:, full].T.toarray())
    thin = np.flatnonzero(2 * counts <= N)
    for features in (thin[lines] for lines in _alike(counts[thin] + 1)):
        slots = np.arange(counts[features].max() + 1)
        listed, entries = slots < counts[features, None], X[:, features]
        values, rows = np.zeros(listed.shape), np.full(listed.shape, N, np.int32)
        values[listed], rows[listed] = entries.data, entries.indices
        yield _sort(features, values, rows)


def _alike(sizes: np.ndarray) -> Iterator[np.ndarray]:
    """Groups of positions, in which padding each size to the largest wastes little."""
    waiting = np.argsort(-sizes, kind="stable")
    while len(waiting):
        waste = np.cumsum(sizes[waiting[0]] - 2 * sizes[waiting])
        count = np.count_nonzero(waste <= MOST_WASTE)
        yield np.sort(waiting[:count])
        waiting = waiting[count:]
