"""What a course system hands over, to one row and one feedback file for a learner."""

import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from answers import cases
from learners import RIGHT, marks, write

import scratchreg

MEAN = f"def mean(values):\n    {RIGHT['mean']}\n"
VARIANCE = f"def variance(values, mean):\n    {RIGHT['variance']}\n"
BY_A_HELPER = "from helpers import add\ndef mean(v): return add(v) / len(v)\n"
WRONG = "def mean(values):\n    return 0\n"
BOTH, UNMARKED = "right,right,2", "not marked,not marked,"
FILE, TEXT = "_assignsubmission_file", "_assignsubmission_onlinetext"
MONDAY, FRIDAY = "2024-03-04-09-30-00", "2024-03-08-17-02-41"
CLASSES = {
    "Moodle's folders": (
        {
            f"Ann Li_11{FILE}/answer.py": MEAN + VARIANCE,
            f"Ann Li_11{FILE}/a helper.py": "def twice(x): return 2 * x",
            f"Ann Li_11{FILE}/screenshot.png": "",
            f"Ann Li_11{TEXT}/onlinetext.html": "<p>Here it is</p>",
            f"Ann Li_12{FILE}_/mean.py": MEAN,
            f"Ann Li_12{FILE}_/variance.py": VARIANCE,
            f"Bo_13{TEXT}/onlinetext.html": MEAN,
            f"Cy_14{FILE}/.DS_Store": "",
            f"Di_15{FILE}/answer.pdf": "",
            f"Di_15{FILE}/helper.py": "def twice(x): return 2 * x",
            f"Ed_16{FILE}/answer.py": WRONG,
            f"Ed_16{FILE}/screenshot.png": "",
        },
        {
            "Ann Li_11": BOTH,
            "Ann Li_12": BOTH,
            "Bo_13": UNMARKED,
            "Cy_14": UNMARKED,
            "Di_15": UNMARKED,
            "Ed_16": "wrong,not started,0",
        },
    ),
    "Moodle, without folders": (
        {f"Ann_11{FILE}_a.py": MEAN, f"Ann_11{FILE}_b.py": VARIANCE},
        {"Ann_11": BOTH},
    ),
    "helper files that were renamed": (
        {
            f"Ann [2]_11{FILE}_a.py": BY_A_HELPER + VARIANCE,
            f"Ann [2]_11{FILE}_helpers.py": "add = sum",
            f"Lab 1_bo_attempt_{MONDAY}.txt": "Name: Bo",
            f"Lab 1_bo_attempt_{MONDAY}_a.py": BY_A_HELPER + VARIANCE,
            f"Lab 1_bo_attempt_{MONDAY}_helpers.py": "add = max",
        },
        {"Ann [2]_11": BOTH, "Lab 1_bo": "wrong,right,1"},
    ),
    "Blackboard": (
        {
            f"Lab 1_ann_attempt_{MONDAY}.txt": "Name: Ann",
            f"Lab 1_ann_attempt_{MONDAY}_answer.py": WRONG,
            f"Lab 1_ann_attempt_{FRIDAY}.txt": "Name: Ann",
            f"Lab 1_ann_attempt_{FRIDAY}_answer.py": MEAN + VARIANCE,
            f"Lab 1_ann_attempt_{FRIDAY}_plot.png": "",
            f"Lab 1_ann_li_poging_{MONDAY}.txt": "Naam: Ann Li",
            f"Lab 1_ann_li_poging_{MONDAY}_answer.py": "",
            f"Lab 1_bo_attempt_{MONDAY}.txt": "Name: Bo",
        },
        {
            "Lab 1_ann": BOTH,
            f"Lab 1_ann_li_poging_{MONDAY}": "not started,not started,0",
            "Lab 1_bo": UNMARKED,
        },
    ),
    "a plain folder": (
        files := {
            "ann.txt": MEAN,
            "ann_li.py": MEAN + VARIANCE,
            "group/bo.py": MEAN + VARIANCE,
            "group/cy.pdf": "",
            f"lab_di_{MONDAY}_answer.py": MEAN + VARIANCE,
            f"lab_ed_{MONDAY}_answer.py": MEAN + VARIANCE,
        },
        {name: BOTH if name.endswith(".py") else UNMARKED for name in files},
    ),
}


@cases("files, rows", CLASSES)
def test_each_learner_has_one_row_and_one_feedback_file(cli, files, rows):
    write(files)
    assert marks(cli, "class mean variance --feedback notes") == rows
    saved = [path for path in Path("notes").rglob("*") if path.is_file()]
    assert sorted(saved) == sorted(Path("notes", f"{name}.txt") for name in rows)


def test_of_several_files_the_feedback_names_the_one_it_is_about(cli):
    write({f"Ann_11{FILE}/a.py": VARIANCE, f"Ann_11{FILE}/b.py": WRONG})
    assert "Ann_11, mean: wrong\n    in b.py:\n" in cli("mark class mean")[1]


def test_a_score_is_blank_while_any_function_is_not_marked(cli):
    write({"a.py": f"import absent\ndef mean(v): return absent.mean(v)\n{VARIANCE}"})
    assert marks(cli, "class mean variance") == {"a.py": "not marked,right,"}


def zip_with_a_name(name):
    """Save a zip whose one file has these bytes for a name, and no flag for UTF-8."""
    stand_in = "x" * len(name)
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr(stand_in, MEAN)
    raw = Path("class.zip").read_bytes()
    Path("class.zip").write_bytes(raw.replace(stand_in.encode(), name))


def test_a_zip_from_a_mac_keeps_its_accents(cli):
    zip_with_a_name("Zoe\N{COMBINING DIAERESIS} 李.py".encode())
    assert marks(cli, "class.zip mean") == {"Zoë 李.py": "right,1"}


def test_a_zip_with_names_in_another_encoding_has_a_way_out(cli):
    zip_with_a_name("Zoë Martin.py".encode("cp437"))
    status, _, err = cli("mark class.zip")
    assert status == 1 and "not in UTF-8. Unpack it yourself" in err


def test_two_names_that_clash_are_named(cli):
    with zipfile.ZipFile("class.zip", "w") as archive:
        for name in "Ann.py", "bo.py", "ann.py":
            archive.writestr(name, MEAN)
    assert "'Ann.py' and 'ann.py' would be one file" in cli("mark class.zip")[2]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_ctrl_c_lets_no_more_answers_run(cli):
    log = Path("log").resolve()
    body = f"    open({str(log)!r}, 'a').write('.')\n    while True: pass\n"
    write({"a.py": f"def mean(values):\n{body}def variance(values, mean):\n{body}"})
    command = [sys.executable, "-m", "scratchreg", "mark", Path("class").resolve()]
    root = Path(scratchreg.__file__).parent.parent
    with subprocess.Popen(
        command,
        cwd=root,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not log.exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert log.read_text() in ("", ".")
