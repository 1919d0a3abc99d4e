"""Diagrams: a stump as a tree, and the loop."""

from collections.abc import Collection
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from adaboost_lesson.core.stump import Stump
from adaboost_lesson.views import style
from adaboost_lesson.views.picture import Picture, picture
from adaboost_lesson.views.plane import Plane

# Each step's words and place. Steps 3 to 6 go round, and step 2 is that going round.
STEPS = {
    1: ("Give every row\nthe same weight", (0.2, 0.91)),
    3: ("Fit a stump to\nthe weighted rows", (0.2, 0.67)),
    4: ("Measure its\nweighted error ε", (0.8, 0.67)),
    5: ("Give it\na say α", (0.8, 0.33)),
    6: ("Move weight to\nits mistakes", (0.2, 0.33)),
    7: ("Add up the\nvotes: F", (0.2, 0.09)),
    8: ("Predict the\nsign of F", (0.8, 0.09)),
    2: ("Repeat T times", (0.5, 0.5)),
}
_ARROWS = [(1, 3), (3, 4), (4, 5), (5, 6), (6, 3), (6, 7), (7, 8)]


def _box(axes: Axes, xy: tuple[float, float], text: str, **look: Any) -> Any:
    look = {"boxstyle": "round,pad=0.45", "fc": "white", "ec": style.GREY, "lw": 1.3, **look}
    return axes.text(*xy, text, ha="center", va="center", bbox=look, zorder=2)


def _arrow(axes: Axes, start: Any, end: Any) -> None:
    ends = {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
    look = {"arrowstyle": "-|>", "color": style.INK, "lw": 1.5, "mutation_scale": 16, **ends}
    axes.annotate("", end.get_position(), start.get_position(), arrowprops=look, zorder=3)


def stump_tree(axes: Axes, plane: Plane, stump: Stump) -> None:
    """A question above two leaves, each with its answer and the rows that reach it."""
    axes.axis((0, 1, 0, 1))
    axes.set_axis_off()
    question = plane.describe(stump).removeprefix("if ").partition(" then ")[0]
    root = _box(axes, (0.5, 0.85), "no question" if stump.is_constant else f"{question} ?")
    root.set(fontsize=15, gid="question")
    left = stump.goes_left(plane.data.X)
    for x, word, answer, rows in (
        (0.24, "yes", stump.left, left),
        (0.76, "no", stump.right, ~left),
    ):
        wrong = (plane.data.y[rows] != answer).sum()
        colour = style.class_colour(plane.classes.searchsorted(answer))
        text = f"answer {plane.label(answer)}\n{rows.sum()} rows, {wrong} wrong"
        _arrow(axes, root, _box(axes, (x, 0.25), text, fc=(colour, 0.25), ec=colour))
        axes.text(0.5 + 0.85 * (x - 0.5), 0.6, word, ha="center", style="italic")


def loop_diagram(highlight: int | None = None, own: Collection[int] = ()) -> Picture:
    """The eight steps, with one of them highlighted, and those in `own` marked as the learner's."""
    if unknown := {highlight, *own} - {None, *STEPS}:
        raise ValueError(f"The steps are numbered 1 to 8, so there is no step {unknown.pop()!r}.")

    def draw(figure: Figure) -> None:
        axes, boxes = figure.subplots(), {}
        axes.axis((0, 1, 0, 1))
        axes.set_axis_off()
        for step, (words, xy) in STEPS.items():
            look: dict[str, Any] = {"ls": "--"} if step == 2 else {}
            look |= {"fc": (style.GREEN, 0.22), "ec": style.GREEN} if step in own else {}
            look |= {"ec": style.INDIGO, "lw": 4, "ls": "-"} if step == highlight else {}
            boxes[step] = _box(axes, xy, f"{'✓ ' * (step in own)}{step}. {words}", **look)
            boxes[step].set_gid(f"step {step}")
        for start, end in _ARROWS:
            _arrow(axes, boxes[start], boxes[end])
        if own:
            axes.text(0.8, 0.91, "✓ is your own code", ha="center", va="center")

    alt = "AdaBoost as a diagram. Step 1 leads into a loop of steps 3 to 6, which step 2 repeats. "
    alt += "Steps 7 and 8 follow. " + f"Step {highlight} is highlighted. " * bool(highlight)
    yours = f"Your own steps: {', '.join(map(str, sorted(own)))}." if own else ""
    return picture(draw, (alt + yours).strip(), size=(5.2, 4.3))
