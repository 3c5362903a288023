"""Decide which two of a table's columns are x and y."""

import re

from scratchreg.cells import DATE, is_missing, is_number
from scratchreg.layout import Layout

Column = str | int | None  # a name, a number counted from 1, or no choice


def choose_columns(
    layout: Layout, content: bytes, x: Column, y: Column, command: str
) -> tuple[int, int]:
    """Return the indexes of x and y. An error suggests a command that starts so."""
    names = layout.names
    i, j = (None if pick is None else find_column(names, pick) for pick in (x, y))
    folded = [name.casefold() for name in names]
    if folded.count("x") == folded.count("y") == 1:
        named = folded.index("x"), folded.index("y")
        if i != named[1] and j != named[0]:
            i, j = named[0] if i is None else i, named[1] if j is None else j
    if i is not None and j is not None:
        if i == j:
            raise ValueError(f"x and y are both column {i + 1}. Choose two columns")
        return i, j
    # Of two columns both are needed, so reading them will show what is wrong.
    numeric = [0, 1] if len(names) == 2 else numeric_columns(layout, content)
    free = [c for c in numeric if c not in (i, j)]
    if len(free) == [i, j].count(None):
        return free[0] if i is None else i, free[-1] if j is None else j
    if len(free) < [i, j].count(None):
        dated = any(re.match(DATE, cell) for cell in layout.sample[0])
        raise ValueError(
            f"two columns of numbers are needed, but line {layout.start} has "
            f"{'dates' if dated else 'text or gaps'}. Write numbers in two of these "
            f"columns, and choose them with -x and -y: {listing(names)}"
        )
    if sum(bool(names[c]) for c in free) > 1:  # the unnamed count rows, or hold notes
        free = [c for c in free if names[c]]
    picks = free[0] if i is None else i, free[-1] if j is None else j
    a, b = (names[c] if names[c].isidentifier() else c + 1 for c in picks)
    raise ValueError(
        f"there are {len(numeric)} columns of numbers. The columns are "
        f"{listing(names)}. Choose two, as in\n"
        f"  {command} -x {a} -y {b}\nor, in Python, with x={a!r}, y={b!r}"
    )


def find_column(names: list[str], pick: str | int) -> int:
    """Return the index of the column with this number, or else with this name."""
    wanted = " ".join(str(pick).split())
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    found = [c for c, name in enumerate(names) if name == wanted] or [
        c for c, name in enumerate(names) if name.casefold() == wanted.casefold()
    ]
    if len(found) != 1:
        raise ValueError(
            f"there is {'more than one' if found else 'no'} column {pick!r}. "
            f"Give the number or the name of one of these: {listing(names)}"
        )
    return found[0]


def numeric_columns(layout: Layout, content: bytes) -> list[int]:
    """Return the columns in which at least half of the values are numbers."""
    values: list[list[str]] = [[] for _ in layout.names]
    for row in layout.sample:
        for column, cell in zip(values, row):
            if not is_missing(cell):
                column.append(cell)
    # A named column that starts out empty may have numbers further down.
    empty = [c for c, name in enumerate(layout.names) if name and not values[c]]
    for _, row in layout.split(content) if empty else []:
        for c in empty:
            if c < len(row) and not values[c] and not is_missing(row[c].strip()):
                values[c].append(row[c].strip())
    return [
        c
        for c, cells in enumerate(values)
        if cells and 2 * sum(map(is_number, cells)) >= len(cells)
    ]


def listing(names: list[str]) -> str:
    """List the columns with their numbers, for a message."""
    shown = [
        f"{c} {name!r}" if name else str(c) for c, name in enumerate(names[:50], 1)
    ]
    return ", ".join(shown) + (f" and {len(names) - 50} more" if names[50:] else "")
