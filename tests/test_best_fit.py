import statistics

import pytest
from answers import Y_HAT, noisy_line, numbers
from pytest import approx

import scratchreg as s


def test_every_figure_of_the_insurance_tutorial(insurance):
    X, y = s.columns(insurance)
    m, b = s.best_fit_slope(X=X, y=y)
    assert (m, b) == approx((3.41382356007, 19.9944857591), abs=5e-11)
    y_hat = [m * x + b for x in X]
    assert y_hat == approx(numbers(Y_HAT), abs=5e-9)
    assert s.r_squared(y, y_hat) == approx(0.833346671979, abs=5e-13)
    assert (1 - s.r_squared(y, y_hat)) * 100 == approx(16.6653328021, abs=5e-11)
    assert m * 85 + b == approx(310.169488365, abs=5e-10)


def test_timestamps_keep_their_slope():
    X = [1700000000 + step for step in (0, 10, 20, 30)]
    assert s.best_fit_slope(X, [1, 2, 3, 4])[0] == approx(0.1, rel=1e-15)


def test_y_hat_may_be_one_number():
    assert s.squared_Error([1, 2, 6], 3) == 14
    assert s.residuals([1, 2, 6], 3) == [-2, -1, 3]
    assert s.r_squared([1, 2, 6], 3) == 0


def test_correlation_stays_within_its_range():
    assert -1 <= s.correlation([0.1, 0.2, 0.5], [-0.9, -1.8, -4.5]) < -0.999999
    assert s.correlation([1, 2, 3], [2, 4, 6]) == 1


def test_correlation_agrees_with_statistics_and_r_squared():
    for seed in range(30):
        data = noisy_line(seed)
        x, y = s.columns(data)
        r = s.correlation(x, y)
        assert r == approx(statistics.correlation(x, y), rel=1e-14)
        assert r * r == approx(s.r_squared(y, s.simple_linear_regression(data, data)))


def test_deviations_of_large_values_keep_their_digits():
    assert s.deviations([1.7e15, 1.7e15, 1.7e15 + 1]) == approx([-1 / 3, -1 / 3, 2 / 3])
    assert s.deviations([0.1, 0.1, 0.1]) == [0, 0, 0]


def test_slope_through_origin(insurance):
    assert s.slope_through_origin(insurance) == approx(3.845346, abs=5e-7)
    assert s.slope_through_origin([[2, 5], [2, 7]]) == 3
    with pytest.raises(ValueError, match="x is always 0"):
        s.slope_through_origin([[0, 1], [0, 2]])
