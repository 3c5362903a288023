"""What one cell holds. Cells of one shape, such as 12.5 and 98.7, are judged once."""

import re
from functools import lru_cache

from scratchreg.reading.questions import Options

VALUES = {"number", "unit", "date", "time"}  # the kinds that a point can be made of
ONES = str.maketrans("23456789", "11111111")
GROUPS = "'’ \xa0\u202f"  # these mark thousands, as may a point or a comma
MONEY = r"[A-Z]{0,2}\$|[¢£¥€₹₩₽₺₪₫₱₦฿]|kr\.?|Rs\.?|Rp|zł|Kč|CHF|EUR|GBP|INR|PHP|USD"
AMOUNT = (
    rf"(?:[-+−]?(?:({MONEY}|[A-Z]{{3}}\b)\s?)?|({MONEY})\s?[-−])"
    rf"([.,]?\d(?:[\d.,{GROUPS}]*\d)?\.?)(?:[eE][-+]?\d+)?"
    rf"\s?(?:({MONEY}|%)|((?:° ?|(?:sq |deg )?[^\W\d_])(?:[^\W\d_]|[°/·.])*))?"
)


def raised(text: str) -> str:
    """Write the powers in units, as in m/s2, so that they are not taken for digits."""
    text = text.replace("^2", "²").replace("^3", "³").replace("/s2", "/s²")
    return text.replace("m2", "m²").replace("m3", "m³")


def shape_of(text: str) -> str:
    return raised(text).translate(ONES)


@lru_cache(100_000)
def amount(shape: str) -> tuple[str, str]:
    """Return the decimal marks that make it a number, if any do, and its unit.

    >>> amount("1,111"), amount("1,1 kg"), amount("$1,111"), amount("1.1.1")
    (('.,', ''), (',', 'kg'), ('.', '$'), ('', ''))
    """
    found = re.fullmatch(AMOUNT, shape) if len(shape) < 400 else None
    if not found or (found[1] or found[2]) and (found[4] or found[5]):
        return "", ""
    digits, unit = found[3], found[1] or found[2] or found[4] or found[5] or ""
    if unit.lower() in ("e", "am", "pm", "a.m.", "p.m."):  # 7.2E and 1 pm
        return "", ""
    marks = ""
    for mark, group in ".,", ",.":
        groups = rf"(?:[{group}{GROUPS}]\d{{3}})+|(?:,\d\d)+,\d{{3}}"  # or in lakhs
        if re.fullmatch(rf"(?:\d*|[1-9]\d{{0,2}}(?:{groups}))(?:[{mark}]\d*)?", digits):
            marks += mark
    dollars = "," in digits and unit.endswith(("$", "£")) and unit != "R$"
    return marks[:1] if dollars or digits.count(",") > 1 else marks, unit


def is_measure(unit: str) -> bool:
    """Say whether a unit is one like kg, rather than a sign for money or per cent."""
    return bool(unit) and not re.fullmatch(f"{MONEY}|%", unit)


def kind(cell: str, options: Options) -> str:
    """Return one of VALUES, or gap, broken (1.2.x, #DIV/0!), label (Run 1) or word."""
    if cell.lower() in options.gaps:
        return "gap"
    if options.date_format:
        from scratchreg.reading.dates import parse  # most files need not wait for it

        if parse(cell, options.date_format):
            return "date"
    return shape_kind(shape_of(cell))


@lru_cache(100_000)
def shape_kind(shape: str) -> str:
    if shape.removeprefix("-").replace(".", "", 1).isdecimal():
        return "number"
    if not any(map(str.isdecimal, shape)):
        failed = shape.startswith("#") and shape.endswith(("!", "?"))
        infinite = shape.strip("+-").lower() in ("", "inf", "infinity")
        return "broken" if failed or infinite else "word"
    marks, unit = amount(shape)
    if marks and not unit:
        return "number"
    from scratchreg.reading.dates import for_strptime, formats

    if formats(for_strptime(shape)):
        return "date"
    if marks:
        return "unit" if is_measure(unit) else "number"
    if re.fullmatch(r"(?i)\d+((:\d\d)+([.,]\d+)?|(:\d\d)* ?[ap]m)", shape):
        return "time"
    return "label" if any(map(str.isalpha, shape)) else "broken"
