"""Stage 4: rows that may not be points. A doubt asks; it never changes the numbers.

Each needs evidence that plain classroom data will not give by chance.
"""

import re
from collections import Counter
from collections.abc import Iterable
from math import fsum, sqrt

from scratchreg.inference import least_squares, line_at
from scratchreg.reading.frame import Frame
from scratchreg.reading.split import Column

Values = list[float]
TOTAL = r"(.+ )?(sub|sous)?-?(tota+l[es]?|sum|\w*summe|gesamt)|totals? (of|for|all)\b.*"
AVERAGE = r"(.+ )?(mean|average|avg|median)|(std?|standard)\.? ?dev\w*|world|overall"
WEAK = r"m(in|ax)(imum)?|sd|std|se|variance|range|count|n|all|"  # or names, or places


def missing_codes(values: Values, preamble: Iterable[str]) -> list[float]:
    """Return numbers such as -999, where they may stand for a missing value."""

    def is_nines(value: float) -> bool:
        return abs(value) >= 99 and not f"{value:.15g}".strip("-9.")

    words = "missing", "no data", "nodata", "fill"
    notes = " ".join(line for line in preamble if any(w in line.lower() for w in words))
    named = list(map(float, re.findall(r"-?\d+(?:\.\d+)?", notes))) if notes else []
    codes = []
    for end in {min(values), max(values)}:
        rest = (
            [value for value in values if not is_nines(value)] if is_nines(end) else []
        )
        low, high = min(rest, default=end), max(rest, default=end)
        times = 10 if end == 99 else 3  # 99 is often a real score
        far = len(rest) > 2 and max(low - end, end - high) > times * (high - low)
        if far or end < 0 <= low or end in named and not 0 < end < 99:
            codes.append(end)
    return codes


def summaries(x: Values, y: Values, labels: list[str], has_text: bool) -> list[int]:
    """Return the rows that may sum up the others, by their labels or their figures."""
    n, words = len(x), [label.strip(" :.*").lower() for label in labels]
    counts = Counter(words)
    named = {
        w
        for w in counts
        if len(w) < 60 and re.fullmatch(f"{TOTAL}|{AVERAGE}|{WEAK}", w)
    }
    named -= {""} if 2 * counts[""] > n else set()
    hinted = {i for i, word in enumerate(words) if word in named}
    last_plain = next((i for i in reversed(range(n)) if i not in hinted), 0)
    # Figures are tried where summaries stand: at the ends, and beside a telling label.
    places = {0, *range(n)[-3:], *sorted(hinted)[:20]} if has_text else {n - 1}
    found: set[int] = set()
    for i in sorted(places | hinted):
        if i in hinted:
            at_an_end = counts[words[i]] == 1 and not 0 < i < last_plain
            telling = f"{TOTAL}|{AVERAGE}" if at_an_end else TOTAL
            if found or re.fullmatch(telling, words[i]):
                found.add(i)
        if i in places and i not in found:
            others = [column[:i] if i else column[1:] for column in (x, y)]
            if found:
                others = [
                    [v for k, v in enumerate(c) if k not in found] for c in others
                ]
            if sums_up([x[i], y[i]], others, has_text and i > 0, i in hinted):
                found.add(i)
    return sorted(found)


def sums_up(row: Values, others: list[Values], has_text: bool, hinted: bool) -> bool:
    """Say whether a row is the sums of the others or, beside text, their means."""
    (x, y), n = others, len(others[0])

    def shows(exact: Values, slack: float) -> bool:  # a sheet rounds what it shows
        decimals = [len(f"{value:.15g}".partition(".")[2]) for value in row]
        limits = [slack / 10**d if d or hinted else 0 for d in decimals]
        return all(
            abs(a - b) <= c + 1e-9 * abs(b) for a, b, c in zip(row, exact, limits)
        )

    if n < 2 or not all(row):
        return False
    sums = [fsum(x), fsum(y)]
    if shows(sums, sqrt(n) / 2):
        proportional = all(a * row[1] == b * row[0] for a, b in zip(x, y))
        return hinted or n - x.count(0) > 2 and not proportional
    if shows([total / n for total in sums], 0.5):
        return hinted or has_text and n > 3 and row[0] not in x
    return hinted and row in ([min(x), min(y)], [max(x), max(y)])


def pandas_header(frame: Frame, x: Values, y: Values) -> bool:
    """Say whether a first row of 0,1 may only number the columns."""
    first, *rest = frame.sample
    if frame.header or first != list(map(str, range(len(first)))) or len(rest) < 2:
        return False
    if first[2:] or all("." in cell for row in rest for cell in row):
        return True
    if len(set(x[1:100])) < 2:
        return False
    line, height = least_squares(x[1:100], y[1:100]), max(y[1:100]) - min(y[1:100])
    return bool(abs(y[0] - line_at(line, x[0])[0]) > max(4 * line.rmse, height / 4))


def one_column(frame: Frame, x: Values, y: Values) -> bool:
    """Say whether this may be one named column with decimal commas, as in 1,62."""
    if frame.separator != "," or frame.header or not 0 < len(frame.title.split()) < 4:
        return False
    pairs = all(re.fullmatch(r"-?\d+,\d+", ",".join(row)) for row in frame.sample)
    rising = len(x) > 2 and x[:100] == sorted(set(x[:100]))
    on_a_line = rising and abs(least_squares(x[:100], y[:100]).r or 0) > 0.9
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
    figures = (
        i for i, cell in enumerate(after) if cell.replace(".", "", 1).isdecimal()
    )
    rows = [i for i in figures if cells[i].lstrip("-$").isdecimal()]
    if not frame.names[c + 1] or not rows:
        return rows
    kinds = Counter(
        row[c + 1] if row[c + 1 :] else "short" for row in frame.sample_kinds
    )
    whole = set(range(len(cells))).difference(rows)
    shortest = min((len(cells[i]) for i in whole if cells[i]), default=0)
    thousands = all(
        after[i][3:4] in "." and after[i][2:] and len(cells[i]) < shortest for i in rows
    )
    among_notes = kinds["short"] and kinds["word"] >= kinds["number"]
    return rows if thousands or among_notes else []
