"""The commands' options."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from functools import partial

from scratchreg import __version__
from scratchreg.cli import commands

# With no width, argparse imports shutil to find one, which adds 3 ms.
LAYOUT = partial(RawDescriptionHelpFormatter, width=80)
EXAMPLES = """examples:
  {0} fit insurance --predict 85 --plot line.svg
  {0} fit marks.csv -x hours -y score
  {0} steps five_points --format latex -o steps.tex
  {0} snippet coefficients --plain
  {0} exercise mean variance -o sheet.py

bundled data: insurance, four_points, five_points, anscombe1 to anscombe4"""


def table_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a file, a bundled name, or - for a pipe")
    add("-x", "--x", metavar="COL", help="x's column: a name, or a number")
    add("-y", "--y", metavar="COL", help="y's column: a name, or a number")
    add("--x-label", metavar="NAME", help="what to call x")
    add("--y-label", metavar="NAME", help="what to call y")
    add("--lines", metavar="2-6,9-", help="the lines that are the points")
    add_each = partial(add, action="append", default=[])
    add_each("--missing", metavar="TEXT", help="a gap's mark")
    add_each("--date-format", metavar="CODES", help="such as %%d/%%m/%%Y or %%M:%%S")
    add("--clock", metavar="HOURS", help="1, 12 or 24 a turn; nearest; or none")
    add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    add("--encoding", metavar="NAME", default="utf-8", help="if it is not UTF-8")


def fit_options(parser: ArgumentParser) -> None:
    summary_options(parser)
    add = parser.add_argument
    add_several = partial(add, nargs="+", action="extend", default=[])
    add_several("--predict", metavar="X", help="predict y at each X")
    add_several("--read-off", metavar="Y", type=float, help="find the x of each Y")
    own_line = "compare a line of your own with the best"
    add("--try", dest="own", metavar=("B0", "B1"), nargs=2, type=float, help=own_line)
    add("--plot", metavar="FILE.svg", help="save the picture")
    add("--residuals", metavar="FILE.svg", help="save a picture of the residuals")
    add("--title", metavar="TEXT", help="the picture's title")


def summary_options(parser: ArgumentParser) -> None:
    table_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, in full")


def steps_options(parser: ArgumentParser) -> None:
    table_options(parser)
    parser.add_argument("--format", choices=["text", "markdown", "latex"])
    output_option(parser, "LaTeX if it ends in .tex, or Markdown if in .md")


def snippet_options(parser: ArgumentParser) -> None:
    exercise_options(parser)
    parser.add_argument("--plain", action="store_true", help="no docstrings or hints")


def exercise_options(parser: ArgumentParser) -> None:
    names_option(parser)
    output_option(parser, "a notebook if it ends in .ipynb")


def mark_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "path",
        metavar="PATH",
        help="a .py or .ipynb file, or a folder or a .zip of them",
    )
    names_option(parser)
    add("--csv", action="store_true", help="print the table alone, as CSV")
    add("--feedback", metavar="FOLDER", help="write a text file there for each learner")
    output_option(parser, "CSV if it ends in .csv")


def practice_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("seed", metavar="SEED", help="a number or a name: each has its own problem")
    add("--rows", metavar="N", type=int, default=5, help="from 3 to 20")
    output_option(parser, "CSV")


def names_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "names", nargs="*", default=[], metavar="NAME", help="a function"
    )


def output_option(parser: ArgumentParser, kind: str) -> None:
    parser.add_argument("-o", dest="output", metavar="FILE", help=f"a new file: {kind}")


# Each command's function, its options and its purpose.
COMMANDS = {
    "fit": (commands.fit, fit_options, "fit the line, and draw it"),
    "describe": (
        commands.describe,
        table_options,
        "show the first rows, means and quartiles",
    ),
    "steps": (commands.steps, steps_options, "show the calculation, as on the board"),
    "summary": (
        commands.summary,
        summary_options,
        "show standard errors, p-values and intervals",
    ),
    "snippet": (
        commands.snippet,
        snippet_options,
        "print functions to paste; with no name, list them",
    ),
    "exercise": (
        commands.exercise,
        exercise_options,
        "print a worksheet that marks itself",
    ),
    "mark": (
        commands.mark,
        mark_options,
        "mark worksheets. This RUNS the learners' code, with your own rights",
    ),
    "practice": (
        commands.practice,
        practice_options,
        "print a small problem to do by hand, as CSV",
    ),
}


def new_parser(program: str, about: str, epilog: str = "") -> ArgumentParser:
    """Return a parser that takes no abbreviations: it would read --x as --x-label."""
    name = program.replace("%", "%%")
    return ArgumentParser(
        name, None, about, epilog, formatter_class=LAYOUT, allow_abbrev=False
    )


def choose_command(word: str, program: str) -> str:
    """Return the command that the first word names, or exit with help."""
    about = "Simple linear regression from scratch.\n\ncommands:"
    for name, (_, _, purpose) in COMMANDS.items():
        about += f"\n  {name:10}{purpose}"
    parser = new_parser(program, about, EXAMPLES.format(program))
    parser.add_argument(
        "--version", action="version", version=f"scratchreg {__version__}"
    )
    parser.add_argument(
        "command",
        choices=COMMANDS,
        metavar="COMMAND",
        help="one of those above. It has its own --help",
    )
    return str(parser.parse_args([word]).command)


def parse(argv: list[str], program: str) -> Namespace:
    """Read the arguments, or exit with help or a usage message.

    Each command has its own parser, as a subparser takes no option between names.
    """
    command, words = choose_command(argv[0], program), argv[1:]
    run, add_options, purpose = COMMANDS[command]
    parser = new_parser(f"{program} {command}", purpose)
    parser.set_defaults(run=run, program=program, words=argv)
    add_options(parser)
    return parser.parse_intermixed_args(words)
