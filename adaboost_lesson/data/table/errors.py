"""The reader's error, its limits, and the phrases that its messages share."""

from collections.abc import Iterable

MOST_BYTES = 200_000_000
MOST_CELLS = 50_000_000


class TableError(ValueError):
    """A table that cannot be read without guessing. The message names the place."""


def check_size(what: str, size: int = 0, cells: int = 0, advice: str = "Save fewer rows.") -> None:
    """Refuse a table past the limit on bytes or on cells."""
    if size > MOST_BYTES:
        raise TableError(f"{what} is larger than the limit of {MOST_BYTES / 1e6:g} MB. {advice}")
    if cells > MOST_CELLS:
        raise TableError(f"{what} has {cells:,} cells; the limit is {MOST_CELLS:,} cells. {advice}")


def quoted(text: object) -> str:
    """A name or a cell as a message shows it."""
    text = str(text)
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def listed(items: Iterable[object], most: int = 6) -> str:
    """The first few items, and how many more there are.

    >>> listed(range(5), most=3)
    '0, 1, 2 and 2 more'
    """
    items = list(items)
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + rest


def counted(count: int, noun: str) -> str:
    """`1 row`, `2 rows`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
