"""Mark one learner's file. mark_class.py runs this in a scratch folder, with job.json.

For each function, only its definition and what it refers to are run. Each verdict is
saved as it comes, because the next function may end the process.
"""

import glob
import json
import os
import sys
from difflib import SequenceMatcher
from pathlib import Path

from scratchreg.classroom.definitions import (
    Definition,
    definitions_in,
    last_function,
    needed_by,
)
from scratchreg.classroom.inspecting import (
    globals_read,
    lesson_name,
    modules_imported,
    wants_arrays,
)
from scratchreg.classroom.learners import added_to
from scratchreg.classroom.parsing import UNREADABLE, cells_of, parse
from scratchreg.classroom.tries import SLOW_SECONDS, Answer, Names, allow, verdict_on
from scratchreg.classroom.verdicts import Verdict

ALIKE = 0.85  # how like a function's name another must be, to be a misspelling of it


def read(path: Path) -> list[Definition]:
    """Return a file's definitions. A copy of each cell lets an error show its line."""
    statements = []
    for number, source in enumerate(cells_of(path), 1):
        copy = Path(f"cell {number}.txt").resolve()
        copy.write_text(source, "utf-8")
        statements += [(str(copy), node) for node in parse(source)]
    return definitions_in(statements)


def mark_function(name: str, job: Names, definitions: list[Definition]) -> Verdict:
    """Find the learner's last function of this name, and judge it."""
    named = [d for d in definitions if name in map(lesson_name, d.names)]
    function = last_function(named)
    verdict = Verdict("not started", [])
    if function:
        (spelt,) = function.names
        needed = needed_by(function, definitions)
        answer = Answer(spelt, job["tasks"][name], needed, correct_helpers(job, needed))
        modules = modules_imported([d.node for d in definitions])
        verdict = verdict_on(answer, wants_arrays(modules))
    if verdict.word != "not started":
        return verdict
    if any(d.kind == "value" for d in named):
        return Verdict("not started", [f"{name} is a variable: write it with def"])
    return Verdict("not started", hint_on_spelling(name, job, definitions))


def hint_on_spelling(name: str, job: Names, definitions: list[Definition]) -> list[str]:
    """Return a hint if another of the learner's functions has nearly this name."""
    written = {n for d in definitions if d.kind == "function" for n in d.names}
    for other in sorted(written):
        if lesson_name(other) not in job["order"] and may_mean(other, name):
            return [f"you wrote {other}: name it {name}"]
    return []


def may_mean(written: str, name: str) -> bool:
    """Say whether a name is another's, as Mean, maen and my_mean are, but not main."""
    written = written.lower()
    if sorted(written) == sorted(name) or written.endswith(f"_{name}"):
        return True
    return SequenceMatcher(None, written, name).ratio() >= ALIKE


def correct_helpers(job: Names, needed: list[Definition]) -> Names:
    """Return a correct one for each function that is called, and has lost its mark."""
    lost = {name for name, (word, *_) in job["verdicts"].items() if word != "right"}
    called = {*globals_read(definition.code) for definition in needed}
    lesson: Names = {}
    exec(job["lesson"], lesson)
    return {h: lesson[lesson_name(h)] for h in called if lesson_name(h) in lost}


def renamed_helpers(path: Path) -> Path:
    """Copy any files that a course system renamed to a folder, with their own names."""
    folder = Path("renamed helpers").resolve()
    folder.mkdir()
    if start := added_to(path.name):
        for file in path.parent.glob(f"{glob.escape(start)}*.py"):
            file.copy(folder / file.name.removeprefix(start))
    return folder


def main() -> None:
    """Mark the functions that the job has no verdict for yet."""
    job = json.loads(Path("job.json").read_text())
    path, verdicts = Path(job["path"]), job["verdicts"]
    saved = Path("verdicts.json").resolve()
    # Helper files go last, so that they hide none of Python's modules.
    sys.path += [str(renamed_helpers(path)), str(path.parent)]
    allow(SLOW_SECONDS)
    try:
        definitions = read(path)
    except UNREADABLE as error:
        unreadable = Verdict("not marked", [f"the file is unreadable: {error}"])
        saved.write_text(json.dumps(dict.fromkeys(job["tasks"], unreadable)))
        return
    for name in list(job["tasks"])[len(verdicts) :]:
        verdicts[name] = mark_function(name, job, definitions)
        saved.write_text(json.dumps(verdicts))


if __name__ == "__main__":
    main()
    os._exit(0)  # without waiting for anything that the learner's code left running
