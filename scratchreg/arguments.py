"""The commands and their options."""

import argparse
from functools import partial

from scratchreg import __version__

COMMANDS = {
    "fit": "fit the line, and draw it",
    "describe": "show the first rows, and each column's mean, spread and quartiles",
    "steps": "show the calculation, as on the board",
    "summary": "show standard errors, p-values and intervals",
    "snippet": "print functions to paste; with no name, list them",
    "exercise": "print a worksheet that marks itself",
    "mark": "mark worksheets. This RUNS the learners' code, with your own rights",
    "practice": "print a small problem to do by hand, as CSV",
}
EXAMPLES = """examples:
  {0} fit insurance --predict 85 --plot line.svg
  {0} fit marks.csv -x hours -y score
  {0} steps five_points --format latex -o steps.tex
  {0} snippet coefficients --plain
  {0} exercise mean variance -o sheet.py

bundled data: insurance, four_points, five_points, anscombe1 to anscombe4"""


def parse(argv: list[str], program: str) -> argparse.Namespace:
    """Read the arguments, or exit with help or a usage message."""
    layout = partial(argparse.RawDescriptionHelpFormatter, width=80)
    about = "Simple linear regression from scratch."
    program = program.replace("%", "%%")
    parser = argparse.ArgumentParser(
        program, None, about, EXAMPLES.format(program), formatter_class=layout
    )
    parser.add_argument(
        "--version", action="version", version=f"scratchreg {__version__}"
    )
    parser.set_defaults(output=None, plot=None, residuals=None)
    parser.set_defaults(json=False, csv=False, format=None)
    commands = parser.add_subparsers(
        dest="command", required=True, metavar="COMMAND", prog=program
    )
    # Each command takes time to build, so build only the one that was asked for.
    for name in argv[:1] if argv[0] in COMMANDS else COMMANDS:
        purpose = COMMANDS[name]
        command = commands.add_parser(
            name, help=purpose, description=purpose, formatter_class=layout
        )
        add_options(name, command)
    args = parser.parse_args(argv)
    ending = (args.output or "").lower().rpartition(".")[2]
    args.format = args.format or {"tex": "latex", "md": "markdown"}.get(ending, "text")
    args.csv, args.notebook = args.csv or ending == "csv", ending == "ipynb"
    return args


def add_options(name: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    if name in ("fit", "describe", "steps", "summary"):
        add("source", metavar="SOURCE", help="a file, a bundled name, or - for a pipe")
        for axis in "xy":
            add(f"-{axis}", metavar="COL", help=f"{axis}'s column: a name, or a number")
            add(f"--{axis}-label", metavar="NAME", help=f"what to call {axis}")
        add("--lines", metavar="2-6,9-", help="the lines that are the points")
        add("--missing", metavar="TEXT", action="append", help="a mark for a gap")
        add("--date-format", metavar="CODES", help="x's dates, such as %%d/%%m/%%Y")
        add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
        add("--encoding", metavar="NAME", default="utf-8", help="if not UTF-8")
    if name == "fit":
        add("--predict", metavar="X", nargs="+", action="extend", help="predict y")
        add(
            "--try",
            dest="own",
            metavar=("B0", "B1"),
            nargs=2,
            type=float,
            help="your own line",
        )
        add("--plot", metavar="FILE.svg", help="save the picture")
        add("--residuals", metavar="FILE.svg", help="save a picture of the residuals")
        add("--title", metavar="TEXT", help="the pictures' title")
    if name in ("fit", "summary"):
        add("--json", action="store_true", help="print JSON, at full precision")
    if name == "steps":
        add("--format", choices=["text", "markdown", "latex"])
    if name == "mark":
        add("path", metavar="PATH", help="a .py or .ipynb file, or a folder of them")
        add("--csv", action="store_true", help="print the table alone, as CSV")
    if name in ("snippet", "exercise", "mark"):
        add("names", nargs="*", default=[], metavar="NAME", help="a lesson function")
    if name == "snippet":
        add("--plain", action="store_true", help="no docstrings or type hints")
    if name == "practice":
        add("seed", metavar="SEED", help="a number or a name: each has its own problem")
        add("--rows", metavar="N", type=int, default=5, help="from 3 to 20")
    if name in ("steps", "snippet", "exercise", "mark", "practice"):
        notebook = ", or a notebook if it ends in .ipynb" * (name == "exercise")
        add("-o", dest="output", metavar="FILE", help=f"write a new file{notebook}")
