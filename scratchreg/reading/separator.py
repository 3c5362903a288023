"""Rule 1: the separator is the one that splits the most lines alike."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, kind, kinds_in
from scratchreg.reading.grid import ALIGNED, SPACES, split
from scratchreg.reading.options import Options
from scratchreg.reading.sampling import SAMPLE, WIDER_SAMPLE, alike, is_data, sample

SURE = ["\t", ";", "|"]  # these are never part of a number
SEPARATORS = [*SURE, ",", ALIGNED, SPACES]  # of equals, the first wins
A_NUMBER = r"\W*\d\S*"  # loosely: a word that starts as a number does
TOP = 10  # lines, in which to look for a header


class Trial(NamedTuple):
    """What one separator makes of a sample of the lines."""

    separator: str
    rows: list[Cells]
    data: list[Cells]  # the rows of figures that have the commonest number of cells
    options: Options


def choose_separator(lines: list[str], options: Options) -> str:
    """Return the separator that splits the most lines into figures, alike."""
    lines = list(filter(str.strip, lines))
    trials = try_each(sample(lines, SAMPLE), options)
    if not trials:
        trials = try_each(sample(lines, WIDER_SAMPLE), options)
    if not trials:
        raise ValueError(why_no_table(sample(lines)))
    if len(trials) == 1:
        return trials[0].separator
    counts = [lines_alike(trial) for trial in trials]
    # One odd line must not decide, so those that are only a line behind stay in.
    enough = max(max(counts) - 1, max(counts) // 2 + 1)
    close = [trial for trial, count in zip(trials, counts) if count >= enough]
    return best_of(close, lines[:TOP]).separator


def try_each(lines: list[str], options: Options) -> list[Trial]:
    """Return the trial of each separator that finds any rows of figures."""
    trials = []
    for separator in SEPARATORS:
        rows = split(lines, separator).rows
        if data := alike(rows, options):
            trials.append(Trial(separator, rows, data, options))
    return trials


def lines_alike(trial: Trial) -> int:
    """Count the rows that are alike in their cells, or would be but for their notes."""
    last_figures: Counter[int] = Counter()
    for row in trial.rows:
        kinds = kinds_in(row, trial.options)
        figures = [c for c, found in enumerate(kinds) if found in FIGURES]
        if len(figures) >= 2:
            last_figures[figures[-1]] += 1
    return max(len(trial.data), *last_figures.values())


def best_of(trials: list[Trial], top: list[str]) -> Trial:
    """Choose among separators that split about as many lines."""
    if sure := [trial for trial in trials if trial.separator in SURE]:
        trials = sure
    headed = [t for t in trials if t.separator == ALIGNED or has_header(t, top)]
    if headed and headed[0].separator == ",":
        # A comma that the header has too is no decimal mark, unless that is a title.
        return with_fewest(is_broken, headed)[0]
    trials = with_fewest(is_unsplit, trials)
    trials = with_fewest(is_unread, trials)
    return max(trials, key=lines_as_wide)


def has_header(trial: Trial, top: list[str]) -> bool:
    """Say whether any line of words has as many cells as the data."""
    rows = split(top, trial.separator).rows + trial.rows
    as_wide = [row for row in rows if len(row) == len(trial.data[0])]
    return not all(is_data(row, trial.options) for row in as_wide)


def with_fewest(
    is_bad: Callable[[str, Options], bool], trials: list[Trial]
) -> list[Trial]:
    """Keep the trials whose usual row has the fewest bad cells."""
    counts = []
    for trial in trials:
        bad = sum(is_bad(cell, trial.options) for row in trial.data for cell in row)
        counts.append(round(bad / len(trial.data)))
    return [trial for trial, count in zip(trials, counts) if count == min(counts)]


def is_broken(cell: str, options: Options) -> bool:
    return kind(cell, options) == "broken"


def is_unread(cell: str, options: Options) -> bool:
    return kind(cell, options) in ("word", "broken")


def is_unsplit(cell: str, options: Options) -> bool:
    """Say whether a cell still has a separator in it, as "0 2" and "1," have."""
    if kind(cell, options) == "date":
        return False
    if cell.endswith(","):
        return bool(re.prefixmatch(A_NUMBER, cell))
    return bool(re.prefixmatch(f"{A_NUMBER} +{A_NUMBER}", cell))


def lines_as_wide(trial: Trial) -> int:
    """Count the lines, header included, that have as many cells as the data."""
    widths = [len(row) for row in trial.rows]
    width = len(trial.data[0])
    if widths[0] == max(2, width - 1):  # R gives its row names no heading
        return widths.count(width) + 1
    return widths.count(width)


def why_no_table(lines: list[str]) -> str:
    """Return the message for lines that no separator makes a table of."""
    cause = "no rows of numbers were found"
    if any(re.search(r"\b\d", line) for line in lines):
        cause = "it has only one column of numbers, and two are needed"
    return (
        f"{cause}. Write each point on a line, with a comma, a tab or spaces between "
        "x and y: 108,392.5. If x is dates, give their --date-format"
    )
