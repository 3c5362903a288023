"""Run every example in the README and the lessons, and check their code and pictures.

To redraw the pictures, run this file's tests with REDRAW=1 in the environment.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from answers import cases

from scratchreg import snippet

ROOT = Path(__file__).parent.parent
LESSONS = ROOT / "scratchreg" / "lessons"
PAGES = cases("page", {p.name: p for p in [ROOT / "README.md", *LESSONS.glob("*.md")]})


def run_in_a_terminal(block):
    for command, want in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE
    ):
        got = subprocess.run(
            command.replace("python3 ", f'"{sys.executable}" '),
            shell=True,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ).stdout
        assert want == got or doctest.OutputChecker().check_output(
            want, got, doctest.ELLIPSIS
        ), got


@PAGES
def test_examples_code_and_pictures(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names, drawn = page.read_text("utf-8"), {}, {}
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert blocks
    for language, block in blocks:
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            result = doctest.DocTestRunner().run(test, clear_globs=False)
            assert result.attempted and not result.failed
            names, drawn = (
                test.globs,
                {path.name: path for path in tmp_path.glob("*.svg")},
            )
        elif language == "console":
            run_in_a_terminal(block)
        elif language == "python":  # lesson code, which must be the source's own
            for function in block.strip().split("\n\n\n"):
                name = re.match(r"def (\w+)", function)[1]
                assert f"{function}\n\n" in snippet(name, plain=True)
    for name in re.findall(r"\]\((\w+\.svg)\)", text):
        path = drawn[name]
        if os.environ.get("REDRAW"):
            shutil.copy(path, LESSONS)
        assert path.read_bytes() == (LESSONS / name).read_bytes(), name


@PAGES
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
