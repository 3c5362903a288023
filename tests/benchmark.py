"""Time scratchreg beside its peers, and print ratios from this one run.

    python tests/benchmark.py PEER_PYTHON

PEER_PYTHON has numpy, pandas and matplotlib. It runs both sides of each
whole-process job, taking turns, with bytecode cached. The Python that runs this file
does the jobs inside one process. Each time is the best of its runs. Unix only.
"""

import argparse
import contextlib
import io
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from classroom.learners import filled  # noqa: E402

import scratchreg as s  # noqa: E402
from scratchreg.cli import main  # noqa: E402
from scratchreg.regression import coefficients  # noqa: E402

FIT = """
slope, intercept = np.polyfit(x, y, 1)
errors = y - (intercept + slope * x)
print(slope, intercept, np.sqrt(np.mean(errors**2)), 1 - errors.var() / y.var())
"""
NUMPY = f"""import sys, numpy as np
x, y = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1, unpack=True){FIT}"""
PANDAS = f"""import sys, numpy as np, pandas as pd, matplotlib.pyplot as plt
x, y = pd.read_csv(sys.argv[1]).to_numpy().T{FIT}
plt.scatter(x, y)
plt.plot([x.min(), x.max()], [intercept + slope * x.min(), intercept + slope * x.max()])
plt.savefig(sys.argv[2])"""


def points(n):
    draw = random.Random(n)
    for _ in range(n):
        x = draw.uniform(0, 500)
        yield [round(x, 3), round(20 + 3.4 * x + draw.gauss(0, 90), 3)]


def write_file(folder, n):
    path = folder / f"{n}.csv"
    with open(path, "w") as file:
        file.write("x,y\n")
        file.writelines(f"{x},{y}\n" for x, y in points(n))
    return str(path)


def write_dates(folder, n):
    path, start = folder / f"{n} dates.csv", datetime(2020, 1, 1)
    with open(path, "w") as file:
        for minute, (_, y) in enumerate(points(n)):
            file.write(f"{start + timedelta(minutes=minute)},{y}\n")
    return str(path)


def run(command):
    """Return a process's seconds and its peak megabytes."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "MPLBACKEND": "agg"}
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(f"failed: {command}")
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def in_turn(commands, runs):
    """Return each command's least seconds and megabytes, running them in turn."""
    rounds = [[run(command) for command in commands] for _ in range(runs)]
    return [tuple(map(min, zip(*results))) for results in zip(*rounds)]


def whole_processes(python, folder):
    print("Whole process: the peer's time over ours (above 1, we are faster)")
    ours, svg = [python, "-m", "scratchreg"], ["--plot", folder / "ours.svg"]
    for n, runs in (63, 20), (10_000, 20), (1_000_000, 3):
        path = write_file(folder, n)
        fit = [*ours, "fit", path]
        for job, command, peer, theirs in (
            ("fit", fit, "numpy", [NUMPY, path]),
            (
                "fit --plot",
                fit + svg,
                "pandas+matplotlib",
                [PANDAS, path, folder / "p.png"],
            ),
        ):
            (a, memory), (b, _) = in_turn([command, [python, "-c", *theirs]], runs)
            print(
                f"  {job:11}{n:>10,} rows {b / a:6.2f}x {peer:18}"
                f"({a * 1e3:.0f} ms against {b * 1e3:.0f}; {memory:.0f} MB)"
            )
    print("Whole process: time and memory, over those of fit")
    for n, runs in (63, 10), (1_000_000, 3):
        path = write_file(folder, n)
        fit = [*ours, "fit", path]
        others = {
            "summary": [*ours, "summary", path],
            "fit --predict --plot": [*fit, "--predict", "85", *svg],
            "fit --try --plot": [*fit, "--try", "0", "3", *svg],
            "fit, with dates as x": [*ours, "fit", write_dates(folder, n)],
        }
        base, *results = in_turn([fit, *others.values()], runs)
        for job, result in zip(others, results):
            seconds, memory = (b / a for a, b in zip(base, result))
            print(f"  {job:22}{n:>10,} rows {seconds:6.2f}x{memory:6.2f}x")
    print("mark: time over that of running each of the sheets once")
    for count in 1, 30:
        sheets = folder / f"{count} sheets"
        sheets.mkdir()
        for i in range(count):
            (sheets / f"{i}.py").write_text(filled(s.exercise()))
        (a, _), (b, _) = in_turn(
            [[*ours, "mark", sheets], [python, sheets / "0.py"]], 3
        )
        print(f"  {count:>3} sheets {a / (b * count):6.2f}x ({a:.2f} s)")


def beside_statistics(n):
    rows = list(points(n))

    def peer():
        statistics.linear_regression([r[0] for r in rows], [r[1] for r in rows])

    fits = partial(coefficients, rows), partial(s.coefficients, rows), peer
    rounds = [[timeit.timeit(f, number=200_000 // n) for f in fits] for _ in range(9)]
    pasted, door, theirs = map(min, zip(*rounds))
    print(
        f"  {n:>10,} rows {pasted / theirs:6.2f}x pasted {door / theirs:6.2f}x imported"
    )


def jobs(folder, n):
    rows, path = list(points(n)), write_file(folder, n)
    x, y = s.columns(rows)
    line = s.simple_linear_regression
    for names, arguments in (
        ("mean deviations describe", [x]),
        ("variance", [x, 250]),
        ("covariance", [x, 250, y, 870]),
        ("rmse_metric best_fit_slope squared_error r_squared", [x, y]),
        ("residuals correlation", [x, y]),
        ("coefficients train_test_split gradient_descent summary", [rows]),
        ("worked_steps cooks_distance slope_through_origin", [rows]),
        ("simple_linear_regression", [rows, rows]),
        ("evaluate_algorithm cross_validate", [rows, line]),
        ("holdout_rmse", [rows, rows, line]),
        ("prediction_interval confidence_interval", [rows, 85]),
        ("load_csv", [path]),
    ):
        for name in names.split():
            yield name, partial(getattr(s, name), *arguments)
    for plot in s.plot_data, s.plot_fit, s.plot_residuals, s.plot_squares:
        yield plot.__name__, lambda plot=plot: plot(rows).save(folder / "ours.svg")
    for command in "fit", "describe", "steps", "summary":
        yield f"{command} (command)", partial(main, [command, path])


def cost(job):
    """Return a job's seconds and its peak bytes."""
    with contextlib.redirect_stdout(io.StringIO()):
        seconds = min(timeit.repeat(job, number=1, repeat=3))
        tracemalloc.start()
        job()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return seconds, peak


def report(python, folder):
    whole_processes(python, folder)
    version = sys.version.split()[0]
    print(f"coefficients: our time over statistics.linear_regression's ({version})")
    beside_statistics(63)
    beside_statistics(100_000)
    print("From 10,000 rows to 100,000: growth in time, and in memory")
    for (name, small), (_, large) in zip(jobs(folder, 10_000), jobs(folder, 100_000)):
        seconds, memory = (b / a for a, b in zip(cost(small), cost(large)))
        print(f"  {name:26}{seconds:6.1f}x{memory:6.1f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="a Python with numpy, pandas and matplotlib")
    python = shutil.which(parser.parse_args().python) or parser.error("no such Python")
    with tempfile.TemporaryDirectory() as scratch:
        report(os.path.abspath(python), Path(scratch))
