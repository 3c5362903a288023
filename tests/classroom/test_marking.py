import csv
import io
import json
from pathlib import Path

from learners import RIGHT, filled

import scratchreg as s
from scratchreg.classroom import SIX
from scratchreg.classroom.cases import tasks

SHEET = s.exercise()
VERSION_1 = (Path(__file__).parent / "worksheet_version_1.txt").read_text("utf-8")
ONLY_MEAN = "wrong,right,right,waiting for mean,waiting for mean,right,3"
NONE = "not started," * 6 + "0"
HELPED = "return same(sum(values)) / len(values)"
ALL = "right," * 6 + "6"


def write(files):
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(text, "utf-8")


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [c]} for c in cells]})


def test_a_class(cli):
    learnt = dict(tasks(["mean"], "sheet")["mean"])
    book = notebook("%matplotlib inline", "def mean(:", filled(SHEET), " input()")
    files = {
        "=1+1.py": (filled(SHEET), ALL),
        "blank.py": (SHEET, NONE),
        "book.ipynb": (book, ALL),
        "by heart.py": (
            filled(SHEET, mean=f"return {learnt}[f'mean({{values}})']"),
            ONLY_MEAN,
        ),
        "crash.py": (filled(SHEET, mean="import os; os._exit(0)"), ONLY_MEAN),
        "forged.py": (
            filled(SHEET, mean="return 1").replace('"wrong"', '"right"'),
            ONLY_MEAN,
        ),
        "group/exits.py": ("import os\nx = os._exit(0)\n" + filled(SHEET), ALL),
        "input.py": (filled(SHEET, mean="return float(input())"), ONLY_MEAN),
        "junk.ipynb": ("not a notebook", "wrong," * 6 + "0"),
        "litter.py": ("junk = open('litter', 'w')\n" + filled(SHEET), ALL),
        "loop.py": (filled(SHEET, mean="while True: pass"), ONLY_MEAN),
        "imported.py": (SHEET + "from scratchreg.regression import *", NONE),
        "rebound.py": (filled(SHEET) + "mean = 3\nfrom scratchreg import *", ALL),
        "helper.py": ("def same(v):\n    return v\n" + filled(SHEET, mean=HELPED), ALL),
        "indented.py": (
            filled(SHEET).replace("def rmse", " def rmse"),
            "right," * 5 + "wrong,5",
        ),
        "misspelt.py": (
            filled(SHEET).replace("def mean", "def Mean"),
            ONLY_MEAN.replace("wrong", "not started"),
        ),
        "syntax.py": (filled(SHEET, mean="return sum(values / len(values)"), ONLY_MEAN),
        "version 1.py": (filled(VERSION_1), ALL),
        "version 1, wrong.py": (
            filled(VERSION_1, mean="return sum(values) / 4"),
            ONLY_MEAN,
        ),
    }
    write({name: text for name, (text, _) in files.items()})
    write({".ipynb_checkpoints/old.py": SHEET, "notes.txt": ""})
    head, *rows = csv.reader(io.StringIO(cli("mark class --csv")[1]))
    assert head == ["file", *SIX, "score"]
    wanted = {name.replace("=", "./="): row for name, (_, row) in files.items()}
    assert {row[0]: ",".join(row[1:]) for row in rows} == wanted
    assert not list(Path().rglob("litter"))


def test_reasons_follow_the_table(cli):
    sheet = filled(
        SHEET,
        mean="return (1",
        variance="return 1 / 0",
        covariance="import os; os._exit(3)",
    )
    write({"ann.py": sheet})
    out = cli("mark class/ann.py mean variance covariance rmse_metric")[1]
    assert out.splitlines()[1].split() == [
        "ann.py",
        "wrong",
        "wrong",
        "wrong",
        "right",
        "1",
    ]
    line = {text.strip(): n for n, text in enumerate(sheet.splitlines(), 1)}
    assert f"ann.py, mean: wrong\n    SyntaxError at line {line['return (1']}" in out
    assert f"at line {line['return 1 / 0']}: return 1 / 0" in out
    assert "ann.py, covariance: wrong\n    it ended Python" in out


def test_a_version_1_sheet_still_marks_itself(python, tmp_path):
    (tmp_path / "sheet.py").write_text(filled(VERSION_1, **RIGHT), "utf-8")
    assert python("sheet.py").stdout.count(": right") == 6


def test_the_tutorials_spelling_is_marked(cli):
    write({"ann.py": f"def squared_Error(y, y_hat):\n    {RIGHT['squared_error']}"})
    cli("mark class squared_Error -o marks.csv")
    assert Path("marks.csv").read_text() == "file,squared_error,score\nann.py,right,1\n"
