"""Run every example in the README and the lessons, and check their pictures."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LESSONS = ROOT / "scratchreg" / "lessons"
PAGES = pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(LESSONS.glob("*.md"))], ids=lambda p: p.name
)


@PAGES
def test_python_examples_and_pictures(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
    if page.parent == LESSONS:
        drawn = {path.name: path.read_bytes() for path in tmp_path.glob("*.svg")}
        shown = re.findall(r"\]\((\w+\.svg)\)", page.read_text(encoding="utf-8"))
        redraw = "cd scratchreg/lessons && PYTHONPATH=../.. python3 -m doctest *.md"
        assert drawn == {name: (LESSONS / name).read_bytes() for name in shown}, redraw


@PAGES
def test_terminal_examples(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
    assert examples
    for command, want in examples:
        got = subprocess.run(
            command.replace("python3 ", f'"{sys.executable}" '),
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ).stdout
        assert doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS), got


@PAGES
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
