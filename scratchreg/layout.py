"""Find the table in a file's lines: its separator, its header and its rows."""

import csv
import io
import re
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from scratchreg.cells import filled_width, has_numbers, is_missing, is_number
from scratchreg.headers import NO_TABLE, find_data

SAMPLE = 100  # the layout is decided from this many lines with digits in them
SPACES, ALIGNED = " ", "  "  # as separators: any gap, and two spaces or more
# These begin with cells: #1, #N/A, #DIV/0!, "# of cars" and #,x,y
NOT_COMMENT = r"\s*#(\d|N/A|[A-Z/0]+[!?]|( of [\w ]+)?[,;\t]\"?\w)"
Row = tuple[int, list[str]]  # a line's number, and its cells
Cells = tuple[Sequence[int], list[str], list[str], list[list[str]]]


class Layout:
    """The table that appears when the top of a file is split at one separator."""

    def __init__(self, top: list[str], separator: str) -> None:
        self.separator = separator
        self.spaced = separator in (SPACES, ALIGNED)
        rows = [
            (line, list(map(str.strip, cells)))
            for line, cells in split(top, separator)
            if "".join(cells).strip()
        ]
        first, width = find_data(rows, self.spaced)
        self.start = rows[first][0]
        self.sample = [cells for _, cells in rows[first:]]
        line, above = rows[first - 1] if first else (0, [])
        if separator != "," and 1 < len(above) == width - 1 and self.counts_rows():
            above = ["", *above]  # R and pandas give that column no name
        self.header_fits = len(above) == width
        # A title fills only the first cell, unless spaces have cut it into words.
        self.has_header = self.header_fits if self.spaced else any(above[1:])
        self.names = [""] * width
        if self.has_header:
            self.names = [" ".join(name.split()) for name in above]
            self.start = line + 1 + "".join(above).count("\n")

    def counts_rows(self) -> bool:
        """Say whether the first column just numbers the rows."""
        labels = [row[0] for row in self.sample]
        return any(labels == [str(i + k) for i in range(len(labels))] for k in (0, 1))

    def count(self, numbers: int) -> int:
        """Count the sample's rows that have several cells and this many numbers."""
        return sum(len(row) > 1 and has_numbers(row, numbers) for row in self.sample)

    def split(self, content: bytes) -> Iterator[Row]:
        """Split the whole file, from the first row of data on."""
        lines = islice(lines_of(content), self.start - 1, None)
        return split(lines, self.separator, self.start, quotes=b'"' in content)

    def read(self, content: bytes, i: int, j: int) -> Cells:
        """Return each row's line number, columns i and j, and the last rows whole."""
        width = len(self.names)
        models = [self.names] if self.has_header else self.sample
        expected = max(filled_width(row[:width]) for row in models)
        # With spaces, or with commas and no header, a gap could be anywhere.
        loose = self.spaced or self.separator == "," and not self.has_header
        lines, first, second = array("L"), [], []
        last: deque[list[str]] = deque(maxlen=3)
        for line, row in self.split(content):
            if len(row) != width or not row[0]:
                if not (used := filled_width(row)):
                    continue
                too_long = len(row) > width and used > expected
                if too_long or loose and 1 < len(row) < expected:
                    raise ValueError(
                        f"line {line} has {used} fields, but the table has {expected} "
                        "columns. Put quotes around a cell that holds the separator, "
                        'such as "392,5", write NA for a missing one, or delete a note'
                    )
                row += [""] * (width - len(row))
            lines.append(line)
            first.append(row[i])
            second.append(row[j])
            last.append(row)
        return lines, first, second, list(last)


def lines_of(content: bytes) -> Iterator[str]:
    """Return UTF-8 text's lines, in a quarter of the memory that StringIO takes."""
    return io.TextIOWrapper(io.BytesIO(content), "utf-8")


def find_layout(content: bytes) -> Layout:
    """Try each separator on the top of the file, and keep the best table."""
    top = list(top_lines(lines_of(content)))
    text = "".join(top)
    layouts, errors = [], []
    for separator in ("\t", ";", ",", SPACES, ALIGNED):
        if separator in text:
            try:
                layouts.append(Layout(top, separator))
            except ValueError as error:
                errors.append(error)
    if not layouts:
        raise errors[0] if errors else ValueError(NO_TABLE)
    if len(layouts) == 1:
        return layouts[0]
    # A separator must work on most rows, and not just on a line of the preamble.
    layouts = [t for t in layouts if 2 * t.count(1) >= len(t.sample)] or layouts
    spaced = max(
        (t for t in layouts if t.spaced),
        key=lambda t: (t.header_fits, -len(set(map(len, t.sample)))),
        default=None,
    )
    marked = [t for t in layouts if not t.spaced]
    if not marked and spaced:
        return spaced
    most = max(t.count(2) for t in marked)
    best = next(t for t in marked if 2 * t.count(2) >= most)
    if spaced and (best.separator == "," or not most) and is_spaced(spaced, best):
        return spaced
    return best


def is_spaced(spaced: Layout, rival: Layout) -> bool:
    """Say whether spaces split the rows better, as in "1,5 2,5"."""
    rows = spaced.sample
    pairs = sum(has_numbers([c for c in row if "," in c], 2) for row in rows)
    if 2 * pairs > len(rows):
        return True
    values = all(is_number(cell) or is_missing(cell) for row in rows for cell in row)
    tidy = values or spaced.header_fits
    return tidy and not rival.header_fits and spaced.count(2) >= rival.count(2)


def top_lines(lines: Iterable[str]) -> Iterator[str]:
    """Yield the lines that decide the layout, with the comments made blank."""
    with_digits = 0
    for text in islice(lines, 10_000):
        if text.lstrip().startswith("#") and not re.match(NOT_COMMENT, text):
            names = re.fullmatch(r"# ?([A-Za-z]\w*([,;\t][A-Za-z]\w*)+\n)", text)
            text = names[1] if names else "\n"  # numpy writes its header as "# x,y"
        yield text
        with_digits += any(map(str.isdigit, text))
        if with_digits == SAMPLE:
            return


def split(
    lines: Iterable[str], separator: str, start: int = 1, quotes: bool = True
) -> Iterator[Row]:
    """Split lines into rows of cells. The first line has the number start."""
    if separator in (SPACES, ALIGNED):
        gap = re.compile(r"[ \t]+" if separator == SPACES else r"[ \t]{2,}|\t")
        lines, separator = (gap.sub("\t", text.strip()) + "\n" for text in lines), "\t"
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def numbered() -> Iterator[Row]:  # slower, as a quoted cell may span lines
        line = start
        try:
            for row in reader:
                following = start + reader.line_num
                if following > line + 1 and has_swallowed_rows(row, separator):
                    raise csv.Error
                yield line, row
                line = following
        except csv.Error:
            raise ValueError(
                f"line {line} has a quote that is not closed, or an overlong cell. "
                "Close the quote or shorten the cell"
            ) from None

    return numbered() if quotes else enumerate(reader, start)


def has_swallowed_rows(row: list[str], separator: str) -> bool:
    """Say whether a quoted cell of several lines has rows of data inside it."""
    inside = [text for cell in row if "\n" in cell for text in cell.split("\n")]
    return any(has_numbers([c.strip() for c in t.split(separator)], 2) for t in inside)
