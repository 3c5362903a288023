"""Rows that cannot be read, or are doubted, to one question about them all."""

from typing import NamedTuple

from scratchreg.reading.options import Options
from scratchreg.reading.questions import Question
from scratchreg.reading.spans import Spans, without, written

MOST_LISTED = 10  # rows, in a question
LONGEST_CELL = 40  # letters, in a question
MOST_MARKS, MOST_DROPPED = 20, 500  # in a command that can still be pasted
CODE = "may be a code for a missing value"


class Problem(NamedTuple):
    why: str
    cell: str = ""  # if one is to blame
    is_doubt: bool = False  # whether the row is a point, if the user says so


type Problems = dict[int, Problem]  # by the index of the row


def question_about(
    problems: Problems, lines: list[int], spans: Spans, options: Options
) -> Question:
    """List the problems, with a command for each way to go on."""
    unreadable = {i: problem for i, problem in problems.items() if not problem.is_doubt}
    keeping = leaving_out(unreadable, lines, spans, options)
    dropping = leaving_out(problems, lines, spans, options)
    words = listing(problems, lines)
    answers = {}
    if len(unreadable) < len(problems) and keeping is not None:
        answers["To keep the rows in doubt"] = {"lines": written(spans)} | keeping
    if dropping:
        answers["To leave out all that is listed"] = dropping
    else:
        words += (
            "\nCorrect the file, choose other columns with -x and -y, or, if x is "
            "dates or times, give their --date-format."
        )
    return Question(words, answers)


def first_few(items: list[str], most: int) -> list[str]:
    """Cut a list short, and count the rest.

    >>> first_few(["a", "b", "c", "d"], 2)
    ['a', 'b', 'and 2 more']
    """
    if len(items) <= most:
        return items
    return [*items[:most], f"and {len(items) - most} more"]


def listing(problems: Problems, lines: list[int]) -> str:
    """Return a line on each of the first few problems."""
    listed = []
    for i, (why, cell, _) in sorted(problems.items()):
        blamed = f": {cell[:LONGEST_CELL]!r}" if cell else ""
        listed.append(f"line {lines[i]}{blamed} {why}")
    if len(listed) == 1:
        return listed[0]
    heading = f"{len(listed)} rows need a look:"
    return "\n  ".join([heading, *first_few(listed, MOST_LISTED)])


def leaving_out(
    problems: Problems, lines: list[int], spans: Spans, options: Options
) -> dict[str, object] | None:
    """Return the options that leave these rows out, unless too little would be left.

    Those with a mark for a missing value go by --missing, and the rest go by line.
    """
    marks = marks_among(problems)
    dropped = [i for i, problem in problems.items() if problem.cell not in marks]
    left = len(set(lines)) - len(problems)  # a table on its side has no line to spare
    if problems and left < 2:
        return None
    if len(dropped) > min(max(left, MOST_LISTED), MOST_DROPPED):
        return None
    answer: dict[str, object] = {}
    if marks:
        answer["missing"] = (*options.missing, *sorted(marks))
    if dropped:
        answer["lines"] = written(without(spans, lines, dropped))
    return answer


def marks_among(problems: Problems) -> set[str]:
    """Return the codes, the bare signs such as ":" and, of many rows, all the texts."""
    marks = set()
    for why, cell, _ in problems.values():
        is_a_sign = not any(map(str.isalnum, cell))
        if why == CODE or is_a_sign or len(problems) > MOST_LISTED:
            marks.add(cell)
    marks.discard("")
    return marks if len(marks) <= MOST_MARKS else set()
