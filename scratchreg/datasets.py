"""Load a file or a bundled data set as rows [[x, y], ...], and describe a column."""

import math
import os
import warnings

from scratchreg.choosing import Column
from scratchreg.files import load_columns
from scratchreg.regression import as_floats


def load_csv(
    path: str | os.PathLike[str],
    x: Column = None,
    y: Column = None,
    *,
    decimal: str | None = None,
    encoding: str = "utf-8",
) -> list[list[float]]:
    """Return two columns of a file as rows [[x, y], ...]. "-" is standard input.

    Choose columns by name or by number, counted from 1. A row with a missing x or
    y is left out, with a warning. decimal, "." or ",", settles what 1,234 means.
    lessons/files.md has the rules.

    >>> load_csv(bundled()["five_points"], x="y", y="x")
    [[1.0, 1.0], [3.0, 2.0], [3.0, 4.0], [2.0, 3.0], [5.0, 5.0]]
    """
    _, xs, ys, note = load_columns(os.fspath(path), x, y, decimal, encoding)
    if note:
        warnings.warn(note, stacklevel=2)
    return [[a, b] for a, b in zip(xs, ys)]


def load_dataset(name: str) -> list[list[float]]:
    """Return a bundled data set as rows [[x, y], ...].

    The names are insurance, four_points, five_points and anscombe1 to anscombe4.

    >>> load_dataset("insurance")[:3]
    [[108.0, 392.5], [19.0, 46.2], [13.0, 15.7]]
    """
    paths = bundled()
    if name not in paths:
        raise ValueError(
            f"no data set is called {name!r}. Choose from {', '.join(paths)}, "
            "or read a file with load_csv"
        )
    return load_csv(paths[name])


def describe(values: list[float]) -> dict[str, float]:
    """Return the count, mean, std, min, quartiles and max, as pandas defines them.

    std divides by n - 1, and quartiles are interpolated between the sorted values.

    >>> table = describe([1, 2, 3, 4, 10])
    >>> table["mean"], round(table["std"], 3), table["25%"], table["max"]
    (4.0, 3.536, 2.0, 10.0)
    """
    import statistics  # slow to import, and fitting does not need it

    values = as_floats(values)
    if len(values) < 2:
        raise ValueError("at least two values are needed to describe their spread")
    lower, median, upper = statistics.quantiles(values, n=4, method="inclusive")
    return {
        "count": len(values),
        "mean": statistics.fmean(values),
        "std": math.sqrt(statistics.variance(values)),
        "min": min(values),
        "25%": lower,
        "50%": median,
        "75%": upper,
        "max": max(values),
    }


def bundled() -> dict[str, str]:
    """Return the path of each bundled data set, by name.

    >>> sorted(bundled())[-3:]
    ['five_points', 'four_points', 'insurance']
    """
    package = os.path.dirname(os.path.realpath(__file__))
    folder = os.path.join(package, "data")  # once installed
    if not os.path.isdir(folder):  # in a clone
        folder = os.path.join(os.path.dirname(package), "data")
    files = sorted(name for name in os.listdir(folder) if name.endswith(".csv"))
    return {name.removesuffix(".csv"): os.path.join(folder, name) for name in files}
