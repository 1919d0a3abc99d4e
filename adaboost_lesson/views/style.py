"""The course's one style. Figures are opaque white, so they read the same in a dark theme."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from matplotlib.rcsetup import cycler

# Colour-blind-safe colours from Okabe and Ito, then three of Paul Tol's.
BLUE, ORANGE, GREEN, PINK = "#0072B2", "#E69F00", "#009E73", "#CC79A7"
SKY, RED, YELLOW = "#56B4E9", "#D55E00", "#F0E442"
INDIGO, WINE, OLIVE = "#332288", "#882255", "#999933"
INK, GREY, FAINT = "#222222", "#6B6B6B", "#D9D9D9"

# Class -1, or the first class, is an orange circle. Class +1 is a blue triangle, or a
# disc where the points are few.
CLASS_COLOURS = (ORANGE, BLUE, GREEN, PINK, SKY, RED, YELLOW, INDIGO, WINE, OLIVE)
CLASS_MARKERS = ("o", "^", "s", "D", "v", "P", "X", "*", "<", "p")

# These mean the same in every notebook.
WRONG, RIGHT = RED, GREY
TRAINING: dict[str, Any] = {"color": INK, "linestyle": "-"}
HELD_OUT: dict[str, Any] = {"color": GREEN, "linestyle": (0, (4, 1.5))}
CURSOR: dict[str, Any] = {"color": GREY, "linestyle": ":", "linewidth": 1.5}

# In inches. A panel is at most as wide as SINGLE, or its labels would be too small on a phone.
WIDE, SINGLE = (10.0, 3.9), (5.5, 3.9)
DPI = 100

# matplotlib's own font has no Chinese, Japanese or Korean. It takes those from any of these.
_OTHER_FONTS = (
    *("Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic", "Malgun Gothic"),  # Windows
    *("Arial Unicode MS", "Hiragino Sans GB", "Hiragino Sans", "Apple SD Gothic Neo"),  # macOS
    *("Noto Sans CJK JP", "Noto Sans CJK SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
    *("Droid Sans Fallback", "IPAexGothic", "NanumGothic"),
)

_SETTINGS: Any = {
    "font.family": ["DejaVu Sans", *filter(set(get_font_names()).__contains__, _OTHER_FONTS)],
    "font.size": 12,
    "axes.titlesize": 13,
    "legend.fontsize": 11.5,
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": GREY,
    "xtick.color": INK,
    "ytick.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": False,
    "axes.titley": 1.0,
    "axes.prop_cycle": cycler(color=(INDIGO, GREEN, WINE, SKY, PINK, OLIVE)),
    "lines.linewidth": 2,
    "legend.frameon": False,
    "text.parse_math": False,  # a dollar sign in a user's column name is only a dollar sign
}


@contextmanager
def drawing() -> Iterator[None]:
    """Draw in the course's style, without changing the style of the learner's own plots."""
    with mpl.rc_context(_SETTINGS):
        yield


def new_figure(size: tuple[float, float]) -> Figure:
    """A figure that pyplot does not know of, so it neither leaks nor shows twice."""
    figure = Figure(figsize=size, dpi=DPI, layout="constrained")
    FigureCanvasAgg(figure)
    return figure


def class_colour(code: int) -> str:
    """The colour of the class with this number, counting the sorted classes from 0."""
    return CLASS_COLOURS[code % len(CLASS_COLOURS)]


def class_marker(code: int) -> str:
    """The shape of the class with this number."""
    return CLASS_MARKERS[(code + code // len(CLASS_MARKERS)) % len(CLASS_MARKERS)]
