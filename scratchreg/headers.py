"""Tell the preamble, the header and the data apart, in the top rows of a file."""

from scratchreg.cells import filled_width, has_numbers, is_missing, is_number

NO_TABLE = (
    "no rows of numbers were found near the top. Write a line for each point, with "
    "a comma, a semicolon, a tab or spaces between x and y, such as 108,392.5"
)


def find_data(rows: list[tuple[int, list[str]]], spaced: bool) -> tuple[int, int]:
    """Return which row is the first of the data, and the usual row's width.

    When in doubt a row is data: then its text is an error, and not silently lost.
    """
    lines, table = [line for line, _ in rows], [row for _, row in rows]
    needed = 2 if any(has_numbers(row, 2) for row in table) else 1
    typical = [row for row in table if len(row) > 1 and has_numbers(row, needed)]
    if not typical:
        raise ValueError(NO_TABLE)
    widths = [len(row) for row in reversed(typical)]
    width = max(dict.fromkeys(widths), key=widths.count)
    typical = [row for row in typical if len(row) == width][-10:]
    numeric = [c for c in range(width) if any(is_number(row[c]) for row in typical)]
    # Each row's cells in the columns that hold numbers.
    cells = [[row[c] for c in numeric if c < len(row)] for row in table]

    def could_name(i: int) -> bool:
        fits = i >= 0 and len(table[i]) == width
        return fits and all(cells[i]) and not is_damaged_data(cells[i])

    first = next(i for i, row in enumerate(cells) if has_numbers(row, needed))
    if is_numbered_header(table[first], table[first + 1 :]) and not could_name(
        first - 1
    ):
        return first + 1, width
    while first and is_damaged_data(cells[first - 1]):
        first -= 1
    while could_name(first - 1) and could_name(first - 2):
        touching = lines[first - 2] + 1 == lines[first - 1]
        prose = spaced or not touching or filled_width(table[first - 2]) < 3
        if prose and not is_under_header(cells[first - 1], cells[first - 2]):
            break
        first -= 1
    if not first or not any(table[first - 1][1:]):  # no header, so pass over a title
        while filled_width(table[first]) == 1 and 0 not in numeric:
            first += 1
    return first, width


def is_damaged_data(cells: list[str]) -> bool:
    """Say whether these cells, though not all numbers, are more values than names."""
    values = words = 0
    for cell in cells:
        if is_missing(cell):
            continue
        figures = any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))
        dashes = len(cells) > 1 and not cell.strip("-")
        failed = cell.lstrip("+-").lower() in ("inf", "infinity") or (
            cell.startswith("#") and cell.endswith(("!", "?"))
        )
        if figures or dashes or failed or is_number(cell):
            values += 1
        else:
            words += 1
    return values >= words


def is_under_header(lower: list[str], upper: list[str]) -> bool:
    """Of two rows of words, say whether the lower is units or data, and not names."""
    names = [{cell.lower() for cell in row} for row in (lower, upper)]
    return (
        len(names[0]) < len(lower)  # absent, absent
        or all(cell[0] in "([<>~0123456789" for cell in lower)  # (cm), or 12 kg
        or names[1] == {"x", "y"} != names[0]
    )


def is_numbered_header(row: list[str], below: list[list[str]]) -> bool:
    """Recognise names that are numbers: country,2019,2020 and pandas's ,0,1."""

    def counts_years(cells: list[str]) -> bool:
        numbers = list(filter(is_number, cells))
        if len(numbers) < 2 or not all(len(n) == 4 and n.isdecimal() for n in numbers):
            return False
        years = list(map(int, numbers))
        return all(1900 <= a < b <= min(a + 10, 2100) for a, b in zip(years, years[1:]))

    if is_number(row[0]) or not below:
        return False
    from_pandas = len(row) > 2 and row == ["", *map(str, range(len(row) - 1))]
    return from_pandas or counts_years(row) and not any(map(counts_years, below))
