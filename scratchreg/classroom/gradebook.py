"""A class's marks to a table, to CSV, and to each learner's feedback."""

import csv
import io
from unicodedata import normalize

from scratchreg.classroom.mark_class import Marks
from scratchreg.classroom.verdicts import Verdict
from scratchreg.showing.formatting import aligned, printable

LONGEST_REASON = 300  # letters on a line


def score(words: list[str]) -> str:
    """Return how many are right, or "" while any is not marked."""
    return "" if "not marked" in words else str(words.count("right"))


def shown(learner: str) -> str:
    """Return a name as a class list has it. A Mac keeps each accent apart."""
    return printable(normalize("NFC", learner))


def table(marks: Marks) -> list[list[str]]:
    """Return a heading, and then a row of verdicts for each learner."""
    names = next(iter(marks.values()))
    rows = [["file", *names, "score"]]
    for learner, verdicts in marks.items():
        words = [verdict.word for verdict in verdicts.values()]
        rows.append([shown(learner), *words, score(words)])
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
    for learner, verdicts in marks.items():
        lines += [
            f"\n{shown(learner)}, {text}"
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
