"""Dates that would pass for numbers, such as 20240131."""

import re

from scratchreg.reading.questions import Question

SURE = ["%Y%m%d", "%Y%m%d.0"]  # these need no question
UNSURE = ["%Y%m", "%Y.%m", "%m.%Y", "%d%m%Y", "%m%d%Y"]
UNSURE += ["%Y%m%d%H", "%Y%m%d%H%M", "%Y%m%d%H%M%S"]
FEWEST_DIGITS = 6
FIELDS = {
    "%Y": r"(18|19|20)\d\d",
    "%m": "(0[1-9]|1[0-2])",
    "%d": r"(0[1-9]|[12]\d|3[01])",
    "%H": r"[0-2]\d",
    "%M": r"[0-5]\d",
    "%S": r"[0-5]\d",
}


def may_be_packed(cell: str) -> bool:
    """Say whether a cell has the look of 202401, of 2024.01 or of 01.2024."""
    whole, _, decimals = cell.partition(".")
    if not whole.isdecimal():
        return False
    return len(whole) >= FEWEST_DIGITS or {len(whole), len(decimals)} == {2, 4}


def packed_formats(cells: list[str]) -> list[str]:
    """Return the formats without separators that fit every cell."""
    if not cells or not all(map(may_be_packed, cells)):  # as most columns are not
        return []
    fitting = []
    for form in SURE + UNSURE:
        pattern = re.sub("%.", lambda code: FIELDS[code[0]], form.replace(".", r"\."))
        if all(re.fullmatch(pattern, cell) for cell in cells):
            fitting.append(form)
    return fitting


def packed_format(column: list[str]) -> str | None:
    """Return the format of dates that look like numbers, or None for plain numbers."""
    cells = [cell.strip() for cell in column if cell.strip()[:1].isdecimal()]
    fitting = packed_formats(cells)
    if not fitting:
        return None
    if fitting[0] in SURE:
        return fitting[0]
    answers = {f"For dates as {form}": {"date_format": form} for form in fitting}
    answers["For numbers"] = {"date_format": "none"}
    raise Question(f"x could be numbers, or dates: {cells[0]}", answers)
