"""Draw a Picture in plain letters."""

from collections.abc import Iterable, Sequence

from scratchreg.plotting.picture import (
    SYMBOLS,
    Axis,
    Picture,
    Point,
    axes_of,
    cells,
    residual_paths,
)
from scratchreg.showing.formatting import printable

WIDTH, HEIGHT = 60, 15  # in letters
X_TICKS, Y_TICKS = 7, 6  # at most
MOST_JOINED = 1000  # a path through more points than this skips some


def draw(picture: Picture) -> str:
    """Return the grid of letters, with the axes, the key and the caption around it."""
    x_axis, y_axis = axes_of(picture)
    grid = [" "] * (WIDTH * HEIGHT)  # cell = row * WIDTH + column, from the bottom
    for symbol, points in layers(picture):
        for cell in cells(points, (x_axis, y_axis), WIDTH, HEIGHT):
            grid[cell] = symbol
    labels = {
        int(fraction * HEIGHT): label for fraction, label in y_axis.ticks(Y_TICKS)
    }
    margin = max(map(len, labels.values())) + len(" +")  # to the left of the grid
    lines = [printable(picture.y_label, WIDTH)]
    for row in reversed(range(HEIGHT)):
        edge = f"{labels[row]} +" if row in labels else "|"
        letters = grid[row * WIDTH : (row + 1) * WIDTH]
        lines.append(edge.rjust(margin) + "".join(letters))
    lines += ruler(x_axis, margin)
    lines.append(" " * margin + printable(picture.x_label, WIDTH).center(WIDTH))
    for symbol, name in zip(SYMBOLS, picture.named_lines):
        lines.append(f"{symbol * 3} {printable(name, WIDTH)}")
    lines.append(picture.caption)
    return "\n".join(line.rstrip() for line in lines).rstrip()


def layers(picture: Picture) -> list[tuple[str, Iterable[Point]]]:
    """Return each symbol with the points to draw it at. Later ones go on top."""
    found: list[tuple[str, Iterable[Point]]] = [(":", picture.band)]
    for path in residual_paths(picture):
        found.append(("|", trail(path, HEIGHT)))
    for symbol, ends in zip(SYMBOLS, picture.named_lines.values()):
        found.append((symbol, trail(ends, WIDTH)))
    if picture.joined:
        stride = len(picture.points.x) // MOST_JOINED + 1
        found.append((".", trail(list(picture.points)[::stride], WIDTH)))
    found.append((".", trail(picture.line, WIDTH)))
    found.append(("o", picture.points))
    found.append(("X", [*picture.marks.values(), *picture.readings.values()]))
    return found


def trail(path: Sequence[Point], steps: int) -> list[Point]:
    """Return points close together, along a path."""
    return [
        (x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps)
        for (x0, y0), (x1, y1) in zip(path, path[1:])
        for i in range(steps + 1)
    ]


def ruler(axis: Axis, margin: int) -> list[str]:
    """Return the x axis as two lines: a rule with ticks, and the numbers under it."""
    rule = ["-"] * WIDTH
    numbers = ""
    for fraction, label in axis.ticks(X_TICKS):
        start = margin + int(fraction * WIDTH) - len(label) // 2
        if start > len(numbers) or not numbers:  # skip a label that has no room
            rule[min(int(fraction * WIDTH), WIDTH - 1)] = "+"
            numbers = numbers.ljust(start) + label
    return ["+".rjust(margin) + "".join(rule), numbers]
