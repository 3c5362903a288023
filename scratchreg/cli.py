"""The command line: arguments in, text out.

Each command imports what it alone needs, so that the others start quickly.
"""

import argparse
import gc
import io
import os
import sys

from scratchreg.datasets import bundled
from scratchreg.files import load_columns
from scratchreg.fitting import Fit
from scratchreg.plots import FIT_TITLE, draw_fit
from scratchreg.regression import as_floats
from scratchreg.reports import describe_report, fit_figures, fit_report, summary_report

COMMANDS = {
    "fit": "fit the line, and draw it",
    "describe": "show the first rows, and each column's mean, spread and quartiles",
    "steps": "show the working, as on the board",
    "summary": "show standard errors, p-values and intervals",
    "snippet": "print functions to paste; with no name, list them",
    "exercise": "print a worksheet that marks itself",
}
EXAMPLES = """examples:
  scratchreg fit insurance --predict 85 --plot line.svg
  scratchreg fit marks.csv -x hours -y score
  scratchreg steps five_points --format latex
  scratchreg snippet coefficients --plain
  scratchreg exercise mean variance > sheet.py

bundled data:
  """
NEXT = """
Try next: python -m scratchreg fit insurance --predict 85 --plot line.svg
      or: python -m scratchreg steps five_points, or --help for the rest"""


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    gc.freeze()  # nothing imported is garbage, so do not search it on the way out
    gc.disable()  # nor do rows hold cycles, and searching a million is slow
    try:
        answer(argv)
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError) as error:
        print(f"scratchreg: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    return 0


def answer(argv: list[str]) -> None:
    """Print the command's output, in letters that the console has."""
    try:
        args = parse(argv or ["fit", "insurance"])
        markup = args.command == "steps" and args.format != "text"  # always UTF-8
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(
                encoding="utf-8" if markup else None, errors="replace"
            )
        print(run(args) + ("" if argv else "\n" + NEXT))
    finally:  # after --help too, so that main notices a closed pipe
        sys.stdout.flush()


def parse(argv: list[str]) -> argparse.Namespace:
    """Read the arguments, or exit with help or a usage message."""

    def layout(prog: str) -> argparse.HelpFormatter:
        return argparse.RawDescriptionHelpFormatter(prog, width=80)

    epilog = EXAMPLES + ", ".join(bundled())
    parser = argparse.ArgumentParser(
        "scratchreg",
        description="Simple linear regression from scratch.",
        epilog=epilog,
        formatter_class=layout,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in argv[:1] if argv[0] in COMMANDS else COMMANDS:
        purpose, lesson = COMMANDS[name], name in ("snippet", "exercise")
        add = commands.add_parser(
            name,
            help=purpose,
            usage=f"scratchreg {name} {'[NAME ...]' if lesson else 'SOURCE'} [options]",
            prog=f"scratchreg {name}",
            description=purpose,
            epilog=epilog,
            formatter_class=layout,
        ).add_argument
        if lesson:
            add("names", nargs="*", metavar="NAME", help="a lesson function")
        else:
            add(
                "source",
                metavar="SOURCE",
                help="a file, a bundled name, or - for stdin",
            )
            add("-x", metavar="COL", help="x's column: a name, or a number from 1")
            add("-y", metavar="COL", help="y's column")
            add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
            add("--encoding", metavar="NAME", default="utf-8", help="if not UTF-8")
        if name == "fit":
            add(
                "--predict",
                metavar="X",
                type=float,
                nargs="+",
                action="extend",
                default=[],
                help="predict y",
            )
            add("--plot", metavar="FILE.svg", help="save the picture")
        if name in ("fit", "summary"):
            add("--json", action="store_true", help="print JSON, at full precision")
        if name == "steps":
            add("--format", choices=["text", "markdown", "latex"], default="text")
        if name == "snippet":
            add("--plain", action="store_true", help="no docstrings or annotations")
    return parser.parse_args(argv)


def run(args: argparse.Namespace) -> str:
    """Return what the command prints."""
    if args.command in ("snippet", "exercise"):
        from scratchreg.snippets import exercise, snippet

        if args.command == "snippet":
            return snippet(*args.names, plain=args.plain).removesuffix("\n")
        return exercise(*args.names).removesuffix("\n")

    path = source = args.source
    if not os.path.isfile(path):
        path = bundled().get(source, path)
    if path != "-" and not os.path.exists(path):
        raise ValueError(
            f"{source}: no such file. Check the path, or use a bundled name: "
            + ", ".join(bundled())
        )
    if args.command == "fit" and args.plot is not None:
        protect_input(path, args.plot)
    names, x, y, note = load_columns(
        path, args.x, args.y, args.decimal, args.encoding, args.command
    )
    if note:
        print(f"scratchreg: {note}", file=sys.stderr)
    source = "standard input" if source == "-" else source

    try:
        if args.command == "describe":
            return describe_report(names, x, y, source)
        fit = Fit(x, y, *names)
    except ValueError as error:
        raise ValueError(f"{source}: {error}") from None
    if args.command == "steps":
        from scratchreg.notation import FORMATS
        from scratchreg.steps import working

        return FORMATS[args.format](working(fit))
    if args.command == "summary":
        from scratchreg.inference import summary

        result = summary(fit.rows())
        return as_json(result) if args.json else summary_report(fit, source, result)
    return run_fit(fit, source, args)


def run_fit(fit: Fit, source: str, args: argparse.Namespace) -> str:
    """Save the picture, if asked, and return the figures."""
    new_x = as_floats(args.predict) if args.predict else []
    saving = args.plot is not None
    if saving or not args.json:
        band = saving and bool(new_x) and len(fit.x) > 2
        plot = draw_fit(fit, new_x, band, FIT_TITLE)
    if saving:
        plot.save(args.plot)
    if args.json:
        return as_json(fit_figures(fit, new_x))
    saved = f"\n\nSaved {args.plot}" if saving else ""
    return f"{fit_report(fit, source, new_x)}\n\n{plot}{saved}"


def protect_input(path: str, plot: str) -> None:
    """Refuse to save a plot over the file that is being read, by any name."""
    read = os.stat(0 if path == "-" else path)
    if os.path.exists(plot) and os.path.samestat(read, os.stat(plot)):
        raise ValueError(f"{plot} is the input. Save the plot under another name")


def as_json(figures: dict[str, object]) -> str:
    import json

    return json.dumps(figures, indent=2, allow_nan=False)
