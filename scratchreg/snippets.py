"""Cut functions out of the lesson code, to paste or to hand out as exercises.

Lesson code is every module whose functions have a Needs: line.
"""

import ast
import copy
import difflib
import doctest
import pprint
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import scratchreg

PACKAGE = Path(__file__).parent
SIX = "mean variance covariance coefficients simple_linear_regression rmse_metric"
INSTRUCTIONS = '''"""Worksheet: replace each NotImplementedError with a body.

Run this file with Python whenever you like, to see which of them are right.
"""'''


class Function:
    """One function of the lesson code, as its file has it."""

    def __init__(
        self, node: ast.FunctionDef, lines: list[str], imports: dict[str, str]
    ):
        self.node, self.imports = node, imports
        self.doc = ast.get_docstring(node) or ""
        end = node.body[0].end_lineno if self.doc else node.body[0].lineno - 1
        self.head = lines[node.lineno - 1 : end]
        # At the >>> prompt, a blank line would end the function.
        self.body = [line for line in lines[end : node.end_lineno] if line.strip()]

    def text(self, plain: bool = False) -> str:
        """Return the source. If plain, leave out the docstring and annotations."""
        if not plain:
            return "\n".join(self.head + self.body)
        arguments = copy.deepcopy(self.node.args)
        for part in ast.walk(arguments):
            if isinstance(part, ast.arg):
                part.annotation = None
        body = "\n".join(self.body)
        for part in ast.walk(self.node):
            if isinstance(part, ast.AnnAssign):
                body = body.replace(f": {ast.unparse(part.annotation)} =", " =")
        return f"def {self.node.name}({ast.unparse(arguments)}):\n{body}"

    def blank(self) -> str:
        """Return the function with its body left to write."""
        return "\n".join(
            [*self.head, f'    raise NotImplementedError("{self.node.name}")']
        )

    def uses(self, plain: bool = False) -> set[str]:
        """Return the names that it takes from outside itself."""
        parts = list(ast.walk(ast.parse(self.text(plain))))
        arguments = {part.arg for part in parts if isinstance(part, ast.arg)}
        return {part.id for part in parts if isinstance(part, ast.Name)} - arguments


@cache
def lesson_code() -> dict[str, Function]:
    """Return every function by name, and by alias, in reading order."""
    known = [PACKAGE / f"{module}.py" for module in scratchreg._PUBLIC]
    functions = {}
    for path in dict.fromkeys(known + sorted(PACKAGE.glob("*.py"))):
        source = path.read_text(encoding="utf-8")
        if "\n    Needs: " not in source:
            continue
        imports: dict[str, str] = {}
        for node in ast.parse(source).body:
            match node:
                case ast.Import():
                    for a in node.names:
                        imports[a.asname or a.name] = f"import {ast.unparse(a)}"
                case ast.ImportFrom(str(module)) if not module.startswith("scratchreg"):
                    for a in node.names:
                        imports[a.asname or a.name] = (
                            f"from {module} import {ast.unparse(a)}"
                        )
                case ast.FunctionDef(name):
                    functions[name] = Function(node, source.splitlines(), imports)
                case ast.Assign([ast.Name(alias)], ast.Name(name)) if name in functions:
                    functions[alias] = functions[name]
    return functions


def find(name: str) -> Function:
    """Return the function with this name, or suggest the nearest one."""
    functions = lesson_code()
    if name not in functions:
        near = difflib.get_close_matches(name, functions, n=1, cutoff=0.4)
        hint = f"Did you mean {near[0]}? " if near else ""
        raise ValueError(
            f"no lesson function is called {name!r}. {hint}"
            "`scratchreg snippet` lists them"
        )
    return functions[name]


def with_needs(wanted: Iterable[Function]) -> list[Function]:
    """Return these functions and all that they call, each once, in reading order."""
    functions, found = lesson_code(), list(wanted)
    for function in found:  # the list grows as we go
        called = [functions[name] for name in function.uses() if name in functions]
        found += [other for other in called if other not in found]
    return [
        function for function in dict.fromkeys(functions.values()) if function in found
    ]


def import_lines(functions: list[Function], plain: bool = False) -> list[str]:
    """Return the standard library's imports that these functions use."""
    lines = {f.imports[n] for f in functions for n in f.uses(plain) if n in f.imports}
    return sorted(lines, key=lambda line: (line.startswith("from"), line))


def assemble(names: Iterable[str], plain: bool = False, blank: bool = False) -> str:
    """Return the named functions, perhaps left blank, with all that they need."""
    named = {name: find(name) for name in names}
    functions = with_needs(named.values())
    parts = ["\n".join(import_lines(functions, plain))]
    parts += [
        f.blank() if blank and f in named.values() else f.text(plain) for f in functions
    ]
    parts += [f"{n} = {f.node.name}" for n, f in named.items() if n != f.node.name]
    return "\n\n\n".join(filter(None, parts)) + "\n\n"


def snippet(*names: str, plain: bool = False) -> str:
    """Return the named functions and all that they need, as one block that runs alone.

    plain leaves out docstrings and annotations. With no name, list the names.

    >>> print(snippet("mean", plain=True))  # doctest: +ELLIPSIS
    import math
    <BLANKLINE>
    <BLANKLINE>
    def mean(values):
        values = as_floats(values)
        return math.fsum(values) / len(values)
    ...
    """
    if names:
        return assemble(names, plain)
    functions = lesson_code()
    width = max(map(len, functions))
    return "".join(
        f"{name:{width}}  {function.doc.partition(chr(10))[0]}\n"
        for name, function in functions.items()
    )


def exercise(*names: str) -> str:
    """Return a worksheet that marks itself, with the named functions left to write.

    With no name, they are the list tutorial's first six.

    >>> exercise().count("    raise NotImplementedError")
    6
    """
    names = names or tuple(SIX.split())
    named = list(map(find, names))
    tasks = {}
    for function in filter(named.__contains__, with_needs(named)):
        needs = [
            f.node.name for f in with_needs([function]) if f in named and f != function
        ]
        examples = doctest.DocTestParser().get_examples(function.doc)
        # A learner need not write the guards, unless guarding is the whole job.
        marked = [(e.source, e.want.strip()) for e in examples if not e.exc_msg]
        errors = [(e.source, e.exc_msg.split(":")[0]) for e in examples if e.exc_msg]
        if not examples:
            raise ValueError(f"{function.node.name} has no example to mark it by")
        tasks[function.node.name] = needs, marked or errors
    marker = (PACKAGE / "marker.py").read_text(encoding="utf-8")
    return (
        f"{INSTRUCTIONS}\n\n{assemble(names, blank=True)}\n"
        "# The rest of this file marks your work. There is no need to read it.\n\n"
        f"TASKS = {pprint.pformat(tasks, sort_dicts=False)}\n\n\n"
        f"{marker[marker.index('def mark') :]}\n\n"
        'if __name__ == "__main__" and not mark(TASKS, globals()):\n'
        '    if "get_ipython" not in globals():  # a notebook has no exit status\n'
        "        raise SystemExit(1)\n"
    )
