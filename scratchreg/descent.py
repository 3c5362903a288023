"""Can gradient descent improve the line? It finds the same one, step by step.

    descent_steps     walk downhill on the loss, showing each step
    at_bottom         whether a line has arrived
    gradient_descent  [b0, b1] at the bottom of the hill

The loss is the mean squared error. A pass reads every row once, and takes one step.
"""

from collections.abc import Iterator
from math import isclose, sqrt

from scratchreg.best_fit import columns, deviations
from scratchreg.regression import Rows, mean, variance


def descent_steps(
    data: "Rows",
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> "Iterator[tuple[float, float, float]]":
    """Yield (b0, b1, loss) for the starting line, and then after each pass.

        error = b0 + b1 * x - y
        loss  = mean(error^2)
        b0    = b0 - learning_rate * 2 * mean(error)
        b1    = b1 - learning_rate * 2 * mean(error * x)

    >>> steps = descent_steps([[-1, 1], [1, 5]], 0.25, passes=2, standardise=False)
    >>> [[round(float(number), 3) for number in step] for step in steps]
    [[0.0, 0.0, 13.0], [1.5, 1.0, 3.25], [2.25, 1.5, 0.812]]

    The walk starts from b0 = b1 = 0. Standardising first measures x and y from their
    means, and x in standard deviations (dividing by n), so that any rate below 1
    gets there. The lines yielded are in the data's own units.
    """
    x, y = columns(data)
    if all(xi == x[0] for xi in x):
        raise ValueError("x must vary")
    x_shift, y_shift, scale = 0.0, 0.0, 1.0
    if standardise:
        x_shift, y_shift, dx = mean(x), mean(y), deviations(x)
        scale = sqrt(variance(dx, 0) / len(x))
        x, y = [d / scale for d in dx], deviations(y)
    b0 = b1 = 0.0
    for _ in range(passes + 1):
        errors = [b0 + b1 * xi - yi for xi, yi in zip(x, y)]
        if not max(map(abs, errors)) < 1e150:  # their squares are about to overflow
            raise ValueError(f"diverged: lower learning_rate from {learning_rate}")
        loss = mean([error**2 for error in errors])
        yield y_shift + b0 - b1 / scale * x_shift, b1 / scale, loss
        b0 -= learning_rate * 2 * mean(errors)
        b1 -= learning_rate * 2 * mean([e * xi for e, xi in zip(errors, x)])


def at_bottom(data: "Rows", b0: float, b1: float) -> bool:
    """Say whether a line passes through the means, and leaves errors with no trend.

    >>> at_bottom([[1, 3], [2, 5]], 1, 2), at_bottom([[1, 3], [2, 5]], 4, 0)
    (True, False)
    """
    x, y = columns(data)
    dx, dy = deviations(x), deviations(y)
    scale = sqrt(variance(dx, 0) / len(x))
    trend = mean([(b1 * a - b) * a / scale for a, b in zip(dx, dy)])
    small = 1e-10 * (max(y) - min(y) or abs(y[0]))  # in the units of y
    return isclose(b0, mean(y) - b1 * mean(x), abs_tol=small) and abs(trend) <= small


def gradient_descent(
    data: "Rows",
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> list[float]:
    """Follow descent_steps until the steps become small, and return [b0, b1].

    >>> b0, b1 = gradient_descent([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> round(b0, 3), round(b1, 3)
    (0.4, 0.8)

    A rate that is far too low makes small steps too. So a line that is not at the
    bottom, to about 9 digits, is an error. To look at one, use descent_steps.
    """
    steps = descent_steps(data, learning_rate, passes, standardise)
    *line, first_loss = next(steps)
    for b0, b1, loss in steps:
        if loss > 2 * first_loss:
            raise ValueError(f"diverged: lower learning_rate from {learning_rate}")
        if [b0, b1] == line:  # the step was too small to move the line
            break
        line = [b0, b1]
    if not at_bottom(data, *line):
        raise ValueError(f"not settled at {line}: change passes or learning_rate")
    return line
