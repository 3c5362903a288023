"""The insurance tutorial, "Linear Regression Code from Scratch", on plain lists.

    best_fit_slope  (slope, bias) of the best line, y = slope * x + bias
    squared_error   the sum of the squared misses; also spelt squared_Error
    r_squared       the share of y's variation that the predictions explain
    residuals       each miss: actual minus predicted
    correlation     how closely the points follow a line, from -1 to 1
    deviations      each value minus the mean

Here data is two columns, X and y, rather than rows.
"""

import math
from collections.abc import Iterable

from scratchreg.regression import as_floats, check_varies, covariance, mean, variance


def best_fit_slope(X: list[float], y: list[float]) -> tuple[float, float]:
    """Return (slope, bias) of the least-squares line, by the formula of means.

        slope = (mean(x) * mean(y) - mean(x * y)) / (mean(x)^2 - mean(x^2))
        bias  = mean(y) - slope * mean(x)

    >>> slope, bias = best_fit_slope([1, 2, 4, 3, 5], [1, 3, 3, 2, 5])
    >>> round(slope, 3), round(bias, 3)  # slope = (3 * 2.8 - 10) / (9 - 11)
    (0.8, 0.4)

    The slope comes first. coefficients gives the opposite order.

    When x is large, the formula subtracts huge, nearly equal numbers, and rounding
    swamps the answer. Shifting the points does not change their slope, so we shift
    them to around zero first.

    Needs: import math; mean, as_floats, check_varies
    """
    X, y = as_floats(X), as_floats(y)
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} values but y has {len(y)}: pair them up")
    check_varies(X, "x")
    mean_x, mean_y = mean(X), mean(y)
    dx, dy = [xi - mean_x for xi in X], [yi - mean_y for yi in y]
    mean_xy = math.fsum([a * b for a, b in zip(dx, dy)]) / len(X)
    mean_xx = math.fsum([a * a for a in dx]) / len(X)
    slope = (mean(dx) * mean(dy) - mean_xy) / (mean(dx) ** 2 - mean_xx)
    bias = mean_y - slope * mean_x
    return slope + 0.0, bias  # adding 0.0 turns a slope of -0.0 into 0.0


def squared_error(y: list[float], y_hat: list[float] | float) -> float:
    """Return the sum of the squared misses, which the best line makes smallest.

        squared_error = sum((y - y_hat)^2)

    >>> squared_error([1, 2, 6], [2, 2, 3])  # 1 + 0 + 9
    10.0

    y_hat may be one number, such as mean(y), to predict it for every point.

    Needs: import math; from collections.abc import Iterable; as_floats, residuals
    """
    return math.fsum([miss * miss for miss in residuals(y, y_hat)])


squared_Error = squared_error  # the tutorial's spelling


def r_squared(y: list[float], y_hat: list[float] | float) -> float:
    """Return the share of y's variation that the predictions explain.

        r_squared = 1 - squared_error(y, y_hat) / squared_error(y, mean(y))

    >>> round(r_squared([1, 2, 6], [2, 2, 5]), 3)  # 1 - 2 / 14
    0.857

    The mean line's squared error is the list tutorial's variance. So 1 is perfect,
    0 is no better than the mean, and below 0 is worse. It is not the share of
    predictions that are right.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        as_floats, check_varies, squared_error, residuals
    """
    y = as_floats(y)
    check_varies(y, "y")
    return 1 - squared_error(y, y_hat) / variance(y, mean(y))


def residuals(y: list[float], y_hat: list[float] | float) -> list[float]:
    """Return each miss. It is positive where the point lies above the line.

        residual = y - y_hat

    >>> residuals([1, 2, 6], [2, 2, 3])
    [-1.0, 0.0, 3.0]

    Needs: import math; from collections.abc import Iterable; as_floats
    """
    y = as_floats(y)
    if not isinstance(y_hat, Iterable):  # one number, predicted for every point
        y_hat = [y_hat] * len(y)
    y_hat = as_floats(y_hat)
    if len(y) != len(y_hat):
        raise ValueError(f"{len(y)} actual values but {len(y_hat)} predicted ones")
    return [actual - predicted for actual, predicted in zip(y, y_hat)]


def correlation(x: list[float], y: list[float]) -> float:
    """Return Pearson's r: 1 on a rising line, -1 on a falling one, 0 with no trend.

        r = covariance(x, y) / sqrt(variance(x) * variance(y))

    >>> round(correlation([1, 2, 3], [6, 2, 4]), 3)  # -2 / sqrt(2 * 8)
    -0.5

    Its square is the r_squared of the least-squares line.

    Needs: import math; mean, variance, covariance, as_floats, check_varies
    """
    x, y = as_floats(x), as_floats(y)
    mean_x, mean_y = mean(x), mean(y)
    together = covariance(x, mean_x, y, mean_y)
    check_varies(x, "x")
    check_varies(y, "y")
    r = together / math.sqrt(variance(x, mean_x) * variance(y, mean_y))
    return max(-1.0, min(1.0, r))  # rounding can push r just past either end


def deviations(values: list[float]) -> list[float]:
    """Return each value's distance from the mean.

        deviation = x - mean(x)

    >>> deviations([1, 2, 6])
    [-2.0, -1.0, 3.0]

    Needs: import math; mean, as_floats
    """
    values = as_floats(values)
    first = values[0]
    shifted = [x - first for x in values]  # the mean of large values loses digits
    centre = mean(shifted)
    return [x - centre for x in shifted]
