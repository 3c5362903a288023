import shutil
import statistics

import pytest
from answers import FIVE, NORRIS, digits, exact_line, noisy_line
from pytest import approx

import scratchreg as s
from scratchreg import regression

FOUR = [[1.0100, 2.1122], [5.5277, 10.1302], [8.5186, 16.6620], [7.0032, 14.8540]]


def by_means(data):
    return s.best_fit_slope(*s.columns(data))[::-1]


def test_every_figure_of_the_list_tutorial():
    x, y = s.columns(FOUR)
    mean_x, mean_y = s.mean(x), s.mean(y)
    figures = [
        *(mean_x, s.variance(x, mean_x), mean_y, s.variance(y, mean_y)),
        s.covariance(x, mean_x, y, mean_y),
        *s.coefficients(FOUR),
        s.evaluate_algorithm(FOUR, s.simple_linear_regression),
        s.evaluate_algorithm(FIVE, s.simple_linear_regression),
    ]
    printed = "5.515 31.532 10.940 126.647 62.770 -0.039 1.991 0.650 0.693"
    assert [f"{figure:.3f}" for figure in figures] == printed.split()
    assert s.simple_linear_regression(FOUR, FOUR) == approx(
        [1.9716689323220757, 10.96513094501911, 16.919166302341544, 13.902433820317263],
        rel=1e-14,
    )
    assert s.simple_linear_regression(train=FIVE, test=FIVE) == [
        1.1999999999999995,
        1.9999999999999996,
        3.5999999999999996,
        2.8,
        4.3999999999999995,
    ]


def test_the_same_digits_on_every_python():
    assert s.simple_linear_regression(FOUR, [[1.01]]) == [1.9716689323220788]


@pytest.mark.parametrize("fit", [s.coefficients, by_means])
def test_norris_has_13_digits(fit):
    b0, b1 = fit(NORRIS)
    assert digits(b0, -0.262323073774029) >= 13
    assert digits(b1, 1.00211681802045) >= 13


@pytest.mark.parametrize("fit", [s.coefficients, by_means])
@pytest.mark.parametrize("offset", [0, -1e4, 1.7e9, 1.7e12])
def test_as_many_digits_as_statistics(fit, offset):
    for seed in range(40):
        data = noisy_line(seed, offset)
        slope, intercept = statistics.linear_regression(*s.columns(data))
        for ours, theirs, exact in zip(fit(data), (intercept, slope), exact_line(data)):
            assert digits(ours, exact) >= digits(theirs, exact) - 0.3  # the last bit


def test_the_imported_function_gives_the_lesson_codes_own_answer():
    flat = [[1, 0.1], [2, 0.1], [4, 0.1]]
    assert s.coefficients(flat) == regression.coefficients(flat)
    assert s.coefficients(flat) == approx([0.1, 0], abs=1e-16)


def test_evaluate_algorithm_hides_y_and_prints_nothing(capsys):
    data = [[1, 3], [2, 4]]

    def vandal(train, test):
        assert test == [[1, None], [2, None]]
        train[0][1] = 0
        return [0, 0]

    assert s.evaluate_algorithm(data, vandal) == approx(12.5**0.5)
    assert data == [[1, 3], [2, 4]]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("test", [[6, 7], [[6, 7, 8]], [[]]])
def test_test_rows_must_be_rows(test):
    with pytest.raises(ValueError, match=r"must be \[x\]"):
        s.simple_linear_regression(FIVE, test)


def test_the_file_stands_alone(python, tmp_path):
    shutil.copy(regression.__file__, tmp_path)
    result = python("-m", "doctest", "-v", "regression.py")
    assert result.returncode == 0
    assert "regression.coefficients" in result.stdout
