"""Rule 1: the separator is the one that splits the most lines alike."""

import csv
import re
from array import array
from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, kinds_in
from scratchreg.reading.questions import Options

ALIGNED, SPACES = "  ", " "  # as separators: two spaces or more, and any gap
SURE = ["\t", ";", "|"]  # these are never part of a number
SEPARATORS = [*SURE, ",", ALIGNED, SPACES]
# What to replace in each line, with what, and the letter that then parts its cells.
TIDYING = {
    SPACES: ("\t", " ", " "),
    ALIGNED: (r"[ \t]{2,}", "\t", "\t"),
    "|": (r"^\||\|$", "", "|"),  # Markdown has a bar at each end too
}
RULED = "-=─+:|,;` \t\n"  # a row of nothing else is empty, or a ruled line
UNSPLIT = r"\W*\d\S*( +\W*\d|,$)"  # as in "0 2", or the "1," of "1, 2"
SAMPLE = 50  # rows are enough to tell what a table is like
WIDER_SAMPLE = 5000  # for a table whose y is mostly gaps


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


class Split(NamedTuple):
    """How well a separator splits some lines. Larger is better, field by field."""

    is_sure: bool  # whether it is one of SURE, or a comma that the header has too
    whole_numbers: int  # minus the cells that were split in the wrong place
    figures: int  # minus the cells that are not numbers, dates or times
    same_width: int  # the lines, header included, that fit the data's width


def sample[Item](items: Sequence[Item], size: int = SAMPLE) -> list[Item]:
    """Return items from all through a list, the first and the last among them."""
    return [*items[: -1 : len(items) // size + 1], *items[-1:]]


def tidied(lines: list[str], separator: str) -> tuple[list[str], str]:
    """Return the lines with one letter between their cells, and that letter."""
    if separator not in TIDYING:
        return lines, separator
    untidy, tidy, letter = TIDYING[separator]
    return [re.sub(untidy, tidy, line.strip()) + "\n" for line in lines], letter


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
                if "".join(row).strip(RULED):
                    grid.lines.append(done + 1)
                    grid.rows.append(tuple(row))
                done = start + reader.line_num
        except csv.Error:  # its quotes are only punctuation, as in "Big" Al
            grid.lines.append(done + 1)
            grid.rows.append([unquoted(cell) for cell in lines[done].split(letter)])
            done += 1
    return grid


def unquoted(cell: str) -> str:
    return re.sub(r'^"(.*)"$', r"\1", cell.strip())


def is_data(row: Cells, options: Options) -> bool:
    """Say whether a row has enough figures for a point."""
    return len(row) >= 2 and sum(k in FIGURES for k in kinds_in(row, options)) >= 2


def alike(rows: list[Cells], options: Options) -> list[Cells]:
    """Return the rows of data that have the commonest number of cells."""
    by_width: dict[int, list[Cells]] = {}
    for row in sorted(rows, key=len):  # so that of equals, the shorter rows win
        if is_data(row, options):
            by_width.setdefault(len(row), []).append(row)
    return max(by_width.values(), key=len, default=[])


def judge(
    separator: str, rows: list[Cells], data: list[Cells], options: Options
) -> Split:
    """Judge a separator by all the rows that it gives, and by its last row of data."""
    row = data[-1]
    kinds = kinds_in(row, options)
    unsplit = sum(
        k != "date" and bool(re.prefixmatch(UNSPLIT, c)) for c, k in zip(row, kinds)
    )
    unread = kinds.count("word") + kinds.count("broken")
    widths = list(map(len, rows))
    has_header = widths.count(len(row)) > len(data)
    is_sure = separator in SURE or separator == "," and has_header
    with_row_names = widths[0] == max(2, len(row) - 1)  # R's header is one short
    return Split(is_sure, -unsplit, -unread, widths.count(len(row)) + with_row_names)


def choose_separator(lines: list[str], options: Options) -> str:
    """Return the separator that splits the most lines into figures, alike."""
    for size in SAMPLE, WIDER_SAMPLE:
        some = sample(list(filter(str.strip, lines)), size)
        rows = {separator: split(some, separator).rows for separator in SEPARATORS}
        data = {separator: alike(rows[separator], options) for separator in rows}
        if most := max(map(len, data.values())):
            break
    else:
        raise ValueError(why_no_table(some))
    # One odd line must not decide, so those that are only a line behind are judged too.
    enough = max(most - 1, most // 2 + 1)
    close = [s for s in data if len(data[s]) >= enough]
    return max(close, key=lambda s: judge(s, rows[s], data[s], options))


def why_no_table(lines: list[str]) -> str:
    """Return the message for lines that no separator makes a table of."""
    cause = "no rows of numbers were found"
    if re.search(r"\b\d", " ".join(lines)):
        cause = "it has only one column of numbers, and two are needed"
    return (
        f"{cause}. Write each point on a line, with a comma, a tab or spaces between "
        "x and y: 108,392.5. If x is dates, give their --date-format"
    )
