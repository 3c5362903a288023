"""What a table's rows of data are like, so that others can be compared with them."""

from collections import Counter
from typing import NamedTuple

from scratchreg.reading.cells import FIGURES, Cells, kind, kinds_in
from scratchreg.reading.options import Options
from scratchreg.reading.packed import packed_formats
from scratchreg.reading.sampling import WIDER_SAMPLE, alike, sample

LONGEST_COUNT = 20  # digits, in an id


class Shape(NamedTuple):
    rows: list[Cells]  # a sample of the rows of data
    kinds: list[str]  # the usual kind of cell in each column
    options: Options

    def kind_of(self, c: int) -> str:
        """Return the usual kind of cell in column c, which most rows may lack."""
        return self.kinds[c] if c < len(self.kinds) else "gap"

    def figure_columns(self) -> list[int]:
        return [c for c, usual in enumerate(self.kinds) if usual in FIGURES]

    def figure_cells(self, row: Cells) -> list[str]:
        """Return a row's cells in the columns that hold figures."""
        return [cell.strip() for cell, k in zip(row, self.kinds) if k in FIGURES]

    def names_and_values(self, row: Cells) -> tuple[int, int]:
        """Count a row's names and its values, in the columns that hold figures."""
        names = values = 0
        for cell, found, usual in zip(row, kinds_in(row, self.options), self.kinds):
            if usual not in FIGURES or found == "gap":
                continue
            # Over plain numbers, 100m and 1/T are names too.
            is_unlike = found not in (usual, "number") and any(map(str.isalpha, cell))
            if found == "word" or is_unlike:
                names += 1
            else:
                values += 1
        return names, values

    def is_point(self, row: Cells) -> bool:
        """Say whether a row is plainly data: as wide as usual, and with no names."""
        names, values = self.names_and_values(row)
        return len(row) == len(self.kinds) and values >= 2 and not names


def shape_of(rows: list[Cells], options: Options) -> Shape:
    """Work out what the rows of data are like, from a sample of them."""
    data = alike(sample(rows), options) or alike(sample(rows, WIDER_SAMPLE), options)
    kinds = [column_kind(list(cells), options) for cells in zip(*data)]
    return Shape(data, kinds, options)


def column_kind(cells: list[str], options: Options) -> str:
    """Return the usual kind of figure in a column, or else "word" or "gap"."""
    counts = Counter(kind(cell, options) for cell in reversed(cells))
    del counts["gap"]
    if counts.pop("word", 0) >= max(1, 2 * counts.total()) or are_codes(cells):
        return "word"
    if "%Y%m%d" in packed_formats(cells):
        return "date"
    return max(counts, key=lambda found: counts[found], default="gap")


def are_codes(cells: list[str]) -> bool:
    """Say whether cells are labels such as 4A and 4B, and not amounts such as 4V."""
    if not all(cell[:-1].isdecimal() and cell[-1].isalpha() for cell in cells):
        return False
    return len({cell[-1] for cell in cells}) > 1


def column(rows: list[Cells], c: int) -> list[str]:
    """Return column c's cells. A row that is too short for one has a gap."""
    return [row[c] if c < len(row) else "" for row in rows]


def count_from(rows: list[Cells], c: int) -> int | None:
    """Return the number from which column c counts up in ones, if it does."""
    cells = [cell.strip() for cell in column(rows, c)]
    if not cells or not cells[0].isdecimal() or len(cells[0]) > LONGEST_COUNT:
        return None
    first = int(cells[0])
    counting = [str(n) for n in range(first, first + len(cells))]
    return first if cells == counting else None


def is_an_index(rows: list[Cells]) -> bool:
    """Say whether the first column numbers the rows, as pandas and R do."""
    return count_from(rows, 0) in (0, 1)
