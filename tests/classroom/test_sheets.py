import ast
import contextlib
import copy
import io
import json
import random
import re
from pathlib import Path

import pytest
from answers import cases
from learners import NUMPY, ON_ARRAYS, RIGHT, filled, marks

import scratchreg as s
from scratchreg.classroom import SIX
from scratchreg.classroom.attempts import same
from scratchreg.classroom.cases import CALLS, FOR_THE_TEACHER, ON_THE_SHEET, tasks
from scratchreg.classroom.hints import CARET, MEAN_AGAIN, MEAN_CALLED, ROUNDED
from scratchreg.classroom.snippets import lesson_code
from scratchreg.classroom.verdicts import judge

SHEET = s.exercise(*RIGHT)
SLIPS = {
    "four values": ("mean", "len(values)", "4", ""),
    "the example's answer": ("mean", RIGHT["mean"], "return 3.5", ""),
    "floor division": ("mean", " / ", " // ", ""),
    "no repeats": ("mean", "return", "values = set(values); return", ""),
    "no zeros": ("mean", "return", "values = [v for v in values if v]; return", ""),
    "as text": ("mean", RIGHT["mean"], "return str(sum(values) / len(values))", ""),
    "mean over n - 1": ("mean", "len(values)", "(len(values) - 1)", "n - 1"),
    "no division": ("mean", " / len(values)", "", "divide.? by n"),
    "printed": ("mean", "return ", "print(7); _ = ", "printed  7\n(.|\n)*use return"),
    "misspelt": (
        "mean",
        "(values) /",
        "(valeus) /",
        r"NameError.*\n +at line \d+: return",
    ),
    "an exit": ("mean", "return", "raise SystemExit; return", "SystemExit"),
    "sorted": ("mean", "return", "values.sort(); return", "changed its input"),
    "rounded": (
        "variance",
        RIGHT["variance"],
        f"return round({RIGHT['variance'][7:]}, 8)",
        "do not round",
    ),
    "rounded on the way": (
        "variance",
        "(v - mean) **",
        "round(v - mean, 2) **",
        "do not round",
    ),
    "formatted": (
        "coefficients",
        "[b0, b1]",
        "[float(f'{b:.3f}') for b in (b0, b1)]",
        "do not round",
    ),
    "a caret": ("variance", "** 2", "^ 2", r"\^ is not a power"),
    "a caret on whole numbers": ("rmse_metric", "** 2", "^ 2", r"\^ is not a power"),
    "its own mean": (
        "variance",
        "return",
        "mean = sum(values) / len(values); return",
        "use the mean that is given",
    ),
    "its own means": (
        "covariance",
        "return",
        "mean_x, mean_y = mean(x), mean(y); return",
        "use the mean that is given",
    ),
    "its own mean, over n": (
        "variance",
        "- mean) ** 2",
        "- sum(values) / len(values)) ** 2 / len(values)",
        "divided by n,",
    ),
    "mean is called": ("variance", "- mean)", "- mean(values))", r"not mean\(...\)"),
    "for arrays": ("residuals", RIGHT["residuals"], "return y - y_hat", "plain lists"),
    "over n": ("variance", "in values)", "in values) / len(values)", "divided by n,"),
    "over n - 1": ("covariance", "y))", "y)) / (len(x) - 1)", "divided by n - 1,"),
    "abs": ("covariance", "return ", "return 1 * abs(", ""),
    "swapped": ("coefficients", "[b0, b1]", "[b1, b0]", "swapped"),
    "rows sorted": (
        "coefficients",
        "x, y =",
        "data.sort(); x, y =",
        "changed its input",
    ),
    "two points": ("simple_linear_regression", "(train)", "(train[:2])", ""),
    "the wrong rows": ("simple_linear_regression", "in test", "in train", ""),
    "y for x": ("simple_linear_regression", "row[0]", "row[-1]", ""),
    "no root": ("rmse_metric", " ** 0.5", "", "square root"),
    "from 1": ("rmse_metric", "(actual, predicted)", "(actual[1:], predicted[1:])", ""),
    "rmse over n - 1": ("rmse_metric", "len(actual)", "(len(actual) - 1)", "n - 1"),
    "y not hidden": ("evaluate_algorithm", "[x, None]", "[x, _]", ""),
    "bias first": (
        "best_fit_slope",
        "m, mean(y) - m * mean(X)",
        "mean(y) - m * mean(X), m",
        "swapped",
    ),
    "the wrong sign": ("residuals", "a - b", "b - a", ""),
}


@pytest.fixture
def run(python, tmp_path):
    def run(sheet, *options):
        (tmp_path / "sheet.py").write_text(sheet, "utf-8")
        result = python(*options, "sheet.py")
        assert result.stderr == ""
        return result.returncode, result.stdout

    return run


def all_are(verdict, names):
    return "".join(f"{name}: {verdict}\n" for name in names)


def test_a_fresh_sheet_holds_no_solution(run):
    assert run(s.exercise()) == (1, all_are("not started", SIX))
    assert "len(values)" not in s.exercise()
    assert "return" not in s.exercise().split("# This part")[0]


def test_a_sheet_opens_on_its_first_function():
    code = ast.parse(s.exercise("r_squared", "residual_se")).body
    first = next(n for n in code if not isinstance(n, (ast.Import, ast.ImportFrom)))
    assert first.name == "r_squared" and first.lineno < 12


def test_the_insurance_tutorials_call_works_with_the_given_helper(run):
    body = "return 1 - squared_Error(y, y_hat) / squared_Error(y, mean(y))"
    assert run(filled(s.exercise("r_squared"), r_squared=body))[0] == 0


@cases(
    "above, inside",
    {
        "at the top": ("import numpy as np\n", ""),
        "one name": ("from numpy import array\n", ""),
        "inside": ("", "import numpy; "),
    },
)
def test_an_answer_on_arrays_is_right_with_any_import(run, tmp_path, above, inside):
    (tmp_path / "numpy.py").write_text(NUMPY)
    sheet = above + filled(
        s.exercise("squared_error"), squared_error=inside + ON_ARRAYS
    )
    assert run(sheet) == (0, "squared_error: right\n")


def test_squared_error_may_be_renamed_as_the_tutorial_spells_it(run, cli):
    body = RIGHT["r_squared"].replace("_error", "_Error")
    sheet = filled(s.exercise("squared_error", "r_squared"), r_squared=body)
    for text in sheet, sheet.replace("def squared_error(", "def squared_Error("):
        assert run(text) == (0, "squared_error: right\nr_squared: right\n")
        assert marks(cli, "sheet.py") == {"sheet.py": "right,right,2"}
    blank = s.exercise("squared_error")
    assert run(blank) == (1, "squared_error: not started\n")
    assert marks(cli, "sheet.py") == {"sheet.py": "not started,0"}


ANSWER = f"def mean(values):\n    {RIGHT['mean']}\n"


@cases(
    "sheet",
    {
        "above": ANSWER + s.exercise("mean"),
        "at the end": s.exercise("mean") + ANSWER,
        "at the end, after a first try": filled(s.exercise("mean"), mean="pass")
        + ANSWER,
    },
)
def test_the_sheet_says_where_an_answer_must_go(run, cli, sheet):
    status, output = run(sheet)
    assert status == 1 and output.startswith("mean: misplaced\n")
    answer, place = map(int, re.findall(r"line (\d+)", output))
    lines = sheet.splitlines(keepends=True)
    assert "".join(lines[answer - 1 : answer + 1]) == ANSWER
    assert lines[place - 1].startswith('def mean(values: "Numbers")')
    assert marks(cli, "sheet.py") == {"sheet.py": "right,1"}


def test_an_answer_at_the_end_with_its_blank_deleted(run):
    sheet = s.exercise("mean").replace("def mean(", "def gone(") + ANSWER
    assert "move it above the part that marks" in run(sheet)[1]


def test_hints_on_a_sheet(run):
    sheet = "x = [1, 2]\n" + filled(
        s.exercise(),
        mean="return sum(x) / len(x)",
        variance=f"raise NotImplementedError('variance')\n    {RIGHT['variance']}",
    )
    output = run(sheet.replace('x: "Numbers", mean_x: float,', "mean_x, x,"))[1]
    assert "it reads x from outside" in output and "delete the raise" in output
    assert "it is called as covariance(x, mean_x, y, mean_y)" in output


def test_a_variable_that_hides_sum_and_a_def_inside_a_def(run):
    hidden = "sum = 0\n" + filled(s.exercise("mean"), mean="return sum(values) / 2")
    assert "your variable sum hides Python's own sum" in run(hidden)[1]
    nested = filled(s.exercise("mean"), mean="def mean(values): return 1")
    assert "a second def of it inside it" in run(nested)[1]


@cases("names", {"all": list(RIGHT), **{name: [name] for name in list(RIGHT)[:-1]}})
def test_plain_formulas_are_right_and_pass_the_doctests(run, names):
    sheet = filled(s.exercise(*names))
    assert run(sheet) == (0, all_are("right", names))
    assert "evaluate_algorithm" in names or run(sheet, "-m", "doctest") == (0, "")


def test_other_types_of_answer_are_right(run):
    sheet = "from array import array\nfrom fractions import Fraction\n" + filled(
        SHEET,
        mean="return sum(map(Fraction, values)) / len(values)",
        coefficients=RIGHT["coefficients"].replace("[b0, b1]", "b0, b1"),
        residuals="return array('d', [a - b for a, b in zip(y, y_hat)])",
    )
    assert run(sheet) == (0, all_are("right", RIGHT))


@cases("name, right, slip, hint", SLIPS)
def test_a_slip_is_wrong_once_and_named(run, name, right, slip, hint):
    body = RIGHT[name].replace(right, slip)
    body += ")" * (body.count("(") - body.count(")"))
    status, output = run(filled(SHEET, **{name: body}))
    assert status == 1 and output.count(": wrong") == 1
    assert re.search(rf"{name}: wrong\n +>>> {name}\(.*\n(.*\n)*? +expected ", output)
    assert re.search(hint, output) and (hint or "you " not in output)
    named = [h for h in (CARET, ROUNDED, MEAN_AGAIN, MEAN_CALLED) if h in output]
    assert all(re.search(hint, words) and hint for words in named)


def test_the_smallest_failing_case_is_shown(run):
    output = run(filled(SHEET, mean="return sum(values) / 3"))[1]
    values, expected, got = re.search(
        r">>> mean(.*)\n +expected (.*)\n +got +(.*)", output
    ).groups()
    assert len(values := eval(values)) == 4
    assert (float(expected), float(got)) == (sum(values) / 4, sum(values) / 3)


@cases(
    "body, verdict",
    {"unfinished": (None, "not started"), "faulty": ("return 1", "wrong")},
)
def test_only_those_that_call_a_faulty_function_wait_for_it(run, body, verdict):
    output = run(filled(s.exercise(), mean=body))[1]
    assert re.findall(r"^\w+: (.*)", output, re.MULTILINE) == [
        *(verdict, "right", "right", "waiting for mean", "waiting for mean", "right")
    ]


def test_the_learners_names_and_the_markers_stay_apart(run):
    body = "return same(sum(values)) / len(values)"
    sheet = "from copy import copy\nsame, repr = copy, 3\n" + filled(SHEET, mean=body)
    assert run(sheet) == (0, all_are("right", RIGHT))


def test_an_import_is_not_an_answer(run):
    sheet = s.exercise("mean").replace("# This part", "from statistics import mean\n#")
    assert "mean: wrong\n    an import" in run(sheet)[1]


def test_verdicts_come_one_by_one(run):
    output = run(filled(SHEET, variance="import os; os._exit(1)"))[1]
    assert output == "mean: right\nvariance: "


def test_pasting_an_unfinished_sheet_does_not_end_python(python):
    result = python("-i", typed=s.exercise() + "print('still here')\n")
    assert result.stdout == all_are("not started", SIX) + "still here\n"


def test_the_notebook_checks_each_function(cli):
    cli("exercise mean variance -o sheet.ipynb")
    cells, scope = json.loads(Path("sheet.ipynb").read_text())["cells"], {}
    assert "mean = sum(x) / n" in cells[3]["source"]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for cell in cells:
            if cell["cell_type"] == "code":
                exec(filled(cell["source"], variance=None), scope)
    assert output.getvalue() == "mean: right\nvariance: not started\n"


def test_what_has_many_right_answers_cannot_be_set():
    with pytest.raises(ValueError, match="cannot be marked fairly"):
        s.exercise("train_test_split")


def changes(node):
    """Yield (field, new value) for each small change to one node."""
    if isinstance(node, (ast.BinOp, ast.AugAssign)):
        for op in ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv:
            yield "op", op()
    if isinstance(node, ast.Compare):
        yield from (("ops", [op()]) for op in (ast.NotEq, ast.Lt, ast.GtE))
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        yield from (("value", node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Call):
        yield "args", node.args[::-1]
    if isinstance(node, (ast.List, ast.Tuple)):
        yield "elts", node.elts[::-1]
    wrappers = [
        "list(_)[1:]",
        "list(_)[:-1]",
        "list(_)[:5]",
        "list(_)[::-1]",
        "sorted(_)",
    ]
    for kind, field, forms in [
        (ast.comprehension, "iter", [*wrappers, "dict.fromkeys(_)"]),
        (ast.Return, "value", ["abs(_)", "round(_, 6)", "-(_)"]),
        (ast.Assign, "value", ["abs(_)", "round(_, 6)"]),
    ]:
        for form in forms if isinstance(node, kind) and getattr(node, field) else []:
            inner = f"({ast.unparse(getattr(node, field))})"
            yield field, ast.parse(form.replace("(_", "(" + inner), mode="eval").body


def mutants(name):
    """Yield the function with each small change. Its guard is not marked."""
    tree = ast.parse(re.sub(r" +if .*\n +raise .*\n", "", lesson_code()[name].plain))
    for i, node in enumerate(ast.walk(tree)):
        for field, value in changes(node):
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[i], field, value)
            yield ast.unparse(mutant)


def drawn(seed):
    """Return eight cases that owe nothing to the marker's own."""
    draw, table = random.Random(seed), []
    for _ in range(8):
        size, slope = draw.choice([0.01, 1, 50]), draw.choice([-2, 1, 3])
        x = [round(draw.uniform(-9, 9) * size, 4) for _ in range(draw.randint(3, 12))]
        y = [round(slope * a + draw.uniform(-4, 4) * size, 4) for a in x]
        table.append((x + x[:1], y + y[:1]) if draw.random() < 0.3 else (x, y))
    return table


def agrees(scope, call, want):
    try:
        return same(eval(call, scope), want)
    except Exception:
        return False


@pytest.mark.parametrize("name", CALLS)
def test_every_mutant_that_behaves_differently_is_marked_wrong(name):
    lesson, caught = compile(s.snippet(name, plain=True), "lesson", "exec"), 0
    markings = [tasks([name], table) for table in (ON_THE_SHEET, FOR_THE_TEACHER)]
    others = [
        case for seed in range(12) for case in tasks([name], drawn(seed))[name][1]
    ]
    for code in [lesson_code()[name].plain, *mutants(name)]:
        exec(lesson, scope := {})
        exec(code, scope)
        verdicts = {judge(scope, name, m[name]).word for m in markings}
        alike = all(agrees(scope, *case) for case in others)
        assert verdicts == {"wrong"} or alike and verdicts == {"right"}, code
        caught += not alike
    assert caught >= 3
