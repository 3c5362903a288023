"""The door: a user's values to clean floats, once, or a clear error.

DOORS says how each argument of each lesson function is checked, and RESULTS which
rounding errors are taken off on the way out. No mathematics is done here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, wraps
from itertools import count
from math import copysign, hypot, isclose, isfinite

from scratchreg.inference import residual_se

TYPE_CHECKING = False  # typing is slow to import, and only type checkers need it
if TYPE_CHECKING:
    from typing import Any

ROW = "a row is [x, y], as in [[1, 2], [3, 5]]. For two columns, use zip(x, y)"


class Points:
    """Two checked columns, which lesson code can read as rows."""

    def __init__(self, x: list[float], y: list[float]) -> None:
        self.x, self.y = x, y

    def __iter__(self) -> Iterator[tuple[float, float]]:
        return zip(self.x, self.y)

    @cached_property
    def ranges(self) -> list[tuple[float, float]]:
        return [(min(values), max(values)) for values in (self.x, self.y)]

    @cached_property
    def noise(self) -> float:
        """How far rounding alone can put a point off a perfect line, in y's units."""
        (left, right), (low, high) = self.ranges
        from_x = min(5e-16 * max(-left, right) / (right - left), 1e-9)
        return 5e-16 * max(-low, high) + (1e-14 + from_x) * (high - low)


def in_order(given: Any, name: str, example: str) -> list[Any]:
    """Return the items of anything that has an order."""
    if type(given) is list:
        return given
    if isinstance(given, (set, frozenset)):
        raise TypeError(f"{name} is a set, which has no order. Use a list: {example}")
    if isinstance(given, (str, bytes, dict)) or not hasattr(given, "__iter__"):
        raise TypeError(f"{name} must be {example}, not {given!r:.40}")
    if hasattr(given, "columns"):
        raise TypeError(
            f"{name} is a whole table. Give one column, df['x'], or for rows, "
            "df[['x', 'y']].to_numpy(), with your own columns' names"
        )
    return list(given)


def real(value: Any, name: str) -> float:
    """Return one number as a float, which may still be NaN or infinite."""
    kind = type(value).__name__.lower()
    if "date" in kind or "time" in kind or kind == "period":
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


def number(given: Any, name: str, limit: float = 1e60) -> float:
    if not isfinite(value := real(given, name)):
        raise ValueError(f"{name} is NaN or infinite: correct it or drop its row")
    if abs(value) > limit:
        raise ValueError(f"{name} is above {limit:g}: change the units")
    return value


def column(given: Any, name: str) -> list[float]:
    """Return a column as a list of floats."""
    values = in_order(given, name, "one column of numbers, such as [1, 2, 4]")
    if not values:
        raise ValueError(
            f"{name} is empty: a mean needs at least one value, a line two"
        )
    if type(values[0]) not in (float, int):  # numpy's dates would pass for numbers
        number(values[0], f"value 1 of {name}")
    try:
        size = hypot(*values)  # one quick look at them all
    except (TypeError, OverflowError):
        size = 1e300
    if not size <= 1e60:
        for i, value in enumerate(values, 1):
            number(value, f"value {i} of {name}")
    if 0 < size < 1e-60:  # their products would not fit in a float
        raise ValueError(f"{name} is all below 1e-60: change the units")
    floats = list(map(float, values))
    if nearly_constant(floats) and floats != values:  # digits were lost
        check_digits(values, name)
    return floats


def nearly_constant(values: list[float]) -> bool:
    first = values[0]
    return isclose(first, values[-1], rel_tol=1e-14) and all(
        isclose(first, value, rel_tol=1e-14) for value in values
    )


def check_digits(alike: Any, name: str) -> None:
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
    if nearly_constant(values):
        if len(values) < 2:
            raise ValueError("at least two points are needed, not 1")
        advice = "give at least two different values"
        raise ValueError(f"undefined when {name.lower()} never varies: {advice}")
    return values


def unzip(given: Any, name: str) -> Points:
    """Return rows as two columns, whatever they hold."""
    if isinstance(given, Points):
        return given
    rows = in_order(given, name, "rows of numbers, such as [[1, 2], [3, 5]]")
    try:
        return Points([row[0] for row in rows], [y for _, y in rows])
    except (TypeError, ValueError, LookupError):
        raise ValueError(f"{name}: {ROW}") from None


def any_rows(given: Any, name: str = "data") -> Points:
    rows = unzip(given, name)
    return Points(column(rows.x, "x"), column(rows.y, "y"))


def line_rows(given: Any, name: str = "data") -> Points:
    """Return rows that a line can be fitted to."""
    rows = unzip(given, name)
    return Points(varying(rows.x, "x"), precise(rows.y, "y"))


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
    rows = scatter_rows(given, name)
    if residual_se(rows) <= rows.noise:
        raise ValueError("undefined for a perfect fit: no row pulls on the line")
    return rows


def origin_rows(given: Any, name: str) -> Points:
    rows = any_rows(given, name)
    if not any(rows.x):
        raise ValueError("x is always 0: give at least one other value")
    return rows


def split_rows(given: Any, name: str) -> Points:
    rows = any_rows(given, name)
    if len(rows.x) < 2:
        raise ValueError("at least two rows are needed: one to train and one to test")
    return rows


def new_rows(given: Any, name: str) -> list[list[float]]:
    """Return the rows to predict for, with their x alone."""
    call = "as in simple_linear_regression(train, [[85], [90]])"
    rows = in_order(given, name, f"a list of rows, {call}")
    if not all(hasattr(row, "__len__") and len(row) in (1, 2) for row in rows):
        raise ValueError(f"each test row must be [x] or [x, y], {call}")
    firsts = [in_order(row, "a test row", "[x]")[0] for row in rows]
    return [[x] for x in column(firsts, "test x")]


def own_line(given: Any) -> list[float]:
    line = in_order(given, "a line", "[b0, b1]")
    if len(line) != 2:
        raise ValueError(f"a line must be [b0, b1], but this has {len(line)} values")
    return [number(b, name) for b, name in zip(line, ("b0", "b1"))]


def column_or_number(given: Any, name: str) -> list[float] | float:
    many = isinstance(given, Iterable) and not isinstance(given, str)
    return column(given, name) if many else number(given, name)


def whole(given: Any, name: str) -> int:
    if not hasattr(given, "__index__") or given < 0:
        raise ValueError(f"{name} must be a whole number, 0 or more, not {given!r}")
    return int(given)


def rate(given: Any, name: str) -> float:
    if not (value := real(given, name)) > 0:
        raise ValueError(f"{name} must be above 0, not {given}")
    return value


def seed(given: Any, name: str) -> Any:
    return int(given) if hasattr(given, "__index__") else given  # numpy's integers


def algorithm(given: Any, name: str, in_folds: bool = False) -> Any:
    """Return the algorithm, with its predictions checked as they come."""
    if not callable(given):
        raise TypeError(f"{name} must be a function, such as simple_linear_regression")
    folds = count(1)

    def predict(train: Any, test: Any) -> list[float]:
        fold, rows = next(folds), len(test)
        try:
            predicted = column(given(train, test), "what the algorithm returns")
        except ValueError as error:
            if not in_folds:
                raise
            raise ValueError(f"with fold {fold} held back, {error}") from error
        if len(predicted) != rows:
            raise ValueError(f"{len(predicted)} predictions for {rows} test rows")
        return predicted

    return predict


def pair_up(arguments: dict[str, Any]) -> None:
    """Make sure that two columns are equally long. One y_hat serves every y."""
    if isinstance(arguments.get("y_hat"), float) and "y" in arguments:
        arguments["y_hat"] = [arguments["y_hat"]] * len(arguments["y"])
    sizes = {k: len(v) for k, v in arguments.items() if isinstance(v, list)}
    if len(set(sizes.values())) > 1:
        lengths = " but ".join(f"{k} has {size} values" for k, size in sizes.items())
        raise ValueError(f"{lengths}: pair them up")


def within_one(r: float | None) -> float | None:
    """Take the rounding error off an r or a p that is really 1 or -1."""
    return copysign(1.0, r) if r and abs(r) > 1 - 5e-16 else r


def exact_summary(result: dict[str, Any], data: Points) -> dict[str, Any]:
    """Give a perfect fit no scatter, and so nothing to test."""
    if result["residual_se"] <= data.noise:
        result["residual_se"] = 0.0
        for name in "intercept", "slope":
            parts = {"se": 0.0, "t": None, "p": None, "ci": (result[name],) * 2}
            result |= {f"{name}_{part}": value for part, value in parts.items()}
    return result | {"r": within_one(result["r"])}


huge = partial(number, limit=1e100)
DOORS: dict[str, list[Callable[[Any, str], Any]]] = {
    "mean": [column],
    "variance": [column, number],
    "covariance": [column, number, column, number],
    "coefficients": [line_rows],
    "simple_linear_regression": [line_rows, new_rows],
    "rmse_metric": [column, column],
    "evaluate_algorithm": [any_rows, algorithm],
    "best_fit_slope": [varying, precise],
    "columns": [unzip],
    "residuals": [column, column_or_number],
    "squared_error": [column, column_or_number],
    "squared_Error": [column, column_or_number],
    "r_squared": [varying, column_or_number],
    "deviations": [column],
    "correlation": [varying, varying],
    "slope_through_origin": [origin_rows],
    "random_order": [whole, seed],
    "train_test_split": [split_rows, real, seed],
    "holdout_rmse": [any_rows, any_rows, algorithm],
    "cross_validate": [any_rows, partial(algorithm, in_folds=True), whole, seed],
    "descent_steps": [line_rows, rate, whole],
    "gradient_descent": [line_rows, rate, whole],
    "t_area": [huge, huge],
    "t_p_value": [huge, huge],
    "t_critical": [real, huge],
    "residual_se": [scatter_rows],
    "standard_errors": [scatter_rows, column],
    "confidence_interval": [scatter_rows, number, real],
    "prediction_interval": [scatter_rows, number, real],
    "summary": [scatter_rows, real],
    "cooks_distance": [imperfect_rows],
}
RESULTS: dict[str, Callable[[Any, Any], Any]] = {  # given the first argument too
    "coefficients": lambda line, d: [d.y[0], 0.0] if nearly_constant(d.y) else line,
    "best_fit_slope": lambda line, _: (line[0] + 0.0, line[1]),  # never -0.0
    "correlation": lambda r, _: within_one(r),
    "t_p_value": lambda p, _: within_one(p),
    "residual_se": lambda s, data: s if s > data.noise else 0.0,
    "summary": exact_summary,
}


def door(lesson: Any, shown_as: type | None = None) -> Any:
    """Return a lesson function with its checks. help() still shows the lesson."""
    names = lesson.__code__.co_varnames[: lesson.__code__.co_argcount]
    checks = dict(zip(names, DOORS[lesson.__name__]))
    finish = RESULTS.get(lesson.__name__)

    @wraps(lesson)
    def checked(*args: Any, **kwargs: Any) -> Any:
        given = dict(zip(names, args), **kwargs)
        for name in given:
            if name in checks:
                given[name] = checks[name](given[name], name)
        if len(given) < len(args) + len(kwargs):
            lesson(*args, **kwargs)  # Python says which argument is one too many
        if len(given) > 1:
            pair_up(given)
        result = lesson(**given)
        result = finish(result, given[names[0]]) if finish else result
        return shown_as(result) if shown_as else result

    checked.__module__ = "scratchreg"  # where pickle will find it
    return checked
