"""The insurance tutorial, "Linear Regression Code from Scratch", on plain lists.

    best_fit_slope  (slope, bias) of the best line, y = slope * x + bias
    shifted         each value, measured from the first, so that it keeps its digits
    columns         rows to the two columns, X and y, that this tutorial uses
    residuals       actual minus predicted, for each point
    squared_error   the sum of the squared residuals; also spelt squared_Error
    r_squared       the fraction of y's variation that the predictions explain

Then come three that it leaves out: deviations, correlation and slope_through_origin.
"""

from math import sqrt

from scratchreg.regression import Numbers, Rows, covariance, mean, variance


def best_fit_slope(X: "Numbers", y: "Numbers") -> tuple[float, float]:
    """Return (slope, bias) of the least-squares line, by the formula of means.

        slope = (mean(x) * mean(y) - mean(x * y)) / (mean(x)^2 - mean(x^2))
        bias  = mean(y) - slope * mean(x)

    >>> slope, bias = best_fit_slope([1, 2, 4, 3, 5], [1, 3, 3, 2, 5])
    >>> round(slope, 3), round(bias, 3)  # slope = (3 * 2.8 - 10) / (9 - 11)
    (0.8, 0.4)

    The slope comes first. coefficients gives the opposite order.
    """
    if all(xi == X[0] for xi in X):
        raise ValueError("x must vary")
    xs, ys = shifted(X), shifted(y)  # so that a large x does not lose its digits
    mean_xy = mean([xi * yi for xi, yi in zip(xs, ys, strict=True)])
    mean_xx = mean([xi**2 for xi in xs])
    slope = (mean(xs) * mean(ys) - mean_xy) / (mean(xs) ** 2 - mean_xx)
    bias = mean(y) - slope * mean(X)
    return slope, bias


def shifted(values: "Numbers") -> list[float]:
    """Return each value minus the first.

    >>> shifted([1700000000, 1700000010, 1700000030])
    [0.0, 10.0, 30.0]

    A float holds about 16 digits, and large values such as timestamps spend most of
    them on what they have in common. Shifting frees those, and changes no slope.
    """
    first = float(values[0])
    return [value - first for value in values]


def columns(data: "Rows") -> tuple[list[float], list[float]]:
    """Split rows into a list of x and a list of y, as floats.

    >>> columns([[1, 10], [2, 20], [3, 30]])
    ([1.0, 2.0, 3.0], [10.0, 20.0, 30.0])
    """
    rows = list(data)  # data may be a zip, which can be read only once
    return [float(x) for x, y in rows], [float(y) for x, y in rows]


def residuals(y: "Numbers", y_hat: "Numbers | float") -> list[float]:
    """Return each actual y minus its prediction: positive above the line.

        residual = y - y_hat

    >>> residuals([1, 2, 6], [1.5, 2.5, 3.5])
    [-0.5, -0.5, 2.5]

    y_hat may also be one number, such as mean(y): the prediction for every point.
    """
    if isinstance(y_hat, (int, float)):
        y_hat = [y_hat] * len(y)
    return [a - p for a, p in zip(y, y_hat, strict=True)]


def squared_error(y: "Numbers", y_hat: "Numbers | float") -> float:
    """Return the sum of the squared residuals, which the best line makes smallest.

        squared_error = sum((y - y_hat)^2)

    >>> round(squared_error([1, 2, 6], [1.5, 2, 3]), 3)  # 0.25 + 0 + 9
    9.25
    """
    return sum([residual**2 for residual in residuals(y, y_hat)])


squared_Error = squared_error  # the tutorial's spelling


def r_squared(y: "Numbers", y_hat: "Numbers | float") -> float:
    """Return the fraction of y's variation that the predictions explain.

        r_squared = 1 - squared_error(y, y_hat) / squared_error(y, mean_line)

    >>> round(r_squared([1, 2, 6], [2, 2, 5]), 3)  # 1 - 2 / 14
    0.857

    The mean line predicts mean(y) for every point. So 1 is perfect, 0 is no better
    than the mean, and below 0 is worse. It is not how many predictions are right.
    """
    if all(yi == y[0] for yi in y):
        raise ValueError("y must vary")
    return 1 - squared_error(y, y_hat) / squared_error(y, mean(y))


def deviations(values: "Numbers") -> list[float]:
    """Return each value's distance from the mean.

        deviation = x - mean(x)

    >>> deviations([1, 2, 6])
    [-2.0, -1.0, 3.0]
    """
    values = shifted(values)
    centre = mean(values)
    return [x - centre for x in values]


def correlation(x: "Numbers", y: "Numbers") -> float:
    """Return Pearson's r: 1 on a rising line, -1 on a falling one, 0 with no trend.

        r = covariance(x, y) / (sqrt(variance(x)) * sqrt(variance(y)))

    >>> round(correlation([1, 2, 3], [6, 2, 4]), 3)  # -2 / (sqrt(2) * sqrt(8))
    -0.5

    Its square is the r_squared of the least-squares line.
    """
    if all(xi == x[0] for xi in x) or all(yi == y[0] for yi in y):
        raise ValueError("x and y must vary")
    x, y = shifted(x), shifted(y)
    mean_x, mean_y = mean(x), mean(y)
    spread = sqrt(variance(x, mean_x)) * sqrt(variance(y, mean_y))
    return covariance(x, mean_x, y, mean_y) / spread


def slope_through_origin(data: "Rows") -> float:
    """Return the slope of the best line through (0, 0), y = slope * x.

        slope = sum(x * y) / sum(x^2)

    >>> round(slope_through_origin([[1, 2], [2, 5], [3, 6]]), 3)  # 30 / 14
    2.143

    Use it only when you know that x = 0 must give y = 0.
    """
    x, y = columns(data)
    return sum([xi * yi for xi, yi in zip(x, y)]) / sum([xi**2 for xi in x])
