"""One column of text, what the user says of it, and what it turns out to be."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from adaboost_lesson.data.table.errors import TableError, listed, quoted

KINDS = ("number", "date", "time", "category", "code")  # in a code, capitals make a difference

# Among words only these spellings are missing: "Na" may be sodium, and "None" a kind of garage.
MISSING = frozenset(
    ["", "?", "NA", "na", "N/A", "n/a", "N.A.", "n.a.", "NaN", "nan", "NAN", "NaT", "<NA>", r"\N"]
    + ["NULL", "Null", "null", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
)
_NO_NUMBER = {word.casefold() for word in MISSING} | {"n.a", "none", ".", "-", "--", "–", "—"}
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff\xad]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def tidy(text: str) -> str:
    """The text without stray spaces and invisible marks."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_FULL_WIDTH)
    return " ".join(text.split())


def key(text: str) -> str:
    """What all spellings of a word share: " Male." is "MALE"."""
    folded = tidy(text).casefold()
    return folded.removesuffix(".") or folded


def name_key(name: object) -> str:
    """What all spellings of a column's name share: `Body mass` is `body_mass`."""
    return key(str(name).replace("_", " "))


def is_gap(text: str) -> bool:
    """Whether the text stands for a missing number or date."""
    return key(text) in _NO_NUMBER


@dataclass(frozen=True)
class Column:
    """How a column is read. The user may choose the first options, and its cells settle the rest.

    Once settled, it is the schema by which a second file is read. A category's `words` map keys
    to spellings, with the key "" for a missing value.
    """

    name: str
    kind: str | None = None
    missing: Collection[object] | None = None
    decimal: str | None = None
    day_first: bool | None = None
    first_year: int | None = None
    unit: str = ""
    with_time: bool = False
    words: dict[str, Any] = field(default_factory=dict)
    markers: frozenset[str] = MISSING  # what is missing among them, unless the user has said
    summary: str = ""  # the kind in words. It is empty until the column is settled

    def __post_init__(self) -> None:
        years = range(1700, 2101)
        options = {"kind": KINDS, "decimal": (".", ","), "day_first": (True, False)}
        for option, allowed in [*options.items(), ("first_year", years)]:
            if (given := getattr(self, option)) is not None and given not in allowed:
                raise TableError(f"{option} must be one of {listed(allowed)}, not {given!r}.")

    @property
    def feature_names(self) -> list[str]:
        """One for each word of a category, and otherwise its own."""
        return [f"{self.name} is {word}" for word in self.words.values()] or [self.name]


class Cells:
    """Row `rows[i]` holds `texts[codes[i]]`, so that each distinct text is looked at only once.

    `usual_marks` says what the rest of the file makes of the mark in 1.234 or 1,234.
    """

    def __init__(self, cells: pd.Series, column: Column, usual_marks: dict[str, str]) -> None:
        self.name, self.rows, self.column = str(cells.name), cells.index.to_numpy(), column
        self.codes, texts = pd.factorize(cells.to_numpy())
        self.texts: list[str] = texts.tolist()
        self.counts, self.usual_marks = np.bincount(self.codes), usual_marks
        if markers := column.missing:
            markers = [markers] if isinstance(markers, str | int | float) else markers
            gone = {_bare(str(marker)) for marker in markers}
            self.texts = ["" if _bare(text) in gone else text for text in self.texts]

    def settle(self, values: np.ndarray, what: str, **found: Any) -> tuple[Column, np.ndarray]:
        """The settled column and each row's value, from each text's. Only a gap may have none."""
        if odd := [i for i in np.flatnonzero(np.isnan(values)) if not is_gap(self.texts[i])]:
            ways = f"missing={[tidy(self.texts[odd[0]])]} or kinds={ {self.name: 'category'} }"
            raise self.error(odd, f"is not {what} like the rest. Correct it, or say {ways}")
        return replace(self.column, **found), values[self.codes]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether half of the values pass the test, going by a sample from all over the column."""
        sample = range(0, len(self.texts), len(self.texts) // 100 + 1)
        known = [i for i in sample if not is_gap(self.texts[i])]
        passed = [i for i in known if test(self.texts[i])]
        return bool(known) and 2 * self.counts[passed].sum() >= self.counts[known].sum()

    def holds(self, test: Callable[[str], object]) -> np.ndarray:
        """Which rows hold a text that passes the test."""
        return np.array(list(map(test, self.texts)), dtype=bool)[self.codes]

    def error(self, faulty: Any, problem: str) -> TableError:
        """An error about the first row with one of these texts, which also names the others."""
        first, *others = np.flatnonzero(np.isin(self.codes, faulty))
        also = f" See also row {listed(self.rows[others])}." if others else ""
        place = f"Row {self.rows[first]}, column {quoted(self.name)}"
        return TableError(f"{place}: {quoted(self.texts[self.codes[first]])} {problem}.{also}")


def _bare(text: str) -> str:
    """So that the marker -999 also finds -999.0."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", tidy(text))
