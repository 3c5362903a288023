"""Numbers, names and tables as people read them."""

from math import log10

from scratchreg.rounding import remoteness

FLOAT_DIGITS = 15  # a float always holds this many
LONGEST_NAME = 200  # letters: more than any real heading, and few enough to print
PLAIN_POWERS = range(-4, 10)  # from 0.0001 to the billions. Others are as in 1.5e-9
LARGE_DIGITS = 6  # that a number beyond those is rounded to
MOST_DECIMALS = 7  # that an error is padded to, to line up with its value


class Text(str):
    """Text that shows without quotes, and as Markdown in a notebook if it has any."""

    markdown: str | None = None

    def _repr_markdown_(self) -> str | None:
        return self.markdown

    def __repr__(self) -> str:
        return str(self)


def power_of(value: float, digits: int = FLOAT_DIGITS) -> int:
    """Return the place of a value's first digit, once it is rounded to these digits.

    >>> power_of(512), power_of(0.03), power_of(0), power_of(99.7, digits=2)
    (2, -2, 0, 2)
    """
    return int(f"{value:.{digits - 1}e}".partition("e")[2] or 0)


def with_power(text: str) -> str:
    """Tidy a number in Python's e format, into the one style that is used everywhere.

    >>> with_power("1.500e-09"), with_power("2.000e+07")
    ('1.5e-9', '2e7')
    """
    digits, power = text.split("e")
    if "." in digits:
        digits = digits.rstrip("0").removesuffix(".")
    return f"{digits}e{int(power)}"


def to_digits(value: float, digits: int) -> str:
    """Round to some significant digits. Only an extreme value has a power of ten."""
    power = power_of(value, digits)
    if power not in PLAIN_POWERS:
        return with_power(f"{value:.{digits - 1}e}")
    return f"{value + 0.0:.{max(digits, power + 1)}g}"  # adding 0 turns -0.0 into 0.0


def rounded(value: float, more_digits: int = 0) -> str:
    """Round to 3 decimals, but keep at least 3 significant digits.

    >>> rounded(310.16949), rounded(0.0000123456), rounded(2.0), rounded(1 / 3, 2)
    ('310.169', '1.23e-5', '2', '0.33333')
    """
    return to_digits(value, min(significant(value) + more_digits, FLOAT_DIGITS))


def significant(value: float) -> int:
    """Count the significant digits that rounded gives a value."""
    if abs(value) < 1:
        return 3
    power = power_of(value)
    return power + 1 + 3 if power in PLAIN_POWERS else LARGE_DIGITS


def in_full(value: float) -> str:
    """Write one of the user's own numbers, with all the digits that they gave it."""
    return to_digits(value, FLOAT_DIGITS)


def with_error(value: float, error: float) -> str:
    """Round an error to two digits, and its value to the same place.

    >>> with_error(1.98234, 0.07249), with_error(56789, 1234)
    ('1.982 +/- 0.072', '56800 +/- 1200')
    >>> with_error(6.6261e-34, 9.97e-37), with_error(2.0000000000123, 3.4e-11)
    ('(6.626 +/- 0.010)e-34', '2.000000000012 +/- 3.4e-11')
    """
    places = 1 - power_of(error, 2)
    value, error = round(value, places) + 0.0, round(error, places)
    power = power_of(max(abs(value), error))
    if power in PLAIN_POWERS:
        power = 0
    decimals = max(0, places + power)
    value_text = f"{value / 10**power:.{decimals}f}"
    error_text = f"{error / 10**power:.{decimals}f}"
    ending = f"e{power}" if power else ""
    if decimals > MOST_DECIMALS:  # the error would be lost among its zeros
        return f"{value_text}{ending} +/- {to_digits(error, 2)}"
    if ending:
        return f"({value_text} +/- {error_text}){ending}"
    return f"{value_text} +/- {error_text}"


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
