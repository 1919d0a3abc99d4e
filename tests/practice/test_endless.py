"""An answer that never ends is stopped, with no signal, thread or subprocess."""

import sys
import time
import tracemalloc

import numpy as np
import pytest

from adaboost_lesson import check, steps, use
from adaboost_lesson.practice import examination


@pytest.fixture(autouse=True)
def less_patience(monkeypatch):
    monkeypatch.setattr(examination, "SECONDS", 0.3)


def spins(n):
    while n: pass  # fmt: skip  # noqa: E701


def prints(n):
    while n:
        print("again")


def catches_exceptions(n):
    while n:
        try:
            spins(n)
        except Exception:
            continue


def catches_everything(n):
    while n:
        try:
            while n:
                n += 1
        except:  # noqa: E722
            while n:
                n += 1


def answers_once_stopped(n):
    try:
        spins(n)
    except BaseException:
        return np.full(n, 1 / n)


def sleeps(n):
    while n:
        time.sleep(0.05)


def only_on_a_rare_input(n):
    while n > 1000:
        n += 1
    return np.full(n, 1 / n)


def fills_a_list(n):
    rows = []
    while n:
        rows.append(np.ones(10**6))


def doubles_a_list(n):
    rows = [n]
    while n:
        rows = rows + rows


@pytest.mark.parametrize(
    "answer",
    [
        spins,
        prints,
        catches_exceptions,
        catches_everything,
        answers_once_stopped,
        sleeps,
        only_on_a_rare_input,
    ],
)
def test_it_is_stopped_on_one_of_its_lines(answer):
    tracer = sys.gettrace()
    feedback = check("initial_weights", answer)
    assert feedback.status == "does not finish" and len(feedback.message) < 4000
    assert "It was on your line" in feedback.message
    assert any(line in feedback.explanation for line in ("while n", "n += 1", "print(", "sleep("))
    assert sys.gettrace() is tracer and not tracemalloc.is_tracing()


@pytest.mark.parametrize("answer", [fills_a_list, doubles_a_list])
def test_it_is_stopped_before_it_fills_the_memory(answer, monkeypatch):
    monkeypatch.setattr(examination, "SECONDS", 10)
    assert "had filled 100 MB" in check("initial_weights", answer).message


def test_what_it_printed_is_shown_and_it_is_not_used():
    assert "printed   again\n          again" in check("initial_weights", prints).message
    assert use("initial_weights", prints) is steps.initial_weights
