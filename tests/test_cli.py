import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from answers import cases

import scratchreg
from scratchreg.cli import main

PACKAGE = Path(scratchreg.__file__).parent
ENV = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
COMMAND = [sys.executable, "-m", "scratchreg"]


def test_no_arguments_fit_the_insurance_data(cli):
    status, out, _ = cli("")
    assert status == 0 and out.startswith(cli("fit insurance")[1])
    assert "payment = 19.994 + 3.414 * claims" in out and "Try next" in out


@pytest.mark.parametrize("command", ["fit", "describe", "steps", "summary"])
def test_columns_gaps_and_labels_on_every_command(cli, command):
    text = "a,b,c\n1,2,3\n2,NA,5\n3,5,4\n5,4,9\n"
    status, out, err = cli(f"{command} mine.csv", text)
    assert (status, out) == (1, "") and f"scratchreg {command} mine.csv -x COL" in err
    status, out, err = cli(
        f"{command} mine.csv -x B -y 3 --x-label dose --y-label gain"
    )
    assert status == 0 and "3 rows" in out and "left out 1 row" in err
    assert "dose" in out and "gain" in out


@cases(
    "line, words",
    {
        "a misspelt name": ("fit insurence", "no such file.* insurance"),
        "a folder": ("fit .", "Give the path of a CSV"),
        "constant x": ("fit mine.csv", "mine.csv: .*x never varies"),
        "NaN": ("fit insurance --predict nan", "NaN"),
        "words": ("fit insurance --predict many", "cannot predict at 'many'"),
        "PNG": ("fit insurance --plot line.png", "End the name with .svg"),
        "no folder": ("fit insurance --plot no/line.svg", "cannot write no/line.svg"),
        "one file twice": ("fit insurance --plot a.svg --residuals a.svg", "one file"),
        "a decimal mark": ("fit insurance --decimal ;", "decimal must be"),
        "a misspelt function": ("snippet varience", "Did you mean variance"),
        "steps as a notebook": ("steps insurance -o a.ipynb", "writes plain text"),
        "marks as a workbook": ("mark mine.csv -o a.xlsx", "writes plain text"),
        "nothing to mark": ("mark mine.csv", "no answers"),
    },
)
def test_errors_are_a_message_and_a_status(cli, line, words):
    status, out, err = cli(line, "1,2\n1,3\n")
    assert (status, out) == (1, "")
    assert re.search(words, err) and "Errno" not in err


def test_each_option_saves_its_own_picture(cli, insurance):
    names = {"x_label": "claims", "y_label": "payment", "title": "T"}
    out = cli("fit insurance --predict 85 --plot a.svg --residuals b.svg --title T")[1]
    cli("fit insurance --try 0 4 --plot c.svg --title T")
    assert out.endswith("Saved a.svg\nSaved b.svg\n")
    assert [Path(f"{name}.svg").read_text("utf-8") for name in "abc"] == [
        scratchreg.plot_fit(insurance, 85, band=True, **names)._repr_svg_(),
        scratchreg.plot_residuals(
            insurance, **names | {"title": "Residuals: T"}
        )._repr_svg_(),
        scratchreg.plot_squares(insurance, [0, 4], **names)._repr_svg_(),
    ]


@pytest.mark.parametrize(
    "line", ["exercise", "snippet mean", "steps five_points --x-label Δt"]
)
def test_output_goes_to_a_new_file_as_utf8(cli, line):
    assert cli(f"{line} -o new.txt")[:2] == (0, "Saved new.txt\n")
    assert Path("new.txt").read_text("utf-8") == cli(line)[1]
    assert "mine.csv exists" in cli(f"{line} -o mine.csv", "my work")[2]
    assert Path("mine.csv").read_text() == "my work"


@pytest.mark.parametrize("option", ["--plot", "--residuals"])
def test_the_input_is_never_overwritten(cli, option):
    Path("data.svg").write_text("1,2\n3,5\n")
    os.link("data.svg", "same.svg")
    for plot in "data.svg", "same.svg":
        assert "is the input" in cli(f"fit data.svg {option} {plot}")[2]
    with open("data.svg") as file:
        piped = [*COMMAND, "fit", "-", option, "data.svg"]
        assert subprocess.run(piped, stdin=file, env=ENV).returncode == 1
    assert Path("data.svg").read_text() == "1,2\n3,5\n"


def test_main_leaves_its_caller_as_it_was(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", console)
    before = console.encoding, console.errors
    main(["fit", "five_points", "--y-label", "höjd"])
    main(["steps", "five_points", "--y-label", "höjd", "--format", "markdown"])
    assert before == (console.encoding, console.errors)
    assert b"h?jd = 0.4" in console.buffer.getvalue()
    assert "y is höjd".encode() in console.buffer.getvalue()


@cases("arguments", {"an answer": [], "help": ["--help"]})
def test_a_closed_pipe(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    env = {**ENV, "PYTHONUNBUFFERED": ""}
    result = subprocess.run(
        COMMAND + arguments, stdout=writer, stderr=subprocess.PIPE, env=env
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("stream, source", [("stdin", "-"), ("stdout", "insurance")])
def test_a_closed_stream(cli, monkeypatch, stream, source):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        status, _, err = cli(f"fit {source}")
    assert status == 1 and "is closed" in err


def test_the_folder_works_when_it_is_copied_alone(python, tmp_path):
    no_data = shutil.ignore_patterns("data")
    shutil.copytree(PACKAGE, tmp_path / "scratchreg", False, no_data, shutil.copyfile)
    (tmp_path / "mine.csv").write_text("a,b,c\n1,2,3\n3,6,4\n")
    version = python("-m", "scratchreg", "--version").stdout
    assert version == f"scratchreg {scratchreg.__version__}\n"
    assert "-m scratchreg fit insurance" in python("-m", "scratchreg", "--help").stdout
    assert "copy the folder data" in python("-m", "scratchreg").stderr
    hint = python("-m", "scratchreg", "fit", "mine.csv").stderr
    assert re.search(r"python\S* -m scratchreg fit mine.csv -x COL -y COL$", hint)
    assert python("-m", "scratchreg", "exercise", "mean", "-o", "s.py").returncode == 0
    assert (
        "s.py  not started" in python("-m", "scratchreg", "mark", "s.py", "mean").stdout
    )


def test_the_version_is_the_one_that_pip_installs():
    setup = (PACKAGE.parent / "setup.cfg").read_text()
    assert f"version = {scratchreg.__version__}\n" in setup


def test_hints_name_python_as_it_was_typed():
    folder, name = os.path.split(sys.executable)
    for path, typed in (folder, name), (os.defpath + "-none", sys.executable):
        env = ENV | {"PATH": path + os.pathsep + os.environ["PATH"] * (path == folder)}
        usage = subprocess.run(
            [*COMMAND, "-h"], env=env, capture_output=True, text=True
        )
        assert (
            usage.stdout.replace("'", "")
            .replace('"', "")
            .startswith(f"usage: {typed} ")
        )


def test_long_forms_of_x_and_y_choose_columns_and_nothing_is_abbreviated(cli, capsys):
    out = cli("fit mine.csv --x hours --y score", "score,hours\n3,1\n5,2\n9,4\n")[1]
    assert "score = 1 + 2 * hours" in out
    with pytest.raises(SystemExit):
        cli("fit mine.csv --x-l hours")
    assert "unrecognized arguments: --x-l" in capsys.readouterr().err


def test_negative_numbers_as_fit_prints_them(cli):
    line = "fit five_points --json --predict -1e3 -.5 --try 0.00013 -2.5e-05"
    figures = json.loads(cli(line)[1])
    assert [p["y"] for p in figures["predictions"]] == pytest.approx([-799.6, 0])
    assert figures["own_squared_error"] == pytest.approx(47.99886, abs=1e-5)


def test_an_option_may_come_between_names(cli):
    cli("snippet mean -o f.py")
    assert cli("mark f.py --csv mean")[1] == "file,mean,score\nf.py,right,1\n"
    assert cli("snippet mean --plain variance")[1].count("def ") == 2


@pytest.mark.parametrize(
    "rest", ["--residuals r.png", "--residuals no/r.svg", "--predict a", "--try nan 1"]
)
def test_a_refused_command_writes_nothing(cli, rest):
    Path("keep.svg").write_text("mine")
    assert cli(f"fit insurance --plot keep.svg {rest}")[0] == 1
    assert {p.name: p.read_text() for p in Path().iterdir()} == {"keep.svg": "mine"}


@pytest.mark.parametrize(
    "line", ["fit insurance --plot keep.svg", "exercise -o new.py"]
)
def test_a_full_disk_leaves_no_fragment(tmp_path, line):
    resource = pytest.importorskip("resource")
    (tmp_path / "keep.svg").write_text("mine")
    result = subprocess.run(
        [sys.executable, "-B", "-m", "scratchreg", *line.split()],
        cwd=tmp_path,
        env=ENV,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert result.returncode == 1 and b"scratchreg: cannot write" in result.stderr
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"keep.svg": "mine"}


@pytest.mark.skipif(os.name == "nt", reason="links and modes are Unix's")
def test_a_replaced_picture_keeps_its_link_and_its_mode(cli):
    Path("real.svg").touch(0o600)
    Path("link.svg").symlink_to("real.svg")
    cli("fit insurance --plot link.svg")
    assert Path("link.svg").is_symlink() and Path("real.svg").read_text("utf-8")
    assert Path("real.svg").stat().st_mode & 0o777 == 0o600


def test_a_snippet_may_be_a_notebook(cli):
    cli("snippet mean -o a.ipynb")
    book, scope = json.loads(Path("a.ipynb").read_text()), {}
    exec(book["cells"][0]["source"], scope)
    assert book["nbformat"] == 4 and scope["mean"]([1, 2]) == 1.5


@pytest.mark.parametrize("path", ["newdir/", "newdir/.", "."])
def test_a_folder_is_no_name_for_a_file(cli, path):
    status, _, err = cli(f"practice 17 -o {path}")
    assert status == 1 and f"{path} names a folder" in err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("x_size", [1e-9, 1, 1e14])
@pytest.mark.parametrize("y_size", [1e-21, 1e-8, 1, 1e11, 1e20])
def test_extreme_numbers_take_a_power_of_ten_in_one_style(cli, x_size, y_size):
    points = (1, 1.2), (2, 2.1), (3, 3.3), (4, 3.9), (6, 6.2)
    text = "".join(f"{x * x_size:g},{y * y_size:g}\n" for x, y in points)
    asked = f"--predict {5 * x_size} --read-off {2 * y_size} --plot a.svg"
    said = ""
    for line in f"fit mine.csv {asked}", "steps mine.csv", "summary mine.csv":
        status, out, _ = cli(line, text)
        assert status == 0
        said += out
    said += cli("describe mine.csv")[1]
    said += " ".join(re.findall(r">([^<]*)</text>", Path("a.svg").read_text("utf-8")))
    assert re.findall(r"e\+|e-?0|\b0\.0{5}|(?<![.\d])\d{11}", said) == []
