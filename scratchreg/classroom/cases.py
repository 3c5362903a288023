"""The calls that a function is marked on. The lesson code gives their answers."""

from collections.abc import Iterable
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from scratchreg.best_fit import columns
from scratchreg.classroom.snippets import assemble, find
from scratchreg.classroom.verdicts import Task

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
EDGES = ["coefficients([[1, 2], [3, 7]])", "coefficients([[1, 4], [2, 4], [6, 4]])"]
FLAT = 1e-9  # three points that enclose less area than this are in a line


class Case(NamedTuple):
    """How to draw one case's points."""

    n: int
    decimals: int
    size: float  # what every value is multiplied by
    lowest_x: int
    slope: int
    standardise: bool  # for descent, on rising and on falling lines


CASES = [  # smallest first
    Case(3, 0, 1, 1, 2, False),
    Case(3, 1, 1, 2, 1, True),
    Case(4, 0, 1, -9, -2, True),
    Case(5, 1, 1, -4, 1, False),
    Case(6, 0, 1, -3, -1, False),
    Case(7, 2, 100, -8, 3, True),
    Case(7, 2, 0.001, 0, -3, True),
    Case(13, 1, 1, -5, 1, False),
]


def draw(chance: Random, case: Case, low: float, span: float) -> float:
    """Return a value from low to low + span, in the case's size and decimals."""
    value = round(low + span * chance.random(), case.decimals)
    return round(value * case.size, 5) if case.decimals else int(value)


def draw_columns(chance: Random, case: Case) -> tuple[list[float], list[float]]:
    """Return x and y, with the repeats and zeros that catch some slips."""
    x = [draw(chance, case, case.lowest_x, 9) for _ in range(case.n)]
    y = [draw(chance, case, case.slope * xi / case.size - 4, 9) for xi in x]
    if case is CASES[1]:  # x varies, but only just
        x[0] = x[1] = min(x)
    if case.n > 5:
        x[1] = y[2] = 0
        x[-1], y[-2] = x[0], y[3]
    return x, y


def is_telling(x: list[float], y: list[float], case: Case) -> bool:
    """Say whether no accident in these points could let a wrong answer pass."""
    for (a, b), (c, d), (e, f) in combinations(zip(x, y), 3):
        if abs((c - a) * (f - b) - (e - a) * (d - b)) <= FLAT:
            return False
    if case is CASES[0] and (sum(x) % case.n or sum(y) % case.n):
        return False  # the first is to be checked by hand, so its means are whole
    return sum(x) * sum(y) != 0 and (x != sorted(x) or case is CASES[1])


def arguments(chance: Random, number: int) -> dict[str, object]:
    """Return what may go into the calls of the case with this number."""
    case = CASES[number]
    x, y = draw_columns(chance, case)
    while not is_telling(x, y, case):
        x, y = draw_columns(chance, case)
    if case.n == 6:  # a whole row repeats too
        x, y = x + x[2:3], y + y[2:3]
    others = [
        [draw(chance, case, case.lowest_x - 2, 13), draw(chance, case, -9, 18)]
        for _ in range(number + 2)
    ]
    mean_x, mean_y = sum(x) / len(x), sum(y) / len(y)
    if number >= 4:  # a number that is not the mean, to see that it is used
        mean_x = draw(chance, case, 1, 3) + case.size / 8
        mean_y = draw(chance, case, 1, 3) + case.size / 8
    actual, predicted = y, [round(case.slope * xi, 5) for xi in x]
    if number % 2 or actual == predicted:  # a poor fit
        actual, predicted = x, y
    return {
        "x": x,
        "y": y,
        "rows": list(map(list, zip(x, y))),
        "mean_x": mean_x,
        "mean_y": mean_y,
        "actual": actual,
        "predicted": predicted,
        "others": others,
        "new_x": columns(others)[0],
        "test": [[[a, b], [a, None], [a]][number % 3] for a, b in others],
        "probe": PROBE,
        "t": round(6 * chance.random() - number, 2),
        "df": case.n,
        "passes": number % 3 + 1,
        "standardise": case.standardise,
        "confidence": f", 0.{99 - number}" if number % 2 else "",
    }


def tasks(names: Iterable[str], seed: str) -> dict[str, Task]:
    """Return each function's calls and answers. Another seed gives other calls."""
    wanted = {name.lower() for name in names if find(name)}  # squared_Error too
    if unfair := sorted(wanted - CALLS.keys()):
        raise ValueError(
            f"{unfair[0]} cannot be marked fairly by a few fixed cases. "
            f"Name some of these: {', '.join(CALLS)}"
        )
    lesson: dict[str, Any] = {}
    exec(assemble(wanted, plain=True), lesson)
    chance = Random(seed)
    cases = [arguments(chance, number) for number in range(len(CASES))]
    found = {}
    for name in sorted(wanted, key=list(CALLS).index):
        calls = [CALLS[name].format(**case) for case in cases]
        if name == "coefficients":
            calls += EDGES
        code = lesson[name].__code__
        parameters = list(code.co_varnames[: code.co_argcount])
        found[name] = parameters, [(call, eval(call, lesson)) for call in calls]
    return found
