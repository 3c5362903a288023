import os
import subprocess
import sys
from pathlib import Path

import pytest

from scratchreg import load_csv, load_dataset
from scratchreg.cli import main


def pytest_make_parametrize_id(val):
    """Name a case after its value, in a few plain letters."""
    name = getattr(val, "__name__", None) or (
        val if isinstance(val, str) else repr(val)
    )
    return ascii(name)[1:-1][:40]


@pytest.fixture
def insurance():
    return load_dataset("insurance")


@pytest.fixture
def python(tmp_path):
    """Run Python in an empty folder, where scratchreg cannot be imported."""

    def run(*arguments, typed=None):
        command = [sys.executable, "-S", "-E", *arguments]
        env = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
        return subprocess.run(
            command, cwd=tmp_path, env=env, input=typed, capture_output=True, text=True
        )

    return run


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command beside a file, mine.csv. Return its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def cli(line, text=None):
        if text is not None:
            Path("mine.csv").write_bytes(text.encode())
        words = line.split() if isinstance(line, str) else line
        return main(words), *capsys.readouterr()

    return cli


@pytest.fixture
def load(tmp_path):
    def load(content, *picks, **options):
        path = tmp_path / "mine.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_csv(path, *picks, **options)

    return load
