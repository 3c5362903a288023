"""Decide which two of a table's columns are x and y."""

import re
from collections import Counter

from scratchreg.reading.cells import VALUES, amount, shape_of
from scratchreg.reading.frame import Frame, counts_rows
from scratchreg.reading.questions import Options, Question

PACKED = r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
Names = list[list[str]]  # for each column, all that it answers to


def column_kinds(frame: Frame) -> list[str]:
    """Return the kind of value in each column, or "text", or "gap" if it has none."""
    found: list[Counter[str]] = [Counter() for _ in range(frame.width)]
    units: list[set[str]] = [set() for _ in found]
    for row, row_kinds in zip(frame.sample, frame.sample_kinds):
        for counts, seen, cell, kind in zip(found, units, row, row_kinds):
            counts[kind] += kind != "gap"
            if kind == "unit":
                seen.add(amount(shape_of(cell))[1])
    kinds: list[str] = []
    for c, (counts, seen) in enumerate(zip(found, units)):
        kind = max(sorted(VALUES), key=counts.__getitem__)
        cells = (row[c] for row in frame.sample if c < len(row))
        if kind == "number" and all(len(s) == 8 and re.match(PACKED, s) for s in cells):
            kind = "date"
        mixed = kind == "unit" and len(seen) > 1  # such as the classes 4A and 4B
        if mixed or 2 * sum(counts[k] for k in VALUES) < counts.total():
            kind = "text"
        kinds.append(kind if counts.total() else "gap")
    return kinds


def choose_columns(frame: Frame, kinds: list[str], options: Options) -> tuple[int, int]:
    """Return the indexes of x and y: those chosen, those so named, or the only ones."""
    names = frame.names
    i, j = find_column(names, "x", options.x), find_column(names, "y", options.y)
    if i is None and options.date_format and "date" in kinds:
        i = kinds.index("date")
    xs, ys = ([c for c, n in enumerate(names) if w in map(str.lower, n)] for w in "xy")
    if len(xs) == len(ys) == 1 and i != ys[0] and j != xs[0]:
        i, j = xs[0] if i is None else i, ys[0] if j is None else j
    if i is not None and j is not None:
        if i == j:
            raise ValueError(f"x and y are both column {i + 1}. Choose two columns")
        return i, j
    others = [c for c in range(frame.width) if c not in (i, j)]
    wanted = [i, j].count(None)
    free = [c for c in others if kinds[c] in ("number", "unit")]
    if free[wanted:] and frame.header and not names[0] and is_id(frame, 0):
        free = [c for c in free if c]  # the index that pandas and R write
    dates = [c for c in others if kinds[c] == "date" and i is None]
    if len(free) < wanted:
        free = dates + free
    if len(free) < wanted == len(others):
        free = others  # reading them will show what is wrong
    if len(free) < wanted:
        raise ValueError(
            f"two columns of numbers are needed, but line {frame.start} has text, "
            "times or gaps. Write numbers in two of these columns, and choose them "
            f"with -x and -y: {listing(names)}"
        )
    ids = [c for c in free if is_id(frame, c)]
    # An id is no x, if a column that is harder to read may be the one that is meant.
    rivals = [c for c in others if ids and c not in free and has_figures(frame, c)]
    if len(free) == wanted and not rivals:
        return free[0] if i is None else i, free[-1] if j is None else j
    cause = "there are more than two columns of numbers"
    if len(free) == wanted:
        cause = f"column {ids[0] + 1} may only number the rows"
    likely = [c for c in free if names[c] and c not in ids]
    free = next(cs for cs in (likely, dates + likely, free) if len(cs) >= wanted)
    picks = free[0] if i is None else i, free[-1] if j is None else j
    answer = {axis: best_pick(names, c) for axis, c in zip("xy", picks)}
    raise Question(
        f"{cause}. The columns are {listing(names)}. Choose two, as in", answer
    )


def is_id(frame: Frame, c: int) -> bool:
    words = " ".join(frame.names[c]).lower().replace("_", " ").split()
    counts = counts_rows([row[c] for row in frame.sample if c < len(row)])
    return counts or bool({"id", "#", "index", "trial"} & set(words))


def has_figures(frame: Frame, c: int) -> bool:
    """Say whether a column has cells such as 0:14, <5 or about 50."""
    cells = (row[c] for row in frame.sample if c < len(row))
    return any(re.match(r"(\W*|[a-z]+ )\d", cell) for cell in cells)


def find_column(names: Names, axis: str, given: str | int | None) -> int | None:
    """Find the column that the user chose, by its number or by its name."""
    if given is None:
        return None
    pick = " ".join(str(given).split())
    found, digits = matches(names, pick), pick.removeprefix("#")
    if digits.isdecimal() and 0 < int(digits) <= len(names):
        if pick == digits == given and found and found != [int(digits) - 1]:
            raise Question(
                f"{pick} is the name of column {found[0] + 1}, and the number of "
                "another. To choose by number, put # first",
                *({axis: f"#{number}"} for number in (pick, found[0] + 1)),
            )
        return int(digits) - 1
    if len(found) != 1:
        raise ValueError(
            f"there is {'more than one' if found else 'no'} column {given!r}. "
            f"Give the number or the name of one of these: {listing(names)}"
        )
    return found[0]


def matches(names: Names, pick: str) -> list[int]:
    """Try the name, then any letter case, then a word of a name, then any part."""
    part = re.escape(pick)
    patterns = [
        f"^{part}$",
        f"(?i)^{part}$",
        rf"(?i)(?<!\w){part}(?!\w)",
        f"(?i){part}",
    ]
    for pattern in map(
        re.compile, patterns[: 1 if pick.isdecimal() or not pick else 4]
    ):
        if found := [c for c, n in enumerate(names) if any(map(pattern.search, n))]:
            return found
    return []


def best_pick(names: Names, c: int) -> str | int:
    """Return a short way to choose column c, and no other."""
    if names[c] and names[c][0].isidentifier() and matches(names, names[c][0]) == [c]:
        return names[c][0]
    return f"#{c + 1}" if matches(names, str(c + 1)) else c + 1


def listing(names: Names) -> str:
    shown = [f"{c} {n[0][:60]!r}" if n else str(c) for c, n in enumerate(names[:50], 1)]
    return ", ".join(shown) + (f" and {len(names) - 50} more" if names[50:] else "")
