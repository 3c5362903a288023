"""Stage 2: find the table among the rows: where its data start, and its header."""

import re
from collections import Counter

from scratchreg.reading.cells import VALUES, kind
from scratchreg.reading.questions import Options
from scratchreg.reading.split import SEPARATORS, filled_width, top_rows

# A cell with another separator beside a digit, or two numbers in it, was split wrongly.
UNSPLIT = r"\d\s*[,;\t|]|[,;\t|]\s*[-+.$]?\d|^[,;|]$|\d\S*\s+\S*\d|^\W*\d\S*\s.*\d"


def find_frame(top: list[str], first_line: int, options: Options) -> "Frame":
    """Try each separator, and keep the table with the fewest faults."""
    text = "".join(top)
    tried = (Frame(top, s, first_line, options) for s in SEPARATORS if s in text)
    frames = [frame for frame in tried if frame.needed]
    if not frames:
        raise ValueError(
            f"no rows of numbers were found near line {first_line}. Write each "
            "point on a line, with a comma, a tab or spaces between x and y: 108,392.5"
        )
    best = min(frames, key=Frame.faults) if frames[1:] else frames[0]
    # "3 Sept 2024,5" is two cells, one of them hard to read, and not three.
    for commas in [f for f in frames if f.separator == "," and best.spaced]:
        words_between = max(best.usual) - min(best.usual) >= len(best.usual)
        pairs = all(len(row) == 2 for row in commas.sample)
        if pairs and (commas.header_fits or words_between and not best.header_fits):
            return commas
    return best


class Frame:
    """The table that appears when the top of a file is split at one separator."""

    def __init__(
        self, top: list[str], separator: str, first_line: int, options: Options
    ) -> None:
        self.separator, self.spaced = separator, not separator.strip(" ")
        self.quoted = any('"' in line for line in top)
        rows = top_rows(top[: first_line - 1], separator, 1)
        rows |= top_rows(top[first_line - 1 :], separator, first_line)
        self.lines, self.rows = list(rows), list(rows.values())
        self.kinds = [[kind(cell, options) for cell in row] for row in self.rows]
        chosen = [i for i, line in enumerate(rows) if line >= first_line]
        counts = {
            i: sum(k in VALUES for k in self.kinds[i])
            for i in chosen
            if self.rows[i][1:]
        }
        self.needed = min(2, max(counts.values(), default=0))  # values, to be a point
        if not self.needed:
            return
        typical = [self.kinds[i] for i in reversed(counts) if counts[i] >= self.needed]
        self.width = max(widths := Counter(map(len, typical)), key=widths.__getitem__)
        columns = zip(*[row for row in typical if len(row) == self.width][:10])
        values = ([k for k in column if k in VALUES] for column in columns)
        # The columns that hold values, with the usual kind of value in each.
        self.usual = {c: max(v, key=v.count) for c, v in enumerate(values) if v}

        self.header: list[list[str]] = []  # its rows, with the best names first
        self.title = ""  # the line just above data that have no header
        first = self.climb(next(filter(self.is_point, chosen), chosen[-1]))
        self.doubtful_header = 0  # the line of a first row that may be names
        if self.names_in(first - 1) or not self.is_header_of_numbers(
            first, first_line, options
        ):
            self.read_header(first - 1)
        else:
            self.header, first = [self.rows[first]], first + 1
        first = max(first, chosen[0])
        self.start, self.sample = self.lines[first], self.rows[first:]
        self.sample_kinds = self.kinds[first:]
        self.header_fits = self.width in map(len, self.header)
        self.width = max(map(len, self.header), default=self.width)
        self.names = [  # for each column, all that it answers to
            [" ".join(row[c].split()) for row in self.header if c < len(row) and row[c]]
            for c in range(self.width)
        ]

    def tally(self, i: int) -> Counter[str]:
        """Count what row i has in the columns that hold values."""
        found = (
            (k, self.usual[c]) for c, k in enumerate(self.kinds[i]) if c in self.usual
        )
        return Counter("value" if k in ("number", usual) else k for k, usual in found)

    def is_point(self, i: int) -> bool:
        found = self.tally(i)
        return found["value"] >= max(self.needed, found["word"])

    def touches(self, i: int) -> bool:
        """Say whether row i is on the line just below the row before it."""
        return 0 < i < len(self.lines) and self.lines[i - 1] + 1 == self.lines[i]

    def names_in(self, i: int) -> list[str]:
        """Return row i as a header, if it is as wide as the table."""
        row = self.rows[i][:] if i >= 0 else [""]
        if self.spaced and len(row) == self.width + 1 and row[0].endswith(("#", ":")):
            del row[0]  # as in numpy's "# x y"
        if row[0][1:] and not row[0].startswith("# of"):
            row[0] = row[0].removeprefix("#").strip()
        from_r = self.spaced or self.separator == "\t" or self.quoted
        if from_r and self.separator != "," and 1 < len(row) == self.width - 1:
            labels = [below[0] for below in self.rows[i + 1 : i + 100]]
            if counts_rows(labels) or 0 not in self.usual:
                row.insert(0, "")  # R and pandas give the row names no heading
        return (
            row if filled_width(row) <= self.width <= len(row) and any(row[1:]) else []
        )

    def is_damaged(self, i: int) -> bool:
        """Say whether a row above the first point is data. When in doubt, it is."""
        found, under_header = self.tally(i), self.touches(i) and self.names_in(i - 1)
        is_short = len(self.rows[i]) < self.width
        if self.spaced and is_short and "word" in self.kinds[i] and not under_header:
            return False  # a title, such as "Lab 3"
        if not found["word"] and (found["value"] or found["broken"]):
            return True
        if not found.keys() - {"gap"}:
            return len(self.rows[i]) > 1 and any(map(self.names_in, range(i)[-5:]))
        if not under_header:
            return False
        # Under a header, these are data: "about 3,about 60" and "Al,absent,absent".
        cells = [cell for c, cell in enumerate(self.rows[i]) if c in self.usual]
        figures = all(re.search(r"(?<![\w^#(\[/-])\d", cell) for cell in cells)
        labelled = 0 not in self.usual and self.rows[i][0]
        unlike_names = found["gap"] or len(set(cells)) == 1
        twice = len(set(cells)) == 1 and cells[0].isalpha() and cells[0][4:]
        return bool(found["value"] or figures or twice or labelled and unlike_names)

    def climb(self, i: int) -> int:
        """Go up from a point to the first row of data, past any left out."""
        highest = next(filter(self.is_point, range(i)), i)
        while i and (
            self.is_damaged(i - 1) or i > highest and not self.names_in(i - 1)
        ):
            i -= 1
        return i

    def read_header(self, i: int) -> None:
        """Take row i, and the rows of words that touch it from above, as the header."""
        cells = self.rows[i] if i >= 0 and not self.spaced else []
        if any(cells[1:]) and (len(cells) >= self.width or self.touches(i + 1)):
            self.header = [self.names_in(i) or cells]
        elif self.names_in(i) and not self.tally(i)["value"]:  # "Lab 3" is a title
            self.header = [self.names_in(i)]
        elif self.touches(i + 1) and not self.rows[i][0].startswith("#"):
            self.title = " ".join(self.rows[i])
        while self.touches(i) and (above := self.names_in(i - 1)):
            below = {cell.lower() for row in self.header[:1] for cell in row if cell}
            units = len(below) < 2 or all(len(c) < 4 or c[0] in "([" for c in below)
            better = units and not below >= {"x", "y"}
            self.header.insert(0 if better else len(self.header), above)
            i -= 1

    def is_header_of_numbers(self, i: int, first_line: int, options: Options) -> bool:
        """Recognise pandas's ,0,1 and country,2000,2020, or note a doubt about it."""

        def are_years(row: list[str]) -> bool:
            cells = [cell for c, cell in enumerate(row) if c in self.usual]
            years = all(
                len(c) == 4 and c.isdecimal() and "1800" <= c <= "2100" for c in cells
            )
            return years and 1 < len(cells) == len(set(cells))

        row, below, labelled = self.rows[i], self.rows[i + 1 :], 0 not in self.usual
        if not below or options.lines and self.lines[i] == first_line:
            return False
        if row[2:] and row == ["", *map(str, range(len(row) - 1))]:
            return True
        if not are_years(row) or any(map(are_years, below)):
            return False
        near = any(
            re.fullmatch(r"(1[5-9]|2[0-5])\d\d(\.\d*)?", c) for r in below for c in r
        )
        if labelled or not near:
            self.doubtful_header = self.lines[i]
        left_out = 0 < self.doubtful_header < first_line
        return labelled and not near or len(self.usual) > 3 or left_out

    def faults(self) -> tuple[int, ...]:
        """Rank this separator among the others: the lowest is the best."""
        unsplit = sum(
            any(
                re.search(UNSPLIT, cell[:200])
                for cell, k in zip(row, kinds)
                if k not in VALUES and (k != "word" or len(cell) == 1) or len(row) == 1
            )
            for row, kinds in zip(self.rows, self.kinds)
        )
        within_numbers = self.spaced or self.separator == ","  # as in 1 200,5
        # The comma in "807 558,23" is more likely a decimal mark than a separator.
        spaced_digits = any(re.fullmatch(r"\W*\d+ \d{3}", c) for c in self.sample[0])
        widths = len(set(map(len, self.sample))) * self.spaced
        return (
            -self.needed,
            unsplit,
            within_numbers,
            -self.header_fits,
            spaced_digits,
            widths,
        )


def counts_rows(cells: list[str]) -> bool:
    return any(cells == [str(n + k) for n in range(len(cells))] for k in (0, 1, 101))
