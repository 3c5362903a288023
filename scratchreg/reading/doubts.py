"""Rule 6: summaries, codes for missing values and headers of numbers are doubted.

A doubt raises a question. It never changes the numbers.
"""

import re
from itertools import filterfalse
from math import isclose, isnan

from scratchreg.reading.cells import Cells
from scratchreg.reading.problems import CODE, Problem, Problems
from scratchreg.reading.sampling import sample
from scratchreg.reading.shape import Shape

SUMMARY_WORDS = r"""(?xi)
    \b(?: (?:sub|sous)?totals? | sums? | averages? | avg | means? | medians? | overall
        | variance | std?\.?\ ?dev | standard\ deviation | points\ possible
        | totale | totaal | summe | (?:ins)?gesamt | mittelwert | moyenne | promedio )\b
    | (?<![^|]) (?:world|count|std|minimum|maximum) (?![^|])  # only as a whole cell
"""
FEWEST_SUMMED = 3  # rows
FOOT = 5  # rows: as many summaries as a table is likely to end with
MEANS_IN_LAST = 3  # rows. Higher up, whole numbers are too often a mean by chance
AS_SAVED = 1e-6  # of the values' range: how far off a spreadsheet may save their mean
STEP = 2.75  # times the row before. The total of three like rows is 3 times
FAR = 3  # times the other values' range. A code is also at least twice their size
NINES = r"-9\.9+|-?99+(\.9+)?"  # -9.9, 99, -999, 999.99
YEARS = r"(18|19|20)\d\d( (18|19|20)\d\d)+"  # 2000 2020
NEAR_A_YEAR = r"(?<![\d.])(1[5-9]|2[0-5])\d\d\b"  # from 1500 to 2599
MANY_YEARS = 4  # so many in one row are always a header


def summaries(rows: list[Cells], x: list[float], y: list[float]) -> Problems:
    """Return the rows that may sum up the others. x and y have NaN for a gap."""
    n = len(rows)
    x_filled, y_filled = zero_for_gaps(x), zero_for_gaps(y)
    found = labelled(rows) | summing_up(x_filled, y_filled)
    # A summary may also stand above its rows, so search from the bottom up as well.
    found |= {n - 1 - i for i in summing_up(x_filled[::-1], y_filled[::-1])}
    # The foot is the last few rows, in the lower half. Doubt all below a summary there.
    foot = range(max(n - FOOT, n // 2 + 1), n)
    first_in_foot = min(found.intersection(foot), default=n)
    found.update(range(first_in_foot, n))
    doubt = Problem("may be a total or an average, and not a point", is_doubt=True)
    return {i: doubt for i in found if not isnan(x[i] + y[i])}


def zero_for_gaps(values: list[float]) -> list[float]:
    return [0.0 if isnan(value) else value for value in values]


def labelled(rows: list[Cells]) -> set[int]:
    """Return the rows with a summary's word, unless most of the rows have one."""
    found = set()
    for i, row in enumerate(rows):
        if len(row) > 2 and re.search(SUMMARY_WORDS, "|".join(row)):
            found.add(i)
    return found if len(found) <= len(rows) / 2 else set()


def summing_up(x: list[float], y: list[float]) -> set[int]:
    """Return the rows that are the sums, or the means, of the rows before them."""
    found = set()
    n, sum_x, sum_y = 0, 0.0, 0.0  # of the rows since the last one found
    near_the_end = len(x) - MEANS_IN_LAST
    for i, (xi, yi) in enumerate(zip(x, y)):
        is_sum = isclose(xi, sum_x) and isclose(yi, sum_y) and not is_next_step(x, y, i)
        is_mean = (
            i >= near_the_end
            and is_mean_at(i, x, sum_x, n)
            and is_mean_at(i, y, sum_y, n)
        )
        # A run of zeros sums to zero, and that is no evidence.
        if (is_sum or is_mean) and n >= FEWEST_SUMMED and sum_x != 0:
            found.add(i)
            n, sum_x, sum_y = 0, 0.0, 0.0
        else:
            n += 1
            sum_x, sum_y = sum_x + xi, sum_y + yi
    return found


def is_mean_at(i: int, values: list[float], total: float, n: int) -> bool:
    """Say whether value i is the mean of the n before it, which have this total."""
    nearby = values[max(0, i - FEWEST_SUMMED) : i + 1]
    return abs(values[i] * n - total) < AS_SAVED * n * (max(nearby) - min(nearby))


def is_next_step(x: list[float], y: list[float], i: int) -> bool:
    """Say whether row i goes on from a start at x = 0, as 10 does after 0, 1, 2, 3, 4.

    In such an experiment, a point is often the sum of those before it by chance.
    """
    is_near = abs(x[i]) < STEP * abs(x[i - 1]) and abs(y[i]) < STEP * abs(y[i - 1])
    return x[0] == 0 and is_near


def missing_codes(values: list[float], above: list[Cells]) -> Problems:
    """Return the rows whose value, such as -999, may stand for a missing one."""
    known = list(filterfalse(isnan, values))
    preamble = "\n".join(map(" ".join, above))
    notes = re.findall("(?im)^.*(?:missing|no ?data|fill ?value).*", preamble)
    named = set(map(float, re.findall(r"-?\d+(?:\.\d+)?", " ".join(notes))))
    problems: Problems = {}
    for end in min(known, default=0), max(known, default=0):
        if is_code(end, known, named):
            doubt = Problem(CODE, f"{end:.15g}", is_doubt=True)
            problems |= {i: doubt for i, value in enumerate(values) if value == end}
    return problems


def is_nines(value: float) -> bool:
    return bool(re.fullmatch(NINES, f"{value:.15g}"))


def is_code(value: float, values: list[float], named: set[float]) -> bool:
    """Say whether a value is all nines or named as missing, and is unlike the rest."""
    if value not in named and not is_nines(value):
        return False
    if value in named and value <= 0:  # 0 and -1 are common codes, and are not far
        return True
    rest = list(filterfalse(is_nines, set(values) - {value}))
    low, high = min(rest, default=value), max(rest, default=value)
    is_the_only_negative = value < 0 <= low
    distance = max(low - value, value - high)
    return is_the_only_negative or distance > max(FAR * (high - low), abs(high))


def may_be_a_header(rows: list[Cells], has_header: bool, shape: Shape) -> bool:
    """Say whether a table's first row may be names: years, 0,1, or a label and 1,2."""
    first = rows[0]
    if are_years(first, shape):
        return len(rows) > 1 and not are_years(rows[1], shape)
    if has_header:
        return False
    cells = shape.figure_cells(first)
    start = 1 if shape.kinds[0] == "word" else 0
    are_positions = cells == list(map(str, range(start, start + len(cells))))
    names, _ = shape.names_and_values(first)  # as in Year,2020
    is_longer = len(first) > len(shape.kinds)  # as a title may be
    return are_positions or names > 0 or is_longer or is_from_pandas(first)


def is_surely_a_header(rows: list[Cells], shape: Shape) -> bool:
    """Recognise pandas's ,0,1 and, over numbers unlike years, country,2019,2020."""
    if not are_years(rows[0], shape):
        return is_from_pandas(rows[0])
    below = " ".join(map(" ".join, sample(rows[1:])))
    is_unlike = shape.kinds[0] == "word" and not re.search(NEAR_A_YEAR, below)
    return is_unlike or len(shape.figure_cells(rows[0])) >= MANY_YEARS


def are_years(row: Cells, shape: Shape) -> bool:
    """Say whether a row has years in all of the columns of figures."""
    return bool(re.fullmatch(YEARS, " ".join(shape.figure_cells(row)).strip()))


def is_from_pandas(row: Cells) -> bool:
    """Say whether a row is ,0,1 and so on, as pandas heads unnamed columns."""
    return list(row) == ["", "0", "1", *map(str, range(2, len(row) - 1))]
