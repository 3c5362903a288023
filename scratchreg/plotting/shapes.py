"""The colours of a picture, and the SVG elements that it is made of."""

from math import inf

from scratchreg.plotting.picture import Point
from scratchreg.showing.formatting import escape

# Okabe and Ito's colours, which the colour-blind can tell apart.
BLUE, VERMILION, ORANGE, INK = "#0072b2", "#d55e00", "#e69f00", "#222"
GREY = "#e4e4e4"
STYLES = [("#009e73", "10,5"), (INK, "2,4"), ("#cc79a7", "12,4,2,4")]  # for named lines
START, END = 'text-anchor="start"', 'text-anchor="end"'
SHADE = f'fill="{ORANGE}" fill-opacity="0.2"'
DASHED = 'fill="none" stroke-dasharray="6,4"'


def path(
    points: list[Point], colour: str, width: float, style: str = 'fill="none"'
) -> str:
    """Return the element for a line through these pixels."""
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{corners}" {style} {stroke}/>'


def main_line(ends: list[Point]) -> str:
    return path(ends, VERMILION, 2.5)


def named_line(ends: list[Point], number: int) -> str:
    """Return one of the user's own lines. Each has a colour and dashes, in turn."""
    colour, dashes = STYLES[number % len(STYLES)]
    return path(ends, colour, 2, f'fill="none" stroke-dasharray="{dashes}"')


def diamond(x: float, y: float) -> str:
    corners = [(x, y - 9), (x + 9, y), (x, y + 9), (x - 9, y), (x, y - 9)]
    return path(corners, INK, 1.5, f'fill="{ORANGE}"')


def text(
    x: float, y: float, words: str, size: int = 15, room: float = inf, style: str = ""
) -> str:
    """Return the element for some words, cut short if they need more than the room."""
    used = 0.0
    for i, letter in enumerate(words):
        used += size * letter_width(letter)
        if used > room:
            words = words[: i - 1] + "…"
            break
    place = f'x="{x:.1f}" y="{y:.1f}" font-size="{size}" {style}'.strip()
    return f"<text {place}>{escape(words)}</text>" if words else ""


def letter_width(letter: str) -> float:
    """Return roughly how wide a letter is, as a fraction of the font's size."""
    if letter in "MWmw@%" or letter >= "\u2e80":  # East Asian letters start there
        return 1
    return 0.72 if letter.isupper() else 0.53
