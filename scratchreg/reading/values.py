"""Rule 4: a chosen column's cells to values, as numbers, as dates or as times."""

from math import isnan, nan
from typing import NamedTuple

from scratchreg.reading.amounts import amounts_in, read_numbers
from scratchreg.reading.cells import is_gap, kind_by_its_look
from scratchreg.reading.layout import Layout
from scratchreg.reading.options import Options
from scratchreg.reading.packed import packed_format
from scratchreg.reading.problems import Problem, Problems
from scratchreg.reading.readings import Scale
from scratchreg.reading.shape import column
lazy from scratchreg.reading import clocks
lazy from scratchreg.reading.timeline import check_no_months, read_dates
lazy from scratchreg.reading.times import read_times


class Values(NamedTuple):
    numbers: list[float]  # with NaN for a gap or a problem
    problems: Problems
    scale: Scale | None = None  # if the cells were dates or times


def read_columns(layout: Layout, i: int, j: int) -> tuple[Values, Values]:
    """Return x, from column i, and y, from column j. Only x may be dates."""
    options = layout.shape.options
    # A format such as %H%M fits some plain numbers too, so y must not look like those.
    looks = {kind_by_its_look(cell.strip()) for cell in column(layout.shape.rows, j)}
    y_is_times = layout.shape.kind_of(j) == "time" and looks != {"number"}
    x_kind = layout.shape.kind_of(i)
    if x_kind == "time" or options.format_of_times() and not y_is_times:
        x = as_times(layout, i)
    else:
        x = as_dates_or_numbers(layout, i, j)
    y = as_times(layout, j) if y_is_times else as_numbers(layout, j)
    return x, y


def as_numbers(layout: Layout, c: int) -> Values:
    cells = column(layout.rows, c)
    return Values(*read_numbers(cells, layout.shape, layout.separator))


def as_dates_or_numbers(layout: Layout, c: int, y_column: int) -> Values:
    """Read x. If it is dates, the next column may have their times of day."""
    shape, options = layout.shape, layout.shape.options
    form = options.format_of_dates() or packed_format(column(shape.rows, c))
    if not form and shape.kind_of(c) == "unit":
        check_no_months({parts.unit for parts in amounts_in(column(shape.rows, c))})
    if form == "none" or not form and shape.kind_of(c) != "date":
        return as_numbers(layout, c)
    cells = without_marks(column(layout.rows, c), options)
    if not form and shape.kind_of(c + 1) == "time" and c + 1 != y_column:
        for i, time in enumerate(column(layout.rows, c + 1)):
            if cells[i]:
                cells[i] += " " + time.strip()
    scale = read_dates(different(cells), form, options.clock)
    return on_scale(cells, scale, "date")


def as_times(layout: Layout, c: int) -> Values:
    """Read times without a date, minding that their clock may have gone round."""
    options = layout.shape.options
    cells = without_marks(column(layout.rows, c), options)
    scale, form = read_times(different(cells), options.format_of_times())
    values = on_scale(cells, scale, "time")
    read = [cell for cell in cells if cell in scale.numbers]
    times = [scale.numbers[cell] for cell in read]
    possible = clocks.clocks_for(times, form)
    match options.clock:
        case None:
            clocks.check_clocks(times, read, form)
        case "nearest" if possible:
            moved = clocks.unwound(times, possible[0], clocks.nearest_to)
            return with_times(values, scale, moved, possible[0])
        case "1" | "12" | "24" as hours:
            moved = clocks.unwound(times, int(hours), clocks.onward)
            return with_times(values, scale, moved, int(hours))
    return values


def with_times(values: Values, scale: Scale, moved: list[float], hours: int) -> Values:
    """Put unwound times between a column's gaps, and place typed times among them."""
    in_turn = iter(moved)
    numbers = [time if isnan(time) else next(in_turn) for time in values.numbers]

    def number_of(typed: str) -> float | None:
        time = scale.number_of(typed)
        return None if time is None else clocks.among(time, moved, hours)

    return Values(numbers, values.problems, scale._replace(number_of=number_of))


def without_marks(cells: list[str], options: Options) -> list[str]:
    """Return the cells with no spaces around them, and with "" for every gap."""
    return ["" if is_gap(cell, options) else cell.strip() for cell in cells]


def different(cells: list[str]) -> list[str]:
    """Return each cell that is not a gap, once."""
    return [cell for cell in dict.fromkeys(cells) if cell]


def on_scale(cells: list[str], scale: Scale, kind: str) -> Values:
    """Give each cell its number, or its problem."""
    problems = {}
    for i, cell in enumerate(cells):
        if cell and cell not in scale.numbers:
            problems[i] = Problem(f"is not a {kind} like the others", cell)
    return Values([scale.numbers.get(cell, nan) for cell in cells], problems, scale)
