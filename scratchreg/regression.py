"""The list tutorial, "Simple Linear Regression from Scratch with Python".

    mean                      the average
    variance                  how far values spread around their mean
    covariance                how x and y move together
    coefficients              [b0, b1] of the best line, y = b0 + b1 * x
    simple_linear_regression  learn the line from some rows, predict for others
    rmse_metric               the typical size of a prediction's error
    evaluate_algorithm        that error, on the rows the line was learnt from

zip pairs the values of two lists, and strict=True makes it refuse lists of different
lengths. This file stands alone: copy it anywhere.
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt

# Type hints. They are used in quotes, so a function can be pasted without them.
Numbers = Sequence[float]  # [1, 2, 4]
Rows = Iterable[Numbers]  # [[x, y], [x, y], ...]
Algorithm = Callable[..., Numbers]  # a function like simple_linear_regression


def mean(values: "Numbers") -> float:
    """Return the average of the values.

        mean = sum(x) / n

    >>> round(mean([1, 2, 4, 7]), 3)  # 14 / 4
    3.5
    """
    return sum(values) / len(values)


def variance(values: "Numbers", mean: float) -> float:
    """Return the sum of the squared distances from the mean that is given.

        variance = sum((x - mean)^2)

    >>> round(variance([1, 2, 4, 7], 3.5), 3)  # 6.25 + 2.25 + 0.25 + 12.25
    21.0

    As in the tutorial, this is a sum. A textbook's variance divides it by n - 1.
    """
    return sum([(x - mean) ** 2 for x in values])


def covariance(x: "Numbers", mean_x: float, y: "Numbers", mean_y: float) -> float:
    """Return a sum that is positive when x and y rise together.

        covariance = sum((x - mean_x) * (y - mean_y))

    >>> round(covariance([1, 2, 6], 3, [2, 8, 6.5], 5.5), 3)  # 7 - 2.5 + 3
    7.5

    As in the tutorial, this is a sum. A textbook's covariance divides it by n - 1.
    """
    return sum([(xi - mean_x) * (yi - mean_y) for xi, yi in zip(x, y, strict=True)])


def coefficients(data: "Rows") -> list[float]:
    """Return [b0, b1], the intercept and the slope of the least-squares line.

        b1 = covariance(x, y) / variance(x)
        b0 = mean(y) - b1 * mean(x)

    >>> b0, b1 = coefficients([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> round(b0, 3), round(b1, 3)  # b1 = 8 / 10, and b0 = 2.8 - 0.8 * 3
    (0.4, 0.8)

    The intercept comes first. best_fit_slope gives the opposite order.
    """
    rows = list(data)  # data may be a zip, which can be read only once
    x, y = [xi for xi, yi in rows], [yi for xi, yi in rows]
    if all(xi == x[0] for xi in x):
        raise ValueError("x must vary")
    mean_x, mean_y = mean(x), mean(y)
    b1 = covariance(x, mean_x, y, mean_y) / variance(x, mean_x)
    b0 = mean_y - b1 * mean_x
    return [b0, b1]


def simple_linear_regression(train: "Rows", test: "Rows") -> list[float]:
    """Learn the line from the train rows, and predict y for each test row.

        y_hat = b0 + b1 * x

    >>> train = [[1, 3], [3, 4], [5, 5]]  # on the line y = 2.5 + 0.5 * x
    >>> [round(y_hat, 3) for y_hat in simple_linear_regression(train, [[2], [10]])]
    [3.5, 7.5]

    Only a test row's x is read, so the row may be [x], [x, None] or [x, y].
    """
    b0, b1 = coefficients(train)
    return [b0 + b1 * row[0] for row in test]


def rmse_metric(actual: "Numbers", predicted: "Numbers") -> float:
    """Return the root mean squared error: a typical error, in the units of y.

        rmse = sqrt(sum((predicted - actual)^2) / n)

    >>> round(rmse_metric([1, 2, 3, 4], [1, 2, 6, 0]), 3)  # sqrt((9 + 16) / 4)
    2.5
    """
    return sqrt(mean([(p - a) ** 2 for a, p in zip(actual, predicted, strict=True)]))


def evaluate_algorithm(dataset: "Rows", algorithm: "Algorithm") -> float:
    """Return the RMSE of algorithm(train, test), with the dataset as both.

    The test rows are [x, None], so the algorithm cannot read y from them.

    >>> dataset = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]
    >>> round(evaluate_algorithm(dataset, simple_linear_regression), 3)
    0.693

    This is training error, which flatters: the algorithm has learnt from these
    very rows. For the error on unseen data, use holdout_rmse.
    """
    train = [[x, y] for x, y in dataset]
    test = [[x, None] for x, y in train]
    actual = [y for x, y in train]
    return rmse_metric(actual, algorithm(train, test))
