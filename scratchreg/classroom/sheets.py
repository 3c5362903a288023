"""Worksheets, as a Python file or as a notebook."""

from collections.abc import Sequence
from pathlib import Path

from scratchreg.classroom.cases import tasks
from scratchreg.classroom.notebooks import code_cell, notebook, text_cell
from scratchreg.classroom.snippets import find, import_lines, joined, with_needs

TASK = "Replace each NotImplementedError with the body of its function."
ENDING = """if __name__ == "__main__" and not MARKER["mark"](TASKS, globals()):
    if not hasattr(__import__("sys"), "ps1") and "get_ipython" not in globals():
        raise SystemExit(1)  # but never at a prompt, or in a notebook"""


def parts(names: Sequence[str]) -> tuple[list[str], dict[str, str], str]:
    """Return the code that is given, each function left to write, and the marker."""
    cases = tasks(names, seed="sheet")
    pieces = with_needs(cases, plain=False)
    given = [p.full for n, p in pieces.items() if not p.module and n not in cases]
    blank = '{}\n    raise NotImplementedError("{}")'
    blanks = {name: blank.format(pieces[name].head, name) for name in cases}
    if "squared_Error" in names:
        blanks["squared_error"] += "\n\n\nsquared_Error = squared_error"
    marker = (Path(__file__).parent / "marker.py").read_text("utf-8")
    table = "".join(f"    {name!r}: {calls!r},\n" for name, calls in cases.items())
    notice = "# This part marks your work. There is no need to read it."
    # As a string, the marker keeps its names apart from the learner's.
    load = f"MARKER = {{}}\nexec(r'''\n{marker}''', MARKER)"
    marking = f"{notice}\n\nTASKS = {{\n{table}}}\n{load}"
    return [f"import math\n{import_lines(pieces)}".strip(), *given], blanks, marking


def as_script(names: Sequence[str]) -> str:
    given, blanks, marking = parts(names)
    intro = f"# Worksheet. {TASK}\n# Run this file to see which of them are right."
    return joined([intro, *given, *blanks.values(), marking, ENDING])


def as_notebook(names: Sequence[str]) -> str:
    """Return a notebook with a formula, a blank and a check for each name."""
    given, blanks, marking = parts(names)
    then = "Then run its cell, and the check below it."
    cells = [text_cell(f"# Worksheet\n\nRun the next two cells first. {TASK} {then}")]
    cells += [code_cell(marking, folded=True), code_cell(joined(given))]
    for name, blank in blanks.items():
        formula = find(name).doc.partition(">>>")[0].strip()
        cells += [text_cell(f"## `{name}`\n\n{formula}"), code_cell(blank)]
        cells.append(code_cell(f'MARKER["mark"](TASKS, globals(), "{name}");'))
    return notebook(cells)
