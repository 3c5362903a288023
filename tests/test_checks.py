"""Each kind of bad input, in every function that it can reach."""

import datetime
import inspect
import math
import pickle
from decimal import Decimal
from fractions import Fraction

import pytest
from answers import Int8, rows

import scratchreg as s
from scratchreg import regression
from scratchreg.classroom.snippets import public_names

LINE = s.simple_linear_regression
GOOD = [[1, 2], [2, 3], [4, 7]]

FIT_ROWS = {
    "coefficients": s.coefficients,
    "simple_linear_regression": lambda data: LINE(data, [[1]]),
    "evaluate_algorithm": lambda data: s.evaluate_algorithm(data, LINE),
    "holdout_rmse": lambda data: s.holdout_rmse(data, GOOD, LINE),
    "cross_validate": lambda data: s.cross_validate(data, LINE, folds=3),
    "gradient_descent": s.gradient_descent,
    "descent_steps": lambda data: list(s.descent_steps(data)),
    "summary": s.summary,
    "residual_se": s.residual_se,
    "prediction_interval": lambda data: s.prediction_interval(data, 3),
    "confidence_interval": lambda data: s.confidence_interval(data, 3),
    "plot_fit": lambda data: str(s.plot_fit(data)),
    "plot_residuals": lambda data: str(s.plot_residuals(data)),
    "plot_squares": lambda data: str(s.plot_squares(data, [0, 1])),
    "worked_steps": s.worked_steps,
    "standard_errors": lambda data: s.standard_errors(data, [3]),
    "cooks_distance": s.cooks_distance,
    "read_off": lambda data: s.read_off(data, [3], 0.1),
}
TAKE_ROWS = {
    **FIT_ROWS,
    "holdout_rmse's test": lambda data: s.holdout_rmse(GOOD, data, LINE),
    "columns": s.columns,
    "origin_slope_se": s.origin_slope_se,
    "slope_through_origin": s.slope_through_origin,
    "train_test_split": s.train_test_split,
    "plot_data": lambda data: str(s.plot_data(data)),
}
TAKE_COLUMNS = {
    "covariance": lambda x, y: s.covariance(x, 1, y, 2),
    "rmse_metric": s.rmse_metric,
    "best_fit_slope": s.best_fit_slope,
    "squared_error": s.squared_error,
    "r_squared": s.r_squared,
    "residuals": s.residuals,
    "correlation": s.correlation,
}
TAKE_ONE = {
    "mean": s.mean,
    "variance": lambda values: s.variance(values, 1),
    "deviations": s.deviations,
    "describe": s.describe,
}
BAD_VALUES = [
    (math.nan, "NaN"),
    (math.inf, "infinite"),
    (-math.inf, "infinite"),
    (None, "None"),
    ("3", "convert"),
    (1e200, "units"),
    (10**400, "units"),
]


def each(functions):
    return pytest.mark.parametrize("function", functions.values(), ids=list(functions))


def refuses(words):
    return pytest.raises((ValueError, TypeError), match=words)


KINDS = pytest.mark.parametrize("kind", [Int8, Fraction, Decimal])
X, Y = [-100, 20, 120], [110, -90, 7]


@KINDS
@each(TAKE_ROWS)
def test_rows_of_other_number_types(function, kind):
    assert function(rows(map(kind, X), map(kind, Y))) == function(rows(X, Y))


@KINDS
@each(TAKE_COLUMNS)
def test_columns_of_other_number_types(function, kind):
    assert function(tuple(map(kind, X)), tuple(map(kind, Y))) == function(X, Y)


def test_a_narrow_integer_as_the_mean():
    assert s.variance([Int8(100)], Int8(-100)) == 40000
    assert s.best_fit_slope([Int8(1), 2, 4], [2, 3, 7])[0] == pytest.approx(12 / 7)


@each(TAKE_ROWS)
def test_a_bad_value_in_rows(function):
    for bad, words in BAD_VALUES:
        for row in [bad, 5], [5, bad]:
            with refuses(words):
                function([*GOOD, row])


@each(TAKE_COLUMNS)
def test_a_bad_value_in_columns(function):
    for bad, words in BAD_VALUES:
        for pair in ([1, bad, 4], Y), (X, [1, bad, 4]):
            with refuses(words):
                function(*pair)


@each(TAKE_ONE)
def test_a_bad_value_in_one_column(function):
    for bad, words in BAD_VALUES:
        with refuses(words):
            function([1, bad, 4])
    with refuses("at least"):
        function([])
    with refuses("one column"):
        function({1: 10, 2: 20})


@pytest.mark.parametrize("bad, words", BAD_VALUES)
def test_a_bad_value_on_its_own(bad, words):
    for call in (
        lambda: s.variance(X, bad),
        lambda: s.covariance(X, 1, Y, bad),
        lambda: s.squared_error(Y, bad),
        lambda: LINE(GOOD, [[bad]]),
        lambda: s.prediction_interval(GOOD, bad),
        lambda: s.plot_fit(GOOD, [bad]),
        lambda: s.plot_fit(GOOD, lines={"mine": [0, bad]}),
        lambda: s.plot_squares(GOOD, [bad, 1]),
    ):
        with refuses(words):
            call()


@each(TAKE_ROWS)
@pytest.mark.parametrize("data", [[[1, 2, 4], [3, 5, 9]], [1, 2, 4], [*GOOD, [5]]])
def test_rows_that_are_not_pairs(function, data):
    with refuses(r"a row is \[x, y\]"):
        function(data)


@each(TAKE_COLUMNS)
def test_unequal_lengths(function):
    with refuses("2 .* 3"):
        function([1, 2], [1, 2, 99])


@each(FIT_ROWS)
@pytest.mark.parametrize("data", [[], [[1, 2]]])
def test_too_few_rows(function, data):
    with refuses("at least|from 2"):
        function(data)


@each({**FIT_ROWS, "best_fit_slope": lambda data: s.best_fit_slope(*s.columns(data))})
@pytest.mark.parametrize(
    "x, words",
    [
        ([0.1, 0.1, 0.1], "x never varies"),
        ([1e16, 1e16 + 2, 1e16 + 6], "subtract"),
        ([1e-170, 2e-170, 4e-170], "units"),
    ],
)
def test_x_without_a_usable_spread(function, x, words):
    with refuses(words):
        function(rows(x, [1, 2, 4]))


@each({"r_squared": s.r_squared, "correlation": lambda y, x: s.correlation(x, y)})
def test_y_that_never_varies(function):
    with refuses("undefined when y never varies"):
        function([0.1, 0.1, 0.1], [1, 2, 4])


@each(TAKE_ROWS)
def test_any_iterable_of_rows(function):
    assert function(zip(X, Y)) == function(iter(rows(X, Y))) == function(rows(X, Y))


@each(TAKE_ROWS)
def test_sets_of_rows_and_rows_that_are_sets(function):
    with refuses("no order"):
        function(set(zip(X, Y)))
    with refuses(r"a row is \[x, y\]"):
        function([*GOOD, {9, 8}])


@each(TAKE_COLUMNS)
def test_a_set_as_a_column(function):
    for pair in (X, set(Y)), (set(X), Y):
        with refuses("no order"):
            function(*pair)


@each(FIT_ROWS)
@pytest.mark.parametrize("start", [2**53, 10**20, 1e16])
def test_y_that_varies_only_after_14_digits(function, start):
    with refuses("y varies only after 14 digits"):
        function([[i, start + 2 * i * i] for i in range(5)])


class datetime64(float):
    """Like numpy's, it turns into a float without complaint."""


class DataFrame(list):
    columns = "a", "b"


@each(TAKE_ROWS)
def test_dates_and_whole_tables(function):
    for date in datetime64, datetime.date.fromordinal, datetime.timedelta:
        with refuses("is a date"):
            function([[date(x), y] for x, y in GOOD])
    with refuses(r"df\[\['x', 'y'\]\].to_numpy\(\)"):
        function(DataFrame("ab"))


def test_a_bare_number_as_the_test_rows():
    with refuses(r"simple_linear_regression\(train, \[\[85\]"):
        LINE(GOOD, 85)


def test_a_fold_whose_x_never_varies_is_named():
    with refuses(r"with fold \d+ held back, .* x never varies"):
        s.cross_validate(s.load_dataset("anscombe4"), LINE, folds=11)


def test_an_algorithms_predictions_are_checked():
    with refuses("NaN"):
        s.evaluate_algorithm(GOOD, lambda train, test: [1, math.nan, 3])
    with refuses("2 predictions for 3 test rows"):
        s.holdout_rmse(GOOD, GOOD, lambda train, test: [1, 2])
    with refuses("must be a function"):
        s.cross_validate(GOOD, 3)


def test_every_argument_of_every_lesson_function_is_checked():
    good = {
        "data": GOOD,
        "dataset": GOOD,
        "train": GOOD,
        "test": GOOD,
        "algorithm": LINE,
    }
    good |= {"n": 3, "folds": 3, "passes": 99, "confidence": 0.5, "learning_rate": 0.2}
    for name in public_names():
        function = getattr(s, name)
        call = {
            p.name: good.get(
                p.name, [1, 2, 4] if "Numbers" in str(p.annotation) else 0.5
            )
            for p in inspect.signature(function).parameters.values()
            if p.name != "standardise"
        }
        call |= {"df": 3} if "df" in call else {}
        function(**call)
        for argument in call.keys() - {"seed"}:  # a seed may be a name
            with refuses("must be"):
                function(**call | {argument: "3"})


def test_the_door_shows_the_lesson_code():
    assert inspect.getsource(s.mean) == inspect.getsource(regression.mean)
    assert inspect.signature(s.variance) == inspect.signature(regression.variance)
    assert all(">>>" in getattr(s, name).__doc__ for name in s.__all__)
    assert pickle.loads(pickle.dumps(LINE)) is LINE


def test_wrong_calls_say_what_is_wrong():
    with refuses(r"too many arguments. Call it as mean\(values\)"):
        s.mean([1], 2)
    with refuses("too many arguments"):
        s.mean([1], values=[2])
    with refuses("missing 1 required"):
        s.variance([1])
