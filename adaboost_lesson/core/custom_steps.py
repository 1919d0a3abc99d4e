"""Putting your own functions into the loop, and keeping the loop safe from them."""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from adaboost_lesson import steps
from adaboost_lesson.core import resampling
from adaboost_lesson.core.adapters import ADAPTERS
from adaboost_lesson.core.stump import Stump

DEEPEST = 4  # lists within lists, in a result


class StepError(ValueError):
    """One of your steps failed or returned nonsense. `model` holds the rounds before that."""

    model: Any = None


@dataclass(frozen=True)
class Steps:
    """The functions that `boost` calls. Name the ones to replace: `Steps(amount_of_say=mine)`.

    `best_stump(X, y, weights)` returns `(feature, threshold, left, right)`, and always gets the
    classes as -1 and +1; without it the package's search is used.
    `draw_rows(weights, rng)` is called only when resampling.
    """

    initial_weights: Callable = steps.initial_weights
    weighted_error: Callable = steps.weighted_error
    amount_of_say: Callable = steps.amount_of_say
    update_weights: Callable = steps.update_weights
    normalize: Callable = steps.normalize
    weighted_vote: Callable = steps.weighted_vote
    decide: Callable = steps.decide
    best_stump: Callable | None = None
    draw_rows: Callable = resampling.draw_rows

    def __post_init__(self) -> None:
        for name in self.replaced:
            if not callable(value := getattr(self, name)):
                raise TypeError(
                    f"Steps needs a function for {name}, not {reprlib.repr(value)}. "
                    "Pass the function's name, without brackets."
                )

    @cached_property
    def replaced(self) -> list[str]:
        """The names of the steps that are not the defaults."""
        return [step.name for step in fields(self) if getattr(self, step.name) is not step.default]

    @property
    def own(self) -> list[str]:
        """The names of the steps that the user wrote."""
        return [name for name in self.replaced if is_own(getattr(self, name))]

    def guarded(self, round_number: Callable[[], int]) -> Steps:
        """These steps, with each replaced one working on copies and having its result checked."""
        if not self.replaced:
            return self
        guards = {name: _guard(name, getattr(self, name), round_number) for name in self.replaced}
        return replace(self, **guards)


def is_own(function: Callable) -> bool:
    """Whether the user wrote `function`, and the package did not."""
    return not str(getattr(function, "__module__", "")).startswith("adaboost_lesson.")


class Nonsense(Exception):
    """Says what is wrong with a result, in words that follow "it returned".

    `numbers` is what could be seen of the result all the same.
    """

    def __init__(self, words: str, numbers: np.ndarray | None = None) -> None:
        super().__init__(words)
        self.numbers = numbers


def as_numbers(result: Any, shape: tuple[int, ...] | None = None) -> np.ndarray:
    """A function's result as a fresh array of finite floats."""
    if result is None:
        raise Nonsense("nothing (is there a `return`?)")
    try:
        if _depth(result) > DEEPEST:  # numpy would fill the memory with a list that holds itself
            raise TypeError
        given = np.asarray(result)
        if given.dtype.kind not in "biufO":
            raise TypeError
        numbers = given.astype(float)
    except (TypeError, ValueError, OverflowError):
        raise Nonsense(f"{_shown(result)}, which is not made of real numbers") from None
    if shape is not None and numbers.shape != shape:
        raise Nonsense(f"{shape_text(numbers.shape)} instead of {shape_text(shape)}")
    if np.isnan(numbers).any():
        raise Nonsense("NaN (not a number)", numbers)
    if np.isinf(numbers).any():
        raise Nonsense("infinity", numbers)
    return numbers


def _depth(result: Any) -> int:
    depth = 0
    while isinstance(result, list | tuple) and result and depth <= DEEPEST:
        result, depth = result[0], depth + 1
    return depth


def _shown(result: Any) -> str:
    with np.printoptions(legacy="1.25"):  # 1.5, and not np.float64(1.5)
        return reprlib.repr(result)


def shape_text(shape: tuple[int, ...]) -> str:
    """An array's shape in words."""
    if len(shape) == 1:
        return f"a sequence of {shape[0]} number{'s' * (shape[0] != 1)}"
    return f"an array of shape {shape}" if shape else "a single number"


def as_stump(result: Any, X: np.ndarray, y: Any = (-1, 1)) -> Stump:
    """A `Stump`, or a tuple (feature, threshold, left, right), as a Stump that says y's classes."""
    if isinstance(result, Stump):
        result = (result.feature, result.threshold, result.left, result.right)
    if isinstance(result, np.ndarray):
        result = result.tolist()
    if not isinstance(result, tuple | list) or len(result) != 4:
        shown = "nothing" if result is None else _shown(result)
        raise Nonsense(f"{shown} instead of (feature, threshold, left, right)")
    parts: list[Any] = [part[()] if isinstance(part, np.ndarray) else part for part in result]
    feature, threshold, left, right = parts
    classes = np.unique(y).tolist()
    if not all(isinstance(leaf, Real | str) and leaf in classes for leaf in (left, right)):
        named = "−1 and +1" if classes == [-1, 1] else _shown(classes)
        raise Nonsense(f"the leaves {left} and {right}, but the classes are {named}")
    left, right = (classes[classes.index(leaf)] for leaf in (left, right))
    if left == right:
        return Stump.constant(left)
    if not isinstance(feature, Real) or feature not in range(X.shape[1]):
        raise Nonsense(f"feature {feature}, but the features are 0 to {X.shape[1] - 1}")
    if not (isinstance(threshold, float) and np.isinf(threshold)):
        threshold = as_numbers(threshold, ())
    return Stump(int(float(feature)), float(threshold), left, right)


def _weights(result: Any, n: int) -> np.ndarray:
    weights = as_numbers(result, (n,))
    if (weights < 0).any():
        raise Nonsense(f"a negative weight, {weights.min():.3g}")
    if not 0 < weights.sum() < np.inf:
        raise Nonsense(f"weights that sum to {weights.sum():g}")
    return weights


def _error(result: Any) -> float:
    error = float(as_numbers(result, ()))
    if not -1e-4 <= error <= 1 + 1e-4:  # a guard against dividing by zero may overshoot
        raise Nonsense(f"{error:.3g}, but an error is a share between 0 and 1")
    return min(max(error, 0.0), 1.0)


def _say(result: Any) -> float:
    say = float(as_numbers(result, ()))
    if abs(say) > 350:  # the true say of the least error that the loop passes on is 345
        raise Nonsense(f"{say:.2g}, and so large a say would turn the weights into NaN")
    return say


def _among(result: Any, n: int, allowed: np.ndarray, rule: str) -> np.ndarray:
    numbers = as_numbers(result, (n,))
    if (odd := ~np.isin(numbers, allowed)).any():
        raise Nonsense(f"{numbers[odd][0]:g}, but {rule}")
    return numbers.astype(int)


# Each takes a step's result and then its arguments, and gives the result back clean.
_CLEANERS: dict[str, Callable] = {
    "initial_weights": _weights,
    "weighted_error": lambda result, weights, wrong: _error(result),
    "amount_of_say": lambda result, error: _say(result),
    "update_weights": lambda result, weights, alpha, wrong: _weights(result, len(weights)),
    "normalize": lambda result, weights: _weights(result, len(weights)),
    "weighted_vote": lambda result, alphas, votes: as_numbers(result, votes.shape[1:]),
    "decide": lambda result, score: _among(
        result, len(score), np.array([-1, 1]), "the classes are −1 and +1"
    ),
    "best_stump": lambda result, X, y, weights: as_stump(result, X),
    "draw_rows": lambda result, weights, rng: _among(
        result, len(weights), np.arange(len(weights)), f"the rows are 0 to {len(weights) - 1}"
    ),
}


def _own_copy(argument: Any) -> Any:
    if not isinstance(argument, np.ndarray):
        return argument
    return argument.astype(int if argument.dtype == np.int8 else argument.dtype)


def _guard(name: str, function: Callable, round_number: Callable[[], int]) -> Callable:
    def guarded(*arguments: Any) -> Any:
        copies = [_own_copy(argument) for argument in arguments]
        failure = f"Your {name} stopped the run in round {round_number()}: it"
        with np.errstate(all="ignore"):
            try:
                return _CLEANERS[name](function(*copies), *arguments)
            except Nonsense as nonsense:
                raise StepError(f"{failure} returned {nonsense}.") from None
            except NotImplementedError:
                raise StepError(f"{failure} is not written yet.") from None
            except Exception as error:
                raise StepError(f"{failure} raised {type(error).__name__}: {error}") from error

    return ADAPTERS[name](guarded) if name in ADAPTERS else guarded
