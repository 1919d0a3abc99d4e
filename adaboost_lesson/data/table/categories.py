"""Words: which texts of a column are the same one, and which stand for a missing value."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from adaboost_lesson.data.table.cells import MISSING, Cells, Column, key, tidy
from adaboost_lesson.data.table.errors import counted, listed, quoted

ANSWER = re.compile("yes|no|y|n|true|false|t|f|m|male|female|ok|ja|nein|s[ií]|oui|non|да|нет", re.I)
GENOTYPE = re.compile(r"(([a-z])[/|]?\2 ?)+", re.IGNORECASE)
CODE = re.compile(r"[A-Z]{2,6}|(?i:.*(europe|asia|africa|america).*)")


def read_categories(cells: Cells) -> tuple[Column, np.ndarray]:
    """The words, each in its commonest spelling, and each row's number among them; -1 if new."""
    column = cells.column if cells.column.summary else _settle(cells)
    known = pd.Index(list(column.words), dtype=object)
    return column, known.get_indexer(word_keys(cells, column))[cells.codes]


def word_keys(cells: Cells, column: Column) -> list[str]:
    """For each text, what all spellings of its word share; "" if it is missing."""
    missing = column.markers if column.missing is None else [""]
    words = ("" if word in missing else word for word in map(tidy, cells.texts))
    return list(words if column.kind == "code" else map(key, words))


def _settle(cells: Cells) -> Column:
    column, words = cells.column, set(map(tidy, cells.texts)) - MISSING
    if any(CODE.fullmatch(w) and not ANSWER.fullmatch(w) for w in words):
        column = replace(column, markers=MISSING - {"NA"})  # beside EU and APAC, NA is a word
    spellings = _spellings(cells, column)
    varied = {word: ways for word, ways in spellings.items() if word and len(ways) > 1}
    if all(map(GENOTYPE.fullmatch, words)) or any(map(GENOTYPE.fullmatch, varied)):
        column = replace(column, kind="code")
        spellings, varied = _spellings(cells, column), {}
    for word, (usual, other, *_) in varied.items():
        if len(word) <= 2 and not ANSWER.fullmatch(word) and not column.kind and other[-1] != ".":
            same, apart = ({cells.name: kind} for kind in ("category", "code"))
            problem = f"may be “{usual}”. Say kinds={same} if so, or kinds={apart} if not"
            raise cells.error([*map(tidy, cells.texts)].index(other), problem)

    blank = "(missing)" if "missing" in spellings else "missing"
    found = {word: ways[0] if word else blank for word, ways in spellings.items()}
    summary = f"text, and became {counted(len(found), 'yes/no feature')}: {listed(found.values())}"
    if merged := [" = ".join(map(quoted, ways)) for ways in varied.values()]:
        summary += f". These count as the same: {listed(merged)}"
    return replace(column, kind=column.kind or "category", words=found, summary=summary)


def _spellings(cells: Cells, column: Column) -> dict[str, list[str]]:
    """For each key in sorted order, the ways in which the column spells it, commonest first."""
    found: dict[str, dict[str, None]] = {}
    keys = word_keys(cells, column)
    for word, _, text in sorted(zip(keys, -cells.counts, cells.texts, strict=True)):
        found.setdefault(word, {})[tidy(text)] = None
    return {word: list(ways) for word, ways in found.items()}
