"""Each doubt names its cause, and ends with a command that works."""

import json
import os
import re
import shlex

import pytest
from answers import cases, exact_line
from pytest import approx

from scratchreg import load_csv

POINTS = [[1, 52], [2, 55], [4, 70], [5, 68], [7, 81]]
BODY = "1,52\n2,55\n4,70\n5,68\n7,81\n"
TOP, REST = "name,hours,score\nAl,1,52\nBo,2,55\n", "Cy,4,70\nDi,5,68\nEd,7,81\n"
SUMMARY = "may be a total or an average"
# A file, and what is said of it. The last command must fit POINTS.
QUESTIONS = {
    "a total": (TOP + REST + "Total:,19,326\nSource: us,,\n", f"line 7 {SUMMARY}"),
    "a total, in x": (f"a,b\n{BODY}Total,326\n", "line 7: 'Total' is not a number"),
    "a total with no label": (f"a,b\n{BODY}19,326\n", f"line 7 {SUMMARY}"),
    "a total in Swedish": (TOP + REST + "Summa,19,326\nMedel,3.8,65.2\n", "2 rows"),
    "a subtotal": (TOP + "Subtotal,3,107\n" + REST, f"line 4 {SUMMARY}"),
    "a subtotal with no label": (
        TOP + REST.replace("Di", ",7,177\nDi") + "\n",
        f"line 5 {SUMMARY}",
    ),
    "thousands in the notes": (
        "a,b,note\n1,52,ok\n3,1,450\n2,55,ok\n4,70,\n5,68,ok\n7,81,\n",
        "line 3 has 3 cells",
    ),
    "a label of one word": (
        "A B 1 52\nC D 2 55\nE 3 9\nF G 4 70\nH I 5 68\nJ K 7 81\n",
        "line 3 has 3 cells",
    ),
    "least and most, above a mean": (
        TOP + REST + "Min,1,52\nMax,7,81\nMean,3.8,65.2\n",
        f"line 7 {SUMMARY}",
    ),
    "a count, above two summaries": (
        TOP + REST + "n,5,5\nx̄,3.8,65.2\ns,2.4,11.8\n",
        f"line 7 {SUMMARY}",
    ),
    "a plural": (TOP + REST + "Averages,4,65\n", f"line 7 {SUMMARY}"),
    "a label on the right": (f"a,b\n{BODY}4,65,Average\n", f"line 7 {SUMMARY}"),
    "a gradebook": (TOP.replace("Al", "Points Possible,10,100\nAl") + REST, "line 2"),
    "a row without its label": (
        "n,a,b,c\nA,1,52,1\nB,2,55,2\nC,4,70,3\nD,5,68,4\nE,7,81,5\n9,30,7\n",
        "line 7 has 3 cells",
    ),
    "a group's average": (TOP + "Average,1.5,53.5\n" + REST, f"line 4 {SUMMARY}"),
    "sums first": (TOP.replace("Al", "Europe,19,326\nAl") + REST, f"line 2 {SUMMARY}"),
    "mean and deviation": (TOP + REST + "Class avg,4,65\nSD,2.39,11.8\n", "line 8"),
    "a total and a gap": (f"a,b\n{BODY}3,\n22,326\n", f"line 8 {SUMMARY}"),
    "a sum, then a mean": (f"a,b\n{BODY}19,326\n3.8,65.2\n", "2 rows"),
    "two in German": (TOP + REST + "Mittel,3.8,65.2\nAbw.,2.39,11.8\n", "2 rows"),
    "a longer label": (TOP + REST + "Average (n=5),4,65\n", f"line 7 {SUMMARY}"),
    "an absent pupil": (TOP.replace("Al", "Zed,ill,ill\nAl") + REST, "line 2: 'ill'"),
    "a quote and a total": (TOP + '"Big" Al,x,9\n' + REST + "Total,9,9\n", "2 rows"),
    "half an exponent": (f"a,b\n3,7.2E\n{BODY}", "'7.2E' is not a number"),
    "means with no label": (f"a,b\n{BODY}3.8,65.2\n", f"line 7 {SUMMARY}"),
    "a sum and a mean": (TOP + REST + "Total hours,19,65.2\n", f"line 7 {SUMMARY}"),
    "numbered tests": (
        TOP.replace("hours,score", "1,2") + REST,
        "line 1 may be a header",
    ),
    "means in German": (TOP + REST + "Mittelwert,3.8,65.2\n", f"line 7 {SUMMARY}"),
    "a deviation alone": (TOP + REST + "SD,2.39,11.8\n", f"line 7 {SUMMARY}"),
    "a population's deviation": (f"a,b\n{BODY}2.1,10.6\n", f"line 7 {SUMMARY}"),
    "a deviation first": (f"a,b\n2.39,11.8\n{BODY}", f"line 2 {SUMMARY}"),
    "a rounded mean": (TOP + REST + "Durchschnitt,3.8,65\n", f"line 7 {SUMMARY}"),
    "a rounded total": (TOP + REST + "England,20,325\n", f"line 7 {SUMMARY}"),
    "a rounded total first": (f"a,b\n19,327\n{BODY}", f"line 2 {SUMMARY}"),
    "two whole summaries": (TOP + REST + "Snitt,4,65\nAvvik,2,12\n", "2 rows"),
    "two summaries first": (f"a,b\n3.8,65\n2.4,12\n{BODY}", "2 rows"),
    "marks out of": (TOP.replace("Al", "Out of,8,90\nAl") + REST, f"line 2 {SUMMARY}"),
    "the world, in the middle": (TOP + "World,6,9\n" + REST, f"line 4 {SUMMARY}"),
    "each group's average": (
        TOP + "Average,1.5,53.5\n" + REST + "Average,6,70\n",
        "2 rows",
    ),
    "wavelengths": (TOP.replace("hours,score", "260,280") + REST, "1 may be a header"),
    "wavelengths under a heading": (
        ",light,light\n" + TOP.replace("hours,score", "260,280") + REST,
        "line 2 may be a header",
    ),
    "a named code": (f"# 0 = missing\na,b\n3,0\n{BODY}", "line 3: '0' may be a code"),
    "a low code": (f"a,b\n3,-999\n{BODY}", "line 2: '-999' may be a code"),
    "a high code": (f"a,b\n{BODY}9999,60\n", "line 7: '9999' may be a code"),
    "a code and a footnote": (f"a,b\n3,-99.9\n{BODY}See over\n", "2 rows need a look"),
    "pandas's 0,1": ("0,1\n" + BODY, "line 1 may be a header"),
    "two years": ("2000,2020\n" + BODY, "line 1 may be a header"),
    "a damaged first row": (f"a,b\nabout 3,about 60\n{BODY}", "line 2: 'about 3'"),
    "failed formulas": (f"a,b\n#REF!,#REF!\n{BODY}", "line 2: '#REF!'"),
    "another separator": ("3 2.5\n" + BODY, "line 1: '3 2.5'"),
    "too large": (f"a,b\n3,1e999\n{BODY}", "line 2: '1e999' is too large"),
    "a time": (f"a,b\n{BODY}8,1:30\n", "line 7: '1:30' is not a number"),
    "a long row": (
        f"a,b\n3,39,5\n{BODY}",
        "line 2 has 3 cells, which do not fit the 2",
    ),
    "a short row": (
        "1 52 a\n2 55 b\n3 c\n4 70 d\n5 68 e\n7 81 f\n",
        "line 3: 'c' is not a number",
    ),
    "a spill": (f"x,y,note\n3,1,200\n{BODY[:-1]},late\n", "line 2 has 3 cells"),
    "two units": ("a,b\n3,1 kg\n" + BODY.replace("\n", " g\n"), "'1 kg' .* same unit"),
    "two currencies": ("a,b\n3,£6\n" + BODY.replace(",", ",$"), "'£6' .* same unit"),
    "one per cent sign": (f"a,b\n3,50%\n{BODY}", "'50%' .* same unit"),
    "text after a quote": (f'a,b\n3,"2"5\n{BODY}', "line 2: .* not a number"),
    "an open quote": (f'a,b\n3,"25\n{BODY}', "line 2: '\"25' is not"),
    "a bad row of two lines": (f'a,b\n3,"no\nidea"\n{BODY}', "line 2: 'no"),
    "a survey": ("a,b\n" + "3,idk\n4,-\n" * 6 + BODY, r"12 rows(.*\n){11}  and 2 more"),
    "a decimal comma?": (
        "a;b\n1;52,000\n2;55,000\n4;70,000\n5;68,000\n7;81,000\n",
        "'52,000' could have decimals or thousands",
    ),
    **{
        f"{cell} on line {line}": (
            text.format(cell),
            f"line {line}: .* is not a number",
        )
        for cell in ("about 12", "#DIV/0!", "inf", "1_000", "1.2.3", "-", "0x10")
        for line, text in [(7, f"a,b\n{BODY}3,{{}}\n"), (1, "{},2\n" + BODY)]
    },
}
# Here the commands must work, but the line is the user's to judge.
OPEN = {
    "one column": ("height\n1,62\n1,75\n1,8\n2,01\n", "", "one column with decimal"),
    "split decimals": (
        "X;Y;\n108;392;5\n19;46;2\n45;214;\n",
        "-x X -y Y",
        "has 3 cells",
    ),
    "points as thousands": ("a,b\n1,980\n2,1.200\n3,1.450\n", "", "'1.200' could have"),
    "a list elsewhere": (
        'x,y,z\n1,1.125,"1,2"\n2,2.375,no\n',
        "",
        "'1.125' could have",
    ),
    "semicolons": ("a;b\n85;250.000\n90;310.500\n", "", "'250.000' could have"),
    "two decimal marks": ("a;b\n1;1,5\n2;2.5\n3;4,5\n", "", "'2.5' does not fit"),
    "a name or a number": (
        ",0,1\n0,1,5\n1,3,7\n",
        "-x 0 -y 1",
        "1 is the name of column 3",
    ),
    "day or month": ("on,n\n1/2/2024,5\n2/3/2024,7\n", "", "more than one way"),
    "a short year first": ("on,n\n24-01-30,5\n24-01-31,7\n", "", "more than one way"),
    "a year or a day": ("on,n\nJan-23,5\nFeb-24,7\n", "", "no year"),
    "rupiah": ("a,b\n1,Rp 15.000\n2,Rp 22.500\n", "", "could have decimals"),
    "packed, day first": ("on,n\n30122023,5\n13012024,7\n", "", "numbers, or dates"),
    "packed hours": ("on,n\n2023123006,5\n2023123018,7\n", "", "numbers, or dates"),
    "school years": ("on,n\n2009-10,5\n2010-11,7\n", "", "spans of two years"),
    "minutes or hours": ("at,n\n0:30,5\n1:45,7\n", "", "more than one way"),
    "two tables": (f"a,b\n{BODY}\nc,d\n{BODY}", "", "may start another table"),
    "two tables, alike": (
        f"a,b\n{BODY}\na,b\n{BODY}",
        "-x a -y b",
        "may start another table",
    ),
    "two tables, unlike": (f"a,b\n{BODY}\n{TOP}", "", "more than one table"),
    "one column of thousands": (
        "Visitors\n1,400\n2,250\n3,900\n",
        "",
        "with thousands",
    ),
    "thousands, from hundreds": ("Sales\n980\n1,400\n2,250\n", "", "with thousands"),
    "thousands with no name": ("1,400\n2,050\n3,900\n", "", "with thousands"),
    "a logger": ("t,v\n1,52,7\n2,55,9\n4,70,8\n", "", "2 names, but each row has 3"),
    "a logger, by number": ("t,v\n1,52,7\n2,55,9\n", "-x 1 -y 2", "2 names, but"),
    "a logger, by line": ("t,v\n1,52,7\n2,55,9\n", "-x t -y v --lines 2-", "2 names"),
    "noon": ("at,n\n11:00:00,5\n12:00:00,6\n1:00:00,7\n", "", "gone round"),
    "no year": ("on,n\n30/12,5\n2/1,6\n", "--date-format %d/%m", "out of order"),
    "packed months": ("on,n\n202312,5\n202401,7\n", "", "numbers, or dates"),
    "years or a point": ("Jan,1950,1955\nFeb,2300,2500\nMar,2400,2450\n", "", "header"),
}


def commands(error):
    """Return the words of each command that a message ends with."""
    found = re.findall(r"^  scratchreg (.*)", error, re.MULTILINE)
    assert found and error.endswith(found[-1] + "\n")
    return [shlex.split(c.replace("\\", "/") if os.name == "nt" else c) for c in found]


@cases("text, options, words", OPEN)
def test_every_answer_works(cli, text, options, words):
    status, out, err = cli(f"fit mine.csv {options}", text)
    assert (status, out) == (1, "") and words in err
    assert [cli(command)[0] for command in commands(err)] == [0] * len(commands(err))


@cases("text, words", QUESTIONS)
def test_the_answer_gives_the_right_line(cli, text, words):
    picks = "-x a -y b" if text.startswith("n,a,b,c") else ""
    status, out, err = cli(f"fit mine.csv --json {picks}", text)
    assert (status, out) == (1, "") and re.search(words, err)
    figures = json.loads(cli(commands(err)[-1])[1])
    assert (figures["n"], figures["slope"]) == (5, approx(exact_line(POINTS)[1]))


def test_a_doubted_row_is_kept_on_request(cli):
    err = cli("fit mine.csv", TOP + REST + "Total,9,90\n")[2]
    keep, leave_out = commands(err)
    assert cli(keep)[1].startswith("mine.csv: 6 rows, from lines 2-7")
    assert cli(leave_out)[1].startswith("mine.csv: 5 rows, from lines 2-6")


def test_a_doubted_row_can_be_kept_while_a_bad_one_goes(cli):
    err = cli("fit mine.csv", TOP + "Zed,3,ill\n" + REST + "Mean Girls,9,90\n")[2]
    assert cli(commands(err)[0])[1].startswith("mine.csv: 6 rows, from lines 2-3,5-8")


@cases(
    "text",
    {
        "four of numbers": "mass,length,extension,error\n1,12,2,0.1\n2,14,4,0.1\n",
        "an id and a unit": "id,a,b\n1,1,52 kg\n2,2,55 kg\n3,4,70 kg\n",
        "an id beside times": "n,m,t\n1,100,0:14\n2,200,0:31\n",
        "an id beside dates": "n,on,t\n1,2024-01-30,4\n2,2024-02-09,6\n",
        "a failing sensor": "n,a,b\n1,10,ERR\n2,20,ERR\n3,30,ERR\n4,40,8\n5,50,9\n",
        "a late column": "a,b,c\n" + "1,,3\n2,,5\n" * 100 + "4,5,7\n",
        "two of dates": "in,out,n\n2024-01-30,2024-02-01,4\n2024-02-09,2024-03-01,6\n",
    },
)
def test_columns_are_listed_and_none_is_picked(cli, text):
    err = cli("fit mine.csv", text)[2]
    assert all(f"'{name}'" in err for name in text.partition("\n")[0].split(","))
    assert commands(err) == [["fit", "mine.csv", "-x", "COL", "-y", "COL"]]


@cases("gap", {"a blank line between": "\n", "none": ""})
def test_the_settings_above_a_table_are_no_table_of_their_own(cli, gap):
    text = f"gain,offset\n-9.4,5.8\n{gap}speed,volts\n{BODY}"
    command, as_one_table = commands(cli("fit mine.csv --json", text)[2])
    assert json.loads(cli(as_one_table)[1])["n"] == 6
    for words in command, "fit mine.csv --json -x speed -y volts":
        figures = json.loads(cli(words)[1])
        assert (figures["x"], figures["n"]) == ("speed", 5)


def test_a_table_that_is_left_out_is_reported(cli):
    status, out, err = cli("fit mine.csv -x a -y b", f"a,b\n{BODY}\nRun 2\nc,d\n{BODY}")
    assert "5 rows, from lines 2-6" in out and "another table, from line 8" in err


def test_a_row_of_words_does_not_cut_a_table_short(cli):
    err = cli("fit mine.csv -x hours -y score", TOP + "Zed,ill,away\n" + REST)[2]
    assert "line 4 has words for figures" in err
    assert "5 rows, from lines 2-3,5-7" in cli(commands(err)[-1])[1]


def test_no_offered_table_takes_in_its_total(cli):
    text = f"{TOP}{REST}Total,19,326\n\n{TOP}Total,3,107\n"
    lines = [command[-1] for command in commands(cli("fit mine.csv", text)[2])]
    assert lines == ["2-6", "10-11", "2-6,10-11"]


def test_names_choose_between_two_tables_with_the_same_labels(cli):
    text = f"{TOP}{REST}\nname,height,weight\n{REST}"
    assert "5 rows, from lines 2-6" in cli("fit mine.csv -x hours -y score", text)[1]


def test_a_bare_sign_is_offered_as_a_mark_for_gaps(cli):
    err = cli("fit mine.csv", f"a,b\n3,:\n{BODY}")[2]
    assert commands(err) == [["fit", "mine.csv", "--missing", ":"]]


@cases(
    "content, offers",
    {
        "neither UTF-8 nor Windows's": (b"a,b\x81\n1,2\n2,5\n", ["cp1252", "latin-1"]),
        "UTF-32": ("a,b\n1,2\n".encode("utf-32"), ["utf-16"]),
    },
)
def test_an_encoding_that_has_failed_is_not_offered_again(load, content, offers):
    offered = ["utf-8"]
    for encoding in offered:  # the list grows as we go
        try:
            assert load(content, encoding=encoding) == [[1, 2], [2, 5]]
        except ValueError as error:
            offered += re.findall(r"add encoding='(.*?)'", str(error))
        assert len(offered) < 5
    assert offered[1:] == offers


@pytest.mark.parametrize("command", ["fit", "describe"])
def test_one_column_is_called_that(cli, command):
    assert "only one column" in cli(f"{command} mine.csv", "height\n162\n175\n")[2]


def test_python_is_told_the_keywords(tmp_path):
    path = tmp_path / "my marks.csv"
    path.write_text(f"a,b\n{BODY}Total,326\n")
    with pytest.raises(ValueError, match=r"in Python, add lines='2-6'\)") as error:
        load_csv(path, "a")
    assert commands(f"{error.value}\n")[0][2:] == ["-x", "a", "--lines", "2-6"]


def test_no_command_offers_to_drop_most_of_a_file(cli):
    err = cli("fit mine.csv -x a -y b", "a,b\n" + "108,392,5\n" * 20 + BODY)[2]
    assert "20 rows need a look" in err and "--lines" not in err


def test_typed_lists_do_not_lose_their_first_point(cli):
    assert cli("fit mine.csv", "x: 1, 2, 4, 7\ny: 52, 55, 70, 81\n")[:2] == (1, "")


def test_the_last_two_rows_of_a_table_are_not_on_their_side(cli):
    text = "n,a,b,c\nA,1,52,9\nB,2,55,8\nC,4,70,9\nGroup B\nD,5,68,7\nE,7,81,9\n"
    assert "5 rows, from lines 2-4,6-7" in cli("fit mine.csv -x a -y b", text)[1]
