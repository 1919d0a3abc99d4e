"""The peers of the sliders: `interact`, drawing a new figure at every move."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from ipywidgets import IntSlider, Play, interact, jslink
from sklearn.ensemble import AdaBoostClassifier

from adaboost_lesson import boost, load_dataset
from adaboost_lesson.views import controls, style
from adaboost_lesson.views.demo import Demo


def plain_drawing(name: str) -> Callable[[int], None]:
    """The explorer as a learner would write it. All but the two grids is worked out beforehand."""
    training, _ = load_dataset(name).split()
    X, y = training.X, training.y
    model = boost(X, y, T=100)
    errors, colours = model.staged_errors(X, y), np.unique(y, return_inverse=True)[1]
    across, up = np.meshgrid(*np.linspace(X[:, :2].min(0) - 0.5, X[:, :2].max(0) + 0.5, 150).T)
    grid = np.tile(X.mean(axis=0), (across.size, 1))
    grid[:, 0], grid[:, 1] = across.ravel(), up.ravel()

    def draw(T: int) -> None:
        _, (*planes, curve) = plt.subplots(1, 3, figsize=(10, 4))
        for axes, rule in zip(planes, (model.rounds[T - 1].learner, model.first(T)), strict=True):
            answers = model.classes.searchsorted(rule.predict(grid))
            axes.contourf(across, up, answers.reshape(across.shape), alpha=0.3)
            axes.scatter(X[:, 0], X[:, 1], c=colours)
        curve.plot(errors[:T])
        plt.show()

    return draw


def plain_explorer(name: str, play: bool = False) -> None:
    rounds = IntSlider(1, 1, 100)
    if play:
        button = Play(1, min=1, max=100, interval=400)
        jslink((rounds, "value"), (button, "value"))
        display(button)
    interact(plain_drawing(name), T=rounds)


def redraw(demo: Demo, **values: Any) -> None:
    with style.drawing():
        figure = plt.figure(figsize=demo.size, dpi=style.DPI, layout="constrained")
        frame = demo.scene(figure, **{name: box.value for name, box in demo.choices.items()})
        print(frame(**values))
        plt.show()


def plain_sliders(demo: Demo) -> None:
    """`demo`'s sliders through `interact`. The model is not fitted again."""
    copies = {}  # a scene may reset its own sliders whenever it runs
    for name, own in demo.sliders.items():
        stops = controls.values_of(own)
        copies[name] = controls.stops_slider(name, stops, stops[controls.position_of(own)])
    interact(lambda **values: redraw(demo, **values), **copies)


def plain_datasets(names: list[str]) -> None:
    """A data set choice through `interact`, which refits with scikit-learn."""
    drawings = {name: plain_drawing(name) for name in names}

    def refit(data: str) -> None:
        training, held_out = load_dataset(data).split()
        model = AdaBoostClassifier(n_estimators=100).fit(training.X, training.y)
        for part in (training, held_out):
            list(model.staged_score(part.X, part.y))
        drawings[data](1)

    interact(refit, data=controls.dataset_choice(names[0], names))
