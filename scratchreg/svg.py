"""Draw a Plot as SVG."""

from collections.abc import Iterable
from itertools import groupby

from scratchreg.drawing import Plot, Point
from scratchreg.formatting import escape, rounded

WIDTH, HEIGHT = 720, 480
TOP, BOTTOM = 84, 414  # the edges of the area inside the axes
# Three of Okabe and Ito's colours, which the colour-blind can tell apart.
BLUE, VERMILION, ORANGE = "#0072b2", "#d55e00", "#e69f00"
INK, GRID = "#222", "#e4e4e4"
DIGIT = 9  # a tick label's width per character, in pixels
CELL = 3  # of a crowd, one dot is drawn in each square this many pixels wide


def draw(plot: Plot) -> str:
    """Return the picture, on white of its own so that it reads on any page."""
    y_ticks = plot.y_axis.ticks(10)
    left = 48 + DIGIT * max(len(label) for _, label in y_ticks)
    longest = max(len(label) for _, label in plot.x_axis.ticks(9))
    right = WIDTH - max(24, DIGIT * longest // 2)
    x_ticks = plot.x_axis.ticks(min(9, (right - left) // (DIGIT * longest + 12)))
    middle = (left + right) / 2

    def pixels(points: Iterable[Point]) -> list[Point]:
        across, up = plot.x_axis.place, plot.y_axis.place
        return [
            (left + across(x) * (right - left), BOTTOM - up(y) * (BOTTOM - TOP))
            for x, y in points
        ]

    about = f"{len(plot.x)} points: {plot.y_label} against {plot.x_label}."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-size="15" fill="{INK}" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{escape(plot.title)}</title>",
        f"<desc>{escape(f'{about} {plot.equation}'.strip())}</desc>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        text(WIDTH / 2, 34, plot.title, 21, WIDTH - 30, 'font-weight="bold"'),
        text(WIDTH / 2, 64, plot.equation, 17, WIDTH - 30, 'fill="#a84800"'),
        text(middle, HEIGHT - 16, plot.x_label, 17, right - left),
        text(-(TOP + BOTTOM) / 2, 26, plot.y_label, 17, 400, 'transform="rotate(-90)"'),
    ]
    for at, label in x_ticks:
        x = left + at * (right - left)
        parts += [path([(x, TOP), (x, BOTTOM)], GRID, 1), text(x, BOTTOM + 22, label)]
    for at, label in y_ticks:
        y = BOTTOM - at * (BOTTOM - TOP)
        parts.append(path([(left, y), (right, y)], GRID, 1))
        parts.append(text(left - 8, y + 5, label, style='text-anchor="end"'))
    parts.append(path([(left, TOP), (left, BOTTOM), (right, BOTTOM)], INK, 1))
    if plot.band:
        shade = f'fill="{ORANGE}" fill-opacity="0.2"'
        parts.append(path(pixels(plot.band), "none", 0, shade))
        key = "shaded: 95% prediction interval"
        parts.append(text(right, TOP - 4, key, 12, style='text-anchor="end"'))

    if plot.joined:
        parts.append(path(outline(pixels(zip(plot.x, plot.y))), BLUE, 2))
    points: Iterable[Point] = zip(plot.x, plot.y)
    radius = 4.5 if len(plot.x) <= 200 else 2.5
    if len(plot.x) > 2000:  # no square with a point in it is left empty
        grid = (right - left) // CELL, (BOTTOM - TOP) // CELL
        points = dict(zip(plot.cells(zip(plot.x, plot.y), *grid), points)).values()
    parts.append(f'<g fill="{BLUE}" fill-opacity="0.75">')
    parts += [
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}"/>' for x, y in pixels(points)
    ]
    parts.append("</g>")
    if plot.line:
        parts.append(path(pixels(plot.line), VERMILION, 2.5))
    for (x, y), (across, down) in zip(plot.marks, pixels(plot.marks)):
        corners = [(0, -9), (9, 0), (0, 9), (-9, 0), (0, -9)]
        diamond = [(across + dx, down + dy) for dx, dy in corners]
        parts.append(path(diamond, INK, 1.5, f'fill="{ORANGE}"'))
        label = f"predicted ({x:.15g}, {rounded(y)})"
        shift, anchor = (-12, "end") if across > middle else (12, "start")
        above = (plot.line[0][1] < plot.line[1][1]) == (across > middle)
        y = down - 10 if above else min(down + 20, BOTTOM - 5)  # clear of the line
        halo = 'stroke="white" stroke-width="3" paint-order="stroke"'
        parts.append(
            text(across + shift, y, label, style=f'text-anchor="{anchor}" {halo}')
        )
    return "\n".join(filter(None, parts)) + "\n</svg>\n"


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
    points: list[Point], colour: str, width: float, fill: str = 'fill="none"'
) -> str:
    """Return the element for a line through these pixels."""
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{corners}" {fill} {stroke}/>'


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
