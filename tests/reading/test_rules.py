"""The small rules, each with a case on either side of its edge."""

import re

import pytest
from answers import cases


def column_of(cells):
    """Return a table whose y is these cells, with spaces between them."""
    return "a\tb\n" + "".join(f"{2**i}\t{c}\n" for i, c in enumerate(cells.split()))


@cases(
    "cells, values",
    {
        "three decimals": ("1.234 2.345 4.567", [1.234, 2.345, 4.567]),
        "zeros kept, beside a plain 0": ("0 1.200 2.450", [0, 1.2, 2.45]),
        "beside small whole numbers": ("1.205 2 3.125", [1.205, 2, 3.125]),
        "tens, beside hundreds": ("98.125 120 87.375", [98.125, 120, 87.375]),
        "dollars": ("$1,234 $2,345 $4,567", [1234, 2345, 4567]),
        "Canada's": ("CA$1,234 CA$2,345 CA$4,567", [1234, 2345, 4567]),
        "pounds": ("£1,234 £2,345 £4,567", [1234, 2345, 4567]),
        "Brazil's": ("R$1,234 R$2,50 R$4,56", [1.234, 2.5, 4.56]),
    },
)
def test_a_mark_that_has_one_likely_meaning(load, cells, values):
    assert [y for _, y in load(column_of(cells))] == values


@cases(
    "cells",
    {
        "commas": "1,234 2,345 4,567",
        "euros": "€1.234 €2.345 €4.567",
        "Brazil's dollars": "R$1,234 R$2,345 R$4,567",
        "dollars with zeros kept": "$1.200 $2.450 $4.500",
        "zeros kept, beside whole numbers": "98 1.200 2.450",
        "just past a thousand": "980 1.205 1.317",
    },
)
def test_a_mark_that_may_be_for_thousands(load, cells):
    with pytest.raises(ValueError, match="could have decimals or thousands"):
        load(column_of(cells))


@cases(
    "cells, code",
    {
        "far above": ("12 15 999 11 14", "999"),
        "the only negative": ("120 750 -99 310 940", "-99"),
        "a short negative": ("1.2 1.5 -9.9 1.1 1.7", "-9.9"),
        "two codes": ("12 999 15 99 11 14", "999"),
        "a code beside a larger": ("1 -999 5 -999.9 2 4", "-999.9"),
    },
)
def test_nines_that_may_be_codes(load, cells, code):
    with pytest.raises(ValueError, match="may be a code") as error:
        load(column_of(cells))
    assert re.findall(r"--missing.(\S+)", str(error.value)) == [code]


@cases(
    "cells",
    {
        "among their like": "61 75 99 48 83",
        "far, but not twice the size": "80 81 99 82 80",
        "twice the size, but not far": "5 40 99 12 31",
        "among negatives": "-61 75 -99 48 -83",
        "a single 9": "1.1 1.2 9 1.3 1.15",
    },
)
def test_nines_that_are_values(load, cells):
    assert [y for _, y in load(column_of(cells))] == list(map(float, cells.split()))


DAYS = ["2024-01-03,52", "2024-01-09,55", "2024-02-01,70"]


@cases(
    "name, ids",
    {
        "from 1": ("n", [1, 2, 3]),
        "from 101": ("n", [101, 102, 103]),
        "from 201": ("n", [201, 202, 203]),
        "by its name": ("Run ID", [17, 4, 60]),
    },
)
def test_ids_beside_dates_do_not_become_x(load, name, ids):
    rows = "".join(f"{n},{day}\n" for n, day in zip(ids, DAYS))
    with pytest.raises(ValueError, match="column 1 may only number the rows"):
        load(f"{name},day,score\n{rows}")


def test_other_numbers_beside_dates_are_x(load):
    rows = "".join(f"{n},{day}\n" for n, day in zip([1, 2, 4], DAYS))
    assert load(f"hours,day,score\n{rows}") == [[1, 52], [2, 55], [4, 70]]


def test_only_an_unnamed_count_from_0_or_1_is_passed_over(load):
    table = ",a,b\n{},1,52\n{},2,55\n{},4,70\n"
    points = [[1, 52], [2, 55], [4, 70]]
    assert load(table.format(0, 1, 2)) == load(table.format(1, 2, 3)) == points
    with pytest.raises(ValueError, match="more than two columns"):
        load(table.format(2019, 2020, 2021))


@cases(
    "text, points",
    {
        "a line behind, it may still win": (
            "Lab, 12, 5\na;b\n1,5;2,5\n2,5;3,5\n4,5;7,5\n",
            [[1.5, 2.5], [2.5, 3.5], [4.5, 7.5]],
        ),
        "two lines behind, it may not": (
            "a,b,note\n1,52,3;4;5\n2,55,3;4;5\n4,70,3;4;5\n5,68,ok\n7,81,ok\n",
            [[1, 52], [2, 55], [4, 70], [5, 68], [7, 81]],
        ),
        "nor with half of the lines": (
            "a,b,note\n1,52,3;4;5\n2,55,ok\n",
            [[1, 52], [2, 55]],
        ),
    },
)
def test_a_separator_that_splits_fewer_lines(load, text, points):
    assert load(text, "a", "b") == points
