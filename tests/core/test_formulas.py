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


def test_sample_weights_of_any_size_multiply_the_first_weights():
    data = load_dataset("ten points")
    own, given = np.arange(1, 11) / 55, np.array([3, 1] * 5) * 5e307
    model = boost(
        data.X, data.y, 1, sample_weight=given, steps=Steps(initial_weights=lambda n: own)
    )
    product = own * np.array([3, 1] * 5)
    assert model.rounds[0].weights == pytest.approx(product / product.sum())


def test_no_weight_dwindles_to_zero_and_a_full_run_did_not_stop_early():
    data = load_dataset("moons")
    model = boost(data.X, data.y, 12, steps=Steps(amount_of_say=lambda error: 90))
    assert model.final_weights.min() > 0 and np.isfinite(model.alphas).all()
    assert not boost(data.X, data.y, 3).stopped_early


def test_with_no_rounds_the_probabilities_are_the_classes_shares():
    model = boost([[0], [1], [2], [3]], [0, 1, 1, 1], 1).first(0)
    assert model.predict_proba([[5]]) == pytest.approx(np.array([[0.25, 0.75]]))


def test_staged_predictions_go_through_the_learners_own_decide():
    data = load_dataset("ten points")
    model = boost(data.X, data.y, 3, steps=Steps(decide=lambda F: np.where(F > 0, -1, 1)))
    *_, last = model.staged_predict(data.X)
    assert list(last) == list(model.predict(data.X)) == list(-data.y)


def test_a_negative_say_is_as_loud_as_a_positive_one():
    data = load_dataset("ten points")
    model = boost(data.X, data.y, 2, steps=Steps(amount_of_say=lambda error: -0.25))
    assert list(model.loudness) == [0.25, 0.25]
