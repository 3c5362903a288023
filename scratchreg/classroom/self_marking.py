"""How a worksheet marks itself, with the verdicts that the teacher's marker gives."""

import ast
import contextlib
import importlib
import linecache
from types import CodeType, ModuleType
from typing import Any

from scratchreg.classroom.attempts import Task
from scratchreg.classroom.inspecting import (
    globals_read,
    is_blank,
    lesson_name,
    modules_imported,
    own_code,
    wants_arrays,
)
from scratchreg.classroom.verdicts import Verdict, best_of, judge, on_lists_alone

Scope = dict[str, Any]  # the learner's names


def statements_in(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except SyntaxError:  # a notebook's cell that went wrong
        return []


def written_in(file: str) -> list[ast.stmt]:
    """Return the statements of a file, or of the cell that has this name."""
    return statements_in("".join(linecache.getlines(file)))


def all_written(scope: Scope, code: CodeType) -> list[ast.stmt]:
    """Return the statements of a function's file, and of each cell that has run."""
    cells = scope.get("_ih", [])  # where IPython keeps them
    in_cells = [node for cell in cells for node in statements_in(cell)]
    return written_in(code.co_filename) + in_cells


def defs_of(name: str, statements: list[ast.stmt]) -> list[ast.FunctionDef]:
    functions = [node for node in statements if isinstance(node, ast.FunctionDef)]
    return [node for node in functions if lesson_name(node.name) == name]


def misplaced(scope: Scope, name: str, code: CodeType) -> str:
    """Say where an answer must go, if it is not the function that is being run."""
    line = code.co_firstlineno
    here = defs_of(name, written_in(code.co_filename))
    answers = [node for node in here if not is_blank(node)]
    is_untouched = any(node.lineno == line and is_blank(node) for node in here)
    if answers and (is_untouched or is_later(answers[-1], code)):
        return (
            f"your answer is on line {answers[-1].lineno}: move it to line {line}, "
            f"in place of the def {code.co_name} that is there"
        )
    if is_untouched and not all(map(is_blank, defs_of(name, all_written(scope, code)))):
        return "the blank has replaced your answer: put it in the blank's cell"
    return ""


def is_later(node: ast.FunctionDef, code: CodeType) -> bool:
    """Say whether a def is below a function's own, and so has not yet replaced it."""
    start = node.decorator_list[0] if node.decorator_list else node
    return start.lineno > code.co_firstlineno


def numpy_for(scope: Scope, code: CodeType) -> ModuleType | None:
    """Return numpy, if the learner imports it or pandas anywhere."""
    modules = modules_imported(all_written(scope, code))
    # Code that is typed at a prompt has no file to look in.
    modules += [value.__name__ for value in scope.values() if type(value) is ModuleType]
    if wants_arrays(modules):
        with contextlib.suppress(ImportError):
            return importlib.import_module("numpy")
    return None


def own_verdict(scope: Scope, spelt: str, task: Task) -> Verdict:
    """Judge a function on lists and then, if the learner uses numpy, on arrays."""
    verdict = judge(scope, spelt, task)
    code = own_code(scope, spelt)
    if code is None:
        return verdict
    if advice := misplaced(scope, lesson_name(spelt), code):
        return Verdict("misplaced", [advice])
    if verdict.word != "wrong":
        return verdict
    if numpy := numpy_for(scope, code):
        return best_of([verdict, judge(scope, spelt, task, numpy)])
    return on_lists_alone(verdict)


def spelling(scope: Scope, name: str) -> str:
    """Return squared_Error for squared_error, if the learner has written that."""
    other = name.replace("_error", "_Error")
    code = own_code(scope, other) if other in scope else None
    return other if code and code.co_name == other else name


def not_yet_defined(scope: Scope, name: str) -> Verdict:
    """Judge a function whose blank has been deleted."""
    if below := defs_of(name, written_in(scope.get("__file__", ""))):
        advice = "move it above the part that marks your work"
        return Verdict(
            "misplaced", [f"your answer is on line {below[0].lineno}: {advice}"]
        )
    return Verdict("not started", [])


def sheet_verdict(tasks: dict[str, Task], scope: Scope, name: str) -> Verdict:
    """Judge a worksheet's function. If it calls a faulty one, it waits for that."""
    spelt = spelling(scope, name)
    if spelt not in scope:
        return not_yet_defined(scope, name)
    verdict = own_verdict(scope, spelt, tasks[name])
    code = own_code(scope, spelt)
    if verdict.word != "wrong" or code is None:
        return verdict
    called = set(map(lesson_name, globals_read(code)))
    earlier = list(tasks)[: list(tasks).index(name)]
    for helper in sorted(called.intersection(earlier), key=earlier.index):
        word = sheet_verdict(tasks, scope, helper).word
        if word != "right":
            return Verdict(word if "waiting" in word else f"waiting for {helper}", [])
    return verdict


def mark(tasks: dict[str, Task], scope: Scope, *names: str) -> bool:
    """Print a verdict on each function as it comes, and say if all are right."""
    words = set()
    for name in names or tasks:
        print(f"{name}: ", end="", flush=True)
        verdict = sheet_verdict(tasks, scope, name)
        print(verdict, flush=True)
        words.add(verdict.word)
    return words == {"right"}
