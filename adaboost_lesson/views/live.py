"""What every widget of the course shares: it is live with a kernel, and a still without one."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import HTML, display

from adaboost_lesson.views.kernel import KEEPER, answer_on_main_thread, parts
from adaboost_lesson.views.picture import STILLS_VARIABLE, Picture

# Running the one cell would not do: a new kernel lacks what the cells above it define.
HOW_TO_WAKE = "To use its controls, choose Run ▸ Run All Cells."

# A saved notebook cannot revive its widgets. So a still is saved after each, which hides
# JupyterLab's "model not found" line, and is itself hidden while the widget is on the page.
_STAND_IN = """<style>
body:has(.live-{id}) .still-{id}, .jp-OutputArea-child:has(.live-{id}) + :has(.still-{id}),
.jp-OutputArea-child:not(:has(.live-{id})):has(+ * .still-{id}) {{ display: none; }}
</style><div class="still-{id}">{still}</div>"""


class Steward(anywidget.AnyWidget):
    """Mends the manners of ipywidgets' controls, and says when the kernel has gone."""

    _esm = (Path(__file__).parent / "steward.js").read_text(encoding="utf-8")
    sliders = traitlets.List(traitlets.Unicode()).tag(sync=True)
    notice = traitlets.Unicode(f"The kernel behind this picture has stopped. {HOW_TO_WAKE}").tag(
        sync=True
    )


class Live(ABC):
    """Shows `widget` in a running notebook, and `still()` wherever no kernel will answer."""

    def __init__(self, *content: ipywidgets.DOMWidget) -> None:
        sliders = [part for part in parts(content) if part.has_trait("readout")]
        for slider in sliders:
            slider.add_class(f"slider-{slider.model_id}")
        steward = Steward(sliders=[slider.model_id for slider in sliders])
        self.widget = ipywidgets.VBox([*content, steward]).add_class("adaboost-live")
        answer_on_main_thread(self.widget)
        KEEPER.keep(self)

    @abstractmethod
    def still(self) -> Picture:
        """A picture of the widget as it stands, with a caption that says how to wake it."""

    def _ipython_display_(self, **_: Any) -> None:
        if os.environ.get(STILLS_VARIABLE) == "1" or self.widget.comm is None:
            display(self.still())
            return
        identity = self.widget.model_id
        self.widget.add_class(f"live-{identity}")
        # Where Jupyter does not trust a saved notebook, it shows the text in the widget's place.
        display(self.widget._repr_mimebundle_() | {"text/plain": ""}, raw=True)
        still = self.still()._repr_mimebundle_()[0]["text/html"]
        display(HTML(_STAND_IN.format(id=identity, still=still)))
