"""Rule 6, for figures: whether a row's x and y sum up some other rows."""

from itertools import filterfalse
from math import dist, inf, isclose, isnan, sqrt

from scratchreg.best_fit import columns
from scratchreg.regression import mean, rmse_metric, simple_linear_regression

type Columns = tuple[list[float], list[float]]  # x and y, with NaN for a gap
type Point = tuple[float, float]
FEWEST_SUMMED = 3  # rows, unless the summary has a label
BY_CHANCE = 1 / 150  # a match that chance would give more often is no evidence
BELL = 3  # standard deviations: the width of the fat part of a bell curve
FEWEST_DIGITS = 4  # in a subtotal's x and y. Smaller sums are often there by chance
STEP = 2.75  # times the row before. The total of three like rows is 3 times
SOME = 20  # values, from which to tell how a column is rounded


def shared_summaries(x: float, y: float, others: Columns) -> dict[str, Point]:
    """Return each summary of the others that x and y both match, with their errors."""
    of_x = summaries_matched(x, others[0])
    if not of_x:
        return {}
    of_y = summaries_matched(y, others[1])
    return {name: (of_x[name], of_y[name]) for name in of_x if name in of_y}


def summaries_matched(value: float, column: list[float]) -> dict[str, float]:
    """Return each summary of a column that may round to this value, with its error.

    >>> list(summaries_matched(43.3, [21, 42, 67]))
    ['mean']
    """
    values = list(filterfalse(isnan, column))
    n = len(values)
    if n < 2 or isnan(value):
        return {}
    centre = mean(values)
    distance = dist(values, [centre] * n)  # the root of the sum of squares
    # The value is rounded, and so were the others, perhaps after they were summed up.
    grain = min(map(last_place, values[:SOME]))
    rounding = min(last_place(value), max(grain, 1)) / 2
    figures = {"sum": centre * n}
    if distance / sqrt(n) > 2 * rounding:  # or else nearly any value would match these
        figures["mean"] = centre
        figures["sample SD"] = distance / sqrt(n - 1)
        figures["population SD"] = distance / sqrt(n)
    found = {}
    for name, figure in figures.items():
        theirs = grain * n / 2 if name == "sum" else grain / (2 * n)
        if abs(value - figure) <= rounding + theirs:
            found[name] = abs(value - figure)
    return found


def last_place(value: float) -> float:
    """Return the place of a value's last digit that is not 0.

    >>> last_place(8.17), last_place(249), last_place(56000), last_place(0)
    (0.01, 1.0, 1000.0, inf)
    """
    if value == 0:
        return inf
    power = int(f"{value:.14e}".partition("e")[2])
    return float(f"1e{power + 1 - digits_in(value)}")


def digits_in(value: float) -> int:
    """Count a value's digits, less the zeros at either end."""
    digits = f"{abs(value):.14e}".partition("e")[0]
    return len(digits.replace(".", "").rstrip("0"))


def sums_up(x: float, y: float, others: Columns) -> bool:
    """Say whether x and y are the others' sums, means or SDs, and not by chance."""
    shared = shared_summaries(x, y, others)
    if not shared:
        return False
    rows = [(xi, yi) for xi, yi in zip(*others) if not isnan(xi + yi)]
    xs, ys = columns(rows)
    if len(rows) < FEWEST_SUMMED or len(set(xs)) == 1 or len(set(ys)) == 1:
        return False
    # An ordinary point's x is near the mean, and its y is near the line.
    *y_hats, y_hat = simple_linear_regression(rows, [*rows, (x, y)])
    x_room = max(rmse_metric(xs, [mean(xs)] * len(xs)), abs(x - mean(xs)))
    y_room = max(rmse_metric(ys, y_hats), abs(y - y_hat))
    for name, (x_error, y_error) in shared.items():
        if name == "mean" and isclose(x + x_error, x) and isclose(y + y_error, y):
            return True
        if chance(x, x_error, x_room) * chance(y, y_error, y_room) < BY_CHANCE:
            return True
    return False


def chance(value: float, error: float, room: float) -> float:
    """Return roughly how often a value that strays by this much would come so close."""
    window = max(2 * error, min(last_place(value), 1))
    return window / max(BELL * room, window)


def is_next_step(x: list[float], y: list[float], i: int) -> bool:
    """Say whether row i goes on from a start at x = 0, as 10 does after 0, 1, 2, 3, 4.

    In such an experiment, a point is often the sum of those before it by chance.
    """
    is_near = abs(x[i]) < STEP * abs(x[i - 1]) and abs(y[i]) < STEP * abs(y[i - 1])
    return x[0] == 0 and x[i] > x[i - 1] and is_near


def exact_totals(x: list[float], y: list[float], last: int) -> set[int]:
    """Return the rows that are exactly the sums of those since the total before.

    x and y have 0 for a gap. Above the row last, a total must stand out as one.
    """
    found = set()
    start, sum_x, sum_y = 0, 0.0, 0.0
    for i, (xi, yi) in enumerate(zip(x, y)):
        is_sum = isclose(xi, sum_x) and isclose(yi, sum_y) and xi != 0
        if is_sum and i - start >= FEWEST_SUMMED and is_a_total(x, y, i, last):
            found.add(i)
            start, sum_x, sum_y = i + 1, 0.0, 0.0
        else:
            sum_x, sum_y = sum_x + xi, sum_y + yi
    return found


def is_a_total(x: list[float], y: list[float], i: int, last: int) -> bool:
    """Say whether a row that is an exact sum is more than a coincidence."""
    if i >= last:
        return not is_next_step(x, y, i)
    falls_back = abs(x[i + 1]) < abs(x[i]) and abs(y[i + 1]) < abs(y[i])
    return falls_back and digits_in(x[i]) + digits_in(y[i]) >= FEWEST_DIGITS
