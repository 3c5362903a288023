"""The figures that users read, against published and exact ones."""

import json
import random
import re
from fractions import Fraction

import pytest
from answers import CARS, FIVE, as_csv, cases, exact_cooks, exact_line, noisy_line
from pytest import approx

import scratchreg as s


def test_fit_prints_what_r_gives_for_cars(cli):
    out = cli("fit mine.csv --predict 15 --x-label speed --y-label dist", as_csv(CARS))[
        1
    ]
    assert out.startswith("""\
mine.csv: 50 rows, from lines 2-51

  dist = -17.579 + 3.932 * speed

  slope      3.93 +/- 0.42 (standard error)
  intercept  -17.6 +/- 6.8 (standard error)

  RMSE  15.069
  R^2   0.651
  r     0.807

  At speed = 15, predicted dist = 41.407
    95% prediction interval: 10.175 to 72.639

dist
""")


def test_fits_json_for_cars(cli):
    figures = json.loads(cli("fit mine.csv --json --predict 15", as_csv(CARS))[1])
    (prediction,) = figures.pop("predictions")
    assert prediction.pop("interval") == approx([10.17482, 72.63925])
    assert prediction == approx({"x": 15, "y": 41.40704, "outside_range": False})
    assert figures.pop("slope_se") == approx(0.4155, abs=5e-5)
    assert figures.pop("intercept_se") == approx(6.7584, abs=5e-5)
    assert figures == approx(
        {"x": "x", "y": "y", "lines": "2-51", "n": 50, "intercept": -17.579095}
        | {"slope": 3.932409, "rmse": 15.06886, "r_squared": 0.6510794, "r": 0.8068949}
    )


def test_summary_prints_what_r_gives_for_cars(cli):
    out = cli("summary mine.csv", as_csv(CARS))[1]
    assert (
        out.split("\n\n", 2)[2]
        == """\
             Estimate  Std. Error  t value  Pr(>|t|)     2.5 %   97.5 %
(Intercept)  -17.5791      6.7584   -2.601    0.0123  -31.1678  -3.9903
x              3.9324      0.4155    9.464  1.49e-12     3.097   4.7679

Residual standard error: 15.38 on 48 degrees of freedom
R^2: 0.651
r: 0.807

When x rises by 1, y changes on average by
between 3.097 and 4.7679, with 95% confidence.
"""
    )
    figures = json.loads(cli("summary mine.csv --json")[1])
    assert (figures["y"], figures["r"]) == ("y", approx(0.8068949))
    assert "includes 0" in cli("summary five_points")[1]


def test_summary_is_a_dict_that_a_notebook_shows_as_a_table():
    result = s.summary(CARS, 0.9)
    assert isinstance(result, dict) and json.loads(json.dumps(result))["df"] == 48
    assert "<td>x</td><td>3.9324</td><td>0.4155</td>" in result._repr_html_()
    assert "<td>5 %</td><td>95 %</td>" in result._repr_html_()


def test_describe_and_the_lines_that_were_read(cli):
    out = cli("describe mine.csv", "Title\na,b\n1,10\n,5\n2,30\n6,20\n")[1]
    assert out.startswith("mine.csv: 3 rows, from lines 3,5-6\n")
    table = [line.split() for line in out.splitlines()]
    for row in "3 6 20", "mean 3 20", "std 2.645751 10", "75% 4 25":
        assert row.split() in table


def test_describe_keeps_the_digits_of_timestamps(cli):
    out = cli("describe mine.csv", "1700000000,1\n1700000000.001,2\n")[1]
    assert re.search(r"mean +1700000000.0005 ", out)


def precise_line(seed):
    draw = random.Random(seed)
    start, step, slope, scatter = (10 ** draw.uniform(-4, 6) for _ in range(4))
    x = [start + step * i for i in range(5)]
    return [
        [a, 7 - slope * a + slope * step * scatter * 1e-7 * draw.random()] for a in x
    ]


@cases(
    "make",
    {
        "noisy": noisy_line,
        "far": lambda n: noisy_line(n, 1.7e12),
        "precise": precise_line,
    },
)
def test_the_printed_line_stays_within_a_tenth_of_the_rmse(cli, make):
    for seed in range(40):
        data = make(seed)
        out = cli("fit mine.csv", as_csv(data))[1]
        a, sign, b = re.search(r"y = (\S+) (.) (\S+) \* x", out).groups()
        b0, b1, sse = exact_line(data)
        allowed = (sse / len(data)) ** 0.5 / 10 + 1e-14 * max(abs(y) for _, y in data)
        for x in Fraction(min(data)[0]), Fraction(max(data)[0]):
            assert abs(Fraction(a) - b0 + (Fraction(sign + b) - b1) * x) <= allowed


@cases(
    "data, equation",
    {
        "a spring": (
            [[1000, 104.4], [2000, 208.9], [3000, 313.3], [4000, 417.8]],
            "-0.05 + 0.10446",
        ),
        "a small intercept": (
            [[x, 0.05 + 1e8 * x] for x in (0, 1, 2, 900)],
            "0.05 + 100000000",
        ),
        "through the origin": ([[0.1, -0.3], [0.2, -0.6], [0.7, -2.1]], "0 - 3"),
        "far from the origin": ([[10.1, 30.3], [10.2, 30.6], [10.3, 30.9]], "0 + 3"),
        "two clocks": ([[1.7e12 + t, 1.7e12 + t + 5] for t in (0, 10, 20)], "5 + 1"),
        "a small, real intercept": ([[-1, 4.01], [0, -7.99], [1, 4.01]], "0.01 + 0"),
        "flat, far out": (
            [[1e6 + 0.25, 0.1], [1e6 + 0.5, 0.9], [1e6 + 0.75, 0.1 + 1e-16]],
            "0.367 + 0",
        ),
        "flat": ([[0.1, 1], [0.2, 5], [0.3, 1]], "2.333 + 0"),
    },
)
def test_equations(cli, data, equation):
    assert f"y = {equation} * x" in cli("fit mine.csv", as_csv(data))[1]


def test_rounding_errors_are_not_shown_as_figures(cli):
    out = cli("fit mine.csv", "0.1,-0.3\n0.2,-0.6\n0.7,-2.1\n")[1]
    assert "RMSE  0\n  R^2   1\n  r     -1\n" in out
    assert "R^2   0\n  r     0\n" in cli("fit mine.csv", "0.1,1\n0.2,5\n0.3,1\n")[1]
    assert "exactly on" in cli("summary mine.csv", "36.1,1\n36.2,2\n36.3,3\n36.4,4")[1]


def test_json_keeps_every_digit_of_timestamps(cli):
    data = noisy_line(9, 1.7e12)
    out = cli("fit mine.csv --json --predict 1700000000050", as_csv(data))[1]
    figures, (b0, b1, sse) = json.loads(out), exact_line(data)
    assert [figures[key] for key in ("n", "intercept", "slope", "rmse")] == approx(
        [14, float(b0), float(b1), (sse / 14) ** 0.5], rel=1e-10
    )
    exact = float(b0 + b1 * 1700000000050)
    assert figures["predictions"][0]["y"] == approx(exact, rel=1e-10)


def test_what_is_undefined_is_null(cli):
    flat = "1,0.1\n2,0.1\n4,0.1\n"
    figures = json.loads(cli("fit mine.csv --json", flat)[1])
    assert figures["r_squared"] is figures["r"] is None
    assert json.loads(cli("summary mine.csv --json", flat)[1])["slope_p"] is None
    two = json.loads(cli("fit mine.csv --json --predict 9", "1,2\n3,6\n")[1])
    assert two["predictions"] == [
        {"x": 9, "y": 18, "interval": None, "outside_range": True}
    ]


def test_only_predictions_outside_the_range_are_marked(cli):
    assert "outside" not in cli("fit insurance --predict 0 124")[1]
    out = cli("fit insurance --predict -1 85 125")[1]
    assert out.count("outside the data's range, 0 to 124") == 2


def test_a_line_of_ones_own(cli):
    assert (
        "3.75 for your line, 2.4 for the best"
        in cli("fit mine.csv --try 1 0.5", as_csv(FIVE))[1]
    )
    assert "2.40001 for your line, 2.4 for" in cli("fit mine.csv --try 0.4015 0.8")[1]
    figures = json.loads(cli("fit mine.csv --try 1 -0.5 --json")[1])
    assert (figures["own_squared_error"], figures["squared_error"]) == approx(
        (73.75, 2.4)
    )


def test_the_row_that_decides_the_line_is_named(cli):
    out = cli("fit anscombe3")[1]
    assert "line 4 (x = 13, y = 12.74)" in out and "11 rows" in out
    assert "distance is 1.393. Without it, the slope would be 0.345." in out
    assert "infinite. Without it, there is no slope" in cli("fit anscombe4")[1]
    assert "Cook" not in cli("fit insurance")[1]


@pytest.mark.parametrize("rows", [7, 8, 25])
def test_rows_are_named_exactly_when_their_distance_is_above_1(cli, rows):
    named = 0
    for seed in range(25):
        data = [*noisy_line(39)[: rows - 1], [60 + 3 * seed, 320 - 3 * seed]]
        found = json.loads(cli("fit mine.csv --json", "\n" + as_csv(data))[1])
        wanted = [i + 3 for i, d in enumerate(exact_cooks(data)) if d > 1 and rows > 7]
        assert [row["line"] for row in found.get("influential", [])] == wanted
        named += bool(wanted)
    assert 0 < named < 25 or rows == 7


@pytest.mark.parametrize("command", ["fit", "summary"])
def test_timestamps_a_millisecond_apart_keep_ten_digits(cli, command):
    data = [
        [1_700_000_000_000 + t, y]
        for t, y in [(0, 2), (1, 3.5), (3, 4), (4, 7), (8, 9)]
    ]
    _, b1, sse = map(float, exact_line(data))
    sxx, syy = 38.8, 32.2
    figures = json.loads(cli(f"{command} mine.csv --json", as_csv(data))[1])
    assert [figures[key] for key in ("slope", "slope_se", "r_squared", "r")] == approx(
        [b1, (sse / 3 / sxx) ** 0.5, 1 - sse / syy, (1 - sse / syy) ** 0.5], rel=1e-10
    )
