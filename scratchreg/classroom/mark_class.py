"""A class's files to their marks. mark_one.py marks each, in a process of its own."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from scratchreg.classroom import SIX
from scratchreg.classroom.cases import CALLS, FOR_THE_TEACHER, tasks
from scratchreg.classroom.handed_in import can_be_marked, handed_in
from scratchreg.classroom.learners import Learners, Verdicts, combined
from scratchreg.classroom.parsing import names_set
from scratchreg.classroom.snippets import assemble
from scratchreg.classroom.verdicts import Verdict

type Marks = dict[str, Verdicts]  # by the learner's name
STOPPED = Verdict(
    "wrong", ["it took too long, or ended Python: is there an endless loop?"]
)
POLL = 0.01  # seconds between looks at a process


def mark_class(path: str, names: Sequence[str]) -> Marks:
    """Mark a file, a folder or a zip, on these functions or on what the sheets set."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        learners = handed_in(Path(path), Path(scratch))
        job = {
            "tasks": tasks(names or what_the_sheets_set(learners), FOR_THE_TEACHER),
            "lesson": assemble(CALLS, plain=True),
            "order": list(CALLS),
        }
        stop = Event()
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            try:
                marks = pool.map(partial(mark_learner, job, stop), learners.values())
                return dict(zip(learners, marks))
            finally:
                stop.set()  # after Ctrl-C, this ends the processes that are running


def what_the_sheets_set(learners: Learners) -> Iterable[str]:
    """Return the functions that the worksheets set. With no worksheet, the six."""
    sets: dict[str, str] = {}  # the first learner whose sheet sets each list of names
    for learner, files in learners.items():
        for file in filter(can_be_marked, files):
            if names := names_set(file):
                sets.setdefault(" ".join(map(str, names)), learner)
    if len(sets) > 1:
        choices = "".join(
            f"\n  {names}   (as in {learner!r})" for names, learner in sets.items()
        )
        advice = "Add the names to mark to the command"
        raise ValueError(f"the sheets set different functions. {advice}:{choices}")
    return " ".join(sets).split() or SIX


def mark_learner(job: dict[str, Any], stop: Event, files: list[Path]) -> Verdicts:
    """Return each function's verdict, over all of one learner's files."""
    marked = {file: mark_file(job, stop, file) for file in files if can_be_marked(file)}
    return combined(marked, job["tasks"], has_others=len(marked) < len(files))


def mark_file(job: dict[str, Any], stop: Event, path: Path) -> Verdicts:
    """Return each function's verdict. If one ends its process, a new one goes on."""
    names = list(job["tasks"])
    verdicts: Verdicts = {}
    while len(verdicts) < len(names):
        rest = job | {"path": str(path.resolve()), "verdicts": verdicts}
        verdicts |= run_process(rest, stop)
        if len(verdicts) < len(names):
            verdicts[names[len(verdicts)]] = STOPPED
    return verdicts


def run_process(job: dict[str, Any], stop: Event) -> Verdicts:
    """Run mark_one.py with no input or output, and return the verdicts it saved."""
    command = [sys.executable, "-B", "-m", "scratchreg.classroom.mark_one"]
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "MPLBACKEND": "agg"}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, "job.json").write_text(json.dumps(job))
        saved = Path(scratch, "verdicts.json")
        saved.write_text("{}")
        with Popen(
            command, cwd=scratch, env=env, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL
        ) as process:
            while process.poll() is None:
                if stop.wait(POLL):
                    process.kill()
                    raise CancelledError
        found = json.loads(saved.read_text())
    return {name: Verdict(*found[name]) for name in found}
