"""The calculation as a teacher would put it on the board."""

from collections.abc import Callable

from scratchreg.best_fit import deviations, squared_error
from scratchreg.fitting import Fit
from scratchreg.formatting import extra_digits, rounded, share
from scratchreg.notation import FORMATS, Block
from scratchreg.regression import covariance, mean, variance

LONG = 20  # a table of more rows than this shows its first and last five


class Steps(str):
    """Text that a notebook shows as Markdown, if it was given any."""

    markdown: str | None = None

    def _repr_markdown_(self) -> str | None:
        return self.markdown

    def __repr__(self) -> str:
        return str(self)


def worked_steps(
    data: list[list[float]],
    format: str = "text",
    *,
    x_label: str = "x",
    y_label: str = "y",
) -> Steps:
    """Return the working, from the table of deviations to R-squared.

    format is "text", "markdown" or "latex" (a whole document).

    >>> steps = worked_steps([[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]])
    >>> print(*[line for line in steps.splitlines() if line.startswith("b")], sep="\\n")
    b1 = Sxy / Sxx = 8 / 10 = 0.8
    b0 = mean_y - b1 * mean_x = 2.8 - 0.8 * 3 = 0.4
    """
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    blocks = working(Fit.of_rows(data, x_label, y_label))
    steps = Steps(FORMATS[format](blocks))
    if format != "latex":
        steps.markdown = FORMATS["markdown"](blocks)
    return steps


def working(fit: Fit) -> list[Block]:
    """Return the steps in order, with their formulas written as notation.py says."""
    x, y, dx, dy, n = fit.x, fit.y, deviations(fit.x), fit.dy, len(fit.x)
    x_mean, y_mean, misses, r2 = mean(x), mean(y), fit.residuals(), fit.r_squared()
    sxx, syy = variance(dx, 0), variance(dy, 0)
    sxy = covariance(dx, 0, dy, 0) if fit.slope() else 0
    sse = squared_error(misses, 0)

    def fine(value: float) -> str:  # enough digits to tell the rows apart
        return rounded(value, fit.extra)

    def table(
        head: list[str], cells: Callable[[int], list[str]], totals: list[str]
    ) -> Block:
        def rows(indexes: range) -> list[list[str]]:
            return [
                [str(i + 1), f"{x[i]:.15g}", f"{y[i]:.15g}", *cells(i)] for i in indexes
            ]

        body = rows(range(n if n <= LONG else 5))
        if n > LONG:
            body += [["..."] * (len(head) + 3), *rows(range(n - 5, n))]
        return "table", [["i", "x", "y", *head], *body, ["total", *totals]]

    def deviation_cells(i: int) -> list[str]:
        a, b = dx[i] if abs(dx[i]) > 1e-15 * abs(x_mean) else 0, fit.tidy(dy[i])
        return [rounded(value) for value in (a, b, a * b, a * a)]

    def residual_cells(i: int) -> list[str]:
        y_hat = rounded(fit.tidy(fit.predict(x[i])), extra_digits(*fit.y_range))
        return [y_hat, rounded(misses[i]), rounded(misses[i] ** 2)]

    sum_x, sum_y = fine(x_mean * n), fine(y_mean * n)
    mx, my, b0, b1 = map(fine, (x_mean, y_mean, fit.intercept(), fit.slope()))
    Sxy, Sxx, Syy, SSE = fine(sxy), fine(sxx), rounded(syy), rounded(sse)
    rmse = rounded(fit.tidy(fit.rmse()))
    names = f"x is {fit.x_name}, and y is {fit.y_name}. "
    if (fit.x_name, fit.y_name) == ("x", "y"):
        names = ""
    products = [
        "x - mean_x",
        "y - mean_y",
        "(x - mean_x)(y - mean_y)",
        "(x - mean_x)^2",
    ]
    line = [
        f"mean_x = [sum(x) / n] = [{sum_x} / {n}] = {mx}",
        f"mean_y = [sum(y) / n] = [{sum_y} / {n}] = {my}",
        f"Sxy = sum((x - mean_x)(y - mean_y)) = {Sxy}",
        f"Sxx = sum((x - mean_x)^2) = {Sxx}",
        f"b1 = [Sxy / Sxx] = [{Sxy} / {Sxx}] = {b1}",
        f"b0 = mean_y - b1 * mean_x = {my} - {signed(b1)} * {signed(mx)} = {b0}",
        f"y_hat = b0 + b1 * x = {b0} + {signed(b1)} * x",
    ]
    errors = ["y_hat", "y - y_hat", "(y - y_hat)^2"]
    quality = [
        f"SSE = sum((y - y_hat)^2) = {SSE}",
        f"Syy = sum((y - mean_y)^2) = {Syy}",
        f"RMSE = sqrt([SSE / n]) = sqrt([{SSE} / {n}]) = {rmse}",
    ]
    last = "formula", f"R^2 = 1 - [SSE / Syy] = 1 - [{SSE} / {Syy}] = {share(r2)}"
    return [
        ("words", f"{names}There are {n} rows. Each step uses the unrounded numbers."),
        ("heading", "1. Distances from the means"),
        table(products, deviation_cells, [sum_x, sum_y, "0", "0", Sxy, Sxx]),
        ("heading", "2. The line"),
        *[("formula", formula) for formula in line],
        ("heading", "3. Predictions and residuals"),
        table(errors, residual_cells, [sum_x, sum_y, sum_y, "0", SSE]),
        ("heading", "4. How well the line fits"),
        *[("formula", formula) for formula in quality],
        ("words", f"R^2 is {share(r2)}.") if r2 is None else last,
    ]


def signed(number: str) -> str:
    """Put a negative number in brackets, to follow an operator."""
    return f"({number})" if number.startswith("-") else number
