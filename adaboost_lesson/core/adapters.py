"""Putting every question to a learner's step in the form that its exercise asked.

The exercises know two classes, −1 and +1, one say at a time, and no missing values. These
adapters make such a step give the right result in every variant of the loop.
"""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from adaboost_lesson.core.stump import Stump


def for_any_classes(search: Callable[..., Stump]) -> Callable[..., Stump]:
    """A stump names two classes at most, so the best one is the best of some pair of classes."""

    def best_stump(X: np.ndarray, y: np.ndarray, weights: np.ndarray) -> Stump:
        labels = np.unique(y).tolist()
        found = [Stump.constant(labels[0])] if len(labels) == 1 else []
        for first, second in combinations(labels, 2):
            rows = (y == first) | (y == second)
            stump = _search(search, X[rows], np.where(y[rows] == second, 1, -1), weights[rows])
            left, right = (second if leaf > 0 else first for leaf in (stump.left, stump.right))
            found.append(Stump(stump.feature, stump.threshold, left, right))
        return min(found, key=lambda stump: weights @ (stump.predict(X) != y))

    return best_stump


def _search(
    search: Callable[..., Stump], X: np.ndarray, y: np.ndarray, weights: np.ndarray
) -> Stump:
    """Search with a number above all others in the place of each missing value."""
    tops = np.nan_to_num(np.fmax.reduce(X))
    filled = np.where(np.isnan(X), tops + abs(tops) + 1, X)
    if (filled == filled[0]).all():  # there is no threshold to try
        return Stump.constant(1 if weights @ y > 0 else -1)
    stump = search(filled, y, weights)
    if stump.feature is None or not np.isnan(X[:, stump.feature]).any():
        return stump
    if stump.goes_left(filled).all():
        return Stump.constant(stump.left)
    if stump.threshold >= tops[stump.feature]:
        return Stump(stump.feature, np.inf, stump.left, stump.right)
    return stump


def one_say_at_a_time(update: Callable[..., np.ndarray]) -> Callable[..., np.ndarray]:
    """A real stump has a say for each leaf. That is their mean, give or take half their gap."""

    def update_weights(weights: np.ndarray, alpha: np.ndarray, wrong: np.ndarray) -> np.ndarray:
        if np.ndim(alpha) == 0:
            return update(weights, alpha, wrong)
        high, low = float(alpha.max()), float(alpha.min())
        weights = update(weights, (high + low) / 2, wrong)
        return update(weights, (high - low) / 2, wrong == (alpha == high))

    return update_weights


def with_signs_only(vote: Callable[..., np.ndarray]) -> Callable[..., np.ndarray]:
    """A real stump's scores are a constant rule's vote plus an ordinary stump's."""

    def weighted_vote(alphas: np.ndarray, predictions: np.ndarray) -> np.ndarray:
        if predictions.dtype.kind != "f":
            return vote(alphas, predictions)
        high, low = predictions.max(axis=1), predictions.min(axis=1)
        signs = np.where(predictions == high[:, None], 1, -1)
        says = np.concatenate([alphas * (high + low), alphas * (high - low)]) / 2
        return vote(says, np.vstack([np.ones_like(signs), signs]))

    return weighted_vote


ADAPTERS: dict[str, Callable] = {
    "best_stump": for_any_classes,
    "update_weights": one_say_at_a_time,
    "weighted_vote": with_signs_only,
}
