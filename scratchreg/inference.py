"""How accurate is a prediction? Standard errors, and intervals built from them.

    residual_se          s, the scatter of the points around the line
    standard_errors      a prediction, and how uncertain it is
    confidence_interval  where the average y lies, at this x
    prediction_interval  where one new y will fall, at this x
    summary              how sure we can be of the intercept and the slope

All of them assume that the true pattern is a straight line, and that the points
scatter around it independently, evenly and in a bell shape. Check with
plot_residuals.
"""

import math

from scratchreg.best_fit import deviations, r_squared, squared_error
from scratchreg.regression import as_floats, coefficients, columns, mean, variance
from scratchreg.student_t import t_critical, t_p_value


def residual_se(data: list[list[float]]) -> float:
    """Return s, the residual standard error: the scatter around the line.

        s = sqrt(squared_error / (n - 2))

    >>> round(residual_se([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]), 3)  # sqrt(2.4 / 3)
    0.894

    It is the RMSE with n - 2 for n, since the line uses up two of the points.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        covariance, coefficients, as_floats, columns, check_varies, squared_error,
        residuals, deviations
    """
    x, y = map(as_floats, columns(data))
    if len(data) < 3:
        raise ValueError(
            "at least three points are needed: a line passes exactly through two, "
            "which leaves no degrees of freedom"
        )
    b0, b1 = coefficients(data)
    # Measured from the means, the line is b1 * x, and large values lose no digits.
    y_hat = [b1 * d for d in deviations(x)]
    s = math.sqrt(squared_error(deviations(y), y_hat) / (len(x) - 2))
    rounding = 1e-15 * max(map(abs, y)) + 1e-12 * (max(y) - min(y))
    return s if s > rounding else 0.0  # any less is a perfect fit


def standard_errors(
    data: list[list[float]], new_x: list[float]
) -> list[tuple[float, float, float]]:
    """Return (y_hat, the line's standard error, a new point's) at each new x.

        leverage = 1 / n + (x - mean(x))^2 / variance(x)
        line_se  = s * sqrt(leverage)
        point_se = s * sqrt(1 + leverage)

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]  # s^2 = 0.8
    >>> [round(v, 3) for v in standard_errors(data, [5])[0]]  # leverage: 0.2 + 0.4
    [4.4, 0.693, 1.131]

    Both are smallest at the mean of x. variance is the tutorial's sum.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        covariance, coefficients, as_floats, columns, check_varies, squared_error,
        residuals, deviations, residual_se
    """
    s = residual_se(data)
    b0, b1 = coefficients(data)
    x, y = columns(data)
    dx, mean_y = deviations(x), mean(y)
    spread = variance(dx, 0)  # the variance of x, since deviations have the mean 0
    answers = []
    for value in as_floats(new_x):
        # This is value - mean(x), by way of the first row, which loses no digits.
        distance = (value - float(x[0])) + dx[0]
        leverage = 1 / len(x) + distance**2 / spread
        line_se = s * math.sqrt(leverage)
        point_se = s * math.sqrt(1 + leverage)
        answers.append((mean_y + b1 * distance, line_se, point_se))
    return answers


def confidence_interval(
    data: list[list[float]], x: float, confidence: float = 0.95
) -> tuple[float, float]:
    """Return (low, high): where the average y lies, among all points with this x.

        y_hat +/- t_critical * line_se

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]
    >>> low, high = confidence_interval(data, 3)  # 2.8 +/- 3.182 * 0.4
    >>> round(low, 2), round(high, 2)
    (1.53, 4.07)

    A single new point often falls outside it: see prediction_interval.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        covariance, coefficients, as_floats, columns, check_varies, squared_error,
        residuals, deviations, t_area, t_critical, residual_se, standard_errors
    """
    y_hat, line_se, point_se = standard_errors(data, [x])[0]
    margin = t_critical(confidence, len(data) - 2) * line_se
    return y_hat - margin, y_hat + margin


def prediction_interval(
    data: list[list[float]], x: float, confidence: float = 0.95
) -> tuple[float, float]:
    """Return (low, high): where the y of one new point with this x will fall.

        y_hat +/- t_critical * point_se

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]
    >>> low, high = prediction_interval(data, 3)  # 2.8 +/- 3.182 * 0.98
    >>> round(low, 2), round(high, 2)
    (-0.32, 5.92)

    Outside the range of the data, it trusts the line to stay straight.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        covariance, coefficients, as_floats, columns, check_varies, squared_error,
        residuals, deviations, t_area, t_critical, residual_se, standard_errors
    """
    y_hat, line_se, point_se = standard_errors(data, [x])[0]
    margin = t_critical(confidence, len(data) - 2) * point_se
    return y_hat - margin, y_hat + margin


def summary(data: list[list[float]], confidence: float = 0.95) -> dict[str, object]:
    """Return each coefficient with its standard error, t, p-value and interval.

        slope_se     = s / sqrt(variance(x))
        intercept_se = line_se at x = 0
        t            = estimate / se
        interval     = estimate +/- t_critical * se

    >>> result = summary([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> [round(result[key], 3) for key in ("slope", "slope_se", "slope_t", "slope_p")]
    [0.8, 0.283, 2.828, 0.066]
    >>> [round(end, 2) for end in result["slope_ci"]]  # 0.8 +/- 3.182 * 0.283
    [-0.1, 1.7]

    The intercept has the same five keys. The rest are n, df, confidence,
    residual_se and r_squared. What is undefined is None: t and p for a perfect
    fit, and r_squared when y never varies.

    Needs: import math; from collections.abc import Iterable; mean, variance,
        covariance, coefficients, as_floats, columns, check_varies, squared_error,
        r_squared, residuals, deviations, t_area, t_p_value, t_critical, residual_se,
        standard_errors
    """
    s = residual_se(data)
    b0, b1 = coefficients(data)
    dx, dy = map(deviations, columns(data))
    df = len(data) - 2
    slope_se = s / math.sqrt(variance(dx, 0))
    intercept_se = standard_errors(data, [0])[0][1]
    reach = t_critical(confidence, df)
    result: dict[str, object] = {"n": len(data), "df": df, "confidence": confidence}
    for name, b, se in [("intercept", b0, intercept_se), ("slope", b1, slope_se)]:
        result[name] = b
        result[name + "_se"] = se
        result[name + "_t"] = b / se if se else None
        result[name + "_p"] = t_p_value(b / se, df) if se else None
        result[name + "_ci"] = (b - reach * se, b + reach * se)
    result["residual_se"] = s
    result["r_squared"] = r_squared(dy, [b1 * d for d in dx]) if any(dy) else None
    return result
