"""A function and its cases go in, and a verdict comes out."""

import re
from types import CodeType
from typing import Any, NamedTuple

from scratchreg.classroom.attempts import (
    LONGEST_SHOWN,
    Attempt,
    Task,
    attempt,
    is_borrowed,
)
from scratchreg.classroom.hints import (
    slip_in_answers,
    slips_in_arguments,
    slips_in_code,
)
from scratchreg.classroom.inspecting import lesson_name, own_code, source_of

WRONG_TYPE = ("TypeError", "AttributeError")  # what code for arrays raises on lists
ARRAY_ERRORS = [
    "'list' and '",  # in "unsupported operand type(s) for -: 'list' and 'float'"
    "' and 'list'",
    "can't multiply sequence",
    "can only concatenate list",
    "'list' object has no attribute",
    "list indices must be integers or slices, not tuple",
]
ONLY_LISTS = "the cases are plain lists: use a loop, or import numpy to get arrays"


class Verdict(NamedTuple):
    word: str  # right, wrong, not started, and so on
    reasons: list[str]
    raised: str = ""  # the name of the error, if there was no answer

    def __str__(self) -> str:
        return "\n    ".join([self.word, *self.reasons])


def judge(scope: dict[str, Any], spelt: str, task: Task, numpy: Any = None) -> Verdict:
    """Try a function on its cases, and explain the smallest that it fails."""
    name, (_, cases) = lesson_name(spelt), task
    code = own_code(scope, spelt)
    if code is None:
        return Verdict("wrong", [f"an import or an assignment has replaced {spelt}"])
    attempts = [attempt(scope[spelt], name, case, numpy) for case in cases]
    failures = [a for a in attempts if not a.passes()]
    if not failures:
        if is_borrowed(scope[spelt], name, cases[0], numpy):
            return Verdict("wrong", [f"it calls scratchreg's {name}: write your own"])
        return Verdict("right", [])
    failed = failures[0]
    if failed.is_unfinished:
        return unfinished(code)
    if failed.raised == "SyntaxError":
        return Verdict("wrong", failed.faults[:1])
    reasons = explanation(name, attempts, failed)
    reasons += slips_in_code(code, attempts, failed)
    reasons += slips_in_arguments(scope, spelt, code, task)
    if numpy:
        reasons[0] += "  # with numpy's arrays for the lists"
    return Verdict("wrong", reasons, failed.raised)


def explanation(name: str, attempts: list[Attempt], failed: Attempt) -> list[str]:
    """Show the call that failed, what it should give, and what it did."""
    lines = [f">>> {failed.call}"]
    lines += [f"printed  {line}" for line in failed.printed]
    lines.append(f"expected {failed.want}")
    if failed.faults:
        return lines + failed.faults
    lines.append(f"got      {failed.got!r:.{LONGEST_SHOWN}}")
    return lines + slip_in_answers(name, attempts, failed)


def unfinished(code: CodeType) -> Verdict:
    """Judge a function that raised NotImplementedError."""
    if re.search(r"raise NotImplementedError.*\n\s*[^\s#]", source_of(code)):
        return Verdict("wrong", ["your answer is below the raise: delete the raise"])
    return Verdict("not started", [])


def on_lists_alone(verdict: Verdict) -> Verdict:
    """Add a hint to a verdict on code for arrays, in a file that has no numpy."""
    if any(words in reason for reason in verdict.reasons for words in ARRAY_ERRORS):
        return verdict._replace(reasons=[*verdict.reasons, ONLY_LISTS])
    return verdict


def best_of(verdicts: list[Verdict]) -> Verdict:
    """Return a right verdict, or else the first of those that got furthest."""
    right = [v for v in verdicts if v.word == "right"]
    answered = [v for v in verdicts if v.word == "wrong" and not v.raised]
    past_the_types = [v for v in verdicts if v.raised not in WRONG_TYPE]
    return [*right, *answered, *past_the_types, *verdicts][0]
