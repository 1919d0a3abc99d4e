"""Labelled controls, in one look."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import ipywidgets

from adaboost_lesson.data.builtin import DATASETS


def _look(label: str, width: str) -> dict[str, Any]:
    return {
        "description": label,
        "style": {"description_width": "initial"},
        "layout": ipywidgets.Layout(width=width, max_width="100%", margin="2px 0"),
    }


def slider(
    label: str, low: float, high: float, value: float, step: float = 1
) -> ipywidgets.IntSlider | ipywidgets.FloatSlider:
    """A slider over whole numbers, or over decimals if `step` is a float."""
    options = {"min": low, "max": high, "value": value, "step": step, **_look(label, "360px")}
    if isinstance(step, int):
        return ipywidgets.IntSlider(**options)
    decimals = len(f"{step:f}".rstrip("0").partition(".")[2])
    return ipywidgets.FloatSlider(readout_format=f".{decimals}f", **options)


def stops_slider(
    label: str, stops: Sequence[Any] | Mapping[str, Any], value: Any
) -> ipywidgets.SelectionSlider:
    """A slider over uneven stops, such as 1, 10, 100. A mapping gives each stop a name."""
    return ipywidgets.SelectionSlider(options=stops, value=value, **_look(label, "360px"))


def rounds_slider(most: int, value: int = 1, label: str = "Rounds T") -> ipywidgets.IntSlider:
    """The slider for T."""
    return slider(label, 1, most, value)


def long_rounds_slider(most: int, value: int) -> ipywidgets.SelectionSlider:
    """The slider for T, with stops that widen as a log axis does."""
    leading = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
    stops = {*range(1, 10), *(lead * scale for lead in leading for scale in (1, 10, 100))}
    return stops_slider(
        "Rounds T", sorted({value, most, *(stop for stop in stops if stop < most)}), value
    )


def follow_rounds(rounds: ipywidgets.IntSlider, count: int) -> None:
    """Make a slider for T end at the last round that was run. With no rounds it stands at 0."""
    rounds.min = 0
    rounds.max = count
    rounds.min = min(1, count)
    rounds.disabled = count < 2


def play_button(target: ipywidgets.IntSlider) -> ipywidgets.Play:
    """Buttons that step `target` from where it stands to its end."""
    shared = {name: getattr(target, name) for name in ("min", "max", "value", "disabled")}
    play = ipywidgets.Play(interval=400, show_repeat=False, **shared)
    play.links = [ipywidgets.jslink((target, "value"), (play, "value"))]  # closed along with it
    for name in ("min", "max", "disabled"):
        play.links.append(ipywidgets.jsdlink((target, name), (play, name)))
    return play


def move_to(slider: ipywidgets.ValueWidget, value: float) -> None:
    """Move a slider to its stop that is nearest to `value`."""
    slider.value = min(values_of(slider), key=lambda stop: abs(stop - value))


def choice(
    label: str, options: Iterable[Any] | Mapping[str, Any], value: Any = None
) -> ipywidgets.Dropdown:
    """A drop-down list. A mapping gives each option a name."""
    dropdown = ipywidgets.Dropdown(options=options, **_look(label, "max-content"))
    if value is not None:
        dropdown.value = value
    return dropdown


def dataset_choice(value: str, names: Sequence[str] = DATASETS) -> ipywidgets.Dropdown:
    """A choice among built-in data sets; its value is a name for `load_dataset`."""
    return choice("Data set", names, value)


def button(label: str, act: Callable[[], object]) -> ipywidgets.Button:
    """A button that calls `act`."""
    made = ipywidgets.Button(description=label, layout={"width": "auto"})
    made.on_click(lambda _: act())
    return made


def bar(*controls: ipywidgets.DOMWidget) -> ipywidgets.Box:
    """Controls side by side, wrapping in a narrow window."""
    return ipywidgets.Box(
        controls, layout={"flex_flow": "row wrap", "align_items": "center"}
    ).add_class("adaboost-bar")


def values_of(control: ipywidgets.ValueWidget) -> list[Any]:
    """Every value that a slider or a choice can take, in order."""
    if hasattr(control, "options"):
        return list(control._options_values)
    count = round((control.max - control.min) / control.step) + 1
    return [round(control.min + position * control.step, 12) for position in range(count)]


def position_of(control: ipywidgets.ValueWidget) -> int:
    """Where the control stands in `values_of(control)`."""
    if hasattr(control, "options"):
        return control.index
    return round((control.value - control.min) / control.step)
