"""A path to its text, within the limits."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import islice

from scratchreg.reading.questions import Question

MB = 1_000_000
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
            return {name[:-4]: os.path.join(folder, name) for name in files}
    return {}


def read_file(path: str, encoding: str) -> bytes:
    """Return a file's text as UTF-8, without ever reading far past the limit."""
    if path == "-" and sys.stdin is None:
        raise ValueError("it is closed. Pipe a table in, or give a file's path")
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
        raw = b"".join(islice(iter(lambda: file.read(MB), b""), 51))
    if len(raw) > 50 * MB:
        raise ValueError("over the limit of 50 MB. Keep fewer rows or columns")
    if raw.startswith(SPREADSHEETS):
        raise ValueError("a spreadsheet's own format, such as Excel's. Save it as CSV")
    advice = "Save it as CSV UTF-8, or give its encoding, as in"
    usual = {"encoding": "utf-16" if b"\0" in raw else "cp1252"}
    try:
        content = raw.decode(encoding).removeprefix("\ufeff").encode()
    except LookupError:
        raise Question(f"no encoding is called {encoding!r}. {advice}", usual) from None
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        cause = f"line {line} is not {encoding.upper()} text"
        raise Question(f"{cause}. {advice}", usual) from None
    if b"\0" in content:
        raise Question(f"not {encoding.upper()} text: it has NULs. {advice}", usual)
    if not content or content.isspace():
        raise ValueError("it is empty. Write a line for each point, such as 108,392.5")
    if content.count(b"\n") > 4_000_000 or content.count(b"\r") > 4_000_000:
        raise ValueError("over the limit of 4,000,000 lines. Keep fewer rows")
    for at in range(0, len(content) - MB, MB):
        if max(content.find(end, at, at + MB) for end in (b"\n", b"\r")) < 0:
            raise ValueError(
                "a line is over the limit of 1 MB. Write a point to a line"
            )
    return content


def lines_of(content: bytes) -> Iterator[str]:
    """Return the lines, with ruled lines such as ------ and |---|---| made blank."""
    lines = io.TextIOWrapper(io.BytesIO(content), "utf-8")
    ends = content[:5000] + content[-5000:]  # a table with rules has one near an end
    if not any(rule in ends for rule in (b"---", b"===", b"-:", b"```", "─".encode())):
        return lines
    return (line if line.strip("-=─+:|,;` \t\n") else "\n" for line in lines)
