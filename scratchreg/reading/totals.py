"""Rule 6, for totals with no label: rows that are exactly the sums of their group."""

from math import isclose, isnan

from scratchreg.reading.figures import FEWEST_SUMMED, digits_in

FEWEST_DIGITS = 4  # in a subtotal's x and y. Smaller sums are often there by chance
STEP = 2.75  # times the row before. The total of three like rows is 3 times


def exact_totals(x: list[float], y: list[float], first: int, last: int) -> set[int]:
    """Return the totals below or above their rows. first and last are the end rows."""
    x, y = zero_for_gaps(x), zero_for_gaps(y)
    end = len(x) - 1
    from_the_bottom = running_totals(x[::-1], y[::-1], end - first)
    return running_totals(x, y, last) | {end - i for i in from_the_bottom}


def zero_for_gaps(values: list[float]) -> list[float]:
    if not isnan(sum(values)):
        return values
    return [0.0 if isnan(value) else value for value in values]


def is_next_step(x: list[float], y: list[float], i: int) -> bool:
    """Say whether row i goes on from a start at x = 0, as 10 does after 0, 1, 2, 3, 4.

    In such an experiment, a point is often the sum of those before it by chance.
    """
    is_near = abs(x[i]) < STEP * abs(x[i - 1]) and abs(y[i]) < STEP * abs(y[i - 1])
    return x[0] == 0 and x[i] > x[i - 1] and is_near


def running_totals(x: list[float], y: list[float], last: int) -> set[int]:
    """Return the rows that are exactly the sums of those since the total before."""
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
    """Say whether a row that is an exact sum is more than a coincidence.

    In the middle of a table, it must have several digits, and stand above the next row.
    """
    if i >= last:
        return not is_next_step(x, y, i)
    falls_back = abs(x[i + 1]) < abs(x[i]) and abs(y[i + 1]) < abs(y[i])
    return falls_back and digits_in(x[i]) + digits_in(y[i]) >= FEWEST_DIGITS
