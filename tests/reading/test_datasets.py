import statistics

import pytest
from pytest import approx

import scratchreg as s


def test_the_insurance_tutorials_head_and_describe_table(insurance):
    head = [[108, 392.5], [19, 46.2], [13, 15.7], [124, 422.2], [40, 119.4]]
    assert insurance[:5] == head
    x, y = map(s.describe, s.columns(insurance))
    assert list(x) == ["count", "mean", "std", "min", "25%", "50%", "75%", "max"]
    assert [[round(v, 6) for v in table.values()] for table in (x, y)] == [
        [63, 22.904762, 23.351946, 0, 7.5, 14, 29, 124],
        [63, 98.187302, 87.327553, 0, 38.85, 73.4, 140, 422.2],
    ]


def test_describe_on_nists_numacc3():
    table = s.describe([1000000.2] + [1000000.1, 1000000.3] * 500)
    assert table["mean"] == approx(1000000.2, rel=1e-15)
    assert table["std"] == approx(0.1, rel=1e-9)


def test_describe_needs_two_values():
    with pytest.raises(ValueError, match="at least two"):
        s.describe([1])


@pytest.mark.parametrize("number", "1234")
def test_anscombes_published_figures(number):
    x, y = s.columns(s.load_dataset("anscombe" + number))
    assert (len(x), statistics.mean(x), statistics.variance(x)) == (11, 9, 11)
    assert statistics.linear_regression(x, y) == approx((0.5, 3), abs=0.003)
    assert statistics.correlation(x, y) == approx(0.816, abs=0.001)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="five_points, four_points, insurance"):
        s.load_dataset("../insurance")
