"""Take a file through the four stages, and account for every line of it."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain, compress, islice
from math import isnan, nan
from operator import itemgetter

from scratchreg.reading import doubt
from scratchreg.reading.cells import kind
from scratchreg.reading.choose import choose_columns, column_kinds
from scratchreg.reading.convert import read_dates, read_numbers
from scratchreg.reading.files import lines_of, read_file
from scratchreg.reading.frame import find_frame
from scratchreg.reading.questions import (
    CODE,
    Options,
    Problems,
    Question,
    flags,
    report,
    typed,
)
from scratchreg.reading.spans import parse_spans, without, written
from scratchreg.reading.split import Column, blocks, filled_width, top_lines


def load_table(path: str, options: Options, command: Sequence[str] = ()) -> Table:
    """Read a file, and put its name on whatever goes wrong.

    command is the program's name, then the words that the user typed after it.
    """
    name = "standard input" if path == "-" else path
    try:
        return Table(name, read_file(path, options.encoding), options)
    except OSError as error:
        advice = "Give the path of a CSV or text file"
        raise type(error)(f"{name}: {error.strerror}. {advice}") from None
    except Question as question:
        program, *words = command or ["scratchreg", "fit", path, *flags(options.given)]
        asked = question.ask(f"{program} {typed(words)}", in_python=not command)
        raise ValueError(f"{name}: {asked}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


class Table:
    """Two named columns of numbers, x and y, with the line that each row came from."""

    def __init__(self, name: str, content: bytes, options: Options) -> None:
        self.name, self.options = name, options
        self.problems: Problems = {}
        spans = parse_spans("1-" if options.lines is None else str(options.lines))
        self.frame = frame = find_frame(top_lines(content, spans), spans[0][0], options)
        self.spans = [(max(a, frame.start), b) for a, b in spans if b >= frame.start]
        kinds = self.find_kinds(content)
        i, j = choose_columns(frame, kinds, options)
        # The doubts need the rows' labels, and any cells that digits may spill into.
        texts = [c for c, k in enumerate(kinds) if k == "text" and c not in (i, j)]
        labels = [c for c in [*texts[:1], 0] if c < min(i, j)]
        spilling = [c for c in {i, j} - {i - 1, j - 1} if doubt.may_spill(frame, c)]
        timed = kinds[i : i + 2] == ["date", "time"] and not options.date_format
        beside = [c + 1 for c in spilling + [i] * timed]
        columns = self.read_columns(content, {i, j, *labels, *beside})

        x = columns[i].beside(columns[i + 1]) if timed else columns[i]
        self.dates, days = read_dates(x, kinds[i], options, self.problems)
        self.x = days or read_numbers(x, frame, options, self.problems)
        self.y = read_numbers(columns[j], frame, options, self.problems)
        x_names = [self.dates.name] if self.dates else frame.names[i]
        self.names = [(x_names or ["x"])[0], (frame.names[j] or ["y"])[0]]

        only_doubts = not self.problems
        if options.lines is None:  # or else the user has said which rows are points
            for c in spilling:
                rows = doubt.spills(frame, c, columns[c], columns[c + 1])
                self.note_doubt(rows, "may have a number split over two cells")
            self.doubt_rows(list(islice(lines_of(content), frame.start - 1)))
            words = [w[0] or w[-1] for w in zip(*(columns[c].cells() for c in labels))]
            table, has_text = [self.x, self.y], bool(texts or labels)
            found = doubt.summaries(table, self.whole_rows()[0], words, has_text)
            self.note_doubt(found, "may be a total or an average, and not a point")
        if self.problems:
            raise report(self.problems, self.lines, self.spans, only_doubts)
        self.leave_out_gaps()

    def find_kinds(self, content: bytes) -> list[str]:
        """Return each column's kind. One that starts empty may fill further down."""
        frame, kinds = self.frame, column_kinds(self.frame)
        empty = {c for c, k in enumerate(kinds) if k == "gap" and frame.names[c]}
        found = (rows for _, rows in blocks(content, frame.separator, self.spans))
        for row in chain.from_iterable(found) if empty else []:
            for c in empty.intersection(compress(range(len(row)), row)):
                kinds[c] = kind(row[c].strip(), self.options)
                if kinds[c] != "gap":
                    empty.remove(c)
        return kinds

    def read_columns(self, content: bytes, wanted: set[int]) -> dict[int, Column]:
        """Return some columns' cells. Note each row's line, and any wrong width."""
        frame, width, last = self.frame, self.frame.width, itemgetter(max(wanted))
        models = frame.header or frame.sample
        expected = max(filled_width(row[:width]) for row in models)
        # With spaces, or with commas and no header, a gap could be anywhere.
        loose = frame.spaced or frame.separator == "," and not frame.header
        self.lines, columns = array("I"), {c: Column() for c in wanted}
        for lines, rows in blocks(content, frame.separator, self.spans):
            if set(map(len, rows)) == {width} and all(map(last, rows)):  # the quick way
                self.lines.extend(lines)
                for c, column in columns.items():
                    column.add(map(itemgetter(c), rows))
                continue
            kept = []
            for line, row, used in zip(lines, rows, map(filled_width, rows)):
                too_long = len(row) > width and used > expected
                if wrong := too_long or used and loose and 1 < len(row) < expected:
                    why = f"has {used} cells, but the table has {expected} columns"
                    self.problems[len(self.lines)] = "", why
                if used:
                    self.lines.append(line)
                    kept.append([] if wrong else row)
            for c, column in columns.items() if kept else []:
                column.add(row[c] if c < len(row) else "" for row in kept)
        return columns

    def whole_rows(self) -> tuple[Sequence[int], list[float], list[float]]:
        """Return the rows with an x, a y and no problem: their indexes, x and y."""
        for i in self.problems:
            self.x[i] = nan
        if not isnan(sum(self.x) + sum(self.y)):
            return range(len(self.x)), self.x, self.y
        whole = [not (isnan(a) or isnan(b)) for a, b in zip(self.x, self.y)]
        rows = array("I", compress(range(len(whole)), whole))
        return rows, list(compress(self.x, whole)), list(compress(self.y, whole))

    def note_doubt(self, rows: Iterable[int], why: str, cell: str = "") -> None:
        for i in rows:
            self.problems.setdefault(i, (cell, why))

    def doubt_rows(self, preamble: list[str]) -> None:
        frame, (rows, x, y) = self.frame, self.whole_rows()
        if not rows:
            return
        if not self.options.decimal and doubt.one_column(frame, x, y):
            raise Question(
                f"{frame.title!r} may name one column with decimal commas, but a line "
                "needs two columns. If these are two",
                {"lines": written(self.spans)},
            )
        years = frame.doubtful_header == self.lines[0]
        if rows[0] == 0 and (years or doubt.numbers_as_names(frame, x, y)):
            self.note_doubt([0], "may be a header made of numbers")
        for column in [y] if self.dates else [x, y]:
            for code in doubt.missing_codes(column, preamble):
                coded = compress(rows, map(code.__eq__, column))
                self.note_doubt(coded, CODE, f"{code:.15g}")

    def leave_out_gaps(self) -> None:
        """Drop the rows with a missing value, and note which lines are left."""
        (rows, self.x, self.y), lines = self.whole_rows(), self.lines
        if not rows:
            raise ValueError(
                f"from line {self.frame.start} on, no row has both an x and a y. "
                "Fill them in, or choose other columns with -x and -y"
            )
        self.note = ""
        if len(rows) < len(lines):
            gaps = sorted(set(range(len(lines))).difference(rows))
            s = "s" if gaps[1:] else ""
            where = ", ".join(str(lines[i]) for i in gaps[:50])
            where += f" and {len(gaps) - 50} more" * (len(gaps) > 50)
            self.note = f"{self.name}: left out {len(gaps)} row{s} with a missing value"
            self.note += f": line{s} {where}"
            self.spans = without(self.spans, lines, gaps)
            self.lines = array("I", map(lines.__getitem__, rows))
        last = self.lines[-1]
        self.spans = [(a, min(b, last)) for a, b in self.spans if a <= last]

    def x_at(self, text: str) -> float:
        """Return an x that the user typed: a number or, if x is dates, a date."""
        if self.dates and (when := self.dates.typed(text)):
            return self.dates.days(when)
        try:
            return float(text)
        except ValueError:
            example = "2024-01-31" if self.dates else "2.5"
            raise ValueError(f"cannot predict at {text!r}. Try {example}") from None
