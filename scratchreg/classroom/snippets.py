"""Cut functions out of the lesson code, with all that they need."""

import ast
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scratchreg.checks import LESSONS
from scratchreg.classroom.inspecting import globals_read

# Steps of other functions. They can be pasted, but scratchreg does not export them.
STEPS = {
    "at_bottom",
    "precise_fit",
    "predictions",
    "scatter",
    "leverages",
    "coefficient_errors",
}


class Piece(NamedTuple):
    """A function or a second name in the lesson code, or one name that it imports."""

    full: str  # its source
    plain: str  # the same, without a docstring or type hints
    head: str = ""  # a function's def line and docstring
    doc: str = ""
    module: str = ""  # where it is imported from, if it is


def function_piece(node: ast.FunctionDef, lines: list[str]) -> Piece:
    """Cut out a function, less blank lines that would end it at the >>> prompt."""
    docstring_end = node.body[0].end_lineno
    head = "\n".join(lines[node.lineno - 1 : docstring_end])
    body = "\n".join(filter(None, lines[docstring_end : node.end_lineno]))
    for argument in node.args.args + node.args.kwonlyargs:
        argument.annotation = None
    plain = f"def {node.name}({ast.unparse(node.args)}):\n{body}"
    return Piece(f"{head}\n{body}", plain, head, ast.get_docstring(node) or "")


@cache
def lesson_code() -> dict[str, Piece]:
    """Return every piece by its name, in reading order."""
    pieces: dict[str, Piece] = {}
    for lesson in LESSONS:
        source = (Path(__file__).parent.parent / f"{lesson}.py").read_text("utf-8")
        lines = source.splitlines()
        for node in ast.parse(source).body:
            match node:
                case ast.ImportFrom(str(module)) if not module.startswith("scratchreg"):
                    for alias in node.names:
                        pieces[alias.name] = Piece("", "", module=module)
                case ast.FunctionDef(name):
                    pieces[name] = function_piece(node, lines)
                case ast.Assign([ast.Name(name)], value):
                    line = lines[node.lineno - 1]
                    is_second_name = isinstance(value, ast.Name)
                    doc = pieces[ast.unparse(value)].doc if is_second_name else ""
                    pieces[name] = Piece(line, line, doc=doc)
    return pieces


def public_names() -> list[str]:
    """Return the lesson functions that scratchreg exports."""
    pieces = lesson_code()
    return [name for name in pieces if pieces[name].doc and name not in STEPS]


def known(name: str) -> str:
    """Return a name if a lesson function has it, or else suggest the nearest one."""
    if not isinstance(name, str):
        raise TypeError('give each name as text, as in ("mean", "variance")')
    if name in STEPS or name in public_names():
        return name
    near = get_close_matches(name, public_names(), n=1, cutoff=0.4)
    hint = f"Did you mean {near[0]}?" if near else "snippet alone lists them"
    raise ValueError(f"no lesson function is called {name!r}. {hint}")


def names_used(piece: Piece, plain: bool) -> set[str]:
    """Return the names in a piece's code and, unless plain, its hints and examples."""
    names = globals_read(compile(piece.plain, "lesson", "exec"))
    if not plain:
        names.update(re.findall(r'(?:: |-> )"(\w+)', piece.head))
        examples = " ".join(re.findall(r">>> ([^#\n]*)", piece.doc))
        names.update(re.findall(r"\w+", examples))
    return names


def with_needs(names: Iterable[str], plain: bool) -> dict[str, Piece]:
    """Return these functions and all that they use, each once, in reading order."""
    pieces = lesson_code()
    found = list(map(known, names))
    for name in found:  # the list grows as we go
        found += (names_used(pieces[name], plain) & pieces.keys()).difference(found)
    return {name: piece for name, piece in pieces.items() if name in found}


def import_lines(pieces: dict[str, Piece]) -> str:
    """Return a line for each module that these pieces import from."""
    modules: dict[str, list[str]] = {}
    for name in sorted(pieces):
        modules.setdefault(pieces[name].module, []).append(name)
    modules.pop("", None)
    lines = [f"from {m} import {', '.join(names)}" for m, names in modules.items()]
    return "\n".join(sorted(lines))


def assemble(names: Iterable[str], plain: bool) -> str:
    """Return the code of these functions, as one block that runs alone."""
    pieces = with_needs(names, plain)
    code = [piece.plain if plain else piece.full for piece in pieces.values()]
    return joined([import_lines(pieces), *code])


def joined(parts: list[str]) -> str:
    """Return the parts that are not empty, with two blank lines between them."""
    return "\n\n\n".join(filter(None, parts)) + "\n\n"


def listing() -> str:
    """Return a line for each public lesson function, with its purpose."""
    lines = []
    for name in public_names():
        purpose = lesson_code()[name].doc.splitlines()[0]
        lines.append(f"{name:26}{purpose}\n")
    return "".join(lines)
