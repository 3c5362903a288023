"""The worked steps: which formulas and tables go on the board, and in what order."""

from decimal import Context, localcontext

from scratchreg.showing.board import END_ROWS, Board, work_out, written
from scratchreg.showing.fitting import Fit
from scratchreg.showing.notation import (
    Block,
    Formula,
    Heading,
    Table,
    Words,
    tex_number,
)

PRECISION = (
    400  # digits: enough to multiply the largest and the smallest values exactly
)
# Each formula in text and in TeX, and then the numbers that go into its gaps.
STEPS = {
    "mean_x": ("%s / %s", r"\frac{%s}{%s}", ["sum_x", "n"]),
    "mean_y": ("%s / %s", r"\frac{%s}{%s}", ["sum_y", "n"]),
    "b1": ("%s / %s", r"\frac{%s}{%s}", ["Sxy", "Sxx"]),
    "b0": ("%s - %s * %s", r"%s - %s \times %s", ["mean_y", "b1", "mean_x"]),
    "y_hat": ("%s + %s * x", r"%s + %s \times x", ["b0", "b1"]),
    "RMSE": ("sqrt(%s / %s)", r"\sqrt{\frac{%s}{%s}}", ["SSE", "n"]),
    "R2": ("1 - %s / %s", r"1 - \frac{%s}{%s}", ["SSE", "Syy"]),
    "r": (
        "%s / sqrt(%s * %s)",
        r"\frac{%s}{\sqrt{%s \times %s}}",
        ["Sxy", "Sxx", "Syy"],
    ),
}
SYMBOLS = {
    "sum_x": Formula("sum(x)", r"\sum x"),
    "sum_y": Formula("sum(y)", r"\sum y"),
    "mean_x": Formula("mean_x", r"\bar{x}"),
    "mean_y": Formula("mean_y", r"\bar{y}"),
    "b0": Formula("b0", "b_0"),
    "b1": Formula("b1", "b_1"),
    "y_hat": Formula("y_hat", r"\hat{y}"),
    "Sxy": Formula("Sxy", "S_{xy}"),
    "Sxx": Formula("Sxx", "S_{xx}"),
    "Syy": Formula("Syy", "S_{yy}"),
    "SSE": Formula("SSE", r"\mathrm{SSE}"),
    "RMSE": Formula("RMSE", r"\mathrm{RMSE}"),
    "R2": Formula("R^2", "R^2"),
    "r": Formula("r", "r"),
    "n": Formula("n", "n"),
}
# The heading of each column of the tables. A column of squares is named for its total.
COLUMNS = {
    "x": Formula("x", "x"),
    "y": Formula("y", "y"),
    "dx": Formula("x - mean_x", r"x - \bar{x}"),
    "dy": Formula("y - mean_y", r"y - \bar{y}"),
    "Sxy": Formula("(x - mean_x)(y - mean_y)", r"(x - \bar{x})(y - \bar{y})"),
    "Sxx": Formula("(x - mean_x)^2", r"(x - \bar{x})^2"),
    "y_hat": Formula("y_hat", r"\hat{y}"),
    "residual": Formula("y - y_hat", r"y - \hat{y}"),
    "SSE": Formula("(y - y_hat)^2", r"(y - \hat{y})^2"),
    "Syy": Formula("(y - mean_y)^2", r"(y - \bar{y})^2"),
}


def blocks_for(fit: Fit) -> list[Block]:
    """Return the steps in order, for notation.py to write."""
    about = f"There are {len(fit.points.x)} rows."
    if (fit.x_name, fit.y_name) != ("x", "y"):
        about = f"x is {fit.x_name}, and y is {fit.y_name}. {about}"
    with localcontext(Context(prec=PRECISION)):
        board = work_out(fit)
        blocks: list[Block] = [
            Words(about),
            Heading("1. Distances from the means"),
            step(board, "mean_x"),
            step(board, "mean_y"),
            table(board, ["x", "y", "dx", "dy", "Sxy", "Sxx"]),
            Heading("2. The line"),
            total(board, "Sxy"),
            total(board, "Sxx"),
            step(board, "b1"),
            step(board, "b0"),
            step(board, "y_hat"),
            Heading("3. Predictions and residuals"),
            table(board, ["x", "y", "y_hat", "residual", "SSE", "Syy"]),
            Heading("4. How well the line fits"),
            total(board, "SSE"),
            total(board, "Syy"),
            step(board, "RMSE"),
        ]
        if "r" not in board.numbers:
            return [*blocks, Words("R^2 and r are undefined, as y never varies.")]
        return [*blocks, step(board, "R2"), step(board, "r")]


def step(board: Board, name: str) -> Formula:
    """Return a name, its formula, the same with numbers, and the result."""
    text, tex, inputs = STEPS[name]
    symbols, numbers = [], []
    for place, symbol in enumerate(inputs):
        value = written(board.numbers[symbol])
        symbols.append(SYMBOLS[symbol])
        numbers.append(number(f"({value})" if place > 0 and value[0] == "-" else value))
    sides = [SYMBOLS[name]]
    for fillings in symbols, numbers:
        texts, texs = zip(*fillings)
        sides.append(Formula(text % texts, tex % texs))
    if name in board.numbers:  # y_hat has no single result
        sides.append(number(written(board.numbers[name])))
    return all_equal(sides)


def total(board: Board, name: str) -> Formula:
    """Return a sum's name, the column that it adds up, and the result."""
    text, tex = COLUMNS[name]
    added = Formula(f"sum({text})", rf"\sum {tex}")
    return all_equal([SYMBOLS[name], added, number(written(board.numbers[name]))])


def number(text: str) -> Formula:
    """Return a written number, in text and in TeX."""
    return Formula(text, tex_number(text))


def all_equal(sides: list[Formula]) -> Formula:
    """Join the sides of an equation with equals signs."""
    texts, texs = zip(*sides)
    return Formula(" = ".join(texts), " = ".join(texs))


def table(board: Board, columns: list[str]) -> Table:
    """Return these columns of the rows that are shown, and their totals."""
    head = [Formula("i", "i"), *(COLUMNS[name] for name in columns)]
    body = [
        [str(i), *(written(row[name]) for name in columns)]
        for i, row in board.rows.items()
    ]
    if len(body) < board.numbers["n"]:
        body.insert(END_ROWS, ["..."] * len(head))
    totals = {name: written(value) for name, value in board.numbers.items()}
    totals.update(x=totals["sum_x"], y=totals["sum_y"], y_hat="")
    totals.update(dx="0", dy="0", residual="0")
    return Table(head, body, ["total", *(totals[name] for name in columns)])
