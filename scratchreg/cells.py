"""A column's text to numbers: decimal marks, thousands, signs and missing values."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "?", ".", "***"}
CURRENCY = r"[A-Z]{0,2}\$|[¢£¥€₹₩₽₺₪₫₱₦฿]|kr|zł|Kč|CHF"
DATE = (
    r"\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\1\d\d|\d{4}[-/]\d\d$|\d\d?:\d\d"
    r"|(\d\d?[- ])?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[- ]\d"
)


@cache
def number_pattern(decimal: str) -> re.Pattern[str]:
    """Return the pattern of a number that has this decimal mark."""
    group = "[,'’ \xa0\u202f]" if decimal == "." else "[.'’ \xa0\u202f]"
    groups = rf"(?:{group}\d{{3}})+"
    if decimal == ".":  # or in lakhs and crores, as in 1,20,000
        groups = rf"(?:{groups}|(?:,\d\d)+,\d{{3}})"
    return re.compile(
        rf"(?P<before>[-+−]?(?:(?:{CURRENCY})\s?)?|(?:{CURRENCY})\s?-)"
        rf"(?=[{decimal}]?\d)(?P<whole>\d*|[1-9]\d{{0,2}}{groups})"
        rf"(?:[{decimal}](?P<fraction>\d*))?(?P<exponent>[eE][-+]?\d+)?"
        rf"\s?(?P<after>%|{CURRENCY})?"
    )


def is_missing(cell: str) -> bool:
    """Say whether the cell is one of the marks for a missing value."""
    return cell.lower() in MISSING


def is_number(cell: str) -> bool:
    """Say whether the cell is a number, with either decimal mark."""
    if cell.removeprefix("-").replace(".", "", 1).isdecimal():
        return True
    return any(map(str.isdecimal, cell)) and any(
        number_pattern(mark).fullmatch(cell) for mark in ".,"
    )


def has_numbers(row: list[str], count: int) -> bool:
    """Say whether at least this many of the cells are numbers."""
    return len(list(islice(filter(is_number, row), count))) == count


def filled_width(row: list[str]) -> int:
    """Count the cells, without the empty ones that trailing separators leave."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def decimal_marks(cells: Iterable[str]) -> Iterator[str]:
    """Yield the decimal mark of each cell that can be read in one way only."""
    for cell in cells:
        if "," in cell or "." in cell:
            point, comma = (number_pattern(m).fullmatch(cell.strip()) for m in ".,")
            dollars = "," in cell and point and point["before"].endswith(("$", "£"))
            if point and not comma or dollars:
                yield "."
            elif comma and not point:
                yield ","


def plain_numbers(cells: list[str]) -> list[float] | None:
    """Return the cells as numbers, quickly, if Python would write them all so."""
    try:
        numbers = list(map(float, cells))
    except ValueError:
        return None
    return (
        numbers if math.isfinite(sum(numbers)) and "_" not in "".join(cells) else None
    )


def read_numbers(cells: list[str], lines: Sequence[int], decimal: str) -> list[float]:
    """Return the cells as numbers, with NaN for each one that is missing.

    An empty decimal means that nothing tells which mark the column uses.
    """
    pattern = number_pattern(decimal or ".")
    numbers, units = [], set()
    for line, cell in zip(lines, map(str.strip, cells)):
        found = pattern.fullmatch(cell)
        if not found and is_missing(cell):
            numbers.append(math.nan)
            continue
        if not found:
            raise ValueError(f"line {line}: {cell[:40]!r} {complaint(cell, decimal)}")
        before, whole, fraction, exponent, after = found.groups("")
        if not decimal and ("," in cell or "." in cell):
            raise ValueError(
                f"line {line}: {cell!r} could have decimals or thousands. Give the "
                "decimal mark with --decimal . or --decimal , (in Python, decimal=)"
            )
        if not whole.isdecimal():
            whole = "".join(filter(str.isdecimal, whole))
        sign = "-" if "-" in before or "−" in before else ""
        numbers.append(float(f"{sign}{whole}.{fraction}{exponent}"))
        if math.isinf(numbers[-1]):
            raise ValueError(f"line {line}: {cell[:40]!r} is too large. Correct it")
        unit = before.strip("-+− \xa0") + after
        if unit not in units and numbers[-1]:  # zero is the same in any unit
            units.add(unit)
            if len(units - {""}) > 1 or {"", "%"} <= units:
                raise ValueError(
                    f"line {line}: {cell!r} is not in the same unit as the numbers "
                    "above it. Write them all alike"
                )
    return numbers


def complaint(cell: str, decimal: str) -> str:
    """Say why a cell is not a number, and what to do about it."""
    if is_number(cell):
        return (
            f"does not fit the column's decimal mark, {decimal!r}. Write the "
            "numbers all alike, or set the mark with --decimal"
        )
    if re.match(DATE, cell):
        return "is a date or a time. Use a number, such as days since the first row"
    return (
        "is not a number. Correct it, write NA if it is missing, "
        "or delete the line if it is a total or a note"
    )
