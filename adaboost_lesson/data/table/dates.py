"""Dates as people write them, turned into days since 1970, and times of day into hours."""

import re
from datetime import date

import numpy as np
import pandas as pd

from adaboost_lesson.data.table.cells import Cells, Column, tidy

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
DAY = r"[0-3]?\d"
YEAR = r"[12]\d{3}"
TIME = r"(?:(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:Z|UTC|[-+]\d\d:?\d*))?)?"
YEAR_FIRST = rf"{YEAR}(?:[-/.][01]?\d[-/.]{DAY}|[-/](?:0[1-9]|1[0-2]))"
YEAR_LAST = rf"{DAY}[-/]{DAY}[-/](?:{YEAR}|\d\d)|{DAY}\.{DAY}\.{YEAR}|[0-3]\d\.[01]\d\.\d\d"
MONTH_NAMED = (
    rf"{DAY}[-. ]+{MONTH}[-, ]+(?:{YEAR}|\d\d)|{MONTH}[- ](?:{DAY}(?:st|nd|rd|th)?,? )?{YEAR}"
)
DATE = re.compile(rf"(?:{YEAR_FIRST}|{YEAR_LAST}|{MONTH_NAMED}){TIME}", re.IGNORECASE)
DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.])(\d\d?)[-/.](\d+)(.*)")
SHORT_YEAR = re.compile(rf"(\d\d?[-/.]\d\d?[-/.]|\d\d?[-. ]+{MONTH}[-, ]+)(\d\d)(?!\d)", re.I)
CLOCK = re.compile(r"(-?)(\d{1,4}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?: ?([ap])\.?m\.?)?", re.I)
EPOCH = np.datetime64("1970-01-01", "us")


def is_date(text: str) -> bool:
    """Whether the text has the shape of a date, with or without a time."""
    return DATE.fullmatch(tidy(text)) is not None


def is_time(text: str) -> bool:
    """Whether the text is a time of day or a duration, such as 07:30."""
    return CLOCK.fullmatch(tidy(text)) is not None


def read_dates(cells: Cells) -> tuple[Column, np.ndarray]:
    """Days since 1970. The cells can overrule the user's `day_first`, but not a first file's."""
    day_first, first_year = cells.column.day_first, cells.column.first_year
    days = _days([t if t[4:5] in ("-", "/", ".") and t[6:] else "" for t in cells.texts], "ISO8601")
    rest = {i: tidy(cells.texts[i]) for i in np.flatnonzero(np.isnan(days)).tolist()}
    rest = {i: text for i, text in rest.items() if DATE.fullmatch(text)}

    short = {i: match for i, text in rest.items() if (match := SHORT_YEAR.match(text))}
    for i, match in short.items():
        first_year = first_year or _century(cells, {int(m[2]): i for i, m in short.items()})
        year = first_year + (int(match[2]) - first_year) % 100
        rest[i] = f"{match[1]}{year}{match.string[match.end() :]}"

    parts = {i: match for i, text in rest.items() if (match := DAY_AND_MONTH.fullmatch(text))}
    day_leads, month_leads = (sum(int(m[part]) > 12 for m in parts.values()) for part in (1, 3))
    if (day_leads or month_leads) and (day_first is None or not cells.column.summary):
        day_first = day_leads >= month_leads
    elif day_first is None and {match[2] for match in parts.values()} == {"."}:
        day_first = True
    for i, match in parts.items():
        month, day = (int(match[part]) for part in ((3, 1) if day_first else (1, 3)))
        if day_first is None and day != month:
            raise cells.error(i, "may have the day or the month first. Say day_first=True or False")
        if month > 12:
            lead = "day" if day_first else "month"
            raise cells.error(i, f"does not have the {lead} first, as other dates do (day_first)")
        rest[i] = f"{match[4]}-{month:02}-{day:02}{match[5]}"
    for form in ("ISO8601", "mixed"):  # the second is far slower
        rest = {i: text for i, text in rest.items() if np.isnan(days[i])}
        days[list(rest)] = _days(list(rest.values()), form)

    with_time = cells.column.with_time if cells.column.summary else bool((days % 1 > 0).any())
    summary = "dates" + " and times" * with_time
    summary += {None: "", True: ", day first", False: ", month first"}[day_first]
    summary += f", from {first_year} to {first_year + 99}" if first_year else ""
    found = {"day_first": day_first, "first_year": first_year, "with_time": with_time}
    days = days if with_time else np.floor(days)
    return cells.settle(days, "a date", kind="date", summary=summary, **found)


def _century(cells: Cells, years: dict[int, int]) -> int:
    """The first of the hundred years that two-digit years stand for, if that is beyond doubt.

    It is if they lie closest together when all are in the past, and none is nearly due again.
    """
    now = date.today().year
    past = sorted(now - (now - year) % 100 for year in years)
    closest = np.diff(past, prepend=past[-1] - 100).argmax() == 0
    if closest and past[0] > now - 90 and past[-1] > now - 70:
        return (past[0] + past[-1]) // 2 - 49
    advice = f"Name the earliest year that the column can hold, as in first_year={now - 99}"
    raise cells.error(years[past[0] % 100], f"may be in {past[0]} or {past[0] + 100}. {advice}")


def read_times(cells: Cells) -> tuple[Column, np.ndarray]:
    """Hours. Beside 1:02:03, the time 45:10 may well be minutes, unless the user names the kind."""
    hours, with_seconds = np.full(len(cells.texts), np.nan), {}
    for i, text in enumerate(cells.texts):
        if match := CLOCK.fullmatch(tidy(text)):
            sign, hour, minute, second, half = match.groups("")
            whole = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
            hours[i] = (whole + int(minute) / 60 + float(second or 0) / 3600) * (-1 if sign else 1)
            with_seconds[bool(second)] = i
    if len(with_seconds) > 1 and cells.column.kind is None:
        advice = f"If it is hours, say kinds={ {cells.name: 'time'} }"
        raise cells.error(with_seconds[False], f"may be hours or minutes. {advice}")
    return cells.settle(hours, "a time", kind="time", summary="times")


def date_text(days: float, with_time: bool) -> str:
    """The last whole day, or second, that is not after `days`."""
    moment = EPOCH + np.timedelta64(int(round(days * 86_400, 3) // 1), "s")
    return str(np.datetime_as_string(moment, "s" if with_time else "D")).replace("T", " ")


def time_text(hours: float) -> str:
    """The last whole second that is not after `hours`."""
    minutes, seconds = divmod(abs(int(round(hours * 3600, 3) // 1)), 60)
    return f"{'-' * (hours < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _days(texts: list[str], format: str) -> np.ndarray:
    moments = pd.to_datetime(texts, format=format, errors="coerce", utc=True, cache=False)
    return (moments.tz_localize(None).as_unit("us").to_numpy() - EPOCH) / np.timedelta64(1, "D")
