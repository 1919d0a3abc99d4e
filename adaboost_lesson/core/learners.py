"""Step 3: fitting one weak learner to weighted rows, and asking it about rows."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from adaboost_lesson.core import criteria
from adaboost_lesson.core.inputs import check_options, column_names, training_rows
from adaboost_lesson.core.search import SplitSearch
from adaboost_lesson.core.stump import Stump, rounding


class Learner(Protocol):
    """A fitted weak learner: a `Stump`, or a scikit-learn classifier."""

    def predict(self, X: Any) -> np.ndarray: ...


# Takes one weight per training row. When resampling, that is the row's number of copies.
Fitter = Callable[[np.ndarray], Learner]


def predict_codes(learner: Learner, X: np.ndarray, codes: dict[Any, int]) -> np.ndarray:
    """The number of the class that `learner` names for each row; `codes` numbers the labels."""
    if not isinstance(learner, Stump):
        return np.searchsorted(list(codes), learner.predict(X))
    left, right = codes[learner.left], codes[learner.right]
    goes_left = learner.goes_left(X).view(np.int8)
    if len(codes) > 127:
        goes_left = goes_left.astype(int)
    return goes_left * (left - right) + right  # several times quicker than np.where


def heaviest(mass: list[float], tolerance: float) -> int:
    """The first class whose weight is within `tolerance` of the largest."""
    enough = max(mass) - tolerance
    return next(code for code, weight in enumerate(mass) if weight >= enough)


def stump_fitter(
    X: np.ndarray, codes: np.ndarray, classes: np.ndarray, criterion: str, resample: bool = False
) -> Callable[[np.ndarray], Stump]:
    """Fits stumps whose leaves name their heaviest class."""
    search = SplitSearch(X, codes, len(classes), criteria.CRITERIA[criterion])
    labels = classes.tolist()

    def fit(weights: np.ndarray) -> Stump:
        feature, threshold, left, right, tolerance = search.best(weights, resample)
        if feature is None:
            mass = [a + b for a, b in zip(left, right, strict=True)]
            return Stump.constant(labels[heaviest(mass, tolerance)])
        on_left, on_right = labels[heaviest(left, tolerance)], labels[heaviest(right, tolerance)]
        if on_left == on_right:
            return Stump.constant(on_left)
        return Stump(feature, threshold, on_left, on_right)

    return fit


def leaf_score(positive: float, negative: float, smoothing: float) -> float:
    """A Real AdaBoost leaf's answer, from the weight of class +1 and of class -1 in it."""
    return 0.5 * math.log((positive + smoothing) / (negative + smoothing))


def real_stump_fitter(X: np.ndarray, codes: np.ndarray, smoothing: float) -> Fitter:
    """Fits stumps whose leaves answer with half the log odds of the second class."""
    search = SplitSearch(X, codes, 2, criteria.real)

    def score(negative: float, positive: float) -> float:
        if abs(positive - negative) <= rounding(len(codes)):
            return 0.0
        return leaf_score(positive, negative, smoothing)

    def fit(weights: np.ndarray) -> Stump:
        feature, threshold, left, right, _ = search.best(weights / weights.sum())
        if feature is None:
            return Stump.constant(score(left[0] + right[0], left[1] + right[1]))
        return Stump(feature, threshold, score(*left), score(*right))

    return fit


def takes_weights(estimator: Any) -> bool:
    """Whether a scikit-learn classifier's `fit` accepts `sample_weight`."""
    from sklearn.base import BaseEstimator, is_classifier
    from sklearn.utils.validation import has_fit_parameter

    if not isinstance(estimator, BaseEstimator) or not is_classifier(estimator):
        raise ValueError(
            "estimator must be a scikit-learn classifier, such as "
            f"DecisionTreeClassifier(max_depth=2), not {estimator!r}. "
            "The number of rounds goes by name, as in AdaBoost(n_estimators=100)."
        )
    return has_fit_parameter(estimator, "sample_weight")


def estimator_fitter(
    X: np.ndarray,
    y: np.ndarray,
    estimator: Any,
    resample: bool,
    total: float,
    rng: np.random.Generator,
) -> Fitter:
    """Fits fresh copies of a scikit-learn classifier.

    It gets weights that sum to `total`, so its regularisation keeps its usual strength.
    """
    from sklearn.base import clone

    unseeded = [
        name
        for name, value in estimator.get_params().items()
        if name.endswith("random_state") and value is None
    ]

    def fit(weights: np.ndarray) -> Learner:
        present = y[weights > 0]
        if (present == present[0]).all():  # many classifiers refuse a single class
            return Stump.constant(present[:1].tolist()[0])
        learner = clone(estimator)
        learner.set_params(**{name: int(rng.integers(2**31)) for name in unseeded})
        if resample:
            rows = np.repeat(np.arange(len(y)), weights.astype(int))
            return learner.fit(X[rows], y[rows])
        return learner.fit(X, y, sample_weight=weights * (total / weights.sum()))

    return fit


def fit_stump(
    X: ArrayLike, y: ArrayLike, weights: ArrayLike | None = None, criterion: str = "error"
) -> Stump:
    """The best stump for these rows, by least weighted error or by Gini impurity.

    >>> print(fit_stump([[1], [2], [3]], [-1, -1, 1]))
    if feature 0 ≤ 2.5 then −1, else +1
    """
    check_options(1, 1, criterion, "discrete")
    names = column_names(X)
    X, y, weights = training_rows(X, y, weights)
    classes, codes = np.unique(y, return_inverse=True)
    fit = stump_fitter(X, codes, classes, criterion)
    return named(fit(np.ones(len(y)) if weights is None else weights / weights.max()), names)


def named(learner: Any, names: tuple | None) -> Any:
    """A stump that finds its column by name. Another learner stays as it is."""
    return replace(learner, names=names) if names and isinstance(learner, Stump) else learner
