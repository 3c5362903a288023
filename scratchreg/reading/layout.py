"""Rule 2: the header and the rows of the table that is to be read."""

import re
from bisect import bisect_right
from typing import NamedTuple

from scratchreg.reading.cells import Cells, kinds_in
from scratchreg.reading.doubts import is_surely_a_header, may_be_a_header
from scratchreg.reading.grid import Grid
from scratchreg.reading.header import Header
from scratchreg.reading.options import Options
from scratchreg.reading.sections import Section, choose_section, find_sections
from scratchreg.reading.shape import Shape, shape_of
from scratchreg.reading.spans import END, Spans, between, slices


class Layout(NamedTuple):
    """The table that is to be read."""

    separator: str
    header: Header
    rows: list[Cells]
    lines: list[int]  # where each row starts
    spans: Spans
    shape: Shape
    above: list[Cells]  # the titles and comments
    first_is_doubted: bool = False  # whether rows[0] may be the header
    note: str = ""


def find_layout(grid: Grid, spans: Spans, options: Options) -> Layout:
    """Return the table that the file has, or the one that the options choose."""
    sections = find_sections(grid, options)
    if options.lines is None:
        section = choose_section(grid, sections, options)
        later = sections[sections.index(section) + 1 :]
        spans, note = up_to_the_next_table(grid, later)
    else:
        place = bisect_right(sections, spans[0][0], key=lambda s: grid.lines[s.start])
        section, note = sections[max(0, place - 1)], ""
    rows = slice(section.first, section.end)
    if not section.header and is_on_its_side(grid.rows[rows], options):
        return upright(grid, rows, options)._replace(note=note)
    return lay_out(grid, section, spans)._replace(note=note)


def up_to_the_next_table(grid: Grid, later: list[Section]) -> tuple[Spans, str]:
    """Return the lines above the next table, and a note that it is left out.

    Only a blank line ends a table. Without one, what follows gets a question.
    """
    for section in later:
        if not grid.touches(section.start):
            line = grid.lines[section.start]
            return [(1, line - 1)], f"left out another table, from line {line}"
    return [(1, END)], ""


def is_on_its_side(rows: list[Cells], options: Options) -> bool:
    """Say whether a table is two rows, each a name and then three or more numbers."""
    if len(rows) != 2 or len(rows[0]) != len(rows[1]):
        return False
    for row in rows:
        name, *rest = kinds_in(row, options)
        has_swallowed_one = re.search(r"\s\S*\d$", row[0])  # as in "x: 1, 2, 4, 7"
        if name != "word" or has_swallowed_one or "word" in rest:
            return False
    return len(rest) - rest.count("gap") >= 3


def upright(grid: Grid, two_rows: slice, options: Options) -> Layout:
    """Turn a table on its side into two columns."""
    top, bottom = grid.lines[two_rows]
    columns: list[Cells] = list(zip(*grid.rows[two_rows]))
    header, rows = [list(map(str.strip, columns[0]))], columns[1:]
    shape = shape_of(rows, options)
    lines = [bottom] * len(rows)
    return Layout(grid.separator, header, rows, lines, [(top, bottom)], shape, [])


def lay_out(grid: Grid, section: Section, spans: Spans) -> Layout:
    """Take a section's rows that lie within the spans, and settle its first row."""
    _, first, _, header, shape = section
    data, line = grid.rows[first:], grid.lines[first]
    is_chosen = shape.options.lines is not None and spans[0][0] == line
    is_doubted = not is_chosen and may_be_a_header(data, bool(header), shape)
    if is_doubted:
        if spans[0][0] > line or not header and is_surely_a_header(data, shape):
            is_doubted = False
            line += 1
        header = [list(map(str.strip, data[0])), *header]
    spans = between(spans, line, END)
    rows: list[Cells] = []
    lines: list[int] = []
    for part in slices(spans, grid.lines):
        rows += grid.rows[part]
        lines += grid.lines[part]
    shape = shape_of(rows, shape.options)
    above = grid.rows[:first]
    return Layout(grid.separator, header, rows, lines, spans, shape, above, is_doubted)
