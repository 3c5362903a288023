"""Does the line work on unseen data? Hold some rows back, and find out.

    random_order      a shuffle that can be repeated
    train_test_split  split the rows into a set to learn from and a set to test on
    holdout_rmse      learn from one set, and measure the error on the other
    cross_validate    give every row a turn at being held back

An algorithm is a function like simple_linear_regression: it takes (train, test)
and returns a prediction for each test row.
"""

from math import sqrt

from scratchreg.best_fit import columns
from scratchreg.regression import Algorithm, Rows, rmse_metric


def random_order(n: int, seed: int) -> list[int]:
    """Return the numbers from 0 to n - 1, shuffled in a way that the seed decides.

    >>> random_order(5, seed=0)
    [0, 3, 4, 2, 1]

    Python promises that random() repeats from version to version. It makes no
    such promise for random.shuffle.
    """
    from random import Random

    order = list(range(n))
    chance = Random(seed)
    for i in range(n):
        j = int(chance.random() * (i + 1))  # any place from 0 to i
        order[i], order[j] = order[j], order[i]
    return order


def train_test_split(
    data: "Rows", *, test_fraction: float = 0.25, seed: int = 0
) -> tuple[list[list[float]], list[list[float]]]:
    """Return (train, test): the rows, split at random into two sets.

        test size = round(n * test_fraction), but neither set is left empty

    >>> data = [[x, 2 * x] for x in range(8)]
    >>> train, test = train_test_split(data, test_fraction=0.25)
    >>> len(train), len(test)
    (6, 2)

    test_fraction must be named, because in other courses a bare 0.6 is the part to
    train on. The same seed gives the same split. Try several: a small set is noisy.
    """
    if not 0 < test_fraction < 1:
        raise ValueError(f"test_fraction must be between 0 and 1, not {test_fraction}")
    rows = [[x, y] for x, y in data]
    size = max(1, min(round(len(rows) * test_fraction), len(rows) - 1))
    places = random_order(len(rows), seed)
    train = [row for row, place in zip(rows, places) if place >= size]
    test = [row for row, place in zip(rows, places) if place < size]
    return train, test


def holdout_rmse(train: "Rows", test: "Rows", algorithm: "Algorithm") -> float:
    """Return the algorithm's RMSE on the test rows, having learnt from train alone.

    The algorithm gets the test rows as [x, None], so it never sees their y.

    >>> def first_y(train, test):
    ...     return [train[0][1] for row in test]
    >>> round(holdout_rmse([[0, 2]], [[1, 1], [2, 9]], first_y), 3)  # out by 1 and 7
    5.0
    """
    test_x, test_y = columns(test)
    predicted = algorithm([[x, y] for x, y in train], [[x, None] for x in test_x])
    return rmse_metric(test_y, predicted)


def cross_validate(
    data: "Rows", algorithm: "Algorithm", folds: int = 5, seed: int = 0
) -> float:
    """Split the rows into folds, hold back each in turn, and return the overall RMSE.

        rmse = sqrt(sum(every held-back row's squared error) / n)

    >>> def average_y(train, test):
    ...     return [sum(y for x, y in train) / len(train) for row in test]
    >>> data = [[1, 0], [2, 2], [3, 4]]
    >>> round(cross_validate(data, average_y, folds=3), 3)  # sqrt((9 + 0 + 9) / 3)
    2.449

    folds=len(data) leaves out one row at a time, and then the seed does not matter.
    """
    rows = list(data)  # data may be a zip, which can be read only once
    n = len(rows)
    if folds not in range(2, n + 1):
        raise ValueError(f"folds must be from 2 to the {n} rows given, not {folds}")
    row_folds = [place % folds for place in random_order(n, seed)]
    squared_errors = []
    for fold in range(folds):
        test = [row for row, its_fold in zip(rows, row_folds) if its_fold == fold]
        train = [row for row, its_fold in zip(rows, row_folds) if its_fold != fold]
        squared_errors.append(len(test) * holdout_rmse(train, test, algorithm) ** 2)
    return sqrt(sum(squared_errors) / n)
