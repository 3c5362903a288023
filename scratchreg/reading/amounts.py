"""Rule 4, for numbers: one decimal mark and one unit fit all of a column's cells."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse, islice
from math import isinf, nan

from scratchreg.reading.cells import GAPS, Amount, amount, is_gap, is_money
from scratchreg.reading.options import Options
from scratchreg.reading.problems import Problem, Problems
from scratchreg.reading.questions import Question
from scratchreg.reading.sampling import SAMPLE
from scratchreg.reading.shape import Shape

EITHER = r"\D*[1-9]\d{0,2}[.,]\d{3}\D*"  # decimals, or thousands?
MOST_TEXTS = 100_000  # in a column. With more, it is no column of numbers
GAPS_AS_TYPED = GAPS | set(map(str.upper, GAPS))


def read_numbers(
    cells: list[str], shape: Shape, separator: str
) -> tuple[list[float], Problems]:
    """Return the numbers, with NaN for a gap or a problem, and the problems."""
    options = shape.options
    mark = options.decimal or decimal_mark(cells, shape, separator)
    if not options.missing and (numbers := plain_numbers(cells, mark)):
        return numbers, {}
    values, faults = read_each(cells, mark, options)
    problems = {i: faults[cell] for i, cell in enumerate(cells) if cell in faults}
    return [values.get(cell, nan) for cell in cells], problems


def plain_numbers(cells: list[str], mark: str) -> list[float] | None:
    """Read numbers with no unit or thousands, at 90 times the speed of read_each."""
    letters = "".join(cells)
    if "_" in letters or mark == "," and "." in letters:  # float would misread these
        return None
    if mark == ",":
        cells = [cell.replace(",", ".") for cell in cells]
    try:
        numbers = [nan if cell in GAPS_AS_TYPED else float(cell) for cell in cells]
    except ValueError:
        return None
    return None if any(map(isinf, numbers)) else numbers


def read_each(
    cells: list[str], mark: str, options: Options
) -> tuple[dict[str, float], dict[str, Problem]]:
    """Return the value of each different cell that has one, and the others' faults."""
    codes = {value_of(code, mark) for code in amounts_in(options.missing)}
    usual = usual_unit(cells)
    values, faults = {}, {}
    for cell in set(cells):
        if is_gap(cell, options):
            continue
        parts = amount(cell)
        if parts is None:
            faults[cell] = Problem("is not a number", cell.strip())
        elif why := fault(parts, mark, usual):
            faults[cell] = Problem(why, cell.strip())
        elif value_of(parts, mark) not in codes:  # -999 covers -999.0 too
            values[cell] = value_of(parts, mark)
        if len(faults) > MOST_TEXTS:
            cause = (
                f"a column has over {MOST_TEXTS:,} different texts that are no numbers"
            )
            raise ValueError(f"{cause}. Choose other columns with -x and -y")
    return values, faults


def amounts_in(cells: Iterable[str]) -> list[Amount]:
    """Return the parts of the first cells that are numbers."""
    return list(islice(filter(None, map(amount, cells)), SAMPLE))


def value_of(parts: Amount, mark: str) -> float:
    """Return a number's value, by its column's decimal mark if it can take either."""
    mark = mark if mark in parts.marks else parts.marks
    digits = re.sub(rf"[^\d{mark}]", "", parts.digits).replace(",", ".")
    return float(parts.sign + digits + parts.exponent)


def usual_unit(cells: list[str]) -> str:
    """Return a column's commonest unit. A currency counts even if most omit it."""
    first_and_last = amounts_in(cells) + amounts_in(reversed(cells))
    units = Counter(parts.unit for parts in first_and_last if not is_zero(parts))
    return max(units, key=lambda unit: (is_money(unit), units[unit]), default="")


def is_zero(parts: Amount) -> bool:
    return not parts.digits.strip("0.,")


def singular(unit: str) -> str:
    """Make hours the same as hour, but leave ms as it is."""
    return unit.removesuffix("s") if len(unit) > 2 else unit


def fault(parts: Amount, mark: str, usual: str) -> str:
    """Say why a number does not fit its column, or return "" if it does."""
    if mark not in parts.marks:
        return f"does not fit the column's decimal mark, {mark!r}"
    if isinf(value_of(parts, mark)):
        return "is too large"
    omits_money = parts.unit == "" and is_money(usual)
    if singular(parts.unit) == singular(usual) or omits_money or is_zero(parts):
        return ""
    return f"is not in the same unit as the others ({usual or 'none'})"


def is_marked(cell: str) -> bool:
    return "." in cell or "," in cell or "．" in cell or "，" in cell


def sure_marks(cells: Iterable[str]) -> Counter[str]:
    """Count the decimal marks of the first cells that can be read in only one way."""
    sure = (
        cell for cell in cells if is_marked(cell) and not re.fullmatch(EITHER, cell)
    )
    return Counter(parts.marks for parts in amounts_in(sure) if len(parts.marks) == 1)


def decimal_mark(cells: list[str], shape: Shape, separator: str) -> str:
    """Settle what the points and commas in a column mean."""
    if not is_marked("".join(cells)):
        return "."
    if own := sure_marks(cells):
        return max(own, key=lambda mark: own[mark])
    unsure = amounts_in(filter(is_marked, cells))  # such as 1,234 or 1.234
    elsewhere = set(sure_marks([*shape.figure_cells(row) for row in shape.rows]))
    if not unsure or elsewhere == {"."} or unsure[0].marks == ".":  # as $1,234 has
        return "."
    first = unsure[0]
    if elsewhere == {","} and (separator != "," or "," in first.digits):
        return ","
    if not may_be_thousands(unsure, cells) and separator != ";" and not elsewhere:
        return "."
    raise Question(
        f"{first.digits!r} could have decimals or thousands",
        {
            "For a decimal point": {"decimal": "."},
            "For a decimal comma": {"decimal": ","},
        },
    )


def may_be_thousands(unsure: list[Amount], cells: list[str]) -> bool:
    """Say whether these are like 1,234 or €1.234, or like 1.200 beside 980."""
    if any("," in parts.digits or parts.unit == "€" for parts in unsure):
        return True
    unmarked = amounts_in(filterfalse(is_marked, cells))
    wholes = [parts.digits for parts in unmarked if not is_zero(parts)]
    if any(parts.digits.endswith("0") for parts in unsure):
        # Whoever kept those zeros would have written 98 as 98.000. Money has fewer.
        return bool(wholes) or is_money(unsure[0].unit)
    are_hundreds = {len(digits) for digits in wholes} == {3}
    return are_hundreds and unsure[0].digits[1] == "."  # as in 980, and then 1.205
