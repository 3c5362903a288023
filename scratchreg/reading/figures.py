"""Rule 6, for figures: whether a row's x and y sum up some other rows."""

from collections.abc import Collection
from itertools import filterfalse
from math import inf, isclose, isnan, sqrt

from scratchreg.best_fit import columns
from scratchreg.reading.sampling import sample
from scratchreg.regression import mean, rmse_metric, simple_linear_regression, variance

FEWEST_SUMMED = 3  # rows, unless the summary has a label
BY_CHANCE = 1 / 150  # a match that chance would give more often is no evidence
BELL = 3  # standard deviations: the width of the fat part of a bell curve
SOME = 15  # values, from which to tell how a column is rounded


class Column:
    """A column's values, with NaN for a gap, and the sums that its summaries need."""

    def __init__(self, values: list[float]) -> None:
        known = list(filterfalse(isnan, values)) or [0.0]
        places = sorted(last_place(value or 1) for value in sample(known, SOME))
        self.values = values
        self.n = len(known)
        self.centre = mean(known)
        self.squares = variance(known, self.centre)
        self.grain = places[(len(places) - 1) // 2]  # what most values are rounded to

    def without(self, rows: Collection[int]) -> tuple[int, float, float]:
        """Return the other rows' count, mean and sum of squares about that mean.

        Taking a few rows off, and not adding up again, saves a tenth of a long fit.

        >>> Column([2, 4, 9, 33]).without([3])
        (3, 5.0, 26.0)
        """
        gone = [self.values[i] for i in rows if not isnan(self.values[i])]
        n = self.n - len(gone)
        if n < 2:
            return n, 0.0, 0.0
        shift = sum(self.centre - value for value in gone) / n
        squares = self.squares - variance(gone, self.centre) - n * shift**2
        return n, self.centre + shift, max(0.0, squares)

    def matches(self, value: float, left_out: Collection[int]) -> dict[str, float]:
        """Return each summary of the other rows that rounds to a value, with its error.

        >>> list(Column([21, 42, 67, 43.3]).matches(43.3, left_out=[3]))
        ['mean']
        """
        n, centre, squares = self.without(left_out)
        if n < 2 or isnan(value):
            return {}
        rounding = min(last_place(value), max(self.grain, 1)) / 2
        figures = {"sum": centre * n}
        if sqrt(squares / n) > 2 * rounding:  # or else nearly any value would match
            figures["mean"] = centre
            figures["sample SD"] = sqrt(squares / (n - 1))
            figures["population SD"] = sqrt(squares / n)
        found = {}
        for name, figure in figures.items():
            # The others may have been rounded too, after they were summed up.
            theirs = self.grain * n / 2 if name == "sum" else self.grain / (2 * n)
            if abs(value - figure) <= rounding + theirs:
                found[name] = abs(value - figure)
        return found


type Columns = tuple[Column, Column]  # x and y
type Errors = dict[str, tuple[float, float]]  # in x and in y, by the summary's name


def shared_matches(
    x: float, y: float, of: Columns, left_out: Collection[int]
) -> Errors:
    """Return each summary of the other rows that x and y both match."""
    in_x, in_y = of[0].matches(x, left_out), of[1].matches(y, left_out)
    return {name: (in_x[name], in_y[name]) for name in in_x if name in in_y}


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


def sums_up(i: int, table: Columns, left_out: set[int]) -> bool:
    """Say whether row i has the other rows' sums, means or SDs, and not by chance."""
    all_x, all_y = table[0].values, table[1].values
    x, y = all_x[i], all_y[i]
    shared = shared_matches(x, y, table, left_out)
    if not shared:
        return False
    others = (row for k, row in enumerate(zip(all_x, all_y)) if k not in left_out)
    rows = [row for row in others if not isnan(sum(row))]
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
