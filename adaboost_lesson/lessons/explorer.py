"""The explorer: every round of AdaBoost on any data set."""

from functools import cache
from typing import Any

from matplotlib.figure import Figure

from adaboost_lesson.core.custom_steps import Steps
from adaboost_lesson.core.stump import Stump
from adaboost_lesson.data.builtin import DATASETS, load_dataset
from adaboost_lesson.data.dataset import Dataset
from adaboost_lesson.experiments.run import Run, run
from adaboost_lesson.views import controls, curves, marks
from adaboost_lesson.views.demo import Demo
from adaboost_lesson.views.features import FeatureChoice
from adaboost_lesson.views.plane import Plane
from adaboost_lesson.views.stage import Frame
from adaboost_lesson.views.text import number

ALT = (
    "Three panels. Left: the training points, sized by weight, with this round's stump and its "
    "mistakes ringed. Middle: the boundary of all rounds so far. Right: training and held-out "
    "error against the number of rounds."
)


def explore(
    data: Dataset | str = "moons",
    *,
    T: int = 100,
    start: int = 1,
    steps: Steps | None = None,
    **options: Any,
) -> Demo:
    """A slider through up to T rounds of AdaBoost, which opens at round `start`.

    `data` is a built-in data set's name, or a `Dataset` such as `read_table` returns.
    `steps` and the other options go to `boost`.
    """
    if not isinstance(data, Dataset | str):
        raise TypeError(
            f"explore needs a data set's name or a Dataset, not {type(data).__name__}. "
            "Wrap arrays as Dataset(X, y, feature_names)."
        )
    given = load_dataset(data) if isinstance(data, str) else data
    names = DATASETS if given.name in DATASETS else (given.name, *DATASETS)
    own_rows = {"sample_weight": options.pop("sample_weight", None)}
    options = {"random_state": 0, **options, "steps": steps, "keep_weights": True}  # it draws them

    @cache
    def fitted(name: str) -> Run:
        if name == given.name:
            return run(given, T, **own_rows, **options)
        return run(load_dataset(name), T, **options)

    fitted(given.name)  # bad options are refused before any control is made
    rounds, features = controls.rounds_slider(T, start), FeatureChoice()

    def scene(figure: Figure, data: str, across: int, up: int) -> Frame:
        result = fitted(data)
        controls.follow_rounds(rounds, len(result.model.rounds))
        return explorer_scene(figure, result, features.plane(result.training, result.model))

    choices = {"data": controls.dataset_choice(given.name, names), **features.controls}
    return Demo(scene, alt=ALT, sliders={"T": rounds}, choices=choices, play="T")


def explorer_scene(figure: Figure, result: Run, plane: Plane) -> Frame:
    """Set up the explorer's three panels for one run."""
    model, X, y = result.model, result.training.X, result.training.y
    real = model.variant == "real"
    this_round, combined, errors = figure.subplots(1, 3, width_ratios=[1, 1, 0.85])
    stumps = all(isinstance(round_.learner, Stump) for round_ in model.rounds)
    plane.set_up(this_round, f"This round's weights and {'stump' if stumps else 'learner'}")
    plane.set_up(combined, "All rounds so far, voting")
    combined.set(ylabel="", yticks=[])
    plane.legend(figure, wrong=True)
    errors.set_title("Error of the vote")
    curves.error_curves(errors, result.training_errors, result.held_out_errors, log=True)

    def frame(T: int) -> str:
        if T == 0:
            plane.points(this_round)
            marks.banner(this_round, "no round was kept")
            return model.stop_reason
        round_, so_far = model.rounds[T - 1], model.first(T)
        said = round_.learner.predict(X)
        wrong = (model.classes.take(said > 0, mode="clip") if real else said) != y
        plane.learner(this_round, round_.learner, real)
        plane.points(this_round, round_.weights, wrong)
        plane.regions(combined, so_far)
        plane.points(combined, wrong=so_far.predict(X) != y)
        curves.mark_round(errors, T)
        return _sentence(result, plane, T, int(wrong.sum()))

    return frame


def _sentence(result: Run, plane: Plane, T: int, mistakes: int) -> str:
    model, round_ = result.model, result.model.rounds[T - 1]
    text = (
        f"Round {T}: “{plane.describe(round_.learner)}” gets {mistakes} of "
        f"{len(result.training.y)} training rows wrong, for a weighted error ε = "
        f"{number(round_.error)} and a say α = {number(round_.alpha)}. "
        f"The vote so far is wrong on {result.training_errors[T - 1]:.1%} of the training rows"
    )
    if result.held_out_errors is None:
        text += "; these are too few to hold any out."
    else:
        text += f" and {result.held_out_errors[T - 1]:.1%} of the held-out rows."
    if model.stopped_early:
        text += f" The slider ends at {len(model.rounds)}. {model.stop_reason}"
    if model.steps.own:
        text += f" Running with your {', '.join(model.steps.own)}."
    return text
