"""The marker. Every worksheet ends with a copy of it, so it must stand alone."""

import contextlib
import copy
import io
import math
import traceback
from collections.abc import Callable
from typing import Any

NOT_RETURNED = "it printed its answer: use return"


def same(got: Any, want: Any) -> bool:
    """Compare values: 4 is 4.0, and a tuple or an array will do for a list."""
    got = got.tolist() if hasattr(got, "tolist") else got
    if isinstance(want, (list, tuple)):
        alike = isinstance(got, (list, tuple)) and len(got) == len(want)
        return alike and all(map(same, got, want))
    try:
        return math.isclose(got, want, rel_tol=1e-9, abs_tol=1e-13)
    except (TypeError, ValueError, OverflowError):
        return False


def is_written_in(scope: dict[str, Any], function: Any) -> bool:
    """Say whether a function is the learner's own, and not an imported one."""
    inner = getattr(function, "__wrapped__", function) if callable(function) else None
    return getattr(inner, "__globals__", None) is scope


def slip(results: list[tuple[Any, Any, int]]) -> str:
    """Name the classic slip that explains every (got, want, n), if one does."""
    slips: list[tuple[str, Callable[[Any, int], Any]]] = [
        ("you divided by n, but this is a plain sum", lambda w, n: w / n),
        ("you divided by n - 1, but this is a plain sum", lambda w, n: w / (n - 1)),
        ("you divided by n - 1, and not by n", lambda w, n: w * n / (n - 1)),
        ("you divided by n - 1, and not by n", lambda w, n: w * (n / (n - 1)) ** 0.5),
        ("you did not divide by n", lambda w, n: w * n),
        ("you did not divide by n", lambda w, n: w * n**0.5),
        ("you left out the square root", lambda w, n: w**2),
        ("the two coefficients are swapped", lambda w, n: w[::-1] * (len(w) == 2)),
    ]
    for words, wrong in slips:
        with contextlib.suppress(TypeError, ZeroDivisionError):
            if all(same(got, wrong(want, n)) for got, want, n in results):
                return words
    return ""


class Marker:
    """Marks the functions in scope. One that calls a faulty one waits for it."""

    def __init__(self, tasks: dict[str, Any], scope: dict[str, Any]) -> None:
        self.tasks, self.scope = tasks, scope
        self.functions: dict[str, Any] = {name: scope.get(name) for name in tasks}
        self.verdicts: dict[str, str] = {}

    def verdict(self, name: str) -> str:
        if name not in self.verdicts:
            self.verdicts[name] = "right"  # for now, in case two call each other
            self.verdicts[name] = self.judge(name)
        return self.verdicts[name]

    def guarded(self, name: str) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            if (verdict := self.verdict(name)) != "right":
                waiting = verdict.startswith("waiting")
                raise NotImplementedError(verdict.split()[-1] if waiting else name)
            return self.functions[name](*args, **kwargs)

        return call

    def attempt(self, name: str, call: str) -> tuple[Any, int, list[str], list[str]]:
        """Return a call's result, its n, what it did wrong, and what it printed."""
        given: list[Any] = []

        def function(*args: Any) -> Any:
            given.extend([args, copy.deepcopy(args)])
            return self.functions[name](*args)

        got, faults, output = None, [], io.StringIO()
        try:
            with contextlib.redirect_stdout(output):
                got = eval(call, {name: function})
        except NotImplementedError:
            raise
        except (Exception, SystemExit) as error:
            faults = [f"raised   {type(error).__name__}: {error}"]
            ours = [
                f for f in traceback.extract_tb(error.__traceback__) if f.name == name
            ]
            faults += [f"at line {f.lineno}: {f.line}" for f in ours[-1:]]
        if repr(given[0]) != repr(given[1]):
            faults.append("it changed its input: leave the caller's lists as they are")
        n = len(given[1][0]) if isinstance(given[1][0], list) else 0
        return got, n, faults, output.getvalue()[:2000].splitlines()[:10]

    def judge(self, name: str) -> str:
        if self.functions[name] is None:
            return "not started"
        if not is_written_in(self.scope, self.functions[name]):
            return f"wrong\n    an import or an assignment has replaced your {name}"
        before = {key: self.scope.get(key) for key in self.tasks}
        self.scope.update({key: self.guarded(key) for key in before})
        try:
            attempts = [self.attempt(name, call) for call, _ in self.tasks[name]]
        except NotImplementedError as error:
            other = str(error) in self.tasks and str(error) != name
            return f"waiting for {error}" if other else "not started"
        finally:
            self.scope.update(before)
        results = [
            (a[0], want, a[1]) for a, (_, want) in zip(attempts, self.tasks[name])
        ]
        for (call, want), (got, _, faults, printed) in zip(self.tasks[name], attempts):
            if not faults and same(got, want):
                continue
            if not faults:
                hint = slip(results)
                if got is None:
                    hint = NOT_RETURNED if printed else "it needs a return"
                faults = [f"got      {got!r:.500}", hint]
            lines = ["wrong", f">>> {call}", *(f"printed  {line}" for line in printed)]
            return "\n    ".join(filter(None, [*lines, f"expected {want}", *faults]))
        return "right"


def mark(tasks: dict[str, Any], scope: dict[str, Any], *names: str) -> bool:
    """Print a verdict on each function as it comes, and say if all are right."""
    marker = Marker(tasks, scope)
    for name in names or tasks:
        print(f"{name}: ", end="", flush=True)
        print(marker.verdict(name), flush=True)
    return all(marker.verdict(name) == "right" for name in names or tasks)
