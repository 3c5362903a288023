"""Rule 2: find the table among the rows, or ask which of two is meant."""

import re
from bisect import bisect_right
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, is_comment, kinds_in
from scratchreg.reading.choosing import has_columns
from scratchreg.reading.doubts import is_surely_a_header, may_be_a_header
from scratchreg.reading.grid import Grid
from scratchreg.reading.header import Header, find_top
from scratchreg.reading.options import Options
from scratchreg.reading.questions import Question
from scratchreg.reading.sampling import is_data
from scratchreg.reading.shape import Shape, shape_of
from scratchreg.reading.spans import END, Spans, between, slices

MOST_OFFERED = 10  # tables, in one question


class Section(NamedTuple):
    """A table's place among the rows of a Grid."""

    start: int  # the index of its first row, which may be a title
    first: int  # of its first row of data
    end: int  # of the row after its last
    header: Header
    shape: Shape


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
        spans, note = up_to_the_next_table(
            grid, sections[sections.index(section) + 1 :]
        )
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


def heads(above: Cells, row: Cells, options: Options) -> bool:
    """Say whether a row of words gives different names to the figures below it."""
    if re.search(r"(?m)^\W*\d", "\n".join(above)) or is_comment(above):
        return False
    pairs = zip(above, kinds_in(above, options), kinds_in(row, options))
    names = {name for name, kind, below in pairs if kind == "word" and below in FIGURES}
    return len(names) >= 2


def find_sections(grid: Grid, options: Options) -> list[Section]:
    """Cut the rows wherever a header stands over figures, and return the tables."""
    rows = grid.rows
    cuts = [0]
    for i, row in enumerate(rows[:-1]):
        # Asking isdigit first saves a third of the time of reading a table of numbers.
        if not row[0][:1].isdigit() and heads(row, rows[i + 1], options):
            while i > 0 and not is_data(rows[i - 1], options):  # its titles go with it
                i -= 1
            cuts.append(i)
    sections = []
    for start, end in zip(cuts, [*cuts[1:], len(rows)]):
        shape = shape_of(rows[start:end], options)
        if shape.rows:
            header, first = find_top(grid, start, shape)
            sections.append(Section(start, first, end, header, shape))
    if not sections:
        raise ValueError("no rows of numbers were found. Check the file's quotes")
    return sections


def choose_section(grid: Grid, sections: list[Section], options: Options) -> Section:
    """Return the only table, or the only one that has the chosen columns' names."""
    usual = max(reversed(sections), key=lambda s: len(s.shape.rows)).shape.kinds
    # One row of figures is a title or some settings, unless it is like the table's.
    tables = [s for s in sections if len(s.shape.rows) > 1 or s.shape.kinds == usual]
    named = [table for table in tables if has_columns(table.header, options)]
    only, *others = named or tables
    if not others:
        return only
    answers = {}
    for table in tables[:MOST_OFFERED]:
        first, last = grid.lines[table.first], grid.lines[table.end - 1]
        if first < last:  # one row has no line to fit
            answers[f"For the table at line {first}"] = {"lines": f"{first}-{last}"}
    second = grid.lines[tables[1].start]
    raise Question(
        f"it has more than one table: another starts at line {second}", answers
    )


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
