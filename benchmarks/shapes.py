"""50 rounds beside scikit-learn, over rows, features, classes and distinct values."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.ensemble import AdaBoostClassifier

from adaboost_lesson import AdaBoost
from benchmarks.timing import Rows, race

SIZES = [(100, 3), (100, 2_000), (400, 50), (400, 2_000), (200, 20_000)]
SIZES += [(5_000, 3), (5_000, 200), (100_000, 1), (100_000, 10)]
CLASSES = (2, 3, 10, 40)
DISTINCT = (2, 10, 100, None)


def table(n: int, features: int, K: int, distinct: int | None) -> tuple[np.ndarray, np.ndarray]:
    """Normal features, of which five shift with the class, cut into equally common values."""
    rng = np.random.default_rng([n, features, K])
    y = rng.permutation(n) % K
    X = rng.normal(size=(n, features))
    X[:, :5] += rng.normal(size=(K, 5))[y, :features]
    if distinct:
        X = np.digitize(X, np.quantile(X, np.linspace(0, 1, distinct + 1)[1:-1])).astype(float)
    return X, y


def one_hot(n: int, words: int, K: int) -> tuple[Any, np.ndarray]:
    """Ten columns of so many words each, and one of numbers, as a sparse matrix."""
    X, y = table(n, 11, K, None)
    codes = X[:, 1:].argsort(axis=0).argsort(axis=0) * words // n + words * np.arange(10)
    ones = sparse.csr_matrix((np.ones(codes.size), codes.ravel(), np.arange(n + 1) * 10))
    return sparse.hstack([X[:, :1], ones], format="csr"), y


def cells() -> Iterator[tuple[str, list[Any]]]:
    for (n, features), distinct in product(SIZES, DISTINCT):
        name = f"{n:,} × {features:,}, {distinct or 'all'} distinct"
        yield name, [partial(table, n, features, K, distinct) for K in CLASSES]
    for n, words in ((1_000, 10), (20_000, 1_000)):
        name = f"{n:,} × {10 * words + 1:,}, sparse"
        yield name, [partial(one_hot, n, words, K) for K in CLASSES]


def peak_over_size(X: Any, y: np.ndarray) -> float:
    tracemalloc.start()
    AdaBoost(n_estimators=3).fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / (12 * X.nnz if sparse.issparse(X) else X.nbytes)


def rows() -> Rows:
    yield "Data", *(f"{K} classes" for K in CLASSES), "Most memory, in sizes of X"
    for name, makers in cells():
        ratios, peaks = [], []
        for X, y in (make() for make in makers):
            ours, theirs = AdaBoost(), AdaBoostClassifier()
            times = race(partial(ours.fit, X, y), partial(theirs.fit, X, y), seconds=0.5)
            # If only our run stops early, it is credited with just the rounds that it made.
            fewer = len(ours.estimators_) / 50 if len(theirs.estimators_) == 50 else 1
            ratios.append(f"{times[1] / times[0] * fewer:.1f}×")
            peaks.append(peak_over_size(X, y))
        yield name, *ratios, f"{max(peaks):.0f}"
