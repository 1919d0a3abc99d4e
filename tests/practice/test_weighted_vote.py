import numpy as np
import pytest

from tests.support.exercises import assert_diagnosed, assert_passes


def with_loops(alphas, predictions):
    return [sum(a * vote for a, vote in zip(alphas, row, strict=True)) for row in predictions.T]


@pytest.mark.parametrize(
    "answer", [with_loops, lambda a, p: p.T @ a, lambda a, p: (a[:, None] * p).sum(axis=0)]
)
def test_right_answers_pass(answer):
    assert_passes("weighted_vote", answer)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (lambda a, p: sum(p), "unweighted vote"),
        (lambda a, p: [a[row == 1].sum() for row in p.T], "votes of 0 and 1"),
        (lambda a, p: np.where(a @ p > 0, 1, -1), "decided too early"),
        (lambda a, p: (p.T * a).mean(axis=1), "averaged over the stumps"),
        (lambda a, p: np.average(p, axis=0, weights=a), "divided by the total say"),
        (lambda a, p: (a[:, None] * p).sum(axis=1), "summed over the rows"),
        (lambda a, p: sum(a * p), "says paired with rows"),
        (lambda a, p: np.sum(p * a, axis=0), "says paired with rows"),
        (lambda a, p: (p.T * a).T, "not summed"),
        (lambda a, p: np.sum(p.T * a), "one score for all rows"),
        (lambda a, p: (p.T * a)[:, -1], "only the last stump"),
    ],
)
def test_mistakes_are_diagnosed(answer, mistake):
    assert_diagnosed("weighted_vote", answer, mistake)
