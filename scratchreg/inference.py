"""How sure can we be of the line? Standard errors, intervals and influence.

    least_squares        fit the line once, and keep the sums that the rest need
    line_at, errors_at   that line's height at one x, and how uncertain it is
    residual_se          s, the scatter of the points around the line
    standard_errors      predictions, with their standard errors
    confidence_interval  where the average y lies, at this x
    prediction_interval  where one new y will fall, at this x
    summary              how sure we can be of the intercept and the slope
    cooks_distance       how much each row moves the line

The intervals assume that the true pattern is a straight line, and that the points
scatter around it independently, evenly and in a bell shape. Check with plot_residuals.
"""

from math import fsum, inf, sqrt
from types import SimpleNamespace

from scratchreg.best_fit import columns, deviations
from scratchreg.regression import Numbers, Rows, mean
from scratchreg.student_t import t_critical, t_p_value


def least_squares(x: "Numbers", y: "Numbers") -> "SimpleNamespace":
    """Return the best line and the textbook's sums, each under its usual name.

    >>> line = least_squares([1, 2, 4, 3, 5], [1, 3, 3, 2, 5])
    >>> [round(v, 3) for v in (line.Sxy, line.Sxx, line.b1, line.SSE, line.df)]
    [8.0, 10.0, 0.8, 2.4, 3]

    df, the degrees of freedom, is n - 2, as a line can pass through any two points.
    """
    dx, dy = deviations(x), deviations(y)
    if not any(dx):
        raise ValueError("x must vary")
    line = SimpleNamespace(n=len(x), df=len(x) - 2, x=x, dx=dx, mean_y=mean(y))
    line.Sxx = fsum(a**2 for a in dx)
    line.Syy = fsum(b**2 for b in dy)
    line.Sxy = fsum(a * b for a, b in zip(dx, dy, strict=True))
    line.b1 = b1 = line.Sxy / line.Sxx
    line.b0 = line.mean_y - b1 * mean(x)
    line.residuals = [b - b1 * a for a, b in zip(dx, dy)]
    line.SSE = fsum(e * e for e in line.residuals)
    line.rmse = sqrt(line.SSE / line.n)
    line.r = line.Sxy / (sqrt(line.Sxx) * sqrt(line.Syy)) if any(dy) else None
    line.r_squared = 1 - line.SSE / line.Syy if any(dy) else None
    return line


def line_at(line: "SimpleNamespace", x: float) -> tuple[float, float]:
    """Return (y_hat, leverage) at x. Leverage grows as x moves away from the mean.

        y_hat    = mean(y) + b1 * (x - mean(x))
        leverage = 1 / n + (x - mean(x))^2 / Sxx

    >>> line_at(least_squares([1, 3], [2, 6]), 4)
    (8.0, 2.5)
    """
    distance = x - line.x[0] + line.dx[0]  # x - mean(x), keeping a timestamp's digits
    return line.mean_y + line.b1 * distance, 1 / line.n + distance**2 / line.Sxx


def errors_at(line: "SimpleNamespace", x: float) -> tuple[float, float, float]:
    """Return (y_hat, the line's standard error, a new point's) at x.

    >>> line = least_squares([1, 2, 4, 3, 5], [1, 3, 3, 2, 5])
    >>> [round(v, 3) for v in errors_at(line, 3)]  # s^2 = 0.8, and leverage = 0.2
    [2.8, 0.4, 0.98]
    """
    y_hat, leverage = line_at(line, x)
    s = sqrt(line.SSE / line.df)
    return y_hat, s * sqrt(leverage), s * sqrt(1 + leverage)


def residual_se(data: "Rows") -> float:
    """Return s, the residual standard error: the scatter around the line.

        s = sqrt(SSE / (n - 2)), where SSE is the squared error

    >>> round(residual_se([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]), 3)  # sqrt(2.4 / 3)
    0.894
    """
    line = least_squares(*columns(data))
    return sqrt(line.SSE / line.df)


def standard_errors(data: "Rows", new_x: "Numbers") -> list[tuple[float, float, float]]:
    """Return (y_hat, the line's standard error, a new point's) at each new x.

        line_se  = s * sqrt(leverage)
        point_se = s * sqrt(1 + leverage)

    >>> data = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]  # s^2 = 0.8
    >>> [round(v, 3) for v in standard_errors(data, [5])[0]]  # leverage = 0.2 + 0.4
    [4.4, 0.693, 1.131]
    """
    line = least_squares(*columns(data))
    return [errors_at(line, x) for x in new_x]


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
    line = least_squares(*columns(data))
    y_hat, line_se, point_se = errors_at(line, x)
    margin = t_critical(confidence, line.df) * line_se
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
    line = least_squares(*columns(data))
    y_hat, line_se, point_se = errors_at(line, x)
    margin = t_critical(confidence, line.df) * point_se
    return y_hat - margin, y_hat + margin


def summary(data: "Rows", confidence: float = 0.95) -> dict:
    """Return each coefficient with its standard error, t, p-value and interval.

        slope_se     = s / sqrt(Sxx)
        intercept_se = line_se at x = 0
        t            = estimate / se
        interval     = estimate +/- t_critical * se

    >>> result = summary([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> [round(result[key], 3) for key in ("slope", "slope_se", "slope_t", "slope_p")]
    [0.8, 0.283, 2.828, 0.066]
    >>> [round(end, 2) for end in result["slope_ci"]]  # 0.8 +/- 3.182 * 0.283
    [-0.1, 1.7]

    The intercept has the same five keys. The rest are n, df, confidence,
    residual_se, r_squared and r. What is undefined is None: t and p for a perfect
    fit, and r_squared and r when y never varies.
    """
    line = least_squares(*columns(data))
    s = sqrt(line.SSE / line.df)
    intercept_se, slope_se = errors_at(line, 0)[1], s / sqrt(line.Sxx)
    t = t_critical(confidence, line.df)
    result = {"n": line.n, "df": line.df, "confidence": confidence}
    for name, b, se in (
        ("intercept", line.b0, intercept_se),
        ("slope", line.b1, slope_se),
    ):
        result[name] = b
        result[name + "_se"] = se
        result[name + "_t"] = b / se if se else None
        result[name + "_p"] = t_p_value(b / se, line.df) if se else None
        result[name + "_ci"] = (b - t * se, b + t * se)
    return result | {"residual_se": s, "r_squared": line.r_squared, "r": line.r}


def cooks_distance(data: "Rows") -> list[float]:
    """Return, for each row, how far the line would move if that row were left out.

        error    = y - the prediction of the line through the other rows
        distance = error^2 * leverage / (2 * s^2)

    >>> [round(d, 3) for d in cooks_distance([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])]
    [0.094, 0.383, 0.138, 0.125, 0.844]

    Above 1, a row deserves a look. It is infinite if the other rows all share one x.
    """
    x, y = columns(data)
    line = least_squares(x, y)
    distances = []
    for i, residual in enumerate(line.residuals):
        y_hat, leverage = line_at(line, x[i])
        if leverage < 0.5:  # a shortcut, which rounding would spoil near 1
            error = residual / (1 - leverage)
        elif len(set(x[:i] + x[i + 1 :])) > 1:
            others = least_squares(x[:i] + x[i + 1 :], y[:i] + y[i + 1 :])
            error = y[i] - line_at(others, x[i])[0]
        else:
            error = inf
        distances.append(error**2 * leverage / (2 * line.SSE / line.df))
    return distances
