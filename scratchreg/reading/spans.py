"""Runs of lines, as --lines writes them: 2-6,8,10-"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

END = 10**9  # the last line, as in 10-
Spans = list[tuple[int, int]]  # the first and the last line of each


def parse_spans(text: str) -> Spans:
    """Read a list of lines, and put it in order.

    >>> written(parse_spans("9-, 2-6, 4"))
    '2-6,9-'
    """
    spans: Spans = []
    for part in text.split(","):
        first, dash, last = map(str.strip, part.partition("-"))
        last = last or (str(END) if dash else first)
        if not (first.isdecimal() and last.isdecimal() and 0 < int(first) <= int(last)):
            raise ValueError(f"lines must be text such as 2-6,9- and not {text!r}")
        spans.append((min(int(first), END), min(int(last), END)))
    merged = [min(spans)]
    for start, end in sorted(spans):
        if start > merged[-1][1]:
            merged.append((start, end))
        merged[-1] = merged[-1][0], max(end, merged[-1][1])
    return merged


def written(spans: Spans) -> str:
    parts = (
        str(a) if a == b else f"{a}-" if b == END else f"{a}-{b}" for a, b in spans
    )
    return ",".join(parts)


def select(lines: Iterator[str], spans: Spans) -> Iterator[Iterable[str]]:
    """Yield the lines in runs, with those outside the spans made blank."""
    done = 0
    for first, last in spans:
        yield ("\n" for _ in islice(lines, first - 1 - done))
        yield islice(lines, last - first + 1)
        done = last


def without(spans: Spans, lines: Sequence[int], rows: Iterable[int]) -> Spans:
    """Take some rows out of the spans. A row lasts until the next one starts."""
    ends = {lines[i]: lines[i + 1] if i + 1 < len(lines) else END + 1 for i in rows}
    holes, kept = sorted(ends, reverse=True), []
    for first, last in spans:
        while holes and holes[-1] <= last:
            kept.append((first, holes[-1] - 1))
            first = ends[holes.pop()]
        kept.append((first, last))
    return [(first, last) for first, last in kept if first <= last]
