"""Rounding errors: how large they can be, and how they are taken off a figure.

A float holds about 16 digits. So a perfect fit can have an RMSE of 1e-16, and an r
of 1.0000000000000002. This is the one place that decides what is only rounding.
"""

from collections.abc import Iterator
from functools import cached_property
from math import copysign, isclose
lazy from typing import Any

LAST_DIGIT = 5e-16  # the fraction of a value that a few roundings can change
LAST_TWO_DIGITS = 1e-14  # and the fraction that a whole calculation can change
MOST_FROM_X = 1e-9  # more scatter than this is real, however large x is


class Points:
    """Two checked columns, which lesson code can read as rows."""

    def __init__(self, x: list[float], y: list[float]) -> None:
        self.x, self.y = x, y

    def __iter__(self) -> Iterator[tuple[float, float]]:
        return zip(self.x, self.y)

    @cached_property
    def x_range(self) -> tuple[float, float]:
        return min(self.x), max(self.x)

    @cached_property
    def y_range(self) -> tuple[float, float]:
        return min(self.y), max(self.y)

    @cached_property
    def noise(self) -> float:
        """How far rounding alone can put a point off a perfect line, in y's units."""
        low, high = self.y_range
        from_x = min(LAST_DIGIT * remoteness(*self.x_range), MOST_FROM_X)
        return LAST_DIGIT * max(-low, high) + (LAST_TWO_DIGITS + from_x) * (high - low)


def remoteness(low: float, high: float) -> float:
    """Return how far a range reaches from zero, in lengths of that range."""
    return max(-low, high) / (high - low)


def nearly_constant(values: list[float]) -> bool:
    """Say whether the values agree in their first 14 digits."""
    return all(isclose(values[0], value, rel_tol=LAST_TWO_DIGITS) for value in values)


def clean(value: float, points: Points) -> float:
    """Return a value in y's units, or 0 if it is only a rounding error."""
    return value if abs(value) > points.noise else 0.0


def clean_slope(b1: float, points: Points) -> float:
    """Return the slope, or 0 if the line's whole rise is only a rounding error."""
    left, right = points.x_range
    return b1 if clean(b1 * (right - left), points) else 0.0


def clean_intercept(b0: float, points: Points) -> float:
    """Return the intercept, or 0 if the slope's rounding error could account for it."""
    return b0 if clean(b0 / (1 + remoteness(*points.x_range)), points) else 0.0


def clean_squared_error(total: float, points: Points) -> float:
    """Return a squared error, or 0 if it is only rounding errors."""
    return total if total > len(points.x) * points.noise**2 else 0.0


def within_one(r: float) -> float:
    """Take the rounding error off an r or a p that is really 1 or -1."""
    return copysign(1.0, r) if abs(r) > 1 - LAST_DIGIT else r


def clean_r(r: float, b1: float, points: Points) -> float:
    """Return r within its range, or 0 if the line is flat."""
    return within_one(r) if clean_slope(b1, points) else 0.0


def clean_summary(result: dict[str, Any], points: Points) -> dict[str, Any]:
    """Return summary's figures, with no scatter to test if the fit is perfect."""
    figures = dict(result)
    if result["r"] is not None:
        figures["r"] = clean_r(result["r"], result["slope"], points)
        figures["r_squared"] = figures["r"] ** 2
    if not clean(result["residual_se"], points):
        figures["residual_se"] = 0.0
        for name in "intercept", "slope":
            figures[name + "_se"] = 0.0
            figures[name + "_t"] = figures[name + "_p"] = None
            figures[name + "_ci"] = result[name], result[name]
    return figures
