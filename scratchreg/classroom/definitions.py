"""Which of a file's statements a function needs: its own, and those it refers to."""

import __future__

import ast
import builtins
from math import inf
from types import CodeType
from typing import NamedTuple

from scratchreg.classroom.inspecting import globals_read, is_blank

HINTS_UNREAD = __future__.annotations.compiler_flag  # so a type hint refers to nothing

# The kinds that can be called. Of two with one name, the earlier kind wins. A class
# counts as a function, an alias is a second name for one, and a blank is as handed out.
CALLABLE = ["function", "alias", "blank"]


class Definition(NamedTuple):
    """A top-level statement that gives something a name."""

    place: int  # among the file's definitions
    kind: str  # one of CALLABLE, or "import" or "value"
    names: set[str]  # "*" stands for those of an import *
    code: CodeType
    node: ast.stmt


def what_it_defines(node: ast.stmt) -> tuple[str, set[str]]:
    """Return a statement's kind and its names. A loop or a bare call has none."""
    match node:
        case ast.FunctionDef(name) if is_blank(node):
            return "blank", {name}
        case (
            ast.FunctionDef(name)  # def name(...):
            | ast.ClassDef(name)  # class name:
            | ast.Assign([ast.Name(name)], ast.Lambda())  # name = lambda ...
        ):
            return "function", {name}
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):  # import a.b, c as d
            return "import", {a.asname or a.name.partition(".")[0] for a in aliases}
        case ast.Assign(targets) | ast.Delete(targets):  # a, b = ..., or del a
            return "value", names_in(ast.Tuple(targets))
        case ast.AnnAssign(target) | ast.AugAssign(target):  # a: int = ..., or a += ...
            return "value", names_in(target)
        case ast.Try(handlers=[ast.ExceptHandler(body=[fallback])]):
            return what_it_defines(fallback)
    return "", set()


def names_in(target: ast.expr) -> set[str]:
    """Return the names on the left of an equals sign."""
    return {part.id for part in ast.walk(target) if isinstance(part, ast.Name)}


def compiled(node: ast.stmt, file_name: str) -> CodeType:
    """Compile one statement, so that it can be run alone."""
    try:
        code: CodeType = compile(
            ast.Module([node], []), file_name, "exec", flags=HINTS_UNREAD
        )
    except SyntaxError as error:  # such as a break outside a loop, which ast allows
        code = compile(f"raise SyntaxError({error.msg!r})", file_name, "exec")
    return code


def definitions_in(statements: list[tuple[str, ast.stmt]]) -> list[Definition]:
    """Return the definitions among statements that come with their file's name."""
    found = []
    for place, (file_name, node) in enumerate(statements):
        kind, names = what_it_defines(node)
        if names:
            found.append(
                Definition(place, kind, names, compiled(node, file_name), node)
            )
    functions = {name for d in found if d.kind in CALLABLE for name in d.names}
    return [d._replace(kind="alias") if is_alias(d, functions) else d for d in found]


def is_alias(definition: Definition, functions: set[str]) -> bool:
    """Say whether a statement gives one of these a second name: mean = average."""
    match definition.node:
        case ast.Assign([ast.Name()], ast.Name(name) | ast.Attribute(ast.Name(name))):
            return name in functions
    return False


def naming(name: str, definitions: list[Definition]) -> list[Definition]:
    """Return the definitions that give this name a meaning."""
    return [definition for definition in definitions if name in definition.names]


def last_function(definitions: list[Definition]) -> Definition | None:
    """Return the last function among these. Failing one, an alias or a blank."""
    for kind in CALLABLE:
        if of_kind := [d for d in definitions if d.kind == kind]:
            return of_kind[-1]
    return None


def meaning(name: str, place: int, definitions: list[Definition]) -> list[Definition]:
    """Return what gives a name its meaning, for the statement at this place.

    The last function of that name wins. Or else it is what was assigned above. Failing
    that, it is assigned further down, or comes from an import *. Only an import * can
    replace a name of Python's own, so a demonstration's later sum = 0 changes nothing.
    """
    named = naming(name, definitions)
    if function := last_function(named):
        return [function]
    if above := [definition for definition in named if definition.place < place]:
        return above
    if named and not hasattr(builtins, name):
        return named
    return naming("*", definitions)


def needed_by(function: Definition, definitions: list[Definition]) -> list[Definition]:
    """Return a function and all that it refers to, in the order to run them."""
    needed = [function]
    for caller in needed:  # the list grows as we go
        for name in globals_read(caller.code):
            needed += [
                d for d in meaning(name, caller.place, definitions) if d not in needed
            ]
    return sorted(needed, key=turn_of)


def turn_of(definition: Definition) -> float:
    """Return when to run a definition. Most are run in the file's own order."""
    if "*" in definition.names:  # first, so that it replaces nothing of the learner's
        return -inf
    if definition.kind == "alias":  # last, as its function may have been pasted below
        return inf
    return definition.place
