"""Seeded properties: how a table is dressed never changes its numbers."""

import csv
import io
import random
import re
import warnings

from answers import cases


def plain_table(draw):
    """Return a short experiment's rows, and a file's text that has them."""
    n, step = draw.randint(4, 9), draw.choice([1, 2, 5, 10, 100, 0.5])
    x = [step * i for i in range(n)]
    if draw.random() < 0.5:
        x = draw.sample(range(draw.choice([10, 30, 1000])), n)
    slope, start = draw.uniform(0.1, 9), draw.choice([0, 0, draw.uniform(0, 60)])
    y = [start + slope * v * draw.gauss(1, 0.04) for v in x]
    places = draw.randrange(3)
    data = [[a, round(b, places or None)] for a, b in zip(x, y)]
    separator = draw.choice([",", ", ", ";", "\t", " ", "   "])
    mark = draw.choice(".,") if separator in ";\t" else "."
    table = [["t", "d"], *([str(v).replace(".", mark) for v in row] for row in data)]
    if draw.random() < 0.5:
        names = ["who", "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Max"]
        table = [[name, *row] for name, row in zip(names, table)]
    return data, "".join(
        separator.join(row) + "\n" for row in table[draw.randrange(2) :]
    )


def test_plain_tables_are_never_misread_and_seldom_doubted(load):
    refused = 0
    for seed in range(3000):
        data, text = plain_table(random.Random(seed))
        try:
            assert load(text) == data, text
        except ValueError:
            refused += 1
    assert refused < 15  # half of 1%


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
            assert "mine.csv: " in str(error) and re.search(
                "[.] |Correct|:\n  scratchreg fit", str(error)
            ), "".join(text)


WORDS = "Class 7B Lab 3 results March 2024 12 of the spring run #2 1990-2000 3.5 kg"
NAMES = [
    "t",
    "mass (g)",
    "Test 1",
    "1/V",
    "2019 sales",
    "höjd",
    "a, b",
    "% right",
    "St.",
]
LABELS = [
    "Ann",
    "North field",
    "Plot 12",
    "St. Ives",
    "Li, Bo",
    "7B or so",
    "a;b",
    "#red",
]


def bare_table(draw):
    """Return the rows of a table that no rule has cause to doubt."""
    x = draw.sample(range(2, 90), draw.randint(3, 12))
    return [[a, round(40.3 + 1.7 * a + draw.uniform(0, 9), 1)] for a in x]


def title(draw):
    words = draw.choices(WORDS.split(), k=draw.randint(1, 6))
    return "".join(word + draw.choice([" ", " ", " ", ", ", "; "]) for word in words)


def dressed(draw, data, changes):
    """Return the table as text, with a random choice for each change that is named."""
    table = [["dose", "effect"], *([str(a), str(b)] for a, b in data)]
    if "names" in changes:
        table[0] = draw.sample(NAMES, 2)
    if "labels" in changes:
        at = draw.randrange(3)
        for row in table:
            row.insert(at, "who" if row is table[0] else draw.choice(LABELS))
    separator = draw.choice(",;\t| ") if "separator" in changes else ","
    end = draw.choice(["\n", "\r\n", "\r"]) if "line ends" in changes else "\n"
    text = io.StringIO(newline="")
    if "title" in changes:
        text.write(title(draw).strip(",; ") + end * draw.randint(1, 2))
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(table)
    return text.getvalue()


CHANGES = ["title", "names", "labels", "separator", "line ends"]


@cases("changes", {name: [name] for name in CHANGES} | {"all": CHANGES})
def test_a_change_of_dress_never_changes_the_numbers(load, changes):
    questions = 0
    for seed in range(500):
        draw = random.Random(seed)
        data = bare_table(draw)
        text = dressed(draw, data, changes)
        try:
            assert load(text) == data, text
        except ValueError:
            questions += 1
    assert questions <= (5 if "title" in changes else 0)  # a title may be like a row
