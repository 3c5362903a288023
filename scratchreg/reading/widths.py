"""Rule 3: a row with more or fewer cells than usual is a question."""

import re

from scratchreg.reading.cells import FIGURES, Cells, amount, kind, kinds_in
from scratchreg.reading.choosing import choose_columns, is_a_name, names_of
from scratchreg.reading.layout import Layout
from scratchreg.reading.options import Answer
from scratchreg.reading.problems import Problem, Problems
from scratchreg.reading.questions import Question
from scratchreg.reading.sampling import sample
from scratchreg.reading.shape import Shape, column
from scratchreg.reading.spans import written

THOUSANDS_END = r"\d{3}(\.\d+)?"  # the 450 of 1,450, which has run into the notes
LONGEST_NAME = 3  # words. More are a title


def odd_widths(layout: Layout, last_chosen: int) -> Problems:
    """Return the rows with more or fewer cells than usual, where that can mislead.

    One that lacks x or y is only a gap, and words or blanks at the end do no harm.
    """
    shape, names = layout.shape, names_of(layout.header)
    named = [c for c, own in enumerate(names) if own]
    usual = min(len(shape.kinds), named[-1] + 1) if named else len(shape.kinds)
    figures_end = min(usual, max(shape.figure_columns(), default=0) + 1)
    problems = {}
    for i, row in enumerate(layout.rows):
        after = row[figures_end] if figures_end < len(row) else ""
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
    return last_chosen < len(row) or figures == len(shape.figure_columns())


def with_a_header_that_fits(layout: Layout) -> Layout:
    """Ask about a header that is too short for every row, and drop it once answered.

    A logger may write a cell that it does not name, either first or last. Or decimal
    commas may have split a column in two.
    """
    names, options = names_of(layout.header), layout.shape.options
    if not names or layout.shape.kind_of(len(names)) not in FIGURES:
        return layout
    whole_rows = layout.rows[:-1]  # the last may have been cut off
    if any(len(row) == len(names) for row in whole_rows):
        return layout
    picks = options.x, options.y
    if options.lines and None not in picks and not any(map(is_a_name, picks)):
        return layout._replace(header=[])
    raise Question(
        f"the header has {len(names)} names, but each row has "
        f"{len(layout.shape.kinds)} cells. If decimal commas have split a column, save "
        "the file with semicolons",
        ways_to_line_up(layout),
    )


def ways_to_line_up(layout: Layout) -> dict[str, Answer]:
    """Return the columns by number, with the names over the first cells or the last."""
    names, shape = names_of(layout.header), layout.shape
    lines = written(layout.spans)
    if any(pick and not is_a_name(pick) for pick in (shape.options.x, shape.options.y)):
        shifts = {"If the columns are as numbered": 0}
    else:
        shifts = {
            "If the names are those of the first cells": 0,
            "If they are those of the last": len(shape.kinds) - len(names),
        }
    answers: dict[str, Answer] = {}
    for offer, shift in shifts.items():
        kinds = shape.kinds[shift : shift + len(names)]
        try:
            i, j = choose_columns(names, [], shape._replace(kinds=kinds))
        except ValueError:
            continue
        if {shape.kinds[i + shift], shape.kinds[j + shift]} <= FIGURES:
            answers[offer] = {"x": i + shift + 1, "y": j + shift + 1, "lines": lines}
    by_hand = {"x": "COL", "y": "COL", "lines": lines}
    return answers or {"Put a column's number for each COL in": by_hand}


def check_two_columns(layout: Layout) -> None:
    """Ask, if the commas may be decimal commas or thousands in a single column."""
    if layout.separator != "," or layout.header or layout.shape.options.lines:
        return
    rows = sample(layout.rows)
    if not all(amount(",".join(row)) for row in rows):
        return
    later_cells = [cell for row in rows for cell in row[1:]]
    are_thousands = all(re.fullmatch(THOUSANDS_END, cell) for cell in later_cells)
    has_one_name = bool(layout.above) and is_one_name(layout.above[-1])
    if are_thousands and (has_one_name or any(c[0] == "0" for c in later_cells)):
        marks = "thousands"
    elif has_one_name and not rises(column(rows, 0)):
        marks = "decimal commas"
    else:
        return
    raise Question(
        f"{','.join(rows[0])!r} and the rest may be one column with {marks}, and two "
        "columns are needed",
        {"If these are two": {"lines": written(layout.spans)}},
    )


def is_one_name(row: Cells) -> bool:
    """Say whether a row is a few words, such as Height (m), and not like Lab 3."""
    text = " ".join(row)
    if text.startswith("#") or any(map(str.isdecimal, text)):
        return False
    filled = [cell for cell in row if cell]
    return len(filled) == 1 and len(text.split()) <= LONGEST_NAME


def rises(cells: list[str]) -> bool:
    """Say whether some whole numbers keep going up, as an x often does."""
    values = [int(cell) for cell in cells if cell.removeprefix("-").isdecimal()]
    return values == sorted(set(values))
