"""The course's AdaBoost as a scikit-learn classifier."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, get_tags
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from adaboost_lesson.core.inputs import as_features, as_labels, column_names
from adaboost_lesson.core.loop import boost
from adaboost_lesson.core.theory import feature_importances
from adaboost_lesson.core.trainer import NOT_KEPT


class AdaBoost(ClassifierMixin, BaseEstimator):
    """AdaBoost with exact stumps. The options are those of `boost`, with `n_estimators` for T.

    After `fit`: `errors_` and `alphas_`, shape (rounds,); `estimators_`, the weak learners;
    `stop_reason_`; `feature_importances_`; and `model_`, which is what `boost` returned.
    scikit-learn's `estimator_weights_` would be `2 * alphas_`.

    >>> classifier = AdaBoost().fit([[1], [2], [np.nan], [4]], ["no", "no", "yes", "yes"])
    >>> classifier.predict([[0], [np.nan]]).tolist()
    ['no', 'yes']
    """

    def __init__(
        self,
        estimator: Any = None,
        *,
        n_estimators: int = 50,
        learning_rate: float = 1.0,
        criterion: str = "error",
        variant: str = "discrete",
        resample: bool = False,
        random_state: Any = None,
    ) -> None:
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.criterion = criterion
        self.variant = variant
        self.resample = resample
        self.estimator = estimator
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Boost on rows X, shape (N, features), with labels y, shape (N,)."""
        if y is None:
            raise ValueError("AdaBoost requires y to be passed, but the target y is None.")
        if np.asarray(y).shape[1:] == (1,):
            y = column_or_1d(y, warn=True)
        options = self.get_params(deep=False)
        T = options.pop("n_estimators")
        model = boost(X, y, T, sample_weight=sample_weight, keep_weights=False, **options)
        validate_data(self, X, skip_check_array=True)
        if not model.rounds:
            message = f"No round was kept, so the heaviest class is predicted. {model.stop_reason}"
            warnings.warn(message, stacklevel=2)
        self.model_, self.stop_reason_ = replace(model, final_weights=NOT_KEPT), model.stop_reason
        # A class whose rows all weigh 0 takes no part in the rounds, but is still a class.
        everyone = model.classes if sample_weight is None else as_labels(y, len(np.asarray(y)))
        self.classes_ = np.unique(everyone)
        self.errors_, self.alphas_ = model.errors, model.alphas
        self.estimators_ = [round_.learner for round_ in model.rounds]
        return self

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each feature's share of the say."""
        check_is_fitted(self)
        return feature_importances(self.model_)

    def decision_function(self, X: ArrayLike) -> np.ndarray:
        """The score F, shape (N,); with more than two classes, shape (N, K)."""
        rows = self._rows(X)
        return self._scores(self.model_.decision_function(rows))

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The label of each row, shape (N,)."""
        rows = self._rows(X)
        return self.model_.predict(rows)

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """The probability of each class, shape (N, K)."""
        rows = self._rows(X)
        return self._for_every_class(self.model_.predict_proba(rows), 0)

    def predict_log_proba(self, X: ArrayLike) -> np.ndarray:
        """The logarithm of `predict_proba`, which is -inf where that rounds to 0."""
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def staged_decision_function(self, X: ArrayLike) -> Iterator[np.ndarray]:
        """`decision_function` after each round."""
        rows = self._rows(X)
        return map(self._scores, self.model_.staged_decision_function(rows))

    def staged_predict(self, X: ArrayLike) -> Iterator[np.ndarray]:
        """`predict` after each round."""
        rows = self._rows(X)
        return self.model_.staged_predict(rows)

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[np.ndarray]:
        """`predict_proba` after each round."""
        rows, model = self._rows(X), self.model_
        stages = map(model.probabilities_from, model.staged_decision_function(rows))
        return (self._for_every_class(stage, 0) for stage in stages)

    def staged_score(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Iterator[float]:
        """The accuracy after each round."""
        rows = self._rows(X)
        return iter((1 - self.model_.staged_errors(rows, y, sample_weight)).tolist())

    def _for_every_class(self, columns: np.ndarray, filler: Any) -> np.ndarray:
        if len(self.classes_) == len(self.model_.classes):
            return columns
        full = np.zeros((len(columns), len(self.classes_))) + filler
        full[:, self.classes_.searchsorted(self.model_.classes)] = columns
        return full

    def _scores(self, scores: np.ndarray) -> np.ndarray:
        """A class that took no part has all the say against it, and a little more."""
        if len(self.classes_) == len(self.model_.classes):
            return scores
        own = scores if scores.ndim == 2 else np.column_stack([-scores, scores])
        full = self._for_every_class(own[:, : len(self.model_.classes)], -self.alphas_.sum() - 1)
        return full if len(self.classes_) > 2 else (full[:, 1] - full[:, 0]) / 2

    def _rows(self, X: ArrayLike) -> np.ndarray:
        """As in scikit-learn, named columns must come as they did in the fit."""
        check_is_fitted(self)
        given, names = column_names(X), self.model_.feature_names
        if given and names and given != names and set(given) == set(names):
            position = next(i for i, name in enumerate(given) if name != names[i])
            raise ValueError(
                "The feature names should match those that were passed during fit.\n"
                "Feature names must be in the same order as they were in fit.\n"
                f"Column {position} is {given[position]!r}, but it was {names[position]!r}."
            )
        rows = X if given else as_features(X, sparse=True)
        validate_data(self, rows, reset=False, skip_check_array=True)
        return rows  # type: ignore[return-value]

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        own = get_tags(self.estimator).input_tags if hasattr(self.estimator, "fit") else None
        tags.input_tags.allow_nan = own is None or own.allow_nan
        tags.input_tags.sparse = own is None or own.sparse
        tags.classifier_tags.multi_class = self.variant != "real"
        return tags
