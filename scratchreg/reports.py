"""What the fit, describe and summary commands print."""

from scratchreg.datasets import describe
from scratchreg.fitting import Fit
from scratchreg.formatting import aligned, extra_digits, printable, rounded, share

TYPE_CHECKING = False  # typing is slow to import, and only mypy needs it
if TYPE_CHECKING:
    from typing import Any


def fit_figures(fit: Fit, new_x: list[float]) -> dict[str, object]:
    """Return the figures of `fit --json`, at full precision."""
    figures: dict[str, object] = {
        "n": len(fit.x),
        "intercept": fit.b0,
        "slope": fit.b1,
        "rmse": fit.rmse(),
        "r_squared": fit.r_squared(),
    }
    if new_x:
        keys = "x", "y", "interval", "outside_range"
        figures["predictions"] = [dict(zip(keys, p)) for p in predictions(fit, new_x)]
    return figures


def predictions(
    fit: Fit, new_x: list[float]
) -> list[tuple[float, float, tuple[float, float] | None, bool]]:
    """Return x, y, y's 95% interval if it has one, and whether x is out of range."""
    low, high = fit.x_range
    intervals = (
        fit.intervals(new_x) if new_x and len(fit.x) > 2 else [None] * len(new_x)
    )
    return [
        (x, fit.predict(x), interval, not low <= x <= high)
        for x, interval in zip(new_x, intervals)
    ]


def fit_report(fit: Fit, source: str, new_x: list[float]) -> str:
    """Return the line, how well it fits, and any predictions."""
    lines = [
        f"{source}: {len(fit.x)} rows",
        "",
        f"  {fit.equation()}",
        "",
        f"  RMSE  {rounded(fit.tidy(fit.rmse()))}",
        f"  R^2   {share(fit.r_squared())}",
    ]
    extra = extra_digits(*fit.y_range)
    for x, y, interval, outside in predictions(fit, new_x):
        y_text, *ends = (rounded(fit.tidy(v), extra) for v in (y, *(interval or ())))
        line = f"  At {fit.x_name} = {x:.15g}, predicted {fit.y_name} = {y_text}"
        if ends:
            line += f"\n    95% prediction interval: {ends[0]} to {ends[1]}"
        if outside:
            low, high = fit.x_range
            line += f"\n    outside the data's range, {low:.15g} to {high:.15g}"
        lines += ["", line]
    return "\n".join(lines)


def describe_report(
    names: list[str], x: list[float], y: list[float], source: str
) -> str:
    """Return the first five rows, and each column's describe table."""
    head = ["", *map(printable, names)]
    first = [[str(i + 1), f"{x[i]:.15g}", f"{y[i]:.15g}"] for i in range(len(x[:5]))]
    tables = describe(x), describe(y)
    figures = [
        [key, *(rounded(t[key], 3 + extra_digits(t["min"], t["max"])) for t in tables)]
        for key in tables[0]
    ]
    lines = aligned([head, *first, ["", "", ""], head, *figures])
    return "\n".join([f"{source}: {len(x)} rows", "", *lines])


def summary_report(fit: Fit, source: str, result: dict[str, "Any"]) -> str:
    """Return the table of coefficients that R prints, and say what it means."""
    table = [["", "Estimate", "Std. Error", "t value", "Pr(>|t|)", "2.5 %", "97.5 %"]]
    for label, name, estimate in (
        ("(Intercept)", "intercept", fit.intercept()),
        (fit.x_name, "slope", fit.slope()),
    ):
        se, t, p, ends = (result[f"{name}_{part}"] for part in ("se", "t", "p", "ci"))
        extra = max(1, extra_digits(*ends)) if se else fit.extra  # so the ends differ
        low, high = (rounded(end if se else estimate, extra) for end in ends)
        test = ["NA", "NA"]
        if se:
            test = [
                rounded(t if estimate else 0),
                f"{p:.3g}" if p > 1e-300 else "<1e-300",
            ]
        table.append(
            [label, rounded(estimate, extra), rounded(se, 1), *test, low, high]
        )
    # The slope came last, so se, ends, low and high are now its own.
    meaning = (
        f"With 95% confidence, each 1 more in {fit.x_name} goes with an average\n"
        f"change in {fit.y_name} of between {low} and {high}."
    )
    if not se:
        meaning = "The points lie exactly on the line, so there is no scatter to test."
    elif ends[0] <= 0 <= ends[1]:
        meaning += "\nThat range includes 0, so there may be no trend at all."
    return "\n".join(
        [
            f"{source}: {result['n']} rows\n\n  {fit.equation()}\n",
            *aligned(table),
            f"\nResidual standard error: {rounded(result['residual_se'])} "
            f"on {result['df']} degrees of freedom",
            f"R^2: {share(result['r_squared'])}\n\n{meaning}",
        ]
    )
