import math

import pytest
from answers import CARS, NORRIS, exact_cooks, exact_line, noisy_line
from pytest import approx

import scratchreg as s


def test_insurance(insurance):
    result = s.summary(insurance)
    assert result["slope_se"] == approx(0.1954655818, abs=5e-11)
    assert result["slope_p"] == approx(2.046637845e-25, rel=1e-9, abs=0)
    assert result["slope_ci"] == approx((3.0229659726, 3.8046811475), abs=5e-11)
    assert s.prediction_interval(insurance, 85) == approx((233.775, 386.564), abs=5e-4)
    assert s.confidence_interval(insurance, 85) == approx((284.265, 336.074), abs=5e-4)


def test_what_r_prints_for_cars():
    result = s.summary(CARS)
    for name, printed, interval in (
        ("intercept", "-17.579095 6.7584 -2.601 0.0123", (-31.167850, -3.990340)),
        ("slope", "3.932409 0.4155 9.464 1.49e-12", (3.096964, 4.767853)),
    ):
        row = [result[name + part] for part in ("", "_se", "_t", "_p")]
        assert "{:.6f} {:.4f} {:.3f} {:.3g}".format(*row) == printed
        assert result[name + "_ci"] == approx(interval, abs=5e-7)
    assert result["residual_se"] == approx(15.38, abs=0.005)
    assert result["r_squared"] == approx(0.6510794, abs=5e-8)
    assert s.confidence_interval(CARS, 15) == approx((37.02115, 45.79292), abs=5e-6)
    assert s.prediction_interval(CARS, 15) == approx((10.17482, 72.63925), abs=5e-6)


def test_what_nist_certifies_for_norris():
    result = s.summary(NORRIS)
    keys = "intercept_se", "slope_se", "residual_se", "r_squared"
    assert [result[key] for key in keys] == approx(
        [0.232818234301152, 0.429796848199937e-3, 0.884796396144373, 0.999993745883712],
        rel=1e-13,
        abs=0,
    )


def test_timestamps_lose_no_digits():
    for seed in range(10):
        far = noisy_line(seed, 1.7e12)
        near = [[x - 1.7e12, y] for x, y in far]
        exact = float(exact_line(far)[2] / (len(far) - 2)) ** 0.5
        assert s.residual_se(far) == approx(exact, rel=1e-10)
        interval = s.prediction_interval(near, 30)
        assert s.prediction_interval(far, 1.7e12 + 30) == approx(interval, rel=1e-9)


def test_a_little_scatter_on_huge_x_is_not_a_perfect_fit():
    data = [[1.7e15 + 100 * i, 100 * i + 0.1 * (i % 2)] for i in range(9)]
    exact = float(exact_line(data)[2] / 7) ** 0.5
    assert s.residual_se(data) == approx(exact, rel=1e-4)


def test_more_confidence_is_wider(insurance):
    low, high = s.summary(insurance, confidence=0.99)["slope_ci"]
    assert (high - low) / 2 == approx(2.659 * 0.1954655818, rel=2e-4)  # a t table


def test_two_points_have_no_degrees_of_freedom():
    with pytest.raises(ValueError, match="degrees of freedom"):
        s.summary([[1, 2], [3, 5]])


@pytest.mark.parametrize("y, r2", [([0.3, 0.6, 2.1], 1), ([0.1, 0.1, 0.1], None)])
def test_a_perfect_fit_has_no_p_value(y, r2):
    data = list(zip([0.1, 0.2, 0.7], y))
    result = s.summary(data)
    assert (result["slope_se"], result["slope_p"], result["r_squared"]) == (0, None, r2)
    assert s.prediction_interval(data, 0.2) == approx((y[1], y[1]))


def test_r_has_the_sign_of_the_slope():
    falling = [[x, -y] for x, y in CARS]
    assert s.summary(falling)["r"] == approx(-0.8068949, abs=5e-8)  # as R prints it


def test_the_published_cooks_distances(insurance):
    assert max(s.cooks_distance(s.load_dataset("anscombe3"))) == approx(1.393, abs=5e-4)
    assert max(s.cooks_distance(insurance)) == approx(0.118, abs=5e-4)
    fourth = s.load_dataset("anscombe4")
    assert [math.isinf(d) for d in s.cooks_distance(fourth)] == [
        x == 19 for x, _ in fourth
    ]


@pytest.mark.parametrize("offset, stray", [(0, 50), (1.7e12, 1.7e12), (0, 1.7e12)])
def test_cooks_distance_by_its_definition(offset, stray):
    for seed in range(8):
        data = [*noisy_line(seed, offset), [stray, 7]]
        assert s.cooks_distance(data) == approx(exact_cooks(data), rel=1e-9)


def test_cooks_distance_of_a_perfect_fit_is_undefined():
    with pytest.raises(ValueError, match="perfect fit"):
        s.cooks_distance([[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]])
