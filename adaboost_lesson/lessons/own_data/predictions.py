"""Predictions for a second file, and saving them without harm to any file or spreadsheet."""

from __future__ import annotations

import csv
import io
import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np

from adaboost_lesson.data.table import NewRows
from adaboost_lesson.data.table.numerals import is_number
from adaboost_lesson.data.table.source import File
from adaboost_lesson.experiments.own_data import Study
from adaboost_lesson.lessons.own_data.reports import side_by_side
from adaboost_lesson.views.text import Table


@dataclass(frozen=True, eq=False, repr=False)
class Predictions:
    """A label for each row of a second file, and the model's probability of that label."""

    new: NewRows
    target: str
    labels: np.ndarray
    probabilities: np.ndarray

    @property
    def file_name(self) -> str:
        """The name to save under."""
        return f"{Path(self.new.grid.source.name).stem}-predictions.csv"

    def preview(self, rows: int = 10) -> Table:
        """The first rows."""
        ours = {
            f"predicted {self.target}": map(str, self.labels[:rows]),
            "probability": self.probabilities[:rows],
        }
        return side_by_side(ours, self.new.cells.iloc[:rows, :8])

    def csv(self) -> bytes:
        """The second file with two more columns, in its own separator and decimal mark."""
        grid, text = self.new.grid, io.StringIO()
        writer = csv.writer(text, delimiter=grid.separator if grid.separator in ";\t" else ",")
        added = [f"predicted {self.target}", "probability"]
        while set(added) & set(grid.names):
            added = [f"new {name}" for name in added]
        writer.writerow(map(_inert, [*grid.names, *added]))
        rows = zip(self.new.cells.to_numpy(), self.labels, self.probabilities, strict=True)
        for cells, label, probability in rows:
            written = f"{probability:.4f}".replace(".", grid.decimal or ".")
            writer.writerow([*map(_inert, cells), _inert(str(label)), written])
        return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8

    def save(self, folder: str | os.PathLike[str] = ".") -> Path:
        """Write `csv()` into `folder`, under a name that no file there has yet."""
        content, first = self.csv(), Path(folder, self.file_name).expanduser()
        path, copies = first, count(2)
        while True:
            try:
                with path.open("xb") as file:
                    file.write(content)
                return path
            except FileExistsError:
                path = first.with_stem(f"{first.stem}-{next(copies)}")


def predict_file(study: Study, T: int, file: File | NewRows) -> Predictions:
    """Predict a second file with T rounds of the model that was fitted to every row."""
    new = file if isinstance(file, NewRows) else study.table.encode(file)
    model = study.final.first(T)
    probabilities = model.predict_proba(new.X).max(axis=1)
    return Predictions(new, study.table.target, model.predict(new.X), probabilities)


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text."""
    bare = text.strip()
    formula = len(bare) > 1 and bare[0] in "=+-@" and not is_number(bare)
    return "'" + text if formula else text
