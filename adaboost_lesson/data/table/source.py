"""From a file, an upload or a data frame to rows of text, whatever form it was saved in."""

import io
import os
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import chardet
import pandas as pd

from adaboost_lesson.data.table import delimited, workbook
from adaboost_lesson.data.table.errors import MOST_BYTES, TableError, check_size, listed, quoted

OTHER_FORMATS = {
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": "a compressed file",
    rb"%PDF": "a PDF file",
    rb"PAR1|\$FL[23]@|<stata_dta>|SQLite format": "a Parquet, SPSS, Stata or SQLite file",
    rb'(?i)\W*(<\?xml|<!doctype|<html|<table|\{\s*")': "a web page, XML or JSON",
}
ARFF = re.compile(r"(\s*%.*\n)*\s*@relation\b", re.IGNORECASE)
CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x19]")
# Only words tell the language. Digits would drown them, and with none chardet takes £5 for Ł5.
_LETTER = b"[^\\x00-\\x7f%s]" % "£€¥°µ±²³×–—‘’“”…\xa0".encode("cp1252")
WORD = re.compile(rb"(?<![\x40-\xff])[\x40-\xff]*?%s[\x40-\xff]*" % _LETTER)


class Upload(NamedTuple):
    """A file that is already in memory."""

    name: str
    content: bytes


File: TypeAlias = str | os.PathLike[str] | Upload | pd.DataFrame


@dataclass(frozen=True, repr=False)
class Source:
    """Every row of a table, empty ones too. The first is called row `first_number`.

    `encoding` is empty for Unicode. The columns at the positions `numeric` held real numbers.
    """

    name: str
    rows: list[Sequence[str]]
    separator: str = ""
    encoding: str = ""
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    numeric: set[int] = field(default_factory=set)
    first_number: int = 1


def load(file: File, sheet: str | None, encoding: str | None, likely: str = "") -> Source:
    """Read `file`, going by its content. Unless it is Unicode, its encoding is `likely`."""
    if isinstance(file, pd.DataFrame):
        return _from_frame("the data frame", file)
    name, content = file if isinstance(file, Upload) else _from_disk(file)
    check_size(quoted(name), len(content))
    for _ in ("a zip archive", "a workbook inside it"):
        if content.startswith(b"PK\x03\x04"):
            name, content = _unpacked(name, content)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        rows, sheet, sheets = workbook.read_sheet(content, name, sheet)
        return replace(_from_values(name, rows), sheets=sheets, sheet=sheet)
    for signature, what in OTHER_FORMATS.items():
        if re.match(signature, content[:200]):
            raise TableError(f"{quoted(name)} is not a table but {what}. Save it as CSV or xlsx.")

    encoding = encoding or _encoding(content, likely)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read() if encoding else ""
    except (LookupError, UnicodeError) as error:
        problem = f"{quoted(name)} cannot be read as {encoding} ({error})"
        raise TableError(f"{problem}. Name its encoding, as in encoding='cp1252'.") from error
    if not encoding or len(CONTROL_CHARACTER.findall(text[:1000])) > 5:
        raise TableError(f"{quoted(name)} is not a table. Save it as CSV or xlsx.")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\0", "")  # marks at both ends, and padding
    if ARFF.match(text):
        return _from_arff(name, text)
    separator = delimited.find_separator(text)
    legacy = "" if encoding.lower().startswith(("utf", "ascii")) else encoding
    return Source(name, delimited.read_rows(text, separator), separator, legacy)


def _encoding(content: bytes, likely: str) -> str | None:
    words = b"" if content.isascii() else b" ".join(dict.fromkeys(WORD.findall(content)))
    return chardet.detect(
        content[:1000] if b"\0" in content[:1000] else words,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        include_encodings=[likely, "utf-8", "utf-8-sig", "utf-16"] if likely else None,
        empty_input_encoding="utf-8" if content.isascii() else likely or "cp1252",
    )["encoding"]


def _from_disk(file: str | os.PathLike[str]) -> Upload:
    if not isinstance(file, str | os.PathLike):
        raise TypeError(f"A table is a path or a pandas DataFrame, not a {type(file).__name__}.")
    path = Path(os.path.expanduser(file))
    try:
        check_size(quoted(path.name), path.stat().st_size)
        with path.open("rb") as stream:
            return Upload(path.name, stream.read(MOST_BYTES + 1))
    except OSError as error:
        raise TableError(f"Cannot open “{path.absolute()}”: {error.strerror}.") from error


def _unpacked(name: str, content: bytes) -> Upload:
    """The one file in a zip archive. A workbook, which is one too, stays as it is."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            check_size(f"Unpacked, {quoted(name)}", sum(f.file_size for f in archive.infolist()))
            names = [n for n in archive.namelist() if not re.search(r"/$|^__MACOSX|(^|/)\.", n)]
            if "mimetype" in names or any(inner.startswith("xl/") for inner in names):
                return Upload(name, content)
            if len(names) == 1:
                return Upload(Path(names[0]).name, archive.read(names[0]))
    except (zipfile.BadZipFile, RuntimeError) as error:  # cut short, or with a password
        problem = f"{quoted(name)} cannot be opened as a workbook or a zip archive ({error})"
        raise TableError(f"{problem}. Save it again as xlsx or CSV.") from error
    raise TableError(f"{quoted(name)} is a zip archive of {listed(names)}. Unpack the table.")


def _from_arff(name: str, text: str) -> Source:
    from scipy.io import arff

    try:
        frame = pd.DataFrame(arff.loadarff(io.StringIO(text))[0])
    except (arff.ArffError, NotImplementedError, ValueError, IndexError, StopIteration) as error:
        problem = f"{quoted(name)} is an ARFF file that scipy cannot read ({error})"
        raise TableError(f"{problem}. Save it as CSV.") from error
    return _from_frame(name, frame.map(lambda v: v.decode() if isinstance(v, bytes) else v))


def _from_frame(name: str, frame: pd.DataFrame) -> Source:
    check_size(name, cells=frame.size)
    rows = frame.astype(object).mask(frame.isna(), "").to_numpy().tolist()
    return replace(_from_values(name, [list(frame.columns), *rows]), first_number=-1)


def _from_values(name: str, rows: list[list[Any]]) -> Source:
    numeric = {j for j, cells in enumerate(zip(*rows, strict=True)) if float in map(type, cells)}
    return Source(name, [tuple(map(_as_text, row)) for row in rows], numeric=numeric)


def _as_text(value: Any) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(value.total_seconds()), 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}".removesuffix(".000000")
        return "-" * (value < timedelta()) + clock
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
