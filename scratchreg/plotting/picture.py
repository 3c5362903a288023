"""What is in a picture, and its axes. svg.py and terminal.py draw it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import ceil, floor, log10

from scratchreg.rounding import Points
from scratchreg.showing.formatting import printable

Point = tuple[float, float]
CROWD = 2000  # of more points than this, one is drawn in each cell of a close grid
GRID = 180, 105  # its cells are about 3 pixels wide, and fit the terminal's exactly
SYMBOLS = "123456789ABCDEFGHIJK"  # what the key calls each named line


class Axis:
    """A range that holds all the values, with round ticks along it."""

    def __init__(self, values: Sequence[float]) -> None:
        low, high = min(values), max(values)
        size = max(-low, high)
        if high - low <= 1e-14 * size:  # all alike: put them in the middle
            low, high = low - (size / 2 or 1), high + (size / 2 or 1)
        margin = (high - low) / 20
        self.low, self.span = low - margin, high - low + 2 * margin

    def place(self, value: float) -> float:
        """Return how far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / self.span

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """Return the place and the label of each multiple of 1, 2 or 5 times 10^k."""
        power = floor(log10(self.span / most))
        multiple = next(m for m in (1, 2, 5, 10) if self.span / most <= m * 10.0**power)
        step = multiple * 10.0**power
        counts = range(ceil(self.low / step), floor((self.low + self.span) / step) + 1)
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


class Picture:
    """Points, and whatever the plotting functions then put over them."""

    def __init__(self, points: Points, x_label: str, y_label: str, title: str) -> None:
        self.points, self.x, self.y = points, points.x, points.y
        self.x_label, self.y_label, self.title = map(
            printable, (x_label, y_label, title)
        )
        self.equation = self.caption = ""
        self.joined = self.squares = False
        self.line: list[Point] = []  # its two ends
        self.lines: dict[str, list[Point]] = {}  # further lines, by name
        self.band: list[Point] = []
        self.marks: list[Point] = []
        self.mark_labels: list[str] = []

    @cached_property
    def axes(self) -> list[Axis]:
        others = [*self.line, *self.band, *self.marks, *sum(self.lines.values(), [])]
        ranges = self.points.x_range, self.points.y_range
        return [Axis([*ranges[k], *(p[k] for p in others)]) for k in (0, 1)]

    @cached_property
    def dots(self) -> list[Point]:
        """The points to draw. No cell of the grid that has one is left empty."""
        if len(self.x) <= CROWD:
            return list(self.points)
        return list(self.cells(self.points, *GRID).values())

    def cells(
        self, points: Iterable[Point], width: int, height: int
    ) -> dict[int, Point]:
        """Lay a grid over the axes, from bottom left. Return a point per cell."""
        left, across = self.axes[0].low, width / self.axes[0].span
        bottom, up = self.axes[1].low, height / self.axes[1].span
        return {
            floor((y - bottom) * up) * width + floor((x - left) * across): (x, y)
            for x, y in points
        }

    def residuals(self) -> list[list[Point]]:
        """Return the path from each dot straight to the line, if it has squares."""
        if not self.squares:
            return []
        (x0, y0), (x1, y1) = self.line
        return [
            [(x, y), (x, y0 + (y1 - y0) * ((x - x0) / (x1 - x0)))] for x, y in self.dots
        ]
