"""What a learner's code says, found without running it."""

import ast
import dis
import inspect
from types import CodeType
from typing import Any


def steps_in(code: CodeType) -> list[dis.Instruction]:
    """Return the instructions of some code, and of any inside it."""
    steps = list(dis.get_instructions(code))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            steps += steps_in(constant)
    return steps


def globals_read(code: CodeType) -> set[str]:
    """Return the names that some code reads from its file."""
    loads = "LOAD_GLOBAL", "LOAD_NAME"
    return {step.argval for step in steps_in(code) if step.opname in loads}


def source_of(code: CodeType) -> str:
    try:
        return inspect.getsource(code)
    except OSError:  # it was typed at the prompt
        return ""


def parameters_of(code: CodeType) -> list[str]:
    return [name.lower() for name in code.co_varnames[: code.co_argcount]]


def own_code(scope: dict[str, Any], name: str) -> CodeType | None:
    """Return the code of the learner's function, or None if it is not their own."""
    function = inspect.unwrap(scope[name])
    is_own = getattr(function, "__globals__", None) is scope
    return function.__code__ if is_own else None


def lesson_name(spelt: str) -> str:
    """Return a function's name in the lessons. The tutorial has squared_Error."""
    return "squared_error" if spelt == "squared_Error" else spelt


def is_blank(function: ast.FunctionDef) -> bool:
    """Say whether a function only raises NotImplementedError, as it was handed out."""
    steps = function.body[1:] if ast.get_docstring(function) else function.body
    if len(steps) != 1:
        return False
    return ast.unparse(steps[0]).startswith("raise NotImplementedError")


def modules_imported(statements: list[ast.stmt]) -> list[str]:
    """Return the modules that these import, at the top or inside a function."""
    modules = []
    for node in ast.walk(ast.Module(statements, [])):
        match node:
            case ast.Import(aliases):
                modules += [alias.name for alias in aliases]
            case ast.ImportFrom(str(module)):
                modules.append(module)
    return modules


def wants_arrays(modules: list[str]) -> bool:
    return any(module.partition(".")[0] in ("numpy", "pandas") for module in modules)
