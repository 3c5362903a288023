"""Pictures of the data, the line, the residuals and the loss.

Each function returns a Plot. plot.save("name.svg") writes it, print(plot) draws it
in a terminal, and a notebook shows it by itself.
"""

from collections.abc import Iterable, Sequence

from scratchreg.drawing import Plot
from scratchreg.fitting import Fit
from scratchreg.regression import as_floats, columns

FIT_TITLE = "The least-squares line"


def plot_data(
    data: list[list[float]],
    *,
    joined: bool = False,
    x_label: str = "x",
    y_label: str = "y",
    title: str = "The data",
) -> Plot:
    """Plot the points. With joined=True, a line links them in the rows' order.

    >>> plot = plot_data([[1, 1], [2, 3], [4, 3]])
    >>> str(plot).count("o")
    3
    """
    x, y = map(as_floats, columns(data))
    return Plot(x, y, x_label, y_label, title, joined=joined)


def plot_fit(
    data: list[list[float]],
    predict: Sequence[float] | float = (),
    *,
    band: bool = False,
    x_label: str = "x",
    y_label: str = "y",
    title: str = FIT_TITLE,
) -> Plot:
    """Plot the points and their line, and mark the prediction for each new x.

    band=True shades the 95% prediction interval.

    >>> plot_fit([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]], predict=[6]).equation
    'y = 0.4 + 0.8 · x'
    """
    new_x = list(predict) if isinstance(predict, Iterable) else [predict]
    fit = Fit.of_rows(data, x_label, y_label)
    return draw_fit(fit, as_floats(new_x) if new_x else [], band, title)


def draw_fit(fit: Fit, new_x: list[float], band: bool, title: str) -> Plot:
    """Return plot_fit's picture of a line that is fitted already.

    >>> draw_fit(Fit([1, 3], [2, 6], "x", "y"), [4.0], False, "Doubling").marks
    [(4.0, 8.0)]
    """
    low, high = min(*fit.x_range, *new_x), max(*fit.x_range, *new_x)
    edge = []
    if band:
        along = [low + (high - low) * i / 40 for i in range(41)]
        ends = list(zip(along, fit.intervals(along)))
        edge = [(x, y) for x, (y, _) in ends] + [(x, y) for x, (_, y) in ends[::-1]]
    return Plot(
        fit.x,
        fit.y,
        fit.x_name,
        fit.y_name,
        title,
        line=[(x, fit.predict(x)) for x in (low, high)],
        equation=fit.equation("·", limit=26),
        band=edge,
        marks=[(x, fit.predict(x)) for x in new_x],
    )


def plot_residuals(
    data: list[list[float]],
    *,
    x_label: str = "x",
    y_label: str = "y",
    title: str = "Residuals: actual minus predicted",
) -> Plot:
    """Plot each point's miss. A curve or a funnel says that a line is the wrong model.

    >>> [round(miss, 3) for miss in plot_residuals([[1, 1], [2, 5], [3, 3]]).y]
    [-1.0, 2.0, -1.0]
    """
    fit = Fit.of_rows(data, x_label, y_label)
    zero = [(x, 0.0) for x in fit.x_range]
    label = f"residual of {y_label}"
    return Plot(fit.x, fit.residuals(), x_label, label, title, line=zero)


def plot_loss(
    steps: Iterable[tuple[float, float, float]], *, title: str = "Gradient descent"
) -> Plot:
    """Plot the loss after each pass, from what descent_steps yields.

    >>> from scratchreg import descent_steps
    >>> plot_loss(descent_steps([[-1, 1], [1, 5]], 0.25, passes=2)).y
    [4.0, 1.0, 0.25]
    """
    try:
        rows = [[i, loss] for i, (_, _, loss) in enumerate(steps)]
    except TypeError as error:
        raise TypeError(f"give plot_loss(descent_steps(data)): {error}") from None
    return plot_data(
        rows, joined=True, x_label="pass", y_label="mean squared error", title=title
    )
