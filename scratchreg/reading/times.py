"""Rule 4, for times without a date: one reading of the whole column gives seconds."""

import re
from datetime import datetime
from itertools import pairwise

from scratchreg.reading.dates import codes_in, moment
from scratchreg.reading.questions import Question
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
    has_hours = any(cell.count(":") == 2 for cell in found[best])
    return scale, "%H:%M:%S" if best in COUNTING_ON and has_hours else best


def clocks_for(times: list[float], form: str) -> list[int]:
    """Return the hours in which each clock that could show these times goes round."""
    codes = codes_in(form)
    latest = max(times)
    if not codes & {"H", "I"}:
        return [1] if latest <= HOUR else []
    if "p" not in codes and latest < 13 * HOUR:
        return [12, 24]
    return [24] if latest <= 24 * HOUR else []


def first_turn(times: list[float], hours: int) -> int | None:
    """Return the index of the time before which a clock may have gone round.

    That is a step back of over half the clock or, if the newest row is first, forward.
    """
    half = hours * HOUR / 2
    steps = [later - earlier for earlier, later in pairwise(times)]
    small_steps = [step for step in steps if abs(step) <= half]
    is_newest_first = sum(small_steps) < 0 and max(small_steps) <= 0
    for i, step in enumerate(steps, 1):
        if step < -half or is_newest_first and step > half:
            return i
    return None


def check_clocks(times: list[float], cells: list[str], form: str) -> None:
    """Ask, if a clock may have gone round between two of these times."""
    turns = {hours: first_turn(times, hours) for hours in clocks_for(times, form)}
    places = {hours: i for hours, i in turns.items() if i is not None}
    if not places:
        return
    answers: dict[str, dict[str, object]] = {}
    for hours in places:
        offer = f"If each row is later than the last, on a {hours}-hour clock"
        answers[offer] = {"clock": hours}
    answers["If the times are right as they stand"] = {"clock": "none"}
    i = min(places.values())
    raise Question(
        f"the clock may have gone round between {cells[i - 1]!r} and {cells[i]!r}. "
        "Write the times in full, with their dates, or say which is meant",
        answers,
    )


def onward(time: float, earlier: float, hours: int) -> float:
    """Return the first moment, from an earlier one on, when a clock shows this time.

    >>> onward(1 * HOUR, 11 * HOUR, hours=12) / HOUR
    13.0
    """
    turns = (time - earlier) // (hours * HOUR)
    return time - turns * hours * HOUR
