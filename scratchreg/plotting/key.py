"""The key, below an SVG picture. Each thing has a row, so no words can collide."""

from itertools import count

from scratchreg.plotting.picture import SYMBOLS, Picture
from scratchreg.plotting.shapes import (
    DASHED,
    INK,
    START,
    diamond,
    main_line,
    named_line,
    path,
    text,
)
from scratchreg.showing.formatting import printable

KEY_ROW = 22  # the height of each row
LEFT, RIGHT = 70, 120  # the ends of each row's sample
ROOM = 580  # for its words
MOST_LISTED = 20  # predictions, and as many readings


def key_rows(picture: Picture, top: int) -> list[str]:
    """Return the elements of each row. The first row's middle is at this height."""
    heights = count(top, KEY_ROW)
    rows = []
    if picture.named_lines:
        y = next(heights)
        rows.append(
            main_line([(LEFT, y), (RIGHT, y)]) + words(y, "the least-squares line")
        )
    for i, name in enumerate(picture.named_lines):
        y = next(heights)
        label = f"{SYMBOLS[i]}: {printable(name)}"
        rows.append(named_line([(LEFT, y), (RIGHT, y)], i) + words(y, label))
    for label in listed(list(picture.marks)):
        y = next(heights)
        rows.append(diamond((LEFT + RIGHT) / 2, y) + words(y, label))
    for label in listed(list(picture.readings)):
        y = next(heights)
        rows.append(path([(LEFT, y), (RIGHT, y)], INK, 1.5, DASHED) + words(y, label))
    return rows


def words(y: int, label: str) -> str:
    return text(RIGHT + 10, y + 5, label, room=ROOM, style=START)


def listed(labels: list[str]) -> list[str]:
    """Return as many labels as the key takes, and a count of any others."""
    if len(labels) <= MOST_LISTED + 1:
        return labels
    return [*labels[:MOST_LISTED], f"and {len(labels) - MOST_LISTED} more"]
