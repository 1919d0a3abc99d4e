"""The course's widgets, trimmed for a slide, and the pictures that only the lectures need."""

from collections.abc import Sequence
from typing import Any

from IPython.display import HTML
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from adaboost_lesson.views import style
from adaboost_lesson.views.controls import values_of
from adaboost_lesson.views.demo import Demo
from adaboost_lesson.views.picture import Picture, picture

# Scrolling past the end, which JupyterLab allows, would carry a slide's title off the top.
_DECK_STYLE = """<style>
.jp-Deck .jp-WindowedPanel-outer::after, .jp-Deck .jp-InputPlaceholder { display: none !important; }
.jp-Deck .jp-MarkdownOutput { font-size: 24px; }
.jp-Deck .jp-MarkdownOutput :is(h1, h2) { font-size: 34px; font-weight: bold; }
.jp-Deck .jp-MarkdownOutput table { font-size: 22px; }
.jp-Deck .jp-MarkdownOutput blockquote {
  margin: 0; border-left-color: #e69f00; background: #e69f0020;
}
</style>"""


def deck_style() -> HTML:
    """Large type and no folded code, for as long as jupyterlab-deck is presenting."""
    return HTML(_DECK_STYLE)


def on_slide(
    demo: Demo, datasets: Sequence[str] = (), hide: Sequence[str] = (), **values: Any
) -> Demo:
    """`demo` with fewer things to move, opened at `values`.

    It offers only `datasets`, starting on the first, and the controls named in `hide` are put away.
    """
    if datasets:
        choice = demo.choices["data"]
        if not set(datasets) <= set(offered := values_of(choice)):
            raise ValueError(f"This widget offers only these data sets: {', '.join(offered)}.")
        with choice.hold_trait_notifications():
            choice.options = datasets
            choice.value = datasets[0]
        hide = [*hide, "data"] if len(datasets) == 1 else hide
    demo.set(**values)
    demo.result |= values
    for name in hide:
        demo.controls[name].layout.display = "none"
    return demo


def four_look_ups() -> Picture:
    """A rectangle's sum as four blocks that start at the image's top left corner."""
    top, left, bottom, right = 3, 4, 7, 8
    blocks = {
        "this block": (0, 0, bottom, right),
        "− the top": (0, 0, top, right),
        "− the left": (0, 0, bottom, left),
        "+ the corner": (0, 0, top, left),
        "= the rectangle": (top, left, bottom, right),
    }

    def box(top: int, left: int, bottom: int, right: int, **look: Any) -> Rectangle:
        return Rectangle((left, top), right - left, bottom - top, **look)

    def draw(figure: Figure) -> None:
        for axes, (title, block) in zip(figure.subplots(1, 5), blocks.items(), strict=True):
            axes.add_patch(box(*block, color=style.SKY, gid="block"))
            axes.add_patch(box(top, left, bottom, right, fill=False, color=style.INK, linewidth=2))
            if block[:2] == (0, 0):
                axes.plot(block[3], block[2], "o", color=style.INK, markersize=10)
            axes.set(title=title, xlim=(0, 10), ylim=(10, 0), xticks=[], yticks=[], aspect=1)
            axes.spines[:].set_visible(True)

    alt = (
        "Five copies of an image with one rectangle outlined. The block up to its bottom right "
        "corner, minus the blocks above it and left of it, plus their overlap, is the rectangle."
    )
    return picture(draw, alt, size=(10, 2.3))
