"""Rule 4, for dates and times alike: of several readings, the one that fits best."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scratchreg.reading.questions import Question

TO_TRY = 20  # cells, whose looks give the readings that are tried


class Scale(NamedTuple):
    """How the cells of a column of dates or times become numbers."""

    name: str  # what the numbers count, such as "seconds"
    numbers: dict[str, float]  # of each cell that can be read
    number_of: Callable[[str], float | None]  # of one more, that the user has typed


def read_all[Value](
    cells: list[str], read: Callable[[str, str], Value | None], reading: str
) -> dict[str, Value]:
    """Return the value of each cell that a reading fits."""
    values = {cell: read(cell, reading) for cell in cells}
    return {cell: value for cell, value in values.items() if value is not None}


def best_reading(
    found: Mapping[str, Mapping[str, object]], formats: dict[str, str]
) -> str:
    """Return the reading that fits the most cells, unless another fits as many.

    found has the values that each reading gives, and formats says how to ask for it.
    """
    best = max(found, key=lambda reading: len(found[reading]))
    rivals = [other for other in found if len(found[other]) == len(found[best])]
    if any(found[other] != found[best] for other in rivals):
        raise Question(
            f"{next(iter(found[best]))!r} can be read in more than one way",
            {f"For {formats[r]}": {"date_format": formats[r]} for r in rivals},
        )
    return best


def unreadable(cells: list[str], example: str) -> ValueError:
    """Return the error for a column that no reading fits."""
    return ValueError(
        f"a column cannot be read as dates or times: it starts {cells[:1]!r:.40}. "
        f"Give their format in strptime's codes, as in --date-format {example}"
    )
