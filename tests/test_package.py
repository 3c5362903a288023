"""The package's root: what it loads, and that every public name can be reached."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import scratchreg
from scratchreg.checks import LESSONS


def printed_by(code):
    root = Path(scratchreg.__file__).parent.parent
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=root, text=True)


def test_a_lesson_function_loads_no_tool_but_the_door():
    code = "import sys; from scratchreg import coefficients as c; c([[1, 2], [3, 5]])"
    loaded = printed_by(f"{code}; print(*sys.modules)").split()
    ours = {name for name in loaded if name.startswith("scratchreg.")}
    assert ours == {f"scratchreg.{name}" for name in [*LESSONS, "checks", "rounding"]}


@pytest.mark.parametrize("way", ["from scratchreg import *", "import scratchreg as s"])
def test_every_public_name_is_a_function_from_the_start(way):
    prefix = "s." if way.endswith(" s") else ""
    names = ", ".join(prefix + name for name in scratchreg.__all__)
    code = f"{way}; print({{type(value).__name__ for value in [{names}]}})"
    assert printed_by(code) == "{'function'}\n"


def test_no_imports_run_in_a_circle():
    root = Path(scratchreg.__file__).parent.parent
    files = {}
    for file in root.glob("scratchreg/**/*.py"):
        name = ".".join(file.relative_to(root).with_suffix("").parts)
        files[name.removesuffix(".__init__")] = file
    imports = {name: set() for name in files}
    for name, file in files.items():
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imports[name].update(alias.name for alias in node.names)
            if isinstance(node, ast.ImportFrom):
                inner = [f"{node.module}.{alias.name}" for alias in node.names]
                imports[name].update(m if m in files else node.module for m in inner)
    order = list(TopologicalSorter(imports).static_order())  # which refuses a circle
    assert order.index("scratchreg.regression") < order.index("scratchreg")
