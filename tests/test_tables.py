"""Files as people save them, read through load_csv."""

import csv
import io
import random
import warnings

import pytest

from scratchreg import load_csv

CLEAN = [[1, 2.5], [20, -3], [300, 4.25]]


@pytest.fixture
def load(tmp_path):
    def load(content, *picks, **options):
        path = tmp_path / "mine.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_csv(path, *picks, **options)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "1,2.5\n20,-3\n300,4.25",
        "\ufeff1,2.5\r\n20,-3\r\n300,4.25\r\n",
        "a,b\r1,2.5\r20,-3\r300,4.25\r",
        "a,b\r\r\n1,2.5\r\r\n20,-3\r\r\n300,4.25\r\r\n",
        "a;b\n1;2,5\n20;-3\n300;4,25\n",
        "sep=;\na;b\n1;2.5\n20;-3\n300;4.25\n",
        "1,0;2,5\n20,0;-3,0\n300,0;4,25\n",
        "1\t2,5\n20\t-3\t\n300\t4,25\n",
        "1,0 2,5\n20,0 -3,0\n300,0 4,25\n",
        "1 2,5\n20 -3,0\n300 4,25\n",
        "1,\t2.5\n20,\t-3\n300,\t4.25\n",
        "Data from 1990 to 2000\n  a     b\n  1   2.5\n 20  -3\n300\t4.25\n",
        "city      a  b\nNew York  1  2.5\nOslo      20  -3\nRome      300  4.25\n",
        '"a b" "c d"\n1 2.5\n20 -3\n300 4.25\n',
        ' a , b \n "1" , "2.5" \n 20 , -3\n300 ,4.25\n',
        'a,b\n1,"2,5"\n20,-3\n300,"4,25"\n',
        "a,b,\n\n1,2.5,\n,,\n20,-3,\n  \n300,4.25,\n,,\n",
        ",,\n,a,b\n,1,2.5\n,20,-3\n,300,4.25\n",
        "Sales, by year\nRows,3\n\na,b\n1,2.5\n20,-3\n300,4.25\n",
        "My data\nTaken in 1977\n \n1, 2.5\n20, -3\n300, 4.25\n",
        '# 5,6\n# it is,"odd\n#,,\n1,2.5\n20,-3\n300,4.25\n',
        "Y,z,X\n2.5,0,1\n-3,0,20\n4.25,0,300\n",
        "who,a,b\nAnn,1,2.5\nBo 2 or 3,20,-3\n911,300,4.25\n",
        "Ann,1,2.5\nBo,20,-3\nCy,300,4.25\n",
        "tag,a,b\n#red,1,2.5\nblue,20,-3\n#ff0,300,4.25\n",
        'a,"b\n(kg)",note\n1,2.5,"two\nlines"\n20,-3\n300,4.25,"a, b; c"\n',
        "a,b,\n1,2.5,see me\n20,-3,\n300,4.25,\n",
        'a,b\n$1,2.5%\n"$20 ",−3%\n$ 300.00,4.25 %\n',
        "a;b\n1 €;2,5\n20 €;-3\n300 €;4,25\n",
        "a,b\n1e0,.25E+1\n+20.,-3\n0300,4.25\n",
        "land,2019,2020\nA,1,2.5\nB,20,-3\nC,300,4.25\n",
        '"Source","WDI",\n\n"land","code","2019","2020",\n'
        "A,a,1,2.5,\nB,b,20,-3,\nC,c,300,4.25,",
        "# y,x\n2.5,1\n-3,20\n4.25,300\n",
        "film,a,b\nTotal Recall,1,2.5\nTotal,20,-3\nMean Girls,300,4.25\n",
        "grade,a,b\nAverage,1,2.5\nPoor,20,-3\nAverage,300,4.25\n",
        "Names, doses, effects\n\nwho,a,b\nA,1,2.5\nB,20,-3\nC,300,4.25\n",
        "Na,K\n1,2.5\n20,-3\n300,4.25\n",
        "a,b,grade\n1,2.5,Good\n20,-3,Poor\n300,4.25,Average\n",
    ],
)
def test_the_same_as_a_clean_file(load, text):
    assert load(text) == CLEAN


@pytest.mark.parametrize(
    "text, options, y",
    [
        ('x,y\n1,"1,234.5"\n2,"12,345"\n', {}, [1234.5, 12345]),
        ('x,y\n1,"$1,234"\n2,"-$12,345"\n', {}, [1234, -12345]),
        ('x,y\n1.5,"1,234"\n2,"12,345"\n', {}, [1234, 12345]),
        ("x;y\n1,5;1.234\n2;12.345\n", {}, [1234, 12345]),
        ("x;y\n1;1.234\n2;1.234.567\n", {}, [1234, 1234567]),
        ("x;y\n1;1\xa0234,5\n2;12 345\n", {}, [1234.5, 12345]),
        ("x;y\n1;1'234.5\n2;3\n", {}, [1234.5, 3]),
        ("x;y\n1;1,234\n2;0,345\n", {}, [1.234, 0.345]),
        ("x y\n1 465.000\n2 1.234\n", {}, [465, 1.234]),
        ("x;y\n1;1,234\n2;5\n", {"decimal": ","}, [1.234, 5]),
        ("x;y\n1;1,234\n2;5\n", {"decimal": "."}, [1234, 5]),
        ("x,y\n1,1.234\n2,5\n", {"decimal": ","}, [1234, 5]),
        ("x\ty\n" + "1\t1.234\n" * 200 + "2\t1,5\n", {}, [1234] * 200 + [1.5]),
        ("x,y\n0,0\n1,2\n2,4\n3,6\n", {}, [0, 2, 4, 6]),  # not a totals row
        ("x,y\n1,2\n2,4\n4,8\n7,14\n", {}, [2, 4, 8, 14]),
        ("Jan,2000,2050\nFeb,2300,2500\n", {}, [2050, 2500]),  # not years
        ('x,y\n1,"₹1,20,000"\n2,₹950\n', {}, [120000, 950]),
    ],
)
def test_number_styles(load, text, options, y):
    assert [row[1] for row in load(text, **options)] == y


@pytest.mark.parametrize(
    "text, picks",
    [
        ("n,b,a\n7,2.5,1\n7,-3,20\n7,4.25,300", ("A", "b")),
        ("n,b,a\n7,2.5,1\n7,-3,20\n7,4.25,300", (3, "2")),
        ("b,a\n2.5,1\n-3,20\n4.25,300", ("a",)),
        ("x,y\n2.5,1\n-3,20\n4.25,300", (None, "x")),
        ("a,A\n2.5,1\n-3,20\n4.25,300", ("A", "a")),
        (",0,1\n0,1,2.5\n1,20,-3\n2,300,4.25", (2, 3)),
        ('"a" "b"\n"1" 1 2.5\n"2" 20 -3\n"3" 300 4.25', ("a", "b")),
        ("#,a,b\n1,1,2.5\n2,20,-3\n3,300,4.25", ("a", "b")),
        ("# of cars,b\n1,2.5\n20,-3\n300,4.25", ("# of cars", "b")),
        ("Net pay   Old pay\n2.5   1\n-3   20\n4.25   300", ("old pay", "net pay")),
    ],
)
def test_choosing_columns(load, text, picks):
    assert load(text, *picks) == CLEAN


@pytest.mark.parametrize("gap", ["", "NA", "N/A", "NaN", "nan", "?", ".", "***"])
@pytest.mark.parametrize("header", ["a,b\n", "\n"])
def test_missing_values_are_left_out_and_reported(load, header, gap):
    text = f"{header}{gap},7\n1,2.5\n8,{gap}\n20,-3\n\n9\n300,4.25\n"
    with pytest.warns(UserWarning, match=r"mine.csv: left out 3 rows .* 2, 4, 7$"):
        assert load(text) == CLEAN


@pytest.mark.parametrize(
    "text, words",
    [
        *[
            (text.format(cell), f"line {line}: .* is not a number")
            for cell in ("about 12", "#DIV/0!", "inf", "1_000", "1.2.3", "-", "0x10")
            for line, text in [
                (3, "a,b\n1,2\n3,{}\n5,7\n"),
                (2, "a,b\n{},2\n3,4\n5,7\n"),
                (1, "{},2\n3,4\n5,7\n"),
            ]
        ],
        ("a,b\n#REF!,#REF!\n1,2\n3,5\n", "line 2: '#REF!'"),
        ("1 2.5\n3,4\n5,7\n6,8\n", "line 1: '1 2.5'"),
        ("a,b\n1,2\n3,1e999\n", "line 3: .* too large"),
        ("a,b\n2020-01-31,2\n2020-02-01,4\n", "line 2: .* date"),
        ("a;b\n31.01.2020;2\n01.02.2020;4\n", "line 2: .* date"),
        ("day of birth,b\n1 Jan 2020,2\n2 Jan 2020,4\n", "line 2: .* date"),
        ("a,b\n20200131,2\n20200201,4\n", "line 2: .* dates"),
        ("a,b,c\n1/2/20,2,no\n1/3/20,4,no\n", "line 2 has dates"),
        ("a,b\n45,214\n108,392,5\n", "line 3 has 3 fields"),
        ("a  b  c\n1  2  x\n3     y\n5  6  z\n", "line 3 has 2 fields"),
        ("a,b\n1,2\n3,5\nTotal,7\n", "line 4: 'Total' .* total"),
        ("n,a,b\nA,1,2\nB,3,5\nTotal:,4,7\n", "line 4 is a totals row"),
        ("n,a,b\nA,1,2\nB,3,5\nMean,2,3.5\n", "line 4 is a totals row"),
        ("a,b\n1,2.1\n3,5.2\n4,6.3\n8,13.6\n\n", "line 5 is a totals row"),
        ("n,a,b\nA,1,2\nB,3,5\nClass avg,2,4\n", "line 4 is a totals row"),
        ("n,a,b\nTotal,4,7\nA,1,2\nB,3,5\n", "line 2 is a totals row"),
        ("n,a,b\nA,1,2\nB,3,5\nC,5,5\n,3,4\n", "line 5 is a totals row"),
        ("n,a,b\nA,1,2\nB,3,5\nC,5,5\nSumma,9,12\nMedel,3,4\n", "line 5 is a totals"),
        ("n,a,b\nAl,absent,sick\nB,3,5\nC,5,6\n", "line 2: 'absent'"),
        ("a,b\n0 h,40 pts\n0.5 h,45 pts\n1,52\n2,61\n", "line 2: '0 h'"),
        ("y,x\ncm,s\n2,4\n3,7\n", "line 2: 's'"),
        ("a\tb\n1\t1.200\n2\t980\n", "line 2: '1.200' .* --decimal"),
        ("a;b\n1;1,234\n2;12,345\n", "line 2: '1,234' .* --decimal"),
        ('a,b\n1,5\n2,"1,234"\n', "line 3: '1,234' .* --decimal"),
        ("a;b\n85;250.000\n90;310.500\n", "line 2: '250.000' .* --decimal"),
        ('x,y,z\n1,1.125,"1,2"\n2,2.375,no\n', "line 2: '1.125' .* --decimal"),
        ("a;b\n1;1,5\n2;2.5\n", "line 3: '2.5' does not fit"),
        ("a,b\n1,50%\n2,0.6\n", "line 3: .* same unit"),
        ("a,b\n1,$5\n2,£6\n", "line 3: .* same unit"),
        ('a,b,c\n1,2,x\n3,4,"y\n5,6,z\n7,9,"w"\n', "line 3 has a quote"),
        ("a,b,c\n1,2,3\n4,5,7\n", r"1 'a', 2 'b', 3 'c'(.|\n)*mine.csv -x a -y c"),
        ("a,b,c\n" + "1,,3\n" * 200 + "4,5,7\n", "3 columns of numbers"),
        ("a,b\n1,\n2,\n", "no row has both"),
        ("a,b\n", "no rows of numbers"),
        ("a\n1\n2\n", "no rows of numbers"),
        (" \n\n", "empty"),
        (b"PK\3\4\x14\0", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as CSV"),
        ("a,b\nZo\xeb,2\n".encode("cp1252"), "line 2 is not UTF-8.*--encoding"),
        ("a,b\n1,2\n".encode("utf-16-le"), "not UTF-8.*--encoding"),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(load, text, words):
    with pytest.raises(ValueError, match="mine.csv: .*" + words):
        load(text)


@pytest.mark.parametrize(
    "text, picks, words",
    [
        ("a,b\n1,2\n", ("c", "b"), "no column 'c'.* 1 'a', 2 'b'"),
        ("a,b\n1,2\n", (0, 1), "no column 0"),
        ("a,a,b\n1,2,3\n", ("a", "b"), "more than one column 'a'"),
        ("a,b\n1,2\n", ("a", 1), "both column 1"),
        ("a,b,\n45,214,\n108,392,5,\n", ("a", "b"), "line 3 has 3 fields"),
        ("108,392,5\n45,214\n19,46,2\n", (1, 2), "line 2 has 2 fields"),
    ],
)
def test_bad_choices(load, text, picks, words):
    with pytest.raises(ValueError, match=words):
        load(text, *picks)


@pytest.mark.parametrize("above", [1, 200])
def test_an_overlong_cell(load, above):
    with pytest.raises(ValueError, match="mine.csv: .*overlong cell"):
        load("1,2\n" * above + "3," + "x" * 200_000)


def test_other_encodings_on_request(load):
    assert load("å,ö\n1,2\n".encode("utf-16"), "å", encoding="utf-16") == [[1, 2]]
    with pytest.raises(ValueError, match="no encoding is called"):
        load("1,2\n", encoding="klingon")


def test_a_missing_file_a_folder_and_a_huge_file(tmp_path):
    with pytest.raises(FileNotFoundError, match="nothing.csv: .* path"):
        load_csv(tmp_path / "nothing.csv")
    with pytest.raises(OSError, match="CSV or text file"):
        load_csv(tmp_path)
    with open(tmp_path / "huge.csv", "wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(ValueError, match="50 MB"):
        load_csv(tmp_path / "huge.csv")


def styled_table(draw):
    """Return some rows, and a file's text that has them in a random style."""
    size = draw.choice([10, 1000, 10**7])
    data = [
        [round(draw.uniform(-size, size), 2) for _ in "xy"]
        for _ in range(draw.choice([2, 5, 30, 150]))
    ]
    separator, decimal = draw.choice(",;\t "), draw.choice(".,")
    groups = ["", ",."[decimal == ","]] + ["\xa0"] * (separator != " ")
    marks = str.maketrans({".": decimal, ",": draw.choice(groups)})
    shapes = [draw.choice(["{}", "{}", "${}", "{}%", "{}€"]) for _ in "xy"]
    table = [
        [shape.format(f"{v:,.2f}".translate(marks)) for shape, v in zip(shapes, row)]
        for row in data
    ]
    header = ["dose", "effect"]
    if draw.random() < 0.4:
        at = draw.randrange(3)
        header.insert(at, "who")
        for row in table:
            row.insert(at, draw.choice(["Ann", "Bo Li", "Cy, Jr", "a;b"]))
    table = [header] * draw.randrange(2) + table
    if separator != " " and draw.random() < 0.3:
        table = [[*row, ""] for row in table]
    table.insert(draw.randrange(len(table)), [])
    end = draw.choice(["\n", "\r\n", "\r"])
    text = io.StringIO(newline="")
    text.write(draw.choice(["", "\ufeff"]))
    text.write(draw.choice(["", "Results" + end, "# 1, 2; 3" + end]))
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting)
    writer.writerows(table)
    return data, text.getvalue()


def test_any_style_reads_back_the_same(load):
    for seed in range(400):
        data, text = styled_table(random.Random(seed))
        assert load(text) == data, text


def test_damaged_text_gives_rows_or_our_error(load):
    for seed in range(600):
        draw = random.Random(seed)
        text = list(styled_table(draw)[1][:200])
        for _ in range(draw.randint(1, 8)):
            at = draw.randrange(len(text) + 1)
            text[at : at + draw.randrange(3)] = draw.choice('",;\t \n\r#.-e²٣\0x')
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                assert all(len(row) == 2 for row in load("".join(text)))
        except ValueError as error:
            assert "mine.csv: " in str(error) and ". " in str(error), "".join(text)
