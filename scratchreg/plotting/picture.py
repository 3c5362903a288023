"""What is in a picture, and its axes. svg.py and terminal.py draw it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from math import ceil, floor, log10
from typing import NamedTuple

from scratchreg.rounding import Points, nearly_constant
from scratchreg.showing.formatting import PLAIN_POWERS, power_of, with_power

type Point = tuple[float, float]
CROWD = 2000  # of more points than this, one is drawn in each cell of a close grid
GRID = 180, 105  # its cells are about 3 pixels wide, and fit the terminal's exactly
SYMBOLS = "123456789ABCDEFGHIJK"  # what the key calls each named line
LONG_STEP = 1e7  # ticks so far apart are written as in 2e7, to save room


class Picture(NamedTuple):
    """Points, and whatever goes over them."""

    points: Points
    x_label: str
    y_label: str
    title: str
    equation: str = ""
    r_squared: str = ""  # it goes beside the equation
    caption: str = ""
    joined: bool = False  # whether a path links the points
    squares: bool = False  # whether each residual has its square
    line: Sequence[Point] = ()  # its two ends
    named_lines: Mapping[str, Sequence[Point]] = {}
    band: Sequence[Point] = ()  # its outline
    marks: Mapping[str, Point] = {}  # the predictions, by their labels
    readings: Mapping[str, Point] = {}  # and the points where an x is read off


class Axis(NamedTuple):
    low: float
    span: float

    def place(self, value: float) -> float:
        """Return how far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / self.span

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """Return each tick's place, from 0 to 1, and its label, in round steps."""
        power = floor(log10(self.span / most))
        multiple = next(m for m in (1, 2, 5, 10) if self.span / most <= m * 10.0**power)
        step = multiple * 10.0**power
        decimals = max(0, -power - 1 if multiple == 10 else -power)
        high = self.low + self.span
        is_plain = step < LONG_STEP and power_of(max(-self.low, high)) in PLAIN_POWERS
        ticks = []
        for count in range(ceil(self.low / step), floor(high / step) + 1):
            value = float(f"{count * multiple}e{power}")  # 0.3, and not 3 * 0.1
            if is_plain:
                label = f"{value:.{decimals}f}"
            else:
                label = with_power(f"{value:.14e}") if value else "0"
            ticks.append((self.place(value), label))
        return ticks


def axis_for(values: Sequence[float]) -> Axis:
    """Return an axis that holds all the values, with a margin at each end."""
    low, high = min(values), max(values)
    if nearly_constant([low, high]):  # put them in the middle
        room = abs(low) / 2 or 1
        low, high = low - room, high + room
    margin = (high - low) / 20
    return Axis(low - margin, high - low + 2 * margin)


def axes_of(picture: Picture) -> tuple[Axis, Axis]:
    """Return the x axis and the y axis that hold everything in the picture."""
    shown = [*zip(picture.points.x_range, picture.points.y_range)]
    shown += [*picture.line, *picture.band]
    shown += [*picture.marks.values(), *picture.readings.values()]
    shown += chain(*picture.named_lines.values())
    x, y = zip(*shown)
    return axis_for(x), axis_for(y)


def cells(
    points: Iterable[Point], axes: tuple[Axis, Axis], width: int, height: int
) -> dict[int, Point]:
    """Lay a grid over the axes, numbered from bottom left. Return a point per cell."""
    (left, x_span), (bottom, y_span) = axes
    across, up = width / x_span, height / y_span
    return {
        floor((y - bottom) * up) * width + floor((x - left) * across): (x, y)
        for x, y in points
    }


def dots_of(picture: Picture) -> list[Point]:
    """Return the points to draw. No cell of the grid that has one is left empty."""
    if len(picture.points.x) <= CROWD:
        return list(picture.points)
    return list(cells(picture.points, axes_of(picture), *GRID).values())


def residual_paths(picture: Picture) -> list[list[Point]]:
    """Return the path from each dot straight to the line, if it has squares."""
    if not picture.squares:
        return []
    (x0, y0), (x1, y1) = picture.line
    return [
        [(x, y), (x, y0 + (y1 - y0) * ((x - x0) / (x1 - x0)))]
        for x, y in dots_of(picture)
    ]
