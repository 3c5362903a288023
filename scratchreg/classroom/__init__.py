"""Lesson code goes in, and snippets, worksheets, marks and practice data come out.

snippets     cuts functions out of the lesson code
practice     makes a problem to do by hand
cases        the calls that a function is marked on
verdicts     judges one function on its cases, with inspecting, attempts and hints
sheets       writes a worksheet, with notebooks. A copy of self_marking marks it
handed_in    finds a class's files, and learners says whose each is
parsing      reads one of them, and definitions finds what each function needs
mark_one     marks one file, with tries, in a process that mark_class starts for each
gradebook    writes the marks and the feedback
"""

from scratchreg.checks import whole
from scratchreg.showing.formatting import Text
lazy from scratchreg.classroom.practice import problem
lazy from scratchreg.classroom.sheets import as_script
lazy from scratchreg.classroom.snippets import assemble, listing

SIX = [
    "mean",
    "variance",
    "covariance",
    "coefficients",
    "simple_linear_regression",
    "rmse_metric",
]


def as_code(source: str) -> Text:
    """Return text that a notebook shows as Python code."""
    code = Text(source)
    code.markdown = f"```python\n{source.rstrip()}\n```"
    return code


def snippet(*names: str, plain: bool = False) -> Text:
    """Return the named functions and all that they need, as one block that runs alone.

    plain leaves out docstrings and type hints. With no name, list the names.

    >>> print(snippet("mean", plain=True).strip())
    def mean(values):
        return sum(values) / len(values)
    """
    return as_code(assemble(names, plain)) if names else Text(listing())


def exercise(*names: str) -> Text:
    """Return a worksheet that marks itself, with the named functions left to write.

    With no name, they are the list tutorial's first six.

    >>> exercise().count('    raise NotImplementedError("')
    6
    """
    return as_code(as_script(names or SIX))


def practice_data(seed: int | str, rows: int = 5) -> list[list[int]]:
    """Return a problem to do by hand, which the seed decides: a number, or a name.

    The means are whole, the coefficients exact to one decimal, and the fit imperfect.

    >>> practice_data(17)
    [[6, 16], [7, 16], [9, 7], [11, 5], [12, 6]]
    """
    n = whole(rows, "rows")
    if not 3 <= n <= 20:
        raise ValueError(f"rows must be from 3 to 20, to do by hand, not {rows}")
    return problem(str(seed), n)
