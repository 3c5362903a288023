"""Rule 6, for codes that stand for missing values, and for headers of numbers.

A doubt raises a question. It never changes the numbers.
"""

import re
from itertools import filterfalse
from math import isnan

from scratchreg.reading.amounts import value_of
from scratchreg.reading.cells import Cells, amount
from scratchreg.reading.problems import CODE, Problem, Problems
from scratchreg.reading.sampling import sample
from scratchreg.reading.shape import Shape, column

FAR = 3  # times the other values' range. A code is also at least twice their size
NOTES_ON_GAPS = ["missing", "no data", "nodata", "fill value", "fillvalue"]
YEARS = range(1800, 2100)
NEAR_YEARS = range(1500, 2600)
MANY_YEARS = 4  # so many in one row are always a header
FEWEST_TO_COMPARE = 3  # rows, for a first row to be unlike them


def missing_codes(values: list[float], above: list[Cells]) -> Problems:
    """Return the rows whose value, such as -999, may stand for a missing one."""
    known = list(filterfalse(isnan, values))
    named = named_as_missing(above)
    problems: Problems = {}
    for end in min(known, default=0), max(known, default=0):
        if is_code(end, known, named):
            doubt = Problem(CODE, f"{end:.15g}", is_doubt=True)
            problems |= {i: doubt for i, value in enumerate(values) if value == end}
    return problems


def named_as_missing(above: list[Cells]) -> set[float]:
    """Return the numbers on any line above the table that speaks of missing values."""
    named: set[float] = set()
    for row in above:
        line = " ".join(row).lower()
        if any(words in line for words in NOTES_ON_GAPS):
            named.update(map(float, re.findall(r"-?\d+(?:\.\d+)?", line)))
    return named


def is_nines(value: float) -> bool:
    """Say whether a value is like 99, -999 or 999.99, or is -9.9."""
    text = f"{value:.15g}"
    if text.strip("-.9"):
        return False
    return abs(value) >= 99 or value <= -9.9


def is_far(value: float, others: list[float]) -> bool:
    """Say whether a value lies well outside the range of some others."""
    low, high = min(others), max(others)
    return max(low - value, value - high) > FAR * (high - low)


def is_code(value: float, values: list[float], named: set[float]) -> bool:
    """Say whether a value is all nines or named as missing, and is unlike the rest."""
    if value not in named and not is_nines(value):
        return False
    if value in named and value <= 0:  # 0 and -1 are common codes, and are not far
        return True
    rest = list(filterfalse(is_nines, set(values) - {value}))
    if not rest:
        return False
    is_the_only_negative = value < 0 <= min(rest)
    is_twice_the_size = max(min(rest) - value, value - max(rest)) > abs(max(rest))
    return is_the_only_negative or is_far(value, rest) and is_twice_the_size


def may_be_a_header(rows: list[Cells], has_header: bool, shape: Shape) -> bool:
    """Say whether a table's first row may be names: years, 0,1, or 260,280."""
    first = rows[0]
    if are_years(first, shape):
        return len(rows) > 1 and not are_years(rows[1], shape)
    has_a_label = shape.kinds[0] == "word"
    if has_a_label and is_unlike_the_rest(rows, shape):
        # Under a header, it is more likely an outlier, unless it has whole numbers.
        return not has_header or all(map(str.isdecimal, shape.figure_cells(first)))
    if has_header:
        return False
    names, _ = shape.names_and_values(first)  # as in Year,2020
    is_longer = len(first) > len(shape.kinds)  # as a title may be
    are_positions = counts_from(1 if has_a_label else 0, shape.figure_cells(first))
    return are_positions or names > 0 or is_longer or is_from_pandas(first)


def is_unlike_the_rest(rows: list[Cells], shape: Shape) -> bool:
    """Say whether each of the first row's figures is far from all of those below it."""
    below = sample(rows[1:])
    for c in shape.figure_columns():
        own = numbers_in(column(rows[:1], c), shape)
        others = numbers_in(column(below, c), shape)
        if not own or len(others) < FEWEST_TO_COMPARE or not is_far(own[0], others):
            return False
    return True


def numbers_in(cells: list[str], shape: Shape) -> list[float]:
    """Return the values of the cells that are numbers, without rule 4's care."""
    amounts = filter(None, map(amount, cells))
    return [value_of(parts, shape.options.decimal or ".") for parts in amounts]


def is_surely_a_header(rows: list[Cells], shape: Shape) -> bool:
    """Recognise pandas's ,0,1 and, over numbers unlike years, country,2019,2020."""
    if not are_years(rows[0], shape):
        return is_from_pandas(rows[0])
    if len(shape.figure_cells(rows[0])) >= MANY_YEARS:
        return True
    below = [*row for row in sample(rows[1:])]
    return shape.kinds[0] == "word" and not any(map(is_near_a_year, below))


def is_near_a_year(cell: str) -> bool:
    """Say whether a cell has a number in it whose whole part is much like a year."""
    wholes = re.findall(r"(?<![\d.])\d{4}\b", cell)
    return any(int(whole) in NEAR_YEARS for whole in wholes)


def are_years(row: Cells, shape: Shape) -> bool:
    """Say whether a row has years in all of the columns of figures."""
    cells = [cell for cell in shape.figure_cells(row) if cell]
    if len(cells) < 2:
        return False
    return all(len(c) == 4 and c.isdecimal() and int(c) in YEARS for c in cells)


def counts_from(first: int, cells: Cells) -> bool:
    """Say whether some cells count up in ones, from a given number."""
    return all(cell == str(number) for number, cell in enumerate(cells, first))


def is_from_pandas(row: Cells) -> bool:
    """Say whether a row is ,0,1 and so on, as pandas heads unnamed columns."""
    return len(row) >= 3 and row[0] == "" and counts_from(0, row[1:])
