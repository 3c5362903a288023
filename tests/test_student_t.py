import math

import pytest
from pytest import approx

from scratchreg import t_critical, t_p_value


@pytest.mark.parametrize("t", [0, 1e-9, 0.3, 1, 7, 1e4, 1e16, 1e90])
def test_the_closed_forms_for_one_and_two_degrees(t):
    root = math.sqrt(t * t + 2)
    assert t_p_value(t, 1) == approx(math.atan2(1, t) * 2 / math.pi, rel=1e-12, abs=0)
    assert t_p_value(-t, 2) == approx(2 / (root * (root + t)), rel=1e-12, abs=0)


@pytest.mark.parametrize(
    "t, df, p",
    [
        (0.5, 3, 6.514479648482e-01),
        (2, 7, 8.561932856298e-02),
        (40, 61, 1.764590334219e-45),
        (1e60, 3, 2.205315581687e-180),
        (3, 1000, 2.766709044238e-03),
        (1.96, 1000000, 4.999606758527e-02),
        (30, 1000000, 1.202009423366e-197),
    ],
)
def test_p_values_from_scipy(t, df, p):
    assert t_p_value(t, df) == approx(p, rel=1e-10, abs=0)


@pytest.mark.parametrize(
    "confidence, df, t",
    [
        (0.95, 5, 2.570581835636),
        (0.5, 30, 0.682755693321),
        (0.999999, 61, 5.438963741657),
        (0.95, 1000000, 1.959966356814),
        (0.999, 1, math.tan(0.999 * math.pi / 2)),
    ],
)
def test_critical_values_from_scipy(confidence, df, t):
    assert t_critical(confidence, df) == approx(t, rel=1e-10)


def test_bad_arguments():
    for confidence in 0, 1, 95, math.nan:
        with pytest.raises(ValueError, match="between 0 and 1"):
            t_critical(confidence, 5)
    for t, df in (2, 0), (math.nan, 5), (2, math.nan):
        with pytest.raises(ValueError, match="df 1 or more|NaN"):
            t_p_value(t, df)
