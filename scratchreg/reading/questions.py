"""What the user has told the reader, and how the reader asks for more."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scratchreg.reading.spans import Spans, without, written

Answer = Mapping[str, object]  # some keywords of load_csv
Problems = dict[int, tuple[str, str]]  # by row: the cell, if one is to blame, and why
CODE = "may be a code for a missing value"


class Options:
    """The keywords of load_csv, and the command line's options of the same names."""

    x: str | int | None = None
    y: str | int | None = None
    decimal: str | None = None
    encoding: str = "utf-8"
    lines: str | None = None
    missing: Sequence[str] = ()
    date_format: str | None = None

    def __init__(self, given: Answer) -> None:
        defaults = {key: getattr(self, key) for key in Options.__annotations__}
        self.given = {
            k: given[k] for k in defaults if given[k] not in (None, defaults[k])
        }
        vars(self).update(self.given)
        self.gaps = {"", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "?", "."}
        self.gaps |= {"***", *(mark.strip().lower() for mark in self.missing)}
        if self.decimal not in (None, ".", ","):
            raise ValueError(f'decimal must be "." or ",", not {self.decimal!r}')


class Question(ValueError):
    """A doubt, with the ways to answer it."""

    def __init__(self, words: str, *answers: Answer) -> None:
        super().__init__(words)
        self.answers = answers

    def ask(self, command: str, in_python: bool) -> str:
        """Return the question, ending with a whole command for each answer."""
        calls = [", ".join(f"{k}={v!r}" for k, v in a.items()) for a in self.answers]
        keywords = f" (in Python, add {' or '.join(calls)})" if in_python else ""
        commands = "".join(f"\n  {command} {typed(flags(a))}" for a in self.answers)
        return f"{self}{keywords}:{commands}"


def flags(answer: Answer) -> Iterator[str]:
    """Yield the command line's words for some keywords of load_csv."""
    for key, values in answer.items():
        flag = "-" + key if len(key) == 1 else "--" + key.replace("_", "-")
        for value in values if isinstance(values, list) else [str(values)]:
            yield from [f"{flag}={value}"] if value.startswith("-") else [flag, value]


def typed(words: Iterable[str]) -> str:
    """Join a command's words, quoted for this system's shell."""
    import shlex

    if os.name != "nt":
        return shlex.join(words)
    special = set(" ,;&|<>()'#$@")
    return " ".join(f'"{word}"' if special & set(word) else word for word in words)


def report(
    problems: Problems, lines: Sequence[int], spans: Spans, only_doubts: bool
) -> ValueError:
    """List the problems, with one command that leaves them all out."""
    many, listed = len(problems) > 10, []
    for i in sorted(problems)[:10]:
        cell, why = problems[i]
        listed.append(f"line {lines[i]}{cell and f': {cell[:40]!r}'} {why}")
    if len(problems) > 1:
        listed.insert(0, f"{len(problems)} rows need a look:")
    words = "\n  ".join(listed + [f"and {len(problems) - 10} more"] * many) + "\n"
    marks = {cell for cell, why in problems.values() if why == CODE or many and cell}
    marks = marks if len(marks) <= 20 else set()
    dropped = [i for i, (cell, _) in problems.items() if cell not in marks]
    remaining = len(lines) - len(problems)
    if remaining < 2 or len(dropped) > min(max(remaining, 10), 500):
        if only_doubts:
            return Question(
                words + "Correct the file or, if it is right", {"lines": written(spans)}
            )
        return ValueError(
            words + "Correct the file, choose other columns with -x and -y, or, if x "
            "is dates or times, give their --date-format"
        )
    answer: dict[str, object] = {"missing": sorted(marks)} if marks else {}
    if dropped:
        answer["lines"] = written(without(spans, lines, dropped))
    keep = f"To keep every row, add --lines {written(spans)}"
    advice = keep if only_doubts else "Correct the file if you can"
    return Question(f"{words}{advice}. To leave out what is listed", answer)
