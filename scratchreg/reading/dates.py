"""One cell to a date and a time."""

import re
from datetime import UTC, datetime
from functools import lru_cache

MONTHS = """january february march april may june
    july august september october november december""".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
# strptime's code for each name, in full and in three letters.
NAMES = dict.fromkeys(MONTHS, "%B") | dict.fromkeys(WEEKDAYS, "%A")
NAMES |= {name[:3]: code.lower() for name, code in NAMES.items()}
# The codes of strptime's that stand for others.
SHORT_FOR = {
    "F": "Ymd",
    "D": "mdy",
    "x": "mdy",
    "c": "abdHMSY",
    "T": "HMS",
    "X": "HMS",
    "R": "HM",
    "r": "IMSp",
    "e": "d",
    "k": "H",
    "l": "I",
    "P": "p",
}
YEAR_CODES = set("YyG")
DATE_CODES = set("YyGmbBdj")
# strptime passes over each of these codes, unless one of its partners is there too.
PARTNERS = {"WU": "aAwudj", "aAwu": "WUVdj", "p": "I"}
# The parts of a date are n (one or two digits), Y (four) and b (a month's name). For
# each pattern of parts, these are the orders that its n can come in.
ORDERS = {
    "Ynn": ["md"],
    "nnY": ["dm", "md"],
    "nnn": ["dmy", "mdy", "ymd"],
    "nbY": ["d"],
    "bnY": ["d"],
    "Ybn": ["d"],
    "nbn": ["dy"],
    "bnn": ["dy"],
    "Yn": ["m"],
    "nY": ["m"],
    "bY": [""],
    "Yb": [""],
    "bn": ["y"],
}
IN_DIGITS = r"\d+[-/]\d+|\d+([-/.]) ?\d+\1 ?\d\d+\.?|\d{4}[-/.]\d+[-/.]\d"  # not 1.2.3
CLOCK = r"(?i)(,? +|T)\d\d?:\d\d(:\d\d)?(\.\d+)?( ?[ap]m)?( ?)(Z|[-+]\d\d:?\d\d)?$"
# With their digits made alike, dates share their formats, which saves a third.
ONES = str.maketrans("23456789", "11111111")
ISO = r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d)?)?"


def respelt(cell: str) -> str:
    """Respell what strptime cannot read: Sept, UTC, GMT+1 and nanoseconds."""
    cell = cell.replace("Sept ", "Sep ").replace(" UTC", "Z")
    cell = re.sub(r"GMT([-+])(\d\d?)$", lambda zone: f"{zone[1]}{zone[2]:0>2}00", cell)
    return re.sub(r"(\.\d{6})\d+", r"\1", cell)


def split_off_clock(cell: str) -> tuple[str, str]:
    """Return a cell's date, and the strptime format of any time that follows it."""
    found = re.search(CLOCK, cell)
    if not found:
        return cell, ""
    gap, seconds, fraction, noon, space, zone = found.groups("")
    form = gap + ("%I:%M" if noon else "%H:%M")
    endings = [(seconds, ":%S"), (fraction, ".%f"), (noon, noon[:-2] + "%p")]
    for text, code in [*endings, (space, space), (zone, "%z")]:
        if text:
            form += code
    return cell[: found.start()], form


@lru_cache(1000)
def formats(cell: str) -> dict[str, str]:
    """Return the strptime formats that a cell's look allows, by the order of its parts.

    >>> formats("1/2/2024"), formats("5 Jan 2024 9:30")
    ({'dm': '%d/%m/%Y', 'md': '%m/%d/%Y'}, {'d': '%d %b %Y %H:%M'})
    """
    date, clock = split_off_clock(respelt(cell))
    form = pattern = ""
    for word, gap in re.findall(r"([^-/., ]+)([-/., ]*)", date):
        if word.lower() in NAMES:
            code = NAMES[word.lower()]
        elif word.isdecimal() and len(word) in (1, 2, 4):
            code = "%Y" if len(word) == 4 else "%{}"  # the order will fill the gap
        else:
            return {}
        form += code + gap
        pattern += {"%{}": "n", "%Y": "Y", "%B": "b", "%b": "b"}.get(code, "")
    if "b" not in pattern and not re.fullmatch(IN_DIGITS, date):
        return {}
    return {order: form.format(*order) + clock for order in ORDERS.get(pattern, [])}


@lru_cache(1000)
def codes_in(form: str) -> frozenset[str]:
    """Return the letters of a format's codes, with those that they stand for.

    >>> sorted(codes_in("%F")), sorted(codes_in("%-d/%-m, 100%%"))
    (['Y', 'd', 'm'], ['d', 'm'])
    """
    letters = re.findall(r"%[-_^#0]*[OE:]?([A-Za-z])", form.replace("%%", ""))
    return frozenset({*SHORT_FOR.get(letter, letter) for letter in letters})


def is_for_times(form: str) -> bool:
    """Say whether a format is for times without a date."""
    codes = codes_in(form)
    return bool(codes) and not codes & DATE_CODES


def check_format(form: str) -> None:
    """Refuse a format that would give different dates the same number."""
    codes = codes_in(form)
    for needy, partners in PARTNERS.items():
        found = codes & set(needy)
        if found and not codes & set(partners):
            raise ValueError(
                f"the date format {form} would lose its %{min(found)}, which strptime "
                "cannot use alone. Write whole dates in the file, or plain numbers"
            )


def moment(cell: str, form: str) -> datetime | None:
    """Read a cell with a strptime format, or return None. A time zone becomes UTC."""
    codes = codes_in(form)
    form = re.sub(r"%[-_^#0]+", "%", form)  # %-d writes a day, but only %d reads one
    if "d" in codes and not codes & YEAR_CODES:  # strptime takes no day without a year
        cell, form = f"1900|{cell}", f"%Y|{form}"
    try:
        when = datetime.strptime(cell, form)
        if when.tzinfo:
            return when.astimezone(UTC).replace(tzinfo=None)
    except ValueError, OverflowError, re.error:
        return None
    return when


def moment_in_order(cell: str, order: str) -> datetime | None:
    """Read a cell whose parts come in this order, however it is punctuated."""
    if order == "md" and re.fullmatch(ISO, cell):  # this way is 8 times as quick
        try:
            return datetime.fromisoformat(cell)
        except ValueError:
            return None
    return moment(respelt(cell), formats(cell.translate(ONES)).get(order, ""))
