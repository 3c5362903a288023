"""Which files are one learner's, and what those files earn together.

Only a course system's own names put two files together, so that no one is dropped.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from scratchreg.classroom.verdicts import Verdict

type Learners = dict[str, list[Path]]  # each learner's files, by the learner's name
type Verdicts = dict[str, Verdict]  # by the function's name
MOODLE = "_assignsubmission_"  # as in Name_11_assignsubmission_file/sheet.py
BLACKBOARD = "_attempt_"  # as in Task_name_attempt_2024-03-01-09-30-00_sheet.py
UP_TO_THE_TIME = r".+?_\d{4}(-\d\d){5}"  # with .txt, that is the name of its receipt
BEST_FIRST = ["right", "not marked", "wrong", "not started"]
OTHER_FILE = Verdict("not marked", ["only .py and .ipynb files can be marked"])


def by_learner(paths: dict[str, Path]) -> Learners:
    """Sort files and folders, given by their names, into each learner's files."""
    learners: Learners = {}
    for name, path in paths.items():
        receipt = receipt_for(name)
        if MOODLE in name:
            learner = name.partition(MOODLE)[0]
        elif receipt in paths:
            learner = receipt.removesuffix(".txt").partition(BLACKBOARD)[0]
        elif path.is_file():
            learner = name
        else:
            continue
        files = learners.setdefault(learner, [])
        if path.is_file() and name != receipt:
            files.append(path)
    return learners


def receipt_for(name: str) -> str:
    """Return the name that a file's receipt would have, if Blackboard made one."""
    start = re.prefixmatch(UP_TO_THE_TIME, name)
    return f"{start[0]}.txt" if start else ""


def added_to(name: str) -> str:
    """Return what a course system has put in front of a file's own name.

    >>> added_to("Ann_11_assignsubmission_file_a.py"), added_to("a.py")
    ('Ann_11_assignsubmission_file_', '')
    """
    start = re.prefixmatch(f".+{MOODLE}file_|{UP_TO_THE_TIME}_", name)
    return start[0] if start else ""


def combined(
    marked: dict[Path, Verdicts], names: Iterable[str], has_others: bool
) -> Verdicts:
    """Return each function's best verdict, in any of a learner's files.

    If none has an answer, it may be in one of the other files, such as a PDF.
    """
    words = {v.word for verdicts in marked.values() for v in verdicts.values()}
    if not marked or has_others and words == {"not started"}:
        return dict.fromkeys(names, OTHER_FILE)
    return {name: best_verdict(name, marked) for name in names}


def best_verdict(name: str, marked: dict[Path, Verdicts]) -> Verdict:
    """Return one function's best verdict. Of several files, say which it is about."""
    file = min(marked, key=lambda file: BEST_FIRST.index(marked[file][name].word))
    verdict = marked[file][name]
    if verdict.reasons and len(marked) > 1:
        return verdict._replace(reasons=[f"in {file.name}:", *verdict.reasons])
    return verdict
