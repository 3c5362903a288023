"""A folder of answers to a table of marks. Each file runs in a process of its own."""

import csv
import io
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from scratchreg.classroom.cases import Tasks, tasks
from scratchreg.showing.formatting import aligned, printable


def mark_file(cases: Tasks, path: Path) -> dict[str, str]:
    """Return a verdict on each function, and on any other code that failed.

    If the process ends early, it starts again, without the step that it was on.
    """
    stopped: dict[str, str] = {}
    job = {"path": str(path.resolve()), "tasks": cases, "stopped": stopped}
    command = [sys.executable, "-m", "scratchreg.classroom.runner"]
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    quiet = partial(subprocess.run, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    for _ in range(len(cases) + 10):
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            report, timer = Path(scratch, "report"), Path(scratch, "timer")
            Path(scratch, "job.json").write_text(json.dumps(job))
            quiet(command, cwd=scratch, env=env | {"MPLBACKEND": "agg"})
            if not (report.exists() and report.stat().st_size):
                break
            last = json.loads(report.read_text().splitlines()[-1])
            if isinstance(last, dict):
                return last
            too_long = "it took too long: is there an endless loop?"
            stopped[last] = too_long if timer.stat().st_size else "it ended Python"
    return dict.fromkeys(cases, "wrong\n    the file could not be run")


def answers_in(path: Path) -> dict[str, Path]:
    """Return the file, or those under the folder that are not hidden, by name."""
    files = {path.name: path}
    if path.is_dir():
        files = {f.relative_to(path).as_posix(): f for f in sorted(path.rglob("*"))}
    return {
        name: file
        for name, file in files.items()
        if file.suffix.lower() in (".py", ".ipynb") and "/." not in "/" + name
        if file.is_file()
    }


def mark_all(path: str, names: Sequence[str], as_csv: bool) -> str:
    """Return a row for each file, with its verdicts and its score, then the reasons."""
    cases, files = tasks(names, seed="teacher"), answers_in(Path(path))
    if not files:
        raise ValueError(f"{path}: no answers. Give a .py or .ipynb file, or a folder")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = list(pool.map(partial(mark_file, cases), files.values()))
    rows, reasons = [["file", *cases, "score"]], []
    for file, verdicts in zip(map(printable, files), marks):
        row = [verdicts[name].partition("\n")[0] for name in cases]
        if as_csv and file.lstrip()[0] in "=+-@":  # a spreadsheet would run =1+1.py
            file = "./" + file
        rows.append([file, *row, str(row.count("right"))])
        for name, verdict in verdicts.items():
            lines = f"\n{file}, {name}: {verdict}".split("\n")
            reasons += [printable(line, 300) for line in lines if "\n" in verdict]
    if not as_csv:
        return "\n".join(aligned(rows) + reasons)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
