"""The calculation as a teacher would put it on the board.

Every line must come out on a calculator. So we redo each from its printed numbers,
in decimal arithmetic, and give those numbers more digits until it does.
"""

import re
from collections.abc import Callable
from decimal import Context, Decimal, localcontext
from math import fsum, isclose

from scratchreg.showing.fitting import Fit
from scratchreg.showing.formatting import common_digits, nines, significant
from scratchreg.showing.notation import Block, Formula, tex_number

LONG = 20  # a table of more rows than this shows its first and last five
# Each formula in text, which is also what the calculator runs, and in TeX.
STEPS = {
    "mean_x": ("sum_x / n", r"\frac{%s}{%s}"),
    "mean_y": ("sum_y / n", r"\frac{%s}{%s}"),
    "b1": ("Sxy / Sxx", r"\frac{%s}{%s}"),
    "b0": ("mean_y - b1 * mean_x", r"%s - %s \times %s"),
    "RMSE": ("sqrt(SSE / n)", r"\sqrt{\frac{%s}{%s}}"),
    "R2": ("1 - SSE / Syy", r"1 - \frac{%s}{%s}"),
    "r": ("Sxy / sqrt(Sxx * Syy)", r"\frac{%s}{\sqrt{%s \times %s}}"),
}
LINE = "b0 + b1 * x", r"%s + %s \times x"
NAME = re.compile(r"\b(?:sum_.|mean_.|S..|b\d|n)\b")
TEXT = {"sum_x": "sum(x)", "sum_y": "sum(y)", "R2": "R^2"}
TEX = {"sum_x": r"\sum x", "sum_y": r"\sum y", "mean_x": r"\bar{x}", "b0": "b_0"}
TEX |= {"mean_y": r"\bar{y}", "b1": "b_1", "R2": "R^2", "y_hat": r"\hat{y}"}
TEX |= {"Sxy": "S_{xy}", "Sxx": "S_{xx}", "Syy": "S_{yy}"}
TEX |= {"SSE": r"\mathrm{SSE}", "RMSE": r"\mathrm{RMSE}"}
COLUMNS = {
    "dx": ("x - mean_x", r"x - \bar{x}"),
    "dy": ("y - mean_y", r"y - \bar{y}"),
    "Sxy": ("(x - mean_x)(y - mean_y)", r"(x - \bar{x})(y - \bar{y})"),
    "Sxx": ("(x - mean_x)^2", r"(x - \bar{x})^2"),
    "y_hat": ("y_hat", r"\hat{y}"),
    "residual": ("y - y_hat", r"y - \hat{y}"),
    "SSE": ("(y - y_hat)^2", r"(y - \hat{y})^2"),
    "Syy": ("(y - mean_y)^2", r"(y - \bar{y})^2"),
}
SUMS = "Sxy", "Sxx", "Syy", "SSE"


def steps(fit: Fit) -> list[Block]:
    """Return the steps in order, for notation.py to write."""
    names = f"x is {fit.x_name}, and y is {fit.y_name}. "
    names *= (fit.x_name, fit.y_name) != ("x", "y")
    with localcontext(Context(prec=80)):
        board = Board(fit)
        undefined = [("words", "R^2 and r are undefined, as y never varies.")]
        return [
            ("words", f"{names}There are {fit.line.n} rows."),
            ("heading", "1. Distances from the means"),
            *map(board.formula, ["mean_x", "mean_y"]),
            board.table(["dx", "dy", "Sxy", "Sxx"]),
            ("heading", "2. The line"),
            *map(board.formula, ["Sxy", "Sxx", "b1", "b0", "y_hat"]),
            ("heading", "3. Predictions and residuals"),
            board.table(["y_hat", "residual", "SSE", "Syy"]),
            ("heading", "4. How well the line fits"),
            *map(board.formula, ["SSE", "Syy", "RMSE"]),
            *(undefined if fit.r is None else map(board.formula, ["R2", "r"])),
        ]


def as_decimal(value: float) -> Decimal:
    """Return a sum without its rounding error: 4.4 for 4.40000000000002."""
    is_short = isclose(float(f"{value:.9g}"), value, rel_tol=1e-13)
    return Decimal(f"{value:.{9 if is_short else 15}g}")


def calculate(name: str, value_of: Callable[[str], Decimal]) -> Decimal:
    numbers = {word: value_of(word) for word in NAME.findall(STEPS[name][0])}
    return Decimal(eval(STEPS[name][0], {"sqrt": Decimal.sqrt, **numbers}))


def last_place(value: Decimal, more_digits: int) -> Decimal:
    """Return the place to round to, as formatting.rounded does: 0.001, at first."""
    first = value.adjusted() if value else 0
    return Decimal(1).scaleb(first + 1 - significant(float(value)) - more_digits)


def round_to(value: Decimal, more_digits: int) -> Decimal:
    place = last_place(value, more_digits)
    is_tie = place / 2 - abs(value.remainder_near(place)) < place / 10**30
    return value.quantize(place / 10 if is_tie else place)  # a last 5 stays


def written(value: Decimal) -> str:
    style = "f" if -5 < value.adjusted() < 15 else "e"
    return format(value.normalize(), style) if value else "0"


class Board:
    """The numbers on the board, and how many more digits than usual each one needs."""

    def __init__(self, fit: Fit) -> None:
        self.fit, line, x, y = fit, fit.line, fit.points.x, fit.points.y
        self.long, ends = line.n > LONG, [*range(5), *range(line.n - 5, line.n)]
        shown = ends if self.long else range(line.n)
        self.rows = {i + 1: (Decimal(repr(x[i])), Decimal(repr(y[i]))) for i in shown}
        sums = {"n": line.n, "sum_x": fsum(x), "sum_y": fsum(y), "SSE": fit.SSE}
        sums |= {"Sxx": line.Sxx, "Syy": line.Syy, "Sxy": line.Sxy if fit.b1 else 0}
        self.exact = {name: as_decimal(value) for name, value in sums.items()}
        if not self.long:
            totals = (sum(column, Decimal()) for column in zip(*self.rows.values()))
            self.exact["sum_x"], self.exact["sum_y"] = totals
        self.steps = list(STEPS)[: -2 if fit.r is None else None]
        for name in self.steps:
            is_zero = {"b0": fit.b0, "R2": fit.r_squared}.get(name) == 0
            value = Decimal() if is_zero else calculate(name, self.exact.__getitem__)
            self.exact[name] = value
        self.more = dict.fromkeys([*self.exact, *(f"{s} cells" for s in SUMS)], 0)
        self.more.update(sum_x=20, sum_y=20, b0=fit.more_digits, b1=fit.more_digits)
        self.more.update(r=nines(fit.r or 0), R2=nines(fit.r_squared or 0))
        self.more["mean_x"] = common_digits(*fit.x_range)
        self.more["mean_y"] = common_digits(*fit.y_range)
        for _ in range(100):  # far more rounds than any data has needed
            if not (too_rough := self.in_formulas() or self.in_tables()):
                break
            self.more |= {name: self.more[name] + 1 for name in too_rough}

    def shown(self, name: str) -> Decimal:
        return round_to(self.exact[name], self.more[name])

    def comes_out(self, name: str, value: Decimal) -> bool:
        shown, place = self.shown(name), last_place(self.exact[name], self.more[name])
        if shown % place:  # a tie, which is shown with one more digit
            place /= 10
        return abs(value - shown) < place / 2

    def in_formulas(self) -> list[str]:
        """Name the numbers that are too rough for a formula that uses them."""
        wrong = [
            s for s in self.steps if not self.comes_out(s, calculate(s, self.shown))
        ]
        return [name for step in wrong for name in NAME.findall(STEPS[step][0])]

    def in_tables(self) -> list[str]:
        """Name the numbers that are too rough for a column to add up to its total."""
        if self.long:  # its rows are not all shown, so no one can add them up
            return []
        rows, names = [self.cells(*row) for row in self.rows.values()], []
        for name in SUMS:
            if not self.comes_out(name, sum((row[name] for row in rows), Decimal())):
                names.append(f"{name} cells")
                if self.more[names[-1]] > self.more[name] + 2:
                    names += ["b0", "b1"] if name == "SSE" else ["mean_x", "mean_y"]
        return [name for name in names if self.more[name] < 12]

    def cells(self, x: Decimal, y: Decimal) -> dict[str, Decimal]:
        """Work out a row of the tables from the numbers as they are printed."""
        dx, dy = x - self.shown("mean_x"), y - self.shown("mean_y")
        more = self.more["SSE cells"] + common_digits(*self.fit.y_range)
        y_hat = round_to(self.shown("b0") + self.shown("b1") * x, more)
        row = {"dx": dx, "dy": dy, "y_hat": y_hat, "residual": y - y_hat}
        products = zip(SUMS, (dx * dy, dx * dx, dy * dy, (y - y_hat) ** 2))
        return row | {
            s: round_to(value, self.more[f"{s} cells"]) for s, value in products
        }

    def formula(self, name: str) -> Block:
        """Return a name, its formula, the same with numbers, and the result."""
        sides = [(TEXT.get(name, name), TEX.get(name, name))]
        if name in SUMS:
            sides.append((f"sum({COLUMNS[name][0]})", rf"\sum {COLUMNS[name][1]}"))
        else:
            text, tex = STEPS.get(name, LINE)
            words, text = NAME.findall(text), NAME.sub("%s", text)
            first, *rest = (written(self.shown(word)) for word in words)
            numbers = first, *(f"({n})" if n.startswith("-") else n for n in rest)
            symbols = [tuple(table.get(w, w) for w in words) for table in (TEXT, TEX)]
            sides.append((text % symbols[0], tex % symbols[1]))
            sides.append((text % numbers, tex % tuple(map(tex_number, numbers))))
        if name in self.exact:
            sides.append((result := written(self.shown(name)), tex_number(result)))
        return "formula", tuple(" = ".join(side) for side in zip(*sides))

    def table(self, columns: list[str]) -> Block:
        head: list[Formula] = [(c, c) for c in "ixy"] + [COLUMNS[c] for c in columns]
        body = [
            [str(i), *map(written, [*row, *map(self.cells(*row).__getitem__, columns)])]
            for i, row in self.rows.items()
        ]
        if self.long:
            body.insert(5, ["..."] * len(head))
        totals = {"y_hat": "", "dx": "0", "dy": "0", "residual": "0"}
        totals |= {s: written(self.shown(s)) for s in ("sum_x", "sum_y", *SUMS)}
        last = ["total", *(totals[c] for c in ("sum_x", "sum_y", *columns))]
        return "table", (head, [*body, last])
