"""Answers that owe nothing to scratchreg: published figures and exact fractions."""

import math
import random
from fractions import Fraction

import pytest

FIVE = [[1, 1], [2, 3], [4, 3], [3, 2], [5, 5]]


def cases(names, named):
    """Parametrise a test with a dict of cases, each under its name."""
    return pytest.mark.parametrize(names, named.values(), ids=list(named))


class Int8(int):
    """Another library's narrow integer, whose arithmetic wraps around."""

    def wrapping(operation):
        def method(self, other):
            result = operation(self, other)
            return Int8((result + 128) % 256 - 128) if type(result) is int else result

        return method

    __add__ = __radd__ = wrapping(int.__add__)
    __mul__ = __rmul__ = wrapping(int.__mul__)
    __sub__, __pow__ = wrapping(int.__sub__), wrapping(int.__pow__)


def as_csv(data):
    return "x,y\n" + "".join(f"{x},{y}\n" for x, y in data)


def numbers(text):
    return [float(word) for word in text.split()]


def rows(x, y):
    return [[a, b] for a, b in zip(x, y, strict=True)]


def exact_line(data):
    """Return the intercept, the slope and the squared error, as fractions."""
    x, y = ([Fraction(row[i]) for row in data] for i in (0, 1))
    n, sx, sy = len(x), sum(x), sum(y)
    sxy, sxx = sum(a * b for a, b in zip(x, y)), sum(a * a for a in x)
    b1 = (n * sxy - sx * sy) / (n * sxx - sx * sx)
    b0 = (sy - b1 * sx) / n
    return b0, b1, sum((b - b0 - b1 * a) ** 2 for a, b in zip(x, y))


def exact_cooks(data):
    """Return Cook's distances by their definition: how far every prediction moves."""
    b0, b1, sse = exact_line(data)
    others = [exact_line(data[:i] + data[i + 1 :]) for i in range(len(data))]
    moves = [
        sum((b0 - a0 + (b1 - a1) * Fraction(x)) ** 2 for x, _ in data)
        for a0, a1, _ in others
    ]
    return [float(move / (2 * sse / (len(data) - 2))) for move in moves]


def digits(got, want):
    """Count the digits that are right, up to the 15 that a float always holds."""
    error = abs(Fraction(got) - Fraction(want)) / abs(Fraction(want))
    return -math.log10(max(error, 1e-15))


def noisy_line(seed, offset=0, scale=1):
    draw = random.Random(seed)
    x = [100 * draw.random() for _ in range(5 + seed % 40)]
    return [[offset + scale * a, 50 + 3 * a + 40 * draw.random()] for a in x]


# NIST Statistical Reference Datasets: J. Norris, Calibration of Ozone Monitors.
NORRIS_X = """
    0.2 337.4 118.2 884.6 10.1 226.5 666.3 996.3 448.6 777.0 558.2 0.4 0.6 775.5
    666.9 338.0 447.5 11.6 556.0 228.1 995.8 887.6 120.2 0.3 0.3 556.8 339.1 887.2
    999.0 779.0 11.1 118.3 229.2 669.1 448.9 0.5
"""
NORRIS_Y = """
    0.1 338.8 118.1 888.0 9.2 228.1 668.5 998.5 449.1 778.9 559.2 0.3 0.1 778.1
    668.8 339.3 448.9 10.8 557.7 228.3 998.0 888.8 119.6 0.3 0.6 557.6 339.3 888.0
    998.5 778.9 10.2 117.6 228.9 668.4 449.2 0.2
"""
NORRIS = rows(numbers(NORRIS_X), numbers(NORRIS_Y))

# R's cars, from Ezekiel (1930).
SPEED = """
    4 4 7 7 8 9 10 10 10 11 11 12 12 12 12 13 13 13 13 14 14 14 14 15 15 15 16 16 17
    17 17 18 18 18 18 19 19 19 20 20 20 20 20 22 23 24 24 24 24 25
"""
DISTANCE = """
    2 10 4 22 16 10 18 26 34 17 28 14 20 24 28 26 34 34 46 26 36 60 80 20 26 54 32
    40 32 40 50 42 56 76 84 36 46 68 32 48 52 56 64 66 54 70 92 93 120 85
"""
CARS = rows(numbers(SPEED), numbers(DISTANCE))

# The predictions that the insurance tutorial prints.
Y_HAT = """
    388.68743025 84.8571334 64.37419204 443.30860721 156.54742816 214.58242868
    98.51242764 67.7880156 173.61654596 54.13272136 37.06360356 183.85801664
    57.54654492 98.51242764 43.89125068 26.82213288 101.9262512 40.47742712
    30.23595644 98.51242764 40.47742712 50.7188978 50.7188978 30.23595644 118.995369
    43.89125068 33.64978 88.27095696 43.89125068 33.64978 19.99448576 105.34007476
    40.47742712 37.06360356 95.09860408 57.54654492 228.23772292 60.96036848
    33.64978 74.61566272 64.37419204 224.82389936 159.96125172 146.30595748
    207.75478156 159.96125172 57.54654492 112.16772188 47.30507424 30.23595644
    78.02948628 64.37419204 64.37419204 71.20183916 47.30507424 118.995369
    122.40919256 101.9262512 50.7188978 125.82301612 67.7880156 200.92713444
    108.75389832
"""
