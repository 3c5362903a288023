"""The list tutorial, "Simple Linear Regression from Scratch with Python".

    mean                      the average
    variance                  how far values spread around their mean
    covariance                how x and y move together
    coefficients              [b0, b1] of the best line, y = b0 + b1 * x
    simple_linear_regression  learn the line from some rows, predict for others
    rmse_metric               the typical size of a prediction's error
    evaluate_algorithm        that error, on the rows the line was learnt from

Data is a list of rows, [[x, y], ...]. math.fsum is sum without the rounding
errors. Three checks at the end turn bad data into a clear error; skip them on a
first reading. This file stands alone: copy it anywhere.
"""

import math
from collections.abc import Callable


def mean(values: list[float]) -> float:
    """Return the average of the values.

        mean = sum(x) / n

    >>> mean([1, 2, 4, 7])
    3.5

    Needs: import math; as_floats
    """
    values = as_floats(values)
    return math.fsum(values) / len(values)


def variance(values: list[float], mean: float) -> float:
    """Return the sum of the squared distances from the mean.

        variance = sum((x - mean)^2)

    >>> variance([1, 2, 4, 7], 3.5)  # 6.25 + 2.25 + 0.25 + 12.25
    21.0

    As in the tutorial, this is a sum. For the textbook's sample variance,
    divide it by n - 1:

    >>> variance([1, 2, 4, 7], 3.5) / (4 - 1)
    7.0

    Needs: import math; as_floats
    """
    values = as_floats(values)
    mean = as_floats([mean])[0]
    return math.fsum([(x - mean) * (x - mean) for x in values])


def covariance(x: list[float], mean_x: float, y: list[float], mean_y: float) -> float:
    """Return a sum that is positive when x and y rise together.

        covariance = sum((x - mean_x) * (y - mean_y))

    >>> covariance([1, 2, 6], 3, [2, 7, 6], 5)  # -2 * -3 + -1 * 2 + 3 * 1
    7.0

    As in the tutorial, this is a sum. For the textbook's sample covariance,
    divide it by n - 1:

    >>> covariance([1, 2, 6], 3, [2, 7, 6], 5) / (3 - 1)
    3.5

    Needs: import math; as_floats
    """
    x, y = as_floats(x), as_floats(y)
    mean_x, mean_y = as_floats([mean_x, mean_y])
    if len(x) != len(y):
        raise ValueError(f"x has {len(x)} values but y has {len(y)}: pair them up")
    return math.fsum([(xi - mean_x) * (yi - mean_y) for xi, yi in zip(x, y)])


def coefficients(data: list[list[float]]) -> list[float]:
    """Return [b0, b1], the intercept and the slope of the least-squares line.

        b1 = covariance(x, y) / variance(x)
        b0 = mean(y) - b1 * mean(x)

    >>> b0, b1 = coefficients([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> round(b0, 3), round(b1, 3)  # b1 = 8 / 10, and b0 = 2.8 - 0.8 * 3
    (0.4, 0.8)

    The intercept comes first. best_fit_slope gives the opposite order.

    Needs: import math; mean, variance, covariance, as_floats, columns, check_varies
    """
    x, y = columns(data)
    mean_x, mean_y = mean(x), mean(y)
    check_varies(x, "x")
    if all(yi == y[0] for yi in y):  # a flat line, which rounding must not tilt
        return [float(y[0]), 0.0]
    b1 = covariance(x, mean_x, y, mean_y) / variance(x, mean_x)
    b0 = mean_y - b1 * mean_x
    return [b0, b1]


def simple_linear_regression(
    train: list[list[float]], test: list[list[float]]
) -> list[float]:
    """Learn the line from the train rows, and predict y for each test row.

        y_hat = b0 + b1 * x

    >>> train = [[1, 3], [3, 4], [5, 5]]  # on the line y = 2.5 + 0.5 * x
    >>> test = [[2], [10, 99]]
    >>> [round(y_hat, 3) for y_hat in simple_linear_regression(train, test)]
    [3.5, 7.5]

    Only a test row's x is read, so the row may be [x], [x, None] or [x, y].

    Needs: import math; mean, variance, covariance, coefficients, as_floats, columns,
        check_varies
    """
    b0, b1 = coefficients(train)
    test = list(test)
    if not all(hasattr(row, "__len__") and len(row) in (1, 2) for row in test):
        raise ValueError("each test row must be [x] or [x, y], as in [[2], [10]]")
    return [b0 + b1 * x for x in as_floats([row[0] for row in test])]


def rmse_metric(actual: list[float], predicted: list[float]) -> float:
    """Return the root mean squared error: a typical miss, in the units of y.

        rmse = sqrt(sum((predicted - actual)^2) / n)

    >>> round(rmse_metric([1, 2, 3, 4], [1, 2, 6, 0]), 3)  # sqrt((9 + 16) / 4)
    2.5

    Needs: import math; as_floats
    """
    actual, predicted = as_floats(actual), as_floats(predicted)
    n = len(actual)
    if len(predicted) != n:
        raise ValueError(f"{n} actual values but {len(predicted)} predicted ones")
    squared_errors = [(p - a) * (p - a) for a, p in zip(actual, predicted)]
    return math.sqrt(math.fsum(squared_errors) / n)


def evaluate_algorithm(
    dataset: list[list[float]], algorithm: Callable[..., list[float]]
) -> float:
    """Return the RMSE of algorithm(train, test), with the dataset as both.

    The test rows are [x, None], so the algorithm cannot read y from them.

    >>> def cheat(train, test):  # copies y if it can, and otherwise guesses 2
    ...     return [2 if y is None else y for x, y in test]
    >>> round(evaluate_algorithm([[1, 1], [2, 9]], cheat), 3)  # misses by 1 and 7
    5.0

    This is training error, which flatters: the algorithm has learnt from these
    very rows. For the error on unseen data, use holdout_rmse.

    Needs: import math; from collections.abc import Callable; rmse_metric, as_floats,
        columns
    """
    x, y = columns(dataset)
    x, y = as_floats(x), as_floats(y)
    train = [[xi, yi] for xi, yi in zip(x, y)]
    test = [[xi, None] for xi in x]
    return rmse_metric(y, algorithm(train, test))


# The checks


def as_floats(values: list[float]) -> list[float]:
    """Return the values as a list of floats, or say what is wrong with them.

    >>> as_floats((1, 2.5))
    [1.0, 2.5]

    Needs: import math
    """
    if isinstance(values, dict) or getattr(values, "ndim", 1) != 1:
        raise TypeError("give one column of numbers, and not a whole table")
    given = tuple(values)
    if not given:
        raise ValueError("no values: a mean needs at least one, and a line two")
    try:
        size = math.hypot(*given)  # the root of the sum of their squares
    except TypeError:
        raise TypeError(
            "each value must be one number: convert text with float(), "
            "drop rows with None, and split rows with columns()"
        ) from None
    except OverflowError:  # an int too large to be a float
        size = 1e300
    if not math.isfinite(size):
        raise ValueError("a value is NaN or infinite: mend it or drop its row")
    if size > 1e60 or 0 < size < 1e-60:  # their products would not fit in a float
        raise ValueError("values above 1e60, or all below 1e-60: change the units")
    return list(map(float, given))


def columns(data: list[list[float]]) -> tuple[list[float], list[float]]:
    """Split rows into a list of x and a list of y.

    >>> columns([[1, 10], [2, 20], [3, 30]])
    ([1, 2, 3], [10, 20, 30])

    Needs: nothing
    """
    rows = list(data)
    try:
        return [x for x, y in rows], [y for x, y in rows]
    except (TypeError, ValueError):
        raise ValueError("a row is [x, y]: for columns, use list(zip(x, y))") from None


def check_varies(values: list[float], name: str) -> None:
    """Raise an error if the values are all the same, as no line fits such an x.

    >>> check_varies([0.1, 0.1, 0.1], "x")
    Traceback (most recent call last):
    ValueError: undefined when x never varies: give at least two different values

    It compares the values, as rounding leaves their variance a little above zero.

    Needs: import math
    """
    values = list(values)
    if len(values) < 2:
        raise ValueError(f"at least two points are needed, not {len(values)}")
    if all(value == values[0] for value in values):
        raise ValueError(
            f"undefined when {name} never varies: give at least two different values"
        )
    if all(math.isclose(value, values[0], rel_tol=1e-14) for value in values):
        raise ValueError(f"{name} varies only after 14 digits: subtract {values[0]}")
