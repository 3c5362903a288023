"""Numbers, names and tables as people read them."""

import math


def rounded(value: float, extra: int = 0) -> str:
    """Round to 3 decimals, but keep at least 3 significant digits, and extra more.

    >>> rounded(310.16949), rounded(0.0000123456), rounded(2.0), rounded(1 / 3, 2)
    ('310.169', '1.23e-05', '2', '0.33333')
    """
    before_point = len(str(int(abs(value)))) if 1 <= abs(value) < 1e15 else 0
    return f"{value + 0.0:.{min(before_point + 3 + extra, 15)}g}"


def extra_digits(low: float, high: float) -> int:
    """Count the leading digits that values from low to high have in common.

    >>> extra_digits(0, 124), extra_digits(1700000000, 1700000030)
    (0, 7)
    """
    return int(math.log10(max(1, max(-low, high) / (high - low)))) if high > low else 0


def share(r_squared: float | None) -> str:
    """Round R-squared, without rounding a good fit up to a perfect one.

    >>> share(0.8333467), share(0.9999937), share(1.0)
    ('0.833', '0.999994', '1')
    """
    if r_squared is None:
        return "undefined, as y never varies"
    nines = int(-math.log10(1 - r_squared)) if r_squared < 1 else 0
    return rounded(r_squared if r_squared > 1e-15 else 0, max(0, nines - 2))


def printable(name: str, limit: int = 200) -> str:
    """Return a name on one line, without control characters, cut to a length.

    >>> printable("total\\npayment"), printable("total payment", 8)
    ('total payment', 'total...')
    """
    name = "".join(c if c.isprintable() else " " for c in str(name)[: limit + 1])
    return name if len(name) <= limit else name[: limit - 3] + "..."


def escape(words: str) -> str:
    """Keep a user's words from being read as XML or HTML."""
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def aligned(rows: list[list[str]]) -> list[str]:
    """Return a table's lines, with the first column to the left and the rest right.

    >>> aligned([["", "x"], ["mean", "22.9"]])
    ['         x', 'mean  22.9']
    """
    first, *widths = (max(map(len, column)) for column in zip(*rows))
    return [
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]).rstrip()
        for row in rows
    ]
