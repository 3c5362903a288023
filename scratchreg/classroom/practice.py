"""A seed to a small problem. The same seed must give the same rows on every release.

So it uses whole numbers, and only random(), which repeats on every Python.
"""

from random import Random

type Column = list[int]


def problem(seed: str, n: int) -> list[list[int]]:
    """Draw sets of n rows until one can be done by hand."""
    chance = Random(seed)
    while True:
        x, y = draw_columns(chance, n)
        if is_by_hand(x, y) and not has_a_total(x, y):
            return [[xi, yi] for xi, yi in zip(x, y)]


def draw_columns(chance: Random, n: int) -> tuple[Column, Column]:
    """Return different small x, and small positive y near a line, with a whole mean."""
    x = sorted(sorted(range(1, n + 8), key=lambda _: chance.random())[:n])
    rise = [-3, -2, -1, 1, 2, 3][int(chance.random() * 6)]
    y = [rise * xi * 9 // (n + 7) + int(chance.random() * 7) for xi in x]
    lift = 1 + int(chance.random() * 6) - min(y)
    for i in range(-sum(y) % n):  # what the total lacks, to be a multiple of n
        y[i] += 1
    return x, [yi + lift for yi in y]


def is_by_hand(x: Column, y: Column) -> bool:
    """Say whether it has whole means, a slope of one decimal, and some scatter."""
    n = len(x)
    dx, dy = [xi - sum(x) // n for xi in x], [yi - sum(y) // n for yi in y]
    Sxy, Sxx, Syy = dot(dx, dy), dot(dx, dx), dot(dy, dy)
    return sum(x) % n == 0 and 10 * Sxy % Sxx == 0 and 0 < Sxy**2 < Sxx * Syy


def dot(first: Column, second: Column) -> int:
    """Return the sum of the products, exactly."""
    return sum(a * b for a, b in zip(first, second))


def has_a_total(x: Column, y: Column) -> bool:
    """Say whether a row is the sum of those before it, which the reader may doubt."""
    return any([x[i], y[i]] == [sum(x[:i]), sum(y[:i])] for i in range(3, len(x)))
