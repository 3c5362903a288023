"""Files as people save them, read through load_csv."""

import pytest
from answers import cases

from scratchreg import load_csv

CLEAN = [[1, 2.5], [20, -3], [300, 4.25]]
LETTERS = str.maketrans("0123456789", "ghijklmnop")
BODY = "1,2.5\n20,-3\n300,4.25\n"
SAME = {
    "no header": "1,2.5\n20,-3\n300,4.25",
    "a byte-order mark": "\ufeff1,2.5\r\n20,-3\r\n300,4.25\r\n",
    "old Mac line ends": "a,b\r1,2.5\r20,-3\r300,4.25\r",
    "doubled line ends": "a,b\r\r\n1,2.5\r\r\n20,-3\r\r\n300,4.25\r\r\n",
    "semicolons": "a;b\n1;2,5\n20;-3\n300;4,25\n",
    "Excel's sep=": "sep=;\na;b\n1;2.5\n20;-3\n300;4.25\n",
    "decimal commas": "1,0;2,5\n20,0;-3,0\n300,0;4,25\n",
    "a stray tab": "1\t2,5\n20\t-3\t\n300\t4,25\n",
    "spaces and decimal commas": "1,0 2,5\n20,0 -3,0\n300,0 4,25\n",
    "spaces and one decimal comma": "1 2,5\n20 -3,0\n300 4,25\n",
    "spaces, units and decimal commas": "1,0% 2,5€\n20,0% -3,0€\n300,0% 4,25€\n",
    "comma and tab": "1,\t2.5\n20,\t-3\n300,\t4.25\n",
    "comma and space": "1, 2.500\n20, -3.000\n300, 4.250\n",
    "years in a title": "Data from 1990 to 2000\n a  b\n1 2.5\n20  -3\n300\t4.25\n",
    "a numbered title": "Lab 3\n1 2.5\n20 -3\n300 4.25\n",
    "aligned": "city  a  b\nNew York  1  2.5\nOslo   20  -3\nRome   300  4.25\n",
    "quoted names": '"a b" "c d"\n1 2.5\n20 -3\n300 4.25\n',
    "padded quotes": ' a , b \n "1" , "2.5" \n 20 , -3\n300 ,4.25\n',
    "quoted decimal commas": 'a,b\n1,"2,5"\n20,-3\n300,"4,25"\n',
    "empty rows": "a,b,\n\n1,2.5,\n,,\n20,-3,\n  \n300,4.25,\n,,\n",
    "an empty first column": ",,\n,a,b\n,1,2.5\n,20,-3\n,300,4.25\n",
    "a preamble": "Sales, by year\nRows,3\n\na,b\n" + BODY,
    "prose": "My data\nTaken in 1977\n \n1, 2.5\n20, -3\n300, 4.25\n",
    "a quote in a title": '"Fast" cars\na,b\n' + BODY,
    "comments": '# 5,6\n# it is,"odd\n#,,\n' + BODY,
    "named x and y": "Y,z,X\n2.5,0,1\n-3,0,20\n4.25,0,300\n",
    "figures in labels": "who,a,b\nAnn,1,2.5\nBo 2 or 3,20,-3\n911,300,4.25\n",
    "numbered labels": "Pupil 1\t1\t2.5\nPupil 2\t20\t-3\nPupil 3\t300\t4.25\n",
    "classes": "class,a,b\n4A,1,2.5\n4B,20,-3\n5A,300,4.25\n",
    "labels and no header": "Ann,1,2.5\nBo,20,-3\nCy,300,4.25\n",
    "hashtags": "tag,a,b\n#red,1,2.5\nblue,20,-3\n#ff0,300,4.25\n",
    "breaks": 'a,"b\n(kg)",note\n1,2.5,"two\n# lines"\n20,-3\n300,4.25,"a\n1, 2"\n',
    "a note": "a,b,\n1,2.5,see me\n20,-3,\n300,4.25,\n",
    "signs": 'a,b\n$1,2.5%\n"$20 ",−3%\n$ 300.00,4.25 %\n',
    "euros": "a;b\n1 €;2,5\n20 €;-3\n300 €;4,25\n",
    "units": "a,b\n1 cm,2.5°C\n20cm,-3 °C\n300 cm,4.25°C\n",
    "a currency code": "a,b\nPHP 1,2.5 m/s2\nPHP 20,-3 m/s2\nPHP 300,4.25 m/s2\n",
    "exponents": "a,b\n1e0,.25E+1\n+20.,-3\n0300,4.25\n",
    "years as names": "land,2019,2020\nA,1,2.5\nB,20,-3\nC,300,4.25\n",
    "the World Bank": '"Source","WDI",\n\n"land","code","2019","2020",\n'
    "A,a,1,2.5,\nB,b,20,-3,\nC,c,300,4.25,",
    "names that look like amounts": "100m,200m\n" + BODY,
    "numpy with commas": "# y,x\n2.5,1\n-3,20\n4.25,300\n",
    "numpy with spaces": "# made today\n# y x\n2.5 1\n-3 20\n4.25 300\n",
    "R's row names": '"y" "x"\n"Al" 2.5 1\n"Bo" -3 20\n"Cy" 4.25 300\n',
    "a row of units": "y,x\ncm,s\n2.5,1\n-3,20\n4.25,300\n",
    "a ruled line": "y    x\n---  ---\n2.5  1\n-3   20\n4.25 300\n===  ===\n",
    "Markdown": "| y | x |\n|:-:|--:|\n| 2.5 | 1 |\n| -3 | 20 |\n| 4.25 | 300 |\n",
    "films": "film,a,b\nTotal Recall,1,2.5\nMax,20,-3\nMean Girls,300,4.25\n",
    "a place": 'town,a,b\nOslo,1,2.5\nRome,20,-3\n"Sioux Falls, SD",300,4.25\n',
    "a category": "grade,a,b\nAverage,1,2.5\nPoor,20,-3\nAverage,300,4.25\n",
    "title commas": "Name, dose, gain\n\nwho,a,b\nA,1,2.5\nB,20,-3\nC,300,4.25\n",
    "a quoted word": 'who,a,b\n"Big" Al,1,2.5\n"Bo",20,-3\nCy,300,4.25\n',
    "an index": ",a,b\n0,1,2.5\n1,20,-3\n2,300,4.25\n",
    "plurals": "a,b\n1 hour,Rs2.5\n20 hours,-Rs3\n300 hours,Rs4.25\n",
    "a code fence": f"```\na,b\n{BODY}```\n",
    "a figure in a title": "Filling 300 mL\na,b\n" + BODY,
    "nothing missing": "# none missing, from day 1 to day 3\na,b\n" + BODY,
    "four decimals": "1.0000, 2.5000\n20.0000, -3.0000\n300.0000, 4.2500\n",
    "a label last": "1 2,5 Al\n20 -3,0 Bo\n300 4,25 Cy\n",
    "a narrow title": "Data, 2nd go\n\nA,1,2.5\nB,20,-3\nC,300,4.25\n",
    "a title over labels": "Lab 3\nAl 1 2.5\nBo 20 -3\nCy 300 4.25\n",
    "on its side": "x,1,20,300\ny,2.5,-3,4.25\n",
    "on its side, under a title": "Table 1\n|b|1|20|300|\n|-|-|-|-|\n|a|2.5|-3|4.25|\n",
    "a title with a date": "Class 7B, 12 March 2024\nplot\ta\tb\n"
    "North field\t1\t2.5\nSouth field\t20\t-3\nEast\t300\t4.25\n",
    "settings": "p,q,r\n-9.4,5.8,35.3\n\na,b\n" + BODY,
    "a last word": "a b\n1 2.5\n20 -3\n300 4.25 Provisional\n",
    "dashes for units": "a,b\n-,-\n" + BODY,
    "NIST": "Data:  y  x\n  2.5  1\n  -3  20\n  4.25  300\n",
    "a line under the header": "y,x\nGroup A\n"
    + BODY.replace("1,2.5", "2.5,1")
    .replace("20,-3", "-3,20")
    .replace("300,4.25", "4.25,300"),
    "reciprocals as names": "1/T,1/[S]\n" + BODY,
    "saints": "town,a,b\nSt. Paul,1,2.5\nSD,20,-3\nSumner,300,4.25\n",
    "one series": "kind,a,b\nTotal,1,2.5\nTotal,20,-3\nTotal,300,4.25\n",
    "R's printout": "  y x\n1   2.5     1\n2    -3    20\n3  4.25   300\n",
    "standards": "kind,a,b\nStd 1,1,2.5\nBlank,20,-3\nUnknown,300,4.25\n",
    "notes on some rows": "a;b;note\n1;2,5;windy\n20;-3,0\n300;4,25\n",
    "notes, and spaces": "a b note\n1,0 2,5 windy\n20,0 -3,0 so wet\n300,0 4,25 ok\n",
    "a comma in the title": "Results, n = 3\na b\n1 2,5\n20 -3,0\n300 4,25\n",
    "a comma in the title, aligned": "Results, all\n1    2,5\n20   -3,0\n300  4,25\n",
    "a title that is like a row": "Run 1,2\na;b\n1;2,5\n20;-3,0\n300;4,25\n",
    "ditto marks": 'a,b,note\n1,2.5,new\n20,-3,"\n300,4.25,"\n',
    "ditto marks first": 'who,a,b\nAl,1,2.5\n",20,-3\n",300,4.25\n',
    "a note on its own line": 'a,b,c\n1,2.5,ok\n20,-3,"\nwet\n"\n300,4.25,ok\n',
    "ditto marks, and more": 'a,b,c\n1,2.5,new\n20,-3,",wet\n300,4.25,"\n',
    "sodium": "Na,K\n" + BODY,
    "dates beside": "on,a,b\n2024-03-01,1,2.5\n2024-03-02,20,-3\n2024-03-09,300,4.25\n",
}
STYLES = {
    "thousands": ('x,y\n1,"1,234.5"\n2,"12,345"\n', {}, [1234.5, 12345]),
    "dollars": ('x,y\n1,"$1,234"\n2,"-$12,345"\n', {}, [1234, -12345]),
    "x has a point": ('x,y\n1.5,"1,234"\n2,"12,345"\n', {}, [1234, 12345]),
    "x has a comma": ("x;y\n1,5;1.234\n2;12.345\n", {}, [1234, 12345]),
    "millions": ("x;y\n1;1.234\n2;1.234.567\n", {}, [1234, 1234567]),
    "spaces": ("x;y\n1;1\xa0234,5\n2;12 345\n", {}, [1234.5, 12345]),
    "Swiss": ("x;y\n1;1'234.5\n2;3\n", {}, [1234.5, 3]),
    "a leading zero": ("x;y\n1;1,234\n2;0,345\n", {}, [1.234, 0.345]),
    "three decimals": ("x y\n1 465.000\n2 1.234\n", {}, [465, 1.234]),
    "told a comma": ("x;y\n1;1,234\n2;5\n", {"decimal": ","}, [1.234, 5]),
    "told a point": ("x;y\n1;1,234\n2;5\n", {"decimal": "."}, [1234, 5]),
    "told, in commas": ("x,y\n1,1.234\n2,5\n", {"decimal": ","}, [1234, 5]),
    "late evidence": (
        "x\ty\n" + "1\t1.234\n" * 300 + "2\t1,5\n",
        {},
        [1234] * 300 + [1.5],
    ),
    "decay": ("t,v\n0,100\n1,90.484\n2,81.873\n", {}, [100, 90.484, 81.873]),
    "lakhs": ('x,y\n1,"₹1,20,000"\n2,₹950\n', {}, [120000, 950]),
    "from zero": ("x,y\n0,0\n100,21\n200,40\n300,61\n", {}, [0, 21, 40, 61]),
    "standards": (
        "ppm,a\n0,0.001\n1,0.052\n2,0.099\n3,0.151\n4,0.202\n10,0.505\n",
        {},
        [0.001, 0.052, 0.099, 0.151, 0.202, 0.505],
    ),
    "spaces in a comma file": (
        "a,b\n2019,1 200 000\n2020,1 450 000\n",
        {},
        [1.2e6, 1.45e6],
    ),
    "a sum by chance": ("a,b\n1,0\n0,1\n1,1\n2,2\n0,1\n", {}, [0, 1, 1, 2, 1]),
    "a sum on the way up": (
        "a,b\n10,21\n20,40\n30,61\n60,122\n80,160\n90,183\n",
        {},
        [21, 40, 61, 122, 160, 183],
    ),
    "a mean by chance": (
        "a,b\n1,10\n5,52\n2,19\n4,41\n3,31\n",
        {},
        [10, 52, 19, 41, 31],
    ),
    "average is a grade": (
        "a,b,effort\n1,52,average\n2,55,poor\n4,70,good\n5,68,good\n7,81,average\n",
        {},
        [52, 55, 70, 68, 81],
    ),
    "a grade is not the row's name": (
        "n,a,b,effort\nA,1,52,poor\nB,2,55,good\nC,4,70,average\n",
        {},
        [52, 55, 70],
    ),
    "a film in the middle": (
        "n,a,b\nUp,1,52\nIt,2,55\nMean Girls,4,70\nUs,5,68\nHer,7,81\n",
        {},
        [52, 55, 70, 68, 81],
    ),
    "a first row that is only high": (
        "A,20,150\nB,2,55\nC,4,70\nD,7,81\n",
        {},
        [150, 55, 70, 81],
    ),
    "a score of 99": ("a,b\n1,62\n2,70\n3,68\n4,99\n", {}, [62, 70, 68, 99]),
    "a pandas Series": (",b\n1,52\n2,55\n3,70\n", {}, [52, 55, 70]),
    "full-width digits": ("a,b\n1,５２．５\n2,55\n", {}, [52.5, 55]),
    "-99 is a point": ("t,mv\n1,-99\n2,-60\n3,-11\n4,32\n", {}, [-99, -60, -11, 32]),
    "born and died": ("Al,1900,1950\nBo,1910,1985\n", {}, [1950, 1985]),
}
PICKS = {
    "sums at the side": (
        "a,b,,,\n1,2.5,,n,3\n20,-3,slope,4.8,\n300,4.25,,,",
        ("a", "b"),
    ),
    "any case": ("n,b,a\n7,2.5,1\n7,-3,20\n7,4.25,300", ("A", "b")),
    "numbers": ("n,b,a\n7,2.5,1\n7,-3,20\n7,4.25,300", (3, "2")),
    "only x": ("b,a\n2.5,1\n-3,20\n4.25,300", ("a",)),
    "only y": ("x,y\n2.5,1\n-3,20\n4.25,300", (None, "x")),
    "exact case": ("a,A\n2.5,1\n-3,20\n4.25,300", ("A", "a")),
    "pandas": (",0,1\n0,1,2.5\n1,20,-3\n2,300,4.25", (2, 3)),
    "R": ('"a" "b"\n"1" 1 2.5\n"2" 20 -3\n"3" 300 4.25', ("a", "b")),
    "a # column": ("#,a,b\n1,1,2.5\n2,20,-3\n3,300,4.25", ("a", "b")),
    "# of": ("# of cars,b\n1,2.5\n20,-3\n300,4.25", ("# of cars", "b")),
    "aligned": (
        "Net pay   Old pay\n2.5   1\n-3   20\n4.25   300",
        ("old pay", "net pay"),
    ),
    "part of a name": (
        "Your weight?,Your height?\n2.5,1\n-3,20\n4.25,300",
        ("height",),
    ),
    "any header row": (
        "Run #1,Run #1\nmass,time\n(g),(s)\n2.5,1\n-3,20\n4.25,300",
        ("(s)", "mass"),
    ),
}
REFUSED = {
    "no pairs": ("a,b\n1,\n2,\n", (), "only one column"),
    "hard dates": ("on,n\n28 ene 2024,5\n3 feb 2024,7\n", (), "'28 ene 2024'"),
    "ranges": ("10 to 19,50\n20 to 29,70\n", (), "rows need a look"),
    "no year": ("on,n\nDec 28,5\nJan 2,9\n", (), "no year"),
    "split decimals": ("X;Y\n1;392;5\n2;46;2\n", (), "2 names, but each row has 3"),
    "beyond squaring": ("1,2e200\n2,3e200\n4,9e200\n", (), "change the units"),
    "no data": ("a,b\n", (), "no rows of numbers"),
    "one column": ("a\n1\n2\n", (), "only one column"),
    "text": ("a,b,c\n1,x,p\n2,y,q\n", (), "only one column"),
    "empty": (" \n\n", (), "empty"),
    "xlsx": (b"PK\3\4\x14\0", (), "Save it as CSV"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1", (), "Save it as CSV"),
    "cp1252": (
        "a,b\nZo\xeb,2\n".encode("cp1252"),
        (),
        "line 2 is not UTF-8.*\n.*\n.*--encoding cp1252",
    ),
    "utf-16": (
        "a,b\n1,2\n".encode("utf-16-le"),
        (),
        "not UTF-8.*\n.*\n.*--encoding utf-16",
    ),
    "no such name": ("a,b\n1,2\n", ("c", "b"), "no column 'c'.* 1 'a', 2 'b'"),
    "column 0": ("a,b\n1,2\n", (0, 1), "no column 0"),
    "a name twice": ("a,a,b\n1,2,3\n", ("a", "b"), "more than one column 'a'"),
    "a part twice": ("old pay,new pay\n1,2\n", ("pay",), "more than one column"),
    "x is y": ("a,b\n1,2\n", ("a", 1), "both column 1"),
    "too many texts": (
        BODY * 40 + "".join(f"1,{hex(i).translate(LETTERS)}\n" for i in range(100_001)),
        (),
        "100,000 different texts",
    ),
    "too many lines": ("1,2\n" * 4_000_001, (), "4,000,000 lines"),
    "a huge line": ("1," * 1_100_000, (), "over the limit of 1 MB"),
}


@cases("text", SAME)
def test_the_same_as_a_clean_file(load, text):
    assert load(text) == CLEAN


@cases("text, options, y", STYLES)
def test_number_styles(load, text, options, y):
    assert [row[1] for row in load(text, **options)] == y


@cases("text, picks", PICKS)
def test_choosing_columns(load, text, picks):
    assert load(text, *picks) == CLEAN


@cases("text, picks, words", REFUSED)
def test_refusals_name_the_file_and_the_cause(load, text, picks, words):
    with pytest.raises(ValueError, match="mine.csv: .*" + words):
        load(text, *picks)


@pytest.mark.parametrize(
    "gap", ["", "NA", "N/A", "NaN", "<NA>", "None", "?", ".", "***"]
)
@cases("header", {"a header": "a,b\n", "no header": "\n"})
def test_missing_values_are_left_out_and_reported(load, header, gap):
    text = f"{header}{gap},7\n1,2.5\n8,{gap}\n20,-3\n\n9\n300,4.25\n"
    with pytest.warns(UserWarning, match=r"mine.csv: left out 3 rows .* 2, 4, 7$"):
        assert load(text) == CLEAN


def test_missing_marks_of_ones_own(load):
    with pytest.warns(UserWarning, match="lines 2, 3, 4$"):
        assert (
            load("a,b\n7,IDK\n-,8\n9,-999.0\n" + BODY, missing=["idk", "-", -999])
            == CLEAN
        )


def test_lines_choose_the_points_and_keep_the_header(load):
    text = 'y,x\n9,9\nGroup B\n2.5,1\n"oops\n-3,20\n4.25,300\nTotal,321\n'
    assert load(text, lines="4,6-7") == CLEAN
    assert load("a,b\n" + "7,7\n" * 3000 + BODY, "a", lines="3002-") == CLEAN
    assert load("land,2019,2020\nA,1,2\n", lines="1-2") == [[2019, 2020], [1, 2]]
    for lines in "", "0-3", "5-2", "two":
        with pytest.raises(ValueError, match="such as 2-6,9-"):
            load(BODY, lines=lines)


@pytest.mark.parametrize("above", [1, 200])
def test_an_overlong_cell(load, above):
    with pytest.raises(ValueError, match=f"line {above + 1}: 'x+' is not a number"):
        load("1,2\n" * above + "3," + "x" * 200_000)


def test_a_wide_header_over_short_rows(load):
    header = ",".join(f"c{i}" for i in range(20_000))
    assert load(f"{header}\n{BODY * 5000}") == CLEAN * 5000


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


def test_a_y_that_is_mostly_gaps(load):
    text = "a,b\n" + "".join(
        f"{i},{'' if i % 997 != 5 else 2 * i}\n" for i in range(3000)
    )
    with pytest.warns(UserWarning, match="left out 2996 rows"):
        assert load(text) == [[5, 10], [1002, 2004], [1999, 3998], [2996, 5992]]


def test_a_long_table_on_its_side(load):
    numbers = ",".join(map(str, range(1000, 81_000)))
    assert len(load(f"x,{numbers}\ny,{numbers}\n")) == 80_000
