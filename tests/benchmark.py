"""Time scratchreg beside its peers, and print ratios from this one run.

    python tests/benchmark.py PEER_PYTHON

PEER_PYTHON has numpy, pandas and matplotlib. It runs both sides of each job as whole
processes, taking turns, with bytecode cached. Each time is the best of its runs.
Unix only.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = {63: 20, 1000: 20, 10_000: 20, 1_000_000: 3}  # by the number of rows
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


def report(python, folder):
    print("The other's time over ours: above 1, we are faster")
    ours = [python, "-m", "scratchreg"]
    for n, runs in RUNS.items():
        path = write_file(folder, n)
        fit, plot = [*ours, "fit", path], ["--plot", folder / "ours.svg"]
        pandas = [python, "-c", PANDAS, path, folder / "theirs.png"]
        jobs = {
            "fit, against numpy": [fit, [python, "-c", NUMPY, path]],
            "fit --plot, against pandas": [fit + plot, pandas],
            "summary, against fit": [[*ours, "summary", path], fit],
        }
        for job, commands in jobs.items():
            (seconds, memory), (theirs, _) = in_turn(commands, runs)
            print(
                f"{job:28}{n:>10,} rows {theirs / seconds:6.2f}x"
                f"  ({seconds:.3f} s against {theirs:.3f}; {memory:.0f} MB)"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="a Python with numpy, pandas and matplotlib")
    python = shutil.which(parser.parse_args().python) or parser.error("no such Python")
    with tempfile.TemporaryDirectory() as scratch:
        report(os.path.abspath(python), Path(scratch))
