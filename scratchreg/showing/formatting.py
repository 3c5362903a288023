"""Numbers, names and tables as people read them."""

import math


class Text(str):
    """Text that shows without quotes, and as Markdown in a notebook if it has any."""

    markdown: str | None = None

    def _repr_markdown_(self) -> str | None:
        return self.markdown

    def __repr__(self) -> str:
        return str(self)


def rounded(value: float, more_digits: int = 0) -> str:
    """Round to 3 decimals, but keep at least 3 significant digits.

    >>> rounded(310.16949), rounded(0.0000123456), rounded(2.0), rounded(1 / 3, 2)
    ('310.169', '1.23e-05', '2', '0.33333')
    """
    return f"{value + 0.0:.{min(significant(value) + more_digits, 15)}g}"


def significant(value: float) -> int:
    return 3 + (len(str(int(abs(value)))) if 1 <= abs(value) < 1e15 else 0)


def common_digits(low: float, high: float) -> int:
    """Count the leading digits that values from low to high have in common.

    >>> common_digits(0, 124), common_digits(1700000000, 1700000030)
    (0, 7)
    """
    return int(math.log10(max(1, max(-low, high) / (high - low)))) if high > low else 0


def nines(r: float) -> int:
    """Count the further digits that keep a good fit from rounding to a perfect one."""
    return max(0, int(-math.log10(1 - abs(r))) - 2) if abs(r) < 1 else 0


def rounded_r(r: float | None) -> str:
    """Round r or R-squared.

    >>> rounded_r(0.8333467), rounded_r(-0.9999937), rounded_r(1.0)
    ('0.833', '-0.999994', '1')
    """
    return "undefined, as y never varies" if r is None else rounded(r, nines(r))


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
