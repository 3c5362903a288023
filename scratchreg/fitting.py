"""Run the lesson code once on two columns, for the tools to show the results."""

from scratchreg.best_fit import deviations, r_squared, residuals
from scratchreg.formatting import extra_digits, printable, rounded
from scratchreg.regression import as_floats, coefficients, columns, rmse_metric


class Fit:
    """The least-squares line of y on x, and how well it fits.

    It measures the points from their means, where the line is just b1 * x. That
    keeps every digit of the residuals, however large x and y are.
    """

    def __init__(self, x: list[float], y: list[float], x_name: str, y_name: str):
        self.x, self.y = x, y
        self.x_name, self.y_name = printable(x_name), printable(y_name)
        self.b0, self.b1 = coefficients(zip(x, y))  # type: ignore[arg-type]
        self.dy = deviations(y)
        self.dy_hat = [self.b1 * d for d in deviations(x)]
        self.x_range, self.y_range = (min(x), max(x)), (min(y), max(y))
        self.extra = max(extra_digits(*self.x_range), extra_digits(*self.y_range))
        # How far rounding alone can put a point off the line, in y's units.
        low, high = self.y_range
        self.noise = 1e-15 * max(-low, high) + 1e-12 * (high - low)

    @classmethod
    def of_rows(cls, data: list[list[float]], x_name: str, y_name: str) -> "Fit":
        """Fit rows from a user, which may hold anything."""
        x, y = map(as_floats, columns(data))
        return cls(x, y, x_name, y_name)

    def rows(self) -> list[list[float]]:
        """Return the points as rows, [[x, y], ...]."""
        return [[x, y] for x, y in zip(self.x, self.y)]

    def rmse(self) -> float:
        return rmse_metric(self.dy, self.dy_hat)

    def r_squared(self) -> float | None:
        """Return R-squared, or None where y never varies."""
        return r_squared(self.dy, self.dy_hat) if any(self.dy) else None

    def residuals(self) -> list[float]:
        return list(map(self.tidy, residuals(self.dy, self.dy_hat)))

    def predict(self, x: float) -> float:
        """Return the line's height at x, reckoned from its height at the first row."""
        first = self.y[0] - self.dy[0] + self.dy_hat[0]
        return first + self.b1 * (x - self.x[0])

    def intervals(self, new_x: list[float]) -> list[tuple[float, float]]:
        """Return the 95% prediction interval at each x."""
        from scratchreg.inference import standard_errors
        from scratchreg.student_t import t_critical

        errors = standard_errors(self.rows(), new_x)
        t = t_critical(0.95, len(self.x) - 2)
        return [(y_hat - t * se, y_hat + t * se) for y_hat, _, se in errors]

    def tidy(self, value: float) -> float:
        """Return 0 for a value, in y's units, that is only a rounding error."""
        return value if abs(value) > self.noise else 0.0

    def intercept(self) -> float:
        """Return b0, or 0 if it is only a rounding error, grown on the way to x = 0."""
        low, high = self.y_range
        return self.tidy(self.b0) if abs(self.b0) > 1e-10 * (high - low) else 0.0

    def slope(self) -> float:
        """Return b1, or 0 if the line's whole rise is only a rounding error."""
        low, high = self.x_range
        return self.b1 if self.tidy(self.b1 * (high - low)) else 0.0

    def equation(self, times: str = "*", limit: int = 200) -> str:
        """Return the line with the columns' names, and digits enough to use it."""
        b0 = rounded(self.intercept(), self.extra)
        b1 = rounded(abs(self.slope()), self.extra)
        x, y = printable(self.x_name, limit), printable(self.y_name, limit)
        return f"{y} = {b0} {'-' if self.slope() < 0 else '+'} {b1} {times} {x}"
