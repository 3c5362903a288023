"""Rule 4, for times without a date: one reading of the whole column gives seconds."""

import re
from datetime import datetime

from scratchreg.reading.dates import moment
from scratchreg.reading.readings import (
    TO_TRY,
    Scale,
    best_reading,
    read_all,
    unreadable,
)

MINUTE, HOUR = 60, 3600  # in seconds
MIDNIGHT = datetime(1900, 1, 1)  # the day that strptime gives a time without a date
USUAL = ["%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p", "%I:%M%p", "%I %p", "%I%p"]
# strptime stops at 59 minutes and at 23 hours, so these formats are read here.
COUNTING_ON = ["%M:%S", "%M:%S.%f", "%H:%M", "%H:%M:%S", "%H:%M:%S.%f"]
PARTS = r"(\d{1,9}):([0-5]?\d)(?::([0-5]?\d))?(?:[.,](\d+))?"


def seconds_in(cell: str, form: str) -> float | None:
    """Return a time in seconds, or None if it does not fit the format.

    >>> seconds_in("75:30.5", "%M:%S"), seconds_in("24:00", "%H:%M")
    (4530.5, 86400)
    """
    if form not in COUNTING_ON:
        when = moment(cell, form)
        return (when - MIDNIGHT).total_seconds() if when else None
    found = re.fullmatch(PARTS, cell)
    if not found:
        return None
    first, second, third, decimals = found.groups("")
    fraction = float(f"0.{decimals}")
    if third:
        return int(first) * HOUR + int(second) * MINUTE + int(third) + fraction
    if form.startswith("%M"):
        return int(first) * MINUTE + int(second) + fraction
    if form == "%H:%M" and not decimals:
        return int(first) * HOUR + int(second) * MINUTE
    return None


def read_times(cells: list[str], form: str | None) -> tuple[Scale, str]:
    """Return the scale of some different cells, and the format that they are in."""
    forms = [form] if form else USUAL
    fitting = [f for f in forms if read_all(cells[:TO_TRY], seconds_in, f)]
    if not fitting:
        raise unreadable(cells, "%M:%S")
    found = {f: read_all(cells, seconds_in, f) for f in fitting}
    best = best_reading(found, {f: f for f in fitting})
    scale = Scale("seconds", found[best], lambda typed: seconds_in(typed, best))
    if best.startswith("%M"):
        check_no_false_hours(found[best])
    has_hours = any(cell.count(":") == 2 for cell in found[best])
    return scale, "%H:%M:%S" if best in COUNTING_ON and has_hours else best


def check_no_false_hours(seconds: dict[str, float]) -> None:
    """Refuse 31:20:00 beside 23:10. It is what a spreadsheet makes of a typed 31:20."""
    short = [cell for cell in seconds if cell.count(":") == 1]
    long = [cell for cell in seconds if cell.count(":") == 2]
    doubted = [cell for cell in long if seconds[cell] >= 24 * HOUR]
    if short and doubted:
        raise ValueError(
            f"{doubted[0]!r} would be over a day, beside {short[0]!r} in minutes. If a "
            "spreadsheet has added the last :00, take it off. Otherwise, write every "
            "time with its hours"
        )
