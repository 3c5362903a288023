"""Draw a Picture in plain letters."""

from scratchreg.plotting.picture import SYMBOLS, Picture, Point
from scratchreg.showing.formatting import printable

WIDTH, HEIGHT = 60, 15


def trail(path: list[Point], steps: int = WIDTH) -> list[Point]:
    """Return points close together, along a path."""
    return [
        (a + (c - a) * i / steps, b + (d - b) * i / steps)
        for (a, b), (c, d) in zip(path, path[1:])
        for i in range(steps + 1)
    ]


def draw(plot: Picture) -> str:
    stride = len(plot.x) // 1000 + 1
    path = list(zip(plot.x[::stride], plot.y[::stride])) if plot.joined else plot.line
    layers = {
        ":": plot.band,
        "|": [p for r in plot.residuals() for p in trail(r, HEIGHT)],
    }
    layers |= dict(zip(SYMBOLS, map(trail, plot.lines.values())))
    layers |= {".": trail(path), "o": plot.dots, "X": plot.marks}
    grid = [" "] * (WIDTH * HEIGHT)
    for symbol, points in layers.items():
        for cell in plot.cells(points, WIDTH, HEIGHT):
            grid[cell] = symbol
    x_axis, y_axis = plot.axes
    labels = {int(at * HEIGHT): text for at, text in y_axis.ticks(6)}
    indent = max(map(len, labels.values()))
    lines = [printable(plot.y_label, WIDTH)]
    for row in reversed(range(HEIGHT)):
        edge = labels.get(row, "").rjust(indent) + (" +" if row in labels else " |")
        lines.append(edge + "".join(grid[row * WIDTH : (row + 1) * WIDTH]))
    rule, numbers = ["-"] * WIDTH, ""
    for at, text in x_axis.ticks(7):
        start = indent + 2 + int(at * WIDTH) - len(text) // 2
        if start > len(numbers) or not numbers:  # skip a label that has no room
            rule[min(int(at * WIDTH), WIDTH - 1)] = "+"
            numbers = numbers.ljust(start) + text
    lines += [" " * indent + " +" + "".join(rule), numbers]
    lines.append(" " * (indent + 2) + printable(plot.x_label, WIDTH).center(WIDTH))
    lines += [
        f"{s * 3} {printable(name, WIDTH)}" for s, name in zip(SYMBOLS, plot.lines)
    ]
    return "\n".join(line.rstrip() for line in [*lines, plot.caption]).rstrip()
