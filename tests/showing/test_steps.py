import math
import random
import re
from decimal import Decimal, localcontext

import pytest
from answers import FIVE, cases, exact_line, noisy_line
from pytest import approx

import scratchreg as s

AWKWARD = '<b>&"$x_1$|'
SETS = {
    "noisy": noisy_line,
    "timestamps": lambda seed: noisy_line(seed, 1.7e12),
    "tiny and falling": lambda seed: noisy_line(seed, 0, -1e-11),
    "huge": lambda seed: noisy_line(seed, 0, 1e25),
    "two decimals": lambda seed: [
        [round(v, 2) for v in row] for row in noisy_line(seed)
    ],
    "practice": s.practice_data,
    "perfect": lambda seed: [[x, (x + seed) / 3] for x in (1, 2, 5)],
    "nearly perfect": lambda seed: [
        [1e3 * x, 104.4 * x + seed % x / 10] for x in (1, 2, 3, 4)
    ],
}


def calculator(text):
    exact = re.sub(r"\d[\d.]*(e-?\d+)?", r"D('\g<0>')", text)
    return eval(exact, {"D": Decimal, "sqrt": Decimal.sqrt})


def comes_out(value, shown):
    """Say whether a value rounds to what is shown, at its last digit."""
    shown = Decimal(shown)
    return abs(value - shown) <= Decimal(1).scaleb(shown.as_tuple().exponent) / 2


def test_five_points():
    steps = s.worked_steps(FIVE)
    table = [line.split() for line in steps.splitlines()]
    assert ["1", "1", "1", "-2", "-1.8", "3.6", "4"] in table
    assert ["total", "15", "14", "0", "0", "8", "10"] in table
    assert ["5", "5", "5", "4.4", "0.6", "0.36", "4.84"] in table
    assert ["total", "15", "14", "0", "2.4", "8.8"] in table
    assert [line for line in steps.splitlines() if " = " in line] == [
        "mean_x = sum(x) / n = 15 / 5 = 3",
        "mean_y = sum(y) / n = 14 / 5 = 2.8",
        "Sxy = sum((x - mean_x)(y - mean_y)) = 8",
        "Sxx = sum((x - mean_x)^2) = 10",
        "b1 = Sxy / Sxx = 8 / 10 = 0.8",
        "b0 = mean_y - b1 * mean_x = 2.8 - 0.8 * 3 = 0.4",
        "y_hat = b0 + b1 * x = 0.4 + 0.8 * x",
        "SSE = sum((y - y_hat)^2) = 2.4",
        "Syy = sum((y - mean_y)^2) = 8.8",
        "RMSE = sqrt(SSE / n) = sqrt(2.4 / 5) = 0.693",
        "R^2 = 1 - SSE / Syy = 1 - 2.4 / 8.8 = 0.727",
        "r = Sxy / sqrt(Sxx * Syy) = 8 / sqrt(10 * 8.8) = 0.853",
    ]


@cases("make", SETS)
def test_every_line_comes_out_on_a_calculator(make):
    for seed in range(25):
        data, results = make(seed), {}
        for line in s.worked_steps(data).splitlines():
            name, *sides = line.split(" = ")
            if len(sides) == 3:
                results[name] = float(sides[2])
                with localcontext() as context:
                    context.prec = 60
                    assert comes_out(calculator(sides[1]), sides[2]), line
        b0, b1, sse = map(float, exact_line(data))
        found = results["b0"], results["b1"], results["RMSE"]
        assert found == approx((b0, b1, (sse / len(data)) ** 0.5), rel=0.005, abs=1e-13)
        assert results["r"] == approx(
            math.copysign(results["R^2"] ** 0.5, b1), abs=0.002
        )


@pytest.mark.parametrize("seed", range(15))
def test_the_tables_come_out_too(seed):
    steps = s.worked_steps(SETS["two decimals"](seed))
    board = dict(re.findall(r"^(\w+) = .* = (\S+)$", steps, re.MULTILINE))
    mean_x, mean_y, b0, b1 = (
        Decimal(board[k]) for k in ("mean_x", "mean_y", "b0", "b1")
    )
    rows = [line.split()[1:] for line in steps.splitlines() if re.match(r"\d+  ", line)]
    first, second = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    for one, two in zip(first, second):
        x, y, dx, dy, _, _, _, _, y_hat, residual, _, _ = map(Decimal, one + two)
        wanted = [x, y, x - mean_x, y - mean_y, dx * dy, dx**2]
        wanted += [x, y, b0 + b1 * x, y - y_hat, residual**2, dy**2]
        assert all(map(comes_out, wanted, one + two))
    for name, table, c in ("Sxy", first, 4), ("Sxx", first, 5), ("SSE", second, 4):
        assert comes_out(sum(Decimal(row[c]) for row in table), board[name])


def test_a_tie_does_not_bring_out_rounding_errors():
    steps = s.worked_steps([[17, 6], [6, 38], [1, -1], [5, 7], [7, 42]])
    assert "= -4.4\n" in steps and not re.search(r"\.\d{9}", steps)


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


@pytest.mark.parametrize("format", ["markdown", "latex"])
def test_the_tex_says_what_the_text_says(format):
    data = noisy_line(1, 0, -1e-11)
    tex = re.findall(
        r"(?m)^(?:\$\$|\\\[ )(.*?)(?:\$\$| \\\])$", s.worked_steps(data, format)
    )
    text = [line for line in s.worked_steps(data).splitlines() if " = " in line]
    assert len(tex) == len(text) == 12
    assert r"b_0 = \bar{y} - b_1 \times \bar{x} = " in tex[5]
    for ours, theirs in zip(tex, text):
        for a, b in zip(ours.split(" = ")[2:], theirs.split(" = ")[2:], strict=True):
            a = re.sub(r" \\cdot 10\^{(.*?)}", r"e\1", a).replace(r"\times", "*")
            a = re.sub(r"\\frac{(.*?)}{", r"\1 / {", a).replace(r"\sqrt", "sqrt")
            a = a.replace("{", "(").replace("}", ")")
            assert eval(a, {"sqrt": math.sqrt, "x": 7}) == eval(
                b, {"sqrt": math.sqrt, "x": 7}
            )


def test_tables_in_markdown_and_latex():
    assert "| 1 | 1 | 1 | -2 | -1.8 | 3.6 | 4 |" in s.worked_steps(FIVE, "markdown")
    assert r"total & $15$ & $14$ & $0$ & $0$ & $8$ & $10$ \\" in s.worked_steps(
        FIVE, "latex"
    )


def test_greek_and_signs_become_tex():
    latex = s.worked_steps(FIVE, "latex", x_label="Δt (µs)", y_label="R₀ ≤ 5 Ω·m²")
    assert r"x is $\Delta$t (${\mu}$s)" in latex
    assert r"R\textsubscript{0} $\leq$ 5 $\Omega$·m\textsuperscript{2}" in latex


def test_an_unknown_format():
    with pytest.raises(ValueError, match="text, markdown, latex"):
        s.worked_steps(noisy_line(0), "html")


def test_the_board_agrees_with_the_tutorials_printed_figures(insurance):
    four = s.worked_steps(s.load_dataset("four_points"))
    board = dict(re.findall(r"(?m)^(\S+) = .* = (\S+)$", four))
    figures = [
        f"{float(board[name]):.3f}" for name in ("Sxx", "Sxy", "b0", "b1", "RMSE")
    ]
    assert figures == ["31.532", "62.770", "-0.039", "1.991", "0.650"]
    assert "y_hat = b0 + b1 * x = 19.994 + 3.41382" in s.worked_steps(insurance)


def test_numbers_are_short_and_results_are_possible():
    for seed in range(300):
        draw = random.Random(seed)
        slope, size = draw.choice([0, 0.7, -3]), draw.choice([1, 100, 1e50])
        x = draw.sample(range(20), draw.choice([3, 6, 12]))
        data = [[a, round(5 + slope * a + draw.gauss(0, 1), 2) * size] for a in x]
        board = dict(re.findall(r"(?m)^(\S+) = .* = (\S+)$", s.worked_steps(data)))
        assert max(len(Decimal(v).as_tuple().digits) for v in board.values()) <= 11
        assert 0 <= float(board["R^2"]) <= 1 and abs(float(board["r"])) <= 1
