import random

import numpy as np
import pytest

from adaboost_lesson import check
from tests.support.exercises import assert_diagnosed, assert_passes


def walk_the_wheel(weights, rng):
    rows = []
    for _ in weights:
        spin, row = rng.uniform(0, sum(weights)), 0
        while spin > weights[row]:
            spin -= weights[row]
            row += 1
        rows.append(row)
    return rows


def from_counts(weights, rng):
    return np.repeat(range(len(weights)), rng.multinomial(len(weights), weights / weights.sum()))


def race(weights, rng):
    return (rng.exponential(size=(len(weights), len(weights))) / weights).argmin(axis=1)


def reseeded(weights, rng):
    return np.random.default_rng(42).choice(len(weights), len(weights), p=weights / sum(weights))


RIGHT = [
    walk_the_wheel,
    from_counts,
    race,
    lambda w, rng: rng.choice(len(w), size=len(w), p=w / w.sum()),
]
WRONG = {
    "`rng` not used": lambda w, rng: random.choices(range(len(w)), w, k=len(w)),
    "no running total": lambda w, rng: np.searchsorted(w, rng.uniform(0, sum(w), len(w))),
    "without replacement": lambda w, rng: rng.choice(len(w), len(w), False, w / w.sum()),
    "weights ignored": lambda w, rng: [int(rng.random() * len(w)) for _ in w],
    "always the heaviest": lambda w, rng: [list(w).index(max(w))] * len(w),
    "nothing left to chance": reseeded,
    "only one draw": lambda w, rng: rng.choice(len(w), p=w / w.sum()),
    "one draw too few": lambda w, rng: [race(w, rng)[0] for _ in range(1, len(w))],
    "always eight draws": lambda w, rng: np.cumsum(w).searchsorted(rng.random(8) * w.sum()),
    "one spin for all draws": lambda w, rng: walk_the_wheel(w, rng)[:1] * len(w),
    "spins stop at 1": lambda w, rng: [np.argmax(np.cumsum(w) > rng.random()) for _ in w],
    "weights taken for probabilities": lambda w, rng: rng.choice(range(len(w)), len(w), p=w),
    "one row too far": lambda w, rng: np.digitize(rng.random(len(w)) * sum(w), [0, *w.cumsum()]),
    "one row too early": lambda w, rng: [row - 1 for row in walk_the_wheel(w, rng)],
    "counts instead of rows": lambda w, rng: rng.multinomial(len(w), w / w.sum()),
    "weights instead of rows": lambda w, rng: rng.choice(w, len(w), p=w / w.sum()),
}


@pytest.mark.parametrize("function", RIGHT)
def test_any_right_way_to_draw_passes(function):
    assert_passes("draw_rows", function)


@pytest.mark.parametrize("seed", range(10))
def test_a_right_answer_passes_whatever_its_luck(seed):
    def draw(w, rng):
        return random.Random(seed + rng.random()).choices(range(len(w)), w, k=len(w))

    assert_passes("draw_rows", draw)


@pytest.mark.parametrize("mistake", WRONG)
def test_a_wrong_draw_is_diagnosed(mistake):
    assert_diagnosed("draw_rows", WRONG[mistake], mistake)


def test_a_bias_is_named_only_as_far_as_it_is_known():
    assert_diagnosed("draw_rows", lambda w, rng: race(w**2, rng), "right only for equal weights")


def test_two_faults_with_the_same_words_are_not_one_mistake():
    feedback = check("draw_rows", lambda w, rng: race(np.append(w, w[0]), rng)[1:])
    assert (feedback.status, feedback.mistake) == ("no usable result", None)
    assert "numbers from 0 to 2" in feedback.message  # as "counts instead of rows" is told


def test_other_errors_keep_the_learners_own_line():
    feedback = check("draw_rows", lambda w, rng: rng.choice(len(w) + 1, p=w))
    assert feedback.status == "raises an error"
    assert "rng.choice(len(w) + 1" in feedback.message
