"""Rows that are not data: totals, averages, footnotes and a second header."""

import re

import numpy as np
import pandas as pd

from adaboost_lesson.data.table.cells import Cells
from adaboost_lesson.data.table.errors import TableError, listed, quoted
from adaboost_lesson.data.table.numerals import is_number

_TOTAL = "totals?|summe|gesamt|totale|totaal|итого|合计|合計"
SUBTOTAL = re.compile(rf"\W*(grand |sub-?)({_TOTAL})\b", re.IGNORECASE)
TOTAL = re.compile(rf"\b({_TOTAL})\W*$", re.IGNORECASE)
SUMMARY = re.compile(rf"\b((sub)?({_TOTAL})|sum|average|avg|mean)\b", re.IGNORECASE)


def check_words(columns: list[Cells]) -> None:
    """Refuse a row whose words show that it is a second header, a total or a remark."""
    rows = columns[0].rows
    named = [cells.holds(cells.name.__eq__) for cells in columns if not is_number(cells.name)]
    _refuse(rows[np.flatnonzero(sum(named) > max(1, len(columns) / 2))], "a second header")
    _refuse(rows[columns[0].holds(SUBTOTAL.match)], "a totals row")
    for i in {0, *range(len(rows))[-3:]}:
        filled = [cells for cells in columns if cells.texts[cells.codes[i]].strip()]
        if filled and filled[0].counts[code := filled[0].codes[i]] == 1:
            text, gaps = filled[0].texts[code], len(columns) - len(filled)
            if TOTAL.search(text) or (SUMMARY.search(text) and gaps > 1):
                _refuse(rows[[i]], f"a totals row ({quoted(text)})")
            if len(filled) == 1 and gaps > 1 and " " in text.strip() and not is_number(text):
                _refuse(rows[[i]], f"a remark ({quoted(text)})")


def check_sums(numbers: list[np.ndarray], words: list[Cells], target: Cells) -> None:
    """Refuse rows whose every number is the sum or the mean of a block of rows just above.

    A block starts at the top, after an empty row, where a word changes, or after such a row.
    """
    rows, after_gap = target.rows, np.diff(target.rows, prepend=target.rows[0]) > 1
    positions, sure = np.arange(len(rows)), []
    for breaks in [0 * rows, after_gap, *(np.diff(c.codes, prepend=0) != 0 for c in words)]:
        for _ in range(30):  # each turn can find one more subtotal
            starts = np.r_[0, np.maximum.accumulate(positions * breaks)[:-1]]
            if not len(suspects := _adding_up(numbers, starts)):
                break
            signs = _signs(suspects, suspects - starts[suspects], numbers, words, target)
            signs += 2 * after_gap[suspects] + (suspects == len(rows) - 1)
            sure += suspects[signs >= 4].tolist()
            further = breaks | np.isin(positions - 1, suspects[signs >= 2])
            if (further == breaks).all():
                break
            breaks = further
        _refuse(rows[sorted(set(sure))], "a totals row, made from the rows above it")


def _adding_up(numbers: list[np.ndarray], starts: np.ndarray) -> np.ndarray:
    rows = np.flatnonzero(np.arange(len(starts)) - starts >= 2)
    for values in (values for values in numbers if len(rows)):
        totals = np.pad([np.nancumsum(values), np.cumsum(~np.isnan(values))], [(0, 0), (1, 0)])
        own, (total, count) = values[rows], totals[:, rows] - totals[:, starts[rows]]
        gap = np.minimum(abs(own - total) - 1e-4 * abs(own), abs(own - total / count.clip(1)))
        rows = rows[np.isnan(own) | (gap <= 0.5001 * _last_digit(own))]
    # With values that are all common, such as 0 and 1, a row would add up half of the time.
    rare = np.zeros(len(rows), dtype=bool)
    for values in (values for values in numbers if len(rows)):
        rare |= pd.Series(values).value_counts().reindex(values[rows]).to_numpy() <= len(values) / 4
    return rows[rare]


def _last_digit(values: np.ndarray) -> np.ndarray:
    return 0.1 ** np.sum([abs(values - values.round(digits)) > 0 for digits in range(6)], axis=0)


def _signs(
    rows: np.ndarray, sizes: np.ndarray, numbers: list, words: list[Cells], target: Cells
) -> np.ndarray:
    """Small whole numbers add up by chance, so count what else sets these rows apart."""
    signs = np.where(sizes < 3, -2, 0)
    for values in numbers:
        others, own = np.nan_to_num(np.delete(values, rows)), values[rows]
        largest = abs(others).max()
        signs += 2 * (abs(own) > largest) + 2 * ((abs(own) > 2 * largest) & (sizes >= 8))
        digit = np.where(np.isnan(own), np.inf, _last_digit(own))
        signs += np.where(digit < _last_digit(others).min(), 3, digit < others.std() / 50)
    for cells in {target, *words}:  # a label that no other row has
        new = ~np.isin(cells.codes[rows], np.delete(cells.codes, rows))
        says_so = [bool(SUMMARY.search(cells.texts[code])) for code in cells.codes[rows]]
        signs += new * (6 * np.array(says_so) + 2 * (cells is target))
    return signs


def _refuse(rows: np.ndarray, what: str) -> None:
    if len(rows):
        also = f" So does row {listed(rows[1:], 30)}." if len(rows) > 1 else ""
        advice = "Delete it from the file, or say all_rows=True if it is data."
        raise TableError(f"Row {rows[0]} looks like {what}, not like data.{also} {advice}")
