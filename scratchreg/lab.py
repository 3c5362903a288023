"""Two things that a lab report needs, beyond the line and its standard errors.

    origin_slope_se  the standard error of a line through (0, 0)
    read_off         x from y, as for an unknown sample on a calibration line

Both assume even, independent, bell-shaped scatter in y, and that x is known exactly.
"""

from math import sqrt

from scratchreg.best_fit import columns, slope_through_origin, squared_error
from scratchreg.inference import coefficient_errors, leverages, precise_fit, scatter
from scratchreg.regression import Numbers, Rows, mean
from scratchreg.student_t import t_critical


def origin_slope_se(data: "Rows") -> float:
    """Return the standard error of slope_through_origin.

        s  = sqrt(squared_error / (n - 1))
        se = s / sqrt(sum(x^2))

    >>> round(origin_slope_se([[3, 7], [4, 1]]), 3)  # the slope is 1, and s = 5
    1.0

    It has n - 1 degrees of freedom, and not n - 2, as only the slope is fitted.
    """
    rows = list(data)  # data may be a zip, which can be read only once
    x, y = columns(rows)
    slope = slope_through_origin(rows)
    s = sqrt(squared_error(y, [slope * xi for xi in x]) / (len(x) - 1))
    return s / sqrt(sum([xi**2 for xi in x]))


def read_off(
    data: "Rows", readings: "Numbers | float", confidence: float = 0.95
) -> tuple[float, float, float]:
    """Return (x, low, high) for one sample, from one or more readings of its y.

        x  = mean(x) + (mean(readings) - mean(y)) / b1
        se = s / |b1| * sqrt(1 / m + 1 / n + (x - mean(x))^2 / Sxx)
        interval = x +/- t_critical * se, with m readings and n standards

    >>> standards = [[0, 4], [10, 21.2], [20, 44.6], [30, 61.8], [40, 78], [50, 105.2]]
    >>> [round(value, 1) for value in read_off(standards, [15])]  # 6.1 +/- 4.9
    [6.1, 1.2, 11.0]

    The readings are repeats of one sample. For several samples, call it for each.
    The example is from Massart and others, Handbook of Chemometrics and Qualimetrics.
    """
    if isinstance(readings, (int, float)):
        readings = [readings]
    x, y = columns(data)
    b0, b1, errors = precise_fit(x, y)
    s, t = scatter(errors), t_critical(confidence, len(x) - 2)
    intercept_se, slope_se = coefficient_errors(x, s)
    if abs(b1) <= t * slope_se:
        raise ValueError("no x can be read off, as the slope's interval includes 0")
    x_read = mean(x) + (mean(readings) - mean(y)) / b1
    leverage = leverages(x, [x_read])[0]  # 1 / n + (x - mean(x))^2 / Sxx
    se = s / abs(b1) * sqrt(1 / len(readings) + leverage)
    return x_read, x_read - t * se, x_read + t * se
