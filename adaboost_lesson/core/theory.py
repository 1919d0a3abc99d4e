"""What the theory of boosting measures: margins, loss, bounds, and F feature by feature."""

import numpy as np
from numpy.typing import ArrayLike

from adaboost_lesson.core.inputs import as_labels
from adaboost_lesson.core.model import Model
from adaboost_lesson.core.stump import Stump


def margins(model: Model, X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Each row's share of the vote for its class, minus the largest share for another.

    Shape (N,), between -1 and 1. For two classes this is y·F(x) / Σα.
    """
    if not model.rounds:
        raise ValueError("A model with no rounds casts no votes, so it has no margins.")
    scores = model.decision_function(X)
    is_true = _membership(model, y, len(scores))
    if scores.ndim == 1:
        lead = np.where(is_true[:, 0], -scores, scores)
    else:
        lead = (scores[is_true] - np.where(is_true, -np.inf, scores).max(axis=1)) / 2
    return lead / model.loudness.sum()


def exponential_loss(model: Model, X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The mean of exp(-y·F(x)) after each round, shape (T,). Two classes only."""
    _require_two_classes(model, "The exponential loss")
    X = model.as_rows(X)
    signs = np.where(_membership(model, y, X.shape[0])[:, 1], 1, -1)
    return np.array([np.exp(-signs * F).mean() for F in model.staged_decision_function(X)])


def normalizer(error: float | np.ndarray, alpha: float | np.ndarray) -> np.ndarray:
    """Z: the sum of the weights after an update and before scaling, if they summed to 1.

    >>> round(float(normalizer(1 / 8, 0.5 * np.log(7))), 4)
    0.6614
    """
    return error * np.exp(alpha) + (1 - error) * np.exp(-alpha)


def product_bound(model: Model) -> np.ndarray:
    """Z₁·Z₂·…·Zₜ after each round, shape (T,): a bound on the training error."""
    _require_discrete(model, "The product of normalisers")
    return np.cumprod(normalizer(model.errors, model.alphas))


def edge_bound(model: Model) -> np.ndarray:
    """exp(-2 Σ γ²) after each round, with the edge γ = ½ - ε: a looser bound, shape (T,)."""
    _require_discrete(model, "The edge bound")
    bound = np.exp(-2 * np.cumsum((0.5 - model.errors) ** 2))
    if (product_bound(model) > bound * (1 + 1e-9)).any():
        raise ValueError(
            "The edge bound does not hold for this model. It needs every round's say to be "
            "½ ln((1 − ε)/ε), so use learning_rate=1 and the package's amount_of_say."
        )
    return bound


def split_by_feature(model: Model, X: ArrayLike) -> tuple[float, np.ndarray]:
    """F as a constant plus one part per feature: `(constant, parts)`, parts of X's shape.

    `constant + parts.sum(axis=1)` is `model.decision_function(X)`. Two classes and stumps only.
    """
    _require_two_classes(model, "Splitting F by feature")
    X = model.as_rows(X)
    constant, parts = 0.0, np.zeros(X.shape)
    if not model.rounds:
        return float(model.decision_function(np.zeros((1, model.n_features)))[0]), parts
    for round_ in model.rounds:
        stump = round_.learner
        if not isinstance(stump, Stump):
            raise ValueError("F splits by feature only when every weak learner is a stump.")
        leaves = np.array([stump.left, stump.right])
        if model.variant != "real":
            leaves = np.where(leaves == model.classes[1], 1, -1)
        left, right = round_.alpha * leaves
        if stump.feature is None:
            constant += left
        else:
            parts[:, stump.feature] += np.where(stump.goes_left(X), left, right)
    return float(constant), parts


def feature_importances(model: Model) -> np.ndarray:
    """Each feature's share of the say, shape (features,). Constant rules count for none."""
    say = np.zeros(model.n_features)
    for round_, loudness in zip(model.rounds, model.loudness, strict=True):
        if not isinstance(round_.learner, Stump):
            say += loudness * round_.learner.feature_importances_
        elif not round_.learner.is_constant:
            say[round_.learner.feature] += loudness
    return say / say.sum() if say.any() else say


def _membership(model: Model, y: ArrayLike, rows: int) -> np.ndarray:
    """A mask of shape (N, K) that marks each row's class."""
    y = as_labels(y, rows)
    is_true = y[:, None] == model.classes
    if (unknown := ~is_true.any(axis=1)).any():
        row = unknown.argmax()
        raise ValueError(f"Row {row} has the label {y[row]}, which the model was not fitted to.")
    return is_true


def _require_two_classes(model: Model, subject: str) -> None:
    if len(model.classes) != 2:
        raise ValueError(f"{subject} is for two classes; this model has {len(model.classes)}.")


def _require_discrete(model: Model, subject: str) -> None:
    _require_two_classes(model, subject)
    if model.variant != "discrete":
        raise ValueError(f"{subject} is for discrete AdaBoost; use exponential_loss instead.")
