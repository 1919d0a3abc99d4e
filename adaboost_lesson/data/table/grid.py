"""A table as named columns of text, with every row checked to have the same width."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from adaboost_lesson.data.table.cells import Cells, Column, name_key, tidy
from adaboost_lesson.data.table.delimited import SEPARATORS, is_filled, usual_width
from adaboost_lesson.data.table.errors import TableError, counted, listed, quoted
from adaboost_lesson.data.table.layout import Row, find_header
from adaboost_lesson.data.table.numerals import shown_mark
from adaboost_lesson.data.table.source import Source


class Grid:
    """The table starts at `source.rows[top]`. With `row_names`, its header skips a first column."""

    def __init__(self, source: Source, header: bool | None = None, known: Collection = ()) -> None:
        filled = (Row(i, list(cells)) for i, cells in enumerate(source.rows) if is_filled(cells))
        if not (rows := list(islice(filled, 150))):
            raise TableError(f"{quoted(source.name)} is empty.")
        first, self.has_header = 0, True
        if source.first_number == 1:  # a data frame needs no guess
            first, self.has_header = find_header(rows, header, set(map(name_key, known)))
        self.source, self.top, self.row_names = source, rows[first].position, False
        self.sample = [row.cells for row in rows[first + self.has_header :]]
        if not self.sample:
            raise TableError(f"{quoted(source.name)} has no rows below its header.")
        title, separator = quoted(tidy(rows[0].filled[0])), SEPARATORS[source.separator or ","]
        notes = {
            f"Read the sheet {quoted(source.sheet)}, one of several.": source.sheets[1:],
            f"Read the text as {source.encoding}. Do its letters look right?": source.encoding,
            f"Cells are separated by {separator}.": separator != "commas",
            f"Skipped the title, {title}: the table starts in row {self.top + 1}.": first,
            "There is no header, so the columns are “column 1”, “column 2”, …": not self.has_header,
        }
        self.notes = [note for note, applies in notes.items() if applies]
        self.names = self._names()
        self._positions = {name: i for i, name in enumerate(self.names)}
        self.shown_marks = set(filter(None, map(shown_mark, zip(*self.sample, strict=False))))

    def find(self, name: object) -> str:
        """The column called `name`, in any letter case, or an error that lists the columns."""
        if str(name) in self._positions:
            return str(name)
        if len(matches := [own for own in self.names if name_key(own) == name_key(name)]) == 1:
            return matches[0]
        problem = "Name the target" if name is None else f"There is no column {quoted(name)}"
        headless = "" if self.has_header else " The first row looks like data, not like a header."
        columns = listed(map(quoted, self.names), most=100)
        raise TableError(f"{problem}. {quoted(self.source.name)} has {columns}.{headless}")

    def by_column(self, **options: Any) -> dict[str, dict[str, Any]]:
        """Each column's options. One holds for all columns, unless it is a mapping from names."""
        chosen: dict[str, dict[str, Any]] = {name: {} for name in self.names}
        for option, given in options.items():
            values = given if isinstance(given, Mapping) else dict.fromkeys(self.names, given)
            for name, value in values.items():
                chosen[self.find(name)] |= {} if value is None else {option: value}
        return chosen

    @cached_property
    def frame(self) -> pd.DataFrame:
        """The rows that are not empty, as they were written, indexed by row number."""
        source, width, start = self.source, len(self.names), self.top + self.has_header
        kept = {i: row for i, row in enumerate(source.rows[start:], start) if is_filled(row)}
        for i, row in kept.items():
            if len(row) != width:
                raise TableError(
                    f"Row {i + 1} has {counted(len(row), 'cell')}, but the table has {width} "
                    f"columns. Correct or delete the row: {quoted(source.separator.join(row))}."
                )
        numbers = np.array(list(kept)) + source.first_number
        return pd.DataFrame(np.array(list(kept.values()), object), numbers, self.names, object)

    def cells(self, name: str, column: Column) -> Cells:
        """One column, and what custom makes of 1.234 in it.

        Other columns can confirm that the mark is the decimal mark that the separator suggests.
        They can never turn it into a thousands mark, which would rescale this column.
        """
        if self._positions[name] in self.source.numeric:
            column = replace(column, decimal=".")
        mark = "," if self.source.separator == ";" else "."
        usual = {mark: mark} if self.shown_marks == {mark} else {}
        if self.source.separator == ",":
            usual = {".": "."} if "," in self.shown_marks else {".": ".", ",": "."}
        return Cells(self.frame[name], column, usual)

    def _names(self) -> list[str]:
        width, sample = usual_width(self.sample), self.sample
        names = list(map(tidy, self.source.rows[self.top])) if self.has_header else [""] * width
        if len(names) > width and not any(names[width:]):
            names = names[:width]
        elif len(names) < width and not any(is_filled(row[len(names) :]) for row in sample):
            names += [""] * (width - len(names))
        elif len(names) == width - 1 and _start_with_names(sample):
            names, self.row_names = ["", *names], True
        elif len(sample) > 1 and all(len(row) == width != len(names) for row in sample):
            raise TableError(
                f"The header in row {self.top + 1} has {counted(len(names), 'name')}, but the rows "
                f"have {width} cells. Name every column, and quote cells that hold the separator."
            )
        names = [name or f"column {i}" for i, name in enumerate(names, 1)]
        self.repeated = {name for name, count in Counter(names).items() if count > 1}
        for i, name in enumerate(names):
            while name in self.repeated and names[i] in names[:i]:
                names[i] += f" (column {i + 1})"
                self.notes.append(f"{quoted(name)} comes again, and is called {quoted(names[i])}.")
        return names


def _start_with_names(rows: list[list[str]]) -> bool:
    """R writes row names with no cell above them. But 12,5 may also be one number, cut in two."""
    firsts = [row[0] for row in rows]
    is_cut = all("".join(row[:2]).lstrip("-").isdecimal() for row in rows)
    are_names = len(set(firsts)) == len(firsts) and not is_cut and not shown_mark(firsts)
    return are_names or firsts == [str(i + 1) for i in range(len(rows))]
