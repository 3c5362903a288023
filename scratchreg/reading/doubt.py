"""Stage 4: rows that may not be points. A doubt asks; it never changes the numbers.

Each needs evidence that plain classroom data will not give by chance.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import dist, isnan, sqrt

from scratchreg.best_fit import correlation
from scratchreg.inference import precise_fit
from scratchreg.reading.frame import Frame
from scratchreg.reading.split import Column
from scratchreg.regression import rmse_metric

Values = list[float]
TOTAL = r"(.+ )?(sub|sous)?-?(tota+l[es]?|sum|\w*summe|gesamt)|totals? (of|for|all)\b.*"
AVERAGE = r"(.+ )?(mean|average|avg|median|variance|count)|(std?|standard)\.? ?dev\w*"
AVERAGE += "|world|overall|range|sem|moyenne|promedio"
# These may be names, places or films, so they count only with the figures.
WEAK = r"m(in|ax)(imum)?|std?|sd|se|n|all|.*\b(total|sum|mean|average|avg)\b.*|"


def is_far(value: float, rest: Values) -> bool:
    low, high = min(rest, default=0), max(rest, default=0)
    return len(rest) > 2 and max(low - value, value - high) > 3 * (high - low)


def missing_codes(values: Values, preamble: Iterable[str]) -> list[float]:
    """Return numbers such as -999, where they may stand for a missing value."""

    def is_nines(value: float) -> bool:
        return not -9.9 < value < 99 and not f"{value:.15g}".strip("-9.")

    words = "missing", "no data", "nodata", "fillvalue", "fill value"
    notes = " ".join(line for line in preamble if any(w in line.lower() for w in words))
    named = list(map(float, re.findall(r"-?\d+(?:\.\d+)?", notes))) if notes else []
    codes = []
    for end in {min(values), max(values)}:
        if not is_nines(end) and end not in named:
            continue
        rest = [value for value in values if value != end and not is_nines(value)]
        far = is_far(end, rest) and (end != 99 or max(rest) < 20)  # 99 is often a score
        announced = end in named and (end <= 0 or is_nines(end))
        if far or announced or end < 0 <= min(rest, default=end):
            codes.append(end)
    return codes


def summaries(
    table: list[Values], rows: Sequence[int], labels: list[str], has_text: bool
) -> set[int]:
    """Return the rows that may sum up the others, by their labels or their figures.

    table is x and y, with NaN for a gap, and rows are those that have no gap.
    """
    words = [label.strip(" :.*").lower() for label in labels]
    counts, any_summary = Counter(words), f"{TOTAL}|{AVERAGE}|{WEAK}"
    named = {word for word in counts if re.fullmatch(any_summary, word[:60])}
    named -= {""} if 2 * counts[""] > len(rows) else set()
    hinted = {i for i in (rows if named else []) if words[i] in named}
    last_plain = next((i for i in reversed(rows) if i not in hinted), 0)
    # Figures are tried where summaries stand: at the ends, and beside a telling label.
    places = {*rows[:1], *rows[-3:], *sorted(hinted)[:20]} if has_text else {*rows[-2:]}
    found: set[int] = set()
    for i in sorted(places | hinted):
        if i in hinted:
            at_an_end = counts[words[i]] == 1 and not rows[0] < i < last_plain
            telling = f"{TOTAL}|{AVERAGE}" if at_an_end else TOTAL
            if found or re.fullmatch(telling, words[i]):
                found.add(i)
        if i in places and i not in found:
            others = [c[:i] if i > rows[0] else c[i + 1 :] for c in table]
            if found or len(rows) < len(table[0]):
                others = [
                    [v for k, v in enumerate(c) if k not in found and not isnan(v)]
                    for c in others
                ]
            row, likely = [c[i] for c in table], i in hinted or i - 1 in found
            if sums_up(row, others, has_text and i > rows[0], likely):
                found.add(i)
    return found


def sums_up(row: Values, others: list[Values], has_text: bool, likely: bool) -> bool:
    """Say whether a row is the others' sums or, given more reason, another summary."""
    (x, y), n = others, min(map(len, others))
    if n < 2 or not all(row):
        return False
    # A figure that was worked out has more decimals than those that were measured.
    likely |= any(
        decimals(v) > max(map(decimals, c[-50:])) for v, c in zip(row, others)
    )

    def shows(value: float, exact: float, slack: float = 0.5) -> bool:
        rounding = slack / 10 ** decimals(value) if decimals(value) or likely else 0
        return abs(value - exact) <= rounding + 1e-9 * abs(exact)

    if all(shows(v, sum(c), sqrt(n) / 2) for v, c in zip(row, others)):
        proportional = all(a * row[1] == b * row[0] for a, b in zip(x, y))
        return likely or n - x.count(0) > 2 and not proportional
    if likely:
        return all(any(shows(v, f) for f in figures(c)) for v, c in zip(row, others))
    means = all(shows(v, sum(c) / len(c)) for v, c in zip(row, others))
    return means and has_text and n > 3


def decimals(value: float) -> int:
    return len(f"{value:.15g}".partition(".")[2])


def figures(values: Values) -> Values:
    """Return the sum, mean, median, standard deviations, least, greatest and count."""
    n, mean, ranked = len(values), sum(values) / len(values), sorted(values)
    median, spread = (ranked[n // 2] + ranked[~(n // 2)]) / 2, dist(values, [mean] * n)
    deviations = spread / sqrt(n), spread / sqrt(n - 1)
    return [sum(values), mean, median, *deviations, ranked[0], ranked[-1], n]


def numbers_as_names(frame: Frame, x: Values, y: Values) -> bool:
    """Say whether the first row may be a header, such as 0,1 or sample,260,280."""
    first, *rest = frame.sample
    if frame.header or len(rest) < 2 or not "".join(first[1:]).isdecimal():
        return False
    if 0 not in frame.usual:  # it is unlike the rows below, in its label or its size
        a_heading = first[0].islower() and all(row[0][:1].isupper() for row in rest)
        return a_heading or is_far(x[0], x[1:100]) and is_far(y[0], y[1:100])
    if first != list(map(str, range(len(first)))):
        return False
    if first[2:] or all("." in cell for row in rest for cell in row):
        return True
    if len(set(x[1:100])) < 2:
        return False
    b0, b1, actual, predicted = precise_fit(x[1:100], y[1:100])
    rmse, height = rmse_metric(actual, predicted), max(actual) - min(actual)
    return abs(y[0] - b0 - b1 * x[0]) > max(4 * rmse, height / 4)


def one_column(frame: Frame, x: Values, y: Values) -> bool:
    """Say whether this may be one named column with decimal commas, as in 1,62."""
    if frame.separator != "," or frame.header or not 0 < len(frame.title.split()) < 4:
        return False
    pairs = all(re.fullmatch(r"-?\d+,\d{1,4}", ",".join(row)) for row in frame.sample)
    rising = len(x) > 2 and x[:100] == sorted(set(x[:100]))
    on_a_line = rising and min(y) < max(y) and abs(correlation(x, y)) > 0.9
    return pairs and not on_a_line and not any(map(str.isdecimal, frame.title))


def may_spill(frame: Frame, c: int) -> bool:
    """Say whether the next column is one that column c's last digits could hide in."""
    if not frame.header or c + 1 == frame.width:
        return False
    sparse = any(row[c + 1 : c + 2] in ([], ["word"]) for row in frame.sample_kinds)
    return not frame.names[c + 1] or frame.separator == "," and sparse


def spills(frame: Frame, c: int, column: Column, following: Column) -> list[int]:
    """Return the rows where a number, such as 1,200, may be split over two cells."""
    cells, after = list(column.cells()), list(following.cells())
    ends = (i for i, cell in enumerate(after) if cell.replace(".", "", 1).isdecimal())
    rows = [i for i in ends if cells[i].lstrip("-$").isdecimal()]
    if not frame.names[c + 1] or not rows:
        return rows
    kinds = Counter("".join(row[c + 1 : c + 2]) for row in frame.sample_kinds)
    whole = set(range(len(cells))).difference(rows)
    shortest = min((len(cells[i]) for i in whole if cells[i]), default=0)
    thousands = all(
        after[i][3:4] in "." and after[i][2:] and len(cells[i]) < shortest for i in rows
    )
    among_notes = kinds[""] and kinds["word"] >= kinds["number"]  # "": a short row
    return rows if thousands or among_notes else []
