"""What the fit command prints, as text and as the figures of --json."""

from collections.abc import Sequence
from math import isfinite
from typing import Any, NamedTuple

from scratchreg.showing.fitting import (
    Fit,
    Influence,
    Prediction,
    Reading,
    errors_of,
    influential,
    least_squared_error,
    own_squared_error,
    predict,
    read_each,
)
from scratchreg.showing.formatting import (
    common_digits,
    in_full,
    rounded,
    rounded_r,
    with_error,
)

MOST_TO_COMPARE = 6  # further digits. Two squared errors that need more are the same


class Findings(NamedTuple):
    """The line, and the answers to whatever else was asked about it."""

    fit: Fit
    errors: tuple[float, float] | None  # the standard errors of b0 and b1
    own_line: list[float] | None
    squared_errors: tuple[float, float] | None  # the user's own line's, and the least
    predictions: list[Prediction]
    readings: list[Reading]
    influential: list[Influence]


def find_out(
    fit: Fit, own_line: list[float] | None, new_x: list[float], new_y: list[float]
) -> Findings:
    """Compare the user's own line, predict at each new x, and read off each new y."""
    squared_errors = None
    if own_line:
        own = own_squared_error(fit.points, own_line)
        squared_errors = own, least_squared_error(fit)
    return Findings(
        fit,
        errors_of(fit),
        own_line,
        squared_errors,
        predict(fit.points, new_x),
        read_each(fit.points, new_y),
        influential(fit),
    )


def fit_figures(found: Findings, lines: Sequence[int]) -> dict[str, Any]:
    """Return the findings at full precision. lines has each row's line in the file."""
    fit = found.fit
    figures: dict[str, Any] = {"n": len(lines), "intercept": fit.b0, "slope": fit.b1}
    figures["intercept_se"], figures["slope_se"] = found.errors or (None, None)
    figures.update(rmse=fit.rmse, r_squared=fit.r_squared, r=fit.r)
    if found.squared_errors:
        figures["own_squared_error"], figures["squared_error"] = found.squared_errors
    for prediction in found.predictions:
        entry = prediction._asdict() | {"outside_range": is_outside(fit, prediction.x)}
        figures.setdefault("predictions", []).append(entry)
    for reading in found.readings:
        entry = reading._asdict() | {"outside_range": is_outside(fit, reading.x)}
        figures.setdefault("read_off", []).append(entry)
    for row, distance, slope in found.influential:
        entry = {"line": lines[row], "x": fit.points.x[row], "y": fit.points.y[row]}
        entry["cooks_distance"] = distance if isfinite(distance) else None
        entry["slope_without"] = slope
        figures.setdefault("influential", []).append(entry)
    return figures


def fit_report(found: Findings, lines: Sequence[int]) -> str:
    """Return the findings as paragraphs. lines has each row's line in the file."""
    fit = found.fit
    paragraphs = [fit.equation().written(fit.x_name, fit.y_name)]
    if found.errors:
        b0_se, b1_se = found.errors
        paragraphs.append(
            f"slope      {with_error(fit.b1, b1_se)} (standard error)\n"
            f"intercept  {with_error(fit.b0, b0_se)} (standard error)"
        )
    paragraphs.append(
        f"RMSE  {rounded(fit.rmse)}\n"
        f"R^2   {rounded_r(fit.r_squared)}\n"
        f"r     {rounded_r(fit.r)}"
    )
    if found.squared_errors:
        paragraphs.append(compared(*found.squared_errors))
    paragraphs += [prediction_text(fit, p) for p in found.predictions]
    paragraphs += [reading_text(fit, reading) for reading in found.readings]
    paragraphs += [influence_text(fit, row, lines) for row in found.influential]
    return "\n\n".join("  " + text.replace("\n", "\n  ") for text in paragraphs)


def is_outside(fit: Fit, x: float) -> bool:
    """Say whether an x lies beyond the data, where the line may not hold."""
    low, high = fit.points.x_range
    return not low <= x <= high


def compared(own: float, least: float) -> str:
    """Return two squared errors, with digits enough to tell them apart."""
    enough = (
        more
        for more in range(MOST_TO_COMPARE + 1)
        if rounded(own, more) != rounded(least, more)
    )
    more = next(enough, 0)
    yours, best = rounded(own, more), rounded(least, more)
    return f"Squared error: {yours} for your line, {best} for the best"


def prediction_text(fit: Fit, prediction: Prediction) -> str:
    x, y, interval = prediction
    text = f"At {fit.x_name} = {in_full(x)}, predicted {fit.y_name} = {fit.y_text(y)}"
    if interval:
        low, high = map(fit.y_text, interval)
        text += f"\n  95% prediction interval: {low} to {high}"
    return text + outside_text(fit, x)


def x_read(fit: Fit, reading: Reading) -> str:
    """Round an x that was read off: with its margin, unless the fit is perfect."""
    low, high = reading.interval
    if not fit.rmse:
        return rounded(reading.x, common_digits(*fit.points.x_range))
    return with_error(reading.x, (high - low) / 2) + " (95% interval)"


def reading_text(fit: Fit, reading: Reading) -> str:
    text = f"At {fit.y_name} = {in_full(reading.y)}, read off {fit.x_name} = "
    return text + x_read(fit, reading) + outside_text(fit, reading.x)


def outside_text(fit: Fit, x: float) -> str:
    """Return a warning if an x lies beyond the data, or else nothing."""
    if not is_outside(fit, x):
        return ""
    low, high = map(in_full, fit.points.x_range)
    return f"\n  {fit.x_name} is outside the data's range, {low} to {high}"


def influence_text(fit: Fit, influence: Influence, lines: Sequence[int]) -> str:
    row, distance, slope = influence
    x, y = in_full(fit.points.x[row]), in_full(fit.points.y[row])
    if slope is None:
        size = "infinite"
        effect = "there is no slope, as the other rows all have the same x"
    else:
        size = rounded(distance)
        effect = f"the slope would be {rounded(slope)}"
    return (
        f"The row on line {lines[row]} ({fit.x_name} = {x}, {fit.y_name} = {y}) "
        "pulls hard on the fit.\n"
        f"  Its Cook's distance is {size}. Without it, {effect}."
    )
