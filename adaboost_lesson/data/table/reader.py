"""`read_table`: the steps from a file to a data set, in order."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from adaboost_lesson.data.table import summaries
from adaboost_lesson.data.table.cells import Cells, Column
from adaboost_lesson.data.table.columns import assemble, kind_of, read_column
from adaboost_lesson.data.table.errors import TableError, counted, listed, quoted
from adaboost_lesson.data.table.grid import Grid
from adaboost_lesson.data.table.identifiers import NAMED_ID, counts_rows, rarely_repeats
from adaboost_lesson.data.table.labels import read_labels, settle_target
from adaboost_lesson.data.table.numerals import is_bare, shown_mark
from adaboost_lesson.data.table.source import File, load
from adaboost_lesson.data.table.table import Table


def read_table(
    path: File | Grid,
    target: str | None = None,
    *,
    ignore: Collection[str] = (),
    keep: Collection[str] = (),
    sheet: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    kinds: Mapping[str, str] | None = None,
    missing: Any = None,
    decimal: Any = None,
    day_first: Any = None,
    first_year: Any = None,
    all_rows: bool = False,
) -> Table:
    """Read a CSV, TSV, xlsx or ods file, or a DataFrame, to predict `target` from the rest.

    docs/tables.md has the options. The result's `.notes` list what was done. What cannot be read
    without guessing raises a `TableError` that names the place, and the option that settles it.

    >>> from adaboost_lesson.data.table import Upload
    >>> text = "id;Size;Colour;ripe\\n1;2,5;red;yes\\n2;?;Red;yes\\n3;1,5;green;no\\n"
    >>> table = read_table(Upload("fruit.csv", text.encode()), target="ripe")
    >>> table.feature_names
    ('Size', 'Colour is green', 'Colour is Red')
    >>> table.X.tolist()
    [[2.5, 0.0, 1.0], [nan, 0.0, 1.0], [1.5, 1.0, 0.0]]
    """
    grid = path if isinstance(path, Grid) else Grid(load(path, sheet, encoding), header)
    target = grid.find(target)
    if target in grid.repeated:
        raise TableError(f"Several columns are called {quoted(target)}. Rename all but the target.")
    ignored, kept = (set(map(grid.find, [c] if isinstance(c, str) else c)) for c in (ignore, keep))
    reading = {"decimal": decimal, "day_first": day_first, "first_year": first_year}
    chosen = grid.by_column(kind=kinds, missing=missing, **reading)
    chosen[target].setdefault("decimal", ".")  # labels stay as they are written
    cells = {name: grid.cells(name, Column(name, **chosen[name])) for name in grid.names}
    if not all_rows:
        summaries.check_words(list(cells.values()))

    found: dict[str, tuple[Column, np.ndarray] | str] = {}
    for name in [name for name in grid.names if name != target]:
        if name in ignored:
            found[name] = "you asked to ignore it"
        elif grid.row_names and name == grid.names[0] and name not in kept:
            found[name] = "the header has no name for it, so it names the rows"
        else:
            found[name] = _feature(cells[name], name in kept, only=len(grid.names) == 2)
    set_aside = {name: reason for name, reason in found.items() if isinstance(reason, str)}
    reasons = [f"Set aside {quoted(name)}: {reason}." for name, reason in set_aside.items()]
    if not (columns := [pair for pair in found.values() if not isinstance(pair, str)]):
        raise TableError(" ".join([f"No column is left to predict {quoted(target)}.", *reasons]))

    is_number = kind_of(cells[target]) == "number" and cells[target].mostly(is_bare)
    scores = read_column(cells[target], "number")[1] if is_number else None
    if not all_rows:
        numbers = [values for column, values in columns if column.kind == "number"]
        words = [cells[column.name] for column, _ in columns if column.words]
        words += [cells[name] for name in [*set_aside][:1] + [target] * (scores is None)]
        summaries.check_sums(
            numbers if scores is None else [scores, *numbers], words, cells[target]
        )
    labels = settle_target(cells[target], scores)
    y = read_labels(cells[target], labels)
    labelled = pd.notna(y)
    columns = [(column, values[labelled]) for column, values in columns]

    return Table(
        X=assemble(columns),
        y=np.array(y[labelled].tolist()),
        feature_names=tuple(name for column, _ in columns for name in column.feature_names),
        name=grid.source.name,
        labels=labels,
        notes=(*grid.notes, *_notes(cells, target, labelled, columns), *reasons),
        columns=tuple(column for column, _ in columns),
        set_aside=set_aside,
        rows=cells[target].rows[labelled],
        grid=grid,
    )


def _feature(cells: Cells, keep: bool, only: bool) -> tuple[Column, np.ndarray] | str:
    """The column and its values, or the reason to set it aside."""
    kind, keep = kind_of(cells), keep or cells.column.kind is not None
    if (
        NAMED_ID.search(cells.name)
        and not keep
        and not (kind == "number" and shown_mark(cells.texts))
    ):
        return "its name marks it as an identifier"
    if kind == "category" and not keep and rarely_repeats(cells):
        return "its values rarely repeat, as with names, codes or free text"
    column, values = read_column(cells, kind)
    if list(column.words) == [""]:
        return "it is empty"
    if column.summary == "numbers" and not keep and counts_rows(cells.name, values, only):
        return "it numbers the rows"
    return column, values


def _notes(
    cells: dict[str, Cells], target: str, labelled: np.ndarray, columns: list
) -> Iterator[str]:
    rows = cells[target].rows
    if empty := rows[-1] - rows[0] + 1 - len(rows):
        yield f"Skipped {counted(empty, 'empty row')}."
    if len(left := rows[~labelled]):
        yield f"Left out {counted(len(left), 'row')} with no {quoted(target)}: row {listed(left)}."
    for column, values in columns:
        if column.summary != "numbers":
            yield f"{quoted(column.name)} holds {column.summary}."
        if gaps := int(np.isnan(values).sum()):
            yield f"{quoted(column.name)} has {counted(gaps, 'missing value')}; the rows stay."
    repeats = pd.DataFrame({name: c.codes[labelled] for name, c in cells.items()}).duplicated()
    if len(copies := rows[labelled][repeats]):
        kept = counted(len(copies), "exact repeat")
        yield f"Kept {kept} of an earlier row: row {listed(copies)}."
