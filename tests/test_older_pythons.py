"""What leaves the package runs on Python 3.10, and the package says what it needs.

These run when OLD_PYTHON is the path of a Python 3.10, as it is in .ci/run.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from learners import RIGHT, filled

import scratchreg as s
from scratchreg.checks import LESSONS
from scratchreg.classroom.cases import CALLS
from scratchreg.classroom.sheets import as_notebook
from scratchreg.classroom.snippets import public_names

PACKAGE = Path(s.__file__).parent
OLD_PYTHON = os.environ.get("OLD_PYTHON")
pytestmark = pytest.mark.skipif(not OLD_PYTHON, reason="OLD_PYTHON is not set")


@pytest.fixture
def old(tmp_path):
    """Run the old Python on some code. Return its status and all that it prints."""

    def run(*arguments, code="", folder=tmp_path):
        (tmp_path / "mine.py").write_text(code, "utf-8")
        command = [OLD_PYTHON, "-B", "-S", "-E", *arguments]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr

    return run


def test_it_is_the_oldest_python_that_we_promise(old):
    assert old("-V")[1].startswith("Python 3.10.")


def test_the_package_says_what_it_needs(old):
    status, said = old("-m", "scratchreg", folder=PACKAGE.parent)
    assert status == 1 and said.startswith("scratchreg needs Python 3.15 or later")
    assert said.count("\n") == 1
    said = old("-c", "import scratchreg", folder=PACKAGE.parent)[1]
    assert "ImportError: scratchreg needs Python 3.15" in said


def test_the_list_tutorial_passes_its_doctests_where_it_is(old):
    status, said = old("-m", "doctest", "-v", PACKAGE / "regression.py")
    assert status == 0 and "7 items passed all tests" in said


def test_the_lesson_files_need_nothing_but_each_other(old, tmp_path):
    (tmp_path / "scratchreg").mkdir()
    files = [shutil.copy(PACKAGE / f"{n}.py", tmp_path / "scratchreg") for n in LESSONS]
    assert old("-m", "doctest", *files) == (0, "")


@pytest.mark.parametrize("name", public_names())
def test_a_snippet(old, name):
    assert old("-m", "doctest", "mine.py", code=s.snippet(name)) == (0, "")
    assert old("mine.py", code=s.snippet(name, plain=True)) == (0, "")


def test_a_filled_sheet(old):
    sheet = s.exercise(*RIGHT)
    all_right = "".join(f"{name}: right\n" for name in RIGHT)
    assert old("mine.py", code=filled(sheet)) == (0, all_right)
    slip = filled(sheet, mean="return sum(values)")
    assert "you did not divide by n" in old("mine.py", code=slip)[1]


def test_a_sheet_of_everything_is_right_with_the_lesson_code(old):
    answers = s.snippet(*CALLS, plain=True) + "# This part"
    sheet = s.exercise(*CALLS).replace("# This part", answers)
    assert old("mine.py", code=sheet) == (0, "".join(f"{n}: right\n" for n in CALLS))


def test_a_filled_notebook(old):
    cells = json.loads(as_notebook(["mean", "variance"]))["cells"]
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    assert old("mine.py", code=filled(code)) == (0, "mean: right\nvariance: right\n")
