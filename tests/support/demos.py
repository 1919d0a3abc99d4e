"""Sweeping a widget's controls, and reading what it plots."""

from itertools import product

from adaboost_lesson.views.controls import values_of


def some_stops(control):
    """A control's two ends and its middle."""
    stops = values_of(control)
    return [stops[i] for i in sorted({0, len(stops) // 2, len(stops) - 1})]


def sweep(demo, *choices):
    """Yield (values, picture) with each slider at its ends and middle, for each named choice's
    every option. Fails if a slider or a choice leaves the picture as it was."""
    openings = []
    for picked in product(*(values_of(demo.choices[name]) for name in choices)):
        shown = demo.set(**dict(zip(choices, picked, strict=True)))
        openings.append(shown.image.tobytes())
        if not demo.sliders:
            yield _values(demo), shown
        for name, slider in demo.sliders.items():
            start, images = slider.value, set()
            for stop in some_stops(slider):
                shown = demo.set(**{name: stop})
                images.add(shown.image.tobytes())
                yield _values(demo), shown
            assert len(images) > 1 or slider.disabled, f"{name} does nothing for {picked}"
            slider.value = start
    assert len(set(openings)) == len(openings), f"two options of {choices} look the same"


def _values(demo):
    return {name: control.value for name, control in demo.controls.items()}


def plotted(axes, gid):
    """The one artist on `axes` that has this gid, or None."""
    found = [artist for artist in axes.get_children() if artist.get_gid() == gid]
    assert len(found) <= 1, f"{len(found)} artists are called {gid}"
    return found[0] if found else None


def shade_at(axes, xy):
    """The colour, with its depth, that the shading has at each of these places."""
    shading = plotted(axes, "shading")
    columns, rows = shading.xs.searchsorted(xy[:, 0]) - 1, shading.ys.searchsorted(xy[:, 1]) - 1
    return shading.colours[rows, columns]
