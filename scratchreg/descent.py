"""Can gradient descent improve the line? It finds the same one, step by step.

    walk_downhill     the descent itself: measure the loss, take a step, and repeat
    descent_steps     the same walk on standardised data, where it is much shorter
    at_bottom         whether a line has arrived
    gradient_descent  [b0, b1] at the bottom of the hill

The loss is the mean squared error. A pass reads every row once, and takes one step.
"""

from collections.abc import Iterator
from math import isfinite, sqrt

from scratchreg.best_fit import columns, deviations, shifted
from scratchreg.regression import Numbers, Rows, coefficients, mean, variance


def walk_downhill(
    x: "Numbers", y: "Numbers", learning_rate: float, passes: int
) -> "Iterator[tuple[float, float, float]]":
    """Yield (b0, b1, loss) for the line b0 = b1 = 0, and then after each pass.

        error = b0 + b1 * x - y
        loss  = mean(error^2)
        b0    = b0 - learning_rate * 2 * mean(error)
        b1    = b1 - learning_rate * 2 * mean(error * x)

    >>> steps = walk_downhill([-1, 1], [1, 5], learning_rate=0.25, passes=2)
    >>> [[round(float(number), 3) for number in step] for step in steps]
    [[0.0, 0.0, 13.0], [1.5, 1.0, 3.25], [2.25, 1.5, 0.812]]

    If the rate is too high, the loss grows with every pass, until it is infinite.
    error * error can reach infinity, where error**2 would raise an error of its own.
    """
    b0 = b1 = 0.0
    for _ in range(passes + 1):
        errors = [b0 + b1 * xi - yi for xi, yi in zip(x, y, strict=True)]
        loss = mean([error * error for error in errors])
        if not isfinite(loss):
            raise ValueError(f"diverged: lower learning_rate from {learning_rate}")
        yield b0, b1, loss
        b0 -= learning_rate * 2 * mean(errors)
        b1 -= learning_rate * 2 * mean([error * xi for error, xi in zip(errors, x)])


def descent_steps(
    data: "Rows",
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> "Iterator[tuple[float, float, float]]":
    """Yield walk_downhill's (b0, b1, loss), having standardised the data if asked.

        sd    = sqrt(variance(x) / n)
        new x = (x - mean(x)) / sd
        new y = y - mean(y)

    >>> steps = descent_steps([[0, 1], [4, 5]], 0.25, passes=2)
    >>> [[round(float(number), 3) for number in step] for step in steps]
    [[3.0, 0.0, 4.0], [2.0, 0.5, 1.0], [1.5, 0.75, 0.25]]

    On standardised data, any rate below 1 gets to the bottom, given enough passes.
    Each line is turned back into the data's own units before it is yielded.
    """
    x, y = columns(data)
    if all(xi == x[0] for xi in x):
        raise ValueError("x must vary")
    if not standardise:
        yield from walk_downhill(x, y, learning_rate, passes)
        return
    mean_x, mean_y = mean(x), mean(y)
    dx, dy = deviations(x), deviations(y)
    sd = sqrt(variance(dx, 0) / len(x))  # the mean of dx is 0
    new_x = [d / sd for d in dx]
    for new_b0, new_b1, loss in walk_downhill(new_x, dy, learning_rate, passes):
        b1 = new_b1 / sd
        yield mean_y - b1 * mean_x + new_b0, b1, loss


def at_bottom(data: "Rows", b0: float, b1: float) -> bool:
    """Say whether a line is the best one, to about 7 digits.

    The best line passes through the two means, with the slope of coefficients.

    >>> at_bottom([[1, 3], [2, 5]], 1, 2), at_bottom([[1, 3], [2, 5]], 4, 0)
    (True, False)
    """
    x, y = columns(data)
    _, best_b1 = coefficients(zip(shifted(x), shifted(y)))
    too_high = b0 - (mean(y) - b1 * mean(x))
    too_steep = (b1 - best_b1) * (max(x) - min(x))
    size = max(y) - min(y) or abs(y[0])  # y's range or, if it has none, its value
    return abs(too_high) + abs(too_steep) <= size / 10**7


def gradient_descent(
    data: "Rows",
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> list[float]:
    """Follow descent_steps to the bottom of the hill, and return [b0, b1].

    >>> b0, b1 = gradient_descent([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> round(b0, 3), round(b1, 3)
    (0.4, 0.8)

    A rate that is far too low stops short of the bottom, and that is an error. To
    look at such a line, use descent_steps.
    """
    rows = list(data)  # data may be a zip, which can be read only once
    steps = descent_steps(rows, learning_rate, passes, standardise)
    b0, b1, first_loss = next(steps)  # the starting line
    line = [b0, b1]
    for b0, b1, loss in steps:
        if loss > 2 * first_loss:  # clearly uphill, and not just by rounding
            raise ValueError(f"diverged: lower learning_rate from {learning_rate}")
        if [b0, b1] == line:  # the step was too small to move the line
            break
        line = [b0, b1]
    if not at_bottom(rows, *line):
        raise ValueError(f"not settled at {line}: change passes or learning_rate")
    return line
