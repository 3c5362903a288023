import subprocess
import sys

import pytest

from scratchreg import load_dataset


@pytest.fixture
def insurance():
    return load_dataset("insurance")


@pytest.fixture
def python(tmp_path):
    """Run Python in an empty folder, where scratchreg cannot be imported."""

    def run(*arguments, typed=None):
        command = [sys.executable, "-I", "-S", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, input=typed, capture_output=True, text=True
        )

    return run
