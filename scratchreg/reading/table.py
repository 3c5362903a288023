"""Take a file through the rules, and account for every line of its table (rule 3)."""

import re
from collections.abc import Sequence
from math import isnan
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, kind, kinds_in
from scratchreg.reading.choosing import (
    choose_columns,
    columns_of,
    names_of,
)
from scratchreg.reading.doubts import missing_codes
from scratchreg.reading.files import read_lines
from scratchreg.reading.grid import split
from scratchreg.reading.layout import Layout, find_layout
from scratchreg.reading.options import Options
from scratchreg.reading.problems import Problem, Problems, first_few, question_about
from scratchreg.reading.questions import Question, flags, typed
from scratchreg.reading.readings import Scale
from scratchreg.reading.sampling import sample
from scratchreg.reading.separator import choose_separator
from scratchreg.reading.shape import Shape, column
from scratchreg.reading.spans import Spans, between, parse_spans, without, written
from scratchreg.reading.summaries import summaries
from scratchreg.reading.values import read_columns

MOST_GAPS_LISTED = 50
THOUSANDS_END = r"\d{3}(\.\d+)?"  # the 450 of 1,450, which has run into the notes
ONE_NAME = r"[^\d\s#]+( [^\d\s]+){0,2}"  # more than three words are a title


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
    if separator == "," and options.lines is None and may_be_one_column(layout):
        raise Question(
            f"{layout.above[-1][0]!r} may name one column with decimal commas, and two "
            "columns are needed",
            {"If these are two": {"lines": written(layout.spans)}},
        )
    return layout


def may_be_one_column(layout: Layout) -> bool:
    """Say whether a single name stands over lines such as 1,62, whose x do not rise."""
    title = "".join(map("".join, layout.above[-1:]))
    rows = "".join(",".join(row) + "\n" for row in sample(layout.rows))
    are_decimals = re.fullmatch(r"(-?\d{1,15},\d{1,4}\n)+", rows)
    if layout.header or not (are_decimals and re.fullmatch(ONE_NAME, title)):
        return False
    x = list(map(int, column(sample(layout.rows), 0)))
    return x != sorted(set(x))


def odd_widths(layout: Layout, last_chosen: int) -> Problems:
    """Return the rows with more or fewer cells than usual, where that can mislead.

    One that lacks x or y is only a gap, and words or blanks at the end do no harm.
    """
    shape, names = layout.shape, names_of(layout.header)
    last_named = max(
        (c for c, own in enumerate(names) if own), default=len(shape.kinds)
    )
    usual = min(len(shape.kinds), last_named + 1)
    figures_end = min(usual, max(columns_of(FIGURES, shape, []), default=0) + 1)
    problems = {}
    for i, after in enumerate(column(layout.rows, figures_end)):
        row = layout.rows[i]
        if len(row) == usual and not (after and re.fullmatch(THOUSANDS_END, after)):
            continue
        is_long = kind(after, shape.options) in FIGURES  # a figure was pushed along
        if is_long or len(row) < figures_end and is_shifted(row, shape, last_chosen):
            # A row that fits under the header may be right, if the user says so.
            is_doubt = len(row) <= max(usual, len(names))
            if not is_doubt or shape.options.lines is None:
                why = f"has {len(row)} cells, which do not fit the {usual} columns"
                problems[i] = Problem(why, is_doubt=is_doubt)
    return problems


def is_shifted(row: Cells, shape: Shape, last_chosen: int) -> bool:
    """Say whether a short row may have lost a cell before y, such as its label."""
    figures = kinds_in(row, shape.options).count("number")
    return last_chosen < len(row) or figures == len(columns_of(FIGURES, shape, []))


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
