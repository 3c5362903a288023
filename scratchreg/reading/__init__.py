"""A file, or a bundled name, goes in, and two named columns of numbers come out.

lessons/files.md states the six rules, and table.py takes a file through them:

    files, options       the lines of text, and what the user has said about them
    separator, grid      rule 1: the separator, and the cells that it gives
    sections, header     rule 2: where each table is, and its names
    layout               the one to read; sampling and shape say what its rows are like
    table, widths        rule 3: every line is a point, a gap or a question
    values               rule 4: one reading for a column, by amounts, timeline or
                         times, with readings, packed and clocks
    cells, dates         what one cell holds
    choosing             rule 5: which columns are x and y
    summaries, doubts    rule 6: rows that may not be points, with figures and totals
    problems, questions  what the user is asked; spans writes its lists of lines
"""

import os
from collections.abc import Sequence
lazy import warnings

from scratchreg.reading.files import NO_DATA, bundled
from scratchreg.reading.options import Options
from scratchreg.reading.table import load_table


def load_csv(
    path: str | os.PathLike[str],
    x: str | int | None = None,
    y: str | int | None = None,
    *,
    decimal: str | None = None,
    encoding: str = "utf-8",
    lines: str | None = None,
    missing: Sequence[str | float] | float = (),
    date_format: Sequence[str] | None = None,
    clock: int | str | None = None,
) -> list[list[float]]:
    """Return two columns of a file as rows [[x, y], ...]. "-" is standard input.

    Choose columns by name or by number, counted from 1. A row with a missing x or y
    is left out, with a warning. Dates in x become days since the earliest, and times
    become seconds. When the file leaves a doubt, the error names the keyword that
    settles it.

    >>> load_csv(dataset_path("five_points"), x="y", y="x", lines="2-3,6")
    [[1.0, 1.0], [3.0, 2.0], [5.0, 5.0]]
    """
    options = Options(
        x=x,
        y=y,
        decimal=decimal,
        encoding=encoding,
        lines=lines,
        missing=as_texts(missing),
        date_format=as_texts(date_format or ()),
        clock=None if clock is None else str(clock),
    )
    table = load_table(os.fspath(path), os.fspath(path), options)
    if table.note:
        warnings.warn(f"{table.name}: {table.note}", stacklevel=2)
    return [[a, b] for a, b in zip(table.x, table.y)]


def as_texts(given: Sequence[str | float] | float) -> tuple[str, ...]:
    """Return a keyword's one value, or its several, as texts."""
    values = [given] if isinstance(given, (str, int, float)) else given
    return tuple(str(value) for value in values)


def dataset_path(name: str) -> str:
    """Return the path of a bundled data set's CSV file.

    The names are insurance, four_points, five_points and anscombe1 to anscombe4.

    >>> dataset_path("insurance").endswith("insurance.csv")
    True
    """
    paths = bundled()
    if name not in paths:
        advice = f"Choose from {', '.join(paths)}" if paths else NO_DATA
        raise ValueError(
            f"no data set is called {name!r}. {advice}, or read a file with load_csv"
        )
    return paths[name]


def load_dataset(name: str) -> list[list[float]]:
    """Return a bundled data set as rows [[x, y], ...].

    The names are insurance, four_points, five_points and anscombe1 to anscombe4.

    >>> load_dataset("insurance")[:3]
    [[108.0, 392.5], [19.0, 46.2], [13.0, 15.7]]
    """
    return load_csv(dataset_path(name))
