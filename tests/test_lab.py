import json
import statistics
from pathlib import Path

import pytest
from answers import as_csv, cases, exact_line, noisy_line, rows
from pytest import approx

import scratchreg as s
from scratchreg.showing.formatting import with_error

# Massart and others, Handbook of Chemometrics and Qualimetrics, Part A.
MASSART = rows(range(0, 60, 10), [4, 21.2, 44.6, 61.8, 78, 105.2])


@cases(
    "readings, x, margin",
    {
        "one low": ([15], 6.1, 4.9),
        "one high, as a number": (90, 43.9, 4.9),
        "five high": ([90] * 5, 43.9, 3.2),
    },
)
def test_massarts_example(readings, x, margin):
    found, low, high = s.read_off(MASSART, readings)
    assert (found, found - low, high - found) == approx((x, margin, margin), abs=0.05)


@pytest.mark.parametrize("offset, scale", [(0, 1), (0, -1), (1.7e12, 1)])
def test_read_off_by_its_formula_in_fractions(offset, scale):
    for seed in range(5, 15):
        data = noisy_line(seed, offset, scale)
        b0, b1, sse = exact_line(data)
        n, near = len(data), [x - offset for x, _ in data]
        x = float((200 - b0) / b1 - int(offset))
        leverage = 1 / n + (x - statistics.mean(near)) ** 2 / n / statistics.pvariance(
            near
        )
        se = (sse / (n - 2) / b1**2 * (1 / 2 + leverage)) ** 0.5
        margin = s.t_critical(0.9, n - 2) * se
        found = [v - offset for v in s.read_off(data, [190, 210], confidence=0.9)]
        want = [x, x - margin, x + margin]
        assert found == approx(want, rel=1e-12, abs=1e-15 * offset)


def test_no_x_is_read_off_a_line_that_may_be_flat(cli):
    five = s.load_dataset("five_points")  # its slope's p-value is 0.066
    assert s.read_off(five, 2.8, confidence=0.9)[0] == approx(3)
    for data in five, [[1, 2], [2, 2], [3, 2]]:
        with pytest.raises(ValueError, match="interval includes 0"):
            s.read_off(data, 2)
    status, out, err = cli("fit five_points --read-off 2 --plot a.svg")
    assert (status, out) == (1, "") and "no x can be read off" in err
    assert not Path("a.svg").exists()


def test_nists_lines_through_the_origin():
    no_int_1 = [[x, x + 70] for x in range(60, 71)]
    assert s.origin_slope_se(no_int_1) == approx(0.0165289256198347, rel=1e-13)
    no_int_2 = [[4, 3], [5, 4], [6, 4]]
    assert s.origin_slope_se(no_int_2) == approx(0.0420827318078432, rel=1e-13)
    with pytest.raises(ValueError, match="at least two"):
        s.origin_slope_se([[4, 3]])


def test_fit_reads_off_each_y_and_marks_it(cli):
    out = cli("fit mine.csv --read-off 15 90 120 --plot a.svg", as_csv(MASSART))[1]
    assert "  slope      1.982 +/- 0.072 (standard error)\n" in out
    assert "At y = 15, read off x = 6.1 +/- 4.9 (95% interval)\n\n" in out
    assert "At y = 90, read off x = 43.9 +/- 4.9 (95% interval)\n\n" in out
    assert "(95% interval)\n    x is outside the data's range, 0 to 50" in out
    assert out.count("X") == 3
    assert ">15 reads off as 6.1 ± 4.9 (95% interval)<" in Path("a.svg").read_text(
        "utf-8"
    )
    first, _ = json.loads(cli("fit mine.csv --read-off 15 90 --json")[1])["read_off"]
    assert first.pop("interval") == approx([1.2, 11], abs=0.05)
    assert first == approx({"y": 15, "x": 6.1, "outside_range": False}, abs=0.05)


@cases(
    "text", {"two points": "1,2\n3,7\n", "a perfect fit": "0.1,0.3\n0.2,0.6\n0.7,2.1\n"}
)
def test_no_scatter_has_no_standard_errors(cli, text):
    assert "+/-" not in cli("fit mine.csv", text)[1]
    figures = json.loads(cli("fit mine.csv --json")[1])
    assert figures["slope_se"] is figures["intercept_se"] is None


def test_reading_off_without_scatter(cli):
    assert (
        "read off x = 0.5\n" in cli("fit mine.csv --read-off 1.5", "0,0\n1,3\n4,12")[1]
    )
    assert "three points" in cli("fit mine.csv --read-off 1.5", "0,0\n1,3\n")[2]


@pytest.mark.parametrize(
    "value, error, text",
    [
        (1.23456, 0.0996, "1.23 +/- 0.10"),
        (-0.0004, 0.02, "0.000 +/- 0.020"),
        (123.4, 9.96, "123 +/- 10"),
        (9449.96, 378.75, "9450 +/- 380"),
        (1.6021e-19, 3.14e-22, "(1.6021 +/- 0.0031)e-19"),
        (1.22e-9, 4.2e-11, "(1.220 +/- 0.042)e-9"),
        (1.9e-8, 2.4e-8, "(1.9 +/- 2.4)e-8"),
        (-3e-12, 2.4e-8, "(0.0 +/- 2.4)e-8"),
        (9.9996e-7, 2.4e-9, "(1.0000 +/- 0.0024)e-6"),
        (-5.5e14, 1.26e13, "(-5.50 +/- 0.13)e14"),
        (0.00123, 0.000045, "0.001230 +/- 0.000045"),
        (1700000000012.3, 4.2, "1.7000000000123e12 +/- 4.2"),
    ],
)
def test_an_error_has_two_digits_and_its_value_ends_there(value, error, text):
    assert with_error(value, error) == text
