"""Lesson code with no door: it is right, raises, or gives NaN for NaN."""

import contextlib
import math
import re
from fractions import Fraction

import pytest
from answers import cases, exact_cooks, exact_line, noisy_line, rows
from pytest import approx

import scratchreg as s
from scratchreg.classroom.snippets import public_names

PASTED = {}
exec(s.snippet(*public_names(), plain=True), PASTED)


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
CRAWLS = {call for call in CALLS if "e-" in call}  # rates too low to arrive
NO_LINE = set(CALLS) - {
    "slope_through_origin(data)",
    "r_squared(y, [0 * xi for xi in x])",
}
NO_SCATTER = {call for call in CALLS if re.search("_se|summary|interval|cook", call)}
NO_SQUARES = NO_LINE | {"slope_through_origin(data)"}
# x, y, and the calls that must raise. Every other call must give the right answer.
POINTS = {
    "ordinary": (X, Y, CRAWLS),
    "timestamps": ([1.7e12 + x for x in X], Y, CRAWLS),
    "whole timestamps": ([1_700_000_000 + 10 * i for i in range(7)], Y, CRAWLS),
    "constant x": ([0.1] * 7, Y, NO_LINE),
    "two points": ([1, 3], [2, 7], CRAWLS | NO_SCATTER),
    "one point": ([3], [4], set(CALLS) - {"slope_through_origin(data)"}),
    "large": ([x * 1e100 for x in X], [y * 1e100 for y in Y], CRAWLS),
    "too large to square": ([x * 1e160 for x in X], Y, NO_SQUARES),
    "too small to square": ([x * 1e-180 for x in X], Y, NO_SQUARES),
}


def result(call, x, y):
    """Return a call's answer, with the rows as a zip, which can be read only once."""
    try:
        return eval(call, PASTED | {"x": x, "y": y, "data": zip(x, y)})
    except ValueError, ArithmeticError, IndexError:
        return "raised"


@cases("x, y, must_raise", POINTS)
def test_each_call_is_right_or_raises_as_it_should(x, y, must_raise):
    figures = exact(x, y)
    for call, figure in CALLS.items():
        want = "raised" if call in must_raise else approx(figures[figure], 1e-8, 0)
        assert result(call, x, y) == want, call


def test_the_insurance_tutorials_call_with_one_number():
    assert result("squared_Error(y, mean(y))", [], [1, 2, 6]) == 14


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
