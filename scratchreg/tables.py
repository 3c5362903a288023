"""A file's text to two named columns of numbers. lessons/files.md has the rules."""

import math
import re
from collections.abc import Sequence
from itertools import compress

from scratchreg.cells import decimal_marks, plain_numbers, read_numbers
from scratchreg.choosing import Column, choose_columns
from scratchreg.layout import Layout, find_layout
from scratchreg.totals import find_totals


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
    if (at := find_totals(xs, ys, layout.sample, last_rows)) is not None:
        raise ValueError(
            f"line {lines[at]} is a totals row, and not a point. Delete it, and any "
            "subtotals. If it is a real point, move it to the second row"
        )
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
    others = [cell for row in layout.sample for cell in row]
    usual = not decimal and layout.separator == "," and "," not in "".join(others)
    if usual and (numbers := plain_numbers(cells)):
        return numbers
    decimal = decimal or next(decimal_marks(cells), "")
    if not decimal:  # every mark is like the one in 1,234: ask the other columns
        marks = set(decimal_marks(others))
        if marks == {","} and layout.separator == "," and "." in "".join(cells):
            decimal = ""  # a quoted "1,2" elsewhere may be a list, and not a number
        elif len(marks) == 1:
            decimal = marks.pop()
        elif not may_have_thousands(cells, layout.separator):
            decimal = "."
    numbers = plain_numbers(cells) if decimal == "." else None
    return numbers or read_numbers(cells, lines, decimal)


def may_have_thousands(cells: list[str], separator: str) -> bool:
    """Say whether the marks in a column of cells like 1.234 might not be decimal."""
    text = "".join(cells)
    if "," in text or "." not in text:
        return "," in text
    # 980 beside 1.200: whoever kept those zeros would have written 980.000.
    mixed = any(map(str.isdecimal, cells)) and any(
        "." in c and c[-1] == "0" for c in cells
    )
    return separator == ";" or "€" in text or mixed and separator != ","
