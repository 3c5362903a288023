import inspect
import re

import pytest

import scratchreg as s
from scratchreg.classroom import SIX
from scratchreg.classroom.snippets import LESSONS, public_names


def test_the_six_functions_fit_on_a_slide():
    assert (
        len([line for line in s.snippet(*SIX, plain=True).splitlines() if line]) <= 25
    )


def test_every_public_lesson_function_has_a_door_and_is_listed():
    home = {
        n: inspect.unwrap(getattr(s, n)).__module__.split(".")[1] for n in s.__all__
    }
    listed = [line.split()[0] for line in s.snippet().splitlines()]
    assert listed == [name for name in s.__all__ if home[name] in LESSONS]


@pytest.mark.parametrize("name", public_names())
def test_a_snippet_passes_its_doctests_alone(name, python, tmp_path):
    (tmp_path / "lesson.py").write_text(s.snippet(name) + f"assert callable({name})")
    result = python("-m", "doctest", "lesson.py")
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("name", public_names())
def test_a_function_copied_by_hand_needs_no_type_hints(name):
    pasted = {}
    exec(inspect.getsource(getattr(s, name)), pasted)
    assert callable(pasted[name.lower()])


@pytest.mark.parametrize("plain", [False, True])
def test_snippets_survive_the_classic_prompt(python, plain):
    text = s.snippet(*public_names(), plain=plain)
    call = "print(round(summary([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])['slope'], 9))"
    result = python("-i", typed=text + call + "\n")
    assert "Error" not in result.stderr and result.stdout == "0.8\n"
    assert {mark in text for mark in ('"""', "->", "Numbers", "Callable")} == {
        not plain
    }


def test_each_function_comes_once_in_the_tutorials_order():
    text = s.snippet("rmse_metric", "coefficients", "mean", "mean")
    defined = re.findall(r"^def (\w+)", text, re.MULTILINE)
    assert defined == ["mean", "variance", "covariance", "coefficients", "rmse_metric"]


@pytest.mark.parametrize("make", [s.snippet, s.exercise])
def test_a_notebook_shows_code(make):
    assert repr(make("mean")) == make("mean")
    assert make("mean")._repr_markdown_() == f"```python\n{make('mean').rstrip()}\n```"
    with pytest.raises(ValueError, match="Did you mean coefficients"):
        make("coeficients")
