import json
import re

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
    with pytest.raises(ValueError, match="gone round"):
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


@cases(
    "dates, form",
    {
        "day first": (["22 May", "29 May", "5 Jun"], "%d %b"),
        "in full": (["22 May", "29 May", "5 June"], "%d %B"),
        "month first": (["May 22", "May 29", "Jun 5"], "%b %d"),
    },
)
def test_dates_with_no_year_are_offered_their_format(load, dates, form):
    text = "on,n\n" + "".join(f"{date},5\n" for date in dates)
    with pytest.raises(ValueError, match=f"(?s)no year.*date_format='{form}'"):
        load(text)
    assert [x for x, _ in load(text, date_format=form)] == [0, 7, 14]


def test_a_short_code_is_checked_as_the_codes_that_it_stands_for(load):
    with pytest.raises(ValueError, match="centuries are unclear"):
        load(table(["01/30/65", "01/30/75", "01/30/85"]), date_format="%D")
    assert load("at,n\n1:00:00 PM,1\n", date_format="%r") == [[13 * 3600, 1]]


@cases(
    "times, form, clock, seconds",
    {
        "noon": ("11:00:00 12:00:00 1:00:00", None, 12, [39600, 43200, 46800]),
        "noon, with a format": ("11:30 12:30 1:30", "%H:%M", 12, [41400, 45000, 48600]),
        "noon, as %I": ("11:30 12:30 1:30", "%I:%M", 12, [41400, 45000, 48600]),
        "the hour": ("58:30.5 59:30.5 00:30.25", None, 1, [3510.5, 3570.5, 3630.25]),
        "midnight": ("23:00 23:30 0:30", "%R", 24, [82800, 84600, 88200]),
        "midnight, with pm": ("10pm 11pm 1am", None, 24, [79200, 82800, 90000]),
        "a time comes again": ("0:00 12:30 0:00", "%H:%M", 24, [0, 45000, 86400]),
    },
)
def test_a_clock_that_may_have_gone_round(load, times, form, clock, seconds):
    text = "at,n\n" + "".join(f"{at},{n}\n" for n, at in enumerate(times.split()))
    for lines in None, "2-":
        with pytest.raises(ValueError, match=rf"(?s)gone round.*add clock={clock}\)"):
            load(text, date_format=form, lines=lines)
    assert [x for x, _ in load(text, date_format=form, clock=clock)] == seconds
    assert load(text, date_format=form, clock="none")[2][0] == seconds[2] - clock * 3600


@cases(
    "times, form, hours",
    {
        "newest first": ("12:30am 11:45pm 11:00pm", None, [24.5, 23.75, 23]),
        "bedtimes": ("22:30 21:45 0:30 22:00", "%H:%M", [22.5, 21.75, 24.5, 22]),
        "a step forward": (
            "0:30 23:15 22:00 23:45",
            "%H:%M",
            [24.5, 23.25, 22, 23.75],
        ),
        "with no pm": ("10:30 1:00 11:15 9:45", "%H:%M", [10.5, 13, 11.25, 9.75]),
    },
)
def test_times_in_any_order_have_a_way_round_the_clock(load, times, form, hours):
    text = "at,n\nNA,5\n" + "".join(f"{at},5\n" for at in times.split())
    with pytest.raises(ValueError, match="(?s)gone round.*add clock='nearest'"):
        load(text, date_format=form)
    with pytest.warns(match="left out 1 row"):
        rows = load(text, date_format=form, clock="nearest")
    assert [x / 3600 for x, _ in rows] == hours


def test_a_prediction_takes_the_nearest_turn(cli):
    text = "at,n\n12:30am,4\n11:30pm,3\n10:30pm,2\n"
    out = cli("fit mine.csv --clock nearest --predict 11:00pm 1:30am", text)[1]
    assert "predicted n = 2.5\n" in out and "predicted n = 5\n" in out
    overnight = "at,n\n10am,18\n2am,10\n10pm,6\n4pm,0\n"
    out = cli("fit mine.csv --clock nearest --predict 6pm 9am 3pm", overnight)[1]
    assert re.findall(r"predicted n = (.*)", out) == ["2", "17", "-1"]


@cases(
    "times, clock, last",
    {
        "overnight": ("16:00 18:00 20:00 8:00 10:00", 24, 34),
        "after school": ("7:00 8:00 9:00 10:00 4:00", 12, 16),
    },
)
def test_in_a_log_a_shorter_step_back_is_doubted(load, times, clock, last):
    text = "at,n\n" + "".join(f"{at},5\n" for at in times.split())
    with pytest.raises(
        ValueError, match=rf"(?s)gone round.*add clock={clock}\)"
    ) as info:
        load(text, date_format="%H:%M")
    assert "nearest" not in str(info.value)
    assert load(text, date_format="%H:%M", clock=clock)[-1][0] == last * 3600


def test_minutes_that_a_spreadsheet_has_made_hours(load):
    with pytest.raises(ValueError, match="'31:20:00' would be over a day"):
        load("age,time\n12,31:20:00\n15,23:10\n16,22:55\n", date_format="%M:%S")


def test_a_clock_is_doubted_in_y_and_when_the_newest_row_is_first(load):
    with pytest.raises(ValueError, match="between '23:50:00' and '00:10:00'"):
        load("n,at\n1,23:50:00\n2,00:10:00\n")
    with pytest.raises(ValueError, match="between '1:00:00' and '12:00:00'"):
        load("at,n\n2:00:00,4\n1:00:00,3\n12:00:00,2\n11:00:00,1\n")


@cases(
    "times, form, seconds",
    {
        "a long wait": ("0:00 1:00 45:00", "%M:%S", [0, 60, 2700]),
        "half a clock back": ("7:00 1:00 3:00", "%H:%M", [25200, 3600, 10800]),
        "past 13 o'clock": ("14:00 7:00 9:00", "%H:%M", [50400, 25200, 32400]),
        "morning and evening": ("11am 1am 2am", None, [39600, 3600, 7200]),
        "a trial again": ("1:00 2:00 3:00 4:00 1:00", "%M:%S", [60, 120, 180, 240, 60]),
        "past 59 minutes": ("75:30 20:00 41:00", "%M:%S", [4530, 1200, 2460]),
        "past 23 hours": ("25:00:00 2:00:00 24:00:00", None, [90000, 7200, 86400]),
        "a stopwatch gains hours": (
            "59:30 1:00:30 2:00:00",
            "%M:%S",
            [3570, 3630, 7200],
        ),
    },
)
def test_times_that_no_clock_explains(load, times, form, seconds):
    text = "at,n\n" + "".join(f"{at},5\n" for at in times.split())
    assert [x for x, _ in load(text, date_format=form)] == seconds


def test_24_may_be_hours_or_minutes(load):
    text = "at,mass\n0:00,80\n12:00,68\n24:00,56\n"
    with pytest.raises(ValueError, match="more than one way"):
        load(text)
    assert load(text, date_format="%H:%M")[2] == [86400, 56]


@pytest.mark.parametrize("picks", ["", "-x km -y time", "-x km", "-y time"])
def test_y_may_be_times_and_the_columns_keep_their_order(cli, picks):
    text = "km,time\n5,25:00\n8,40:30\n10,50:50\n"
    out = cli(f"fit mine.csv --date-format %M:%S {picks}", text)[1]
    assert "time (seconds) = -50 + 310 * km" in out


def test_dates_and_times_each_have_their_format(load):
    text = "day,time\n1/2/2024,25:30\n3/2/2024,25:00\n"
    with pytest.raises(ValueError, match=r"date_format=\('%d/%m/%Y', '%M:%S'\)"):
        load(text, "day", "time", date_format="%d/%m/%Y")
    both = "%d/%m/%Y", "%M:%S"
    assert load(text, "day", "time", date_format=both) == [[0, 1530], [2, 1500]]


def test_a_format_in_digits_leaves_y_as_numbers(load):
    assert load("at,n\n0930,52\n1000,55\n", 1, 2, date_format="%H%M")[1] == [36000, 55]


def test_a_prediction_follows_the_clock_round(cli):
    text = "at,n\n11:00:00,1\n12:00:00,2\n1:00:00,3\n"
    out = cli("fit mine.csv --clock 12 --predict 12:30:00 2:00:00 14:00:00", text)[1]
    assert "predicted n = 2.5" in out and out.count("predicted n = 4\n") == 2


def test_dates_with_no_year_are_not_said_to_be_in_1900(cli):
    out = cli(
        "fit mine.csv --date-format %d/%m --predict 8/3", "on,n\n1/3,5\n15/3,9\n"
    )[1]
    assert "At days since 1/3 = 7, predicted n = 7" in out


def test_a_clock_beside_a_date_may_go_round_too(load):
    text = "on,at,n\n2024-01-30,11:00,1\n2024-01-30,12:00,2\n2024-01-30,3:00,3\n"
    with pytest.raises(ValueError, match="gone round after 2024-01-30 12:00"):
        load(text)
    assert load(text, clock="none")[1] == [9 / 24, 2]
    assert load(text.replace("3:00", "15:00"))[2] == [4 / 24, 3]
