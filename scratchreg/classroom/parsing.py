"""A learner's file to its top-level statements. Nothing is run here."""

import ast
import json
import re
import textwrap
import warnings
from bisect import bisect
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import decode_source
from itertools import chain
from pathlib import Path

MOST_ERRORS = 200  # of syntax, in a file or a cell. With more, it is not Python
BLOCK_START = r"[^\s#]| {1,3}def "  # a def that has slipped to the right is one too
STILL_PYTHON = ["%%time", "%%capture", "%%prun"]  # unlike a cell that has %%writefile
# The ways in which a file can fail to be Python, or a notebook.
UNREADABLE = (
    OSError,
    ValueError,
    LookupError,
    TypeError,
    SyntaxError,
    RecursionError,
    MemoryError,
)


def cells_of(path: Path) -> list[str]:
    """Return a file's code, or the code of each of a notebook's Python cells."""
    if path.suffix.lower() == ".py":
        return [decode_source(path.read_bytes())]
    cells = []
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and not is_in_another_language(source):
            cells.append(textwrap.dedent(source))
    return cells


def is_in_another_language(cell: str) -> bool:
    first = next(iter(cell.split()), "")
    return first.startswith("%%") and first not in STILL_PYTHON


def parse(source: str) -> list[ast.stmt]:
    """Return the statements of some code. A syntax error spoils only its own block."""
    lines = source.split("\n")
    for _ in range(MOST_ERRORS):
        try:
            return flatten(ast.parse("\n".join(lines)).body)
        except SyntaxError as error:
            mend(lines, error)
    raise ValueError(f"it has over {MOST_ERRORS} syntax errors")


def is_python(lines: list[str]) -> bool:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError:
        return False
    return True


def mend(lines: list[str], error: SyntaxError) -> None:
    """Blank the block that holds an error. A function is left to raise it."""
    at = min(error.lineno or 1, len(lines)) - 1
    if magic := re.prefixmatch(r"(\s*)[%!]+[a-z]", lines[at]):  # a line for IPython
        lines[at] = magic[1] + "pass"
        return
    starts = [i for i, line in enumerate(lines) if re.prefixmatch(BLOCK_START, line)]
    # Python may notice an error late, so go back to where all above is sound.
    sound = (i for i in reversed(starts[: bisect(starts, at)]) if is_python(lines[:i]))
    start = next(sound, 0)
    end = [*starts, len(lines)][bisect(starts, start)]
    defined = re.prefixmatch(r" *def ([A-Za-z_]\w*)", lines[start], re.ASCII)
    lines[start:end] = [""] * (end - start)
    if defined:
        message = f"line {at + 1}: {error.msg}"
        lines[start] = f"def {defined[1]}(*_): raise SyntaxError({message!r})"


def flatten(nodes: Iterable[ast.AST]) -> list[ast.stmt]:
    """Return the statements in order, with those under an if, a try or a with."""
    statements = []
    for node in nodes:
        if isinstance(node, ast.Try):
            statements += flatten_try(node)
        elif isinstance(node, (ast.If, ast.With)):
            statements += flatten(ast.iter_child_nodes(node))
        elif isinstance(node, ast.Import):  # one name each, so that each can fail alone
            statements += [
                ast.copy_location(ast.Import([name]), node) for name in node.names
            ]
        elif isinstance(node, ast.stmt):
            statements.append(node)
    return statements


def flatten_try(node: ast.Try) -> list[ast.stmt]:
    """Return a try's statements. Its fallbacks run only if one of its imports fails."""
    tried = flatten(node.body + node.orelse)
    imports = [s for s in tried if isinstance(s, (ast.Import, ast.ImportFrom))]
    fallbacks = flatten([*handler.body for handler in node.handlers])
    if imports:
        fallbacks = [if_imports_fail(list(imports), s) for s in fallbacks]
    return tried + fallbacks + flatten(node.finalbody)


def if_imports_fail(imports: list[ast.stmt], fallback: ast.stmt) -> ast.stmt:
    """Put a statement such as np = None back under a try of its own."""
    if isinstance(fallback, ast.FunctionDef):  # the learner's own work always counts
        return fallback
    handler = ast.copy_location(ast.ExceptHandler(body=[fallback]), fallback)
    return ast.copy_location(ast.Try(imports, [handler]), fallback)


def names_set(path: Path) -> list[str]:
    """Return the functions that a worksheet sets, or [] if the file is no worksheet."""
    with suppress(*UNREADABLE), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the learner's code, and not ours
        for node in chain(*map(parse, cells_of(path))):
            match node:
                case ast.Assign([ast.Name("TASKS")], ast.Dict() as table):
                    return list(ast.literal_eval(table))
    return []
