"""Rule 6, for summaries: a total or an average is known by its label or its figures."""

import re
from collections import Counter
from itertools import dropwhile, takewhile
from math import isnan, nan

from scratchreg.reading.cells import Cells
from scratchreg.reading.figures import (
    Columns,
    exact_totals,
    is_next_step,
    shared_summaries,
    sums_up,
)
from scratchreg.reading.problems import Problem, Problems

TOTALS = {"total", "totals", "subtotal", "subtotals", "soustotal", "sum", "sums"}
TOTALS |= {"overall", "totale", "totaal", "summe", "gesamt", "insgesamt"}
OTHER_WORDS = {"average", "averages", "avg", "mean", "means", "median", "medians"}
OTHER_WORDS |= {"variance", "stdev", "stddev", "mittelwert", "moyenne", "promedio"}
PHRASES = ["std dev", "st dev", "standard deviation", "points possible", "out of"]
WHOLE_NAMES = {"count", "std", "minimum", "maximum"}  # not the "Std 1" of a standard
END_ROWS = 5  # as many summaries as a table is likely to start or end with
DOUBT = Problem("may be a total or an average, and not a point", is_doubt=True)


def summaries(rows: list[Cells], x: list[float], y: list[float]) -> Problems:
    """Return the rows that may sum up the others. x and y have NaN for a gap."""
    full = [i for i in range(len(x)) if not isnan(x[i] + y[i])]
    if not full:
        return {}
    top = full[: min(END_ROWS, len(full) // 3) or 1]
    foot = full[max(len(full) - END_ROWS, len(full) // 2 + 1) :]
    found = by_label(rows, (x, y), top + foot) | totals(x, y, full[0], full[-1])
    found |= at_the_foot((x, y), foot, found)
    found |= at_the_top((x, y), top, found)
    return {i: DOUBT for i in found if not isnan(x[i] + y[i])}


def at_the_foot(columns: Columns, foot: list[int], found: set[int]) -> set[int]:
    """Return the first of these rows that sums up those above, and all that follow."""
    x, y = columns
    for place, i in enumerate(foot):
        others = other_rows(columns, found, slice(0, i))
        is_summary = sums_up(x[i], y[i], others) and not is_next_step(x, y, i)
        if i in found or is_summary or all_match(columns, foot[place:], others):
            return set(foot[place:])
    return set()


def at_the_top(columns: Columns, top: list[int], found: set[int]) -> set[int]:
    """Return as many of these first rows as sum up the rows below them."""
    x, y = columns
    for place, i in enumerate(top):
        others = other_rows(columns, found, slice(i + 1, None))
        if place == 0 and sums_up(x[i], y[i], others):
            return {i}
        if all_match(columns, top[: place + 1], others):
            return set(top[: place + 1])
    return set()


def all_match(columns: Columns, rows: list[int], others: Columns) -> bool:
    """Say whether several rows are each a different summary, which is seldom chance."""
    x, y = columns
    if len(rows) < 2:
        return False
    names: set[str] = set()
    for i in rows:
        shared = shared_summaries(x[i], y[i], others).keys()
        if not shared or shared & names:
            return False
        names |= shared
    return True


def totals(x: list[float], y: list[float], first: int, last: int) -> set[int]:
    """Return the rows that are exactly the sums of those above them, or below them."""
    x = [0.0 if isnan(value) else value for value in x]
    y = [0.0 if isnan(value) else value for value in y]
    end = len(x) - 1
    from_below = exact_totals(x[::-1], y[::-1], end - first)
    return exact_totals(x, y, last) | {end - i for i in from_below}


def other_rows(columns: Columns, summaries: set[int], rows: slice) -> Columns:
    """Return some rows of the columns, with gaps in place of the summaries."""
    x, y = list(columns[0]), list(columns[1])
    for i in summaries:
        x[i] = y[i] = nan
    return x[rows], y[rows]


def by_label(rows: list[Cells], columns: Columns, ends: list[int]) -> set[int]:
    """Return the rows whose names mark a summary, unless most of the rows have one.

    A total counts anywhere. Another word may be a grade, as "average" is, so it counts
    only on a row of its own at an end, or if the rows above bear it out.
    """
    names = {i: name_of(row) for i, row in enumerate(rows) if len(row) > 2}
    kinds = {name: kind_of_summary(name) for name in set(names.values())}
    labelled = {i: name for i, name in names.items() if kinds[name]}
    if len(labelled) > len(rows) / 2:
        return set()
    x, y = columns
    counts = Counter(labelled.values())
    doubted = set()
    start = 0
    for i, name in labelled.items():
        is_alone_at_an_end = i in ends and counts[name] == 1
        is_borne_out = shared_summaries(x[i], y[i], (x[start:i], y[start:i]))
        if kinds[name] == "total" or is_alone_at_an_end or is_borne_out:
            doubted.add(name)
        start = i + 1
    return {i for i, name in labelled.items() if name in doubted}


def name_of(row: Cells) -> Cells:
    """Return a row's own name: its first cells of words, which may be at its right."""
    from_first_word = dropwhile(lambda cell: not has_letters(cell), row)
    return tuple(takewhile(has_letters, from_first_word))


def has_letters(cell: str) -> bool:
    return cell.lower() != cell.upper()


def kind_of_summary(name: Cells) -> str:
    """Return "total" or "other" for a name that marks a summary, or else "".

    >>> [kind_of_summary([name]) for name in ("Total:", "Std. Dev.", "Sumner")]
    ['total', 'other', '']
    """
    found = ""
    for cell in name:
        words = re.findall(r"\w+", cell.lower())
        text = " ".join(words)
        if text == "world" or not TOTALS.isdisjoint(words):
            return "total"
        has_a_phrase = any(f" {phrase} " in f" {text} " for phrase in PHRASES)
        if text in WHOLE_NAMES or has_a_phrase or not OTHER_WORDS.isdisjoint(words):
            found = "other"
    return found
