"""Lines of text to rows of cells, once the separator is known."""

import csv
import re
from array import array
from collections.abc import MutableSequence
from typing import NamedTuple

from scratchreg.reading.cells import Cells, amount

ALIGNED, SPACES = "  ", " "  # as separators: two spaces or more, and any gap
RULED = "-=─+:|,;` \t\n"  # a row of nothing else is empty, or a ruled line


class Grid(NamedTuple):
    """The rows that are not empty, and the line on which each starts."""

    separator: str
    has_quotes: bool  # whether its last row starts with one, as R's row names do
    lines: MutableSequence[int]
    rows: list[Cells]

    def is_spaced(self) -> bool:
        return self.separator in (ALIGNED, SPACES)

    def touches(self, i: int) -> bool:
        """Say whether row i is on the line just below the row before it."""
        return self.lines[i] == self.lines[i - 1] + 1


def tidied(lines: list[str], separator: str) -> tuple[list[str], str]:
    """Return the lines with one letter between their cells, and that letter."""
    if separator == SPACES:
        return [line.strip().replace("\t", " ") + "\n" for line in lines], " "
    if separator == ALIGNED:
        return [re.sub(r"[ \t]{2,}", "\t", line.strip()) + "\n" for line in lines], "\t"
    if separator == "|":  # Markdown has a bar at each end too
        inner = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
        return [line + "\n" for line in inner], "|"
    return lines, separator


def split(lines: list[str], separator: str) -> Grid:
    """Split lines into cells. Quotes are the csv module's job."""
    lines, letter = tidied(lines, separator)
    last = next(filter(str.strip, reversed(lines)), "")
    grid = Grid(separator, last.startswith('"'), array("L"), [])
    done = 0  # the lines that have been split
    while done < len(lines):
        start = done
        rest = (lines[i] for i in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=letter, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                end = start + reader.line_num
                if end > done + 1 and are_dittos(lines[done:end], letter):
                    raise csv.Error
                if "".join(row).strip(RULED):
                    grid.lines.append(done + 1)
                    grid.rows.append(tuple(row))
                done = end
        except csv.Error:  # its quotes are only punctuation: "Big" Al, or a ditto mark
            grid.lines.append(done + 1)
            grid.rows.append([unquoted(cell) for cell in lines[done].split(letter)])
            done += 1
    return grid


def are_dittos(lines: list[str], letter: str) -> bool:
    """Say whether a quote that is alone in its cell has swallowed rows of numbers."""
    first, *swallowed = [line.split(letter) for line in lines]
    if not any(cell.strip() == '"' for cell in first):
        return False
    return any(len(row) > 1 and any(map(amount, row)) for row in swallowed)


def unquoted(cell: str) -> str:
    return re.sub(r'^"(.*)"$', r"\1", cell.strip())
