"""What the fit, describe and summary commands print."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, isfinite

from scratchreg.showing import describe
from scratchreg.showing.fitting import Fit
from scratchreg.showing.formatting import (
    aligned,
    common_digits,
    escape,
    printable,
    rounded,
    rounded_r,
)

TYPE_CHECKING = False  # typing is slow to import, and only type checkers need it
if TYPE_CHECKING:
    from typing import Any


def fit_figures(
    fit: Fit, lines: Sequence[int], new_x: list[float], own: list[float] | None
) -> dict[str, Any]:
    """Return the figures of `fit`, at full precision. lines are the rows' lines."""
    line, (low, high) = fit.line, fit.x_range
    figures = {"n": line.n, "intercept": line.b0, "slope": line.b1, "rmse": line.rmse}
    figures.update(r_squared=fit.r_squared, r=fit.r)
    if own:
        figures.update(own_squared_error=fit.squared_error(*own), squared_error=fit.SSE)
    intervals = fit.intervals(new_x) if new_x and line.df else [None] * len(new_x)
    for x, ends in zip(new_x, intervals):
        prediction = {"x": x, "y": fit.predict(x), "interval": ends}
        prediction["outside_range"] = not low <= x <= high
        figures.setdefault("predictions", []).append(prediction)
    for i, distance, slope in fit.influential():
        row: dict[str, Any] = {"line": lines[i], "x": line.x[i], "y": fit.points.y[i]}
        row["cooks_distance"] = distance if isfinite(distance) else None
        figures.setdefault("influential", []).append(row | {"slope_without": slope})
    return figures


def fit_report(fit: Fit, figures: dict[str, Any]) -> str:
    """Return the line, how well it fits, and whatever else is among the figures."""
    lines = [fit.equation(), "", f"RMSE  {rounded(fit.rmse)}"]
    lines += [f"R^2   {rounded_r(fit.r_squared)}", f"r     {rounded_r(fit.r)}"]
    if "squared_error" in figures:
        lines += ["", compared(figures["own_squared_error"], fit.SSE)]
    for p in figures.get("predictions", []):
        x, y = f"{fit.x_name} = {p['x']:.15g}", f"{fit.y_name} = {fit.y_text(p['y'])}"
        lines += ["", f"At {x}, predicted {y}"]
        if p["interval"]:
            low, high = map(fit.y_text, p["interval"])
            lines.append(f"  95% prediction interval: {low} to {high}")
        if p["outside_range"]:
            low, high = (f"{end:.15g}" for end in fit.x_range)
            lines.append(f"  outside the data's range, {low} to {high}")
    for row in figures.get("influential", []):
        point = f"{fit.x_name} = {row['x']:.15g}, {fit.y_name} = {row['y']:.15g}"
        effect = "there is no slope, as the other rows all have the same x"
        if row["slope_without"] is not None:
            effect = f"the slope would be {rounded(row['slope_without'])}"
        distance = rounded(row["cooks_distance"] or inf).replace("inf", "infinite")
        lines += ["", f"The row on line {row['line']} ({point}) pulls hard on the fit."]
        lines.append(f"  Its Cook's distance is {distance}. Without it, {effect}.")
    return "\n".join(f"  {line}".rstrip() for line in lines)


def compared(own: float | None, best: float) -> str:
    """Return two squared errors, with digits enough to tell them apart."""
    if own is None:
        return f"Squared error: {rounded(best)}, the least of any line"
    more = next((k for k in range(7) if rounded(own, k) != rounded(best, k)), 0)
    yours, least = rounded(own, more), rounded(best, more)
    return f"Squared error: {yours} for your line, {least} for the best"


def describe_report(names: list[str], x: list[float], y: list[float]) -> str:
    """Return the first five rows, and each column's describe table."""
    head = ["", *map(printable, names)]
    first = [[str(i + 1), f"{x[i]:.15g}", f"{y[i]:.15g}"] for i in range(len(x[:5]))]
    tables = describe(x), describe(y)
    figures = [
        [key, *(rounded(t[key], 3 + common_digits(t["min"], t["max"])) for t in tables)]
        for key in tables[0]
    ]
    return "\n".join(aligned([head, *first, ["", "", ""], head, *figures]))


def summary_parts(
    result: dict[str, Any], x_name: str = "x"
) -> tuple[list[list[str]], list[str]]:
    """Return the table of coefficients that R prints, and the lines below it."""
    tail = 50 * (1 - result["confidence"])
    head = ["", "Estimate", "Std. Error", "t value", "Pr(>|t|)"]
    table = [[*head, f"{tail:g} %", f"{100 - tail:g} %"]]
    for label, name in ("(Intercept)", "intercept"), (x_name, "slope"):
        b, se, t, p, ends = (result[name + s] for s in ("", "_se", "_t", "_p", "_ci"))
        more, test = max(1, common_digits(*ends)), ["NA", "NA"]  # the ends must differ
        if se:
            test = [rounded(t if b else 0), f"{p:.3g}" if p > 1e-300 else "<1e-300"]
        interval = [rounded(end if se else b, more) for end in ends]
        table.append([label, rounded(b, more), rounded(se, 1), *test, *interval])
    s, df = rounded(result["residual_se"]), result["df"]
    notes = [f"Residual standard error: {s} on {df} degrees of freedom"]
    notes += [f"R^2: {rounded_r(result['r_squared'])}", f"r: {rounded_r(result['r'])}"]
    return table, notes


def summary_report(result: dict[str, Any], fit: Fit) -> str:
    """Return the table, without rounding errors, and say what its slope means."""
    shown = {"intercept": fit.b0, "slope": fit.b1, "r_squared": fit.r_squared}
    table, notes = summary_parts(result | shown | {"r": fit.r}, fit.x_name)
    meaning = (
        f"When {fit.x_name} rises by 1, {fit.y_name} changes on average by\n"
        f"between {table[2][-2]} and {table[2][-1]}, with 95% confidence."
    )
    if not result["slope_se"]:
        meaning = "The points lie exactly on the line, so there is no scatter to test."
    elif result["slope_ci"][0] <= 0 <= result["slope_ci"][1]:
        meaning += "\nThat range includes 0, so there may be no trend at all."
    parts = [f"  {fit.equation()}"], aligned(table), notes, [meaning]
    return "\n\n".join(map("\n".join, parts))


class Summary(dict[str, object]):
    """The dict that summary returns, which a notebook shows as a table."""

    def _repr_html_(self) -> str:
        table, notes = summary_parts(self)
        rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in table)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table>{body}</table><p>{'<br>'.join(notes)}</p>"
