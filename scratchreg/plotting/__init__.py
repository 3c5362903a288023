"""Numbers go in, and pictures come out: the data, the line, its errors and the loss.

Each function returns a Plot. plot.show() displays it, in a notebook or a terminal,
and plot.save("name.svg") writes it. As a cell's last line, it shows by itself.
"""

from collections.abc import Iterable, Mapping
from operator import length_hint

from scratchreg import checks
from scratchreg.plotting import plots
from scratchreg.plotting.picture import SYMBOLS
from scratchreg.plotting.plots import Plot as Plot
from scratchreg.regression import Numbers, Rows
from scratchreg.rounding import Points
from scratchreg.showing import fitting
from scratchreg.showing.fitting import fit_line, least_squared_error, own_squared_error
from scratchreg.showing.formatting import printable, rounded
from scratchreg.showing.reports import compared

LARGEST_LOSS = 1e307  # the axis must reach a little beyond it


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
    x_label, y_label, title = map(printable, (x_label, y_label, title))
    return Plot(checks.any_rows(data), x_label, y_label, title, joined=joined)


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
    lines = {} if lines is None else lines
    if not isinstance(lines, Mapping) or len(lines) > len(SYMBOLS):
        raise ValueError('lines must name up to 20 lines, as in {"my guess": [b0, b1]}')
    points = checks.scatter_rows(data) if band else checks.line_rows(data)
    given = predict if checks.is_many(predict) else [predict]
    new_x = [
        checks.number(x, "predict") for x in checks.in_order(given, "predict", "[85]")
    ]
    fit = fit_line(points, x_label, y_label)
    plot = plots.line_plot(fit, fitting.predict(points, new_x), [], band, title)
    named_lines = {}
    for name, line in lines.items():
        b0, b1 = checks.own_line(line)
        named_lines[name] = [(x, b0 + b1 * x) for x, _ in plot.line]
    return plot._replace(named_lines=named_lines)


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
    fit = fit_line(checks.line_rows(data), x_label, y_label)
    least = least_squared_error(fit)
    if line is None:
        caption = f"Squared error: {rounded(least)}, the least of any line"
        return plots.squares_plot(fit, None, caption, title)
    own_line = checks.own_line(line)
    caption = compared(own_squared_error(fit.points, own_line), least)
    return plots.squares_plot(fit, own_line, caption, title)


def plot_residuals(
    data: Rows, *, x_label: str = "x", y_label: str = "y", title: str | None = None
) -> Plot:
    """Plot each residual. A curve or a funnel says that a line is the wrong model.

    >>> [round(y, 3) for y in plot_residuals([[1, 1], [2, 5], [3, 3]]).y]
    [-1.0, 2.0, -1.0]
    """
    fit = fit_line(checks.line_rows(data), x_label, y_label)
    return plots.residuals_plot(fit, title)


def plot_loss(
    steps: Iterable[tuple[float, float, float]], *, title: str = "Gradient descent"
) -> Plot:
    """Plot the loss after each pass, from what descent_steps yields.

    >>> from scratchreg import descent_steps
    >>> plot_loss(descent_steps([[-1, 1], [1, 5]], 0.25, passes=2)).y
    [4.0, 1.0, 0.25]
    """
    rows = checks.in_order(steps, "steps", "descent_steps(data)")
    if set(map(length_hint, rows)) != {3}:
        call = "plot_loss(descent_steps(data))"
        raise TypeError(f"each step must be (b0, b1, loss), as in {call}")
    losses = [checks.number(loss, "a loss", LARGEST_LOSS) for _, _, loss in rows]
    points = Points(list(range(len(rows))), losses)
    return Plot(points, "pass", "mean squared error", printable(title), joined=True)
