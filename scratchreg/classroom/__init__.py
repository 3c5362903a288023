"""Lesson code goes in, and snippets, worksheets, marks and practice data come out.

The other files here would add 20 ms to every command, so each is imported when needed.
"""

from scratchreg.checks import whole
from scratchreg.showing.formatting import Text

SIX = [
    "mean",
    "variance",
    "covariance",
    "coefficients",
    "simple_linear_regression",
    "rmse_metric",
]


def as_code(source: str) -> Text:
    code = Text(source)
    code.markdown = f"```python\n{source.rstrip()}\n```"
    return code


def snippet(*names: str, plain: bool = False) -> Text:
    """Return the named functions and all that they need, as one block that runs alone.

    plain leaves out docstrings and type hints. With no name, list the names.

    >>> print(snippet("mean", plain=True).strip())
    from math import fsum
    <BLANKLINE>
    <BLANKLINE>
    def mean(values):
        return fsum(values) / len(values)
    """
    from scratchreg.classroom.snippets import assemble, listing

    return as_code(assemble(names, plain)) if names else Text(listing())


def exercise(*names: str) -> Text:
    """Return a worksheet that marks itself, with the named functions left to write.

    With no name, they are the list tutorial's first six.

    >>> exercise().count('    raise NotImplementedError("')
    6
    """
    from scratchreg.classroom.sheets import as_script

    return as_code(as_script(names or SIX))


def practice_data(seed: int | str, rows: int = 5) -> list[list[int]]:
    """Return a problem to do by hand, which the seed decides: a number, or a name.

    The means are whole, the coefficients exact to one decimal, and the fit imperfect.

    >>> practice_data(17)
    [[6, 16], [7, 16], [9, 7], [11, 5], [12, 6]]
    """
    from random import Random

    if not 3 <= (n := whole(rows, "rows")) <= 20:
        raise ValueError(f"rows must be from 3 to 20, to do by hand, not {rows}")
    chance = Random(str(seed)).random  # only random() repeats on every Python
    while True:  # in whole numbers, so that every machine agrees
        x = sorted(sorted(range(1, n + 8), key=lambda _: chance())[:n])
        rise = [-3, -2, -1, 1, 2, 3][int(chance() * 6)]
        y = [rise * xi * 9 // (n + 7) + int(chance() * 7) for xi in x]
        lift, short = 1 + int(chance() * 6) - min(y), -sum(y) % n
        y = [yi + lift + (i < short) for i, yi in enumerate(y)]  # now its mean is whole
        dx, dy = [xi - sum(x) // n for xi in x], [yi - sum(y) // n for yi in y]
        Sxy = sum(a * b for a, b in zip(dx, dy))
        Sxx, Syy = sum(a * a for a in dx), sum(b * b for b in dy)
        like_a_total = any(
            [x[i], y[i]] == [sum(x[:i]), sum(y[:i])] for i in range(3, n)
        )
        if (
            not like_a_total
            and sum(x) % n == 10 * Sxy % Sxx == 0
            and 0 < Sxy**2 < Sxx * Syy
        ):
            return [[xi, yi] for xi, yi in zip(x, y)]
