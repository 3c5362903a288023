"""The calls that a function is marked on. The lesson code gives their answers."""

from collections.abc import Iterable
from typing import Any

from scratchreg.best_fit import columns
from scratchreg.classroom.attempts import Task
from scratchreg.classroom.snippets import assemble, known
from scratchreg.regression import mean

# An algorithm that shows what it was given, and gives y away if y is not hidden.
PROBE = "lambda train, test: [y or sum(map(sum, train)) - x for x, y in test]"
CALLS = {
    "mean": "mean({x})",
    "variance": "variance({x}, {mean_x})",
    "covariance": "covariance({x}, {mean_x}, {y}, {mean_y})",
    "coefficients": "coefficients({rows})",
    "simple_linear_regression": "simple_linear_regression({rows}, {test})",
    "rmse_metric": "rmse_metric({y}, {predicted})",
    "evaluate_algorithm": "evaluate_algorithm({rows}, {probe})",
    "best_fit_slope": "best_fit_slope({x}, {y})",
    "columns": "columns({rows})",
    "residuals": "residuals({y}, {predicted})",
    "squared_error": "squared_error({y}, {predicted})",
    "r_squared": "r_squared({y}, {predicted})",
    "deviations": "deviations({x})",
    "correlation": "correlation({x}, {y})",
    "slope_through_origin": "slope_through_origin({rows})",
    "holdout_rmse": "holdout_rmse({rows}, {others}, {probe})",
    "walk_downhill": "list(walk_downhill({x}, {y}, 0.01, {passes}))",
    "descent_steps": "list(descent_steps({rows}, 0.01, {passes}, {standardise}))",
    "t_p_value": "t_p_value({t}, {df})",
    "residual_se": "residual_se({rows})",
    "standard_errors": "standard_errors({rows}, {new_x})",
    "confidence_interval": "confidence_interval({rows}, {t}{confidence})",
    "prediction_interval": "prediction_interval({rows}, {t}{confidence})",
    "origin_slope_se": "origin_slope_se({rows})",
}
# Two points, and a flat line.
EDGES = {
    "coefficients": [
        "coefficients([[1, 2], [3, 7]])",
        "coefficients([[1, 4], [2, 4], [6, 4]])",
    ]
}

# The x and the y of each case, smallest first. The first has whole means, to check by
# hand, and the second has an x that only just varies. Then come negatives, decimals,
# zeros, repeats, and large and small values. Some rise and some fall.
type Columns = tuple[list[float], list[float]]
ON_THE_SHEET: list[Columns] = [
    ([1, 8, 6], [2, 19, 12]),
    ([3.8, 3.8, 9.5], [12.9, 0.2, 7.2]),
    ([-5, -3, -1, -3], [12, 10, 1, 7]),
    ([-0.7, -2.4, -3.0, 2.1, 2.5], [2.4, 2.5, -3.6, 3.9, 4.6]),
    ([3, 0, 6, -3, -1, 3, -1], [-3, -7, 0, 3, 3, -4, 3]),
    ([20, 0, -781, -602, -724, -81, 20], [343, -1594, 0, -1947, -2424, -1947, -1708]),
    (
        [0.00438, 0, 0.00455, 0.00862, 0.00577, 4e-05, 0.00438],
        [-0.00857, 0.00146, 0, -0.02733, -0.01939, -0.02733, -0.02233],
    ),
    (
        [-1.7, 0, -4.5, -3.9, -4.3, 2.4, 1.2, -1.6, 4.0, -3.0, 1.4, -2.2, -1.7],
        [0.3, -0.4, 0, -3.3, -0.7, 1.5, 1.4, 0.8, 0.1, 1.5, -2.5, -3.3, 0.2],
    ),
]
FOR_THE_TEACHER: list[Columns] = [
    ([6, 3, 3], [14, 8, 5]),
    ([2.2, 2.2, 6.3], [5.4, 11.8, 5.5]),
    ([-5, -4, -7, -8], [6, 12, 12, 18]),
    ([-2.1, 0.6, 2.5, -2.3, 4.3], [-1.3, 2.5, 6.5, -4.9, 4.5]),
    ([-1, 0, 5, 1, 6, -1, 1], [5, 4, 0, -3, -3, 6, -3]),
    ([-403, 0, -82, -79, -786, -338, -403], [-899, -1859, 0, -621, -2122, -621, -1482]),
    (
        [0.00739, 0, 0.00363, 0.0034, 0.00687, 0.00839, 0.00739],
        [-0.02158, -0.01832, 0, -0.00765, -0.01578, -0.00765, -0.01781],
    ),
    (
        [0.1, 0, -2.9, -4.5, 0.7, -1.8, -3.2, -2.1, 0.3, -0.1, 0.4, -1.5, 0.1],
        [2.6, 2.1, 0, -4.0, 4.3, 0.9, 0.5, -3.8, -2.7, 4.8, 3.9, -4.0, -0.4],
    ),
]


def arguments(number: int, x: list[float], y: list[float]) -> dict[str, object]:
    """Return what may go into the calls of the case with this number."""
    mean_x, mean_y = mean(x), mean(y)
    if number >= 4:  # a number that is not the mean, to see that it is used
        mean_x, mean_y = x[0], y[0]
    others = [[round(3 * b - a, 5), a] for a, b in zip(x, y)][-number - 2 :]
    return {
        "x": x,
        "y": y,
        "rows": list(map(list, zip(x, y))),
        "mean_x": mean_x,
        "mean_y": mean_y,
        "predicted": [round(2 * xi, 5) for xi in x],  # a good fit, or a poor one
        "others": others,
        "new_x": columns(others)[0],
        "test": [[[a, b], [a, None], [a]][number % 3] for a, b in others],
        "probe": PROBE,
        "t": round(x[0] / max(map(abs, x)) + 2.5 - number, 2),
        "df": len(x),
        "passes": number % 3 + 1,
        "standardise": number in (1, 2, 5, 6),  # on rising lines, and on falling ones
        "confidence": f", 0.{99 - number}" if number % 2 else "",
    }


def tasks(names: Iterable[str], table: list[Columns]) -> dict[str, Task]:
    """Return each function's arguments, and its call and its answer for each case."""
    wanted = {known(name).lower() for name in names}  # squared_Error too
    if unfair := sorted(wanted - CALLS.keys()):
        raise ValueError(
            f"{unfair[0]} cannot be marked fairly by a few fixed cases. "
            f"Name some of these: {', '.join(CALLS)}"
        )
    lesson: dict[str, Any] = {}
    exec(assemble(wanted, plain=True), lesson)
    cases = [arguments(number, x, y) for number, (x, y) in enumerate(table)]
    found = {}
    for name in sorted(wanted, key=list(CALLS).index):
        calls = [CALLS[name].format(**case) for case in cases]
        calls += EDGES.get(name, [])
        code = lesson[name].__code__
        parameters = list(code.co_varnames[: code.co_argcount])
        found[name] = parameters, [(call, eval(call, lesson)) for call in calls]
    return found
