"""Draw a Picture as SVG 1.1, on white of its own so that it reads on any page."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from scratchreg.plotting.picture import SYMBOLS, Picture, Point
from scratchreg.showing.formatting import escape, printable

WIDTH, HEIGHT = 720, 480
TOP, BOTTOM = 84, 414  # the edges of the area inside the axes
# Okabe and Ito's colours, which the colour-blind can tell apart.
BLUE, VERMILION, ORANGE, INK = "#0072b2", "#d55e00", "#e69f00", "#222"
STYLES = [("#009e73", "10,5"), (INK, "2,4"), ("#cc79a7", "12,4,2,4")]  # for named lines
DIGIT = 9  # a tick label's width per character, in pixels
START, END = 'text-anchor="start"', 'text-anchor="end"'


class Drawing:
    """A picture laid out in pixels. Each method yields the elements of one layer."""

    def __init__(self, plot: Picture) -> None:
        self.plot, (self.x_axis, self.y_axis) = plot, plot.axes
        self.left = 48 + DIGIT * max(len(label) for _, label in self.y_axis.ticks(10))
        longest = max(len(label) for _, label in self.x_axis.ticks(9))
        self.right = WIDTH - max(24, DIGIT * longest // 2)
        self.most_ticks = min(9, (self.right - self.left) // (DIGIT * longest + 12))

    def __str__(self) -> str:
        plot = self.plot
        height = HEIGHT + (22 * (len(plot.lines) + 1) if plot.lines else 0)
        about = f"{len(plot.x)} points: {plot.y_label} against {plot.x_label}."
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{WIDTH}" '
            f'height="{height}" viewBox="0 0 {WIDTH} {height}" fill="{INK}" '
            'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
            f"<title>{escape(plot.title)}</title>",
            f"<desc>{escape(f'{about} {plot.equation}'.strip())}</desc>",
            f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        ]
        for layer in self.axes, self.shading, self.points, self.lines, self.marks:
            parts += filter(None, layer())
        return "\n".join(parts) + "\n</svg>\n"

    def pixels(self, points: Iterable[Point]) -> list[Point]:
        across, up, width = self.x_axis.place, self.y_axis.place, self.right - self.left
        return [
            (self.left + across(x) * width, BOTTOM - up(y) * (BOTTOM - TOP))
            for x, y in points
        ]

    def axes(self) -> Iterator[str]:
        plot, left, right = self.plot, self.left, self.right
        yield text(WIDTH / 2, 32, plot.title, 21, WIDTH - 30, 'font-weight="bold"')
        yield text(WIDTH / 2, 57, plot.equation, 17, WIDTH - 30, 'fill="#a84800"')
        yield text(WIDTH / 2, 78, plot.caption, 15)
        yield text((left + right) / 2, HEIGHT - 16, plot.x_label, 17, right - left)
        yield text(
            -(TOP + BOTTOM) / 2, 26, plot.y_label, 17, 400, 'transform="rotate(-90)"'
        )
        for at, label in self.x_axis.ticks(self.most_ticks):
            x = left + at * (right - left)
            yield path([(x, TOP), (x, BOTTOM)], "#e4e4e4", 1) + text(
                x, BOTTOM + 22, label
            )
        for at, label in self.y_axis.ticks(10):
            y = BOTTOM - at * (BOTTOM - TOP)
            yield path([(left, y), (right, y)], "#e4e4e4", 1) + text(
                left - 8, y + 5, label, style=END
            )
        yield path([(left, TOP), (left, BOTTOM), (right, BOTTOM)], INK, 1)

    def shading(self) -> Iterator[str]:
        shade = f'fill="{ORANGE}" fill-opacity="0.2"'
        if self.plot.band:
            yield path(self.pixels(self.plot.band), "none", 0, shade)
            yield text(
                self.right, TOP - 4, "shaded: 95% prediction interval", 12, style=END
            )
        if self.plot.squares:
            yield f'<g {shade} stroke="{ORANGE}">'
            rising = self.plot.line[0][1] < self.plot.line[1][1]
            for (x, y), (_, on_line) in map(self.pixels, self.plot.residuals()):
                side = abs(y - on_line)  # it goes away from the line, if there is room
                leftward = (
                    (y < on_line) == rising and x - side > self.left or x + side > WIDTH
                )
                corner = f'x="{x - side * leftward:.1f}" y="{min(y, on_line):.1f}"'
                yield f'<rect {corner} width="{side:.1f}" height="{side:.1f}"/>'
            yield "</g>"

    def points(self) -> Iterator[str]:
        if self.plot.joined:
            yield path(outline(self.pixels(self.plot.points)), BLUE, 2)
        radius = 4.5 if len(self.plot.x) <= 200 else 2.5
        yield f'<g fill="{BLUE}" fill-opacity="0.75">'
        for x, y in self.pixels(self.plot.dots):
            yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}"/>'
        yield "</g>"

    def lines(self) -> Iterator[str]:
        """Draw the main line, and any others with their dashes, symbols and key."""
        for i, (name, ends) in enumerate(self.plot.lines.items()):
            colour, dashes = STYLES[i % len(STYLES)]
            style, row = (
                f'fill="none" stroke-dasharray="{dashes}"',
                HEIGHT + 22 * (i + 1),
            )
            x, y = self.pixels(ends)[1]
            yield path(self.pixels(ends), colour, 2, style) + text(
                x + 11, y + 5, SYMBOLS[i]
            )
            yield path([(100, row), (150, row)], colour, 2, style)
            yield text(160, row + 5, f"{SYMBOLS[i]}: {printable(name)}", 15, 540, START)
        if self.plot.lines:
            yield path([(100, HEIGHT), (150, HEIGHT)], VERMILION, 2.5)
            yield text(160, HEIGHT + 5, "the least-squares line", style=START)
        if self.plot.line:
            yield path(self.pixels(self.plot.line), VERMILION, 2.5)

    def marks(self) -> Iterator[str]:
        for (x, y), label in zip(self.pixels(self.plot.marks), self.plot.mark_labels):
            diamond = [(x, y - 9), (x + 9, y), (x, y + 9), (x - 9, y), (x, y - 9)]
            yield path(diamond, INK, 1.5, f'fill="{ORANGE}"')
            on_right = x > (self.left + self.right) / 2
            above = (self.plot.line[0][1] < self.plot.line[1][1]) == on_right
            y = y - 10 if above else min(y + 20, BOTTOM - 5)  # clear of the line
            x, anchor = (x - 12, END) if on_right else (x + 12, START)
            yield text(
                x,
                y,
                label,
                style=f'{anchor} fill="white" stroke="white" stroke-width="3"',
            )
            yield text(x, y, label, style=anchor)


def outline(pixels: list[Point]) -> list[Point]:
    """Thin a path to the first, lowest, highest and last of each run in one column."""
    kept: list[Point] = []
    for _, group in groupby(pixels, key=lambda point: round(point[0])):
        run = list(group)
        by_height = sorted(run, key=lambda point: point[1])
        kept += run if len(run) <= 4 else [run[0], by_height[0], by_height[-1], run[-1]]
        if len(kept) > 10_000:
            raise ValueError("over 10,000 unsorted points to join: sort the rows by x")
    return kept


def path(
    points: list[Point], colour: str, width: float, style: str = 'fill="none"'
) -> str:
    """Return the element for a line through these pixels."""
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{corners}" {style} {stroke}/>'


def text(
    x: float, y: float, words: str, size: int = 15, room: float = WIDTH, style: str = ""
) -> str:
    """Return the element for some words, cut short if they need more than the room."""
    used = 0.0
    for i, letter in enumerate(words):  # a font's widths, roughly
        wide = letter in "MWmw@%" or letter >= "\u2e80"
        used += size * (1 if wide else 0.72 if letter.isupper() else 0.53)
        if used > room:
            words = words[: i - 1] + "…"
            break
    place = f'x="{x:.1f}" y="{y:.1f}" font-size="{size}" {style}'.strip()
    return f"<text {place}>{escape(words)}</text>" if words else ""
