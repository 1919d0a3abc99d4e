"""Where a table starts below its title, and whether it has a header."""

from itertools import islice, pairwise
from typing import NamedTuple

from adaboost_lesson.data.table.cells import is_gap, key, name_key
from adaboost_lesson.data.table.delimited import is_value, usual_width

MOST_TITLE_ROWS = 40
MOST_VOTERS = 200  # columns that are asked whether a row is the header


class Row(NamedTuple):
    """A row that is not empty, and its position among all rows."""

    position: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not blank."""
        return [cell for cell in self.cells if cell.strip()]


def find_header(rows: list[Row], header: bool | None, known: set[str]) -> tuple[int, bool]:
    """The index of the table's first row among `rows`, and whether that row is a header.

    `header` overrules the guess. The row that holds most of the `known` names is the header.
    """
    shared = [len(known & set(map(name_key, row.cells))) for row in rows[:MOST_TITLE_ROWS] if known]
    if any(shared):
        return shared.index(max(shared)), True
    width = usual_width(row.cells for row in rows)
    used = max(len(row.filled) for row in rows if len(row.cells) == width)
    wide = [i for i, row in enumerate(rows) if 2 * _names_in(row) > used or len(row.filled) == used]
    # Export details ("Saved on, 3 May") are as wide as a narrow table, but a gap follows them.
    for i, (above, row) in enumerate(pairwise(rows[:10]), 1):
        if len(above.filled) > 2:
            break
        if row.position > above.position + 1 and i in wide and _name_votes(row, rows[i + 1 :]) > 1:
            wide = wide[wide.index(i) :]
    headers: list[int] = []
    for i in wide[:5]:
        if header is False or _name_votes(rows[i], rows[i + 1 :]) < 0:
            break
        headers.append(i)
    if headers:  # The fullest: above it may be group names, and below it units.
        return max(headers, key=lambda i: _header_rank(rows[i], width)), True
    if header:
        return wide[0], True
    first = next(i for i, row in enumerate(rows) if len(row.filled) > 1 or i == wide[0])
    all_words = not any(map(is_value, rows[first].filled))
    return first, len(rows[first].cells) == width and first < wide[0] and all_words


def _header_rank(row: Row, width: int) -> tuple[bool, int, bool]:
    return len(row.cells) == width, _names_in(row), not row.cells[0].startswith("# ")


def _names_in(row: Row) -> int:
    """How many columns the row could name. A column of row numbers often has no name."""
    return len(set(row.filled)) + (len(row.filled) > 0 and not row.cells[0].strip())


def _name_votes(row: Row, below: list[Row]) -> int:
    """Above 0 if the row differs from the rows below as names do; below 0 if it is like them."""
    numbers = [int(cell) for cell in row.cells if cell.strip().isdecimal() and len(cell) < 9]
    numbered = len(numbers) > 2 and {b - a for a, b in pairwise(numbers)} == {1}  # such as years
    width = usual_width(other.cells for other in below)
    columns = zip(*(other.cells for other in below if len(other.cells) == width), strict=True)
    votes = 0
    for cell, column in zip(row.cells[:MOST_VOTERS], columns, strict=False):
        filled = (word for word in map(key, reversed(column)) if not is_gap(word))
        words = list(islice(filled, 10))
        if is_gap(cell) or not words:
            continue
        if 2 * sum(map(is_value, words)) > len(words):
            named = numbered and (numbers[0] == 0 or numbers[0] > 1000 or len(numbers) > 5)
            votes += 2 if named or not is_value(cell) else -1
        elif key(cell) in (words := [*words, *filled]):
            votes -= 1
        elif 4 * len(set(words)) <= len(words):
            votes += 2
    return votes
