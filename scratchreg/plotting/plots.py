"""A fitted line to each kind of Plot."""

import builtins
import os

from scratchreg.plotting import terminal
from scratchreg.plotting.picture import Picture, Point
from scratchreg.rounding import Points, clean
from scratchreg.showing.equation import Equation
from scratchreg.showing.fitting import Fit, Prediction, Reading, predict
from scratchreg.showing.formatting import in_full, printable, rounded_r
from scratchreg.showing.reports import Findings, compared, x_read
lazy from scratchreg.plotting import svg
lazy from scratchreg.showing.saving import save

NAME_LENGTH = 26  # in an equation, so that its numbers always have room
OWN_DIGITS = 6  # more than usual, so that the user's line is shown as they gave it
BAND_STEPS = 40  # enough for its edges to look smooth


class Plot(Picture):
    """A picture that saves as SVG, shows itself in a notebook and prints as text."""

    @property
    def x(self) -> list[float]:
        return self.points.x

    @property
    def y(self) -> list[float]:
        return self.points.y

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in .svg."""
        check_ending(os.fspath(path))
        save({os.fspath(path): svg.draw(self)}, replace=True)

    def show(self) -> None:
        """Display the picture in a notebook, or draw it in letters in a terminal."""
        display = getattr(builtins, "display", print)  # IPython makes it a built-in
        display(self)

    def _repr_svg_(self) -> str:
        return svg.draw(self)

    def __repr__(self) -> str:
        return terminal.draw(self)


def check_ending(path: str) -> None:
    if not path.lower().endswith(".svg"):
        raise ValueError(f"{path}: plots are saved as SVG. End the name with .svg")


def titled(title: str | None, usual: str) -> str:
    """Return the user's title, or the usual one if they gave none."""
    return usual if title is None else printable(title)


def equation_text(fit: Fit, equation: Equation) -> str:
    x_name = printable(fit.x_name, NAME_LENGTH)
    y_name = printable(fit.y_name, NAME_LENGTH)
    return equation.written(x_name, y_name, times="·")


def line_ends(fit: Fit) -> list[Point]:
    """Return the points of the best line at the lowest x and at the highest."""
    x, y = fit.points.x, fit.points.y
    rows = [x.index(end) for end in fit.points.x_range]
    return [(x[i], y[i] - fit.residuals[i]) for i in rows]


def prediction_marks(fit: Fit, predictions: list[Prediction]) -> dict[str, Point]:
    """Return the point of each prediction, by its label."""
    marks = {}
    for x, y, _ in predictions:
        marks[f"predicted ({in_full(x)}, {fit.y_text(y)})"] = x, y
    return marks


def reading_marks(fit: Fit, readings: list[Reading]) -> dict[str, Point]:
    """Return the point where each reading meets the line, by its label."""
    marks = {}
    for reading in readings:
        x = x_read(fit, reading).replace("+/-", "±")
        marks[f"{in_full(reading.y)} reads off as {x}"] = reading.x, reading.y
    return marks


def band_outline(points: Points, low: float, high: float) -> list[Point]:
    """Return the path along the bottom of the prediction interval, and back on top."""
    along = [low + (high - low) * i / BAND_STEPS for i in range(BAND_STEPS + 1)]
    bottom, top = [], []
    for x, _, interval in predict(points, along):
        if interval:
            bottom.append((x, interval[0]))
            top.append((x, interval[1]))
    return bottom + top[::-1]


def line_plot(
    fit: Fit,
    predictions: list[Prediction],
    readings: list[Reading],
    band: bool,
    title: str | None,
) -> Plot:
    """Plot the best line, made long enough to reach every prediction and reading."""
    marks, read = prediction_marks(fit, predictions), reading_marks(fit, readings)
    on_line = [*line_ends(fit), *marks.values(), *read.values()]
    start, end = min(on_line), max(on_line)
    return Plot(
        fit.points,
        fit.x_name,
        fit.y_name,
        title=titled(title, "The least-squares line"),
        equation=equation_text(fit, fit.equation()),
        r_squared="" if fit.r_squared is None else f"R² = {rounded_r(fit.r_squared)}",
        line=[start, end],
        band=band_outline(fit.points, start[0], end[0]) if band else [],
        marks=marks,
        readings=read,
    )


def squares_plot(
    fit: Fit, own_line: list[float] | None, caption: str, title: str | None
) -> Plot:
    """Plot the user's own line, or else the best, with a square on each residual."""
    equation, line = fit.equation(), line_ends(fit)
    if own_line:
        b0, b1 = own_line
        equation = Equation(b0, b1, OWN_DIGITS)
        line = [(x, b0 + b1 * x) for x in fit.points.x_range]
    return Plot(
        fit.points,
        fit.x_name,
        fit.y_name,
        title=titled(title, "A square on each residual"),
        equation=equation_text(fit, equation),
        caption=caption,
        squares=True,
        line=line,
    )


def residuals_plot(fit: Fit, title: str | None) -> Plot:
    errors = [clean(residual, fit.points) for residual in fit.residuals]
    return Plot(
        Points(fit.points.x, errors),
        fit.x_name,
        f"residual of {fit.y_name}",
        title=titled(title, "Residuals: actual minus predicted"),
        line=[(x, 0.0) for x in fit.points.x_range],
    )


def findings_plot(found: Findings, band: bool, title: str | None) -> Plot:
    """Plot the user's own line if they tried one, or else the best with its marks."""
    if found.squared_errors:
        caption = compared(*found.squared_errors)
        return squares_plot(found.fit, found.own_line, caption, title)
    return line_plot(found.fit, found.predictions, found.readings, band, title)
