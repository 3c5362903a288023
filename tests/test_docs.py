"""Run every example in the README and the lessons, and check their code and pictures.

In a console block, `$ cat NAME` puts the file that it shows in the folder, and a
command must succeed unless what it is shown to print is one of FAILURES.

To redraw the pictures, run this file's tests with REDRAW=1 in the environment.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from answers import cases

from scratchreg import snippet
from scratchreg.plotting import Plot

ROOT = Path(__file__).parent.parent
LESSONS = ROOT / "scratchreg" / "lessons"
PAGES = cases("page", {p.name: p for p in [ROOT / "README.md", *LESSONS.glob("*.md")]})
# A doctest that fails, a worksheet that is not finished, and a question.
FAILURES = r"Failed example:|: not started|:\n  \.\.\. fit "
ENV = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}


def blocks(page, language):
    pattern = rf"^```{language}\n(.*?)^```"
    return re.findall(pattern, page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pictures_on(page):
    return re.findall(r"\]\(pictures/(\w+\.svg)\)", page.read_text("utf-8"))


def check_picture(name, drawn):
    path = LESSONS / "pictures" / name
    if os.environ.get("REDRAW"):
        path.write_bytes(drawn.encode())
    assert path.read_bytes() == drawn.encode(), name


@PAGES
def test_plain_doctest_passes_and_leaves_the_folder_as_it_was(page, tmp_path):
    mine = {"marks.csv": "my marks", "line.svg": "my picture", "sheet.py": "# my work"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "doctest", "-v", page]
    result = subprocess.run(command, cwd=tmp_path, env=ENV, capture_output=True)
    assert result.returncode == 0 and b"Trying:" in result.stdout, result.stdout
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == mine


@PAGES
def test_commands_print_what_is_shown_and_exit_as_stated(page, tmp_path):
    (tmp_path / "scratchreg").mkdir()  # for the commands that name the lesson file
    shutil.copy(ROOT / "scratchreg" / "regression.py", tmp_path / "scratchreg")
    session = "".join(blocks(page, "console"))
    for command, want in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE
    ):
        if command.startswith("cat "):
            (tmp_path / command[4:]).parent.mkdir(exist_ok=True)
            (tmp_path / command[4:]).write_text(want, "utf-8")
            continue
        result = subprocess.run(
            command.replace("python3 ", f'"{sys.executable}" '),
            shell=True,
            cwd=tmp_path,
            env=ENV,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        got, checker = result.stdout, doctest.OutputChecker()
        assert checker.check_output(want, got, doctest.ELLIPSIS), got
        assert result.returncode == (1 if re.search(FAILURES, want) else 0), command
    for name in pictures_on(page):
        if f"--plot {name}" in session:
            check_picture(name, (tmp_path / name).read_text("utf-8"))


@PAGES
def test_the_code_that_is_shown_is_the_lesson_code(page):
    for block in blocks(page, "python"):
        bare = re.sub(r'    """.*?"""\n', "", block, flags=re.DOTALL)
        for function in bare[bare.index("def ") :].strip().split("\n\n\n"):
            name = re.match(r"def (\w+)", function)[1]
            assert f"{function}\n\n" in snippet(name, plain=True)


PASTED = "\n\n".join(blocks(LESSONS / "list_tutorial.md", "python"))
SLIPS = {
    "mean": ("/ len(values)", "/ (len(values) - 1)"),
    "variance": ("for x in values])", "for x in values]) / len(values)"),
    "covariance": ("(yi - mean_y)", "(yi - mean_x) ** 2"),
    "coefficients": ("return [b0, b1]", "return [b1, b0]"),
    "simple_linear_regression": ("b0 + b1 * row[0]", "b1 + b0 * row[0]"),
    "rmse_metric": ("return sqrt(", "return ("),
    "evaluate_algorithm": ("[y for x, y in train]", "[x for x, y in train]"),
}


def test_the_list_tutorials_code_tests_itself_when_pasted(python, tmp_path):
    (tmp_path / "mine.py").write_text(PASTED)
    said = python("-m", "doctest", "-v", "mine.py").stdout
    assert f"{len(SLIPS)} items passed all tests" in said and "Test passed." in said


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_in_pasted_code_fails_its_own_example(python, tmp_path, name):
    (tmp_path / "mine.py").write_text(PASTED.replace(*SLIPS[name]))
    assert f"in mine.{name}\n" in python("-m", "doctest", "mine.py").stdout


def test_the_list_tutorials_code_tests_itself_at_the_prompt(python):
    typed = f"{PASTED}\nimport doctest\ndoctest.testmod()\n"
    assert python("-i", typed=typed).stdout == "TestResults(failed=0, attempted=8)\n"


@cases("page", {p.name: p for p in LESSONS.glob("*.md")})
def test_the_pictures_are_those_that_the_examples_draw(page):
    text, names, drawn = page.read_text("utf-8"), {}, {}
    for example in doctest.DocTestParser().get_examples(text):
        if not example.exc_msg:
            exec(example.source, names)
        for value in names.values():
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, Plot):
                    drawn[item._repr_svg_()] = None
    from_python = [name for name in pictures_on(page) if f"--plot {name}" not in text]
    for name, picture in zip(from_python, drawn, strict=True):
        check_picture(name, picture)


@PAGES
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
