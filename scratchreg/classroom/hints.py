"""A wrong function's code and answers go in, and the names of its slips come out."""

import builtins
import contextlib
import inspect
import operator
import re
import statistics
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from scratchreg.classroom.attempts import Attempt, Task, same
from scratchreg.classroom.inspecting import (
    globals_read,
    parameters_of,
    source_of,
    steps_in,
)

MOST_DECIMALS = 8  # an answer that is rounded to more than these is usually right
PRINTED = "it printed its answer: use return"
CARET = "^ is not a power in Python: write ** for that, as in x ** 2"
ROUNDED = "do not round: an example rounds the answer only to show it"
NESTED = "there is a second def of it inside it: keep one def line, and one body"
MEAN_AGAIN = "use the mean that is given, and do not work it out again"
MEAN_CALLED = "here, mean is the number that is given: write mean, and not mean(...)"
# Each classic slip, and what it does to the right answer, given n values.
SLIPS: list[tuple[str, Callable[[Any, int], Any]]] = [
    ("you divided by n, but this is a plain sum", lambda right, n: right / n),
    ("you divided by n - 1, but this is a plain sum", lambda right, n: right / (n - 1)),
    ("you divided by n - 1, and not by n", lambda right, n: right * n / (n - 1)),
    (
        "you divided by n - 1, and not by n",
        lambda right, n: right * (n / (n - 1)) ** 0.5,
    ),
    ("you did not divide by n", lambda right, n: right * n),
    ("you did not divide by n", lambda right, n: right * n**0.5),
    ("you left out the square root", lambda right, n: right**2),
    ("the two coefficients are swapped", lambda right, n: [right[1], right[0]]),
]


def has_true_means(name: str, tried: Attempt) -> bool:
    """Say whether each mean in a call is its list's own. Some cases give another."""
    if name not in ("variance", "covariance"):
        return True
    lists, means = tried.arguments[::2], tried.arguments[1::2]
    return all(map(same, means, map(statistics.fmean, lists)))


def slip_in_answers(name: str, attempts: list[Attempt], failed: Attempt) -> list[str]:
    """Name the slip that explains every answer, if one does."""
    if failed.got is None:
        return [PRINTED if failed.printed else "it needs a return"]
    if all(a.passes() == has_true_means(name, a) for a in attempts):
        return [MEAN_AGAIN]
    usual = [a for a in attempts if has_true_means(name, a)]
    sizes = [operator.length_hint(a.arguments[0]) for a in usual]
    for words, spoil in SLIPS:
        with contextlib.suppress(TypeError, ZeroDivisionError):
            if all(same(a.got, spoil(a.want, n)) for a, n in zip(usual, sizes)):
                return [words]
    return []


def to_decimals(answer: Any, decimals: int) -> Any:
    """Round a number, or each of a list's."""
    if isinstance(answer, (list, tuple)):
        return [to_decimals(part, decimals) for part in answer]
    return round(answer, decimals)


def are_rounded(attempts: list[Attempt]) -> bool:
    """Say whether every answer is the right one, rounded."""
    return any(
        all(same(a.got, to_decimals(a.want, decimals)) for a in attempts)
        for decimals in range(MOST_DECIMALS + 1)
    )


def slips_in_code(
    code: CodeType, attempts: list[Attempt], failed: Attempt
) -> list[str]:
    """Name the slips that show in a wrong function's code."""
    found = []
    steps = steps_in(code)
    if any(step.argrepr in ("^", "^=") or "XOR" in step.opname for step in steps):
        found.append(CARET)
    inner = [part.co_name for part in code.co_consts if isinstance(part, CodeType)]
    if code.co_name in inner:
        found.append(NESTED)
    calls_round = any(step.argval == "round" for step in steps)
    if not failed.faults and (calls_round or are_rounded(attempts)):
        found.append(ROUNDED)
    if failed.raised == "TypeError" and calls_its_mean(code):
        found.append(MEAN_CALLED)
    return found


def calls_its_mean(code: CodeType) -> bool:
    """Say whether a function calls mean, although that is one of its arguments."""
    body = source_of(code).rpartition('"""')[2]
    return "mean" in parameters_of(code) and bool(re.search(r"(?<![\w.])mean\(", body))


def has_other_arguments(function: Any, wanted: list[str]) -> bool:
    """Say whether a function takes another number of arguments, or another order."""
    signature = inspect.signature(function)
    try:
        signature.bind(*wanted)
    except TypeError:
        return True
    own = [name.lower() for name in signature.parameters]
    wanted = [name.lower() for name in wanted]
    shared = set(own) & set(wanted)
    if shared == {"y"}:  # as in (x, y), where the letters may stand for anything
        return False
    return any(own.index(name) != wanted.index(name) for name in shared)


def slips_in_arguments(
    scope: dict[str, Any], spelt: str, code: CodeType, task: Task
) -> list[str]:
    """Say what is odd about a wrong function's arguments."""
    found = []
    wanted, _ = task
    if has_other_arguments(scope[spelt], wanted):
        found.append(f"it is called as {spelt}({', '.join(wanted)})")
    for read in sorted(globals_read(code) & scope.keys()):
        if callable(scope[read]) or isinstance(scope[read], ModuleType):
            continue
        if hasattr(builtins, read):
            found.append(f"your variable {read} hides Python's own {read}: rename it")
        else:
            found.append(f"it reads {read} from outside itself, and not an argument")
    return found
