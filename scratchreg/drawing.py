"""A picture: what is in it, its axes, and how it looks in a terminal."""

import os
from collections.abc import Iterable, Sequence
from math import ceil, floor, log10

from scratchreg.formatting import printable

Point = tuple[float, float]


class Axis:
    """A range that holds all the values, with round ticks along it."""

    def __init__(self, values: Iterable[float]) -> None:
        low, high = min(values := list(values)), max(values)
        size = max(-low, high)
        if high - low <= 1e-14 * size:  # all alike: put them in the middle
            low, high = low - (size / 2 or 1), high + (size / 2 or 1)
        margin = (high - low) / 20
        self.low, self.high = low - margin, high + margin
        self.span = self.high - self.low

    def place(self, value: float) -> float:
        """Return how far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / self.span

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """Return the place and the label of each multiple of 1, 2 or 5 times 10^k."""
        power = floor(log10(self.span / most))
        multiple = next(m for m in (1, 2, 5, 10) if self.span / most <= m * 10.0**power)
        step = multiple * 10.0**power
        counts = range(ceil(self.low / step), floor(self.high / step) + 1)
        values = [float(f"{count * multiple}e{power}") for count in counts]
        if -5 < power < 7:
            labels = [f"{v:.{max(0, -power - (multiple == 10))}f}" for v in values]
        else:
            labels = [scientific(value) for value in values]
        return list(zip(map(self.place, values), labels))


def scientific(value: float) -> str:
    """Write a tick's value briefly.

    >>> scientific(1.5e-9), scientific(20000000), scientific(0)
    ('1.5e-9', '2e7', '0')
    """
    digits, power = f"{value:.14e}".split("e")
    return f"{digits.rstrip('0').rstrip('.')}e{int(power)}" if value else "0"


class Plot:
    """A picture that saves as SVG, shows itself in a notebook and prints as text."""

    def __init__(
        self,
        x: list[float],
        y: list[float],
        x_label: str,
        y_label: str,
        title: str,
        *,
        joined: bool = False,
        line: Sequence[Point] = (),
        equation: str = "",
        band: Sequence[Point] = (),
        marks: Sequence[Point] = (),
    ) -> None:
        self.x, self.y, self.joined = x, y, joined
        self.x_label, self.y_label = printable(x_label), printable(y_label)
        self.title, self.equation = printable(title), equation
        self.line, self.band, self.marks = line, band, marks
        others = [*line, *band, *marks]
        self.x_axis = Axis([min(x), max(x), *(a for a, _ in others)])
        self.y_axis = Axis([min(y), max(y), *(b for _, b in others)])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in .svg."""
        if not os.fspath(path).lower().endswith(".svg"):
            raise ValueError(f"{path}: plots are saved as SVG. End the name with .svg")
        picture = self._repr_svg_()
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(picture)

    def _repr_svg_(self) -> str:
        from scratchreg.svg import draw

        return draw(self)

    def cells(self, points: Iterable[Point], width: int, height: int) -> list[int]:
        """Lay a grid over the axes, and number each point's cell, from bottom left."""
        left, across = self.x_axis.low, width / self.x_axis.span
        bottom, up = self.y_axis.low, height / self.y_axis.span
        return [
            floor((y - bottom) * up) * width + floor((x - left) * across)
            for x, y in points
        ]

    def __repr__(self) -> str:
        width, height = 60, 15
        grid = [" "] * (width * height)
        path = self.line
        if self.joined:
            path = list(zip(self.x, self.y))[:: len(self.x) // 1000 + 1]
        trail = [
            (a + (c - a) * i / width, b + (d - b) * i / width)
            for (a, b), (c, d) in zip(path, path[1:])
            for i in range(width + 1)
        ]
        layers = {":": self.band, ".": trail, "o": zip(self.x, self.y), "X": self.marks}
        for symbol, points in layers.items():
            for cell in set(self.cells(points, width, height)):
                grid[cell] = symbol
        labels = {int(at * height): text for at, text in self.y_axis.ticks(6)}
        indent = max(map(len, labels.values()))
        lines = [printable(self.y_label, width)]
        for row in reversed(range(height)):
            edge = labels.get(row, "").rjust(indent) + (" +" if row in labels else " |")
            lines.append(edge + "".join(grid[row * width : (row + 1) * width]))
        rule, numbers = ["-"] * width, ""
        for at, text in self.x_axis.ticks(7):
            start = indent + 2 + int(at * width) - len(text) // 2
            if start > len(numbers) or not numbers:  # skip a label that has no room
                rule[min(int(at * width), width - 1)] = "+"
                numbers = numbers.ljust(start) + text
        name = printable(self.x_label, width).center(width)
        lines += [
            " " * indent + " +" + "".join(rule),
            numbers,
            " " * (indent + 2) + name,
        ]
        return "\n".join(line.rstrip() for line in lines)
