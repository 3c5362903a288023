"""The command line: arguments in, text out. arguments.py lists the options."""

import argparse
import errno
import gc
import os
import sys

from scratchreg import checks, classroom, summary, worked_steps
from scratchreg.arguments import parse
from scratchreg.plotting import plots
from scratchreg.reading.files import NO_DATA, bundled
from scratchreg.reading.questions import Options, typed
from scratchreg.reading.spans import written
from scratchreg.reading.table import Table, load_table
from scratchreg.rounding import Points
from scratchreg.showing import reports, tables
from scratchreg.showing.fitting import fit_line

NEXT = """
Try next: {0} fit insurance --predict 85 --plot line.svg
      or: {0} steps five_points, or --help for the rest
"""


def program() -> None:
    """Run the command line as a whole process, which it may tune as it likes."""
    gc.freeze()  # nothing imported is garbage, so do not search it on the way out
    gc.disable()  # nor do rows hold cycles, and searching a million is slow
    as_module = sys.argv[0].endswith("__main__.py")
    path = sys.orig_argv[0] if as_module else sys.argv[0]
    folder, name = os.path.split(path)
    name = name if folder in ["", *os.get_exec_path()] else typed([path])
    try:
        sys.exit(main(sys.argv[1:], name + " -m scratchreg" * as_module))
    finally:
        try:
            print(end="", flush=True)
        except OSError:  # or Python would complain of the closed pipe as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def main(argv: list[str] | None = None, name: str = "scratchreg") -> int:
    """Run a command, and return its exit status. name is what the user typed."""
    argv = sys.argv[1:] if argv is None else argv
    args = parse(argv or ["fit", "insurance"], name)
    try:
        text = run(args, [name, *argv]).removesuffix("\n") + "\n"
        if args.output is not None:
            with open(args.output, "x", encoding="utf-8") as file:
                file.write(text)
            text = f"Saved {args.output}\n"
        for_a_program = args.format != "text" or args.csv
        show(text if argv else text + NEXT.format(name), for_a_program)
    except FileExistsError:
        return complain(f"{args.output} exists, and may hold work. Choose another name")
    except OSError as error:
        where = error.filename or args.output or "the picture"
        advice = f"cannot write {where}: {error.strerror}. Check its folder"
        return complain(advice if error.strerror else str(error))
    except ValueError as error:
        return complain(str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def show(text: str, as_utf8: bool) -> None:
    """Print in the letters that the console has or, for another program, in UTF-8."""
    if sys.stdout is None:
        raise ValueError("standard output is closed, so there is nowhere to print")
    encoding = sys.stdout.encoding or "utf-8"
    try:
        if as_utf8 and hasattr(sys.stdout, "buffer"):
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode())
        else:
            sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
        sys.stdout.flush()
    except OSError as error:  # Windows says EINVAL for a closed pipe
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the reader has seen enough
            raise ValueError(f"cannot print the answer: {error.strerror}") from None


def complain(message: str) -> int:
    if sys.stderr:
        print(f"scratchreg: {message}", file=sys.stderr)
    return 1


def run(args: argparse.Namespace, command: list[str]) -> str:
    """Return what the command prints."""
    if args.command == "snippet":
        return classroom.snippet(*args.names, plain=args.plain)
    if args.command == "exercise":
        from scratchreg.classroom.sheets import notebook, script

        write = notebook if args.notebook else script
        return write(args.names or classroom.SIX.split())
    if args.command == "mark":
        from scratchreg.classroom.marking import mark_all

        return mark_all(args.path, args.names or classroom.SIX.split(), args.csv)
    if args.command == "practice":
        rows = classroom.practice_data(args.seed, args.rows)
        return "x,y\n" + "".join(f"{x},{y}\n" for x, y in rows)
    table = read(args, command)
    try:
        return answer(args, table)
    except ValueError as error:
        raise ValueError(f"{table.name}: {error}") from None


def read(args: argparse.Namespace, command: list[str]) -> Table:
    path = source = args.source
    if not os.path.isfile(path):
        path = bundled().get(source, path)
    if path != "-" and not os.path.exists(path):
        advice = f"Or use a bundled name: {', '.join(bundled())}"
        advice = advice if bundled() else NO_DATA
        raise ValueError(f"{source}: no such file. Check the path. {advice}")
    protect_files(path, [picture for picture in (args.plot, args.residuals) if picture])
    table = load_table(path, Options(vars(args)), command)
    table.name = table.name if path == source else source
    table.names = [args.x_label or table.names[0], args.y_label or table.names[1]]
    if table.note:
        complain(table.note)
    return table


def protect_files(path: str, pictures: list[str]) -> None:
    """Refuse to save a picture over the input, or over the other picture."""
    if len(set(map(os.path.realpath, pictures))) < len(pictures):
        raise ValueError("--plot and --residuals name one file. Give each its own")
    for plot in filter(os.path.exists, pictures):
        if os.path.samestat(os.stat(0 if path == "-" else path), os.stat(plot)):
            raise ValueError(f"{plot} is the input. Save the plot under another name")


def answer(args: argparse.Namespace, table: Table) -> str:
    """Return what a command says of a table, under the lines that it came from."""
    (x_name, y_name), points = table.names, Points(table.x, table.y)
    if args.command == "steps":
        return worked_steps(points, args.format, x_label=x_name, y_label=y_name)
    if args.command == "describe":
        text = tables.describe_report(table.x, table.y, x_name, y_name)
    elif args.command == "summary":
        figures = summary(points)
        if not args.json:  # only the text needs a Fit, for its equation
            text = tables.summary_report(figures, points, x_name, y_name)
    else:
        points = checks.line_rows(points)
        table.x, table.y = points.x, points.y  # one copy of a large table is enough
        figures, text = fit_and_draw(args, table, points)
    if args.json:
        import json

        about = {"x": x_name, "y": y_name, "lines": written(table.spans)}
        return json.dumps(about | figures, indent=2, allow_nan=False)
    more = f" and more, to {table.lines[-1]}" if table.spans[10:] else ""
    lines = written(table.spans[:10]) + more
    return f"{table.name}: {len(table.x)} rows, from lines {lines}\n\n{text}"


def fit_and_draw(
    args: argparse.Namespace, table: Table, points: Points
) -> tuple[dict[str, object], str]:
    """Save the pictures that were asked for. Return the figures, and their text."""
    new_x = [checks.number(table.x_at(x), "--predict") for x in args.predict or []]
    fit, own = fit_line(points, *table.names), args.own and checks.own_line(args.own)
    found = reports.find_out(fit, own, new_x)
    figures = reports.fit_figures(found, table.lines)
    if found.squared_errors:
        caption = reports.compared(*found.squared_errors)
        plot = plots.squares_plot(fit, own, caption, args.title)
    else:
        marks = plots.prediction_marks(fit, found.predictions)
        plot = plots.line_plot(fit, marks, bool(args.plot and new_x), args.title)
    if args.plot is not None:
        plot.save(args.plot)
    if args.residuals is not None:
        plots.residuals_plot(fit, args.title).save(args.residuals)
    saved = "".join(f"\nSaved {path}" for path in (args.plot, args.residuals) if path)
    plot = plot._replace(caption="")  # the report says it
    picture = "" if args.json else plot
    return figures, f"{reports.fit_report(found, table.lines)}\n\n{picture}\n{saved}"
