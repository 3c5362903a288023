"""Mark one learner's file. mark_class.py runs this in a scratch folder, with job.json.

For each function, only its definition and what it refers to are run. Each verdict is
saved as it comes, because the next function may end the process.
"""

import faulthandler
import json
import os
import sys
from difflib import get_close_matches
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from scratchreg.classroom.definitions import (
    Definition,
    definitions_in,
    modules_imported,
    naming,
    needed_by,
    of_kind,
)
from scratchreg.classroom.parsing import UNREADABLE, cells_of, parse
from scratchreg.classroom.verdicts import (
    WRONG_TYPE,
    Task,
    Verdict,
    best_of,
    globals_read,
    judge,
)

SECONDS = 3  # for each try of a function
SLOW_SECONDS = 30  # for reading the file, and for each import
ALIKE = 0.75  # how like a function's name another must be, to be a misspelling of it
type Names = dict[str, Any]


class Answer(NamedTuple):
    """One of the learner's functions, ready to try."""

    name: str  # as they spelt it, which may be squared_Error
    task: Task
    needed: list[Definition]
    helpers: Names  # correct ones, which may stand in for the learner's


def allow(seconds: int) -> None:
    """End the process if the next step takes longer than this."""
    faulthandler.dump_traceback_later(seconds, exit=True)


def read(path: Path) -> list[Definition]:
    """Return a file's definitions. A copy of each cell lets an error show its line."""
    statements = []
    for number, source in enumerate(cells_of(path), 1):
        copy = Path(f"cell {number}.txt").resolve()
        copy.write_text(source, "utf-8")
        statements += [(str(copy), node) for node in parse(source)]
    return definitions_in(statements)


def missing_modules(modules: list[str]) -> list[str]:
    """Import some modules, with time to spare. Return those that this Python lacks."""
    missing = []
    for module in modules:
        allow(SLOW_SECONDS)
        try:
            import_module(module)
        except ModuleNotFoundError:
            missing.append(module)
        except Exception, SystemExit:  # the learner's own import will report it
            pass
    return missing


def try_once(answer: Answer, correct: Names, numpy: Any) -> Verdict:
    """Judge a function, with these correct helpers in place of the learner's."""
    allow(SECONDS)
    scope: Names = {"__name__": "__main__"}
    errors = []
    for definition in answer.needed:
        try:
            exec(definition.code, scope)
        except (Exception, SystemExit) as error:
            errors.append(f"line {definition.node.lineno} raised {error!r}")
    if answer.name not in scope:
        return Verdict("wrong", errors, raised="NameError")
    name = answer.name.lower()
    scope.update(correct, **{name: scope[answer.name]})
    verdict = judge(scope, name, answer.task, numpy)
    if verdict.word == "right":
        return verdict
    return verdict._replace(reasons=verdict.reasons + errors[:1])


def try_each_way(answer: Answer, numpy: Any) -> Verdict:
    """Try a function with all the correct helpers, then with fewer, then with none."""
    verdicts = []
    for count in reversed(range(len(answer.helpers) + 1)):
        for correct in combinations(answer.helpers.items(), count):
            verdicts.append(try_once(answer, dict(correct), numpy))
            if verdicts[-1].word == "right":
                return verdicts[-1]
    return best_of(verdicts)


def verdict_on(answer: Answer, uses_numpy: bool) -> Verdict:
    """Judge a function on lists and then, if its file uses numpy, on arrays."""
    missing = missing_modules(modules_imported(answer.needed))
    verdict = try_each_way(answer, None)
    if verdict.word == "wrong" and uses_numpy:
        if not missing_modules(["numpy"]):
            verdict = best_of([verdict, try_each_way(answer, sys.modules.get("numpy"))])
        elif verdict.raised in WRONG_TYPE:
            missing.append("numpy")
    if verdict.raised and missing:
        return Verdict(
            "not marked", [f"it needs {missing[0]}, which this Python lacks"]
        )
    return verdict


def mark_function(name: str, job: Names, definitions: list[Definition]) -> Verdict:
    """Find the learner's last function of this name, and judge it."""
    own = of_kind("value", definitions) + of_kind("function", definitions)
    written = [spelt for definition in own for spelt in definition.names]
    spellings = [
        spelt for spelt in written if spelt.replace("_Error", "_error") == name
    ]
    if not spellings:
        others = set(written).difference(job["order"])
        near = get_close_matches(name, others, n=1, cutoff=ALIKE)
        return Verdict("not started", [f"you wrote {n}: name it {name}" for n in near])
    needed = needed_by(naming(spellings[-1], own)[-1], definitions)
    helpers = correct_helpers(name, job, needed)
    packages = {module.partition(".")[0] for module in modules_imported(definitions)}
    answer = Answer(spellings[-1], job["tasks"][name], needed, helpers)
    return verdict_on(answer, uses_numpy=bool(packages & {"numpy", "pandas"}))


def correct_helpers(name: str, job: Names, needed: list[Definition]) -> Names:
    """Return the earlier lesson functions that it calls, if set or written."""
    called: set[str] = set()
    known = set(job["tasks"])
    for definition in needed:
        called |= globals_read(definition.code)
        known |= set(map(str.lower, definition.names))
    earlier = known.intersection(job["order"][: job["order"].index(name)])
    lesson: Names = {}
    exec(job["lesson"], lesson)
    return {h: lesson[h.lower()] for h in sorted(called) if h.lower() in earlier}


def main() -> None:
    """Mark the functions that the job has no verdict for yet."""
    job = json.loads(Path("job.json").read_text())
    path, verdicts = Path(job["path"]), job["verdicts"]
    saved = Path("verdicts.json").resolve()
    # For helper files. They go last, so that they hide none of Python's modules.
    sys.path.append(str(path.parent))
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
