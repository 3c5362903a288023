"""The door: a user's values to clean floats, once, or a clear error.

A check takes what the user gave and the argument's name, and returns the clean value.
CHECKS, near the end, says which check each argument gets. No mathematics is done here.
"""

from collections.abc import Callable, Iterable
from functools import partial, wraps
from itertools import count
from math import hypot, inf, isfinite, log10
lazy from typing import Any

from scratchreg.inference import residual_se
from scratchreg.rounding import Points, clean, nearly_constant

type Check = Callable[[Any, str], Any]

LESSONS = [
    "regression",
    "best_fit",
    "validation",
    "descent",
    "student_t",
    "inference",
    "lab",
]
# A product of five values between these sizes still fits in a float.
SMALLEST, LARGEST = 1e-60, 1e60
ROW = "a row is [x, y], as in [[1, 2], [3, 5]]. For two columns, use zip(x, y)"


def in_order(given: Any, name: str, example: str) -> list[Any]:
    """Return the items of anything that has an order."""
    if isinstance(given, (set, frozenset)):
        raise TypeError(f"{name} is a set, which has no order. Use a list: {example}")
    if isinstance(given, dict) or not is_many(given):
        raise TypeError(f"{name} must be {example}, not {given!r:.40}")
    if hasattr(given, "columns"):
        raise TypeError(
            f"{name} is a whole table. Give one column, df['x'], or for rows, "
            "df[['x', 'y']].to_numpy(), with your own columns' names"
        )
    return list(given)


def is_many(given: Any) -> bool:
    """Say whether this holds several values. Text counts as one."""
    return isinstance(given, Iterable) and not isinstance(given, (str, bytes))


def real(value: Any, name: str) -> float:
    """Return one number as a float, which may still be NaN or infinite."""
    kind = type(value).__name__.lower()
    if any(word in kind for word in ("date", "time", "period")):
        raise TypeError(
            f"{name} is a date or a time. Turn dates into numbers, such as "
            "(date - first_date).days, or read their file with load_csv"
        )
    is_array = bool(getattr(value, "shape", None))
    if "complex" in kind or is_array or not hasattr(value, "__float__"):
        advice = {"str": ": convert text with float()", "nonetype": ": drop its row"}
        cause = f"{name} must be one number, and not {value!r:.40}"
        raise TypeError(cause + advice.get(kind, ""))
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float: change the units") from None


def number(given: Any, name: str, limit: float = LARGEST) -> float:
    """Return one finite number as a float."""
    value = real(given, name)
    if not isfinite(value):
        raise ValueError(f"{name} is NaN or infinite: correct it or drop its row")
    if abs(value) > limit:
        raise ValueError(f"{name} is above 1e{log10(limit):.0f}: change the units")
    return value


def column(given: Any, name: str) -> list[float]:
    """Return a column as a list of floats."""
    values = in_order(given, name, "one column of numbers, such as [1, 2, 4]")
    if not values:
        raise ValueError(f"{name} is empty: give at least one value, or two for a line")
    number(values[0], f"value 1 of {name}")  # numpy's dates would pass the next test
    try:
        size = hypot(*values)  # 200 times as quick as checking them one by one
    except TypeError, OverflowError:
        size = inf
    if not size <= LARGEST:
        for i, value in enumerate(values, 1):
            number(value, f"value {i} of {name}")
    if 0 < size < SMALLEST:
        raise ValueError(f"{name} is all below {SMALLEST:g}: change the units")
    floats = list(map(float, values))
    if nearly_constant(floats) and floats != values:  # digits were lost
        check_digits(values, name)
    return floats


def check_digits(alike: list[Any], name: str) -> None:
    """Refuse values that agree in 14 digits, unless they are all the same."""
    if alike.count(alike[0]) < len(alike):
        raise ValueError(f"{name} varies only after 14 digits: subtract {alike[0]}")


def precise(given: Any, name: str) -> list[float]:
    """Return a column that is constant, or else varies by more than rounding."""
    values = column(given, name)
    if nearly_constant(values):
        check_digits(values, name)
    return values


def varying(given: Any, name: str) -> list[float]:
    """Return a column that varies by more than rounding."""
    values = precise(given, name)
    if len(values) < 2:
        raise ValueError("at least two points are needed, not 1")
    if nearly_constant(values):
        advice = "give at least two different values"
        raise ValueError(f"undefined when {name.lower()} never varies: {advice}")
    return values


def unzip(given: Any, name: str) -> tuple[list[Any], list[Any]]:
    """Return rows as two columns, whatever they hold."""
    if isinstance(given, Points):
        return given.x, given.y
    rows = in_order(given, name, "rows of numbers, such as [[1, 2], [3, 5]]")
    try:
        return [row[0] for row in rows], [y for _, y in rows]
    except TypeError, ValueError, LookupError:
        raise ValueError(f"{name}: {ROW}") from None


def any_rows(given: Any, name: str = "data") -> Points:
    """Return rows of two finite numbers."""
    x, y = unzip(given, name)
    return Points(column(x, "x"), column(y, "y"))


def line_rows(given: Any, name: str = "data") -> Points:
    """Return rows that a line can be fitted to."""
    x, y = unzip(given, name)
    return Points(varying(x, "x"), precise(y, "y"))


def scatter_rows(given: Any, name: str = "data") -> Points:
    """Return rows that can scatter around their line."""
    rows = line_rows(given, name)
    if len(rows.x) < 3:
        raise ValueError(
            "at least three points are needed: a line passes exactly through two, "
            "which leaves no degrees of freedom"
        )
    return rows


def imperfect_rows(given: Any, name: str) -> Points:
    """Return rows that do scatter around their line."""
    rows = scatter_rows(given, name)
    if not clean(residual_se(rows), rows):
        raise ValueError("undefined for a perfect fit: no row pulls on the line")
    return rows


def two_rows(given: Any, name: str) -> Points:
    """Return at least two rows."""
    rows = any_rows(given, name)
    if len(rows.x) < 2:
        raise ValueError("at least two rows are needed, not 1")
    return rows


def origin_rows(given: Any, name: str) -> Points:
    """Return rows that a line through (0, 0) can be fitted to."""
    rows = any_rows(given, name)
    if not any(rows.x):
        raise ValueError("x is always 0: give at least one other value")
    return rows


def two_origin_rows(given: Any, name: str) -> Points:
    """Return rows that can scatter around a line through (0, 0)."""
    return origin_rows(two_rows(given, name), name)


def new_rows(given: Any, name: str) -> list[list[float]]:
    """Return the rows to predict for, with their x alone."""
    call = "as in simple_linear_regression(train, [[85], [90]])"
    firsts = []
    for row in in_order(given, name, f"a list of rows, {call}"):
        if not hasattr(row, "__len__") or len(row) not in (1, 2):
            raise ValueError(f"each test row must be [x] or [x, y], {call}")
        firsts.append(in_order(row, "a test row", "[x]")[0])
    return [[x] for x in column(firsts, "test x")]


def own_line(given: Any) -> list[float]:
    """Return a line of the user's own, as [b0, b1]."""
    line = in_order(given, "a line", "[b0, b1]")
    if len(line) != 2:
        raise ValueError(f"a line must be [b0, b1], but this has {len(line)} values")
    return [number(line[0], "b0"), number(line[1], "b1")]


def column_or_number(given: Any, name: str) -> list[float] | float:
    """Return a column as a list of floats, or one number as a float."""
    return column(given, name) if is_many(given) else number(given, name)


def whole(given: Any, name: str) -> int:
    """Return a count."""
    if not hasattr(given, "__index__") or given < 0:
        raise ValueError(f"{name} must be a whole number, 0 or more, not {given!r}")
    return int(given)


def positive(given: Any, name: str) -> float:
    """Return a number that is above 0."""
    value = real(given, name)
    if not value > 0:
        raise ValueError(f"{name} must be above 0, not {given}")
    return value


def seed(given: Any, name: str) -> Any:
    """Return a seed that Random takes, as it does not take numpy's integers."""
    return int(given) if hasattr(given, "__index__") else given


def algorithm(given: Any, name: str) -> Any:
    """Return the algorithm, with its predictions checked as they come."""
    if not callable(given):
        raise TypeError(f"{name} must be a function, such as simple_linear_regression")

    def predict(train: Any, test: Any) -> list[float]:
        rows = len(test)
        predicted = column(given(train, test), "what the algorithm returns")
        if len(predicted) != rows:
            raise ValueError(f"{len(predicted)} predictions for {rows} test rows")
        return predicted

    return predict


def algorithm_in_folds(given: Any, name: str) -> Any:
    """Return the checked algorithm, with the fold's number on any error."""
    checked = algorithm(given, name)
    folds = count(1)

    def predict(train: Any, test: Any) -> Any:
        fold = next(folds)
        try:
            return checked(train, test)
        except ValueError as error:
            raise ValueError(f"with fold {fold} held back, {error}") from error

    return predict


# Each argument's check, by its name. "function.argument" is for that function alone.
CHECKS: dict[str, Check] = {
    "values": column,
    "mean": number,
    "mean_x": number,
    "mean_y": number,
    "actual": column,
    "predicted": column,
    "y_hat": column_or_number,
    "new_x": column,
    "readings": column_or_number,
    "X": varying,
    "x": column,
    "correlation.x": varying,
    "confidence_interval.x": number,
    "prediction_interval.x": number,
    "y": column,
    "best_fit_slope.y": precise,
    "r_squared.y": varying,
    "correlation.y": varying,
    "data": scatter_rows,
    "coefficients.data": line_rows,
    "descent_steps.data": line_rows,
    "gradient_descent.data": line_rows,
    "columns.data": any_rows,
    "cross_validate.data": any_rows,
    "train_test_split.data": two_rows,
    "slope_through_origin.data": origin_rows,
    "origin_slope_se.data": two_origin_rows,
    "cooks_distance.data": imperfect_rows,
    "dataset": any_rows,
    "train": any_rows,
    "simple_linear_regression.train": line_rows,
    "test": any_rows,
    "simple_linear_regression.test": new_rows,
    "algorithm": algorithm,
    "cross_validate.algorithm": algorithm_in_folds,
    "n": whole,
    "folds": whole,
    "passes": whole,
    "seed": seed,
    "test_fraction": real,
    "confidence": real,
    "learning_rate": positive,
    "t": partial(number, limit=1e100),  # its square must fit in a float
    "df": number,
    "t_height.df": positive,
}


def pair_up(arguments: dict[str, Any]) -> None:
    """Make sure that the columns among the arguments are equally long."""
    sizes = {k: len(v) for k, v in arguments.items() if isinstance(v, list)}
    if len(set(sizes.values())) > 1:
        lengths = " but ".join(f"{k} has {size} values" for k, size in sizes.items())
        raise ValueError(f"{lengths}: pair them up")


def door(lesson: Any, correct: Callable[[Any, dict[str, Any]], Any] | None) -> Any:
    """Return a lesson function with its checks. help() still shows the lesson.

    correct, if there is one, gets the answer and the arguments, and has the last word.
    """
    names = lesson.__code__.co_varnames[: lesson.__code__.co_argcount]

    @wraps(lesson)
    def checked(*args: Any, **kwargs: Any) -> Any:
        given = dict(zip(names, args), **kwargs)
        if len(given) < len(args) + len(kwargs):
            raise TypeError(f"too many arguments. Call it as {usage(lesson)}")
        for name in given:
            check = CHECKS.get(f"{lesson.__name__}.{name}", CHECKS.get(name))
            if check:
                given[name] = check(given[name], name)
        pair_up(given)
        answer = lesson(**given)
        return correct(answer, given) if correct else answer

    checked.__module__ = "scratchreg"  # where pickle will find it
    return checked


def usage(lesson: Any) -> str:
    """Return the form of a call, as in train_test_split(data, seed=0)."""
    names = lesson.__code__.co_varnames[: lesson.__code__.co_argcount]
    keywords = (f"{k}={v}" for k, v in (lesson.__kwdefaults__ or {}).items())
    return f"{lesson.__name__}({', '.join([*names, *keywords])})"
