"""The figures that reports and pictures show. The lesson code works each one out."""

from math import sqrt
from typing import NamedTuple

from scratchreg.best_fit import correlation, r_squared, squared_error
from scratchreg.inference import (
    coefficient_errors,
    cooks_distance,
    leverages,
    precise_fit,
    predictions,
    standard_errors,
)
from scratchreg.lab import read_off
from scratchreg.regression import rmse_metric
from scratchreg.rounding import (
    Points,
    clean,
    clean_slope,
    clean_squared_error,
    clean_trend,
)
from scratchreg.showing.equation import Equation, shortest_equation
from scratchreg.showing.formatting import common_digits, printable, rounded
from scratchreg.student_t import t_critical

CONFIDENCE = 0.95
FEWEST_TO_JUDGE = 8  # of fewer rows than this, one nearly always pulls hard


class Fit(NamedTuple):
    """The least-squares line of some checked points."""

    points: Points
    x_name: str
    y_name: str
    b0: float
    b1: float
    actual: list[float]  # each y, measured from the first
    predicted: list[float]  # each y_hat, measured from the first y too
    rmse: float
    r_squared: float | None  # these two are None if y never varies
    r: float | None

    def equation(self) -> Equation:
        return shortest_equation(self.points, self.b0, self.b1, self.rmse)

    def y_text(self, y: float) -> str:
        """Round a y, to digits that tell it from the others."""
        return rounded(clean(y, self.points), common_digits(*self.points.y_range))


class Prediction(NamedTuple):
    x: float
    y: float
    interval: tuple[float, float] | None  # two points are too few for one


class Reading(NamedTuple):
    """An x that is read off from a y."""

    y: float
    x: float
    interval: tuple[float, float]


class Influence(NamedTuple):
    """A row that pulls hard on the line."""

    row: int  # counted from 0
    cooks_distance: float
    slope_without: float | None  # None if the other rows all have the same x


def fit_line(points: Points, x_name: str, y_name: str) -> Fit:
    """Fit the line, and measure how well it fits."""
    b0, b1, actual, predicted = precise_fit(points.x, points.y)
    rmse = clean(rmse_metric(actual, predicted), points)
    r2 = r = None
    if any(actual):
        r2, r = r_squared(actual, predicted), correlation(points.x, points.y)
        r2, r = clean_trend(r2, r, b1, points)
    x_name, y_name = printable(x_name), printable(y_name)
    return Fit(points, x_name, y_name, b0, b1, actual, predicted, rmse, r2, r)


def predict(points: Points, new_x: list[float]) -> list[Prediction]:
    """Return the prediction at each new x, with its prediction interval."""
    if not new_x:
        return []
    df = len(points.x) - 2
    if df == 0:
        return [
            Prediction(x, y, None) for x, y in zip(new_x, predictions(points, new_x))
        ]
    t = t_critical(CONFIDENCE, df)
    return [
        Prediction(x, y, (y - t * point_se, y + t * point_se))
        for x, (y, _, point_se) in zip(new_x, standard_errors(points, new_x))
    ]


def read_each(points: Points, samples: list[float]) -> list[Reading]:
    """Return the x of each y, as a sample of its own."""
    readings = []
    for y in samples:
        x, low, high = read_off(points, y, CONFIDENCE)
        readings.append(Reading(y, x, (low, high)))
    return readings


def errors_of(fit: Fit) -> tuple[float, float] | None:
    """Return the intercept's and the slope's standard errors, if there is scatter."""
    n = len(fit.actual)
    if n == 2 or not fit.rmse:
        return None
    s = fit.rmse * sqrt(n / (n - 2))  # residual_se would fit again, and add a fifth
    return coefficient_errors(fit.points.x, s)


def least_squared_error(fit: Fit) -> float:
    return clean_squared_error(squared_error(fit.actual, fit.predicted), fit.points)


def own_squared_error(points: Points, line: list[float]) -> float:
    """Return the squared error of a line of the user's own, [b0, b1]."""
    b0, b1 = line
    total = squared_error(points.y, [b0 + b1 * x for x in points.x])
    return clean_squared_error(total, points)


def influential(fit: Fit) -> list[Influence]:
    """Return the rows whose Cook's distance is above 1."""
    if len(fit.actual) < FEWEST_TO_JUDGE or not fit.rmse or none_can_pull(fit):
        return []
    return [
        Influence(row, distance, slope_without(fit.points, row))
        for row, distance in enumerate(cooks_distance(fit.points))
        if distance > 1
    ]


def none_can_pull(fit: Fit) -> bool:
    """Say whether even the worst residual, at the worst x, would be harmless.

    This saves about a third of the time of fitting a large table.
    """
    leverage = max(leverages(fit.points.x, fit.points.x_range))
    residual = max(abs(a - p) for a, p in zip(fit.actual, fit.predicted))
    return leverage < 0.5 and 2 * leverage * residual**2 < fit.rmse**2


def slope_without(points: Points, row: int) -> float | None:
    """Return the slope of all the other rows, if they have one."""
    x = points.x[:row] + points.x[row + 1 :]
    y = points.y[:row] + points.y[row + 1 :]
    if min(x) == max(x):
        return None
    return clean_slope(precise_fit(x, y)[1], Points(x, y))
