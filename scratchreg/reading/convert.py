"""Stage 3: a column's cells to numbers, by the one reading that fits them all."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from math import isfinite, isinf, nan

from scratchreg.reading.cells import (
    GROUPS,
    amount,
    is_measure,
    raised,
    shape_kind,
    shape_of,
)
from scratchreg.reading.frame import Frame
from scratchreg.reading.questions import Options, Problems, Question
from scratchreg.reading.split import Column

TYPE_CHECKING = False  # most files need not wait for the dates to be imported
if TYPE_CHECKING:
    from scratchreg.reading.dates import Dates


def shapes_of(cells: list[str]) -> list[str]:
    return shape_of("\0".join(cells)).split("\0")


def read_dates(
    column: Column, kind: str, options: Options, problems: Problems
) -> "tuple[Dates | None, list[float]]":
    """If x holds dates, return their reading and their days, with NaN for a gap."""
    form, gaps = options.date_format, options.gaps
    stripped = map(str.strip, column.cells())
    first = next((cell for cell in stripped if cell.lower() not in gaps), "")
    # Packed dates look like numbers: 20240131, 202401, 2024.01 or 01.2024.
    shape = "".join("1" if letter.isdecimal() else letter for letter in first[:20])
    packed = shape.startswith("111111") or shape in ("1111.11", "11.1111")
    packed &= not {first[:2], first[-4:-2]}.isdisjoint({"18", "19", "20"})
    if form == "none" or not first or not (form or kind == "date" or packed):
        return None, []
    from scratchreg.reading.dates import Dates, for_strptime, packed_format

    if not form:
        column = Column(map(for_strptime, column))
    cells = list(map(str.strip, column.cells()))
    filled = [c for c in dict.fromkeys(cells) if c.lower() not in gaps]
    if packed and not (form := form or packed_format(filled)):
        return None, []
    dates = Dates(filled, shapes_of(filled), form)
    found = list(map(dates.found.get, cells))
    for i, cell in enumerate(cells if None in found else []):
        if not found[i] and cell.lower() not in gaps:
            problems[i] = cell, "is not a date like the others"
    dates.found.clear()
    return dates, [dates.days(when) if when else nan for when in found]


def read_numbers(
    column: Column, frame: Frame, options: Options, problems: Problems
) -> list[float]:
    """Return the cells as numbers, with NaN for a gap or a problem."""
    if options.decimal != "," and not options.missing:
        with suppress(ValueError):  # the quick way, for numbers as Python writes them
            numbers, text = list(map(float, column.cells())), "".join(column)
            first = islice(column.cells(), 200)
            decimals = {len(cell.strip().partition(".")[2]) for cell in first}
            no_thousands = decimals - {0, 3} or "." not in text
            if no_thousands and isfinite(sum(numbers)) and "_" not in text:
                return numbers
    cells = [
        "" if c.lower() in options.gaps else c for c in map(str.strip, column.cells())
    ]
    shapes = shapes_of(cells)
    counts = Counter(filter(None, shapes))
    texts = (shape for shape in counts if not amount(shape)[0])
    if next(islice(texts, 100_000, None), None):  # too many to keep a list of
        words = "a column has over 100,000 different texts in place of numbers"
        raise ValueError(f"{words}. Choose other columns with -x and -y")
    decimal = options.decimal or decimal_mark(cells, counts, frame)
    units: Counter[str] = Counter()
    for shape, count in counts.items():  # zero is the same in any unit
        units[amount(shape)[1]] += count * bool(amount(shape)[0] and "1" in shape)
    common = [unit for unit, count in units.most_common() if count]
    faults = {shape: fault(shape, decimal, common) for shape in counts}
    unread = [i for i, shape in enumerate(shapes) if faults.get(shape, "a gap")]
    for i in unread:
        if cells[i]:
            problems.setdefault(i, (cells[i], faults[shapes[i]]))
        cells[i] = "0"
    del shapes
    text = raised("\0".join(cells))
    for mark in *sorted(units, key=len, reverse=True), *GROUPS, *{".", ","} - {decimal}:
        text = text.replace(mark, "")
    numbers = list(map(float, plain("".join(text.split())).split("\0")))
    for i in [] if isfinite(sum(numbers)) else range(len(cells)):
        if isinf(numbers[i]):
            problems[i], numbers[i] = (cells[i], "is too large"), nan
    for i in unread:
        numbers[i] = nan
    for mark in options.missing:
        with suppress(ValueError):  # -999 also covers -999.0
            code = float(plain(mark))
            numbers = [nan if number == code else number for number in numbers]
    return numbers


def plain(text: str) -> str:
    return text.replace(",", ".").replace("−", "-")


def fault(shape: str, decimal: str, units: list[str]) -> str:
    """Say why cells of this shape cannot be read, if so. units[0] is the usual."""
    marks, unit = amount(shape)
    if not marks:
        found = shape_kind(shape)
        is_moment = found in ("date", "time")
        return f"is a {found}, and not a number" if is_moment else "is not a number"
    if decimal not in marks:
        return f"does not fit the column's decimal mark, {decimal!r}"
    money = [u for u in units[:2] if u and u != "%" and not is_measure(u)][:1]
    plural = {unit, *units[:1]} == {unit.rstrip("s"), unit.rstrip("s") + "s"}
    if plural and len(unit.rstrip("s")) > 1:  # 1 hour, 2 hours; but not m and ms
        return ""
    if "1" not in shape or unit == units[0] or {unit, units[0]} <= {"", *money}:
        return ""
    return f"is not in the same unit as the others ({units[0] or 'none'})"


def decimal_mark(cells: list[str], counts: Counter[str], frame: Frame) -> str:
    """Settle what the points and commas in a column mean. counts has its shapes."""
    votes: Counter[str] = Counter()
    for shape, count in counts.items():
        votes[amount(shape)[0]] += count
    if votes["."] or votes[","]:
        return max((mark for mark in votes if len(mark) == 1), key=votes.__getitem__)
    # What is left is like 1,234 or 1.234, which may be decimals or thousands.
    figures = {
        s: s.replace(amount(s)[1], "").strip("-+− ") for s in counts if amount(s)[0]
    }
    marked = {s: f for s, f in figures.items() if "." in f or "," in f}
    text = "".join(marked)
    others = {amount(shape_of(cell))[0] for row in frame.sample for cell in row}
    commas = frame.separator == ","
    if not marked or others & {".", ","} == {"."}:
        return "."
    if others & {".", ","} == {","} and not (commas and "." in text):  # "1,2": a list?
        return ","
    # 980 beside 1.200: whoever kept those zeros would have written 980.000.
    wholes = [len(f) for f in figures.values() if f.isdecimal() and "1" in f]
    bare, zeros = min(wholes, default=0), [f.endswith("0") for f in marked.values()]
    mixed = (
        any(zeros) and bare > commas or bare == 3 and max(map(len, marked.values())) < 6
    )
    money = any(u not in "%" and not is_measure(u) for _, u in map(amount, marked))
    european = "€" in text or frame.separator == ";" or "," in others
    if not (mixed or european or "," in text or money and all(zeros)):  # Rp 15.000
        return "."
    cell = next(cell for cell in cells if shape_of(cell) in marked)
    words = f"{cell!r} could have decimals or thousands. Say which is the decimal mark"
    raise Question(words, {"decimal": "."}, {"decimal": ","})
