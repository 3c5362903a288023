import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from answers import exact_line, noisy_line
from pytest import approx

import scratchreg
from scratchreg.cli import main

ENV = {**os.environ, "PYTHONPATH": str(Path(scratchreg.__file__).parent.parent)}
COMMAND = [sys.executable, "-m", "scratchreg"]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def cli(line, text=""):
        Path("mine.csv").write_text(text, encoding="utf-8")
        return main(line.split()), *capsys.readouterr()

    return cli


def test_no_arguments_fit_the_insurance_data(cli):
    status, out, _ = cli("")
    assert status == 0 and out.startswith(cli("fit insurance")[1])
    assert "payment = 19.994 + 3.414 * claims" in out and "Try next" in out


def test_json_keeps_every_digit_of_timestamps(cli):
    data = noisy_line(9, 1.7e12)
    text = "".join(f"{x},{y}\n" for x, y in data)
    figures = json.loads(cli("fit mine.csv --json --predict 1700000000050", text)[1])
    b0, b1, sse = exact_line(data)
    assert [figures[key] for key in ("n", "intercept", "slope", "rmse")] == approx(
        [14, float(b0), float(b1), (sse / 14) ** 0.5], rel=1e-10
    )
    exact = float(b0 + b1 * 1700000000050)
    assert figures["predictions"][0]["y"] == approx(exact, rel=1e-10)


def test_what_is_undefined_is_null(cli):
    flat = "1,0.1\n2,0.1\n4,0.1\n"
    assert json.loads(cli("fit mine.csv --json", flat)[1])["r_squared"] is None
    assert json.loads(cli("summary mine.csv --json", flat)[1])["slope_p"] is None
    assert "exactly on the line" in cli("summary mine.csv", flat)[1]
    two = json.loads(cli("fit mine.csv --json --predict 9", "1,2\n3,6\n")[1])
    assert two["predictions"] == [
        {"x": 9, "y": 18, "interval": None, "outside_range": True}
    ]


def test_rounding_errors_are_not_shown_as_figures(cli):
    out = cli("fit mine.csv", "0.1,-0.3\n0.2,-0.6\n0.7,-2.1\n")[1]
    assert "y = 0 - 3 * x" in out and "RMSE  0\n" in out
    assert "y = 0 + 3 * x" in cli("fit mine.csv", "10.1,30.3\n10.2,30.6\n10.3,30.9")[1]
    assert "exactly on" in cli("summary mine.csv", "36.1,1\n36.2,2\n36.3,3\n36.4,4")[1]
    clocks = "".join(f"{1.7e12 + t},{1.7e12 + t + 5}\n" for t in (0, 10, 20))
    assert "y = 5 + 1 * x" in cli("fit mine.csv", clocks)[1]


def test_only_predictions_outside_the_range_are_marked(cli):
    assert "outside" not in cli("fit insurance --predict 0 124")[1]
    assert cli("fit insurance --predict -1 85 125")[1].count("outside") == 2


@pytest.mark.parametrize("command", ["fit", "describe", "steps", "summary"])
def test_columns_and_missing_rows_on_every_command(cli, command):
    text = "a,b,c\n1,2,3\n2,NA,5\n3,5,4\n5,4,9\n"
    status, out, err = cli(f"{command} mine.csv", text)
    assert (status, out) == (1, "") and f"scratchreg {command} mine.csv -x a" in err
    status, out, err = cli(f"{command} mine.csv -x B -y 3", text)
    assert status == 0 and "3 rows" in out and "left out 1 row" in err


@pytest.mark.parametrize(
    "line, words",
    [
        ("fit insurence", "no such file.* insurance"),
        ("fit .", "Is a directory"),
        ("fit mine.csv", "mine.csv: .*x never varies"),
        ("fit insurance --predict nan", "NaN"),
        ("fit insurance --plot line.png", "End the name with .svg"),
        ("fit insurance --plot nowhere/line.svg", "No such file"),
        ("fit insurance --decimal ;", "decimal must be"),
        ("snippet varience", "Did you mean variance"),
    ],
)
def test_errors_are_a_message_and_a_status(cli, line, words):
    status, out, err = cli(line, "1,2\n1,3\n")
    assert (status, out) == (1, "")
    assert re.search(words, err)


def test_the_input_is_never_overwritten(cli):
    Path("data.svg").write_text("1,2\n3,5\n")
    os.link("data.svg", "same.svg")
    for plot in "data.svg", "same.svg":
        assert "is the input" in cli(f"fit data.svg --plot {plot}")[2]
    with open("data.svg") as file:
        piped = [*COMMAND, "fit", "-", "--plot", "data.svg"]
        assert subprocess.run(piped, stdin=file, env=ENV).returncode == 1
    assert Path("data.svg").read_text() == "1,2\n3,5\n"


def test_an_ascii_console():
    result = subprocess.run(
        [*COMMAND, "fit", "-"],
        input="år,höjd\n1,2\n3,6\n".encode(),
        env={**ENV, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert b"h?jd = 0 + 2 * ?r" in result.stdout


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_a_closed_pipe(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    env = {**ENV, "PYTHONUNBUFFERED": ""}
    result = subprocess.run(
        COMMAND + arguments, stdout=writer, stderr=subprocess.PIPE, env=env
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_fit_starts_without_the_slow_imports():
    code = "import sys, scratchreg.cli as c; c.main([]); print(*sys.modules)"
    command = [sys.executable, "-S", "-c", code]
    loaded = subprocess.check_output(command, env=ENV, text=True).splitlines()[-1]
    slow = {"ast", "doctest", "statistics", "random", "json", "scratchreg.snippets"}
    assert "scratchreg.fitting" in loaded and not slow & set(loaded.split())
