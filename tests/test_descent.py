import contextlib

import pytest
from answers import NORRIS, digits, exact_line, noisy_line
from pytest import approx

import scratchreg as s


@pytest.mark.parametrize("offset, scale", [(0, 1), (1.7e12, 1), (4e4, 900), (0, 1e-12)])
def test_the_defaults_reach_nine_digits(offset, scale):
    for seed in range(10):
        data = noisy_line(seed, offset, scale)
        for rows in data, [row[::-1] for row in data]:
            assert min(map(digits, s.gradient_descent(rows), exact_line(rows))) > 9


@pytest.mark.parametrize(
    "data, line",
    [
        ([[1, 0.1], [2, 0.1], [4, 0.1]], [0.1, 0]),
        ([[1, 0], [2, 0]], [0, 0]),
        ([[0.1, 1], [0.2, 5], [0.3, 1]], [7 / 3, 0]),
        ([[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]], [0, 3]),
        ([[1000.1, 3000.3], [1000.2, 3000.6], [1000.7, 3002.1]], [0, 3]),
        (NORRIS, [-0.262323073774029, 1.00211681802045]),
    ],
)
def test_flat_lines_and_small_intercepts(data, line):
    assert s.gradient_descent(data) == approx(line, abs=1e-9)


def test_the_raw_insurance_data(insurance):
    line = s.gradient_descent(insurance, 0.0009, passes=25000, standardise=False)
    assert min(map(digits, line, exact_line(insurance))) > 9
    with pytest.raises(ValueError, match="lower learning_rate"):
        s.gradient_descent(insurance, 0.001, standardise=False)


@pytest.mark.parametrize("rate", [1.01, 50, 1e155, 1e308, float("inf")])
def test_divergence_is_an_error(insurance, rate):
    with pytest.raises(ValueError, match="lower learning_rate"):
        s.gradient_descent(insurance, rate)


def test_a_rate_that_is_too_high_can_be_watched_until_it_overflows(insurance):
    slopes = [b1 for _, b1, _ in s.descent_steps(insurance, 1.5, passes=50)]
    best = float(exact_line(insurance)[1])
    assert slopes == approx([best - best * (-2) ** k for k in range(51)])
    losses = []
    with pytest.raises(ValueError, match="lower learning_rate"):
        losses.extend(loss for _, _, loss in s.descent_steps(insurance, 1.5, 2000))
    assert 1e290 < losses[-1] < float("inf")


@pytest.mark.parametrize(
    "data, settings",
    [
        (noisy_line(3), {"passes": 20}),
        (noisy_line(3), {"learning_rate": 1}),
        (noisy_line(3, 1.7e12), {"passes": 20}),
        (noisy_line(3, 1.7e9), {"learning_rate": 1e-19, "standardise": False}),
        (noisy_line(3, 0, 1e-12), {"standardise": False}),
    ],
)
def test_an_unfinished_line_is_an_error(data, settings):
    with pytest.raises(ValueError, match="not settled"):
        s.gradient_descent(data, **settings)


def test_each_step_has_its_own_lines_loss(insurance):
    steps = list(s.descent_steps(insurance, passes=10))
    assert len(steps) == 11
    for b0, b1, loss in steps:
        assert loss == approx(sum((b0 + b1 * x - y) ** 2 for x, y in insurance) / 63)
    assert all(a[2] > b[2] for a, b in zip(steps, steps[1:]))


@pytest.mark.parametrize("settings", [(0, 5), (-0.1, 5), (float("nan"), 5), (0.1, -1)])
def test_bad_settings(insurance, settings):
    with pytest.raises(ValueError, match="must be above 0|0 or more"):
        s.gradient_descent(insurance, *settings)


def test_a_line_that_is_right_to_eight_digits_has_settled(insurance):
    line = s.gradient_descent(insurance, 0.01, 1000)
    assert min(map(digits, line, exact_line(insurance))) > 8
    assert s.gradient_descent([[1, 2], [2, 4], [5, 10]], 0.01, 1000) == approx(
        [0, 2], abs=1e-7
    )


def test_any_line_that_is_returned_has_six_digits():
    returned = 0
    for passes in range(10, 50):
        data = noisy_line(passes)
        with contextlib.suppress(ValueError):
            line = s.gradient_descent(data, passes=passes)
            assert min(map(digits, line, exact_line(data))) > 6
            returned += 1
    assert 10 < returned < 30
