"""How the reader asks: a doubt, and a whole command for each answer."""

import os
from collections.abc import Iterable, Mapping
lazy import shlex

from scratchreg.reading.options import Answer, Options


class Question(ValueError):
    """A doubt, and the answers to it, each under the words that offer it."""

    def __init__(self, doubt: str, answers: Mapping[str, Answer]) -> None:
        super().__init__(doubt)
        self.answers = answers

    def with_commands(self, command: str, in_python: Options | None) -> str:
        """Return the doubt, and then a whole command for each answer.

        If load_csv was called, in_python has its options. Keywords are then given too.
        """
        lines = [str(self)]
        for offer, answer in self.answers.items():
            if in_python:
                offer += f" (in Python, add {keywords(answer, in_python)})"
            lines += [f"{offer}:", f"  {command} {typed(flags(answer))}"]
        return "\n".join(lines)


def keywords(answer: Answer, options: Options) -> str:
    """Return an answer as keywords of load_csv. A second format joins the first."""
    answer = dict(answer)
    if "date_format" in answer and options.date_format:
        answer["date_format"] = (*options.date_format, answer["date_format"])
    return ", ".join(f"{name}={value!r}" for name, value in answer.items())


def flags(answer: Answer) -> list[str]:
    """Return the command line's words for some keywords of load_csv.

    >>> flags({"x": 2, "missing": ("idk", "-")})
    ['-x', '2', '--missing', 'idk', '--missing=-']
    """
    words: list[str] = []
    for name, values in answer.items():
        flag = "-" + name if len(name) == 1 else "--" + name.replace("_", "-")
        for value in values if isinstance(values, tuple) else [str(values)]:
            words += [f"{flag}={value}"] if value.startswith("-") else [flag, value]
    return words


def typed(words: Iterable[str]) -> str:
    """Join a command's words, quoted for this system's shell."""
    if os.name != "nt":
        return shlex.join(words)
    special = set(" ,;&|<>()'#$@")
    return " ".join(f'"{word}"' if special & set(word) else word for word in words)
