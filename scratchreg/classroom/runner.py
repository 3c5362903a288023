"""Mark one learner's file. marking.py runs this in a scratch folder, beside job.json.

Each step is written to the report before it runs, and the last line is the verdicts.
"""

import ast
import faulthandler
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from scratchreg.classroom.marker import Marker

SECONDS = 3  # for each function, and each other statement; an import gets ten times it


def source_of(path: Path) -> str:
    """Return a file's code, or a notebook's, without IPython's % and ! lines."""
    text = path.read_text("utf-8-sig", errors="replace")
    if path.suffix.lower() == ".ipynb":
        cells = [c for c in json.loads(text)["cells"] if c["cell_type"] == "code"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
    return re.sub(r"(?m)^[%!].*", "", text)


def statements(source: str) -> Iterator[tuple[int, str]]:
    """Cut code into top-level statements, so that a syntax error spoils only one."""

    def is_whole(code: str) -> bool:
        try:
            return bool(ast.parse(code))
        except SyntaxError:
            return False

    chunks = re.split(r"(?m)^(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)", source)
    line = 1
    while chunks:  # a string or a bracket may go on into the chunks that follow
        sizes = range(1, min(len(chunks), 200) + 1)
        size = next((n for n in sizes if is_whole("".join(chunks[:n]))), 1)
        code, chunks = "".join(chunks[:size]), chunks[size:]
        yield line, code
        line += code.count("\n")


class Run(Marker):
    """A marker that loads the learner's code itself, and times each step."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.report, self.timer = open("report", "w"), open("timer", "w")  # noqa: SIM115
        self.stopped, self.steps = job["stopped"], ["the file"]
        scope = vars(sys.modules.setdefault("sheet", ModuleType("sheet")))
        failures = self.load(Path(job["path"]), scope)
        for name in job["tasks"]:  # ours is not the learner's work
            if getattr(scope.get(name), "__module__", "") == "scratchreg":
                del scope[name]
        super().__init__(job["tasks"], scope)
        for name in failures.keys() & self.tasks.keys():
            scope[name] = self.functions[name] = self.guarded(name)
        self.verdicts |= {name: f"wrong\n    {why}" for name, why in failures.items()}

    def start(self, step: str, seconds: int = SECONDS) -> None:
        print(json.dumps(step), file=self.report, flush=True)
        faulthandler.dump_traceback_later(seconds, file=self.timer, exit=True)

    def load(self, path: Path, scope: dict[str, Any]) -> dict[str, str]:
        """Run the definitions, but no bare calls. Return what failed, and why."""
        try:
            source = source_of(path)
            if "\0" in source:
                raise ValueError("it is not UTF-8 text")
        except (OSError, ValueError, LookupError, TypeError) as error:
            return {"the file": f"it cannot be read: {error}"}
        copy = Path("sheet.txt").resolve()  # for the lines of an exception
        copy.write_text(source, "utf-8")
        failures: dict[str, str] = {}
        for line, code in statements(source):
            defined = re.match(r"def (\w+)", code)
            step = defined[1] if defined else f"line {line}"
            failures.pop(step, None)
            try:
                tree = ast.parse("\n" * (line - 1) + code)
                tree.body = [n for n in tree.body if not isinstance(n, ast.Expr)]
                if f"line {line}" in self.stopped:
                    raise RuntimeError(self.stopped[f"line {line}"])
                self.start(f"line {line}", SECONDS * (10 if "import " in code else 1))
                exec(compile(tree, copy, "exec"), scope)
            except SyntaxError as error:
                failures[step] = f"SyntaxError at line {error.lineno}: {error.msg}"
            except BaseException as error:
                failures[step] = f"{type(error).__name__}: {error}"
        return failures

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
