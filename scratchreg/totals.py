"""Recognise a totals row, which would otherwise be fitted as a point."""

import math
from itertools import filterfalse

TOTALS = ("total", "totals", "subtotal", "sum")
OTHERS = ("mean", "average", "avg", "median", "sd", "stdev")


def find_totals(
    xs: list[float], ys: list[float], sample: list[list[str]], last: list[list[str]]
) -> int | None:
    """Return the index of a row that sums up the others, if there is one.

    sample and last are the table's first and last rows. NaN marks a missing value.
    """
    rows = enumerate(last, len(xs) - len(last))
    fitted = [(i, row) for i, row in rows if i > 1 and not math.isnan(xs[i] + ys[i])]
    if not fitted:
        return None
    if label(sample[0]) in TOTALS and not math.isnan(xs[0] + ys[0]):
        return 0
    end, row = fitted[-1]
    word = label(row)
    is_category = any(label(other) == word for other in sample[:end])
    if word in TOTALS or word in OTHERS and not is_category:
        return end
    for i, row in fitted:  # under any other label, or none, the figures must tell
        if i == 2 or all(xs[k] * ys[i] == ys[k] * xs[i] for k in range(i)):
            continue  # too likely by chance, as in 1,2  2,4  3,6
        unlabelled = sample[0][0] and not row[0].strip()
        for average in (False, True) if unlabelled else (False,):
            if sums_up(xs[i], xs[:i], average) and sums_up(ys[i], ys[:i], average):
                return i
    return None


def label(row: list[str]) -> str:
    """Return the last word of the row's first cell, such as "average"."""
    words = next((cell for cell in row if cell.strip()), "").lower().split()
    return words[-1].strip(":") if words else ""


def sums_up(value: float, above: list[float], average: bool) -> bool:
    """Say whether the value is the sum, or the mean, of those above it."""
    if math.isnan(total := sum(above)):
        above = list(filterfalse(math.isnan, above))
        total = sum(above)
    if average and above:
        total /= len(above)
    rounding = 0 if total % 1 == 0 else 0.01  # a sheet shows fewer digits than it adds
    return value != 0 and math.isclose(value, total, rel_tol=rounding)
