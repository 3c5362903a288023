"""A fitted line, made ready to show: its names, its digits, and no rounding errors."""

from itertools import product

from scratchreg.best_fit import squared_error
from scratchreg.inference import cooks_distance, errors_at, least_squares, line_at
from scratchreg.rounding import Points, within_one
from scratchreg.showing.formatting import common_digits, printable, rounded
from scratchreg.student_t import t_critical


class Fit:
    """The least-squares line of some checked points. The lesson code works it out."""

    def __init__(self, points: Points, x_name: str, y_name: str) -> None:
        self.points, self.line = points, least_squares(points.x, points.y)
        self.x_name, self.y_name = printable(x_name), printable(y_name)
        self.x_range, self.y_range = points.x_range, points.y_range
        line, (left, right) = self.line, self.x_range
        self.rmse = self.denoised(line.rmse)
        self.SSE = line.SSE if self.rmse else 0.0
        self.b1 = line.b1 if self.denoised(line.b1 * (right - left)) else 0.0
        self.r = line.r and (within_one(line.r) if self.b1 else 0.0)
        self.r_squared = max(0.0, line.r_squared) if self.r else self.r
        self.b0, self.more_digits = self.choose_digits()

    def choose_digits(self) -> tuple[float, int]:
        """Return the intercept to print, and the digits that the equation needs.

        Across the data, it must stay within a tenth of the RMSE of the true line.
        """
        line, noise, (left, right) = self.line, self.points.noise, self.x_range
        # A rounding error in the slope grows on the way out to x = 0.
        negligible = abs(line.b0) <= noise * (1 + max(-left, right) / (right - left))
        allowed = max(self.rmse / 10, noise)
        for more, b0 in product(range(13), [0.0] * negligible + [line.b0]):
            off = float(rounded(b0, more)) - line.b0
            turn = float(rounded(self.b1, more)) - line.b1
            if all(abs(off + turn * x) <= allowed for x in (left, right)):
                break
        return b0, more

    def denoised(self, value: float) -> float:
        """Return 0 for a value, in y's units, that is only a rounding error."""
        return value if abs(value) > self.points.noise else 0.0

    def equation(
        self, times: str = "*", limit: int = 200, own: list[float] | None = None
    ) -> str:
        """Return the line, or one of the user's own, with digits enough to use it."""
        x, y = printable(self.x_name, limit), printable(self.y_name, limit)
        b0, b1, more = (
            (own[0], own[1], 6) if own else (self.b0, self.b1, self.more_digits)
        )
        slope = f"{'-' if b1 < 0 else '+'} {rounded(abs(b1), more)}"
        return f"{y} = {rounded(b0, more)} {slope} {times} {x}"

    def y_text(self, y: float) -> str:
        return rounded(self.denoised(y), common_digits(*self.y_range))

    def predict(self, x: float) -> float:
        return line_at(self.line, x)[0]

    def intervals(self, new_x: list[float]) -> list[tuple[float, float]]:
        """Return the 95% prediction interval at each x, without fitting again."""
        t = t_critical(0.95, self.line.df)
        errors = [errors_at(self.line, x) for x in new_x]
        return [(y_hat - t * se, y_hat + t * se) for y_hat, _, se in errors]

    def squared_error(self, b0: float, b1: float) -> float:
        """Return the squared error of a line of the user's own."""
        own = squared_error(self.points.y, [b0 + b1 * x for x in self.points.x])
        return own if own > self.line.n * self.points.noise**2 else 0.0

    def influential(self) -> list[tuple[int, float, float | None]]:
        """Return (index, Cook's distance, the slope without it) for rows above 1."""
        line = self.line
        if line.n < 8 or not self.rmse:
            return []
        # A shortcut for large tables: no row is worse than the worst of both kinds.
        leverage = max(line_at(line, end)[1] for end in self.x_range)
        residual = max(max(line.residuals), -min(line.residuals))
        if leverage < 0.5 and 2 * leverage * residual**2 < line.SSE / line.df:
            return []
        rows = [(i, d) for i, d in enumerate(cooks_distance(self.points)) if d > 1]
        return [(i, distance, self.slope_without(i)) for i, distance in rows]

    def slope_without(self, i: int) -> float | None:
        x, y = (c[:i] + c[i + 1 :] for c in (self.points.x, self.points.y))
        return Fit(Points(x, y), "x", "y").b1 if min(x) < max(x) else None
