"""Gathering a learner's functions for the AdaBoost that they build in notebook 07."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from adaboost_lesson.core.custom_steps import Steps, as_stump, is_own
from adaboost_lesson.practice.checking import check
from adaboost_lesson.practice.exercise import find_exercise
from adaboost_lesson.views.diagrams import loop_diagram
from adaboost_lesson.views.picture import Picture

_FUNCTIONS = {1: "initial_weights", 3: "best_stump", 4: "weighted_error", 5: "amount_of_say"}
_FUNCTIONS |= {6: "update_weights normalize", 7: "weighted_vote", 8: "decide"}


def gather(**functions: Callable) -> Steps:
    """The functions that pass their checks, and the package's for the rest. Prints which.

    `check` accepts lists and tuples, so each step is made to return arrays, or a `Stump`.
    """
    steps = {}
    for name, function in functions.items():
        passed = check(name, function).passed
        print(f"{name:16}", "yours" if passed and is_own(function) else "the package's")
        step = function if passed else find_exercise(name).solution
        steps[name] = wraps(step)(_tidied(name, step))
    return Steps(**steps)


def own_diagram(steps: Steps) -> Picture:
    """The loop, with a tick on each step that the learner wrote all of."""
    own = [step for step, names in _FUNCTIONS.items() if set(names.split()) <= set(steps.own)]
    return loop_diagram(own=own)


def _tidied(name: str, step: Callable) -> Callable:
    if name == "best_stump":
        return lambda X, y, weights: as_stump(step(X, y, weights), X)
    return lambda *arguments: np.asarray(step(*arguments))[()]  # [()] leaves a number a number
