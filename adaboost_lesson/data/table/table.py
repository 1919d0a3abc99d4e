"""A table once read: a data set that can word a split, and read a second file by its schema."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from adaboost_lesson.data.dataset import Dataset
from adaboost_lesson.data.table.cells import Column, name_key
from adaboost_lesson.data.table.columns import assemble, read_column, sides
from adaboost_lesson.data.table.errors import TableError, counted, listed, quoted
from adaboost_lesson.data.table.grid import Grid
from adaboost_lesson.data.table.labels import read_labels
from adaboost_lesson.data.table.source import File, load


@dataclass(frozen=True, eq=False, repr=False)
class NewRows:
    """A second file, in the first one's features and classes. `y` is None if it has no target."""

    X: np.ndarray
    y: np.ndarray | None
    notes: tuple[str, ...]
    grid: Grid
    cells = property(lambda self: self.grid.frame, doc="As written, indexed by row number.")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Table(Dataset):
    """What `read_table` returns. `rows` holds each row's number in the file.

    `columns` made the features, and `set_aside` says why the other columns did not.
    """

    labels: Column
    notes: tuple[str, ...]
    columns: tuple[Column, ...]
    set_aside: dict[str, str]
    rows: np.ndarray
    grid: Grid
    cells = NewRows.cells
    target = property(lambda self: self.labels.name, doc="The name of the column to predict.")

    def take(self, rows: np.ndarray) -> Self:
        """The same table with only `rows`, given as indices or as a mask."""
        return replace(super().take(rows), rows=self.rows[rows])

    def column_of(self, feature: int) -> tuple[Column, int]:
        """The column that made a feature, and which of that column's features it is."""
        for column in self.columns:
            if feature < (width := len(column.words) or 1):
                return column, feature
            feature -= width
        raise IndexError(f"The table has only {len(self.feature_names)} features.")

    def sides(self, feature: int, threshold: float) -> tuple[str, str]:
        """A split in the table's own words: the rows that go left, and those that go right."""
        return sides(*self.column_of(feature), threshold)

    def open(self, path: File, sheet: str | None = None, encoding: str | None = None) -> Grid:
        """A second file, not yet encoded."""
        source = load(path, sheet, encoding, likely=self.grid.source.encoding)
        return Grid(source, self.grid.has_header, self.grid.names if self.grid.has_header else ())

    def encode(
        self, path: File | Grid, sheet: str | None = None, *, model: Any = None, **options: Any
    ) -> NewRows:
        """Read a second file into the same features. It needs no target, nor the same order.

        With a `model`, it needs only the columns that the model uses. If it was saved in another
        way than the first, it takes `encoding`, `decimal`, `day_first`, `first_year` and `missing`.
        """
        encoding = options.pop("encoding", None)
        grid = path if isinstance(path, Grid) else self.open(path, sheet, encoding)
        chosen, own_names, notes = grid.by_column(**options), self._own_names(grid), [*grid.notes]
        used = set() if model is None else getattr(model, "model_", model).features_used
        needed, encoded = {self.column_of(feature)[0].name for feature in used}, []
        for column in self.columns:
            try:
                name = own_names.get(column.name) or grid.find(column.name)
                values = self._read(grid, name, column, chosen[name])
            except TableError:
                if model is None or column.name in needed:
                    raise
                values = np.full(len(grid.frame), np.nan)
            encoded.append((column, values))
            if column.words and len(new := grid.frame.iloc[:, 0][values < 0]):
                words = listed(map(quoted, grid.frame[name][new.index].unique()))
                lacking = f"values that the first file lacks, in {counted(len(new), 'row')}"
                notes.append(f"{quoted(name)} has {lacking}: {words}. They count as no known one.")
        y = None
        if self.target in own_names:
            y = read_labels(grid.cells(own_names[self.target], self.labels), self.labels)
            y = y.astype(self.y.dtype) if set(y) <= set(self.labels.words.values()) else y
        return NewRows(assemble(encoded), y, tuple(notes), grid)

    def _read(self, grid: Grid, name: str, column: Column, chosen: dict[str, Any]) -> np.ndarray:
        """Another separator means another program, whose custom must agree with the first file."""
        if grid.source.separator != self.grid.source.separator:
            chosen = {"decimal": None, **chosen}
        cells = grid.cells(name, replace(column, **chosen))
        cells.usual_marks = {m: to for m, to in cells.usual_marks.items() if to == column.decimal}
        return read_column(cells, column.kind)[1]

    def _own_names(self, grid: Grid) -> dict[str, str]:
        """What the second file calls each column of the first that it has."""
        names = self.grid.names
        if self.grid.has_header:
            keys = set(map(name_key, grid.names))
            return {name: grid.find(name) for name in names if name_key(name) in keys}
        if len(grid.names) == len(names) - 1:
            names = [name for name in names if name != self.target]
        if len(grid.names) != len(names):
            raise TableError(
                f"The first file has no header, so this one needs the same {len(names)} columns "
                f"in the same order, with or without the target. It has {len(grid.names)}."
            )
        return dict(zip(names, grid.names, strict=True))
