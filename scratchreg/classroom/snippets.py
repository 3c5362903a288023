"""Cut functions out of the lesson code, with all that they need."""

import ast
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from scratchreg.checks import DOORS

LESSONS = ["regression", "best_fit", "validation", "descent", "student_t", "inference"]


class Piece:
    """A function or a second name in the lesson code, or one name that it imports."""

    def __init__(self, source: str, module: str = "") -> None:
        self.module, self.doc = module, ""
        self.head = self.full = self.plain = source
        node = ast.parse(source).body[0]
        if isinstance(node, ast.FunctionDef):
            lines, end = source.splitlines(), node.body[0].end_lineno
            self.doc, self.head = ast.get_docstring(node) or "", "\n".join(lines[:end])
            # At the >>> prompt, a blank line would end the function.
            body = "\n".join(line.split("  # type:")[0] for line in lines[end:] if line)
            for argument in node.args.args:
                argument.annotation = None
            self.full = f"{self.head}\n{body}"
            self.plain = f"def {node.name}({ast.unparse(node.args)}):\n{body}"

    def uses(self, plain: bool) -> set[str]:
        """Return the names that it uses and, unless plain, its hints and examples."""
        parts = list(ast.walk(ast.parse(self.plain)))
        names = {part.id for part in parts if isinstance(part, ast.Name)}
        names -= {part.arg for part in parts if isinstance(part, ast.arg)}
        hints = re.findall(r'(?:: |-> )"(\w+)', self.head)
        examples = " ".join(re.findall(r">>> ([^#\n]*)", self.doc))
        return names if plain else names | {*hints, *re.findall(r"\w+", examples)}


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
                    pieces |= {a.name: Piece(a.name, module) for a in node.names}
                case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
                    pieces[name] = Piece(
                        "\n".join(lines[node.lineno - 1 : node.end_lineno])
                    )
    return pieces


def find(name: str) -> Piece:
    """Return the function with this name, or suggest the nearest one."""
    pieces = lesson_code()
    if not isinstance(name, str):
        raise TypeError('give each name as text, as in ("mean", "variance")')
    if name not in DOORS and not (name in pieces and pieces[name].doc):
        near = get_close_matches(str(name), DOORS, n=1, cutoff=0.4)
        hint = f"Did you mean {near[0]}?" if near else "snippet alone lists them"
        raise ValueError(f"no lesson function is called {name!r}. {hint}")
    return pieces[name]


def with_needs(names: Iterable[str], plain: bool) -> dict[str, Piece]:
    """Return these functions and all that they use, each once, in reading order."""
    pieces, found = lesson_code(), [name for name in names if find(name)]
    for name in found:  # the list grows as we go
        found += (pieces[name].uses(plain) & pieces.keys()).difference(found)
    return {name: piece for name, piece in pieces.items() if name in found}


def import_lines(pieces: dict[str, Piece]) -> str:
    lines = []
    for module in sorted({piece.module for piece in pieces.values()} - {""}):
        names = sorted(name for name, piece in pieces.items() if piece.module == module)
        lines.append(f"from {module} import {', '.join(names)}")
    return "\n".join(lines)


def assemble(names: Iterable[str], plain: bool) -> str:
    pieces = with_needs(names, plain)
    code = [p.plain if plain else p.full for p in pieces.values() if not p.module]
    return joined([import_lines(pieces), *code])


def joined(parts: list[str]) -> str:
    return "\n\n\n".join(filter(None, parts)) + "\n\n"


def listing() -> str:
    docs = {
        name: lesson_code()[name].doc or "The same as squared_error." for name in DOORS
    }
    return "".join(f"{name:26}{doc.splitlines()[0]}\n" for name, doc in docs.items())
