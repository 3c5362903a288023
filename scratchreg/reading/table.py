"""Take a file through the rules, and account for every line of its table (rule 3)."""

from collections.abc import Sequence
from math import isnan
from typing import NamedTuple

from scratchreg.reading.choosing import choose_columns, names_of
from scratchreg.reading.doubts import missing_codes
from scratchreg.reading.files import read_lines
from scratchreg.reading.grid import split
from scratchreg.reading.layout import Layout, find_layout
from scratchreg.reading.options import Options
from scratchreg.reading.problems import Problem, Problems, first_few, question_about
from scratchreg.reading.questions import Question, flags, typed
from scratchreg.reading.readings import Scale
from scratchreg.reading.separator import choose_separator
from scratchreg.reading.spans import Spans, between, parse_spans, without
from scratchreg.reading.summaries import summaries
from scratchreg.reading.values import read_columns
from scratchreg.reading.widths import (
    check_two_columns,
    odd_widths,
    with_a_header_that_fits,
)

MOST_GAPS_LISTED = 50


class Table(NamedTuple):
    """Two named columns of numbers, with the line that each row came from."""

    name: str  # the file's
    x_name: str
    y_name: str
    x: list[float]
    y: list[float]
    lines: list[int]
    spans: Spans
    x_scale: Scale | None  # if x was dates or times
    note: str  # on what was left out

    def x_at(self, text: str) -> float:
        """Return an x that the user typed: a number or, if x is dates, a date."""
        if self.x_scale and (x := self.x_scale.number_of(text)) is not None:
            return x
        try:
            return float(text)
        except ValueError:
            advice = "Give a number such as 2.5 or, if x is dates, a date"
            raise ValueError(f"cannot predict at {text!r}. {advice}") from None


def load_table(
    path: str, source: str, options: Options, command: Sequence[str] = ()
) -> Table:
    """Read a file, and put its name on whatever goes wrong.

    source is what the user called it. command is the program's name, and then the
    words that they typed after it.
    """
    name = "standard input" if source == "-" else source
    try:
        return read_table(path, name, options)
    except OSError as error:
        advice = "Give the path of a CSV or text file"
        raise type(error)(f"{name}: {error.strerror}. {advice}") from None
    except Question as question:
        program, *words = command or [
            "scratchreg",
            "fit",
            path,
            *flags(options.given()),
        ]
        in_python = None if command else options
        asked = question.with_commands(f"{program} {typed(words)}", in_python)
        raise ValueError(f"{name}: {asked}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def read_table(path: str, name: str, options: Options) -> Table:
    """Find the table, choose and read its two columns, and ask about any doubt."""
    options.check()
    layout = read_layout(path, options)
    names = names_of(layout.header, len(layout.shape.kinds))
    i, j = choose_columns(names, layout.rows, layout.shape)
    (x, x_problems, x_scale), (y, y_problems, y_scale) = read_columns(layout, i, j)
    problems = y_problems | x_problems | odd_widths(layout, max(i, j))
    if options.lines is None:  # or else the user has said which rows are points
        problems = doubts(layout, x, y, x_is_dates=x_scale is not None) | problems
    if problems:
        raise question_about(problems, layout.lines, layout.spans, options)
    x_name = x_scale.name if x_scale else next(iter(names[i]), "x")
    y_name = next(iter(names[j]), "y")
    if y_scale:
        y_name += f" ({y_scale.name})"
    lines, note = layout.lines, layout.note
    table = Table(name, x_name, y_name, x, y, lines, layout.spans, x_scale, note)
    if isnan(sum(x) + sum(y)) or not x:
        table = without_gaps(table)
    return table._replace(spans=between(table.spans, 1, table.lines[-1]))


def read_layout(path: str, options: Options) -> Layout:
    """Return a file's table."""
    spans = parse_spans("1-" if options.lines is None else str(options.lines))
    lines = read_lines(path, options.encoding)
    chosen = []
    for first, last in spans:
        chosen += lines[first - 1 : last]
    separator = choose_separator(chosen, options)
    grid = split(lines, separator)
    del lines, chosen  # so that a large file is not held twice
    layout = find_layout(grid, spans, options)
    check_two_columns(layout)
    return with_a_header_that_fits(layout)


def doubts(
    layout: Layout, x: list[float], y: list[float], x_is_dates: bool
) -> Problems:
    """Return the rows that rule 6 doubts."""
    found = summaries(layout.rows, x, y) | missing_codes(y, layout.above)
    if not x_is_dates:
        found |= missing_codes(x, layout.above)
    if layout.first_is_doubted:
        found[0] = Problem("may be a header or a title, and not a point", is_doubt=True)
    return found


def without_gaps(table: Table) -> Table:
    """Leave out the rows with a missing value, and note their lines."""
    x, y, lines, gaps, gap_lines = [], [], [], [], []
    for i, (xi, yi, line) in enumerate(zip(table.x, table.y, table.lines)):
        if isnan(xi + yi):
            gaps.append(i)
            gap_lines.append(str(line))
        else:
            x.append(xi)
            y.append(yi)
            lines.append(line)
    if not lines:
        advice = "Fill them in, or choose other columns with -x and -y"
        raise ValueError(f"no row has both an x and a y. {advice}")
    s = "s" if len(gaps) > 1 else ""
    listed = ", ".join(first_few(gap_lines, MOST_GAPS_LISTED))
    note = f"left out {len(gaps)} row{s} with a missing value: line{s} {listed}"
    note = "; ".join(filter(None, [table.note, note]))
    spans = without(table.spans, table.lines, gaps)
    return table._replace(x=x, y=y, lines=lines, spans=spans, note=note)
