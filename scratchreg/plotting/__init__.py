"""Numbers go in, and pictures come out: the data, the line, its errors and the loss.

Each function returns a Plot. plot.save("name.svg") writes it, print(plot) draws it
in a terminal, and a notebook shows it by itself.
"""

import builtins
import os
from collections.abc import Iterable, Mapping

from scratchreg import checks
from scratchreg.plotting import terminal
from scratchreg.plotting.picture import SYMBOLS, Picture
from scratchreg.regression import Numbers, Rows
from scratchreg.rounding import Points
from scratchreg.showing.fitting import Fit
from scratchreg.showing.reports import compared


class Plot(Picture):
    """A picture that saves as SVG, shows itself in a notebook and prints as text."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in .svg."""
        if not os.fspath(path).lower().endswith(".svg"):
            raise ValueError(f"{path}: plots are saved as SVG. End the name with .svg")
        picture = self._repr_svg_()
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(picture)

    def show(self) -> None:
        """Display the picture in a notebook, or draw it in letters in a terminal."""
        display = getattr(builtins, "display", print)  # IPython makes it a built-in
        display(self)

    def _repr_svg_(self) -> str:
        from scratchreg.plotting.svg import Drawing

        return str(Drawing(self))

    def __repr__(self) -> str:
        return terminal.draw(self)


def plot_data(
    data: Rows,
    *,
    joined: bool = False,
    x_label: str = "x",
    y_label: str = "y",
    title: str = "The data",
) -> Plot:
    """Plot the points. With joined=True, a line links them in the rows' order.

    >>> str(plot_data([[1, 1], [2, 3], [4, 3]])).count("o")
    3
    """
    plot = Plot(checks.any_rows(data), x_label, y_label, title)
    plot.joined = joined
    return plot


def plot_fit(
    data: Rows,
    predict: Numbers | float = (),
    *,
    band: bool = False,
    lines: Mapping[str, Numbers] | None = None,
    x_label: str = "x",
    y_label: str = "y",
    title: str | None = None,
) -> Plot:
    """Plot the points and their line, and mark the prediction for each new x.

    band=True shades the 95% prediction interval. lines={"my guess": [b0, b1]} adds
    up to 20 lines of your own, with a key.

    >>> plot_fit([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]], predict=[6]).equation
    'y = 0.4 + 0.8 · x'
    """
    if lines is not None and (
        not isinstance(lines, Mapping) or len(lines) > len(SYMBOLS)
    ):
        raise ValueError('lines must name up to 20 lines, as in {"my guess": [b0, b1]}')
    fit = Fit(
        (checks.scatter_rows if band else checks.line_rows)(data), x_label, y_label
    )
    many = isinstance(predict, Iterable) and not isinstance(predict, str)
    new_x = checks.in_order(predict, "predict", "[85, 90]") if many else [predict]
    plot = draw_fit(fit, [checks.number(x, "predict") for x in new_x], band, title)
    for name, line in (lines or {}).items():
        b0, b1 = checks.own_line(line)
        plot.lines[name] = [(x, b0 + b1 * x) for x, _ in plot.line]
    return plot


def plot_squares(
    data: Rows,
    line: Numbers | None = None,
    *,
    x_label: str = "x",
    y_label: str = "y",
    title: str | None = None,
) -> Plot:
    """Plot a line, [b0, b1], with a square on each residual. The default is the best.

    >>> plot_squares([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]], [1, 0.5]).caption
    'Squared error: 3.75 for your line, 2.4 for the best'
    """
    fit = Fit(checks.line_rows(data), x_label, y_label)
    return draw_squares(fit, None if line is None else checks.own_line(line), title)


def plot_residuals(
    data: Rows, *, x_label: str = "x", y_label: str = "y", title: str | None = None
) -> Plot:
    """Plot each residual. A curve or a funnel says that a line is the wrong model.

    >>> [round(y, 3) for y in plot_residuals([[1, 1], [2, 5], [3, 3]]).y]
    [-1.0, 2.0, -1.0]
    """
    return draw_residuals(Fit(checks.line_rows(data), x_label, y_label), title)


def plot_loss(
    steps: Iterable[tuple[float, float, float]], *, title: str = "Gradient descent"
) -> Plot:
    """Plot the loss after each pass, from what descent_steps yields.

    >>> from scratchreg import descent_steps
    >>> plot_loss(descent_steps([[-1, 1], [1, 5]], 0.25, passes=2)).y
    [4.0, 1.0, 0.25]
    """
    rows = checks.in_order(steps, "steps", "descent_steps(data)")
    if not rows or not all(hasattr(row, "__len__") and len(row) == 3 for row in rows):
        raise TypeError(
            "each step must be (b0, b1, loss): plot_loss(descent_steps(data))"
        )
    losses = [checks.number(loss, "a loss", 1e301) for _, _, loss in rows]
    points = Points(list(range(len(rows))), losses)
    plot = Plot(points, "pass", "mean squared error", title)
    plot.joined = True
    return plot


def draw_fit(fit: Fit, new_x: list[float], band: bool, title: str | None) -> Plot:
    title = "The least-squares line" if title is None else title
    plot = Plot(fit.points, fit.x_name, fit.y_name, title)
    low, high = min(*fit.x_range, *new_x), max(*fit.x_range, *new_x)
    plot.line = [(x, fit.predict(x)) for x in (low, high)]
    plot.equation = fit.equation("·", limit=26)
    plot.marks = [(x, fit.predict(x)) for x in new_x]
    plot.mark_labels = [f"predicted ({x:.15g}, {fit.y_text(y)})" for x, y in plot.marks]
    if band:
        along = [low + (high - low) * i / 40 for i in range(41)]
        lows, highs = zip(*fit.intervals(along))
        plot.band = [*zip(along, lows), *zip(along[::-1], highs[::-1])]
    return plot


def draw_squares(fit: Fit, own: list[float] | None, title: str | None) -> Plot:
    title = "A square on each residual" if title is None else title
    plot = draw_fit(fit, [], False, title)
    plot.squares, plot.caption = True, compared(None, fit.SSE)
    if own:
        plot.line = [(x, own[0] + own[1] * x) for x in fit.x_range]
        plot.equation = fit.equation("·", 26, own)
        plot.caption = compared(fit.squared_error(*own), fit.SSE)
    return plot


def draw_residuals(fit: Fit, title: str | None) -> Plot:
    title = "Residuals: actual minus predicted" if title is None else title
    points = Points(fit.points.x, list(map(fit.denoised, fit.line.residuals)))
    plot = Plot(points, fit.x_name, f"residual of {fit.y_name}", title)
    plot.line = [(x, 0.0) for x in fit.x_range]
    return plot
