import math
import random
from xml.etree import ElementTree

import pytest
from answers import noisy_line
from pytest import approx

import scratchreg as s
from scratchreg.drawing import Axis

AWKWARD = '<b>&"$x_1$|'


def elements(plot, tag):
    return ElementTree.fromstring(plot._repr_svg_()).findall(".//{*}" + tag)


def dots(plot):
    return [(float(c.get("cx")), float(c.get("cy"))) for c in elements(plot, "circle")]


def test_points_are_drawn_where_the_ticks_say():
    plot = s.plot_data([[0, 1000], [40, 3000], [100, 2000]])
    labels = {t.text: t for t in elements(plot, "text")}
    x, y = dots(plot)[1]
    assert x == approx(float(labels["40"].get("x")), abs=1)
    assert y == approx(float(labels["3000"].get("y")) - 5, abs=1)  # its baseline


def test_the_line_the_prediction_and_the_band(insurance):
    plot = s.plot_fit(insurance, 85, band=True, x_label="claims", y_label="payment")
    words = [t.text for t in elements(plot, "text")]
    assert "payment = 19.994 + 3.414 · claims" in words
    assert "predicted (85, 310.169)" in words
    assert plot.line[0] == approx((0, 19.9944857591))
    at_zero = [y for x, y in plot.band if x == 0]
    assert at_zero == approx(s.prediction_interval(insurance, 0))
    assert str(plot).count("X") == 1


def test_the_residuals_of_a_perfect_fit_show_no_pattern():
    assert s.plot_residuals([[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]]).y == [0, 0, 0]


def test_names_stay_text():
    plot = s.plot_fit(
        noisy_line(0), x_label=AWKWARD, y_label="a\0\x1b\uffffb", title="<"
    )
    assert {AWKWARD, "a   b"} <= {t.text for t in elements(plot, "text")}
    assert elements(plot, "title")[0].text == "<"


@pytest.mark.parametrize(
    "data",
    [
        [[1, 2], [3, 5]],
        [[1, 0], [2, 0], [4, 0]],
        [[-3, -0.1], [-2, -0.1]],
        noisy_line(1, 1.7e12),
        noisy_line(2, 0, 1e-11),
        [row[::-1] for row in noisy_line(3, 1.7e15)],
        noisy_line(4, 0, -1e50),
    ],
)
def test_awkward_data_fits_the_frame(data):
    for plot in (
        s.plot_data(data, joined=True),
        s.plot_fit(data),
        s.plot_residuals(data),
    ):
        assert len(dots(plot)) == len(data)
        assert all(50 < x < 700 and 84 < y < 414 for x, y in dots(plot))
        lines = str(plot).splitlines()
        assert str(plot).isascii() and len(lines) < 20 and max(map(len, lines)) < 90


def test_ticks_are_round_distinct_and_in_place():
    draw = random.Random(0)
    for _ in range(500):
        span = 10 ** draw.uniform(-12, 12)
        low = span * draw.choice([-1, 1]) * 10 ** draw.uniform(-2, 11)
        axis = Axis([low, low + span])
        ticks = axis.ticks(7)
        values = [float(label) for _, label in ticks]
        assert 2 <= len(set(values)) == len(ticks) <= 8
        assert [at for at, _ in ticks] == approx(list(map(axis.place, values)))
        step = values[1] - values[0]
        assert round(step / 10 ** math.floor(math.log10(step * 1.01)), 2) in (1, 2, 5)


def test_a_crowd_makes_a_small_file_that_keeps_its_outlier():
    crowd = [[x, y] for x in range(400) for y in range(200)]  # fills every square
    assert len(s.plot_data(crowd)._repr_svg_()) < 1_000_000
    crowd.insert(1234, [200, 900])
    assert len([y for _, y in dots(s.plot_data(crowd)) if y < 300]) == 1


def test_a_long_joined_path_keeps_its_spike():
    data = [[x, 50 * (x == 7777) + x % 2] for x in range(20_000)]
    plot = s.plot_data(data, joined=True)
    corners = elements(plot, "polyline")[-1].get("points").split()
    assert len(corners) < 3000
    assert min(float(corner.split(",")[1]) for corner in corners) < 110
    with pytest.raises(ValueError, match="sort the rows"):
        s.plot_data([[x % 2, x] for x in range(20_000)], joined=True)._repr_svg_()


def test_only_svg_is_saved(tmp_path):
    with pytest.raises(ValueError, match=".svg"):
        s.plot_data([[1, 2]]).save(tmp_path / "plot.png")
    assert not list(tmp_path.iterdir())
