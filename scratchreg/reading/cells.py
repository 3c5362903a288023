"""What one cell holds: its kind and, if it is a number, its parts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scratchreg.reading.options import Options
lazy from scratchreg.reading.dates import formats, is_for_times, moment

type Cells = Sequence[str]  # a row

GAPS = {"", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "?", ".", "***"}
# The kinds of cell are gap, word and these. A unit is a number such as 5 kg, and a
# broken cell starts like a number but is not one: <5, 1.2.3 or 10 to 19.
FIGURES = {"number", "unit", "date", "time", "broken"}

LONGEST_FIGURE = 400  # letters. A longer cell is a word, whatever is in it
THOUSANDS = "'’ \xa0\u202f"  # these mark thousands, as may a point or a comma
FULL_WIDTH = str.maketrans("．，－＋％", ".,-+%")  # as East Asian keyboards type them
MONEY = r"[A-Z]{0,2}\$|[¢£¥€₹₩₽₺₪₫₱₦฿]|kr\.?|Rs\.?|Rp|zł|Kč|CHF|EUR|GBP|INR|PHP|USD"
# Such as kg, sq ft, °C or m/s^2. But 7.2E is a number that has lost its end.
UNIT = r"(?![eE]$)(?:°\ ?|sq\ |deg\ )?[^\W\d_](?:[^\W\d_]|[°/·.])*(?:\^?[23])?"
AMOUNT = rf"""(?x)
    (?P<sign>[-+−]?)
    (?:(?P<before>{MONEY}|[A-Z]{{3}}\b)\s?(?P<later_sign>[-−]?))?
    (?P<digits>[.,]?\d(?:[\d.,{THOUSANDS}]*\d)?\.?)
    (?P<exponent>(?:[eE][-+]?\d+)?)
    \s?(?P<after>{MONEY}|%|°|{UNIT})?
"""
LAKHS = r"[1-9]\d?(,\d\d)+,\d{3}"  # as India groups digits: 1,20,000
# A number's digits, by its decimal mark.
DIGITS = {
    ".": rf"(\d*|[1-9]\d{{0,2}}([,{THOUSANDS}]\d{{3}})+|{LAKHS})(\.\d*)?",
    ",": rf"(\d*|[1-9]\d{{0,2}}([.{THOUSANDS}]\d{{3}})+)(,\d*)?",
}
TIME = r"(?i)\d+(:\d\d)+([.,]\d+)?|\d+(:\d\d)* ?[ap]\.?m\.?"


class Amount(NamedTuple):
    """The parts of a number such as -$1,234.50 or 2.5e3 kg."""

    sign: str
    digits: str  # with their points, commas and spaces
    exponent: str
    unit: str
    marks: str  # the decimal marks that it can be read with: ".", "," or both


def amount(cell: str) -> Amount | None:
    """Return the parts of a number, or None if the cell is not one.

    >>> amount("-1,5 kg")
    Amount(sign='-', digits='1,5', exponent='', unit='kg', marks=',')
    >>> amount("1,234").marks, amount("$1,234").marks, amount("1.2.3")
    ('.,', '.', None)
    """
    found = re.fullmatch(AMOUNT, cell[:LONGEST_FIGURE].strip().translate(FULL_WIDTH))
    if not found or len(cell) > LONGEST_FIGURE:
        return None
    sign, before, later_sign, digits, exponent, after = found.groups("")
    marks = "".join(mark for mark in DIGITS if re.fullmatch(DIGITS[mark], digits))
    if not marks or before and after:
        return None
    if "," in digits and has_decimal_points(before):
        marks = marks[0]
    sign = "-" if (sign + later_sign).strip("+") else ""
    return Amount(sign, digits, exponent, before + after, marks)


def has_decimal_points(currency: str) -> bool:
    """Say whether a currency's commas mark thousands, as those of $ and £ do."""
    if currency == "R$":  # Brazil writes decimal commas
        return False
    return currency.endswith(("$", "£"))


def is_money(unit: str) -> bool:
    return bool(re.fullmatch(MONEY, unit))


def is_gap(cell: str, options: Options) -> bool:
    word = cell.strip().lower()
    return word in GAPS or word in map(str.lower, options.missing)


def is_comment(row: Cells) -> bool:
    """Say whether a row starts as "# a comment" does, and "#1" and "#red" do not."""
    return row[0][:2] in ("#", "# ", "##", "#-")


def kinds_in(row: Cells, options: Options) -> list[str]:
    """Return the kind of each cell. A comment is all words."""
    if is_comment(row):
        return ["word"] * len(row)
    return [kind(cell, options) for cell in row]


def kind(cell: str, options: Options) -> str:
    """Return "gap", "word" or one of FIGURES."""
    if is_gap(cell, options):
        return "gap"
    for form in options.date_format:
        if moment(cell.strip(), form):
            return "time" if is_for_times(form) else "date"
    return kind_by_its_look(cell.strip())


@lru_cache(10_000)  # the same cells are looked at for each rule
def kind_by_its_look(cell: str) -> str:
    """Return the kind of a cell that is not a gap.

    >>> [kind_by_its_look(cell) for cell in ("$5", "5 kg", "1:30", "<5", "Run 5")]
    ['number', 'unit', 'time', 'broken', 'word']
    """
    if cell.removeprefix("-").replace(".", "", 1).isdecimal():
        return "number"
    if len(cell) >= LONGEST_FIGURE or not any(map(str.isdecimal, cell)):
        return "word"
    if re.fullmatch(TIME, cell):
        return "time"
    if parts := amount(cell):
        return "number" if parts.unit in ("", "%") or is_money(parts.unit) else "unit"
    if formats(cell):
        return "date"
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdecimal, cell))
    starts_as_a_number = re.prefixmatch(r"\W*\d", cell)
    is_in_a_list = cell.endswith(",")  # as the "1," of "1, 2" is
    if starts_as_a_number and digits >= letters and not is_in_a_list:
        return "broken"
    return "word"
