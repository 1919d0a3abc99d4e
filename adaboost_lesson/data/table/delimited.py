"""Text with a separator between its cells."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from adaboost_lesson.data.table.dates import is_date
from adaboost_lesson.data.table.errors import TableError, check_size
from adaboost_lesson.data.table.numerals import is_number

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}


def is_value(text: str) -> bool:
    """Whether the text is a number or a date."""
    return is_number(text) or is_date(text)


def is_filled(row: Sequence[str]) -> bool:
    """Whether any cell is not blank."""
    return any(map(str.strip, row))


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    """The number of cells in a row, going by where most cells are."""
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: widths[width] * (width - 0.9), default=0)


def find_separator(text: str) -> str:
    """The separator that cuts the first rows into equal numbers of the cleanest cells."""

    def clean_cells(separator: str) -> float:
        rows = _first_rows(text, separator)
        width = usual_width(rows)
        regular = [row for row in rows if len(row) == width > 1]
        if separator == " ":  # a last resort, since ordinary text has spaces too
            return 0.01 * (len(regular) > 0.9 * len(rows))
        cells = [cell for row in regular for cell in row[:100]]
        clean = sum(not set(cell) & set("\t;|,") or is_value(cell) for cell in cells)
        return (clean + len(regular) / 10) / max(len(rows), 1)

    scores = {separator: clean_cells(separator) for separator in SEPARATORS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def read_rows(text: str, separator: str) -> list[Sequence[str]]:
    """Every row. A stray quotation mark, which would swallow the rows below it, is refused."""
    lines = list(io.StringIO(text.removesuffix("\n") + "\n"))
    check_size("The table", cells=len(lines) * usual_width(_first_rows(text, separator)))
    spaced = separator == " " or f'{separator} "' in text
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced)
    rows: list[Sequence[str]] = []
    start = 0
    try:
        for row in reader:
            if reader.line_num > start + 1 or (row and row[-1].endswith("\n")):
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            rows.append(tuple(row))  # the garbage collector would go over lists again and again
            start = reader.line_num
    except csv.Error as error:
        raise TableError(
            f'Row {len(rows) + 1} opens a quotation mark (") that is not closed at the end of its '
            "cell. Close it or delete it."
        ) from error
    return rows


def _first_rows(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    reader = csv.reader(io.StringIO(text[:2_000_000]), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):  # `read_rows` reports it
        rows.extend(islice(filter(is_filled, reader), 150))
    return rows
