import copy
import random

import pytest
from answers import exact_line, noisy_line
from pytest import approx

import scratchreg as s

LINE = s.simple_linear_regression


def test_the_published_figures(insurance):
    four, five = s.load_dataset("four_points"), s.load_dataset("five_points")
    assert s.holdout_rmse(four, five, LINE) == approx(3.624, abs=5e-4)
    assert s.cross_validate(four, LINE, folds=4) == approx(1.146, abs=5e-4)
    assert s.cross_validate(insurance, LINE, folds=63) == approx(36.2974, abs=5e-5)


def test_a_split_repeats_and_disturbs_nothing():
    data = [[x, 2 * x] for x in range(8)]
    before = copy.deepcopy(data), random.getstate()
    train, test = s.train_test_split(data)
    assert test == [[0, 0], [4, 8]]  # on every Python, from Random(0)'s first 8 draws
    assert s.train_test_split(data, seed=1) != (train, test)
    train[0][0] = 99
    assert (data, random.getstate()) == before


@pytest.mark.parametrize("fraction", [0.001, 0.25, 0.999])
@pytest.mark.parametrize("n", [2, 3, 40])
def test_no_side_is_empty_and_no_row_is_lost(n, fraction):
    data = [[x, x * x] for x in range(n)]
    train, test = s.train_test_split(data, test_fraction=fraction)
    assert train and test and sorted(train + test) == data


def test_uneven_folds_are_pooled_and_never_leak():
    data, squares = noisy_line(8), []

    def spy(train, test):
        assert all(y is None for _, y in test)
        assert sorted(x for x, _ in train + test) == sorted(x for x, _ in data)
        b0, b1, _ = exact_line(train)
        squares.extend((b0 + b1 * x - dict(data)[x]) ** 2 for x, _ in test)
        return LINE(train, test)

    assert s.cross_validate(data, spy) == approx((sum(squares) / 13) ** 0.5)
    assert len(squares) == 13


def test_bad_settings(insurance):
    for fraction in 0, 1, 25, float("nan"):
        with pytest.raises(ValueError, match="between 0 and 1"):
            s.train_test_split(insurance, test_fraction=fraction)
    for folds in 1, 64, 2.5:
        with pytest.raises(ValueError, match="from 2 to the 63 rows|whole"):
            s.cross_validate(insurance, LINE, folds)
    with pytest.raises(ValueError, match="two rows"):
        s.train_test_split([[1, 2]])


def test_a_bare_fraction_is_refused_as_it_could_mean_either_set(insurance):
    with pytest.raises(TypeError, match=r"train_test_split\(data, test_fraction="):
        s.train_test_split(insurance, 0.6)
    assert list(map(len, s.train_test_split(insurance, test_fraction=0.6))) == [25, 38]
