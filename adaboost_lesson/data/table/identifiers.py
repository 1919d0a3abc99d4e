"""Columns that tell rows apart without describing them. A model must not learn from these."""

import re

import numpy as np

from adaboost_lesson.data.table.cells import MISSING, Cells, key, tidy
from adaboost_lesson.data.table.errors import TableError, quoted

NAMED_ID = re.compile(r"(?i:(^|[\W_])(uu|gu|row)?id$|^id[\W_])|[a-z](Id|ID)$")
NAMED_COUNTER = re.compile(
    r"(^|[\W_])(no|nr|num|number|nummer|code|key|row|rownames|serial|#|№)\.?$"
    r"|^(phone|account|invoice|ticket|order|customer|patient|subject|sample|ref|reference)$"
    r"|^(n|i|index|idx|obs|case|record|unnamed: \d+|\.\.\.1|column 1)$",
    re.IGNORECASE,
)
NAMED_MEASURE = re.compile(
    r"(^|[\W_])(age|year|month|week|day|hour|minute|time|dose|size|level|score|rank|x)s?($|[\W_])",
    re.IGNORECASE,
)


def counts_rows(name: str, values: np.ndarray, only_feature: bool) -> bool:
    """Whether these are row numbers, even shuffled, thinned out or starting again.

    A sorted age looks just like them, so the name decides. If it cannot, the user does.
    """
    if len(values := values[~np.isnan(values)]) < 3 or (values % 1).any():
        return False
    steps, span = np.diff(values), np.ptp(values) + 1
    in_order = (steps >= 0).all() or (steps <= 0).all()
    all_differ = len(values) >= 8 and len(np.unique(values)) >= 0.95 * len(values)
    counts = (steps == 1).all() or (all_differ and span <= (5 if in_order else 1.1) * len(values))
    from_the_start = 0 <= values.min() <= 1
    if name == "column 1":  # may be the first measurement of a file with no header
        return bool(counts and from_the_start)
    if NAMED_COUNTER.search(name):
        return bool(counts or all_differ or (len(values) >= 8 and (steps == 1).mean() > 0.8))
    suspect = counts and len(values) >= (8 if from_the_start else 50)
    if suspect and not only_feature and not NAMED_MEASURE.search(name):
        raise TableError(
            f"{quoted(name)} counts from {values.min():.0f} to {values.max():.0f}, so it may only "
            f"number the rows. If it does, say ignore={[name]}; if not, keep={[name]}."
        )
    return False


def rarely_repeats(cells: Cells) -> bool:
    """Whether the texts are names, codes or sentences, and not a set of categories."""
    known = [i for i, text in enumerate(cells.texts) if tidy(text) not in MISSING]
    different, filled = len({key(cells.texts[i]) for i in known}), cells.counts[known].sum()
    return bool(different == filled > 2 or (different > 10 and 2 * different > filled))
