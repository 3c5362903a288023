import inspect
import re
import shutil
from pathlib import Path

import pytest

import scratchreg as s
from scratchreg.snippets import lesson_code

NAMES = list(lesson_code())
SIX = NAMES[:6]
# What a learner might write: the formula, and no guards.
PLAIN = {
    "mean": "return sum(values) / len(values)",
    "variance": "return sum((v - mean) ** 2 for v in values)",
    "covariance": "return sum((a - mean_x) * (b - mean_y) for a, b in zip(x, y))",
    "coefficients": "x, y = zip(*data); "
    "b1 = covariance(x, mean(x), y, mean(y)) / variance(x, mean(x)); "
    "b0 = mean(y) - b1 * mean(x); return [b0, b1]",
    "simple_linear_regression": "b0, b1 = coefficients(train); "
    "return [b0 + b1 * row[0] for row in test]",
    "rmse_metric": "return (sum((a - p) ** 2 for a, p in zip(actual, predicted)) "
    "/ len(actual)) ** 0.5",
    "evaluate_algorithm": "y_hat = algorithm(dataset, [[x, None] for x, _ in dataset])"
    "; print(y_hat); return rmse_metric([y for _, y in dataset], y_hat)",
    "best_fit_slope": "m = (mean(X) * mean(y) - mean([a * b for a, b in zip(X, y)])) "
    "/ (mean(X) ** 2 - mean([a * a for a in X])); return m, mean(y) - m * mean(X)",
    "squared_error": "return sum((b - a) ** 2 for a, b in zip(y, y_hat))",
    "r_squared": "return 1 - squared_error(y, y_hat) "
    "/ squared_error(y, [mean(y)] * len(y))",
    "residuals": "return [a - b for a, b in zip(y, y_hat)]",
}


@pytest.fixture
def marks(python, tmp_path):
    """Fill in a worksheet, run it, and return its exit status and its output."""

    def marks(names, bodies):
        sheet = s.exercise(*names)
        for name, body in bodies.items():
            sheet = sheet.replace(f'raise NotImplementedError("{name}")', body)
        (tmp_path / "sheet.py").write_text(sheet)
        result = python("sheet.py")
        assert result.stderr == ""
        return result.returncode, result.stdout

    return marks


def test_every_lesson_function_is_public_and_can_be_cut_out():
    modules = [
        "regression",
        "best_fit",
        "validation",
        "descent",
        "student_t",
        "inference",
    ]
    public = [n for n in s.__all__ if getattr(s, n).__module__.split(".")[1] in modules]
    assert sorted(public) == sorted(NAMES)
    assert all(">>>" in getattr(s, name).__doc__ for name in s.__all__)


@pytest.mark.parametrize("name", NAMES)
def test_pasted_by_hand_with_what_needs_names(name, python, tmp_path):
    needs = " ".join(getattr(s, name).__doc__.split("Needs:")[1].split()).split("; ")
    imports = [need for need in needs if "import " in need]
    others = [n for need in needs if "import " not in need for n in need.split(", ")]
    sources = [
        inspect.getsource(getattr(s, n)) for n in [name, *others] if n != "nothing"
    ]
    pasted = "\n".join(imports + sources)
    (tmp_path / "lesson.py").write_text(pasted)
    result = python("-m", "doctest", "lesson.py")
    assert (result.returncode, result.stdout) == (0, "")
    tops = re.compile(r"^(?:def \w+|import .*|from .*)", re.MULTILINE)
    assert sorted(tops.findall(pasted)) == sorted(tops.findall(s.snippet(name)))


@pytest.mark.parametrize("name", NAMES)
def test_a_snippet_passes_its_doctests_alone(name, python, tmp_path):
    (tmp_path / "lesson.py").write_text(s.snippet(name) + f"assert callable({name})")
    result = python("-m", "doctest", "lesson.py")
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("plain", [False, True])
def test_snippets_survive_the_classic_prompt(python, plain):
    text = s.snippet(*NAMES, plain=plain)
    call = "print(round(summary([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])['slope'], 9))"
    result = python("-i", typed=text + call + "\n")
    assert "Error" not in result.stderr and result.stdout == "0.8\n"
    annotated = '"""' in text, "->" in text, "dict[" in text, "Callable" in text
    assert set(annotated) == {not plain}


def test_each_function_comes_once_in_the_tutorials_order():
    text = s.snippet("rmse_metric", "coefficients", "mean", "mean")
    assert re.findall(r"^def (\w+)", text, re.MULTILINE)[:5] == [*SIX[:4], SIX[5]]


def test_listing_and_misspelling():
    assert [line.split()[0] for line in s.snippet().splitlines()] == NAMES
    with pytest.raises(ValueError, match="Did you mean coefficients"):
        s.exercise("coeficients")


def test_a_new_lesson_file_needs_no_registering(python, tmp_path):
    shutil.copytree(Path(s.__file__).parent, tmp_path / "scratchreg")
    (tmp_path / "scratchreg" / "later.py").write_text(
        'from scratchreg.regression import mean\n\n\ndef twice(v):\n    """Double.\n\n'
        '    >>> twice([1])\n    2.0\n\n    Needs: mean\n    """\n    m = mean(v)\n\n'
        "    return 2 * m\n"
    )
    code = "import sys; sys.path[:0] = ['.']; import scratchreg as s; "
    pasted = python("-c", code + "print(s.snippet('twice'))").stdout
    assert python("-i", typed=pasted + "twice([2, 4])\n").stdout == "6.0\n"
    sheet = python("-c", code + "print(s.exercise('twice'))").stdout
    assert python("-", typed=sheet).stdout == "twice: not started\n"


def test_a_fresh_sheet(marks):
    assert marks([], {}) == (1, "".join(f"{name}: not started\n" for name in SIX))


@pytest.mark.parametrize("names", [SIX, list(PLAIN), *[[name] for name in PLAIN]])
def test_plain_formulas_pass(marks, names):
    assert marks(names, PLAIN) == (0, "".join(f"{name}: right\n" for name in names))


def test_our_own_bodies_pass(marks):
    bodies = {name: "\n".join(f.body).lstrip() for name, f in lesson_code().items()}
    names = [name for name in NAMES if name != "squared_Error"]
    assert marks(names, bodies) == (0, "".join(f"{name}: right\n" for name in names))


@pytest.mark.parametrize(
    "name, right, slip",
    [
        ("mean", " / ", " // "),
        ("variance", "in values)", "in values) / len(values)"),
        ("variance", "in values)", "in values) / (len(values) - 1)"),
        ("variance", "** 2", "* 2"),
        ("covariance", "y))", "y)) / len(x)"),
        ("covariance", "y))", "y)) / (len(x) - 1)"),
        ("coefficients", "[b0, b1]", "[b1, b0]"),
        ("coefficients", " / ", " // "),
        ("coefficients", "- b1", "+ b1"),
        ("simple_linear_regression", "b0, b1 =", "b1, b0 ="),
        ("simple_linear_regression", "in test", "in train"),
        ("rmse_metric", " ** 0.5", ""),
        ("rmse_metric", "/ len", "// len"),
        ("rmse_metric", "len(actual)", "(len(actual) - 1)"),
        ("rmse_metric", "return", "answer ="),
        ("best_fit_slope", "m, mean(y) - m * mean(X)", "mean(y) - m * mean(X), m"),
        ("r_squared", "1 - ", ""),
        ("residuals", "a - b", "b - a"),
        ("mean", "values)", "valeus)"),
        ("mean", PLAIN["mean"], "print(sum(values) / len(values))"),
        ("simple_linear_regression", "row[0]", "row[-1]"),
        ("evaluate_algorithm", "[x, None]", "[x, _]"),
    ],
)
def test_a_classic_slip_fails_once(marks, name, right, slip):
    status, output = marks(PLAIN, {**PLAIN, name: PLAIN[name].replace(right, slip)})
    assert status == 1 and output.count(": wrong") == 1
    assert re.search(rf"{name}: wrong\n +>>> (.|\n)*expected .+\n +got .+", output)


def test_an_unfinished_mean_is_reported_once(marks):
    status, output = marks(SIX, {name: PLAIN[name] for name in SIX[1:]})
    assert status == 1
    assert [line.split(": ")[1] for line in output.splitlines()] == [
        *("not started", "right", "right"),
        *("waiting for mean", "waiting for mean", "right"),
    ]


def test_a_sheet_marks_itself_in_a_notebook(monkeypatch, capsys):
    monkeypatch.setattr("sys.displayhook", lambda value: None)
    sheet = s.exercise("mean", "variance")
    sheet = sheet.replace('raise NotImplementedError("mean")', PLAIN["mean"])
    exec(sheet, {"__name__": "__main__", "get_ipython": None})
    assert capsys.readouterr().out == "mean: right\nvariance: not started\n"
