"""Try one function each way that is fair: with correct helpers, and on arrays."""

import faulthandler
import sys
from collections.abc import Callable
from importlib import import_module
from inspect import isfunction
from typing import Any, NamedTuple

from scratchreg.classroom.attempts import Task
from scratchreg.classroom.definitions import Definition
from scratchreg.classroom.hints import has_other_arguments
from scratchreg.classroom.inspecting import (
    modules_imported,
    parameters_of,
)
from scratchreg.classroom.verdicts import (
    WRONG_TYPE,
    Verdict,
    best_of,
    judge,
    on_lists_alone,
)

SECONDS = 3  # for each try of a function
SLOW_SECONDS = 30  # for reading the file, and for each import
type Names = dict[str, Any]
type StandIns = Callable[[Names, Names], Names]  # picks some of the correct helpers


class Answer(NamedTuple):
    """One of the learner's functions, ready to try."""

    name: str  # as they spelt it, which may be squared_Error
    task: Task
    needed: list[Definition]
    helpers: Names  # correct ones, for those of the learner's that were not right


def allow(seconds: int) -> None:
    """End the process if the next step takes longer than this."""
    faulthandler.dump_traceback_later(seconds, exit=True)


def missing_modules(modules: list[str]) -> list[str]:
    """Import some modules, with time to spare. Return those that this Python lacks."""
    missing = []
    for module in modules:
        allow(SLOW_SECONDS)
        try:
            import_module(module)
        except ModuleNotFoundError:
            missing.append(module)
        except Exception, SystemExit:  # the learner's own import will report it
            pass
    return missing


def defined(answer: Answer) -> tuple[Names, list[str]]:
    """Run what a function needs. Return the names that this gives, and any errors."""
    scope: Names = {"__name__": "__main__"}
    errors = []
    for definition in answer.needed:
        try:
            exec(definition.code, scope)
        except (Exception, SystemExit) as error:
            errors.append(f"line {definition.node.lineno} raised {error!r}")
    return scope, errors


def try_once(answer: Answer, stand_ins: StandIns, numpy: Any) -> Verdict:
    """Judge a function, with some correct helpers in place of the learner's."""
    allow(SECONDS)
    scope, errors = defined(answer)
    if answer.name not in scope:
        return Verdict("wrong", errors, raised="NameError")
    scope.update(stand_ins(answer.helpers, scope))
    verdict = judge(scope, answer.name, answer.task, numpy)
    if verdict.word == "right":
        return verdict
    return verdict._replace(reasons=verdict.reasons + errors[:1])


def all_of(correct: Names, own: Names) -> Names:
    return correct


def called_alike(correct: Names, own: Names) -> Names:
    """Leave the learner any helper that they call with arguments of their own."""
    alike = {}
    for name, helper in correct.items():
        wanted = parameters_of(helper.__code__)
        if not isfunction(own.get(name)) or not has_other_arguments(own[name], wanted):
            alike[name] = helper
    return alike


def none_of(correct: Names, own: Names) -> Names:
    return {}


def try_each_way(answer: Answer, numpy: Any) -> Verdict:
    """Try a function with the correct helpers and, if it fails, with the learner's."""
    ways = [all_of, called_alike, none_of] if answer.helpers else [none_of]
    verdicts = []
    for stand_ins in ways:
        verdicts.append(try_once(answer, stand_ins, numpy))
        if verdicts[-1].word == "right":
            break
    return best_of(verdicts)


def verdict_on(answer: Answer, uses_numpy: bool) -> Verdict:
    """Judge a function on lists and then, if its file uses numpy, on arrays."""
    missing = missing_modules(modules_imported([d.node for d in answer.needed]))
    verdict = try_each_way(answer, None)
    if not uses_numpy:
        verdict = on_lists_alone(verdict)
    elif verdict.word == "wrong":
        if not missing_modules(["numpy"]):
            verdict = best_of([verdict, try_each_way(answer, sys.modules.get("numpy"))])
        elif verdict.raised in WRONG_TYPE:
            missing.append("numpy")
    if verdict.raised and missing:
        return Verdict(
            "not marked", [f"it needs {missing[0]}, which this Python lacks"]
        )
    return verdict
