"""A path to its lines of text, within the limits."""

import codecs
import io
import os
import sys
from itertools import islice

from scratchreg.reading.options import Answer
from scratchreg.reading.questions import Question

MOST_BYTES = 50_000_000
MOST_LINES = 4_000_000
LONGEST_LINE = 1_000_000
# How .xlsx, .ods and .numbers files start, then .xls files of four ages.
SPREADSHEETS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\t\0\4\0", b"\t\2\6\0", b"\t\4\6\0")
NO_DATA = "The bundled data is missing: copy the folder data into the folder scratchreg"


def bundled() -> dict[str, str]:
    """Return the path of each bundled data set, by name."""
    package = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    for parent in package, os.path.dirname(package):  # installed, or in a clone
        folder = os.path.join(parent, "data")
        if os.path.isfile(os.path.join(folder, "five_points.csv")):
            files = sorted(name for name in os.listdir(folder) if name.endswith(".csv"))
            return {
                name.removesuffix(".csv"): os.path.join(folder, name) for name in files
            }
    return {}


def read_bytes(path: str) -> bytes:
    """Return a file's bytes, or standard input's for "-", stopping past the limit."""
    if path != "-":
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    if sys.stdin is None:
        raise ValueError("it is closed. Pipe a table in, or give a file's path")
    return sys.stdin.buffer.read(MOST_BYTES + 1)


def decode(raw: bytes, encoding: str) -> str:
    """Return the text, without its byte-order mark, or ask for the encoding."""
    try:
        text = raw.decode(encoding)
        if "\0" not in text:
            return text.removeprefix("\ufeff")
        cause = f"not {encoding.upper()} text: it has NULs"
    except LookupError:
        advice = "Give one such as cp1252 or utf-16"
        raise ValueError(f"no encoding is called {encoding!r}. {advice}") from None
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        cause = f"line {line} is not {encoding.upper()} text"
    advice = "Save it as CSV UTF-8, or give its encoding"
    raise Question(f"{cause}. {advice}", next_to_try(raw, codecs.lookup(encoding).name))


def next_to_try(raw: bytes, failed: str) -> dict[str, Answer]:
    """Return an encoding to offer, if there is a usual one that has not just failed."""
    if failed == "cp1252" and b"\0" not in raw:
        return {
            "For its numbers, though some letters may be wrong": {"encoding": "latin-1"}
        }
    usual = "utf-16" if b"\0" in raw else "cp1252"
    return {} if usual == failed else {"If it came from Windows": {"encoding": usual}}


def read_lines(path: str, encoding: str) -> list[str]:
    """Return a file's lines."""
    raw = read_bytes(path)
    if len(raw) > MOST_BYTES:
        raise ValueError("over the limit of 50 MB. Keep fewer rows or columns")
    if raw.startswith(SPREADSHEETS):
        raise ValueError("a spreadsheet's own format, such as Excel's. Save it as CSV")
    text = io.StringIO(decode(raw, encoding), newline=None)  # which takes any line ends
    lines = list(islice(text, MOST_LINES + 1))
    if not any(map(str.strip, lines)):
        raise ValueError("it is empty. Write a line for each point, such as 108,392.5")
    if len(lines) > MOST_LINES:
        raise ValueError(f"over the limit of {MOST_LINES:,} lines. Keep fewer rows")
    if max(map(len, lines)) > LONGEST_LINE:
        raise ValueError("a line is over the limit of 1 MB. Write a point to a line")
    return lines
