"""Stage 1: lines to cells. Quotes are the csv module's job."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, chain, islice

from scratchreg.reading.files import lines_of
from scratchreg.reading.questions import Question
from scratchreg.reading.spans import Spans, select, without, written

TYPE_CHECKING = False  # typing is slow to import, and only type checkers need it
if TYPE_CHECKING:
    from typing import Any

SPACES, ALIGNED = " ", "  "  # as separators: any gap, and two spaces or more
SEPARATORS = ["\t", ";", "|", ",", ALIGNED, SPACES]


class Column(list[str]):
    """Cells, joined a block at a time: a million strings would be slow to store."""

    def add(self, cells: Iterable[str]) -> None:
        self.append("\0".join(cells))

    def cells(self) -> Iterator[str]:
        return chain.from_iterable(block.split("\0") for block in self)

    def beside(self, other: "Column") -> "Column":
        """Return each cell that is not empty with its neighbour: a date and a time."""
        pairs = zip(map(str.strip, self.cells()), map(str.strip, other.cells()))
        return Column(["\0".join(a and f"{a} {b}" for a, b in pairs)])


def reader(lines: Iterable[str], separator: str, **style: "Any") -> "Any":
    if separator == SPACES:
        lines = (line.strip().replace("\t", " ") + "\n" for line in lines)
    elif separator == ALIGNED:
        gap = re.compile(r"[ \t]{2,}|\t")
        lines, separator = (gap.sub("\t", line.strip()) + "\n" for line in lines), "\t"
    elif separator == "|":  # Markdown has a bar at each end too
        lines = (line.strip().removeprefix("|") + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, **style)


def top_lines(content: bytes, spans: Spans) -> list[str]:
    """Return the lines that decide the layout: the first 100 chosen, with digits.

    The lines above them come too. Comments are made blank, except that the last one
    before the numbers may be a header, as numpy writes it.
    """
    first = spans[0][0]
    above = [(1, min(first - 1, 1000)), (max(first - 1000, 1001), first - 1)]
    runs = select(lines_of(content), [(a, b) for a, b in above if a <= b] + spans)
    top: list[str] = []
    comment, in_quotes, with_digits, size = None, False, 0, 0
    for number, text in enumerate(chain.from_iterable(runs), 1):
        bare = text.strip()
        if (
            bare[:2] in ("#", "# ", "##", "#-")
            and bare[:5] != "# of "
            and not in_quotes
        ):
            comment, text = (number, text), "\n"
        elif bare and comment:
            if not (bare[0].isalpha() or re.search(r'\W\d|"', comment[1])):
                top[comment[0] - 1] = comment[1]
            comment = None
        top.append(text)
        in_quotes ^= text.count('"') % 2 == 1
        if number >= first:
            with_digits += any(map(str.isdecimal, text))
            size += len(text)
        if with_digits == 100 or size > (200_000 if with_digits > 4 else 2_000_000):
            break
    return top


def top_rows(top: list[str], separator: str, line: int) -> dict[int, list[str]]:
    """Return rows by their line, counted from this one. A title's quotes may be odd."""
    rows = {}
    with suppress(csv.Error):  # an overlong cell, which blocks will name
        for cells in reader(top, separator, strict=False):
            if (text := "".join(cells)).strip():
                rows[line] = [cell.strip() for cell in cells]
            line += 1 + text.count("\n")
    return rows


def blocks(
    content: bytes, separator: str, spans: Spans
) -> Iterator[tuple[Sequence[int], list[list[str]]]]:
    """Split the data, 500 rows at a time, with the line on which each row starts."""
    line, quoted = spans[0][0], b'"' in content
    lines: Iterator[str] = chain.from_iterable(select(lines_of(content), spans))
    lines = islice(lines, line - 1, None)
    # Strict mode would refuse the space after a closing quote, as in "1" , "2".
    if quoted and b'" ' in content and separator.strip(" "):
        lines = (re.sub(rf'" +(?=[{separator}\n]|$)', '"', text) for text in lines)
    if quoted:  # keep each line to hand, in case its quotes are only punctuation
        lines = (latest := text for text in lines)
    rows, first = reader(lines, separator, strict=True), line
    while True:
        block: list[list[str]] = []
        broken = True
        with suppress(csv.Error):
            block.extend(islice(rows, 500))
            broken = False
        starts: Sequence[int] = range(line, line + len(block) + 1)
        if quoted:  # a cell may have line breaks in it
            heights = (1 + "".join(row).count("\n") for row in block)
            starts = list(accumulate(heights, initial=line))
        line = starts[-1]
        if broken and quoted and line == first + rows.line_num - 1:  # as in "Big" Al
            with suppress(csv.Error):
                block += reader([latest], separator, quoting=csv.QUOTE_NONE)
                starts, line, broken = [*starts, line + 1], line + 1, False
        if broken:
            raise Question(
                f"line {line} has a quote that does not close its cell, or an overlong "
                "cell. Correct it, or leave the line out",
                {"lines": written(without(spans, [line, line + 1], [0]))},
            )
        if not block:
            return
        yield starts[:-1], block


def filled_width(row: list[str]) -> int:
    """Count the cells, without the empty ones that trailing separators leave."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width
