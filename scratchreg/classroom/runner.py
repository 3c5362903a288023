"""Mark one learner's file. marking.py runs this in a scratch folder, beside job.json.

Each step is written to the report before it runs, and the last line is the verdicts.
"""

import ast
import faulthandler
import json
import os
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from scratchreg.classroom.marker import Marker, is_written_in

SECONDS = 3  # for each function, and each other statement; an import gets ten times it


def cells_of(path: Path) -> list[str]:
    """Return a file's code, or a notebook's cells without IPython's % and ! lines."""
    text = path.read_text("utf-8-sig", errors="replace")
    if "\0" in text:
        raise ValueError("it is not UTF-8 text")
    if path.suffix.lower() == ".py":
        return [text]
    cells = (c["source"] for c in json.loads(text)["cells"] if c["cell_type"] == "code")
    magic = re.compile(r"(?m)^( *)(%+|!)[a-z].*")
    return [magic.sub(r"\1pass", textwrap.dedent("".join(cell))) for cell in cells]


def fault_in(code: str) -> SyntaxError | None:
    try:
        ast.parse(code)
    except SyntaxError as error:
        return error
    return None


def statements(source: str) -> Iterator[tuple[int, str]]:
    """Cut code into top-level statements, so that a syntax error spoils only one."""
    chunks = re.split(r"(?m)^(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)", source)
    line = 1
    while chunks:  # a string or a bracket may go on into the chunks that follow
        sizes = range(1, min(len(chunks), 200) + 1)
        size = next((n for n in sizes if not fault_in("".join(chunks[:n]))), 1)
        code, chunks = "".join(chunks[:size]), chunks[size:]
        if fault_in(code) and (stray := re.search(r"\n {1,3}def |\n \w", code)):
            code, chunks = (
                code[: stray.start() + 1],
                [code[stray.start() + 1 :], *chunks],
            )
        yield line, code
        line += code.count("\n")


class Run(Marker):
    """A marker that loads the learner's code itself, and times each step."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.report, self.timer = open("report", "w"), open("timer", "w")  # noqa: SIM115
        self.stopped, self.steps = job["stopped"], ["the file"]
        self.scope = vars(sys.modules.setdefault("sheet", ModuleType("sheet")))
        self.written: dict[str, Any] = {}  # the learner's last function of each name
        self.failures: dict[str, str] = {}
        try:
            cells = cells_of(Path(job["path"]))
        except (OSError, ValueError, LookupError, TypeError) as error:
            cells = []
            self.failures = dict.fromkeys(
                job["tasks"], f"the file is unreadable: {error}"
            )
        for number, cell in enumerate(cells, 1):
            self.load(cell, f"cell {number}, " if cells[1:] else "")
        # A later import, or mean = mean(x), neither earns a mark nor takes one away.
        self.scope.update(dict.fromkeys(job["tasks"]), **self.written)
        if "squared_Error" in self.written and "squared_error" not in self.written:
            self.scope["squared_error"] = self.written["squared_Error"]
        super().__init__(job["tasks"], self.scope)
        for name, why in self.failures.items():
            self.verdicts[name] = (
                f"{'wrong' if name in self.tasks else 'not run'}\n    {why}"
            )

    def start(self, step: str, seconds: int = SECONDS) -> None:
        print(json.dumps(step), file=self.report, flush=True)
        faulthandler.dump_traceback_later(seconds, file=self.timer, exit=True)

    def load(self, source: str, cell: str) -> None:
        """Run the definitions, but no bare calls. Note what fails, and why."""
        copy = Path(cell + "code.txt").resolve()  # for the lines of an exception
        copy.write_text(source, "utf-8")
        for line, code in statements(source):
            place, defined = f"{cell}line {line}", re.match(r" *def (\w+)", code)
            name = defined[1] if defined else place
            self.failures.pop(name, None)
            try:
                tree = ast.parse("\n" * (line - 1) + code)
                tree.body = [n for n in tree.body if not isinstance(n, ast.Expr)]
                if place in self.stopped:
                    raise RuntimeError(self.stopped[place])
                self.start(place, SECONDS * (10 if "import " in code else 1))
                exec(compile(tree, copy, "exec"), self.scope)
            except SyntaxError as error:
                where = f"{cell}line {error.lineno}"
                self.failures[name] = f"SyntaxError at {where}: {error.msg}"
            except BaseException as error:
                self.failures[name] = f"{type(error).__name__}: {error}"
            scope = self.scope
            self.written |= {k: f for k, f in scope.items() if is_written_in(scope, f)}

    def judge(self, name: str) -> str:
        if name in self.stopped:
            return f"wrong\n    {self.stopped[name]}"
        self.steps.append(name)
        self.start(name)
        verdict = super().judge(name)
        self.steps.pop()
        self.start(self.steps[-1])  # back to the function that called this one
        return verdict


if __name__ == "__main__":
    run = Run(json.loads(Path("job.json").read_text()))
    for name in run.tasks:
        run.verdict(name)
    print(json.dumps(run.verdicts), file=run.report, flush=True)
    os._exit(0)  # without waiting for anything that the learner's code left running
