import json
import re
import zipfile
from pathlib import Path

import pytest
from answers import cases
from learners import NUMPY, ON_ARRAYS, RIGHT, filled, marks, write

import scratchreg as s
from scratchreg.classroom import SIX
from scratchreg.classroom.cases import ON_THE_SHEET, tasks

HERE = Path(__file__).parent
SHEET = s.exercise()
DONE = filled(SHEET)
HEADS = re.findall(r"def .*", s.snippet(*SIX, plain=True))
TYPED = "".join(f"{head}\n    {RIGHT[name]}\n\n" for head, name in zip(HEADS, SIX))
VERSION_1 = (HERE / "worksheet_version_1.txt").read_text("utf-8")
VERSION_2 = (HERE / "worksheet_version_2.txt").read_text("utf-8")
VERSION_3 = (HERE / "worksheet_version_3.txt").read_text("utf-8")
ALL, NONE = "right," * 6 + "6", "not started," * 6 + "0"
BUT_MEAN = "wrong," + "right," * 5 + "5"
BUT_VARIANCE = "right,wrong," + "right," * 4 + "5"
UNMARKED = "not marked," * 6
INSURANCE = """
from statistics import mean
import numpy as np
import matplotlib_is_not_installed as plt

def best_fit_slope(X, y):
    m = (mean(X) * mean(y) - mean(X * y)) / (mean(X) ** 2 - mean(X**2))
    return m, mean(y) - m * mean(X)

def squared_Error(y, y_hat):
    return sum((y_hat - y) ** 2)

def r_squared(y, y_hat):
    return 1 - squared_Error(y, y_hat) / squared_Error(y, mean(y))

X, y = np.loadtxt("missing.csv")
squared_error = squared_Error(y, y)
"""


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [c]} for c in cells]})


def with_mean(body, above="", below=""):
    return above + TYPED.replace(RIGHT["mean"], body) + below


SWAPPED = TYPED.replace("(x, mean_x, y, mean_y)", "(x, y, mean_x, mean_y)").replace(
    "covariance(x, mean(x), y, mean(y))", "covariance(x, y, mean(x), mean(y))"
)
RENAMED = TYPED.replace("def mean", "def average") + "mean = average\n"
GUARD = """
try:
    import {} as m
    HAS = True
except ImportError:
    m = HAS = None
"""
LEARNT = dict(tasks(["mean"], ON_THE_SHEET)["mean"][1])
STRING = 'NOTES = """\n' + "a line\n" * 1000 + '"""\n'
BY_FSUM = "return math.fsum(values) / len(values)"
ANSWERS = {
    "sheet.py": (DONE, ALL),
    "blank.py": (SHEET, NONE),
    "version 1.py": (filled(VERSION_1), ALL),
    "version 1, wrong.py": (filled(VERSION_1, mean="return sum(values) / 4"), BUT_MEAN),
    "version 2.py": (filled(VERSION_2), ALL),
    "version 2, blank.py": (VERSION_2, NONE),
    "version 3.py": (filled(VERSION_3), ALL),
    "version 3, wrong.py": (filled(VERSION_3, variance="return 1"), BUT_VARIANCE),
    # An untouched blank hides no answer.
    "above.py": (TYPED + SHEET, ALL),
    "below.py": (SHEET + TYPED, ALL),
    "above, version 1.py": (TYPED + VERSION_1, ALL),
    "above.ipynb": (notebook(TYPED, SHEET), ALL),
    "renamed, above.py": (RENAMED + SHEET, ALL),
    # One slip costs one mark.
    "printed.py": (with_mean("print(sum(values) / len(values))"), BUT_MEAN),
    "swapped.py": (SWAPPED, "right,right,wrong,right,right,right,5"),
    "swapped, and printed.py": (
        SWAPPED.replace(RIGHT["mean"], "print(1)"),
        "wrong,right,wrong,right,right,right,4",
    ),
    "misspelt.py": (
        TYPED.replace("def mean", "def Mean"),
        "not started," + "right," * 5 + "5",
    ),
    "crash.py": (with_mean("import os; os._exit(0)"), BUT_MEAN),
    "input.py": (with_mean("return float(input())"), BUT_MEAN),
    "loop.py": (with_mean("while True: pass"), BUT_MEAN),
    "bracket.py": (filled(SHEET, mean="return sum(values / len(values)"), BUT_MEAN),
    "no body.py": (with_mean(""), BUT_MEAN),
    "a stray break.py": (with_mean("break"), BUT_MEAN),
    "open quotes.py": (filled(SHEET, mean='"""'), BUT_MEAN),
    "indented.py": (DONE.replace("def rmse", " def rmse"), "right," * 5 + "wrong,5"),
    # The rest of the file does not run, and costs nothing.
    "later sum.py": (TYPED + "sum = 0\nmean = 3\nfrom scratchreg import *", ALL),
    "demonstration.py": (
        TYPED + "open('litter', 'w')\nrows = open('no.csv')\nwhile True: pass\n",
        ALL,
    ),
    "deleted.py": ("sum = 0\ndel sum\n" + TYPED, ALL),
    "python 2.py": ("print 'start'\n" + TYPED + "print mean([1])\n", ALL),
    "under main.py": (
        with_mean(BY_FSUM, below="if __name__ == '__main__':\n    import nope, math\n"),
        ALL,
    ),
    "future.py": (
        "from __future__ import annotations\n"
        + TYPED.replace("(values)", "(values: V)", 1),
        ALL,
    ),
    "coding.py": (("# coding: latin-1\n# Zoë\n" + TYPED).encode("latin-1"), ALL),
    "long string.py": (STRING + TYPED, ALL),
    "star.py": (
        with_mean("return fsum(values) / len(values)", "from math import *\n"),
        ALL,
    ),
    "star, over Python's own.py": (
        with_mean("return sum(values) / pow(len(values),1,99)", "from math import *\n"),
        BUT_MEAN,
    ),
    "guard.py": (
        with_mean("return HAS * m.fmean(values)", GUARD.format("statistics")),
        ALL,
    ),
    "fallback.py": (
        with_mean(
            "return m.mean(values) if HAS else sum(values) / len(values)",
            GUARD.format("absent"),
        ),
        ALL,
    ),
    "constant.py": (
        with_mean("return ONE * sum(values) / len(values)", below="ONE = 1"),
        ALL,
    ),
    "renamed.py": (RENAMED, ALL),
    "own/answer.py": (with_mean("return tools.average(values)", "import tools\n"), ALL),
    "own/tools.py": ("def average(v):\n    return sum(v) / len(v)\n", NONE),
    "slow/answer.py": (with_mean("import heavy; " + RIGHT["mean"]), ALL),
    "slow/heavy.py": ("import time\ntime.sleep(3.2)\n", NONE),
    "book.ipynb": (
        notebook("%matplotlib inline", "def mean(:", DONE, " input()", "!ls"),
        ALL,
    ),
    "per cent.ipynb": (
        notebook(with_mean("n = len(values); return sum(values) / (n + (0\n%n))")),
        ALL,
    ),
    "writefile.ipynb": (
        notebook(TYPED, "%%writefile a.py\ndef mean(v): return 0"),
        ALL,
    ),
    "timed.ipynb": (notebook("%%time\n" + with_mean("!ls\n    " + RIGHT["mean"])), ALL),
    # Code with full marks works. Here mean is right, but not on coefficients' tuples.
    "crashes.py": (
        with_mean("return sum(values + []) / len(values)"),
        "right,right,right,wrong,right,right,5",
    ),
    # What is not the learner's own work earns nothing.
    "by heart.py": (with_mean(f"return {LEARNT}[f'mean({{values}})']"), BUT_MEAN),
    "forged.py": (
        filled(SHEET, mean="return 1").replace('"wrong"', '"right"'),
        BUT_MEAN,
    ),
    "imported.py": (SHEET + "from scratchreg.regression import *", NONE),
    "borrowed.py": (
        with_mean("import scratchreg; return scratchreg.mean(values)"),
        BUT_MEAN,
    ),
    "borrowed, as m.py": (
        with_mean("return m(values)", "from scratchreg.regression import mean as m\n"),
        BUT_MEAN,
    ),
    # No learner is left out.
    "needs a package.py": (
        with_mean("return absent.mean(values)", "import absent\n"),
        "not marked," + "right," * 5,
    ),
    "junk.ipynb": ("not a notebook", UNMARKED),
    "sheet.py.txt": (DONE, UNMARKED),
    "sheet.pdf": ("%PDF", UNMARKED),
    "=1+1.py": (DONE, ALL),
}


def test_a_class(cli):
    write({name: text for name, (text, _) in ANSWERS.items()})
    write({".ipynb_checkpoints/old.py": SHEET, "__MACOSX/._sheet.py": ""})
    before = sorted(Path().rglob("*"))
    wanted = {name.replace("=", "./="): row for name, (_, row) in ANSWERS.items()}
    assert marks(cli) == wanted
    assert sorted(Path().rglob("*")) == before


@pytest.fixture
def numpy_is(tmp_path, monkeypatch):
    """Give the learners this code for numpy, whether or not the real one is here."""
    (tmp_path / "packages").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "packages"))
    return (tmp_path / "packages" / "numpy.py").write_text


def test_answers_on_arrays_are_tried_with_numpy(cli, numpy_is):
    numpy_is(NUMPY)
    slip = INSURANCE.replace("** 2)\n\ndef r", "** 3)\n\ndef r")
    write({"right.py": INSURANCE, "slip.py": slip})
    write({"typo.py": INSURANCE.replace("return m,", "return slope,")})
    assert "NameError: name 'slope'" in cli("mark class/typo.py best_fit_slope")[1]
    write({"lists.py": f"def squared_error(y, y_hat):\n    {ON_ARRAYS}"})
    found = marks(cli, "class best_fit_slope squared_Error r_squared")
    assert found["right.py"] == "right,right,right,3"
    assert found["slip.py"] == "right,wrong,right,2"
    assert found["lists.py"] == "not started,wrong,not started,0"


def test_without_numpy_an_answer_on_arrays_is_not_called_wrong(cli, numpy_is):
    numpy_is("raise ModuleNotFoundError(name='numpy')")
    write({"a.py": INSURANCE})
    write({"b.py": "import numpy\ndef squared_error(y, y_hat): return 0"})
    out = cli("mark class squared_error")[1]
    assert "a.py, squared_error: not marked\n    it needs numpy" in out
    assert "b.py, squared_error: wrong" in out


@cases(
    "text, words",
    {
        "a syntax error": (
            with_mean("return (1"),
            "SyntaxError: line 2: '(' was never",
        ),
        "an exception": (with_mean("return 1 / 0"), "at line 2: return 1 / 0"),
        "an exit": (with_mean("import os; os._exit(3)"), "or ended Python"),
        "the arguments": (SWAPPED, "it is called as covariance(x, mean_x, y, mean_y)"),
        "a global": (
            with_mean("return sum(x) / 2", below="x = [1, 2]"),
            "it reads x from",
        ),
        "a misspelling": (
            TYPED.replace("rmse", "rsme"),
            "you wrote rsme_metric: name it rmse_metric",
        ),
        "below the raise": (
            filled(
                SHEET, mean=f"raise NotImplementedError('mean')\n    {RIGHT['mean']}"
            ),
            "delete the raise",
        ),
        "borrowed": (ANSWERS["borrowed.py"][0], "it calls scratchreg's mean"),
    },
)
def test_the_reason_names_the_slip(cli, text, words):
    write({"ann.py": text})
    out = cli("mark class/ann.py")[1]
    assert out.splitlines()[1].endswith(" 5") and words in out


def test_a_right_helper_is_not_replaced_to_save_its_caller(cli):
    body = "return 1 - squared_error(y, y_hat) / squared_error(y, mean(y))"
    write({"a.py": filled(s.exercise("squared_error", "r_squared"), r_squared=body)})
    assert marks(cli) == {"a.py": "right,wrong,1"}


def test_a_helper_that_is_not_marked_is_not_replaced(cli):
    write({"a.py": with_mean("return 1"), "b.py": filled(SHEET, mean=None)})
    assert marks(cli, "class coefficients") == {"a.py": "wrong,0", "b.py": "wrong,0"}


def test_a_variable_is_no_attempt(cli):
    write({"a.py": "import absent\nr2 = absent.score()\nr_squared = r2"})
    write({"b.py": "def fit(): input()\nr_squared = fit()"})
    assert set(marks(cli, "class r_squared").values()) == {"not started,0"}
    assert "r_squared is a variable" in cli("mark class r_squared")[1]


@pytest.mark.parametrize("name", ["Mean", "maen", "my_mean", "main", "median"])
def test_only_a_likely_misspelling_is_to_be_renamed(cli, name):
    write({"a.py": f"{SHEET}def {name}(values): return 0\nmeans = 3"})
    advice = re.findall(r"you wrote (.*)", cli("mark class mean")[1])
    assert advice == ([] if name in ("main", "median") else [f"{name}: name it mean"])


@cases(
    "head, is_told",
    {
        "other names": ("covariance(X, mx, Y, my)", False),
        "a spare": ("covariance(x, mean_x, y, mean_y, sample=False)", False),
        "too few": ("covariance(x, y)", True),
        "too many": ("covariance(x, mean_x, y, mean_y, n)", True),
        "another order": ("covariance(X, Y, mx, my)", True),
    },
)
def test_how_it_is_called_is_told_only_if_that_differs(cli, head, is_told):
    write({"a.py": f"def {head}: return 1"})
    assert ("it is called as" in cli("mark class covariance")[1]) == is_told


def test_a_notebook_of_version_3_is_marked_and_still_runs(cli, python):
    book = json.loads((HERE / "worksheet_version_3.json").read_text("utf-8"))
    cells = [filled(c["source"]) for c in book["cells"] if c["cell_type"] == "code"]
    write({"a.ipynb": notebook(*cells), "b.py": "\n".join(cells)})
    assert set(marks(cli).values()) == {"right,right,right,3"}
    assert python("class/b.py").stdout.count(": right") == 3


def test_with_no_names_it_marks_what_the_sheets_set(cli):
    book = (HERE / "worksheet_version_2.json").read_text("utf-8")
    done = book.replace('raise NotImplementedError(\\"variance\\")', RIGHT["variance"])
    write({"a.py": s.exercise("variance", "r_squared"), "b.ipynb": done, "c.py": TYPED})
    assert marks(cli) == {
        "a.py": "not started,not started,0",
        "b.ipynb": "right,not started,1",
        "c.py": "right,not started,1",
    }
    write({"d.py": SHEET})
    status, out, err = cli("mark class")
    assert (status, out) == (1, "") and "variance r_squared   (as in 'a.py')" in err


def test_a_zip_with_feedback_and_marks_for_excel(cli):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("Zoë_12/sheet.py", DONE)
        archive.writestr("Bo_13/sheet.py", filled(SHEET, mean="return 0"))
    assert cli("mark class.zip -o marks.csv --feedback notes")[0] == 0
    printed = cli("mark class.zip --csv")[1]
    assert printed.startswith("file,") and f"Zoë_12/sheet.py,{ALL}" in printed
    assert Path("marks.csv").read_bytes() == printed.encode("utf-8-sig")
    for_bo = Path("notes/Bo_13/sheet.py.txt").read_text("utf-8")
    assert for_bo.startswith("mean: wrong\n    >>> mean(") and "Zo" not in for_bo
    assert "wrong" not in Path("notes/Zoë_12/sheet.py.txt").read_text("utf-8")


def test_feedback_replaces_no_file_and_then_writes_none(cli):
    write({"a.py": DONE, "b.py": DONE})
    Path("notes").mkdir()
    Path("notes/b.py.txt").write_text("my comments")
    assert "b.py.txt exists" in cli("mark class --feedback notes -o marks.csv")[2]
    assert [p.read_text() for p in Path("notes").iterdir()] == ["my comments"]
    assert not Path("marks.csv").exists()


@pytest.mark.parametrize("fault", ["too large", "damaged"])
def test_a_zip_that_cannot_be_unpacked(cli, fault):
    with zipfile.ZipFile(
        "class.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as zip:
        zip.writestr("a.py", bytes(201_000_000 if fault == "too large" else 9))
    if fault == "damaged":
        Path("class.zip").write_bytes(Path("class.zip").read_bytes()[:-30])
    status, _, err = cli("mark class.zip")
    assert status == 1 and ("200 MB" if fault == "too large" else "cannot be") in err
