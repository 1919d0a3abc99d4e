"""Curves against the number of rounds."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullFormatter, PercentFormatter, StrMethodFormatter

from adaboost_lesson.views import style


def rounds_axis(axes: Axes, rounds: int, log: bool = False) -> None:
    """Make the x axis count rounds from 1."""
    axes.set_xlabel("rounds T (log scale)" if log else "rounds T")
    if log:
        axes.set(xscale="log", xlim=(0.9, max(rounds, 2) * 1.1))
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        pad = max(0.5, 0.03 * rounds)
        axes.set_xlim(1 - pad, max(rounds, 1) + pad)
        axes.xaxis.set_major_locator(
            MaxNLocator(5, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
        )


def percent_axis(axes: Axes, highest: float) -> None:
    """Make the y axis show shares from 0 to a little above `highest`."""
    top = max(highest, 0.04) * 1.12
    axes.set_ylim(-0.03 * top, top)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def against_rounds(
    axes: Axes, name: str, values: Any, look: dict | None = None, **more: Any
) -> None:
    """A named curve with a value for each round, from round 1."""
    look = {"color": style.INDIGO, "label": name, "gid": name, **(look or {}), **more}
    axes.plot(np.arange(1, len(values) + 1), values, **look)


def error_curves(
    axes: Axes, training: np.ndarray, held_out: np.ndarray | None = None, log: bool = False
) -> None:
    """Training error against T, and held-out error if there is any."""
    against_rounds(axes, "training", training, style.TRAINING)
    if held_out is not None:
        against_rounds(axes, "held-out", held_out, style.HELD_OUT)
    rounds_axis(axes, len(training), log)
    percent_axis(axes, 1.2 * max(np.max(line.get_ydata(), initial=0) for line in axes.lines))
    axes.set_title("Error of the vote")
    axes.legend(loc="upper right")


def mark_round(axes: Axes, T: int) -> None:
    """A cursor at round T, with a dot on each named curve that reaches it."""
    curves = [line for line in axes.lines if line.get_gid() and T in np.asarray(line.get_xdata())]
    heights = [np.asarray(c.get_ydata())[np.asarray(c.get_xdata()) == T][0] for c in curves]
    bottom, top = axes.get_ylim()
    # The cursor ends at the highest dot, so that it does not run through the legend.
    axes.plot([T, T], [bottom, max(heights, default=top)], gid="cursor", **style.CURSOR)
    for line, height in zip(curves, heights, strict=True):
        gid = f"{line.get_gid()} now"
        axes.plot([T], [height], "o", color=line.get_color(), markersize=7, gid=gid)
