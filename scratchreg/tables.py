"""A file's text to two named columns of numbers. lessons/files.md has the rules."""

import math
import re
from collections.abc import Sequence
from itertools import compress, filterfalse

from scratchreg.cells import decimal_marks, plain_numbers, read_numbers
from scratchreg.choosing import Column, choose_columns
from scratchreg.layout import Layout, find_layout

TOTALS = ("total", "totals", "subtotal", "grand total", "sum")


def read_table(
    content: bytes, x: Column, y: Column, decimal: str | None, command: str
) -> tuple[list[str], list[float], list[float], list[int]]:
    """Return the two names, x, y, and the lines left out for a missing value.

    content is UTF-8. command starts the suggestion when columns must be chosen.
    """
    layout = find_layout(content)
    i, j = choose_columns(layout, content, x, y, command)
    lines, x_cells, y_cells, last_rows = layout.read(content, i, j)
    del content  # a large file's text takes more room than its numbers
    if all(is_packed_date(cell.strip()) for cell in x_cells if cell) and any(x_cells):
        raise ValueError(
            f"line {lines[0]}: x holds dates, written as YYYYMMDD. "
            "Use a number, such as days since the first row"
        )
    xs = read_column(x_cells, lines, decimal, layout)
    del x_cells
    ys = read_column(y_cells, lines, decimal, layout)
    refuse_totals(xs, ys, lines, last_rows)
    left_out = []
    if math.isnan(sum(xs) + sum(ys)):
        whole = [not (math.isnan(a) or math.isnan(b)) for a, b in zip(xs, ys)]
        left_out = [line for line, keep in zip(lines, whole) if not keep]
        xs, ys = list(compress(xs, whole)), list(compress(ys, whole))
    if not xs:
        raise ValueError(
            f"from line {layout.start} on, no row has both an x and a y. "
            "Fill them in, or choose other columns with -x and -y"
        )
    return [layout.names[i] or "x", layout.names[j] or "y"], xs, ys, left_out


def is_packed_date(cell: str) -> bool:
    """Recognise a date such as 20240131, which would pass for a number."""
    pattern = r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
    return len(cell) == 8 and bool(re.fullmatch(pattern, cell))


def read_column(
    cells: list[str], lines: Sequence[int], decimal: str | None, layout: Layout
) -> list[float]:
    """Settle the column's decimal mark, once, and read its numbers."""
    commas = any("," in cell for row in layout.sample for cell in row)
    doubt = decimal == "," or not decimal and (commas or layout.separator == ";")
    if not doubt and (numbers := plain_numbers(cells)):
        return numbers
    decimal = decimal or next(decimal_marks(cells), "")
    if not decimal:  # every mark is like the one in 1,234: ask the other columns
        marks = set(decimal_marks(cell for row in layout.sample for cell in row))
        if len(marks) == 1:
            decimal = marks.pop()
        elif layout.separator != ";" and not set(",€") & set("".join(cells)):
            decimal = "."
    numbers = plain_numbers(cells) if decimal == "." else None
    return numbers or read_numbers(cells, lines, decimal)


def refuse_totals(
    xs: list[float], ys: list[float], lines: Sequence[int], last_rows: list[list[str]]
) -> None:
    """Raise an error if one of the last rows sums up the rows above it."""
    rows = enumerate(last_rows, len(xs) - len(last_rows))
    fitted = [
        (at, row) for at, row in rows if at > 1 and not math.isnan(xs[at] + ys[at])
    ]
    for at, cells in fitted:
        labels = [cell.strip(" :").lower() for cell in cells]
        total = any(label in TOTALS for label in labels)
        if any(label.startswith((*TOTALS, "mean", "average")) for label in labels):
            total |= sums_up(xs, at, True) and sums_up(ys, at, True)
        elif at == fitted[-1][0] and at > 2:  # with no label, only the sums tell
            steady = math.isclose(xs[at] - xs[at - 1], xs[at - 1] - xs[at - 2])
            total = not steady and sums_up(xs, at, False) and sums_up(ys, at, False)
        if total:
            raise ValueError(
                f"line {lines[at]} is a totals row, and not a point. Delete it, "
                "and any subtotals. If it is a real point, move it to the top"
            )


def sums_up(column: list[float], at: int, labelled: bool) -> bool:
    """Say whether a value is the sum of those above it or, if labelled, their mean."""
    above = list(filterfalse(math.isnan, column[:at]))
    total, value = sum(above), column[at]
    if labelled and above and math.isclose(value, total / len(above), rel_tol=0.02):
        return True
    rounding = 0 if total % 1 == 0 else 1e-3  # a sheet shows fewer digits than it adds
    return value != 0 and math.isclose(value, total, rel_tol=rounding)
