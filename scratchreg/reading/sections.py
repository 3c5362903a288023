"""Rule 2: find the tables among the rows, and ask which is meant if there are two."""

import re
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, is_comment, kinds_in
from scratchreg.reading.choosing import has_columns
from scratchreg.reading.grid import Grid
from scratchreg.reading.header import Header, find_top
from scratchreg.reading.options import Answer, Options
from scratchreg.reading.questions import Question
from scratchreg.reading.sampling import is_data
from scratchreg.reading.shape import Shape, shape_of
from scratchreg.reading.spans import written
from scratchreg.reading.summaries import kind_of_summary, name_of

MOST_OFFERED = 10  # tables, in one question


class Section(NamedTuple):
    """A table's place among the rows of a Grid."""

    start: int  # the index of its first row, which may be a title
    first: int  # of its first row of data
    end: int  # of the row after its last
    header: Header
    shape: Shape

    def is_like(self, other: Section) -> bool:
        """Say whether two tables have their figures in the same columns."""
        return self.shape.figure_columns() == other.shape.figure_columns()


def heads(above: Cells, row: Cells, options: Options) -> bool:
    """Say whether a row of words gives different names to the figures below it."""
    if is_comment(above) or any(re.prefixmatch(r"\W*\d", cell) for cell in above):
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
    largest = max(reversed(sections), key=lambda s: len(s.shape.rows))
    tables = [section for section in sections if is_a_table(section, largest)]
    named = [table for table in tables if has_columns(table.header, options)]
    if named:
        tables = tables[tables.index(named[0]) :]
    first, *later = tables
    if not later or len(named) == 1 and is_apart(grid, first, later[0]):
        return first
    raise which_table(grid, tables, named or tables)


def is_a_table(section: Section, largest: Section) -> bool:
    """One row of figures is a title or some settings, unless it is like the table's."""
    if len(section.shape.rows) > 1 or section.shape.kinds == largest.shape.kinds:
        return True
    return bool(section.header) and section.is_like(largest)


def is_apart(grid: Grid, table: Section, later: Section) -> bool:
    """Say whether a table surely ends above the next, which has other names.

    It needs a blank line. Even then, Cy,absent,sick may be one of its own rows.
    """
    if grid.touches(later.start):
        return False
    is_labelled = table.shape.kinds[0] == "word"
    label = grid.rows[later.first - 1][0].strip()
    has_own_label = label not in ("", table.header[0][0])
    has_a_title = is_title(grid.rows[later.start], later)
    return has_a_title or not (later.is_like(table) and is_labelled and has_own_label)


def is_title(row: Cells, table: Section) -> bool:
    """Say whether a row stops short of a table's columns."""
    return len(row) <= table.shape.figure_columns()[0]


def which_table(grid: Grid, tables: list[Section], offered: list[Section]) -> Question:
    """Ask which table is meant, or whether those that are alike are really one."""
    answers: dict[str, Answer] = {}
    for table in offered[:MOST_OFFERED]:
        first, last = span_of(grid, table)
        if first < last:  # one row has no line to fit
            answers[f"For the table at line {first}"] = {"lines": f"{first}-{last}"}
    second = grid.lines[tables[1].start]
    doubt = f"it has more than one table: another starts at line {second}"
    alike = [table for table in tables if table.is_like(tables[0])]
    if len(alike) > 1:
        words = grid.lines[alike[1].first - 1]
        doubt = f"line {words} has words for figures, so it may start another table"
        spans = [span_of(grid, table) for table in alike]
        answers["For one table, without the rows of words"] = {"lines": written(spans)}
    return Question(doubt, answers)


def span_of(grid: Grid, table: Section) -> tuple[int, int]:
    """Return a table's first line and its last, above any totals or notes."""
    last = table.end - 1
    while last > table.first and is_a_footnote(grid.rows[last], table.shape.options):
        last -= 1
    return grid.lines[table.first], grid.lines[last]


def is_a_footnote(row: Cells, options: Options) -> bool:
    return not is_data(row, options) or kind_of_summary(name_of(row)) != ""
