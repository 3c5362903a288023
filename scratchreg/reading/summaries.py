"""Rule 6, for summaries: a total or an average is known by its label or its figures."""

import re
from collections import Counter
from itertools import dropwhile, takewhile
from math import isnan

from scratchreg.reading.cells import Cells
from scratchreg.reading.figures import Column, Columns, shared_matches, sums_up
from scratchreg.reading.problems import Problem, Problems
from scratchreg.reading.totals import exact_totals, is_next_step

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
    try:
        found = by_label(rows, x, y, top + foot) | exact_totals(x, y, full[0], full[-1])
        table = Column(x), Column(y)
        found |= at_the_foot(table, foot, found)
        found |= above_the_summaries(table, foot, found)
        found |= at_the_top(table, top, found)
    except ArithmeticError:
        cause = "its numbers are too large or too small to square"
        raise ValueError(f"{cause}: change the units") from None
    return {i: DOUBT for i in found if not isnan(x[i] + y[i])}


def at_the_foot(table: Columns, foot: list[int], found: set[int]) -> set[int]:
    """Return the first of these rows that sums up those above, and all that follow."""
    x, y = table[0].values, table[1].values
    for place, i in enumerate(foot):
        left_out = found.union(range(i, len(x)))
        is_summary = sums_up(i, table, left_out) and not is_next_step(x, y, i)
        if i in found or is_summary or all_match(foot[place:], table, left_out):
            return set(foot[place:])
    return set()


def above_the_summaries(table: Columns, foot: list[int], found: set[int]) -> set[int]:
    """Return the fewest last rows without which the summaries among them come out.

    Rows such as Min, Max or n may stand between the points and their mean.
    """
    x, y = table[0].values, table[1].values
    for place in reversed(range(len(foot))):
        rows = foot[place:]
        left_out = found.union(range(rows[0], len(x)))
        matches = {i: shared_matches(x[i], y[i], table, left_out) for i in rows}
        matched = [i for i in rows if matches[i]]
        if found.intersection(matched):
            return set(rows)
        is_no_chance = any(sums_up(i, table, left_out) for i in matched)
        if is_no_chance and all_match(matched, table, left_out):
            return set(rows)
    return set()


def at_the_top(table: Columns, top: list[int], found: set[int]) -> set[int]:
    """Return as many of these first rows as sum up the rows below them."""
    for place, i in enumerate(top):
        left_out = found.union(range(i + 1))
        if place == 0 and sums_up(i, table, left_out):
            return {i}
        if all_match(top[: place + 1], table, left_out):
            return set(top[: place + 1])
    return set()


def all_match(rows: list[int], table: Columns, left_out: set[int]) -> bool:
    """Say whether several rows are each a different summary, which is seldom chance."""
    x, y = table[0].values, table[1].values
    names: set[str] = set()
    for i in rows:
        shared = shared_matches(x[i], y[i], table, left_out).keys()
        if not shared or shared & names:
            return False
        names |= shared
    return len(rows) > 1


def by_label(
    rows: list[Cells], x: list[float], y: list[float], ends: list[int]
) -> set[int]:
    """Return the rows whose names mark a summary, unless most of the rows have one.

    A total counts anywhere. Another word may be a grade, as "average" is, so it counts
    only on a row of its own at an end, or if the rows above bear it out.
    """
    names = {i: name_of(row) for i, row in enumerate(rows) if len(row) > 2}
    kinds = {name: kind_of_summary(name) for name in set(names.values())}
    labelled = {i: name for i, name in names.items() if kinds[name]}
    if len(labelled) > len(rows) / 2:
        return set()
    counts = Counter(labelled.values())
    doubted = set()
    start = 0
    for i, name in labelled.items():
        is_alone_at_an_end = i in ends and counts[name] == 1
        group = Column(x[start:i]), Column(y[start:i])
        is_borne_out = shared_matches(x[i], y[i], group, left_out=[])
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
