"""Rule 4, for dates: one reading of the whole column gives days, or seconds."""

import re
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from scratchreg.reading.dates import (
    YEAR_CODES,
    codes_in,
    formats,
    moment,
    moment_in_order,
)
from scratchreg.reading.questions import Question

TIMES = ["%M:%S", "%H:%M", "%H:%M:%S", "%M:%S.%f", "%H:%M:%S.%f", "%I:%M %p", "%I %p"]
# Dates that would pass for numbers. Only the first two need no question.
PACKED = ["%Y%m%d", "%Y%m%d.0", "%Y%m", "%Y.%m", "%m.%Y", "%d%m%Y", "%m%d%Y"]
PACKED += ["%Y%m%d%H", "%Y%m%d%H%M", "%Y%m%d%H%M%S"]
MAY_BE_PACKED = re.compile(r"\d{6}|\d{4}\.\d\d$|\d\d\.\d{4}$")
FIELDS = {"%Y": r"(18|19|20)\d\d", "%m": "(0[1-9]|1[0-2])", "%H": r"[0-2]\d"}
FIELDS |= {"%d": r"(0[1-9]|[12]\d|3[01])", "%M": r"[0-5]\d", "%S": r"[0-5]\d"}
# strptime passes over each of these codes, unless one of its partners is there too.
PARTNERS = {"WU": "aAwudj", "aAwu": "WUVdj", "p": "I"}
TO_TRY = 20  # cells, whose looks give the readings that are tried
MIDNIGHT = datetime(1900, 1, 1)  # the day that strptime gives a time without a date
LONGEST_IN_SHORT_YEARS = timedelta(days=50 * 365)  # beyond it, 65 may be 1965 or 2065
LONGEST_STEP_BACK = timedelta(hours=12)
type Moments = dict[str, datetime]  # by the cell


class Timeline(NamedTuple):
    """How x's dates or times become numbers."""

    reading: str  # a strptime format, or an order such as "dm"
    origin: datetime
    unit: timedelta
    name: str

    def number(self, when: datetime) -> float:
        """Return the days, or the seconds, from the origin to a moment."""
        return (when - self.origin) / self.unit

    def typed(self, text: str) -> datetime | None:
        """Read a date that is written as in the file, or that has only one meaning."""
        ways = [*formats(text).values(), *packed_formats([text])[:1]]
        only_meaning = moment(text, ways[0]) if len(ways) == 1 else None
        return read(text, self.reading) or only_meaning


def read(cell: str, reading: str) -> datetime | None:
    """Read a cell by a strptime format or by an order, or return None."""
    return moment(cell, reading) if "%" in reading else moment_in_order(cell, reading)


def packed_formats(cells: list[str]) -> list[str]:
    """Return the formats without separators, as in 20240131, that fit every cell."""
    if not all(map(MAY_BE_PACKED.prefixmatch, cells)):  # as most columns are not
        return []
    fitting = []
    for form in PACKED:
        pattern = re.sub("%.", lambda code: FIELDS[code[0]], form.replace(".", r"\."))
        if all(map(re.compile(pattern).fullmatch, cells)):
            fitting.append(form)
    return fitting


def packed_format(cells: list[str]) -> str | None:
    """Return the format of dates that look like numbers, or None for plain numbers."""
    cells = re.findall(r"(?m)^ *(\d.*?) *$", "\n".join(cells)) or [""]  # without gaps
    fitting = packed_formats(cells)
    if not fitting or fitting[0] in PACKED[:2]:
        return next(iter(fitting), None)
    answers = {f"For dates as {form}": {"date_format": form} for form in fitting}
    answers["For numbers"] = {"date_format": "none"}
    raise Question(f"x could be numbers, or dates: {cells[0]}", answers)


def check_format(form: str) -> None:
    """Refuse a format that would give different dates the same x."""
    codes = codes_in(form)
    for needy, partners in PARTNERS.items():
        found = codes & set(needy)
        if found and not codes & set(partners):
            raise ValueError(
                f"the date format {form} would lose its %{min(found)}, which strptime "
                "cannot use alone. Write whole dates in the file, or plain numbers"
            )


def readings_to_try(cells: list[str]) -> dict[str, str]:
    """Return each reading that the first cells allow, with a format that states it."""
    readings: dict[str, str] = {}
    for cell in reversed(cells[:TO_TRY]):
        readings |= formats(cell)
    if "y" in readings:
        raise Question(
            f"dates such as {cells[0]!r} seem to have no year. Write it in",
            {"Or, if that is the year": {"date_format": readings["y"]}},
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
    return readings or dict(zip(TIMES, TIMES))


def is_school_year(cell: str) -> bool:
    """Say whether a cell could be a month, or two years in a row, as 2009-10 could."""
    found = re.fullmatch(r"\d\d(\d\d)[-/](0\d|1[012])", cell)
    return found is not None and int(found[1]) + 1 == int(found[2])


def read_all(cells: list[str], reading: str) -> Moments:
    """Return the moment of each cell that this reading fits."""
    return {cell: when for cell in cells if (when := read(cell, reading))}


def length(moments: Moments) -> timedelta:
    """Return the time from the earliest moment to the latest."""
    return max(moments.values()) - min(moments.values())


def best_reading(cells: list[str], readings: dict[str, str]) -> tuple[str, Moments]:
    """Return the reading that fits the most cells, unless another fits as many."""
    found = {reading: read_all(cells, reading) for reading in readings}
    if not any(found.values()):
        raise ValueError(
            f"x cannot be read as dates or times: it starts {cells[:1]!r:.40}. "
            "Give their format in strptime's codes, as in --date-format %d/%m/%Y"
        )
    best = max(found, key=lambda reading: len(found[reading]))
    rivals = [other for other in found if len(found[other]) == len(found[best])]
    # A short year seldom comes first (24-01-30), so it must fit tighter to count.
    if "ymd" in rivals and length(found["ymd"]) > length(found[best]):
        rivals.remove("ymd")
    if any(found[other] != found[best] for other in rivals):
        raise Question(
            f"{next(iter(found[best]))!r} can be read in more than one way",
            {f"For {readings[r]}": {"date_format": readings[r]} for r in rivals},
        )
    return best, found[best]


def read_timeline(cells: list[str], form: str | None) -> tuple[Timeline, Moments]:
    """Return the timeline of some different cells, and the moments of those on it."""
    readings = {form: form} if form else readings_to_try(cells)
    reading, moments = best_reading(cells, readings)
    check_format(readings[reading])
    codes = codes_in(readings[reading])
    check_nothing_is_guessed(moments, codes)
    if not codes & set("YyGmbBdj"):
        return Timeline(reading, MIDNIGHT, timedelta(seconds=1), "seconds"), moments
    origin = min(moments.values())
    name = "days since " + str(origin).removesuffix(" 00:00:00")
    return Timeline(reading, origin, timedelta(days=1), name), moments


def check_nothing_is_guessed(moments: Moments, codes: frozenset[str]) -> None:
    """Refuse dates whose century, year or day would have to be guessed."""
    if "y" in codes and length(moments) > LONGEST_IN_SHORT_YEARS:
        raise ValueError("the dates' centuries are unclear. Write the years in full")
    steps_back = (a - b > LONGEST_STEP_BACK for a, b in pairwise(moments.values()))
    if not codes & YEAR_CODES and any(steps_back):  # Dec 30, then Jan 2
        raise ValueError(
            "x is out of order, and may run into the next day or year. "
            "Write its dates in full"
        )
