"""The marks that plots are made of: dots, shaded cells, boundaries and remarks."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform

from adaboost_lesson.views import style

BANNER_HEIGHTS = {"top": 0.97, "bottom": 0.03, "center": 0.5}


@cache
def outline_of(shape: str) -> Path:
    """A marker's outline, scaled so that every shape has the area of the round one."""
    marker = MarkerStyle(shape.replace("disc", "o"))
    path = marker.get_path().transformed(marker.get_transform())
    if shape in ("o", "disc"):
        return Path.unit_regular_polygon(48 if shape == "disc" else 16).transformed(
            marker.get_transform()
        )
    x, y = np.asarray(path.to_polygons()[0]).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    return Path(np.asarray(path.vertices) * np.sqrt(np.pi / 4 / area), path.codes)


def key(label: str, marker: str, colour: Any, **look: Any) -> Line2D:
    """A legend entry for a kind of point."""
    look = {"markersize": 9, **look}
    return Line2D([], [], linestyle="none", label=label, marker=marker, color=colour, **look)


def banner(axes: Axes, text: str, side: str = "top") -> None:
    """A remark across the top, center or bottom of a panel."""
    box = {"facecolor": "white", "edgecolor": style.FAINT, "alpha": 0.92}
    place = {"ha": "center", "va": side, "transform": axes.transAxes, "clip_on": True}
    axes.text(0.5, BANNER_HEIGHTS[side], text, fontsize=10.5, bbox=box, zorder=6, **place)  # type: ignore[arg-type]


def scatter(
    axes: Axes, xy: np.ndarray, areas: np.ndarray, shapes: list[Path], name: str
) -> PathCollection:
    """One collection for points of many shapes, which `Axes.scatter` cannot make."""
    dots = PathCollection(shapes, areas, offsets=xy, offset_transform=axes.transData, gid=name)
    dots.set(transform=IdentityTransform(), zorder=3)
    axes.add_collection(dots, autolim=False)
    return dots


class Shading(Artist):
    """Cells between the edges `xs` and `ys`, with `colours` of shape (rows, columns, 4)."""

    zorder = 0.5

    def __init__(self, xs: np.ndarray, ys: np.ndarray, colours: np.ndarray) -> None:
        super().__init__()
        self.xs, self.ys, self.colours = xs, ys, (255 * colours).round().astype(np.uint8)
        self.set(gid="shading", in_layout=False)

    def draw(self, renderer: Any) -> None:
        """Look each pixel's cell up, which is many times quicker than `pcolormesh`."""
        axes: Any = self.axes
        x0, y0, x1, y1 = axes.bbox.extents.round().astype(int)
        left, bottom, right, top = axes.viewLim.extents
        across, up = np.linspace(left, right, x1 - x0), np.linspace(bottom, top, y1 - y0)
        rows, columns = self.ys[1:-1].searchsorted(up), self.xs[1:-1].searchsorted(across)
        image = self.colours.take(columns, axis=1).take(rows, axis=0)
        renderer.draw_image(renderer.new_gc(), x0, y0, image)


def outline(axes: Axes, xs: np.ndarray, ys: np.ndarray, codes: np.ndarray) -> None:
    """Draw the cell edges that have different classes on their two sides."""
    row, column = np.nonzero(codes[:, 1:] != codes[:, :-1])
    upright = np.array([[xs[column + 1], ys[row]], [xs[column + 1], ys[row + 1]]])
    row, column = np.nonzero(codes[1:] != codes[:-1])
    level = np.array([[xs[column], ys[row + 1]], [xs[column + 1], ys[row + 1]]])
    segments = np.concatenate([upright, level], axis=2).transpose(2, 0, 1)
    pen = np.tile([Path.MOVETO, Path.LINETO], len(segments))
    lines = PathCollection([Path(segments.reshape(-1, 2), pen)], linewidths=1.4, zorder=2)
    lines.set(facecolor="none", edgecolor=style.INK, capstyle="projecting", gid="boundary")
    axes.add_collection(lines, autolim=False)
