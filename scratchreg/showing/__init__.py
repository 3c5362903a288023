"""Numbers go in, and text comes out: reports, and the worked steps."""

from math import sqrt
lazy from statistics import quantiles

from scratchreg.best_fit import deviations
from scratchreg.checks import column, line_rows
from scratchreg.regression import Numbers, Rows, mean, variance
from scratchreg.showing.formatting import Text
lazy from scratchreg.showing.fitting import fit_line
lazy from scratchreg.showing.notation import FORMATS
lazy from scratchreg.showing.steps import blocks_for


def describe(values: Numbers) -> dict[str, float]:
    """Return the count, mean, std, min, quartiles and max, as pandas defines them.

    std divides by n - 1, and quartiles are interpolated between the sorted values.

    >>> table = describe([1, 2, 3, 4, 10])
    >>> table["mean"], round(table["std"], 3), table["25%"], table["max"]
    (4.0, 3.536, 2.0, 10.0)
    """
    values = column(values, "values")
    if len(values) < 2:
        raise ValueError("at least two values are needed to describe their spread")
    std = sqrt(variance(deviations(values), 0) / (len(values) - 1))
    quartiles = zip(("25%", "50%", "75%"), quantiles(values, method="inclusive"))
    table = {"count": len(values), "mean": mean(values), "std": std, "min": min(values)}
    return table | dict(quartiles) | {"max": max(values)}


def worked_steps(
    data: Rows, format: str = "text", *, x_label: str = "x", y_label: str = "y"
) -> Text:
    """Return the calculation, from the table of deviations to r and R-squared.

    format is "text", "markdown" or "latex" (a whole document). Each line is worked out
    from the rounded numbers above it, so a last digit can differ from the exact one.

    >>> steps = worked_steps([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> print(*[line for line in steps.splitlines() if line.startswith("b")], sep="\\n")
    b1 = Sxy / Sxx = 8 / 10 = 0.8
    b0 = mean_y - b1 * mean_x = 2.8 - 0.8 * 3 = 0.4
    """
    fit = fit_line(line_rows(data), x_label, y_label)
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    blocks = blocks_for(fit)
    text = Text(FORMATS[format](blocks))
    text.markdown = None if format == "latex" else FORMATS["markdown"](blocks)
    return text
