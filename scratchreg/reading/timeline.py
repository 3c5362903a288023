"""Rule 4, for dates: one reading of the whole column gives days."""

import re
from datetime import datetime, timedelta
from itertools import pairwise

from scratchreg.reading.dates import (
    NAMES,
    YEAR_CODES,
    check_format,
    codes_in,
    formats,
    moment,
    moment_in_order,
)
from scratchreg.reading.packed import packed_formats
from scratchreg.reading.questions import Question
from scratchreg.reading.readings import (
    TO_TRY,
    Scale,
    best_reading,
    read_all,
    unreadable,
)

DAY = timedelta(days=1)
LONGEST_IN_SHORT_YEARS = 50 * 365 * DAY  # beyond it, 65 may be 1965 or 2065
AS_THEY_STAND = {"If they are right as they stand": {"clock": "none"}}
type Moments = dict[str, datetime]  # by the cell


def read(cell: str, reading: str) -> datetime | None:
    """Read a cell by a strptime format or by an order such as "dm", or return None."""
    return moment(cell, reading) if "%" in reading else moment_in_order(cell, reading)


def only_meaning(text: str) -> datetime | None:
    """Read a date that can be read in only one way, or return None."""
    ways = [*formats(text).values(), *packed_formats([text])[:1]]
    return moment(text, ways[0]) if len(ways) == 1 else None


def readings_to_try(cells: list[str]) -> dict[str, str]:
    """Return each reading that the first cells allow, with a format that states it."""
    readings: dict[str, str] = {}
    for cell in reversed(cells[:TO_TRY]):
        readings |= formats(cell)
    if "y" in readings:
        days = readings["y"].replace("%y", "%d")
        raise Question(
            f"dates such as {cells[0]!r} have no year, or else no day",
            {
                "For days, all in one year": {"date_format": days},
                "For months of several years": {"date_format": readings["y"]},
            },
        )
    if "m" in readings and all(map(is_school_year, cells)):
        years = readings["m"].replace("%m", "%y")
        raise Question(
            f"x could be months, or spans of two years: {cells[0]}",
            {
                "For months": {"date_format": readings["m"]},
                "For years": {"date_format": years},
            },
        )
    return readings


def check_no_months(units: set[str]) -> None:
    """Ask, if a column's units are really months, as in 29 May and 5 Jun."""
    codes = {NAMES.get(unit.lower()) for unit in units}
    if len(units) > 1 and codes <= {"%b", "%B"}:
        form = "%d %B" if "%B" in codes else "%d %b"
        raise Question(
            "x's dates have no year. Write it in",
            {"Or, if they are all in one year": {"date_format": form}},
        )


def is_school_year(cell: str) -> bool:
    """Say whether a cell could be a month, or two years in a row, as 2009-10 could."""
    found = re.fullmatch(r"\d\d(\d\d)[-/](0\d|1[012])", cell)
    return found is not None and int(found[1]) + 1 == int(found[2])


def length(moments: Moments) -> timedelta:
    """Return the time from the earliest moment to the latest."""
    return max(moments.values()) - min(moments.values())


def without_a_loose_year_first(found: dict[str, Moments]) -> dict[str, Moments]:
    """Drop the reading 24-01-30, which is rare, if another fits as well and tighter."""
    year_first = found.get("ymd")
    others = {reading: found[reading] for reading in found if reading != "ymd"}
    if not year_first or not others:
        return found
    best = max(others.values(), key=len)
    if len(best) == len(year_first) and length(best) < length(year_first):
        return others
    return found


def read_dates(cells: list[str], form: str | None, clock: str | None) -> Scale:
    """Return the scale of some different cells: the days since the earliest."""
    readings = {form: form} if form else readings_to_try(cells)
    found = {reading: read_all(cells, read, reading) for reading in readings}
    if not any(found.values()):
        raise unreadable(cells, "%d/%m/%Y")
    best = best_reading(without_a_loose_year_first(found), readings)
    moments, codes = found[best], codes_in(readings[best])
    check_format(readings[best])
    if "y" in codes and length(moments) > LONGEST_IN_SHORT_YEARS:
        raise ValueError("the dates' centuries are unclear. Write the years in full")
    if clock != "none":
        check_order(moments, codes)
    first_cell = min(moments, key=lambda cell: moments[cell])
    origin = moments[first_cell]

    def days_to(typed: str) -> float | None:
        when = read(typed, best)
        if when is None and codes & YEAR_CODES:
            when = only_meaning(typed)
        return (when - origin) / DAY if when else None

    start = str(origin).removesuffix(" 00:00:00") if codes & YEAR_CODES else first_cell
    days = {cell: (when - origin) / DAY for cell, when in moments.items()}
    return Scale(f"days since {start}", days, days_to)


def check_order(moments: Moments, codes: frozenset[str]) -> None:
    """Ask about a step back that a missing year, or a missing pm, may explain."""
    steps = list(pairwise(moments.values()))
    if not codes & YEAR_CODES and any(a - b > DAY / 2 for a, b in steps):
        cause = "x is out of order, and may run into the next month or year"
        raise Question(f"{cause}. Write its dates in full", AS_THEY_STAND)
    if "p" in codes or any(when.hour > 12 for when in moments.values()):
        return
    for earlier, later in steps:
        if earlier.date() == later.date() and earlier - later > DAY / 4:
            cause = f"a 12-hour clock may have gone round after {earlier}"
            raise Question(f"{cause}. Write am or pm, or 13:00 for 1:00", AS_THEY_STAND)
