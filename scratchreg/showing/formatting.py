"""Numbers, names and tables as people read them."""

from math import log10

from scratchreg.rounding import remoteness

FLOAT_DIGITS = 15  # a float always holds this many
LONGEST_NAME = 200  # letters: more than any real heading, and few enough to print
MOST_ZEROS = 8  # beyond this, a power of ten is easier to read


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
    digits = min(significant(value) + more_digits, FLOAT_DIGITS)
    return f"{value + 0.0:.{digits}g}"  # adding 0 turns -0.0 into 0.0


def significant(value: float) -> int:
    """Count the significant digits that rounded gives a value."""
    if 1 <= abs(value) < 10**FLOAT_DIGITS:
        return len(str(int(abs(value)))) + 3
    return 3


def in_full(value: float) -> str:
    """Write one of the user's own numbers, with all the digits that they gave it."""
    return f"{value:.{FLOAT_DIGITS}g}"


def with_error(value: float, error: float) -> str:
    """Round an error to two digits, and its value to the same place.

    >>> with_error(1.98234, 0.07249), with_error(56789, 1234)
    ('1.982 +/- 0.072', '56800 +/- 1200')
    >>> with_error(6.6261e-34, 9.97e-37)
    '(662.6 +/- 1.0)e-36'
    """
    power = int(f"{error:.1e}".partition("e")[2])  # of the error's first digit
    if abs(power) > MOST_ZEROS:
        return f"({with_error(value / 10**power, error / 10**power)})e{power}"
    places = 1 - power
    value, error = round(value, places) + 0.0, round(error, places)
    decimals = max(0, places)
    return f"{value:.{decimals}f} +/- {error:.{decimals}f}"


def common_digits(low: float, high: float) -> int:
    """Count the leading digits that values from low to high have in common.

    >>> common_digits(0, 124), common_digits(1700000000, 1700000030)
    (0, 7)
    """
    return int(log10(max(1, remoteness(low, high)))) if high > low else 0


def nines(r: float) -> int:
    """Count the further digits that keep a good fit from rounding to a perfect one."""
    return max(0, int(-log10(1 - abs(r))) - 2) if abs(r) < 1 else 0


def rounded_r(r: float | None) -> str:
    """Round r or R-squared.

    >>> rounded_r(0.8333467), rounded_r(-0.9999937), rounded_r(1.0)
    ('0.833', '-0.999994', '1')
    """
    return "undefined, as y never varies" if r is None else rounded(r, nines(r))


def printable(name: str, limit: int = LONGEST_NAME) -> str:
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
