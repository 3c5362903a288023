"""Rule 5: x and y are the columns chosen, or so named, or the only two."""

import re
from itertools import zip_longest

from scratchreg.reading.cells import Cells
from scratchreg.reading.header import Header
from scratchreg.reading.options import Options
from scratchreg.reading.problems import first_few
from scratchreg.reading.questions import Question
from scratchreg.reading.sampling import SAMPLE
from scratchreg.reading.shape import Shape, count_from, is_an_index

type Names = list[list[str]]  # for each column, all that it answers to
NUMBERS = {"number", "unit", "broken"}
ID = r"(?i)(?<![a-z])(id|#|index|trial)(?![a-z])"
MOST_LISTED = 50  # columns, in a question
LONGEST_LISTED = 60  # letters of a name


def names_of(header: Header, width: int = 0) -> Names:
    """Return each column's names, from all the rows of the header."""
    columns = zip_longest([""] * width, *header, fillvalue="")
    return [list(filter(None, names)) for names in columns]


def columns_like(pattern: str, names: Names) -> list[int]:
    """Return the index of each column that has a name with this pattern in it."""
    wanted = re.compile(pattern)
    return [c for c, own in enumerate(names) if any(wanted.search(n) for n in own)]


def columns_called(letter: str, names: Names) -> list[int]:
    """Return the index of each column that is called x, or y, in either case."""
    return [c for c, own in enumerate(names) if letter in own or letter.upper() in own]


def matches(names: Names, pick: str) -> list[int]:
    """Try the name, then any letter case, then a word of a name, then any part."""
    part = re.escape(pick)
    for pattern in f"^{part}$", f"(?i)^{part}$", rf"(?i)(?<!\w){part}(?!\w)":
        if found := columns_like(pattern, names):
            return found
    return columns_like(f"(?i){part}", names)


def has_columns(header: Header, options: Options) -> bool:
    """Say whether the user chose both columns by names that this header has."""
    names = names_of(header)
    return all(is_a_name(p) and matches(names, str(p)) for p in (options.x, options.y))


def is_a_name(pick: str | int | None) -> bool:
    """Say whether a column was chosen by its name, and not by its number."""
    return pick is not None and not str(pick).removeprefix("#").isdecimal()


def find_column(names: Names, axis: str, given: str | int | None) -> int | None:
    """Return the index of the column that the user chose, by its number or its name."""
    if given is None:
        return None
    pick = " ".join(str(given).split())
    digits = pick.removeprefix("#")
    if not digits.isdecimal():
        found = matches(names, pick)
    else:
        found = columns_like(f"^{pick}$", names)
        if 0 < int(digits) <= len(names):
            if given == digits and found not in ([], [int(digits) - 1]):
                raise Question(
                    f"{pick} is the name of column {found[0] + 1}, and a number too",
                    {f"For column {n}": {axis: f"#{n}"} for n in (pick, found[0] + 1)},
                )
            return int(digits) - 1
    if len(found) != 1:
        raise ValueError(
            f"there is {'more than one' if found else 'no'} column {given!r}. "
            f"Give the number or the name of one of these: {listing(names)}"
        )
    return found[0]


def choose_columns(names: Names, rows: list[Cells], shape: Shape) -> tuple[int, int]:
    """Return the indexes of x and y."""
    x = find_column(names, "x", shape.options.x)
    y = find_column(names, "y", shape.options.y)
    xs, ys = columns_called("x", names), columns_called("y", names)
    if len(xs) == len(ys) == 1 and x != ys[0] and y != xs[0]:
        free = [xs[0], ys[0]]
    else:
        free = only_columns(names, rows[:SAMPLE], shape, [x, y])
    x = free[0] if x is None else x
    y = free[-1] if y is None else y
    if x == y:
        raise ValueError(f"x and y are both column {x + 1}. Choose two columns")
    return x, y


def only_columns(
    names: Names, rows: list[Cells], shape: Shape, chosen: list[int | None]
) -> list[int]:
    """Return the columns for what was not chosen, if they are the only ones."""
    wanted = chosen.count(None)
    if not wanted:
        return []
    if any(names[2:]) and not names[0] and is_an_index(rows):
        chosen = [*chosen, 0]
    found = numbers = columns_of(NUMBERS, shape, chosen)
    dates, times = (
        columns_of({"date"}, shape, chosen),
        columns_of({"time"}, shape, chosen),
    )
    if len(numbers) < wanted or shape.options.date_format:
        # Dates can only be x, but times keep their place.
        found = (
            dates + numbers if dates and chosen[0] is None else sorted(numbers + times)
        )
    elif dates or times:
        check_no_id(names, rows, numbers)
    if len(found) != wanted:
        amount = "more" if len(found) > wanted else "fewer"
        raise which_columns(f"there are {amount} than two columns of numbers", names)
    return found


def columns_of(kinds: set[str], shape: Shape, taken: list[int | None]) -> list[int]:
    """Return the columns that hold these kinds of cell, and are not yet taken."""
    return [c for c, kind in enumerate(shape.kinds) if kind in kinds and c not in taken]


def check_no_id(names: Names, rows: list[Cells], numbers: list[int]) -> None:
    """Ask, if a column of numbers may be an id, beside the dates that are meant."""
    ids = columns_like(ID, names)
    for c in numbers:
        if c in ids or count_from(rows, c) is not None:
            raise which_columns(f"column {c + 1} may only number the rows", names)


def which_columns(cause: str, names: Names) -> Question:
    """Ask for the columns. Only the user can know, so this makes no pick."""
    form = {"Put a name or a number for each COL in": {"x": "COL", "y": "COL"}}
    return Question(f"{cause}. The columns are {listing(names)}", form)


def listing(names: Names) -> str:
    """Return each column's number and name."""
    shown = []
    for number, own in enumerate(names, 1):
        shown.append(f"{number} {own[0][:LONGEST_LISTED]!r}" if own else str(number))
    return ", ".join(first_few(shown, MOST_LISTED))
