"""A function and its cases go in, and a verdict comes out.

Every worksheet ends with a copy of this file, so it must stand alone.
"""

import contextlib
import copy
import dis
import inspect
import io
import math
import operator
import re
import sys
import traceback
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, NamedTuple

MOST_PRINTED = 10  # lines of what a function printed, to show in its verdict
LONGEST_SHOWN = 500  # letters of an answer
PRINTED = "it printed its answer: use return"
WRONG_TYPE = ("TypeError", "AttributeError")  # what code for arrays raises on lists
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
Task = tuple[list[str], list[tuple[str, Any]]]  # its arguments; each call and answer


class Attempt(NamedTuple):
    """What came of one call."""

    call: str
    want: Any
    got: Any
    n: int  # how many values or rows the function was given
    faults: list[str]
    printed: list[str]
    raised: str  # the name of the error, if there was one


class Verdict(NamedTuple):
    word: str  # right, wrong, not started, and so on
    reasons: list[str]
    raised: str = ""  # the name of the error, if there was no answer

    def __str__(self) -> str:
        return "\n    ".join([self.word, *self.reasons])


def same(got: Any, want: Any) -> bool:
    """Compare to 9 digits. 4 is 4.0, and a tuple or an array will do for a list."""
    got = got.tolist() if hasattr(got, "tolist") else got
    if isinstance(want, (list, tuple)):
        alike = isinstance(got, (list, tuple)) and len(got) == len(want)
        return alike and all(map(same, got, want))
    try:
        return math.isclose(got, want, rel_tol=1e-9, abs_tol=1e-13)
    except (TypeError, ValueError, OverflowError):
        return False


def globals_read(code: CodeType) -> set[str]:
    """Return the names that some code, or any inside it, reads from its file."""
    steps = dis.get_instructions(code)
    names = {
        step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")
    }
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= globals_read(constant)
    return names


def own_code(scope: dict[str, Any], name: str) -> CodeType | None:
    """Return the code of the learner's function, or None if it is not their own."""
    function = inspect.unwrap(scope[name])
    is_own = getattr(function, "__globals__", None) is scope
    return function.__code__ if is_own else None


def attempt(function: Any, name: str, case: tuple[str, Any], numpy: Any) -> Attempt:
    """Make one call, with numpy's arrays for its lists if numpy is given."""
    call, want = case
    given: list[Any] = []  # the arguments
    before: list[Any] = []  # and a copy of them, as they were

    def watched(*arguments: Any) -> Any:
        for argument in arguments:
            as_array = numpy and type(argument) is list
            given.append(numpy.array(argument, float) if as_array else argument)
        before.extend(copy.deepcopy(given))
        return function(*given)

    got = None
    raised = ""
    faults = []
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            got = eval(call, {name: watched})
    except (Exception, SystemExit) as error:
        raised = type(error).__name__
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"at line {f.lineno}: {f.line}" for f in frames if f.name == name]
        faults = [f"raised   {raised}: {error}", *places[-1:]]
    if repr(given) != repr(before):
        faults.append("it changed its input: leave the caller's lists as they are")
    n = operator.length_hint(before[0])
    printed = output.getvalue()[:LONGEST_SHOWN].splitlines()[:MOST_PRINTED]
    return Attempt(call, want, got, n, faults, printed, raised)


def is_borrowed(function: Any, name: str, case: tuple[str, Any], numpy: Any) -> bool:
    """Say whether a call hands its work to scratchreg's own function of that name."""
    homes = set()

    def watch(frame: Any, event: str, argument: Any) -> None:
        if frame.f_code.co_name == name:
            homes.add(str(frame.f_globals.get("__name__")).partition(".")[0])

    sys.setprofile(watch)
    attempt(function, name, case, numpy)
    sys.setprofile(None)
    return "scratchreg" in homes


def slip(attempts: list[Attempt], failed: Attempt) -> list[str]:
    """Name the slip that explains every answer, if one does."""
    if failed.got is None:
        return [PRINTED if failed.printed else "it needs a return"]
    for words, spoil in SLIPS:
        with contextlib.suppress(TypeError, ZeroDivisionError):
            if all(same(a.got, spoil(a.want, a.n)) for a in attempts):
                return [words]
    return []


def hints(
    scope: dict[str, Any], name: str, code: CodeType, wanted: list[str]
) -> list[str]:
    """Say what is odd about a wrong function's arguments."""
    found = []
    if list(code.co_varnames[: code.co_argcount]) != wanted:
        found.append(f"it is called as {name}({', '.join(wanted)})")
    for read in sorted(globals_read(code) & scope.keys()):
        if not callable(scope[read]) and not isinstance(scope[read], ModuleType):
            found.append(f"it reads {read} from outside itself, and not an argument")
    return found


def unfinished(code: CodeType) -> Verdict:
    """Judge a function that raised NotImplementedError."""
    with contextlib.suppress(OSError):  # code typed at the prompt has no source
        source = inspect.getsource(code)
        if re.search(r"raise NotImplementedError.*\n\s*[^\s#]", source):
            return Verdict(
                "wrong", ["your answer is below the raise: delete the raise"]
            )
    return Verdict("not started", [])


def judge(scope: dict[str, Any], name: str, task: Task, numpy: Any = None) -> Verdict:
    """Try a function on its cases, and explain the smallest that it fails."""
    arguments, cases = task
    code = own_code(scope, name)
    if code is None:
        return Verdict("wrong", [f"an import or an assignment has replaced {name}"])
    attempts = [attempt(scope[name], name, case, numpy) for case in cases]
    failures = [a for a in attempts if a.faults or not same(a.got, a.want)]
    if not failures:
        if is_borrowed(scope[name], name, cases[0], numpy):
            return Verdict("wrong", [f"it calls scratchreg's {name}: write your own"])
        return Verdict("right", [])
    failed = failures[0]
    if failed.raised == "NotImplementedError":
        return unfinished(code)
    if failed.raised == "SyntaxError":
        return Verdict("wrong", failed.faults[:1])
    reasons = explanation(failed, attempts) + hints(scope, name, code, arguments)
    if numpy:
        reasons[0] += "  # with numpy's arrays for the lists"
    return Verdict("wrong", reasons, failed.raised)


def explanation(failed: Attempt, attempts: list[Attempt]) -> list[str]:
    """Show the call that failed, what it should give, and what it did."""
    lines = [f">>> {failed.call}"]
    lines += [f"printed  {line}" for line in failed.printed]
    lines.append(f"expected {failed.want}")
    if failed.faults:
        return lines + failed.faults
    lines.append(f"got      {failed.got!r:.{LONGEST_SHOWN}}")
    return lines + slip(attempts, failed)


def best_of(verdicts: list[Verdict]) -> Verdict:
    """Return a right verdict, or else the first of those that got furthest."""

    def shortfall(verdict: Verdict) -> tuple[bool, ...]:
        word, _, raised = verdict
        return word != "right", word != "wrong", raised != "", raised in WRONG_TYPE

    return min(verdicts, key=shortfall)


def numpy_in(scope: dict[str, Any]) -> ModuleType | None:
    """Return numpy, if the learner has imported it or pandas."""
    modules = {value.__name__ for value in scope.values() if type(value) is ModuleType}
    return sys.modules.get("numpy") if modules & {"numpy", "pandas"} else None


def sheet_verdict(tasks: dict[str, Task], scope: dict[str, Any], name: str) -> Verdict:
    """Judge a worksheet's function. If it calls a faulty one, it waits for that."""
    if name not in scope:
        return Verdict("not started", [])
    verdict = judge(scope, name, tasks[name])
    if verdict.word != "right" and (numpy := numpy_in(scope)):
        verdict = best_of([verdict, judge(scope, name, tasks[name], numpy)])
    code = own_code(scope, name)
    if verdict.word == "right" or code is None:
        return verdict
    called = set(map(str.lower, globals_read(code)))  # squared_Error is squared_error
    earlier = list(tasks)[: list(tasks).index(name)]
    for helper in sorted(called.intersection(earlier), key=earlier.index):
        word = sheet_verdict(tasks, scope, helper).word
        if word != "right":
            return Verdict(word if "waiting" in word else f"waiting for {helper}", [])
    return verdict


def mark(tasks: dict[str, Task], scope: dict[str, Any], *names: str) -> bool:
    """Print a verdict on each function as it comes, and say if all are right."""
    words = set()
    for name in names or tasks:
        print(f"{name}: ", end="", flush=True)
        verdict = sheet_verdict(tasks, scope, name)
        print(verdict, flush=True)
        words.add(verdict.word)
    return words == {"right"}
