"""What a learner might write, and how it is handed in."""

import csv
import io
from pathlib import Path

RIGHT = {
    "mean": "return sum(values) / len(values)",
    "variance": "return sum((v - mean) ** 2 for v in values)",
    "covariance": "return sum((a - mean_x) * (b - mean_y) for a, b in zip(x, y))",
    "coefficients": "x, y = zip(*data); "
    "b1 = covariance(x, mean(x), y, mean(y)) / variance(x, mean(x)); "
    "b0 = mean(y) - b1 * mean(x); return [b0, b1]",
    "simple_linear_regression": "b0, b1 = coefficients(train); "
    "return [b0 + b1 * row[0] for row in test]",
    "rmse_metric": "return (sum((a - p) ** 2 for a, p in zip(actual, predicted)) "
    "/ len(actual)) ** 0.5",
    "evaluate_algorithm": "y_hat = algorithm(dataset, [[x, None] for x, _ in dataset])"
    "; print(y_hat); return rmse_metric([y for _, y in dataset], y_hat)",
    "best_fit_slope": "m = (mean(X) * mean(y) - mean([a * b for a, b in zip(X, y)])) "
    "/ (mean(X) ** 2 - mean([a * a for a in X])); return m, mean(y) - m * mean(X)",
    "residuals": "return [a - b for a, b in zip(y, y_hat)]",
    "squared_error": "return sum((b - a) ** 2 for a, b in zip(y, y_hat))",
    "r_squared": "return 1 - squared_error(y, y_hat) "
    "/ squared_error(y, [mean(y)] * len(y))",
}
ON_ARRAYS = "return sum((y_hat - y) ** 2)"
# As much of numpy as the insurance tutorial's formulas need.
NUMPY = """
class array(list):
    def __init__(self, values, dtype=float):
        super().__init__(map(dtype, values))

    def apply(self, other, operation):
        others = other if isinstance(other, list) else [other] * len(self)
        return array(map(operation, self, others))

    def __sub__(self, other): return self.apply(other, lambda a, b: a - b)
    def __rsub__(self, other): return self.apply(other, lambda a, b: b - a)
    def __mul__(self, other): return self.apply(other, lambda a, b: a * b)
    def __pow__(self, other): return self.apply(other, lambda a, b: a**b)
"""


def filled(sheet, **bodies):
    """Return a worksheet with right answers in it, except for these bodies."""
    for name, body in (RIGHT | bodies).items():
        if body is not None:
            sheet = sheet.replace(f'raise NotImplementedError("{name}")', body)
    return sheet


def write(files):
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        content = text if isinstance(text, bytes) else text.encode()
        Path("class", name).write_bytes(content)


def marks(cli, arguments="class"):
    _, *rows = csv.reader(io.StringIO(cli(f"mark {arguments} --csv")[1]))
    return {row[0]: ",".join(row[1:]) for row in rows}
