"""Student's t distribution: the bell curve for small samples.

    t_area      the area under the bell to the right of t
    t_p_value   the chance of a t at least this far from zero
    t_critical  how many standard errors an interval must reach each way

df is the degrees of freedom: n - 2 for a line through n points. The answers are
right to at least 9 digits for df from 1 to a million.
"""

import math


def t_area(t: float, df: float) -> float:
    """Return the area to the right of t, under a bell whose peak is 1 high.

        height(u) = (1 + u^2 / df) ^ (-(df + 1) / 2)
        area      = sum(width * height), over thin strips from t outwards

    >>> round(2 * t_area(0, 1), 4)  # with df = 1, the whole bell has area pi
    3.1416

    The strips start very thin and grow steadily, so 640 of them cover both the
    steep part and the long tail. Logarithms keep tiny heights from becoming 0.

    Needs: import math
    """
    if not (0 <= t <= 1e100 and 1 <= df < math.inf):
        raise ValueError(f"t must be from 0 to 1e100 and df 1 or more, not {t}, {df}")
    strips = []
    for i in range(-320, 320):
        distance = (1 + t) * math.exp(i / 8)
        width = distance / 8  # as distance grows by about an eighth with each strip
        log_height = -(df + 1) / 2 * math.log1p((t + distance) ** 2 / df)
        strips.append(math.exp(math.log(width) + log_height))
    return math.fsum(strips)


def t_p_value(t: float, df: float) -> float:
    """Return the two-sided p-value: the share of the bell beyond -t and t.

        p = area to the right of |t| / area to the right of 0

    >>> round(t_p_value(2.228, 10), 3)  # as in a printed t table
    0.05

    A p below about 1e-308 is too small for a float, and comes out as 0.

    Needs: import math; t_area
    """
    return min(1.0, t_area(abs(float(t)), df) / t_area(0, df))


def t_critical(confidence: float, df: float) -> float:
    """Return the t for which -t to t holds this share of the bell.

        area to the right of t = (1 - confidence) * area to the right of 0

    >>> round(t_critical(0.95, 10), 3)  # as in a printed t table
    2.228

    Starting from 0, each step moves t right by the area still to be shed, divided
    by the bell's height there. This is Newton's method.

    Needs: import math; t_area
    """
    if not 0 < confidence < 1:
        raise ValueError(f"confidence must be between 0 and 1, not {confidence}")
    target = (1 - float(confidence)) * t_area(0, df)
    t, step = 0.0, 1.0
    while step > 1e-12 * t:
        height = (1 + t * t / df) ** (-(df + 1) / 2)
        step = max(0.0, (t_area(t, df) - target) / height)
        t += step
    return t
