"""Runs of lines, as --lines writes them: 2-6,8,10-"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

END = 10**9  # the last line, as in 10-
type Spans = list[tuple[int, int]]  # the first and the last line of each


def parse_spans(text: str) -> Spans:
    """Read a list of lines, and put it in order.

    >>> written(parse_spans("9-, 2-6, 4"))
    '2-6,9-'
    """
    spans = sorted(map(parse_span, text.split(",")))
    merged = spans[:1]
    for first, last in spans:
        if first > merged[-1][1]:
            merged.append((first, last))
        else:
            merged[-1] = merged[-1][0], max(last, merged[-1][1])
    return merged


def parse_span(text: str) -> tuple[int, int]:
    first, dash, last = map(str.strip, text.partition("-"))
    if not last:
        last = str(END) if dash else first
    if not (first.isdecimal() and last.isdecimal() and 0 < int(first) <= int(last)):
        raise ValueError(f"lines must be text such as 2-6,9- and not {text!r}")
    return int(first), int(last)


def written(spans: Spans) -> str:
    """Return spans as --lines takes them."""
    parts = []
    for first, last in spans:
        if first == last:
            parts.append(str(first))
        else:
            parts.append(f"{first}-" if last >= END else f"{first}-{last}")
    return ",".join(parts)


def slices(spans: Spans, lines: Sequence[int]) -> list[slice]:
    """Return the parts of a sorted list of lines that lie within the spans."""
    return [slice(bisect_left(lines, a), bisect_right(lines, b)) for a, b in spans]


def between(spans: Spans, first: int, last: int) -> Spans:
    """Cut the spans down to what lies from one line to another."""
    return [(max(a, first), min(b, last)) for a, b in spans if a <= last and b >= first]


def without(spans: Spans, lines: Sequence[int], rows: Iterable[int]) -> Spans:
    """Take some rows out of the spans. A row lasts until the next one starts.

    >>> without([(2, 9)], lines=[2, 3, 5, 9], rows=[1, 3])
    [(2, 2), (5, 8)]
    """
    starts = [*lines, END + 1]
    holes = sorted(rows, reverse=True)
    kept = []
    for first, last in spans:
        while holes and starts[holes[-1]] <= last:
            row = holes.pop()
            kept.append((first, starts[row] - 1))
            first = starts[row + 1]
        kept.append((first, last))
    return [(first, last) for first, last in kept if first <= last]
