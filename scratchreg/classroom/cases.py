"""The calls that a function is marked on. The lesson code gives their answers."""

from collections.abc import Iterable
from itertools import combinations
from random import Random

from scratchreg.classroom.snippets import assemble, find

Tasks = dict[str, list[tuple[str, object]]]  # by function: each call, and its answer
# An algorithm that shows what it was given, and gives y away if y is not hidden.
PROBE = "lambda train, test: [y or sum(map(sum, train)) - x for x, y in test]"
CALLS = {
    "mean": "mean({x})",
    "variance": "variance({x}, {mean_x})",
    "covariance": "covariance({x}, {mean_x}, {y}, {mean_y})",
    "coefficients": "coefficients({rows})",
    "simple_linear_regression": "simple_linear_regression({rows}, {test})",
    "rmse_metric": "rmse_metric({actual}, {predicted})",
    "evaluate_algorithm": "evaluate_algorithm({rows}, {probe})",
    "best_fit_slope": "best_fit_slope({x}, {y})",
    "columns": "columns({rows})",
    "residuals": "residuals({actual}, {predicted})",
    "squared_error": "squared_error({actual}, {predicted})",
    "r_squared": "r_squared({actual}, {predicted})",
    "deviations": "deviations({x})",
    "correlation": "correlation({x}, {y})",
    "slope_through_origin": "slope_through_origin({rows})",
    "holdout_rmse": "holdout_rmse({rows}, {others}, {probe})",
    "descent_steps": "list(descent_steps({rows}, 0.01, {passes}, {standardise}))",
    "t_p_value": "t_p_value({t}, {df})",
    "residual_se": "residual_se({rows})",
    "standard_errors": "standard_errors({rows}, {new_x})",
    "confidence_interval": "confidence_interval({rows}, {t}{confidence})",
    "prediction_interval": "prediction_interval({rows}, {t}{confidence})",
}
EDGES = ["[[1, 2], [3, 7]]", "[[1, 4], [2, 4], [6, 4]]"]  # two points, and a flat line
# Each case, smallest first: rows, decimals, size, the lowest x, and the slope.
CASES = [
    (3, 0, 1, 1, 2),
    (3, 1, 1, 2, 1),
    (4, 0, 1, -9, -2),
    (5, 1, 1, -4, 1),
    (6, 0, 1, -3, -1),
    (7, 2, 100, -8, 3),
    (7, 2, 0.001, 0, -3),
    (13, 1, 1, -5, 1),
]


def arguments(chance: Random, case: int) -> dict[str, object]:
    """Return what may go into the calls of one case."""
    n, decimals, size, low, slope = CASES[case]

    def draw(low: float, span: float) -> float:
        value = round(low + span * chance.random(), decimals)
        return round(value * size, 5) if decimals else int(value)

    while True:
        x = [draw(low, 9) for _ in range(n)]
        y = [draw(slope * xi / size - 4, 9) for xi in x]
        if case == 1:  # x varies, but only just
            x[0] = x[1] = min(x)
        if n > 5:  # a zero in each column, and an x and a y that repeat
            x[1], y[2], x[-1], y[-2] = 0, 0, x[0], y[3]
        rows = [[xi, yi] for xi, yi in zip(x, y)]
        triples = combinations(rows, 3)
        area = min(
            abs((c - a) * (f - b) - (e - a) * (d - b))
            for (a, b), (c, d), (e, f) in triples
        )
        by_hand = case or sum(x) % n == sum(y) % n == 0  # the first has whole means
        if (
            area > 1e-9
            and by_hand
            and (case == 1 or x != sorted(x))
            and sum(x) * sum(y)
        ):
            break
    if n == 6:  # a whole row repeats too
        x, y, rows = x + x[2:3], y + y[2:3], rows + rows[2:3]
    others = [[draw(low - 2, 13), draw(-9, 18)] for _ in range(case + 2)]
    # Later cases pass a number that is not the mean, to see that it is used.
    means = [sum(v) / len(v) if case < 4 else draw(1, 3) + size / 8 for v in (x, y)]
    good_fit = y, [round(slope * xi, 5) for xi in x]
    actual, predicted = (x, y) if case % 2 or y == good_fit[1] else good_fit
    return {
        **{"actual": actual, "predicted": predicted},
        **{"x": x, "y": y, "rows": rows, "mean_x": means[0], "mean_y": means[1]},
        **{"others": others, "new_x": [a for a, _ in others], "probe": PROBE},
        "test": [[[a, b], [a, None], [a]][case % 3] for a, b in others],
        **{"t": round(6 * chance.random() - case, 2), "df": n, "passes": case % 3 + 1},
        **{
            "standardise": case in (1, 2, 5, 6),
            "confidence": f", 0.{99 - case}" * (case % 2),
        },
    }


def tasks(names: Iterable[str], seed: str) -> Tasks:
    """Return each function's calls and answers. Another seed gives other calls."""
    wanted = {name.lower() for name in names if find(name)}  # squared_Error too
    if unfair := sorted(wanted - CALLS.keys()):
        raise ValueError(
            f"{unfair[0]} cannot be marked fairly by a few fixed cases. "
            f"Choose from {', '.join(CALLS)}"
        )
    lesson: dict[str, object] = {}
    exec(assemble(wanted, plain=True), lesson)
    chance, found = Random(seed), {}
    cases = [arguments(chance, case) for case in range(len(CASES))]
    for name in filter(wanted.__contains__, CALLS):
        calls = [CALLS[name].format(**case) for case in cases]
        calls += [f"{name}({rows})" for rows in EDGES if name == "coefficients"]
        found[name] = [(call, eval(call, lesson)) for call in calls]
    return found
