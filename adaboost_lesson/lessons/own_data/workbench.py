"""The widget that takes a table from upload to predictions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets
from matplotlib.figure import Figure

from adaboost_lesson.data.table import Grid, TableError, Upload, read_table
from adaboost_lesson.data.table.errors import counted
from adaboost_lesson.data.table.source import File
from adaboost_lesson.experiments.own_data import Study, study
from adaboost_lesson.lessons.own_data import markup, pictures, reports
from adaboost_lesson.lessons.own_data.example import wine_file
from adaboost_lesson.lessons.own_data.predictions import Predictions, predict_file
from adaboost_lesson.lessons.own_data.transfer import DownloadButton, UploadButton
from adaboost_lesson.views.controls import bar, choice, follow_rounds, rounds_slider
from adaboost_lesson.views.demo import Demo
from adaboost_lesson.views.live import Live
from adaboost_lesson.views.picture import Picture


class Workbench(Live):
    """Boost `file`. The target is the last column unless named.

    `study` and `predictions` hold the current results, and are None while there is an error.
    """

    def __init__(self, file: File, target: str | None = None, most_rounds: int = 200) -> None:
        self.most_rounds = most_rounds
        self.study: Study | None = None
        self.predictions: Predictions | None = None
        self._second_file: File | None = None
        self._adjusting = False
        self.status, self.second_status, self.findings = (ipywidgets.HTML() for _ in range(3))

        self.target, self.sheet = choice("Target", []), choice("Sheet", [])
        self.header = choice("Header", {"detect": None, "yes": True, "no": False})
        self.day_first = choice("Dates", {"detect": None, "day first": True, "month first": False})
        self.ignore = ipywidgets.SelectMultiple(description="Ignore", rows=3)
        self.keep = ipywidgets.SelectMultiple(description="Keep", rows=3)
        self.rounds = rounds_slider(most_rounds)
        self.demo = Demo(self._scene, alt=pictures.ALT, sliders={"T": self.rounds})
        self.path, self.upload = _file_controls("Upload a table", self.open, self._refuse)
        self.second_path, self.second_upload = _file_controls(
            "Upload rows to predict", self.predict, self._refuse_second
        )
        self.save = ipywidgets.Button(
            description="Save beside the notebook", layout={"width": "auto"}
        )
        self._saving = bar(DownloadButton("Download predictions", self._download), self.save)
        self._saving.layout.display = "none"
        second_file = bar(self.second_upload, self.second_path)
        self.results = ipywidgets.VBox(
            [self.demo.widget, self.findings, second_file, self.second_status, self._saving]
        )
        options = bar(self.target, self.sheet, self.header, self.day_first)
        columns = bar(self.ignore, self.keep)
        super().__init__(bar(self.upload, self.path), options, columns, self.status, self.results)
        self.widget.add_class("adaboost-workbench")

        self._when_changed(self._list_columns, self.sheet, self.header)
        self._when_changed(self._fit, self.target, self.ignore, self.keep, self.day_first)
        self._when_changed(self._report, self.rounds)
        self.save.on_click(lambda _: self._save())
        self.open(file, target)

    def open(self, file: File, target: str | None = None) -> None:
        """Start again with another table."""
        self._file, self._second_file = file, None
        with self._quietly():
            self.sheet.options = self.target.options = self.ignore.options = self.keep.options = ()
            self.header.index = self.day_first.index = 0
        self._list_columns(target)

    def predict(self, file: File) -> None:
        """Predict a second file with the current model."""
        self._second_file, self.predictions = file, None
        self._predict()

    def still(self) -> Picture:
        return self.demo.still()

    def _list_columns(self, target: str | None = None) -> None:
        self.status.value, self.results.layout.display = markup.busy("Reading"), "none"
        with _reporting(self._refuse):
            with self._quietly():
                grid = Grid(self._file, self.sheet.value, self.header.value)
                if not self.sheet.options:
                    self.sheet.options = grid.source.sheets
                    self.sheet.value = grid.source.sheet
                self.sheet.layout.display = None if len(grid.source.sheets) > 1 else "none"
                self.target.options = self.ignore.options = self.keep.options = grid.names
                self.target.value = grid.last_filled if target is None else grid.find(target)
            self._fit()

    def _fit(self) -> None:
        self.status.value = markup.busy("Boosting")
        with _reporting(self._refuse):
            table = read_table(
                self._file,
                self.target.value,
                ignore=self.ignore.value,
                keep=self.keep.value,
                sheet=self.sheet.value,
                header=self.header.value,
                day_first=self.day_first.value,
            )
            self.predictions = None
            self.study = result = study(table, self.most_rounds)
            with self._quietly():
                follow_rounds(self.rounds, len(result.validation_errors))
                self.rounds.value = result.best_T
            self.demo.refresh()
            self._report()
            size = (
                f"{table.name}: {counted(len(table.y), 'row')}, "
                f"{counted(len(table.feature_names), 'feature')}, "
                f"and {len(table.classes)} classes of “{table.target}”."
            )
            stop = [result.final.stop_reason] if result.final.stopped_early else []
            self.status.value = markup.paragraph(size) + markup.bullets([*table.notes, *stop])
            self.results.layout.display = None

    def _scene(self, figure: Figure) -> Callable[[int], str]:
        if self.study is None:
            return lambda T: "No table has been read."
        return pictures.scene(figure, self.study)

    def _report(self) -> None:
        if self.study is not None:
            result, T = self.study, self.rounds.value
            self.findings.value = (
                markup.section(
                    "The loudest rules, fitted to all rows", reports.rules_table(result, T)
                )
                + markup.section("The columns that matter", reports.columns_table(result, T))
                + markup.section(
                    "The heaviest rows: check their labels", reports.suspects_table(result, T)
                )
            )
            self._predict()

    def _predict(self) -> None:
        rows = self.predictions.new if self.predictions else self._second_file  # read only once
        self._refuse_second("")
        if self.study is None or rows is None:
            return
        with _reporting(self._refuse_second):
            self.predictions = made = predict_file(self.study, self.rounds.value, rows)
            heading = f"Predictions for {counted(len(made.labels), 'row')}"
            self.second_status.value = markup.section(heading, made.preview()) + markup.bullets(
                made.new.notes
            )
            self._saving.layout.display = None

    def _download(self) -> Upload:
        made = self.predictions
        return Upload(made.file_name, made.csv()) if made else Upload("", b"")

    def _save(self) -> None:
        if self.predictions is not None:
            try:
                message = markup.paragraph(f"Saved as {self.predictions.save().absolute()}")
            except OSError as error:
                message = markup.alert(
                    f"Cannot save here: {error.strerror}. Download the file instead."
                )
            self.second_status.value += message

    def _refuse(self, reason: str) -> None:
        self.study = self.predictions = None
        self.status.value, self.results.layout.display = markup.alert(reason), "none"

    def _refuse_second(self, reason: str) -> None:
        self.predictions = None
        self.second_status.value, self._saving.layout.display = (
            reason and markup.alert(reason),
            "none",
        )

    def _when_changed(self, act: Callable[[], None], *controls: ipywidgets.ValueWidget) -> None:
        for control in controls:
            control.observe(lambda _: None if self._adjusting else act(), "value")

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Change controls without setting off what a learner's change would."""
        self._adjusting = True
        try:
            yield
        finally:
            self._adjusting = False


def own_data_demo() -> Workbench:
    """The workbench, open on a small real table."""
    return Workbench(wine_file())


@contextmanager
def _reporting(show: Callable[[str], None]) -> Iterator[None]:
    try:
        yield
    except TableError as error:
        show(str(error))
    except KeyboardInterrupt:  # or the progress bar would run for ever
        show("Interrupted. Open the file again to start afresh.")
        raise
    except Exception as error:  # in a callback it would vanish into JupyterLab's log
        show(f"This table could not be used. {type(error).__name__}: {error}")


def _file_controls(
    label: str, on_file: Callable[[File], None], on_refusal: Callable[[str], None]
) -> tuple[ipywidgets.Text, UploadButton]:
    path = ipywidgets.Text(
        description="or a path", placeholder="data.csv, then Enter", continuous_update=False
    )

    def typed(change: Any) -> None:
        if name := change.new.strip().strip("\"'"):  # "Copy as path" adds quotation marks
            path.value = ""  # so that the same path can be entered again
            on_file(name)

    path.observe(typed, "value")
    return path, UploadButton(label, on_file, on_refusal)
