"""A class's marks to a table, to CSV, and to each learner's feedback."""

import csv
import io

from scratchreg.classroom.mark_class import Marks
from scratchreg.classroom.verdicts import Verdict
from scratchreg.showing.formatting import aligned, printable

LONGEST_REASON = 300  # letters on a line


def score(words: list[str]) -> str:
    """Return how many are right, or "" if nothing could be marked."""
    return "" if set(words) == {"not marked"} else str(words.count("right"))


def table(marks: Marks) -> list[list[str]]:
    """Return a heading, and then a row of verdicts for each file."""
    names = next(iter(marks.values()))
    rows = [["file", *names, "score"]]
    for file, verdicts in marks.items():
        words = [verdict.word for verdict in verdicts.values()]
        rows.append([printable(file), *words, score(words)])
    return rows


def explained(verdicts: dict[str, Verdict]) -> list[str]:
    """Return each verdict with its reasons. Functions that fare alike share one."""
    alike: dict[str, list[str]] = {}
    for name, verdict in verdicts.items():
        lines = [printable(line, LONGEST_REASON) for line in str(verdict).splitlines()]
        alike.setdefault("\n".join(lines), []).append(name)
    return [f"{', '.join(names)}: {text}" for text, names in alike.items()]


def as_text(marks: Marks) -> str:
    """Return the table, and then every verdict that has reasons."""
    lines = aligned(table(marks))
    for file, verdicts in marks.items():
        lines += [
            f"\n{printable(file)}, {text}"
            for text in explained(verdicts)
            if "\n" in text
        ]
    return "\n".join(lines)


def as_csv(marks: Marks) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for file, *cells in table(marks):
        if file.lstrip().startswith(("=", "+", "-", "@")):  # a spreadsheet would run it
            file = "./" + file
        writer.writerow([file, *cells])
    return text.getvalue()


def feedback(verdicts: dict[str, Verdict]) -> str:
    """Return what one learner is told: their own verdicts and reasons, and no more."""
    return "\n\n".join(explained(verdicts)) + "\n"
