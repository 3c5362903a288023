"""A function for each command. Each takes the arguments, and returns an Output.

What only some commands need is imported lazily: it is loaded when it is first used.
"""

import os
from argparse import Namespace
from typing import Any
lazy import json

import scratchreg
from scratchreg import checks
from scratchreg.cli.output import (
    Output,
    check_picture_paths,
    check_text_path,
    ending_of,
    printed_or_saved,
)
from scratchreg.plotting import plots
from scratchreg.reading.files import NO_DATA, bundled
from scratchreg.reading.options import Options
from scratchreg.reading.spans import written
from scratchreg.reading.table import Table, load_table
from scratchreg.rounding import Points
from scratchreg.showing import reports
from scratchreg.showing.fitting import Fit, fit_line
lazy from scratchreg import classroom, worked_steps
lazy from scratchreg.classroom import gradebook
lazy from scratchreg.classroom.mark_class import mark_class
lazy from scratchreg.classroom.notebooks import code_cell, notebook
lazy from scratchreg.classroom.sheets import as_notebook, as_script
lazy from scratchreg.plotting import svg
lazy from scratchreg.showing import tables

FORMATS = {".tex": "latex", ".md": "markdown"}
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads the accents in a CSV file
MOST_SPANS = 10  # of lines, to list in a heading


def fit(args: Namespace) -> Output:
    pictures = [path for path in (args.plot, args.residuals) if path is not None]
    check_picture_paths(path_of(args.source), pictures)
    own_line = checks.own_line(args.own) if args.own else None
    new_y = [checks.number(y, "--read-off") for y in args.read_off]
    table = read(args, checks.scatter_rows if new_y else checks.line_rows)
    new_x = [checks.number(table.x_at(x), "--predict") for x in args.predict]
    line = fit_line(Points(table.x, table.y), table.x_name, table.y_name)
    found = reports.find_out(line, own_line, new_x, new_y)
    plot = plots.findings_plot(found, band=bool(args.plot and new_x), title=args.title)
    files = picture_files(args, plot, line)
    if args.json:
        text = as_json(table, reports.fit_figures(found, table.lines))
    else:
        report = reports.fit_report(found, table.lines)
        drawing = plot._replace(caption="")  # the report has already said it
        saved = "".join(f"\nSaved {path}" for path in files)
        text = f"{heading(table)}\n\n{report}\n\n{drawing}\n{saved}".rstrip() + "\n"
    return Output(text, files, replaces=True, note=table.note)


def picture_files(args: Namespace, plot: plots.Plot, line: Fit) -> dict[str, str]:
    """Return the SVG of each picture that was asked for, by its path."""
    files = {}
    if args.plot:
        files[args.plot] = svg.draw(plot)
    if args.residuals:
        title = f"Residuals: {args.title}" if args.title else None
        files[args.residuals] = svg.draw(plots.residuals_plot(line, title))
    return files


def describe(args: Namespace) -> Output:
    table = read(args, checks.two_rows)
    report = tables.describe_report(table.x, table.y, table.x_name, table.y_name)
    return Output(f"{heading(table)}\n\n{report}\n", note=table.note)


def steps(args: Namespace) -> Output:
    check_text_path(args.output)
    table = read(args, checks.line_rows)
    form = args.format or FORMATS.get(ending_of(args.output), "text")
    text = worked_steps(
        Points(table.x, table.y), form, x_label=table.x_name, y_label=table.y_name
    )
    output = printed_or_saved(text, args.output, for_a_program=form != "text")
    return output._replace(note=table.note)


def summary(args: Namespace) -> Output:
    table = read(args, checks.scatter_rows)
    points = Points(table.x, table.y)
    figures = scratchreg.summary(points)
    if args.json:
        return Output(as_json(table, figures), note=table.note)
    report = tables.summary_report(figures, points, table.x_name, table.y_name)
    return Output(f"{heading(table)}\n\n{report}\n", note=table.note)


def snippet(args: Namespace) -> Output:
    code = classroom.snippet(*args.names, plain=args.plain)
    if args.names and ending_of(args.output) == ".ipynb":
        return printed_or_saved(notebook([code_cell(code)]), args.output)
    check_text_path(args.output)
    return printed_or_saved(code, args.output)


def exercise(args: Namespace) -> Output:
    names = args.names or classroom.SIX
    if ending_of(args.output) == ".ipynb":
        return printed_or_saved(as_notebook(names), args.output)
    check_text_path(args.output)
    return printed_or_saved(as_script(names), args.output)


def mark(args: Namespace) -> Output:
    check_text_path(args.output)
    marks = mark_class(args.path, args.names)
    if args.csv or ending_of(args.output) == ".csv":
        text = gradebook.as_csv(marks)
        if args.output:
            text = BYTE_ORDER_MARK + text
    else:
        text = gradebook.as_text(marks)
    output = printed_or_saved(text, args.output, for_a_program=args.csv)
    if args.feedback is None:
        return output
    files = {
        os.path.join(args.feedback, f"{name}.txt"): gradebook.feedback(verdicts)
        for name, verdicts in marks.items()
    }
    note = f"saved each learner's feedback in {args.feedback}"
    return output._replace(
        files={**output.files, **files}, makes_folders=True, note=note
    )


def practice(args: Namespace) -> Output:
    check_text_path(args.output)
    rows = classroom.practice_data(args.seed, args.rows)
    text = "x,y\n" + "".join(f"{x},{y}\n" for x, y in rows)
    return printed_or_saved(text, args.output)


def path_of(source: str) -> str:
    """Return the path that SOURCE means. A file comes before a bundled name."""
    path = source if os.path.isfile(source) else bundled().get(source, source)
    if path == "-" or os.path.exists(path):
        return path
    advice = f"Or use a bundled name: {', '.join(bundled())}" if bundled() else NO_DATA
    raise ValueError(f"{source}: no such file. Check the path. {advice}")


def read(args: Namespace, check: checks.Check) -> Table:
    """Return the table that the arguments name, having checked its two columns."""
    options = Options(
        x=args.x,
        y=args.y,
        decimal=args.decimal,
        encoding=args.encoding,
        lines=args.lines,
        missing=tuple(args.missing),
        date_format=tuple(args.date_format),
        clock=args.clock,
    )
    command = [args.program, *args.words]
    table = load_table(path_of(args.source), args.source, options, command)
    try:
        check(Points(table.x, table.y), "data")
    except ValueError as error:
        raise ValueError(f"{table.name}: {error}") from None
    return table._replace(
        x_name=args.x_label or table.x_name,
        y_name=args.y_label or table.y_name,
        note=f"{table.name}: {table.note}" if table.note else "",
    )


def heading(table: Table) -> str:
    """Say how many rows were read, and from which lines."""
    lines = written(table.spans[:MOST_SPANS])
    if len(table.spans) > MOST_SPANS:
        lines += f" and more, to {table.lines[-1]}"
    return f"{table.name}: {len(table.x)} rows, from lines {lines}"


def as_json(table: Table, figures: dict[str, Any]) -> str:
    """Return the figures as JSON, with the columns and lines that they came from."""
    about = {"x": table.x_name, "y": table.y_name, "lines": written(table.spans)}
    return json.dumps(about | figures, indent=2, allow_nan=False) + "\n"
