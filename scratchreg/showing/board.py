"""The numbers that a teacher would put on the board.

Each is worked out from the numbers already written there, and then rounded. So every
line comes out on a calculator. The arithmetic is decimal, as a calculator's is.
"""

from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from scratchreg.best_fit import deviations
from scratchreg.regression import covariance, variance
from scratchreg.rounding import Points
from scratchreg.showing.fitting import Fit, least_squared_error
from scratchreg.showing.formatting import (
    PLAIN_POWERS,
    nines,
    power_of,
    significant,
    with_power,
)

MOST_ROWS = 20  # a longer table shows only its ends
END_ROWS = 5
RESULT_DIGITS = 5  # at most, for b0 and the RMSE
EXTREME_DIGITS = 3  # and if they have a power of ten
THOUSANDTHS = -3  # the place to which R-squared is given
type Row = dict[str, Decimal]  # numbers, by their names


class Board(NamedTuple):
    numbers: Row  # the totals and the results
    rows: dict[int, Row]  # the rows of the tables that are shown, counted from 1


def result_place(value: float) -> int:
    """Return the place of a result's last digit: as fit prints it, but shorter."""
    power = power_of(value)
    most = RESULT_DIGITS if power in PLAIN_POWERS else EXTREME_DIGITS
    return power + 1 - min(significant(value), most)


def choose_places(fit: Fit, sums: dict[str, float]) -> dict[str, int]:
    """Return the place to round each number to, as a power of ten.

    A number keeps one digit more than the results that are worked out from it need.
    """
    left, right = fit.points.x_range
    b0, b1, _ = fit.equation()
    r, r_squared = fit.r or 0, fit.r_squared or 0
    scatter = result_place(fit.rmse) if fit.rmse else finest_place(fit.points)
    intercept = min(result_place(b0), scatter) if b0 else scatter
    # b0 needs b1 * x to one more place, and a product can gain a place of error too.
    slope = min(result_place(b1), intercept - 2 - power_of(max(-left, right)))
    sum_digits = RESULT_DIGITS + nines(r)
    fraction_digits = max(sum_digits, power_of(b1) - slope + 1)  # of Sxy / Sxx
    return {
        "mean_x": min(intercept - 2 - power_of(b1), result_place(right - left)),
        "mean_y": intercept - 1,
        "Sxy": min(
            power_of(sums["Sxy"]) - sum_digits, slope + power_of(sums["Sxx"]) - 1
        ),
        "Sxx": power_of(sums["Sxx"]) - fraction_digits,
        "b1": slope,
        "b0": intercept,
        "y_hat": scatter - 1,
        "SSE": power_of(sums["SSE"]) - RESULT_DIGITS,
        "Syy": power_of(sums["Syy"]) - sum_digits,
        "RMSE": result_place(fit.rmse),
        "R2": THOUSANDTHS - nines(r_squared),
        "r": result_place(r) - nines(r),
    }


def finest_place(points: Points) -> int:
    """Return the place of the last digit in any y, or a result's if that is finer."""
    low, high = points.y_range
    places = (int(as_typed(y).as_tuple().exponent) for y in points.y)
    return min(result_place(high - low), *places)


def as_typed(value: float) -> Decimal:
    """Return 0.1 as 0.1, and not as the nearest float's 55 digits."""
    return Decimal(repr(value))


def round_to(value: Decimal, place: int) -> Decimal:
    """Round to a power of ten. A number that is written in full keeps its units."""
    if value.adjusted() in PLAIN_POWERS:
        place = min(place, 0)
    return value.quantize(Decimal(1).scaleb(place), ROUND_HALF_UP)


def exact_sums(fit: Fit) -> dict[str, float]:
    """Return the four sums, from the lesson code and before any rounding."""
    dx, dy = deviations(fit.points.x), deviations(fit.points.y)
    return {
        "Sxy": covariance(dx, 0, dy, 0) if fit.equation().b1 else 0.0,
        "Sxx": variance(dx, 0),
        "Syy": variance(dy, 0),
        "SSE": least_squared_error(fit),
    }


def work_out(fit: Fit) -> Board:
    """Do the calculation in order, rounding each number as it is written down."""
    x, y, n = fit.points.x, fit.points.y, len(fit.points.x)
    sums = exact_sums(fit)
    places = choose_places(fit, sums)
    shown = range(n) if n <= MOST_ROWS else [*range(END_ROWS), *range(n - END_ROWS, n)]
    rows = {i + 1: {"x": as_typed(x[i]), "y": as_typed(y[i])} for i in shown}
    numbers = {"n": Decimal(n)}

    def write(where: Row, name: str, value: Decimal) -> Decimal:
        """Round a number to its place, put it on the board, and return it."""
        where[name] = round_to(value, places[name])
        return where[name]

    def add_up(name: str) -> Decimal:
        """Write the total of a column."""
        if n > MOST_ROWS:  # the rows that are not shown count too
            return write(numbers, name, as_typed(sums[name]))
        return write(
            numbers, name, sum((row[name] for row in rows.values()), Decimal())
        )

    numbers["sum_x"] = sum(map(as_typed, x), Decimal())
    numbers["sum_y"] = sum(map(as_typed, y), Decimal())
    mean_x = write(numbers, "mean_x", numbers["sum_x"] / n)
    mean_y = write(numbers, "mean_y", numbers["sum_y"] / n)
    for row in rows.values():
        row["dx"], row["dy"] = row["x"] - mean_x, row["y"] - mean_y
        write(row, "Sxy", row["dx"] * row["dy"])
        write(row, "Sxx", row["dx"] ** 2)
        write(row, "Syy", row["dy"] ** 2)
    Sxy, Sxx, Syy = add_up("Sxy"), add_up("Sxx"), add_up("Syy")
    b1 = write(numbers, "b1", Sxy / Sxx)
    b0 = write(numbers, "b0", mean_y - b1 * mean_x)
    for row in rows.values():
        row["residual"] = row["y"] - write(row, "y_hat", b0 + b1 * row["x"])
        write(row, "SSE", row["residual"] ** 2)
    SSE = add_up("SSE")
    write(numbers, "RMSE", (SSE / n).sqrt())
    if Syy:
        write(numbers, "R2", 1 - SSE / Syy)
        write(numbers, "r", Sxy / (Sxx * Syy).sqrt())
    return Board(numbers, rows)


def written(value: Decimal) -> str:
    """Write a number without trailing zeros, and if extreme, with a power of ten."""
    if not value:
        return "0"
    if value.adjusted() in PLAIN_POWERS:
        return format(value.normalize(), "f")
    return with_power(format(value, "e"))
