"""What a leaf costs, given the weight of each class in it. A stump costs the sum of its leaves.

Classes run along the first axis of `mass`. Every cost is concave, which the search relies on.
"""

from collections.abc import Callable

import numpy as np

LeafCost = Callable[[np.ndarray], np.ndarray]


def error(mass: np.ndarray) -> np.ndarray:
    """The weight that the leaf gets wrong, less all of its weight, which no split changes."""
    return -np.maximum(mass[0], mass[1]) if len(mass) == 2 else -mass.max(axis=0)


def gini(mass: np.ndarray) -> np.ndarray:
    """The leaf's Gini impurity, times its weight."""
    weight = mass.sum(axis=0)
    return weight - (mass * mass).sum(axis=0) / np.maximum(weight, np.finfo(float).tiny)


def real(mass: np.ndarray) -> np.ndarray:
    """Half the exponential loss left in the leaf when it answers with its best score."""
    return np.sqrt(mass[0] * mass[1])


CRITERIA: dict[str, LeafCost] = {"error": error, "gini": gini}
