"""Does the line work on unseen data? Hold some rows back, and find out.

    train_test_split  deal the rows into a set to learn from and a set to test on
    holdout_rmse      learn from one set, and measure the error on the other
    cross_validate    give every row a turn at being held back
    random_order      a shuffle that can be repeated

An algorithm is a function like simple_linear_regression: it takes (train, test)
and returns a prediction for each test row.
"""

import math
import random
from collections.abc import Callable

from scratchreg.regression import as_floats, columns, rmse_metric


def train_test_split(
    data: list[list[float]], test_fraction: float = 0.25, seed: int = 0
) -> tuple[list[list[float]], list[list[float]]]:
    """Return (train, test): the rows, dealt at random into two sets.

        test size = round(n * test_fraction), but neither set is left empty

    >>> train, test = train_test_split([[x, 2 * x] for x in range(8)])
    >>> len(train), len(test)
    (6, 2)
    >>> sorted(x for x, y in train + test) == list(range(8))  # each row, once
    True

    The same seed gives the same split. Try several: a small test set is noisy.

    Needs: import math; import random; as_floats, columns, random_order
    """
    if not 0 < test_fraction < 1:
        raise ValueError(f"test_fraction must be between 0 and 1, not {test_fraction}")
    x, y = map(as_floats, columns(data))
    rows = [[xi, yi] for xi, yi in zip(x, y)]
    if len(rows) < 2:
        raise ValueError("at least two rows are needed: one to train and one to test")
    size = round(len(rows) * test_fraction)
    size = max(1, min(size, len(rows) - 1))
    places = random_order(len(rows), seed)
    train = [row for row, place in zip(rows, places) if place >= size]
    test = [row for row, place in zip(rows, places) if place < size]
    return train, test


def holdout_rmse(
    train: list[list[float]],
    test: list[list[float]],
    algorithm: Callable[..., list[float]],
) -> float:
    """Return the algorithm's RMSE on the test rows, having learnt from train alone.

    The algorithm gets the test rows as [x, None], so it never sees their y.

    >>> def cheat(train, test):  # copies y if it can, or else the first y in train
    ...     return [train[0][1] if y is None else y for x, y in test]
    >>> round(holdout_rmse([[0, 2]], [[1, 1], [2, 9]], cheat), 3)  # misses by 1 and 7
    5.0

    Needs: import math; from collections.abc import Callable; rmse_metric, as_floats,
        columns
    """
    train_x, train_y = map(as_floats, columns(train))
    test_x, test_y = map(as_floats, columns(test))
    known = [[x, y] for x, y in zip(train_x, train_y)]
    hidden = [[x, None] for x in test_x]
    return rmse_metric(test_y, algorithm(known, hidden))


def cross_validate(
    data: list[list[float]],
    algorithm: Callable[..., list[float]],
    folds: int = 5,
    seed: int = 0,
) -> float:
    """Deal the rows into folds, hold back each in turn, and return the overall RMSE.

        rmse = sqrt(sum(every held-back row's squared error) / n)

    >>> def average_y(train, test):
    ...     return [sum(y for x, y in train) / len(train) for row in test]
    >>> data = [[1, 0], [2, 2], [3, 4]]
    >>> round(cross_validate(data, average_y, folds=3), 3)  # sqrt((9 + 0 + 9) / 3)
    2.449

    folds=len(data) leaves out one row at a time, and then the seed does not matter.
    Each fold costs one run of the algorithm.

    Needs: import math; import random; from collections.abc import Callable;
        rmse_metric, as_floats, columns, holdout_rmse, random_order
    """
    rows = [[x, y] for x, y in zip(*columns(data))]
    n = len(rows)
    if folds not in range(2, n + 1):
        raise ValueError(f"folds must be from 2 to the {n} rows given, not {folds!r}")
    dealt = [place % folds for place in random_order(n, seed)]  # each row's fold
    squared_errors = []
    for fold in range(folds):
        test = [row for row, its_fold in zip(rows, dealt) if its_fold == fold]
        train = [row for row, its_fold in zip(rows, dealt) if its_fold != fold]
        squared_errors.append(len(test) * holdout_rmse(train, test, algorithm) ** 2)
    return math.sqrt(math.fsum(squared_errors) / n)


def random_order(n: int, seed: int) -> list[int]:
    """Return the numbers from 0 to n - 1, shuffled in a way that the seed decides.

    >>> order = random_order(10, seed=0)
    >>> order == list(range(10)), sorted(order) == list(range(10))
    (False, True)
    >>> random_order(10, seed=0) == order
    True

    Python promises that random() repeats from version to version. It makes no
    such promise for random.shuffle.

    Needs: import random
    """
    order = list(range(n))
    chance = random.Random(seed)
    for i in range(n):
        j = int(chance.random() * (i + 1))  # any place from 0 to i
        order[i], order[j] = order[j], order[i]
    return order
