"""The tables that the describe and summary commands print."""

from typing import Any

from scratchreg.inference import precise_fit
from scratchreg.rounding import Points
from scratchreg.showing import describe
from scratchreg.showing.equation import shortest_equation
from scratchreg.showing.fitting import rmse_of
from scratchreg.showing.formatting import (
    aligned,
    common_digits,
    escape,
    in_full,
    printable,
    rounded,
    rounded_r,
)

FIRST_ROWS = 5  # as pandas's head shows
SMALLEST_P = 1e-200  # below this, t_p_value loses its digits
type Figures = dict[str, Any]  # what summary returns


def describe_report(x: list[float], y: list[float], x_name: str, y_name: str) -> str:
    """Return the first rows, and each column's describe table."""
    head = ["", printable(x_name), printable(y_name)]
    first = enumerate(zip(x[:FIRST_ROWS], y), 1)
    rows = [[str(number), in_full(xi), in_full(yi)] for number, (xi, yi) in first]
    of_x, of_y = described(x), described(y)
    figures = [[name, of_x[name], of_y[name]] for name in of_x]
    return "\n".join(aligned([head, *rows, ["", "", ""], head, *figures]))


def described(values: list[float]) -> dict[str, str]:
    """Return describe's figures with 6 decimals, or more if the values need them."""
    table = describe(values)
    more = 3 + common_digits(table["min"], table["max"])
    return {name: rounded(figure, more) for name, figure in table.items()}


def coefficient_row(result: Figures, name: str, estimate: float) -> list[str]:
    """Return the cells for the intercept or the slope, as R prints them."""
    se, t, p = result[name + "_se"], result[name + "_t"], result[name + "_p"]
    low, high = result[name + "_ci"]
    more = max(1, common_digits(low, high))  # so that the two ends differ
    shown = rounded(estimate, more)
    if not se:
        return [shown, "0", "NA", "NA", shown, shown]
    t_text = rounded(t) if estimate else "0"
    p_text = rounded(p) if p > SMALLEST_P else f"<{SMALLEST_P}"
    return [
        shown,
        rounded(se, 1),
        t_text,
        p_text,
        rounded(low, more),
        rounded(high, more),
    ]


def summary_table(
    result: Figures, b0: float, b1: float, x_name: str
) -> list[list[str]]:
    tail = 50 * (1 - result["confidence"])
    ends = [f"{tail:g} %", f"{100 - tail:g} %"]
    return [
        ["", "Estimate", "Std. Error", "t value", "Pr(>|t|)", *ends],
        ["(Intercept)", *coefficient_row(result, "intercept", b0)],
        [x_name, *coefficient_row(result, "slope", b1)],
    ]


def summary_notes(result: Figures) -> list[str]:
    """Return the lines that go below the table."""
    s, df = rounded(result["residual_se"]), result["df"]
    return [
        f"Residual standard error: {s} on {df} degrees of freedom",
        f"R^2: {rounded_r(result['r_squared'])}",
        f"r: {rounded_r(result['r'])}",
    ]


def summary_report(result: Figures, points: Points, x_name: str, y_name: str) -> str:
    """Return the equation and the table, and say what the slope means."""
    x_name, y_name = printable(x_name), printable(y_name)
    b0, b1, residuals = precise_fit(points.x, points.y)
    equation = shortest_equation(points, b0, b1, rmse_of(residuals, points))
    table = summary_table(result, equation.b0, equation.b1, x_name)
    *_, low, high = table[-1]
    meaning = (
        f"When {x_name} rises by 1, {y_name} changes on average by\n"
        f"between {low} and {high}, with 95% confidence."
    )
    if not result["slope_se"]:
        meaning = "The points lie exactly on the line, so there is no scatter to test."
    elif result["slope_ci"][0] <= 0 <= result["slope_ci"][1]:
        meaning += "\nThat range includes 0, so there may be no trend at all."
    line = equation.written(x_name, y_name)
    return "\n".join(
        [f"  {line}", "", *aligned(table), "", *summary_notes(result), "", meaning]
    )


class Summary(dict[str, Any]):
    """The dict that summary returns, which a notebook shows as a table."""

    def _repr_html_(self) -> str:
        body = ""
        for row in summary_table(self, self["intercept"], self["slope"], "x"):
            cells = "".join(f"<td>{escape(cell)}</td>" for cell in row)
            body += f"<tr>{cells}</tr>"
        return f"<table>{body}</table><p>{'<br>'.join(summary_notes(self))}</p>"
