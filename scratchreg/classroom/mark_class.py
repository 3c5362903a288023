"""A class's files to their marks. mark_one.py marks each, in a process of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from scratchreg.classroom import SIX
from scratchreg.classroom.cases import CALLS, FOR_THE_TEACHER, tasks
from scratchreg.classroom.handed_in import can_be_marked, handed_in
from scratchreg.classroom.parsing import names_set
from scratchreg.classroom.snippets import assemble
from scratchreg.classroom.verdicts import Verdict

type Marks = dict[
    str, dict[str, Verdict]
]  # by the file's name, and then by the function's
STOPPED = Verdict(
    "wrong", ["it took too long, or ended Python: is there an endless loop?"]
)
OTHER_FILE = Verdict("not marked", ["only .py and .ipynb files can be marked"])


def mark_class(path: str, names: Sequence[str]) -> Marks:
    """Mark a file, a folder or a zip, on these functions or on what the sheets set."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files = handed_in(Path(path), Path(scratch))
        job = {
            "tasks": tasks(names or what_the_sheets_set(files), FOR_THE_TEACHER),
            "lesson": assemble(CALLS, plain=True),
            "order": list(CALLS),
        }
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            return dict(zip(files, pool.map(partial(mark_file, job), files.values())))


def what_the_sheets_set(files: dict[str, Path]) -> Iterable[str]:
    """Return the functions that the worksheets set. With no worksheet, the six."""
    sets: dict[str, str] = {}  # the first file that sets each list of names
    for name, file in files.items():
        if names := names_set(file):
            sets.setdefault(" ".join(map(str, names)), name)
    if len(sets) > 1:
        choices = "".join(
            f"\n  {names}   (as in {file!r})" for names, file in sets.items()
        )
        advice = "Add the names to mark to the command"
        raise ValueError(f"the sheets set different functions. {advice}:{choices}")
    return " ".join(sets).split() or SIX


def mark_file(job: dict[str, Any], path: Path) -> dict[str, Verdict]:
    """Return each function's verdict. If one ends its process, a new one goes on."""
    names = list(job["tasks"])
    if not can_be_marked(path):
        return dict.fromkeys(names, OTHER_FILE)
    verdicts: dict[str, Verdict] = {}
    while len(verdicts) < len(names):
        verdicts |= run_process(
            job | {"path": str(path.resolve()), "verdicts": verdicts}
        )
        if len(verdicts) < len(names):
            verdicts[names[len(verdicts)]] = STOPPED
    return verdicts


def run_process(job: dict[str, Any]) -> dict[str, Verdict]:
    """Run mark_one.py with no input or output, and return the verdicts it saved."""
    command = [sys.executable, "-B", "-m", "scratchreg.classroom.mark_one"]
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "MPLBACKEND": "agg"}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, "job.json").write_text(json.dumps(job))
        saved = Path(scratch, "verdicts.json")
        saved.write_text("{}")
        subprocess.run(
            command, cwd=scratch, env=env, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL
        )
        found = json.loads(saved.read_text())
    return {name: Verdict(*found[name]) for name in found}
