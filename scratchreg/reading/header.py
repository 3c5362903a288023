"""Rule 2, at a table's top: where its data start, and which rows name its columns."""

import re

from scratchreg.reading.cells import is_comment, kinds_in
from scratchreg.reading.grid import Grid
from scratchreg.reading.shape import Shape, is_an_index

type Header = list[list[str]]  # its rows, with the best names first
REACH = 3  # rows above the data, in which to look for a header
UNIT = r"[^xyXY]{0,3}|[(\[].*"  # short, or in brackets
NEARLY_A_VALUE = r"([a-z]+\.? |\W*)\d+(?![\d/])|#.*[!?]$"  # about 3, or #REF!


def find_top(grid: Grid, start: int, shape: Shape) -> tuple[Header, int]:
    """Return the header and the first row of data, of a table from row start on."""
    points = (i for i in range(start, len(grid.rows)) if shape.is_point(grid.rows[i]))
    first = next(points, grid.rows.index(shape.rows[0], start))
    while first > start and is_damaged(grid, first - 1, shape):
        first -= 1
    above = reversed(range(max(start, first - REACH), first))
    header = [names_in(grid, i, shape) for i in above if is_heading(grid, i, shape)]
    while not header and is_title(grid, first, shape):
        first += 1
    return sorted(header, key=are_units), first


def are_units(names: list[str]) -> bool:
    """Say whether a header's row looks like units, and not like names."""
    return all(re.fullmatch(UNIT, name) for name in names)


def is_damaged(grid: Grid, i: int, shape: Shape) -> bool:
    """Say whether a row above the first point is data too. When in doubt, it is."""
    row = grid.rows[i]
    names, values = shape.names_and_values(row)
    if values >= names:
        return True
    if i == 0 or is_comment(row) or not is_heading(grid, i - 1, shape):
        return False
    # Under a header, these are data: "about 3,about 60" and "Al,absent,absent".
    cells = shape.figure_cells(row)
    are_excuses = len(set(cells)) == 1 and shape.kinds[0] == "word"
    return (
        values > 0
        or are_excuses
        or all(re.prefixmatch(NEARLY_A_VALUE, c) for c in cells)
    )


def is_title(grid: Grid, i: int, shape: Shape) -> bool:
    """Say whether a row is words with no value or, as "Lab 3" is, one after a space."""
    _, values = shape.names_and_values(grid.rows[i])
    most = 1 if grid.is_spaced() else 0
    is_last = i == len(grid.rows) - 1
    return (
        values <= most
        and "word" in kinds_in(grid.rows[i], shape.options)
        and not is_last
    )


def is_heading(grid: Grid, i: int, shape: Shape) -> bool:
    """Say whether row i is words that are laid out like the table."""
    names = names_in(grid, i, shape)
    words, values = shape.names_and_values(grid.rows[i])
    if words <= values or not any(names[1:]):
        return False
    if grid.is_spaced() or is_comment(grid.rows[i]):
        return len(names) == len(shape.kinds)
    # Too few names, right on top of the data, are a header. The rows get a question.
    is_on_top = grid.touches(i + 1) and shape.is_point(grid.rows[i + 1])
    return len(names) >= len(shape.kinds) or is_on_top


def names_in(grid: Grid, i: int, shape: Shape) -> list[str]:
    """Return row i's cells, lined up with the columns as a header's would be."""
    names = [" ".join(cell.split()) for cell in grid.rows[i]]
    width = len(shape.kinds)
    if len(names) == width + 1 and re.fullmatch(r"#|\w+:", names[0]):
        return names[1:]  # as in numpy's "# x y", or NIST's "Data: y x"
    uncommented = names[0].removeprefix("#").strip()
    if uncommented and not uncommented.startswith("of "):  # as in "# of cars"
        names[0] = uncommented
    if 1 < len(names) == width - 1 and has_row_names(grid, i + 1, shape):
        return ["", *names]
    return names


def has_row_names(grid: Grid, first: int, shape: Shape) -> bool:
    """Say whether each row starts with a name, to which R would give no heading."""
    rows = grid.rows[first : first + len(shape.rows)]
    is_from_r = grid.separator.isspace() or grid.has_quotes
    return is_from_r and (shape.kinds[0] == "word" or is_an_index(rows))
