"""Quick redrawing: what stands still is drawn once, and each frame is drawn over a copy of it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from adaboost_lesson.views import style

# A frame takes the sliders' values, adds artists to the axes, and returns a caption.
Frame = Callable[..., str]
# A scene takes a figure and the choices' values, draws what stands still, and returns its frame.
Scene = Callable[..., Frame]

# Sharp backgrounds are large, so only the latest of all stages is kept.
_SHARP: WeakKeyDictionary["Stage", tuple] = WeakKeyDictionary()


class Stage:
    """One figure, set up by a scene.

    Whatever a frame adds is drawn on top of the scene and removed before the next frame.
    A frame may also set titles. If it changes an axis's limits, the scene is drawn again,
    unless the scene has marked that axis as animated: then only the axis is.
    """

    def __init__(self, scene: Scene, size: tuple[float, float], choices: dict[str, Any]) -> None:
        with style.drawing():
            self.figure: Figure = style.new_figure(size)
            self._frame = scene(self.figure, **choices)
            for axes in self.figure.axes:
                axes.autoscale_view()
                axes.set_autoscale_on(False)
            self._still = set(self._artists())
        self._animated = [artist for artist in self._still if artist.get_animated()]
        self._titles = {axes.title: axes.get_title() for axes in self.figure.axes}
        self._containers = {axes: list(axes.containers) for axes in self.figure.axes}
        self._moving: list[Artist] = []
        self._quick: tuple = ()

    def draw(self, values: dict[str, Any], width: int = 0) -> tuple[Image.Image, str]:
        """The frame for these slider values, and its caption. `width` makes it sharp, in pixels."""
        figure, quick_canvas = self.figure, self.figure.canvas
        with style.drawing():
            self._clear()
            try:
                caption = self._frame(**values)
            finally:
                self._moving = [artist for artist in self._artists() if artist not in self._still]
            if not width or not self._quick:  # the layout is always that of a quick frame
                image, self._quick = self._paint(self._quick)
            if width:
                background = _SHARP.pop(self, ())
                _SHARP.clear()
                FigureCanvasAgg(figure)
                try:
                    figure.dpi = (width + 0.01) / figure.get_figwidth()
                    image, _SHARP[self] = self._paint(background)
                finally:
                    figure.dpi, figure.canvas = style.DPI, quick_canvas
                    for text in figure.findobj(Text):  # each holds on to what it was last drawn on
                        text._renderer = None  # type: ignore[attr-defined]
        return image, caption

    @cached_property
    def panels(self) -> list[list[int]]:
        """The left, top, width and height of each column of axes, and then of the legend."""
        (width, height), lefts = self.figure.bbox.size, {0: 0.0}
        for axes in self.figure.axes:
            if (place := axes.get_subplotspec()) and (column := place.colspan.start):
                edge = (axes.get_tightbbox(bbox_extra_artists=[]) or axes.bbox).x0 - 4
                lefts[column] = min(edge, lefts.get(column, edge))
        keys = [legend.get_window_extent().padded(3) for legend in self.figure.legends]
        foot = height - max((key.y1 for key in keys), default=0)
        edges = [*sorted(lefts.values()), width]
        boxes: list = [
            (left, 0, right - left, foot) for left, right in zip(edges, edges[1:], strict=False)
        ]
        boxes += [(key.x0, foot, key.width, height - foot) for key in keys]
        return [[round(number) for number in box] for box in boxes]

    def _artists(self) -> list[Artist]:
        inside = [child for axes in self.figure.axes for child in axes.get_children()]
        return [*inside, *self.figure.texts, *self.figure.legends, *self.figure.artists]

    def _clear(self) -> None:
        for artist in self._moving:
            artist.remove()
        for title, text in self._titles.items():
            title.set_text(text)
        for axes, containers in self._containers.items():
            axes.containers[:] = containers

    def _paint(self, background: tuple) -> tuple[Image.Image, tuple]:
        """Draw what moves over `background`, which is made anew if it is out of date."""
        canvas: Any = self.figure.canvas
        titles = [title for title, text in self._titles.items() if title.get_text() != text]
        every_axis = [axis for axes in self.figure.axes for axis in (axes.xaxis, axes.yaxis)]
        limits = [tuple(a.get_view_interval()) for a in every_axis if not a.get_animated()]
        state = (self.figure.dpi, *limits, *titles)
        if background[:1] == (state,):
            canvas.restore_region(background[1])
        else:
            for artist in self._moving:
                artist.set(animated=True, in_layout=False)
            for title in self._titles:
                title.set_animated(title in titles)
            canvas.draw()
            self.figure.set_layout_engine("none")  # so that the panels never jump
            background = state, canvas.copy_from_bbox(self.figure.bbox)
        for artist in sorted([*self._animated, *self._moving, *titles], key=Artist.get_zorder):
            self.figure.draw_artist(artist)
        size = canvas.get_width_height()
        return Image.frombytes("RGB", size, canvas.buffer_rgba(), "raw", "RGBX"), background
