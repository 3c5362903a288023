"""A line as an equation, with digits enough to use it."""

from typing import NamedTuple

from scratchreg.rounding import Points, clean_intercept, clean_slope
from scratchreg.showing.formatting import FLOAT_DIGITS, rounded


class Equation(NamedTuple):
    b0: float
    b1: float
    more_digits: int  # than rounded gives by itself

    def written(self, x_name: str, y_name: str, times: str = "*") -> str:
        """Return the equation in the columns' names.

        >>> Equation(2, -1 / 3, more_digits=1).written("hours", "score")
        'score = 2 - 0.3333 * hours'
        """
        intercept = rounded(self.b0, self.more_digits)
        slope = rounded(abs(self.b1), self.more_digits)
        sign = "-" if self.b1 < 0 else "+"
        return f"{y_name} = {intercept} {sign} {slope} {times} {x_name}"


def shortest_equation(points: Points, b0: float, b1: float, rmse: float) -> Equation:
    """Return the shortest that stays within a tenth of the RMSE of the true line."""
    allowed = max(rmse / 10, points.noise)
    slope = clean_slope(b1, points)
    for more in range(FLOAT_DIGITS):
        for intercept in clean_intercept(b0, points), b0:
            too_high = float(rounded(intercept, more)) - b0
            too_steep = float(rounded(slope, more)) - b1
            if all(abs(too_high + too_steep * x) <= allowed for x in points.x_range):
                return Equation(intercept, slope, more)
    return Equation(b0, slope, FLOAT_DIGITS)
