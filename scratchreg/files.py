"""Open a file, within the size limit, and put its name on whatever goes wrong."""

import csv
import sys
from contextlib import nullcontext
from itertools import islice

from scratchreg.choosing import Column
from scratchreg.tables import read_table

LIMIT = 50_000_000  # bytes
# How .xlsx, .ods and .numbers files start, then .xls files of four ages.
SPREADSHEETS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\t\0\4\0", b"\t\2\6\0", b"\t\4\6\0")


def load_columns(
    path: str,
    x: Column,
    y: Column,
    decimal: str | None,
    encoding: str,
    command: str = "fit",
) -> tuple[list[str], list[float], list[float], str]:
    """Return the two names, x, y, and a note on the rows left out, if any were."""
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}')
    name = "standard input" if path == "-" else path
    typed = f'"{path}"' if set(path) & set(" &;()'") else path
    suggestion = f"scratchreg {command} {typed}"
    try:
        names, xs, ys, lines = read_table(
            as_utf8(read_bytes(path), encoding), x, y, decimal, suggestion
        )
    except OSError as error:
        advice = "Give the path of a CSV or text file"
        raise type(error)(f"{name}: {error.strerror}. {advice}") from None
    except csv.Error as error:
        raise ValueError(f"{name}: {error}. Shorten the overlong cell") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if not lines:
        return names, xs, ys, ""
    s = "s" if len(lines) > 1 else ""
    where = ", ".join(map(str, lines[:50]))
    where += f" and {len(lines) - 50} more" if len(lines) > 50 else ""
    note = f"{name}: left out {len(lines)} row{s} with a missing value: line{s} {where}"
    return names, xs, ys, note


def read_bytes(path: str) -> bytes:
    """Return a file's bytes, without ever reading far past the limit."""
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
        megabytes = iter(lambda: file.read(1_000_000), b"")
        raw = b"".join(islice(megabytes, LIMIT // 1_000_000 + 1))
    if len(raw) > LIMIT:
        raise ValueError("over the limit of 50 MB. Keep fewer rows or columns")
    if raw.startswith(SPREADSHEETS):
        raise ValueError("a spreadsheet's own format, such as Excel's. Save it as CSV")
    return raw


def as_utf8(raw: bytes, encoding: str) -> bytes:
    """Return the same text as UTF-8, without a byte-order mark."""
    advice = (
        "Save it as CSV UTF-8, or give its encoding, such as --encoding cp1252 "
        "or --encoding utf-16 (in Python, encoding=)"
    )
    try:
        text = raw.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise ValueError(f"no encoding is called {encoding!r}. {advice}") from None
    except UnicodeDecodeError as error:
        line = len(raw[: error.start + 1].splitlines())
        raise ValueError(
            f"line {line} is not {encoding.upper()} text. {advice}"
        ) from None
    if "\0" in text:
        raise ValueError(f"not {encoding.upper()} text: it has NUL bytes. {advice}")
    if not text or text.isspace():
        raise ValueError("it is empty. Write a line for each point, such as 108,392.5")
    return text.encode()
