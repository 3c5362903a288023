"""Draw a Picture as SVG 1.1, on white of its own so that it reads on any page.

Lengths are in pixels, and a pixel's y counts down from the top.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from scratchreg.plotting.key import KEY_ROW, key_rows
from scratchreg.plotting.picture import (
    SYMBOLS,
    Axis,
    Picture,
    Point,
    axes_of,
    dots_of,
    residual_paths,
)
from scratchreg.plotting.shapes import (
    BLUE,
    DASHED,
    END,
    GREY,
    INK,
    ORANGE,
    SHADE,
    diamond,
    letter_width,
    main_line,
    named_line,
    path,
    text,
)
from scratchreg.showing.formatting import escape

WIDTH, HEIGHT = 720, 480
TOP, BOTTOM = 84, 414  # the edges of the area inside the axes
Y_NAME_ROOM = 400
USUAL_FONT = 17  # for the equation and the axes' names
SMALLEST_NAME = 10  # a name that would need a smaller font is cut short
DIGIT = 9  # the width of each character of a tick's label
X_TICKS, Y_TICKS = 9, 10  # at most
MOST_LARGE_DOTS = 200
MOST_JOINED = 10_000  # a path with more corners than this would be a scribble


class Frame(NamedTuple):
    """The axes, and the edges that they lie between."""

    x_axis: Axis
    y_axis: Axis
    left: int
    right: int
    x_ticks: int  # as many as have room for their labels

    def pixels(self, points: Iterable[Point]) -> list[Point]:
        """Return where some points of the data lie in the picture."""
        width, height = self.right - self.left, BOTTOM - TOP
        across, up = self.x_axis.place, self.y_axis.place
        return [
            (self.left + across(x) * width, BOTTOM - up(y) * height) for x, y in points
        ]


def draw(picture: Picture) -> str:
    """Return the whole SVG document. Each layer below yields its own elements."""
    frame = frame_for(picture)
    key = key_rows(picture, top=HEIGHT + KEY_ROW // 2)
    height = HEIGHT + KEY_ROW * (len(key) + 1) if key else HEIGHT
    about = (
        f"{len(picture.points.x)} points: {picture.y_label} against {picture.x_label}."
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{WIDTH}" '
        f'height="{height}" viewBox="0 0 {WIDTH} {height}" fill="{INK}" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{escape(picture.title)}</title>",
        f"<desc>{escape(f'{about} {picture.equation}'.strip())}</desc>",
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
    ]
    for layer in headings, grid, band, squares, readings, dots, lines, marks:
        parts += filter(None, layer(picture, frame))
    return "\n".join(parts + key) + "\n</svg>\n"


def frame_for(picture: Picture) -> Frame:
    """Leave room at the sides for the longest labels of the ticks."""
    x_axis, y_axis = axes_of(picture)
    x_label = DIGIT * max(len(label) for _, label in x_axis.ticks(X_TICKS))
    y_label = DIGIT * max(len(label) for _, label in y_axis.ticks(Y_TICKS))
    left, right = 48 + y_label, WIDTH - max(24, x_label // 2)
    x_ticks = min(X_TICKS, (right - left) // (x_label + 12))
    return Frame(x_axis, y_axis, left, right, x_ticks)


def headings(picture: Picture, frame: Frame) -> Iterator[str]:
    """Write the title, the equation, the caption and the axes' names."""
    centre, room = WIDTH / 2, WIDTH - 30
    yield text(centre, 32, picture.title, 21, room, 'font-weight="bold"')
    equation = ", ".join(filter(None, [picture.equation, picture.r_squared]))
    yield text(centre, 57, equation, size_for(equation, room), room, 'fill="#a84800"')
    yield text(centre, 78, picture.caption, room=WIDTH)
    centre, room = (frame.left + frame.right) / 2, frame.right - frame.left
    size = max(size_for(picture.x_label, room), SMALLEST_NAME)
    yield text(centre, HEIGHT - 16, picture.x_label, size, room)
    sideways = 'transform="rotate(-90)"'
    size = max(size_for(picture.y_label, Y_NAME_ROOM), SMALLEST_NAME)
    yield text(-(TOP + BOTTOM) / 2, 26, picture.y_label, size, Y_NAME_ROOM, sideways)


def size_for(words: str, room: float) -> int:
    """Return a font size at which some words fit, so that a name keeps its unit."""
    fitting = int(room / (1 + sum(map(letter_width, words))))
    return min(fitting, USUAL_FONT)


def grid(picture: Picture, frame: Frame) -> Iterator[str]:
    """Draw the axes, with a grey line and a label at each tick."""
    left, right = frame.left, frame.right
    for fraction, label in frame.x_axis.ticks(frame.x_ticks):
        x = left + fraction * (right - left)
        yield path([(x, TOP), (x, BOTTOM)], GREY, 1) + text(x, BOTTOM + 22, label)
    for fraction, label in frame.y_axis.ticks(Y_TICKS):
        y = BOTTOM - fraction * (BOTTOM - TOP)
        rule = path([(left, y), (right, y)], GREY, 1)
        yield rule + text(left - 8, y + 5, label, style=END)
    yield path([(left, TOP), (left, BOTTOM), (right, BOTTOM)], INK, 1)


def band(picture: Picture, frame: Frame) -> Iterator[str]:
    """Shade the prediction interval."""
    if picture.band:
        yield path(frame.pixels(picture.band), "none", 0, SHADE)
        yield text(
            frame.right, TOP - 4, "shaded: 95% prediction interval", 12, style=END
        )


def squares(picture: Picture, frame: Frame) -> Iterator[str]:
    """Stand a square on each residual, facing away from the line if there is room."""
    if not picture.squares:
        return
    yield f'<g {SHADE} stroke="{ORANGE}">'
    for (x, y), (_, on_line) in map(frame.pixels, residual_paths(picture)):
        side = abs(y - on_line)
        faces_left = (y < on_line) == is_rising(picture) and x - side > frame.left
        if faces_left or x + side > WIDTH:
            x -= side
        corner = f'x="{x:.1f}" y="{min(y, on_line):.1f}"'
        yield f'<rect {corner} width="{side:.1f}" height="{side:.1f}"/>'
    yield "</g>"


def is_rising(picture: Picture) -> bool:
    (_, start), (_, end) = picture.line
    return start < end


def dots(picture: Picture, frame: Frame) -> Iterator[str]:
    """Draw the points, and the path through them if they are joined."""
    if picture.joined:
        yield path(outline(frame.pixels(picture.points)), BLUE, 2)
    radius = 4.5 if len(picture.points.x) <= MOST_LARGE_DOTS else 2.5
    yield f'<g fill="{BLUE}" fill-opacity="0.75">'
    for x, y in frame.pixels(dots_of(picture)):
        yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}"/>'
    yield "</g>"


def lines(picture: Picture, frame: Frame) -> Iterator[str]:
    """Draw the main line, and any others with their dashes and symbols."""
    for i, ends in enumerate(picture.named_lines.values()):
        start, (x, y) = frame.pixels(ends)
        yield named_line([start, (x, y)], i) + text(x + 11, y + 5, SYMBOLS[i])
    if picture.line:
        yield main_line(frame.pixels(picture.line))


def readings(picture: Picture, frame: Frame) -> Iterator[str]:
    """Draw each reading as an arrow: across from its y to the line, and down to x."""
    for x, y in frame.pixels(picture.readings.values()):
        yield path([(frame.left, y), (x, y), (x, BOTTOM)], INK, 1.5, DASHED)
        yield path([(x - 4, BOTTOM - 8), (x, BOTTOM), (x + 4, BOTTOM - 8)], INK, 1.5)


def marks(picture: Picture, frame: Frame) -> Iterator[str]:
    """Draw a diamond at each prediction."""
    for x, y in frame.pixels(picture.marks.values()):
        yield diamond(x, y)


def outline(pixels: list[Point]) -> list[Point]:
    """Thin a path to the first, lowest, highest and last of each run in one column."""
    kept: list[Point] = []
    for _, group in groupby(pixels, key=lambda point: round(point[0])):
        run = list(group)
        by_height = sorted(run, key=lambda point: point[1])
        kept += run if len(run) <= 4 else [run[0], by_height[0], by_height[-1], run[-1]]
        if len(kept) > MOST_JOINED:
            cause = f"over {MOST_JOINED:,} unsorted points to join"
            raise ValueError(f"{cause}: sort the rows by x")
    return kept
