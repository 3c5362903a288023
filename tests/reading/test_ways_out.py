"""A table with one ordinary trouble is read rightly, or an offered command does so."""

import json
import random
import re
import shlex
import statistics

import pytest
from answers import exact_line

NAMES = "Al Bo Cy Di Ed Flo Gus Hal Ida Jo Kim Lou".split()


class Table:
    """Some points, and the cells of a file that has them."""

    def __init__(self, seed):
        self.draw = draw = random.Random(seed)
        x = draw.sample(range(2, 90), draw.randint(5, 12))
        self.points = [[a, round(40.3 + 1.7 * a + draw.uniform(0, 9), 1)] for a in x]
        self.separator = draw.choice(",;\t")
        self.mark = "." if self.separator == "," else draw.choice(".,")
        self.has_labels = draw.random() < 0.6
        self.header = self.row("name", "hours", "score")
        self.rows = [self.row(n, *point) for n, point in zip(NAMES, self.points)]
        self.above = []
        self.picks = draw.choice([[], ["-x", "hours", "-y", "score"]])

    def row(self, label, *values):
        cells = [str(value).replace(".", self.mark) for value in values]
        return [label, *cells] if self.has_labels else cells

    def insert(self, *rows):
        at = self.draw.randint(1, len(self.rows) - 1)
        self.rows[at:at] = rows

    def summary(self, label, function, places):
        values = [round(function(column), places) for column in zip(*self.points)]
        self.rows.append(self.row(label, *values))

    def text(self):
        rows = [*self.above, self.header, *self.rows]
        return "".join(self.separator.join(row) + "\n" for row in rows)


def a_row_of_words(table):
    table.insert(table.row("Zed", "absent", "sick"))


def a_blank_line_and_a_row_of_words(table):
    table.insert([], table.row("Zed", "absent", "sick"))
    if (
        not table.has_labels
    ):  # by rule 2, the columns' names would choose the first part
        table.picks = []


def a_repeated_header(table):
    table.insert(*table.draw.choice([[table.header], [[], table.header]]))


def a_second_table(table):
    table.rows += table.draw.choice([[], [[]]])
    table.rows.append(table.row("town", "people", "shops"))
    table.rows += [table.row(name, 900 + len(name), 3.5) for name in NAMES[4:8]]


def a_message(table):
    table.insert([table.draw.choice(["Battery low", "Day 2", "ERROR"])])


def a_word_for_y(table):
    table.insert(table.row("Zed", 7, table.draw.choice(["absent", ":", "-", "<5"])))


def many_colons(table):
    for x in range(100, 115):
        table.insert(table.row("Zed", x, ":"))


def a_code(table):
    table.insert(table.row("Zed", 7, -999))


def a_total(table):
    table.summary("England", sum, 0)


def a_mean_and_a_deviation(table):
    table.summary("Snitt", statistics.mean, 2)
    table.summary("Avvik", statistics.stdev, 2)


def a_footnote(table):
    table.rows += [[], ["Source: our own survey"]]


def notes_on_some_rows(table):
    table.header.append("note")
    for row in table.draw.sample(table.rows, 3):
        row.append(table.draw.choice(["windy", "did it twice"]))


def ditto_marks(table):
    table.header.append("note")
    for i, row in enumerate(table.rows):
        row.append(table.draw.choice(['"', "new"]) if i else "old")


def a_title_with_a_comma(table):
    table.above = [["Results, n = 10"]] + table.draw.choice([[], [[]]])


def a_cell_with_no_name_at_the_end(table):
    for row in table.rows:
        row.append(str(table.draw.randrange(300, 900)))
    if table.has_labels and table.separator == "\t":  # which is how R writes row names
        table.separator = ";"


def a_cell_with_no_name_at_the_start(table):
    for i, row in enumerate(table.rows):
        row.insert(0, str(17000 + 60 * i))


def a_last_row_cut_off(table):
    table.rows.append(table.row("Zed", 7))


TROUBLES = [
    a_row_of_words,
    a_blank_line_and_a_row_of_words,
    a_repeated_header,
    a_second_table,
    a_message,
    a_word_for_y,
    many_colons,
    a_code,
    a_total,
    a_mean_and_a_deviation,
    a_footnote,
    notes_on_some_rows,
    ditto_marks,
    a_title_with_a_comma,
    a_cell_with_no_name_at_the_end,
    a_cell_with_no_name_at_the_start,
    a_last_row_cut_off,
]


def is_right(out, points):
    if not out:
        return False
    figures, slope = json.loads(out), exact_line(points)[1]
    return (figures["n"], figures["slope"]) == (len(points), pytest.approx(slope))


@pytest.mark.parametrize("trouble", TROUBLES)
def test_it_is_read_rightly_or_a_command_reads_it_rightly(cli, trouble):
    for seed in range(40):
        table = Table(seed)
        trouble(table)
        _, out, err = cli(["fit", "mine.csv", "--json", *table.picks], table.text())
        offered = re.findall(r"^  scratchreg (.*)", err, re.MULTILINE)
        answers = [cli(shlex.split(command))[1] for command in offered] or [out]
        assert any(is_right(a, table.points) for a in answers), table.text() + err
