"""The one kind of widget that the course has: controls, a picture and a sentence."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from adaboost_lesson.views import style
from adaboost_lesson.views.controls import bar, play_button, position_of, values_of
from adaboost_lesson.views.live import HOW_TO_WAKE, Live
from adaboost_lesson.views.picture import Picture, pixels
from adaboost_lesson.views.stage import Scene, Stage

Controls = dict[str, ipywidgets.ValueWidget]


class Viewer(anywidget.AnyWidget):
    """Shows frames in the browser, and asks the kernel for those that it lacks."""

    _esm = (Path(__file__).parent / "viewer.js").read_text(encoding="utf-8")
    _css = (Path(__file__).parent / "viewer.css").read_text(encoding="utf-8")
    setup = traitlets.Dict().tag(sync=True)
    opening = traitlets.Dict().tag(sync=True)  # the first frame of the current scene


class Demo(Live):
    """A picture that follows its controls.

    `scene(figure, **choices)` runs whenever a choice changes. It draws what stands still, may
    adjust the controls, and returns `frame(**sliders)`, which draws the rest and returns a caption.
    A frame must depend on its arguments alone, as frames are drawn ahead and kept; after any
    other change, call `refresh`.

    `play` names the slider that gets a play button. `extras` are further widgets, such as buttons.
    `on_click(axes, x, y)` gets clicks on the picture, in the data's units.
    """

    def __init__(
        self,
        scene: Scene,
        *,
        alt: str,
        sliders: Controls | None = None,
        choices: Controls | None = None,
        size: tuple[float, float] = style.WIDE,
        play: str | None = None,
        extras: Sequence[ipywidgets.DOMWidget] = (),
        on_click: Callable[[Axes, float, float], None] | None = None,
    ) -> None:
        self.scene, self.alt, self.size = scene, alt, size
        self.sliders, self.choices = sliders or {}, choices or {}
        self.caption = ""
        self._on_click = on_click
        self._stage: Stage | None = None
        self._on_canvas: tuple[Stage, list[int], Picture] | None = None
        self._scene_number = 0
        self._setting_up = False
        self.viewer = Viewer(
            setup={
                "alt": alt,
                "sliders": [control.model_id for control in self.sliders.values()],
                "choices": [control.model_id for control in self.choices.values()],
                "clickable": on_click is not None,
            },
            opening=self._message(self._positions()),
        )
        self.viewer.on_msg(self._receive)
        for control in self.choices.values():
            control.observe(lambda change: self.refresh(), "value")

        playing = [play_button(self.sliders[play])] if play else []
        top = bar(*playing, *self.sliders.values(), *self.choices.values(), *extras)
        super().__init__(top, self.viewer)
        self.widget.add_class("adaboost-demo")

    @property
    def controls(self) -> Controls:
        """The choices and the sliders, by name."""
        return self.choices | self.sliders

    @property
    def figure(self) -> Figure:
        """The figure, holding the frame for where the controls stand."""
        return self.draw().figure

    def set(self, **values: Any) -> Picture:
        """Move controls by name, choices first, and draw the result."""
        for name in sorted(values, key=lambda name: name in self.sliders):
            self.controls[name].value = values[name]
        return self.draw()

    def draw(self) -> Picture:
        """The picture and its caption, for where the controls stand."""
        shown = self._draw(self._positions())
        self.caption = shown.caption
        return shown

    def still(self) -> Picture:
        shown = self.draw()
        note = f"{shown.caption} (This is a still. {HOW_TO_WAKE})"
        return Picture(shown.figure, shown.image, self.alt, note)

    def refresh(self) -> None:
        """Set the scene up again, and make the browser forget its frames."""
        if not self._setting_up:
            self._stage = None
            self._scene_number += 1
            self.viewer.opening = self._message_or_error(None)

    def click(self, across: float, down: float) -> None:
        """Click the picture, at shares of its width from the left and its height from the top."""
        figure = self._current_stage().figure
        point = figure.transFigure.transform((across, 1 - down))
        for axes in figure.axes:
            if self._on_click and axes.bbox.contains(*point):
                self._on_click(axes, *axes.transData.inverted().transform(point))
                return

    def _current_stage(self) -> Stage:
        if self._stage is None:
            self._setting_up = True  # a scene may adjust choices, which must not set it up anew
            try:
                values = {name: control.value for name, control in self.choices.items()}
                self._stage = Stage(self.scene, self.size, values)
            finally:
                self._setting_up = False
        return self._stage

    def _positions(self) -> list[int]:
        self._current_stage()  # the scene may move the sliders' ends
        return [position_of(control) for control in self.sliders.values()]

    def _draw(self, positions: list[int]) -> Picture:
        stage, values = self._current_stage(), {}
        if self._on_canvas and self._on_canvas[:2] == (stage, positions):
            return self._on_canvas[2]
        self._on_canvas = None
        for (name, control), position in zip(self.sliders.items(), positions, strict=True):
            stops = values_of(control)
            values[name] = stops[max(0, min(position, len(stops) - 1))]
        caption = stage.draw(values)
        shown = Picture(stage.figure, pixels(stage.figure), self.alt, caption)
        self._on_canvas = stage, positions, shown
        return shown

    def _message(self, positions: list[int]) -> dict[str, Any]:
        shown = self._draw(positions)
        frame = {"caption": shown.caption, "jpeg": shown.jpeg()}
        return {"scene": self._scene_number, "positions": positions, **frame}

    def _message_or_error(self, positions: list[int] | None) -> dict[str, Any]:
        try:
            return self._message(self._positions() if positions is None else positions)
        except KeyboardInterrupt:
            caption = "Interrupted. Change a control to start again."
        except Exception as error:  # in a callback it would vanish into JupyterLab's log
            caption = f"This picture could not be drawn. {type(error).__name__}: {error}"
        return {"scene": self._scene_number, "positions": positions, "caption": caption}

    def _receive(self, viewer: Viewer, request: dict[str, Any], buffers: list[bytes]) -> None:
        if "click" in request:
            self.click(*request["click"])
            return
        message = self._message_or_error(request["positions"])
        jpeg = message.pop("jpeg", None)
        viewer.send(message, buffers=[jpeg] if jpeg else [])
