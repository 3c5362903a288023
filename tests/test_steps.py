import re

import pytest
from answers import exact_line, noisy_line
from pytest import approx

import scratchreg as s
from scratchreg.notation import tex

AWKWARD = '<b>&"$x_1$|'


def test_five_points():
    steps = s.worked_steps(s.load_dataset("five_points"))
    table = [line.split() for line in steps.splitlines()]
    assert ["1", "1", "1", "-2", "-1.8", "3.6", "4"] in table
    assert ["total", "15", "14", "0", "0", "8", "10"] in table
    assert ["5", "5", "5", "4.4", "0.6", "0.36"] in table
    for working in "15 / 5 = 3", "14 / 5 = 2.8", "sqrt(2.4 / 5) = 0.693", "8.8 = 0.727":
        assert working in steps


@pytest.mark.parametrize("offset, scale", [(0, 1), (1.7e9, 1), (0, -1e-11), (0, 1e25)])
def test_the_arithmetic_on_the_board_is_right(offset, scale):
    data = noisy_line(25, offset, scale)
    results = {}
    for line in s.worked_steps(data).splitlines():
        name, *sides = line.split(" = ")
        if len(sides) == 3:
            results[name] = float(sides[2])
            redone = eval(sides[1], {"sqrt": lambda v: v**0.5})
            assert redone == approx(results[name], rel=0.03, abs=0)
    b0, b1, sse = map(float, exact_line(data))
    found = results["b0"], results["b1"], results["RMSE"]
    assert found == approx((b0, b1, (sse / 30) ** 0.5), rel=0.005, abs=0)


def test_a_long_table_shows_its_ends_and_totals_all(insurance):
    table = [line.split() for line in s.worked_steps(insurance).splitlines() if line]
    first_cells = [row[0] for row in table if len(row) == 7 and row[0] != "RMSE"]
    assert "1 2 3 4 5 ... 59 60 61 62 63 total" in " ".join(first_cells)
    assert ["total", "1443", "6185.8"] in [row[:3] for row in table]


def test_constant_y():
    steps = s.worked_steps([[1, 0.1], [2, 0.1], [4, 0.1]])
    assert "undefined" in steps and not re.search(r"\de-", steps)


def test_names_stay_text():
    data = noisy_line(0)
    markdown = s.worked_steps(data, x_label=AWKWARD)._repr_markdown_()
    assert r'&lt;b&gt;&amp;"<span>\$</span>x\_1<span>\$</span>\|' in markdown
    markdown = s.worked_steps(data, "markdown", y_label=r"\(a")
    assert r"<span>\\</span>\(a" in markdown
    latex = s.worked_steps(data, "latex", x_label=AWKWARD, y_label=r"\input{%}")
    assert r'<{}b>{}\&"\$x\_1\$|' in latex
    assert r"\textbackslash{}input\{\%\}" in latex


def test_formulas_in_tex():
    assert tex("sqrt([2e-09 / 5])") == r"\sqrt{\frac{2 \cdot 10^{-9}}{5}}"
    assert tex("Sxx = sum((x - mean_x)^2) = 1") == r"S_{xx} = \sum (x - \bar{x})^2 = 1"


def test_an_unknown_format():
    with pytest.raises(ValueError, match="text, markdown, latex"):
        s.worked_steps(noisy_line(0), "html")
