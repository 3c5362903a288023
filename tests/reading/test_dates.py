import json

import pytest
from answers import cases

# 30 January, 1 February and 15 March 2024, in many ways.
DAYS = {
    "ISO": ["2024-01-30", "2024-02-01", "2024-03-15"],
    "slashes": ["2024/1/30", "2024/2/1", "2024/3/15"],
    "packed": ["20240130", "20240201", "20240315"],
    "day first": ["30.01.2024", "01.02.2024", "15.03.2024"],
    "month first": ["1/30/24", "2/1/24", "3/15/24"],
    "day first, short years": ["30/01/24", "01/02/24", "15/03/24"],
    "Excel": ["30-Jan-24", "01-Feb-24", "15-Mar-24"],
    "in words": ['"Tuesday, January 30, 2024"', '"Feb 1, 2024"', '"MARCH 15, 2024"'],
    "some midnights": ["2024-01-30", "2024-02-01 00:00:00", "2024-03-15T00:00:00.000"],
    "zones": ["2024-01-30T00:00Z", "2024-02-01T02:00+02:00", "2024-03-14T19:00-0500"],
    "named zones": ["2024/01/30 0:00 UTC", "2024/02/01 1:00 AM GMT+1", "2024/03/15"],
    "twelve hours": ["1/30/2024 12:00 AM", "2/1/2024 12:00:00 AM", "3/15/2024 12:00am"],
}


def table(dates):
    return "sales,on\n" + "".join(f"{y},{x}\n" for x, y in zip(dates, (5, 6, 31)))


@cases("dates", DAYS)
def test_x_is_the_days_since_the_earliest(load, dates):
    assert load(table(dates)) == [[0, 5], [2, 6], [45, 31]]
    assert load(table(dates[::-1])) == [[45, 5], [2, 6], [0, 31]]


@cases(
    "dates, form, days",
    {
        "months": (["2023-12", "2024-01", "2024-03"], None, [0, 31, 91]),
        "named months": (["Dec 2023", "January 2024", "May 2024"], None, [0, 31, 152]),
        "Sept": (["30 Aug 2024", "3 Sept 2024", "1 Oct 2024"], None, [0, 4, 32]),
        "times": (
            ["2024-01-30 06:00", "2024-01-30 18:00", "2024-01-31 12:00"],
            None,
            [0, 0.5, 1.25],
        ),
        "day first": (["1/2/2024", "2/3/2024", "4/3/2024"], "%d/%m/%Y", [0, 30, 32]),
        "packed months": (["202311", "202312", "202401"], "%Y%m", [0, 30, 61]),
        "Japanese": (
            ["2024年1月1日", "2024年1月9日", "2024年2月1日"],
            "%Y年%m月%d日",
            [0, 8, 31],
        ),
    },
)
def test_other_kinds_of_date(load, dates, form, days):
    assert [x for x, _ in load(table(dates), date_format=form)] == days


def test_years_and_other_figures_stay_numbers(load):
    assert load("on,n\n1999,1\n2003,2\n") == [[1999, 1], [2003, 2]]
    assert load("on,n\n20240130,1\n20249999,2\n")[1] == [20249999, 2]
    assert load("on,n\n20240130,1\n", date_format="none") == [[20240130, 1]]


@cases(
    "dates, words",
    {
        "no such day": (
            ["2023-02-27", "2023-02-28", "2023-02-29"],
            "line 4: .* not a date",
        ),
        "both orders": (
            ["30/1/2024", "31/1/2024", "2/15/2024"],
            "line 4: .* not a date",
        ),
        "which century": (["1/30/65", "1/30/75", "1/30/85"], "centuries are unclear"),
        "none readable": (["2023-44-55"] * 3, "--date-format"),
    },
)
def test_dates_that_cannot_be_trusted(load, dates, words):
    with pytest.raises(ValueError, match=words):
        load(table(dates))


@pytest.mark.parametrize(
    "date", ["2024-04-01", "01.04.2024", "20240401", "1 Apr 2024", "62"]
)
def test_the_name_and_a_prediction(cli, date):
    out = cli(
        ["fit", "mine.csv", "--json", "--predict", date], table(DAYS["day first"])
    )[1]
    figures = json.loads(out)
    assert (figures["x"], figures["y"]) == ("days since 2024-01-30", "sales")
    assert figures["predictions"][0]["x"] == 62


def test_a_column_of_times_goes_with_the_dates(load):
    assert load("2024-01-30 06:00 5\n2024-01-30 18:00 7\n") == [[0, 5], [0.5, 7]]


def test_times_without_a_date_count_in_seconds(cli, load):
    text = "time,heat\n1:30,69\n0:30,76\n1:00,72\n"
    assert load(text, date_format="%M:%S") == [[90, 69], [30, 76], [60, 72]]
    out = cli("fit mine.csv --date-format %M:%S --predict 2:00", text)[1]
    assert "At seconds = 120, predicted heat = 65.333" in out
    assert load("at,n\n10:00:05,1\n10:01:00,2\n") == [[36005, 1], [36060, 2]]
    with pytest.raises(ValueError, match="next day"):
        load("at,n\n23:50:00,1\n00:10:00,2\n")


@cases(
    "form, dates",
    {
        "weeks": ("%Y-%W", ["2023-51", "2023-52", "2024-01"]),
        "weekdays": ("%a", ["Mon", "Tue", "Wed"]),
        "afternoons": ("%H %p", ["9 AM", "11 AM", "9 PM"]),
    },
)
def test_a_format_that_would_merge_different_dates_is_refused(load, form, dates):
    with pytest.raises(ValueError, match="would lose its %"):
        load(table(dates), date_format=form)


def test_a_format_with_no_year_must_not_run_into_the_next(load):
    assert load("m,n\nJan,5\nMar,7\n", date_format="%b") == [[0, 5], [59, 7]]
    with pytest.raises(ValueError, match="out of order"):
        load("m,n\nDec,5\nJan,7\n", date_format="%b")


@cases(
    "form, dates",
    {
        "%F": ("%F", DAYS["ISO"]),
        "%D": ("%D", ["01/30/24", "02/01/24", "03/15/24"]),
        "%F %T": ("%F %T", [f"{day} 09:30:00" for day in DAYS["ISO"]]),
        "no padding": ("%-m/%-d/%y", DAYS["month first"]),
        "no year": ("%d/%m", ["30/1", "1/2", "16/3"]),
        "no year, and a name": ("%b %d", ["Jan 30", "Feb 1", "Mar 16"]),
        "no year, and %e": ("%e %B", ["30 January", "1 February", "16 March"]),
    },
)
def test_every_spelling_of_a_date_format_gives_days(load, form, dates):
    assert load(table(dates), date_format=form) == [[0, 5], [2, 6], [45, 31]]


def test_a_short_code_is_checked_as_the_codes_that_it_stands_for(load):
    with pytest.raises(ValueError, match="centuries are unclear"):
        load(table(["01/30/65", "01/30/75", "01/30/85"]), date_format="%D")
    assert load("at,n\n1:00:00 PM,1\n", date_format="%r") == [[13 * 3600, 1]]
