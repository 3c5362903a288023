"""The figures that reports and pictures show. The lesson code works each one out."""

from typing import NamedTuple

from scratchreg.best_fit import correlation, squared_error
from scratchreg.inference import (
    coefficient_errors,
    cooks_distance,
    leverages,
    precise_fit,
    predictions,
    scatter,
    standard_errors,
)
from scratchreg.lab import read_off
from scratchreg.regression import rmse_metric
from scratchreg.rounding import (
    Points,
    clean,
    clean_r,
    clean_slope,
    clean_squared_error,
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
    residuals: list[float]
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
    b0, b1, residuals = precise_fit(points.x, points.y)
    r_squared = r = None
    low, high = points.y_range
    if low < high:
        r = clean_r(correlation(points.x, points.y), b1, points)
        r_squared = r**2
    x_name, y_name = printable(x_name), printable(y_name)
    rmse = rmse_of(residuals, points)
    return Fit(points, x_name, y_name, b0, b1, residuals, rmse, r_squared, r)


def rmse_of(residuals: list[float], points: Points) -> float:
    """Return a line's RMSE. Its residuals are as far from 0 as y is from y_hat."""
    return clean(rmse_metric(residuals, [0.0] * len(residuals)), points)


def predict(points: Points, new_x: list[float]) -> list[Prediction]:
    """Return the prediction at each new x, with its prediction interval.

    prediction_interval would fit the line again for each x. Fitting it once saves
    over half of the time of a plot with a band, even for a lesson's 63 rows.
    """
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
    if len(fit.residuals) == 2 or not fit.rmse:
        return None
    return coefficient_errors(fit.points.x, scatter(fit.residuals))


def least_squared_error(fit: Fit) -> float:
    return clean_squared_error(squared_error(fit.residuals, 0), fit.points)


def own_squared_error(points: Points, line: list[float]) -> float:
    """Return the squared error of a line of the user's own, [b0, b1]."""
    b0, b1 = line
    total = squared_error(points.y, [b0 + b1 * x for x in points.x])
    return clean_squared_error(total, points)


def influential(fit: Fit) -> list[Influence]:
    """Return the rows whose Cook's distance is above 1."""
    if len(fit.residuals) < FEWEST_TO_JUDGE or not fit.rmse or none_can_pull(fit):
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
    residual = max(map(abs, fit.residuals))
    return leverage < 0.5 and 2 * leverage * residual**2 < fit.rmse**2


def slope_without(points: Points, row: int) -> float | None:
    """Return the slope of all the other rows, if they have one."""
    x = points.x[:row] + points.x[row + 1 :]
    y = points.y[:row] + points.y[row + 1 :]
    if min(x) == max(x):
        return None
    return clean_slope(precise_fit(x, y)[1], Points(x, y))
