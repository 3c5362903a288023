"""Rule 4, for clocks: ask if one may have gone round, and undo its turns if it has."""

from collections.abc import Callable
from itertools import pairwise

from scratchreg.reading.dates import codes_in
from scratchreg.reading.questions import Question
from scratchreg.reading.times import HOUR

FEW_STEPS = 1 / 4  # if no more than this fraction go back, the times mostly rise
type Placing = Callable[[float, float, int], float]  # onward, or nearest_to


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

    That is a step of over half the clock, unless the times never step back. Where they
    mostly rise, as a log's do, a step back of over a quarter is enough.
    """
    half = hours * HOUR / 2
    steps = [later - earlier for earlier, later in pairwise(times)]
    steps_back = sum(step < 0 for step in steps)
    if steps_back == 0:
        return None
    mostly_rise = steps_back <= len(steps) * FEW_STEPS
    furthest_back = half / 2 if mostly_rise else half
    for i, step in enumerate(steps, 1):
        if step < -furthest_back or step > half:
            return i
    return None


def check_clocks(times: list[float], cells: list[str], form: str) -> None:
    """Ask, if a clock may have gone round between two of these times."""
    clocks = clocks_for(times, form)
    turns = {hours: first_turn(times, hours) for hours in clocks}
    places = {hours: i for hours, i in turns.items() if i is not None}
    if not places:
        return
    answers: dict[str, dict[str, object]] = {}
    for hours in places:
        offer = f"If each row is later than the last, on a {hours}-hour clock"
        answers[offer] = {"clock": hours}
    shortest = clocks[0]
    nearest = unwound(times, shortest, nearest_to)
    if nearest not in (times, unwound(times, shortest, onward)):
        offer = "If the rows are in another order, each under half a turn from the last"
        answers[f"{offer} on a {shortest}-hour clock"] = {"clock": "nearest"}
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


def nearest_to(time: float, other: float, hours: int) -> float:
    """Return the moment nearest to another, before or after, that shows this time.

    >>> nearest_to(23 * HOUR, 1 * HOUR, hours=24) / HOUR
    -1.0
    """
    return onward(time, other - hours * HOUR / 2, hours)


def unwound(times: list[float], hours: int, place: Placing) -> list[float]:
    """Move each time by whole turns of the clock, to follow on from the one before."""
    moved = times[:1]
    for time in times[1:]:
        moved.append(place(time, moved[-1], hours))
    earliest = min(moved)
    if earliest >= 0:
        return moved
    # Count from the turn in which the earliest lies, so that none is below 0.
    start = earliest // (hours * HOUR) * hours * HOUR
    return [time - start for time in moved]


def among(time: float, times: list[float], hours: int) -> float:
    """Place one more time near some unwound ones. Of several turns, take the first.

    A time that already counts on past the clock, as 34:00 does, stays as it is.
    """
    middle = min((min(times) + max(times)) / 2, min(times) + hours * HOUR / 2)
    return max(time, nearest_to(time, middle, hours))
