import math
import random
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from answers import FIVE, noisy_line
from pytest import approx

import scratchreg as s
from scratchreg.plotting.picture import axis_for

AWKWARD = '<b>&"$x_1$|'


def elements(plot, tag):
    return ElementTree.fromstring(plot._repr_svg_()).findall(".//{*}" + tag)


def dots(plot):
    return [(float(c.get("cx")), float(c.get("cy"))) for c in elements(plot, "circle")]


def words(plot):
    return [t.text for t in elements(plot, "text")]


def corners(element):
    return [tuple(map(float, p.split(","))) for p in element.get("points").split()]


def data_at(plot, pixel):
    """Read a pixel's x and y off the picture, by the first and the last dot."""
    ends = zip(pixel, dots(plot)[0], dots(plot)[-1], (plot.x, plot.y))
    return [v[0] + (v[-1] - v[0]) * (p - a) / (b - a) for p, a, b, v in ends]


def test_points_are_drawn_where_the_ticks_say():
    plot = s.plot_data([[0, 1000], [40, 3000], [100, 2000]])
    labels = {t.text: t for t in elements(plot, "text")}
    x, y = dots(plot)[1]
    assert x == approx(float(labels["40"].get("x")), abs=1)
    assert y == approx(float(labels["3000"].get("y")) - 5, abs=1)  # its baseline


def test_the_line_the_prediction_and_the_band(insurance):
    plot = s.plot_fit(insurance, 85, band=True, x_label="claims", y_label="payment")
    assert "payment = 19.994 + 3.414 · claims, R² = 0.833" in words(plot)
    assert "predicted (85, 310.169)" in words(plot)
    assert plot.line[0] == approx((0, 19.9944857591))
    at_zero = [y for x, y in plot.band if x == 0]
    assert at_zero == approx(s.prediction_interval(insurance, 0))
    assert str(plot).count("X") == 1


def test_the_residuals_of_a_perfect_fit_show_no_pattern():
    assert s.plot_residuals([[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]]).y == [0, 0, 0]


def test_names_stay_text():
    plot = s.plot_fit(
        noisy_line(0),
        x_label=AWKWARD,
        y_label="a\0\x1b\uffffb",
        title="<",
        lines={AWKWARD: [0, 1]},
    )
    assert {AWKWARD, "a   b", f"1: {AWKWARD}"} <= set(words(plot))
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
        s.plot_squares(data),
    ):
        assert len(dots(plot)) == len(data)
        assert all(50 < x < 700 and 84 < y < 414 for x, y in dots(plot))
        lines = str(plot).splitlines()
        assert str(plot).isascii() and len(lines) <= 20 and max(map(len, lines)) < 90


def test_ticks_are_round_distinct_and_in_place():
    draw = random.Random(0)
    for _ in range(500):
        span = 10 ** draw.uniform(-12, 12)
        low = span * draw.choice([-1, 1]) * 10 ** draw.uniform(-2, 11)
        axis = axis_for([low, low + span])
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


def test_the_line_the_band_and_the_mark_are_drawn_where_they_belong():
    plot = s.plot_fit(FIVE, 3, band=True)
    band, line, mark, _ = map(corners, elements(plot, "polyline")[-4:])  # and the key
    assert [*data_at(plot, line[0]), *data_at(plot, line[1])] == approx(
        [1, 1.2, 5, 4.4], abs=0.05
    )
    assert data_at(plot, (mark[0][0], mark[1][1])) == approx([3, 2.8], abs=0.05)
    middle = [data_at(plot, band[i])[1] for i in (20, 61)]
    assert middle == approx([-0.318, 5.918], abs=0.1)  # 2.8 +/- 3.182 * 0.98


def test_the_terminal_picture_is_the_right_way_up():
    lines = str(
        s.plot_data([[0, 0], [2, 100], [10, 40]], x_label="t", y_label="v")
    ).splitlines()
    found = {line.split()[0]: line.index("o") for line in lines if "o" in line}
    assert list(found) == ["100", "40", "0"] and (lines[0], lines[-1].strip()) == (
        "v",
        "t",
    )
    ticks = [lines[-2].index(label) for label in (" 2 ", " 10", " 0 ")]
    assert list(found.values()) == approx([at + 1 for at in ticks], abs=1)


def test_a_square_stands_on_each_residual():
    plot = s.plot_squares(FIVE, [1, 0.5])
    assert {
        "y = 1 + 0.5 · x",
        "Squared error: 3.75 for your line, 2.4 for the best",
    } <= set(words(plot))
    unit = (dots(plot)[0][1] - dots(plot)[-1][1]) / 4  # pixels for 1 in y
    for (x, y), dot, square in zip(
        FIVE, dots(plot), elements(plot, "rect")[1:], strict=True
    ):
        left, top, width, height = (
            float(square.get(k)) for k in ("x", "y", "width", "height")
        )
        assert width == height == approx(unit * abs(y - 1 - 0.5 * x), abs=1)
        assert dot[0] in (approx(left, abs=1), approx(left + width, abs=1))
        assert dot[1] == approx(top if y > 1 + 0.5 * x else top + height, abs=1)
    assert "Squared error: 2.4, the least of any line" in str(s.plot_squares(FIVE))


def test_named_lines_have_a_key_that_needs_no_colour():
    plot = s.plot_fit(FIVE, lines={"flat": [3, 0], "steep": [-4, 3]})
    dashed = [e for e in elements(plot, "polyline") if e.get("stroke-dasharray")]
    flat, steep, flat_key, steep_key = (e.get("stroke-dasharray") for e in dashed)
    assert flat == flat_key != steep == steep_key
    assert data_at(plot, corners(dashed[1])[1]) == approx([5, 11], abs=0.1)
    assert {"1: flat", "2: steep", "1", "2"} <= set(words(plot))
    assert str(plot).endswith("111 flat\n222 steep")
    for lines in [[3, 0]], {"short": [3]}:
        with pytest.raises(ValueError, match=r"\[b0, b1\]"):
            s.plot_fit(FIVE, lines=lines)


def test_the_loss_of_a_rate_that_is_too_high(insurance):
    plot = s.plot_loss(s.descent_steps(insurance, 1.5, passes=400))
    assert plot.y[-1] / plot.y[-2] == approx(4) and plot.y[-1] > 1e200
    assert dots(plot)[-1][1] < 110 < 390 < dots(plot)[0][1]
    with pytest.raises(TypeError, match="descent_steps"):
        s.plot_loss(insurance)


def test_show_prints_in_a_terminal_and_displays_in_a_notebook(capsys, monkeypatch):
    plot, displayed = s.plot_fit(FIVE), []
    plot.show()
    assert capsys.readouterr().out == f"{plot}\n"
    monkeypatch.setattr("builtins.display", displayed.append, raising=False)
    plot.show()
    assert displayed == [plot] and capsys.readouterr().out == ""


def test_long_names_leave_room_for_r_squared():
    plot = s.plot_fit(noisy_line(1, 1.7e12), x_label="W" * 99, y_label="M" * 99)
    assert [text for text in words(plot) if re.search(r"\.\.\., R² = 0\.\d+$", text)]


def drawn_by(cli, options, rows="0,4\n10,21.2\n20,44.6\n30,61.8\n40,78\n50,105.2\n"):
    assert cli(f"fit mine.csv --plot a.svg {options}", rows)[0] == 0
    return ElementTree.parse("a.svg").getroot()


def test_a_reading_goes_across_from_y_and_down_to_x(cli):
    picture = drawn_by(cli, "--read-off 60")
    labels = {t.text: t for t in picture.findall(".//{*}text")}
    lines = picture.findall(".//{*}polyline")
    dashed = next(line for line in lines if line.get("stroke-dasharray"))
    (left, _), _, (_, bottom) = next(c for c in map(corners, lines) if len(c) == 3)
    at_10, at_50 = (float(labels[tick].get("x")) for tick in ("10", "50"))
    x = at_10 + (at_50 - at_10) * ((60 - 2.92381) / 1.981714 - 10) / 40
    y = float(labels["60"].get("y")) - 5  # its baseline
    wanted = [(left, y), (x, y), (x, bottom)]
    assert corners(dashed) == [approx(point, abs=0.2) for point in wanted]


@pytest.mark.parametrize("many", [1, 3, 8])
def test_readings_and_predictions_each_have_a_whole_row_in_the_key(cli, many):
    rows = "1e-9,1.2e-12\n2e-9,2.1e-12\n3e-9,3.3e-12\n4e-9,3.9e-12\n"
    close = " ".join(f"2.1234567890{i}e-12" for i in range(1, many + 1))
    picture = drawn_by(cli, f"--read-off {close} --predict 2e-9", rows)
    texts = picture.findall(".//{*}text")
    key = [t for t in texts if t.text.startswith("predicted") or "reads" in t.text]
    assert len(key) == many + 1 and all(t.text.endswith(")") for t in key)
    x_name = next(t for t in texts if t.text == "x")
    heights = [float(t.get("y")) for t in [x_name, *key]]
    assert all(b - a >= 20 for a, b in pairwise(heights))
    assert heights[-1] + 5 < float(picture.get("height"))


def test_a_long_key_is_cut_short_and_says_so():
    plot = s.plot_fit(FIVE, range(100))
    assert words(plot)[-2:] == ["predicted (19, 15.6)", "and 80 more"]


def test_a_long_name_keeps_its_unit():
    name = "Concentration of potassium permanganate in the standard (mol/L)"
    assert words(s.plot_data(FIVE, x_label=name, y_label=name)).count(name) == 2
