"""The target column as class labels, which stay as they are written."""

import re
from dataclasses import replace

import numpy as np

from adaboost_lesson.data.table.categories import ANSWER, read_categories, word_keys
from adaboost_lesson.data.table.cells import MISSING, Cells, Column, is_gap, key, tidy
from adaboost_lesson.data.table.errors import TableError, quoted
from adaboost_lesson.data.table.identifiers import rarely_repeats

MOST_CLASSES = 100
MOST_SCORES = 30  # More different numbers than this are a measurement, unless they run 1, 2, 3, …
WHOLE = re.compile(r"\+?(-?(?:0|[1-9][0-9]{0,14}))(?:[.,]0{0,2})?")  # not 007, and not 1.000


def settle_target(cells: Cells, numbers: np.ndarray | None) -> Column:
    """A column whose `words` are the classes. `numbers` has each row's value, if it has any."""
    target = f"The target {quoted(cells.name)}"
    values = np.empty(0) if numbers is None else np.unique(numbers[~np.isnan(numbers)])
    if len(values) > 1:  # beside a single kind of number, "-" or "none" is the other class
        numbered = values[0] in (0, 1) and (np.diff(values) == 1).all()
        few_each = len(values) > max(len(cells.codes) / 2, 4 if (values % 1).any() else 10)
        if few_each or (len(values) > MOST_SCORES and not numbered):
            raise TableError(
                f"{target} holds {len(values):,} different numbers, so it is continuous. Group "
                f"them, pick another column, or say kinds={ {cells.name: 'category'} }."
            )
        gaps = MISSING | set(filter(is_gap, map(tidy, cells.texts)))
        words: dict = {key(word): word for word in sorted(set(map(tidy, cells.texts)) - gaps)}
        if all(map(WHOLE.fullmatch, words)):
            words = {str(int(value)): int(value) for value in values}
        column = replace(cells.column, words=words, markers=gaps)
    elif not cells.column.kind and len(cells.codes) > 5 and rarely_repeats(cells):
        raise TableError(f"{target} rarely repeats a value, so it has no classes to learn.")
    else:
        column = read_categories(cells)[0]
        column = replace(column, words={k: word for k, word in column.words.items() if k})
        _check_markers(cells, column)
    if len(column.words) > MOST_CLASSES:
        raise TableError(f"{target} has {len(column.words)} classes; the limit is {MOST_CLASSES}.")
    if len(column.words) < 2:
        found = f"is always {quoted(*column.words.values())}" if column.words else "is empty"
        raise TableError(f"{target} {found}. It needs at least two classes.")
    return column


def read_labels(cells: Cells, target: Column) -> np.ndarray:
    """Each row's class, or None. A label that the first file lacks stays as it is written."""
    labels = []
    for word, text in zip(word_keys(cells, target), cells.texts, strict=True):
        if word not in target.words and (whole := WHOLE.fullmatch(word)):
            word = whole[1]
        labels.append(target.words.get(word, tidy(text) if word else None))
    return np.array(labels, dtype=object)[cells.codes]


def _check_markers(cells: Cells, target: Column) -> None:
    """Rows are left out for a word such as NA only where it cannot well be a class."""
    if target.missing is None and not all(map(ANSWER.fullmatch, target.words)):
        for i, word in enumerate(map(tidy, cells.texts)):
            common = cells.counts[i] >= max(2, len(cells.codes) / 10)
            if word in MISSING and word.isalpha() and (common or word not in target.markers):
                ways = f"missing=[] if it is a class, or missing={[word]} if not"
                raise cells.error(i, f"may be a class, or a missing label. Say {ways}")
