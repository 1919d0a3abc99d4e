"""Each variant's says, weights and margins, against its formula written out."""

import numpy as np
import pytest

from adaboost_lesson import Steps, Stump, boost, load_dataset
from adaboost_lesson.core import theory


@pytest.mark.parametrize("rate", [0.3, 1.5])
def test_the_learning_rate_scales_all_of_a_many_class_say(rate):
    data = load_dataset("iris")
    model = boost(data.X, data.y, 5, learning_rate=rate)
    errors = model.errors
    assert model.alphas == pytest.approx(rate / 2 * (np.log((1 - errors) / errors) + np.log(2)))


@pytest.mark.parametrize("rate", [0.3, 1])
def test_real_adaboost_scales_its_scores_weights_and_margins_by_the_rate(rate):
    data = load_dataset("moons")
    model = boost(data.X, data.y, 6, variant="real", learning_rate=rate)
    answers = np.array([round_.learner.predict(data.X) for round_ in model.rounds])
    score = rate * answers.sum(axis=0)
    losses = np.exp(-data.y * score)
    assert model.decision_function(data.X) == pytest.approx(score)
    assert model.final_weights == pytest.approx(losses / losses.sum())
    loudest = rate * abs(answers).max(axis=1).sum()
    assert theory.margins(model, data.X, data.y) == pytest.approx(data.y * score / loudest)


def test_a_perfect_learner_outvotes_all_earlier_ones():
    stumps = iter([Stump(0, 1.5, -1, 1), Stump(0, 3.5, -1, 1), Stump(0, 2.5, -1, 1)])
    late = Steps(best_stump=lambda X, y, weights: next(stumps))
    model = boost([[1], [2], [3], [4]], [-1, -1, 1, 1], 5, steps=late)
    assert model.alphas[2] == pytest.approx(model.alphas[:2].sum() + np.log(1e12) / 2)
    assert len(model.rounds) == 3 and model.alphas[:2].min() > 0
