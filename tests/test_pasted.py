"""Lesson code with no door: it is right, raises, or gives NaN for NaN."""

import contextlib
import math
from fractions import Fraction

import pytest
from answers import cases, exact_cooks, exact_line, noisy_line, rows
from pytest import approx

import scratchreg as s
from scratchreg.checks import DOORS

PASTED = {}
exec(s.snippet(*DOORS, plain=True), PASTED)


def exact(x, y):
    """Return each figure that exists for these points, from exact fractions."""
    data, n, figures = rows(x, y), len(x), {}
    fx, fy = ([Fraction(v) for v in column] for column in (x, y))
    sxx, syy = (sum(v * v for v in c) - sum(c) ** 2 / n for c in (fx, fy))
    with contextlib.suppress(ZeroDivisionError, OverflowError):
        figures["origin"] = float(
            sum(map(Fraction.__mul__, fx, fy)) / sum(v * v for v in fx)
        )
        figures["r2 of zero"] = float(1 - sum(v * v for v in fy) / syy)
        b0, b1, sse = exact_line(data)
        figures |= {"slope": float(b1), "intercept": float(b0)}
        figures["r"] = math.copysign(math.sqrt(1 - sse / syy), b1)
        figures["s"] = math.sqrt(sse / (n - 2))
        figures["t"] = math.copysign(math.sqrt(b1**2 * sxx * (n - 2) / sse), b1)
        figures["cook"] = exact_cooks(data)[-1]
    return figures


CALLS = {
    "coefficients(data)[1]": "slope",
    "coefficients(data)[0]": "intercept",
    "simple_linear_regression(data, [[0]])[0]": "intercept",
    "best_fit_slope(x, y)[0]": "slope",
    "gradient_descent(data)[1]": "slope",
    "gradient_descent(data, 1e-25, 50, False)[1]": "slope",
    "gradient_descent(data, 1e-15)[1]": "slope",
    "slope_through_origin(data)": "origin",
    "correlation(x, y)": "r",
    "r_squared(y, [0 * xi for xi in x])": "r2 of zero",
    "residual_se(data)": "s",
    "summary(data)['slope_t']": "t",
    "sum(prediction_interval(data, 0)) / 2": "intercept",
    "sum(confidence_interval(data, 0)) / 2": "intercept",
    "cooks_distance(data)[-1]": "cook",
}
X, Y = s.columns(noisy_line(2))
POINTS = {
    "ordinary": (X, Y),
    "timestamps": ([1.7e12 + x for x in X], Y),
    "whole timestamps": ([1_700_000_000 + 10 * i for i in range(7)], Y),
    "constant x": ([0.1] * 7, Y),
    "two points": ([1, 3], [2, 7]),
    "one point": ([3], [4]),
    "large": ([x * 1e100 for x in X], [y * 1e100 for y in Y]),
    "too large to square": ([x * 1e160 for x in X], Y),
    "too small to square": ([x * 1e-180 for x in X], Y),
}


def result(call, x, y):
    try:
        return eval(call, PASTED | {"x": x, "y": y, "data": list(zip(x, y))})
    except (ValueError, ArithmeticError, IndexError):
        return "raised"


@cases("x, y", POINTS)
def test_never_a_wrong_finite_number(x, y):
    figures = exact(x, y)
    for call, figure in CALLS.items():
        got = result(call, x, y)
        if got != "raised" or x is X and "e-" not in call:
            assert got == approx(figures[figure], rel=1e-8, abs=0), call


@pytest.mark.parametrize("at", [0, 3, 6])
def test_nan_is_never_swallowed(at):
    more = ["mean(x + y)", "variance(x + y, 1)", "covariance(x, 1, y, 1)"]
    more += ["rmse_metric(x, y)", "squared_error(x, y)", "deviations(x + y)[0]"]
    more += ["cross_validate(data, simple_linear_regression)"]
    more += ["t_p_value(sum(x + y), 5)", "t_critical(0.95, sum(x + y))"]
    for call in [*CALLS, *more]:
        for x, y in (
            (X[:at] + [math.nan] + X[at + 1 :], Y),
            (X, Y[:at] + [math.nan] + Y[at + 1 :]),
        ):
            got = result(call, x, y)
            assert got == "raised" or math.isnan(got), call


def test_what_is_undefined_for_constant_y():
    flat = [0.1] * 7
    assert (
        result("correlation(x, y)", X, flat)
        == result("r_squared(y, x)", X, flat)
        == "raised"
    )
    assert result("summary(data)['slope_p']", X, flat) is None


@pytest.mark.parametrize(
    "name",
    ["rmse_metric", "best_fit_slope", "squared_error", "r_squared", "correlation"],
)
def test_unequal_lengths_raise(name):
    assert (
        result(f"{name}(x, y)", X, Y[1:])
        == result(f"{name}(x, y)", X[1:], Y)
        == "raised"
    )
