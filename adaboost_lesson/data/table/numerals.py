"""Numbers as people write them: 1,234.5 or 1.234,5, −3 or (3), $12 or 12 kg."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

import numpy as np

from adaboost_lesson.data.table.cells import Cells, Column, tidy
from adaboost_lesson.data.table.errors import TableError, quoted

CURRENCY = "[$€£¥₹₩₽]"
UNIT = rf"{CURRENCY}|%|°[CF]?|[^\W\d_]{{1,8}}(?:/[^\W\d_]{{1,4}}[23]?)?"
EITHER_WAY = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")  # 1.234: one and a bit, or a thousand?


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{thousands}]\d{{2,3}})*[{thousands}]\d{{3}}|\d+)"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(
        rf"(?P<before>[-+(]?(?:(?P<currency>[A-Z]{{0,2}}{CURRENCY}) ?[-(]?)?)"
        rf"(?P<digits>{digits}|(?i:inf(?:inity)?)) ?(?P<unit>{UNIT})?(?P<after>[-)]?)"
    )


PATTERNS = {".": _pattern(".", ", '’"), ",": _pattern(",", ". '’")}
PLAIN = {mark: re.compile(rf" *-?[0-9]+([{mark}][0-9]+)? *") for mark in PATTERNS}
TO_PYTHON = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


def parse_number(text: str, decimal: str) -> tuple[float, str] | None:
    """The number and its unit, or None if the text is no number with this decimal mark.

    >>> parse_number("(1.234,5 €)", ",")
    (-1234.5, '€')
    """
    match = PATTERNS[decimal].fullmatch(tidy(text).replace("−", "-"))
    if match is None or ("(" in match["before"]) != (match["after"] == ")"):
        return None
    if match["unit"] and match["digits"].isalpha():  # "infant" is not infinitely many ants
        return None
    value = float(match["digits"].translate(TO_PYTHON[decimal]))
    negative = "-" in match["before"] or match["after"]
    return -value if negative else value, (match["currency"] or "") + (match["unit"] or "")


def is_number(text: str) -> bool:
    """Whether the text is a number with either decimal mark."""
    return any(parse_number(text, decimal) for decimal in PATTERNS)


def is_bare(text: str) -> bool:
    """Whether the text is a number with no unit."""
    return any(number and not number[1] for number in (parse_number(text, m) for m in PATTERNS))


def shown_mark(texts: Iterable[str]) -> str | None:
    """The decimal mark that most of the texts need; None if they can be read either way."""
    marked = (t for t in texts if ("." in t or "," in t) and not EITHER_WAY.fullmatch(t))
    readings = ([mark for mark in PATTERNS if parse_number(text, mark)] for text in marked)
    votes = Counter(islice((marks[0] for marks in readings if len(marks) == 1), 25))
    return votes.most_common(1)[0][0] if votes else None


def _decimal_mark(cells: Cells) -> str | None:
    """The column's own cells speak first, then the user or the first file, then custom."""
    if mark := shown_mark(cells.texts) or cells.column.decimal:
        return mark
    unclear = [i for i, text in enumerate(cells.texts) if EITHER_WAY.fullmatch(text)]
    marks = {cells.usual_marks.get("." if "." in cells.texts[i] else ",") for i in unclear}
    if None in marks:
        problem = "may hold a decimal mark or a thousands mark. Say decimal='.' or decimal=','"
        raise cells.error(unclear[0], problem)
    return marks.pop() if marks else None


def read_numbers(cells: Cells) -> tuple[Column, np.ndarray]:
    """Numbers, all in the column's commonest unit."""
    mark, first = _decimal_mark(cells), cells.column
    is_plain = PLAIN[mark or "."].fullmatch
    values = np.array([float(t.replace(",", ".")) if is_plain(t) else np.nan for t in cells.texts])
    units = np.full(len(values), "", dtype=object)
    for i in np.flatnonzero(np.isnan(values)):
        values[i], units[i] = parse_number(cells.texts[i], mark or ".") or (np.nan, "")
    if np.isinf(values).any():
        raise cells.error(np.flatnonzero(np.isinf(values)), "is infinite. Correct it or empty it")
    known = ~np.isnan(values)
    unit = max(
        set(units[known]),
        key=lambda u: cells.counts[known & (units == u)].sum(),
        default=first.unit,
    )
    values[np.isin(units, [u for u in set(units[known]) if u.lower() != unit.lower()])] = np.nan

    # In a second file a bare number is in the first one's unit, but 0.5 may be 0.5% or 50%.
    if first.summary and unit.lower() != first.unit.lower() and (unit or first.unit == "%"):
        held = f"Column {quoted(cells.name)} held {first.summary} in the first file"
        raise TableError(f"{held}, but here its unit is {quoted(unit) if unit else 'not given'}.")
    of = f" in {unit}" * bool(unit)
    summary = f"numbers{of}" + " with a decimal comma" * (mark == ",")
    found = {"kind": "number", "unit": unit, "decimal": mark, "summary": summary}
    return cells.settle(values, f"a number{of}", **found)


def number_text(value: float, unit: str) -> str:
    """A threshold with its unit."""
    if re.fullmatch(CURRENCY, unit):
        return f"{'-' * bool(value < 0)}{unit}{abs(value):.15g}"
    return f"{value:.15g} {unit}".strip()
