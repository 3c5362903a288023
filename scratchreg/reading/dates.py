"""A column of dates to days since the earliest."""

import re
from datetime import datetime, timezone
from functools import lru_cache

from scratchreg.reading.questions import Question

MONTHS = "january february march april may june july august september october november"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
CODES = {
    name[:size]: code
    for names, codes in [(MONTHS + " december", ["%b", "%B"]), (WEEKDAYS, ["%a", "%A"])]
    for name in names.split()
    for size, code in zip((3, 9), codes)
}
TIME = r"(?i)(,? +|T)\d\d?:\d\d(:\d\d)?(\.\d+)?( ?[ap]m)?( ?)(Z|[-+]\d\d:?\d\d)?$"
# What the short numbers (n) can be, beside a full year (Y) or a month's name (b).
ORDERS = {"Ynn": ["md"], "nnY": ["dm", "md"], "nnn": ["dmy", "mdy", "ymd"]}
ORDERS |= {"Yn": ["m"], "nY": ["m"], "bY": [""], "Yb": [""], "bn": ["y"]}
ORDERS |= {"nbY": ["d"], "bnY": ["d"], "Ybn": ["d"], "nbn": ["dy"], "bnn": ["dy"]}
PACKED = ["%Y%m%d", "%Y%m%d.0", "%Y%m", "%Y.%m", "%m.%Y", "%d%m%Y", "%m%d%Y"]
PACKED += ["%Y%m%d%H", "%Y%m%d%H%M", "%Y%m%d%H%M%S"]
FIELDS = {"%Y": r"(18|19|20)\d\d", "%m": "(0[1-9]|1[0-2])", "%H": r"[0-2]\d"}
FIELDS |= {"%d": r"(0[1-9]|[12]\d|3[01])", "%M": r"[0-5]\d", "%S": r"[0-5]\d"}


def for_strptime(text: str) -> str:
    """Respell what strptime cannot read: Sept, UTC, GMT+1 and nanoseconds."""
    text = text.replace("Sept ", "Sep ").replace(" UTC", "Z")
    if "GMT" in text:
        text = re.sub(r"GMT([-+])(\d\d?)\b(?!:)", lambda m: f"{m[1]}{m[2]:0>2}00", text)
    return re.sub(r"(\.\d{6})\d+", r"\1", text)


@lru_cache(10_000)
def formats(cell: str) -> dict[str, str]:
    """Return the strptime formats that a cell's look allows, by the order of its parts.

    >>> formats("1/2/2024"), formats("5 Jan 2024 9:30")
    ({'dm': '%d/%m/%Y', 'md': '%m/%d/%Y'}, {'d': '%d %b %Y %H:%M'})
    """
    clock, cell = "", cell[:60]
    if time := re.search(TIME, cell):
        gap, seconds, fraction, noon, space, zone = time.groups("")
        clock = gap + ("%I:%M" if noon else "%H:%M") + (seconds and ":%S")
        clock += (fraction and ".%f") + (noon and noon[:-2] + "%p") + space
        clock, cell = clock + (zone and "%z"), cell[: time.start()]
    form, parts = "", ""
    for word, gap in re.findall(r"([^-/., ]*)([-/., ]+|$)", cell)[:-1]:
        number = {1: "%{}", 2: "%{}", 4: "%Y"}.get(len(word) * word.isdecimal())
        if not (code := number or CODES.get(word.lower())):
            return {}
        form += code + gap
        parts += {"%{}": "n", "%Y": "Y", "%B": "b", "%b": "b"}.get(code, "")
    in_figures = r"\d[-/]\d+$|\d([-/.]) ?\d+\1 ?\d\d+\.?$|^\d{4}[-/.]\d+[-/.]\d$"
    if "b" not in parts and not re.search(in_figures, cell):
        return {}  # such as 1.2.3
    return {order: form.format(*order) + clock for order in ORDERS.get(parts, [])}


def parse(cell: str, form: str | None) -> datetime | None:
    """Return the date and time, in UTC if the cell names a zone, or else None."""
    try:
        if form in ("%Y-%m-%d", "%Y-%m-%d %H:%M:%S") and len(cell) == len(form) + 2:
            when = datetime.fromisoformat(cell)  # much faster
        else:
            when = datetime.strptime(cell, form or "")
        return (
            when.astimezone(timezone.utc).replace(tzinfo=None) if when.tzinfo else when
        )
    except (ValueError, OverflowError, re.error):
        return None


def packed_format(cells: list[str]) -> str | None:
    """Recognise dates that would pass for numbers. Only 20240131 needs no question."""
    figures, fitting = [cell for cell in cells if cell[0].isdecimal()], []
    for form in PACKED:
        pattern = re.sub("%.", lambda code: FIELDS[code[0]], form.replace(".", r"\."))
        if all(map(re.compile(pattern).fullmatch, figures)):
            fitting.append(form)
    if fitting and fitting[0] not in PACKED[:2]:
        answers = ({"date_format": form} for form in ["none", *fitting])
        raise Question(f"x could be numbers, or dates: {cells[0]}. Say which", *answers)
    return fitting[0] if fitting else None


class Dates:
    """The one reading that fits a column's cells, which come with their shapes."""

    def __init__(self, cells: list[str], shapes: list[str], form: str | None) -> None:
        self.form, readings = form, {}
        first = {"": form} if form else next(filter(None, map(formats, shapes)), {})
        for self.order in first:
            found = zip(cells, map(self.read, cells, shapes))
            readings[self.order] = {cell: when for cell, when in found if when}
        most = max(map(len, readings.values()), default=0)
        if "y" in first:  # Jan-24
            words = f"dates such as {cells[0]!r} seem to have no year. Write it in"
            if most < len(cells):
                raise ValueError(words)
            raise Question(f"{words} or, if that is it", {"date_format": first["y"]})
        if not most:
            raise ValueError(
                f"x has dates that cannot be read, such as {cells[0]!r:.40}. "
                "Give their format in strptime's codes, as in --date-format %d/%m/%Y"
            )
        fitting = {o: r.values() for o, r in readings.items() if len(r) == most}
        days = {o: (max(dates) - min(dates)).days for o, dates in fitting.items()}
        self.order = next(iter(fitting))
        self.found = readings[self.order]
        # A short year seldom comes first (24-01-30), so it must fit tighter to count.
        rivals = [o for o in fitting if o != "ymd" or days[o] <= days[self.order]]
        if any(readings[o] != self.found for o in rivals[1:]):
            raise Question(
                f"dates such as {next(iter(self.found))!r} could have the day, the "
                "month and the year in more than one order. Say which",
                *({"date_format": first[order]} for order in rivals),
            )
        if "y" in self.order and days[self.order] > 50 * 365:
            raise ValueError(
                "the dates' centuries are unclear. Write the years in full"
            )
        dates = [] if "%y" in first[self.order].lower() else list(self.found.values())
        if dates != sorted(dates):  # Dec 30, Jan 2
            raise ValueError(
                "x's dates are out of order, and have no year. Write it in"
            )
        self.origin = min(self.found.values())
        self.name = "days since " + str(self.origin).removesuffix(" 00:00:00")

    def read(self, cell: str, shape: str) -> datetime | None:
        return parse(cell, self.form or formats(shape).get(self.order))

    def days(self, when: datetime) -> float:
        return (when - self.origin).total_seconds() / 86400

    def typed(self, text: str) -> datetime | None:
        """Read a date that is written as in the file, or that has only one meaning."""
        ways = [*formats(text).values()] or ["%Y%m%d"] * (len(text) == 8)
        like_the_file = self.read(text, text) if self.form or len(ways) > 1 else None
        return like_the_file or (parse(text, ways[0]) if len(ways) == 1 else None)
