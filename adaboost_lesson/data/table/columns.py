"""Telling a column's kind from its own cells, and making features of it."""

import numpy as np

from adaboost_lesson.data.table import dates, numerals
from adaboost_lesson.data.table.categories import read_categories
from adaboost_lesson.data.table.cells import Cells, Column, is_gap
from adaboost_lesson.data.table.errors import check_size, quoted

READERS = {"number": numerals.read_numbers, "date": dates.read_dates, "time": dates.read_times}
_TESTS = {"date": dates.is_date, "time": dates.is_time, "number": numerals.is_number}


def kind_of(cells: Cells) -> str:
    """The kind that the user or the first file names, or else that most of the cells are of."""
    if cells.column.kind:
        return cells.column.kind
    kind = next((kind for kind, test in _TESTS.items() if cells.mostly(test)), "category")
    if kind != "number":
        return kind
    # Whole numbers beside words are a scale such as 2, 4, more, or tickets with some letters.
    others = (i for i, text in enumerate(cells.texts) if not text.strip().isdecimal())
    words = []
    for i in (i for i in others if not is_gap(cells.texts[i])):
        if numerals.is_number(cells.texts[i]):
            return kind
        words.append(cells.counts[i])
    share = sum(words) / len(cells.codes)
    is_scale = len(cells.texts) <= 12 and share > 0.05 and min(words) > 1
    return "category" if is_scale or (len(words) >= 5 and share > 0.15) else kind


def read_column(cells: Cells, kind: str | None) -> tuple[Column, np.ndarray]:
    """The settled column, and each row's value."""
    return READERS.get(kind or "", read_categories)(cells)


def assemble(columns: list[tuple[Column, np.ndarray]]) -> np.ndarray:
    """The matrix X, from each column and its values."""
    widths, rows = [len(column.words) or 1 for column, _ in columns], len(columns[0][1])
    widest = quoted(columns[int(np.argmax(widths))][0].name)
    advice = f"Save fewer rows, or ignore {widest}, which makes {max(widths):,} features."
    check_size("Once encoded, the table", cells=rows * sum(widths), advice=advice)
    X = np.empty((rows, sum(widths)), order="F")
    for (column, values), width, end in zip(columns, widths, np.cumsum(widths), strict=True):
        X.T[end - width : end] = np.arange(width)[:, None] == values if column.words else values
    return X


def sides(column: Column, feature: int, threshold: float) -> tuple[str, str]:
    """The rows left of the threshold and right of it, in words."""
    name = column.name
    if column.words:
        word = list(column.words.values())[feature]
        return f"{name} is not {word}", f"{name} is {word}"
    if np.isinf(threshold):
        return f"{name} is known", f"{name} is missing"
    if column.kind == "date":
        date = dates.date_text(threshold, column.with_time)
        return f"{name} is {date} or earlier", f"{name} is after {date} or is missing"
    is_time = column.kind == "time"
    value = dates.time_text(threshold) if is_time else numerals.number_text(threshold, column.unit)
    return f"{name} is at most {value}", f"{name} is above {value} or is missing"
