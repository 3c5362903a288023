"""Can gradient descent improve the line? It finds the same one, step by step.

    descent_steps     walk downhill on the loss, showing each step
    gradient_descent  [b0, b1] at the bottom of the hill

The loss is the mean squared error. A pass reads every row once, and takes one step.
"""

import math
from collections.abc import Iterator

from scratchreg.best_fit import deviations
from scratchreg.regression import as_floats, check_varies, columns, mean, variance


def descent_steps(
    data: list[list[float]],
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> Iterator[tuple[float, float, float]]:
    """Yield (b0, b1, loss) for the starting line, and then after each pass.

        error = b0 + b1 * x - y
        loss  = mean(error^2)
        b0    = b0 - learning_rate * 2 * mean(error)
        b1    = b1 - learning_rate * 2 * mean(error * x)

    >>> steps = descent_steps([[-1, 1], [1, 5]], 0.25, passes=2, standardise=False)
    >>> [[round(number, 3) for number in step] for step in steps]
    [[0.0, 0.0, 13.0], [1.5, 1.0, 3.25], [2.25, 1.5, 0.812]]

    Raw data starts from the line y = 0, and every data set needs its own rate.
    Standardising measures x and y from their means, and x in standard deviations.
    The walk then starts from the flat line y = mean(y), and any rate below 1
    gets there, given enough passes. The lines yielded are in the data's own units.

    Needs: import math; from collections.abc import Iterator; mean, variance,
        as_floats, columns, check_varies, deviations
    """
    x, y = map(as_floats, columns(data))
    check_varies(x, "x")
    if not learning_rate > 0 or passes < 0:
        raise ValueError("learning_rate must be above 0, and passes at least 0")
    n = len(x)
    x_shift, y_shift, scale = 0.0, 0.0, 1.0
    if standardise:
        x_shift, y_shift = mean(x), mean(y)
        scale = math.sqrt(variance(x, x_shift) / n)
        x, y = [d / scale for d in deviations(x)], deviations(y)
    b0 = b1 = 0.0
    first_loss = math.fsum([yi * yi / n for yi in y])
    for _ in range(passes + 1):
        errors = [b0 + b1 * xi - yi for xi, yi in zip(x, y)]
        loss = math.fsum([error * error / n for error in errors])
        if not loss <= first_loss * 1.000001:  # uphill, by more than rounding
            raise ValueError(f"diverged: lower learning_rate from {learning_rate}")
        yield y_shift + b0 - b1 / scale * x_shift, b1 / scale, loss
        b0 -= learning_rate * 2 * math.fsum(errors) / n
        b1 -= learning_rate * 2 * math.fsum([e * xi for e, xi in zip(errors, x)]) / n


def gradient_descent(
    data: list[list[float]],
    learning_rate: float = 0.2,
    passes: int = 100,
    standardise: bool = True,
) -> list[float]:
    """Return [b0, b1], the line where descent_steps ends, if that is the bottom.

        at the bottom, mean(error) = 0 and mean(error * (x - mean(x))) = 0

    >>> b0, b1 = gradient_descent([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> round(b0, 3), round(b1, 3)
    (0.4, 0.8)

    A line that has not settled to about 9 digits is an error, not an answer. To
    look at unfinished lines, use descent_steps.

    Needs: import math; from collections.abc import Iterator; mean, variance,
        as_floats, columns, check_varies, deviations, descent_steps
    """
    data = list(data)
    for step in descent_steps(data, learning_rate, passes, standardise):
        b0, b1, loss = step
    # Are the errors, on the whole, still off zero or tilted along x?
    x, y = columns(data)
    dx, dy = deviations(x), deviations(y)
    mean_y = mean(y)
    offset = b0 + b1 * mean(x) - mean_y
    tilt = math.fsum([(b1 * a - b) * a for a, b in zip(dx, dy)]) / variance(dx, 0)
    # Each coefficient must be right to 9 digits or, if it is near 0, to rounding.
    rounding = 1e-12 * (max(dy) or abs(mean_y))
    level = abs(offset) <= 1e-9 * abs(b0) + rounding + 1e-15 * abs(mean_y)
    straight = abs(tilt) <= 1e-9 * abs(b1) + rounding / max(dx)
    if not (level and straight):
        raise ValueError(
            f"not settled after {passes} passes: allow more, or change learning_rate"
        )
    return [b0, b1]
