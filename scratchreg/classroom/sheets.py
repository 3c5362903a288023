"""Worksheets, as a Python file or as a notebook."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scratchreg.classroom.cases import ON_THE_SHEET, tasks
from scratchreg.classroom.notebooks import code_cell, notebook, text_cell
from scratchreg.classroom.snippets import import_lines, joined, lesson_code, with_needs

TASK = (
    "In each function, write your answer in place of the line that starts with raise."
)
LISTS = "It is tried on plain lists and, if you import numpy, on arrays too."
OTHER_SPELLING = "squared_Error = squared_error  # as the tutorial spells it"
# The same for a blank, which may be written again or renamed, so it is looked up late.
LATE_SPELLING = """# This lets you use the tutorial's spelling too.
squared_Error = lambda y, y_hat: squared_error(y, y_hat)"""
# Every sheet has a copy of these files, so they must also run on Python 3.10.
MARKER_FILES = ["inspecting", "attempts", "hints", "verdicts", "self_marking"]
ENDING = """if __name__ == "__main__" and not MARKER["mark"](TASKS, globals()):
    if not hasattr(__import__("sys"), "ps1") and "get_ipython" not in globals():
        raise SystemExit(1)  # but never at a prompt, or in a notebook"""


class Sheet(NamedTuple):
    """A worksheet's parts, each as code."""

    imports: str
    blanks: dict[str, str]  # each function that is left to write
    helpers: list[str]  # the names of the functions that are given
    given: str  # their code, and the names in the type hints
    marking: str


def sheet_for(names: Sequence[str]) -> Sheet:
    """Return the parts of a worksheet that sets these functions."""
    cases = tasks(names, ON_THE_SHEET)
    pieces = with_needs(cases, plain=False)
    blanks = {}
    for name in cases:
        blanks[name] = (
            f'{pieces.pop(name).head}\n    raise NotImplementedError("{name}")'
        )
    imports = f"import math\n{import_lines(pieces)}".strip()
    helpers = [name for name in pieces if pieces[name].doc]
    given = joined([piece.full for piece in pieces.values()])
    if "squared_error" in blanks:
        imports += "\n\n" + LATE_SPELLING
    elif "squared_error" in helpers:
        given += "\n" + OTHER_SPELLING
    marker = "\n\n".join(map(standing_alone, MARKER_FILES))
    table = "".join(f"    {name!r}: {task!r},\n" for name, task in cases.items())
    marking = (
        "# This part marks your work. There is no need to read it.\n\n"
        f"TASKS = {{\n{table}}}\n"
        # As a string, the marker keeps its names apart from the learner's.
        f"MARKER = {{'__name__': '__main__'}}\nexec(r'''\n{marker}''', MARKER)"
    )
    return Sheet(imports, blanks, helpers, given.rstrip(), marking)


def standing_alone(module: str) -> str:
    """Return the code of one of the marker's files, less its imports of the others."""
    source = (Path(__file__).parent / f"{module}.py").read_text("utf-8")
    lines = source.splitlines(keepends=True)
    for node in reversed(ast.parse(source).body):
        if ast.unparse(node).startswith("from scratchreg"):
            del lines[node.lineno - 1 : node.end_lineno]
    return "".join(lines)


def instructions(sheet: Sheet) -> list[str]:
    """Return the sentences that go at the top."""
    if not sheet.helpers:
        return [TASK, LISTS]
    return [
        TASK,
        LISTS,
        f"You may call these, which are given: {', '.join(sheet.helpers)}.",
    ]


def as_script(names: Sequence[str]) -> str:
    sheet = sheet_for(names)
    words = [*instructions(sheet), "Run this file to see which functions are right."]
    top = "# " + "\n# ".join(words) + "\n\n" + sheet.imports
    given = "# The rest is given.\n\n" + sheet.given
    return joined([top, *sheet.blanks.values(), given, sheet.marking, ENDING])


def as_notebook(names: Sequence[str]) -> str:
    """Return a notebook with a formula, a blank and a check for each name."""
    sheet = sheet_for(names)
    words = ["Run the folded cell first.", *instructions(sheet)]
    words.append("Run each function's cell, and then the check below it.")
    setup = joined(
        ["# Run this cell first.\n" + sheet.imports, sheet.given, sheet.marking]
    )
    cells = [
        text_cell("# Worksheet\n\n" + " ".join(words)),
        code_cell(setup, folded=True),
    ]
    for name, blank in sheet.blanks.items():
        formula = lesson_code()[name].doc.partition(">>>")[0].strip()
        cells += [text_cell(f"## `{name}`\n\n{formula}"), code_cell(blank)]
        cells.append(code_cell(f'MARKER["mark"](TASKS, globals(), "{name}");'))
    return notebook(cells)
