"""Student's t distribution: the bell curve for small samples.

    t_height    the height of the bell at t
    t_area      the area under the bell to the right of t
    t_p_value   the chance of a t at least this far from zero
    t_critical  how many standard errors an interval needs on each side

Fit a line to pure noise, and divide its slope by its standard error. That ratio is
t. Do it many times, and the values of t pile up in a bell around zero. The chance of
a range of t is the fraction of the bell's area that lies over that range.

The fewer the points, the wider the bell. Its shape depends on df, the degrees of
freedom: n - 2 for a line. The answers have 9 right digits for df from 1 to a million.
"""

from math import exp, log1p


def t_height(t: float, df: float) -> float:
    """Return the height at t of a bell whose peak, at t = 0, is 1 high.

        height = (1 + t^2 / df) ^ (-(df + 1) / 2)

    >>> round(t_height(3, 1), 3)  # 1 / (1 + 9)
    0.1

    log1p(v) is log(1 + v). It keeps the digits that adding 1 to a tiny v would lose.
    """
    return exp(-(df + 1) / 2 * log1p(t**2 / df))


def t_area(t: float, df: float) -> float:
    """Return the area under the bell to the right of t.

        area = sum(width * height), over thin strips from t outwards

    >>> round(2 * t_area(0, 1), 4)  # with df = 1, the whole bell has area pi
    3.1416

    The tail is endless, so equal strips would never cover it. Ours start very thin,
    and each is about an eighth wider than the last. They reach so near to t, and so
    far from it, that the area which they miss is too small to matter.
    """
    if t < 0 or df < 1:
        raise ValueError("the area needs df 1 or more, and t 0 or more")
    strips = []
    for i in range(-320, 320):  # exp(i / 8) grows from 4e-18 to 2e17
        distance = (1 + t) * exp(i / 8)  # from t to this strip
        width = distance / 8
        strips.append(width * t_height(t + distance, df))
    return sum(strips)


def t_p_value(t: float, df: float) -> float:
    """Return the two-sided p-value: the fraction of the bell beyond -t and t.

        p = area to the right of |t| / area to the right of 0

    >>> round(t_p_value(2.228, 10), 3)  # as in a printed t table
    0.05

    A p below about 1e-200 loses its digits, and may come out as 0.
    """
    return t_area(abs(t), df) / t_area(0, df)


def t_critical(confidence: float, df: float) -> float:
    """Return the t for which -t to t holds this fraction of the bell.

        area to the right of t = (1 - confidence) * area to the right of 0

    >>> round(t_critical(0.95, 10), 3)  # as in a printed t table
    2.228

    At t = 0 there is too much area to the right. So we move t past a strip that is
    as high as the bell and has the unwanted area, and repeat until t stops moving.
    """
    if not 0 < confidence < 1:
        raise ValueError(f"confidence must be between 0 and 1, not {confidence}")
    target = (1 - confidence) * t_area(0, df)
    previous, t = -1.0, 0.0
    while t > previous:
        previous = t
        t += (t_area(t, df) - target) / t_height(t, df)
    return t
