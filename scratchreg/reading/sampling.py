"""A few rows are enough to tell what a table is like. This picks them."""

from collections.abc import Sequence

from scratchreg.reading.cells import FIGURES, Cells, kinds_in
from scratchreg.reading.options import Options

SAMPLE = 50  # rows
WIDER_SAMPLE = 5000  # for a table whose y is mostly gaps


def sample[Item](items: Sequence[Item], size: int = SAMPLE) -> list[Item]:
    """Return items from all through a list, the first and the last among them."""
    step = len(items) // size + 1
    return [*items[:-1:step], *items[-1:]]


def is_data(row: Cells, options: Options) -> bool:
    """Say whether a row has enough figures for a point."""
    return len(row) >= 2 and sum(k in FIGURES for k in kinds_in(row, options)) >= 2


def alike(rows: list[Cells], options: Options) -> list[Cells]:
    """Return the rows of data that have the commonest number of cells."""
    by_width: dict[int, list[Cells]] = {}
    for row in sorted(rows, key=len):  # so that of equals, the shorter rows win
        if is_data(row, options):
            by_width.setdefault(len(row), []).append(row)
    return max(by_width.values(), key=len, default=[])
