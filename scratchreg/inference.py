"""How sure can we be of the line? Standard errors, intervals and influence.

    precise_fit          coefficients and residuals that keep their digits
    predictions          simple_linear_regression, with the same care
    scatter              s, how far the points stray from the line, from its residuals
    residual_se          the same s, from the rows
    leverages            how far each x lies from the middle of the data
    standard_errors      predictions, with their standard errors
    confidence_interval  where the average y lies, at this x
    prediction_interval  where one new y will fall, at this x
    coefficient_errors   the standard errors of the intercept and the slope
    summary              how sure we can be of the intercept and the slope
    cooks_distance       how much each row moves the line

The intervals assume that the true pattern is a straight line, and that the points
scatter around it independently, evenly and in a bell shape. Check with plot_residuals.
"""

from math import inf, sqrt

from scratchreg.best_fit import columns, correlation, deviations, shifted
from scratchreg.regression import (
    Numbers,
    Rows,
    coefficients,
    mean,
    simple_linear_regression,
    variance,
)
from scratchreg.student_t import t_critical, t_p_value


def precise_fit(x: "Numbers", y: "Numbers") -> tuple[float, float, list[float]]:
    """Return b0, b1 and the residuals of the best line, with all their digits.

        residual = dy - b1 * dx, where dx and dy are distances from the means

    >>> precise_fit([10, 11, 12], [5, 9, 7])
    (-4.0, 1.0, [-1.0, 2.0, -1.0])

    This equals y - (b0 + b1 * x). But if x is timestamps, that subtracts one huge
    number from another, and rounding would swamp what is left.
    """
    dx, dy = deviations(x), deviations(y)
    b1 = coefficients(zip(dx, dy, strict=True))[1]
    b0 = mean(y) - b1 * mean(x)
    return b0, b1, [dyi - b1 * dxi for dxi, dyi in zip(dx, dy)]


def predictions(data: "Rows", new_x: "Numbers") -> list[float]:
    """Return the best line's y_hat at each new x, with every x shifted alike.

    >>> predictions([[10, 5], [11, 9], [12, 7]], [0, 20])
    [-4.0, 16.0]
    """
    x, y = columns(data)
    return simple_linear_regression(zip(shifted(x), y), [[xi - x[0]] for xi in new_x])


def scatter(errors: "Numbers") -> float:
    """Return s, the residual standard error, from a list of a line's residuals.

        s = sqrt(sum(residual^2) / (n - 2))

    >>> scatter([1, -1, -1, 1, 0, 0])  # sqrt(4 / 4)
    1.0

    n - 2 is the degrees of freedom, df: a line can pass through any two points.
    """
    return sqrt(sum([error**2 for error in errors]) / (len(errors) - 2))


def residual_se(data: "Rows") -> float:
    """Return s, the residual standard error: the scatter around the best line.

        s = sqrt(sum(residual^2) / (n - 2))

    >>> round(residual_se([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]), 3)  # sqrt(2.4 / 3)
    0.894
    """
    x, y = columns(data)
    b0, b1, errors = precise_fit(x, y)
    return scatter(errors)


def leverages(x: "Numbers", new_x: "Numbers") -> list[float]:
    """Return the leverage at each new x. It grows with the distance from mean(x).

        leverage = 1 / n + (new x - mean(x))^2 / Sxx, where Sxx is variance(x)

    >>> leverages([1, 3], [2, 4])  # 1 / 2 + 0 / 2, and 1 / 2 + 4 / 2
    [0.5, 2.5]
    """
    xs = shifted(x)
    mean_xs = mean(xs)
    Sxx = variance(xs, mean_xs)
    return [1 / len(x) + (xi - x[0] - mean_xs) ** 2 / Sxx for xi in new_x]


def standard_errors(data: "Rows", new_x: "Numbers") -> list[tuple[float, float, float]]:
    """Return (y_hat, the line's standard error, a new point's) at each new x.

        line_se  = s * sqrt(leverage)
        point_se = s * sqrt(1 + leverage)

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]  # s^2 = 0.8
    >>> [round(v, 3) for v in standard_errors(data, [5])[0]]  # leverage = 0.2 + 0.4
    [4.4, 0.693, 1.131]
    """
    rows = list(data)  # data may be a zip, which can be read only once
    x, y = columns(rows)
    s = residual_se(rows)
    return [
        (y_hat, s * sqrt(leverage), s * sqrt(1 + leverage))
        for y_hat, leverage in zip(predictions(rows, new_x), leverages(x, new_x))
    ]


def confidence_interval(
    data: "Rows", x: float, confidence: float = 0.95
) -> tuple[float, float]:
    """Return (low, high): where the average y lies, among all points with this x.

        y_hat +/- t_critical * line_se

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]
    >>> [round(end, 2) for end in confidence_interval(data, 3)]  # 2.8 +/- 3.182 * 0.4
    [1.53, 4.07]

    A single new point often falls outside it: see prediction_interval.
    """
    rows = list(data)
    y_hat, line_se, point_se = standard_errors(rows, [x])[0]
    margin = t_critical(confidence, len(rows) - 2) * line_se
    return y_hat - margin, y_hat + margin


def prediction_interval(
    data: "Rows", x: float, confidence: float = 0.95
) -> tuple[float, float]:
    """Return (low, high): where the y of one new point with this x will fall.

        y_hat +/- t_critical * point_se

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]
    >>> [round(end, 2) for end in prediction_interval(data, 3)]  # 2.8 +/- 3.182 * 0.98
    [-0.32, 5.92]

    Outside the range of the data, it trusts the line to stay straight.
    """
    rows = list(data)
    y_hat, line_se, point_se = standard_errors(rows, [x])[0]
    margin = t_critical(confidence, len(rows) - 2) * point_se
    return y_hat - margin, y_hat + margin


def coefficient_errors(x: "Numbers", s: float) -> tuple[float, float]:
    """Return the standard errors of the intercept and the slope, given residual_se.

        slope_se     = s / sqrt(Sxx), where Sxx is variance(x)
        intercept_se = slope_se * sqrt(Sxx / n + mean(x)^2)

    >>> [round(se, 3) for se in coefficient_errors([1, 1, 7, 7], 3)]  # Sxx = 36
    [2.5, 0.5]
    """
    xs = shifted(x)
    Sxx = variance(xs, mean(xs))
    slope_se = s / sqrt(Sxx)
    intercept_se = slope_se * sqrt(Sxx / len(x) + mean(x) ** 2)
    return intercept_se, slope_se


def summary(data: "Rows", confidence: float = 0.95) -> dict:
    """Return each coefficient with its standard error, t, p-value and interval.

        t        = estimate / se
        interval = estimate +/- t_critical * se

    >>> result = summary([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> [round(result[key], 3) for key in ("slope", "slope_se", "slope_t", "slope_p")]
    [0.8, 0.283, 2.828, 0.066]
    >>> [round(end, 2) for end in result["slope_ci"]]  # 0.8 +/- 3.182 * 0.283
    [-0.1, 1.7]

    The intercept has the same five keys. The rest are n, df, confidence,
    residual_se, r_squared and r. What is undefined is None: t and p for a perfect
    fit, and r_squared and r when y never varies.
    """
    x, y = columns(data)
    b0, b1, errors = precise_fit(x, y)
    s, df = scatter(errors), len(x) - 2
    b0_se, b1_se = coefficient_errors(x, s)
    t = t_critical(confidence, df)
    result: dict = {"n": len(x), "df": df, "confidence": confidence}
    for name, b, se in ("intercept", b0, b0_se), ("slope", b1, b1_se):
        result[name] = b
        result[name + "_se"] = se
        result[name + "_t"] = b / se if se else None
        result[name + "_p"] = t_p_value(b / se, df) if se else None
        result[name + "_ci"] = (b - t * se, b + t * se)
    result.update(residual_se=s, r_squared=None, r=None)
    if min(y) != max(y):
        r = correlation(x, y)
        result.update(r_squared=r**2, r=r)
    return result


def cooks_distance(data: "Rows") -> list[float]:
    """Return, for each row, how far the line would move if that row were left out.

        error    = y - the prediction of the line through the other rows
                 = residual / (1 - leverage)
        distance = error^2 * leverage / (2 * s^2)

    >>> [round(d, 3) for d in cooks_distance([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])]
    [0.094, 0.383, 0.138, 0.125, 0.844]

    Above 1, a row deserves a look. It is infinite if the other rows all share one x.
    """
    rows = list(data)
    x, y = columns(rows)
    b0, b1, errors = precise_fit(x, y)
    s = scatter(errors)
    distances = []
    for i, leverage in enumerate(leverages(x, x)):
        if leverage < 0.5:  # nearer 1, rounding would spoil this division
            error = errors[i] / (1 - leverage)
        elif len(set(x[:i] + x[i + 1 :])) > 1:
            error = y[i] - predictions(rows[:i] + rows[i + 1 :], [x[i]])[0]
        else:
            error = inf
        distances.append(error**2 * leverage / (2 * s**2))
    return distances
