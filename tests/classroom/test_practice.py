import pytest
from answers import exact_line

import scratchreg as s


@pytest.mark.parametrize("rows", [3, 5, 8, 20])
def test_problems_can_be_done_by_hand(rows):
    problems, slopes = [s.practice_data(seed, rows) for seed in range(200 // rows)], []
    for data in problems:
        b0, b1, sse = exact_line(data)
        assert len(data) == rows and sse and (10 * b0 % 1, 10 * b1 % 1) == (0, 0)
        assert all(sum(column) % rows == 0 for column in zip(*data))
        assert all(type(v) is int and 0 < v <= 40 for row in data for v in row)
        slopes.append(b1)
    assert min(slopes) < 0 < max(slopes) and 0 not in slopes
    assert len(set(map(str, problems))) >= len(problems) - (rows == 3)


def test_a_seed_gives_the_same_rows_on_every_release(cli):
    assert cli("practice 17")[1] == "x,y\n6,16\n7,16\n9,7\n11,5\n12,6\n"
    assert s.practice_data("Ann", rows=4) == [[2, 5], [4, 9], [6, 7], [8, 15]]


def test_no_problem_is_doubted_by_the_reader(cli):
    for seed in range(100):
        assert cli("steps mine.csv", cli(f"practice {seed}")[1])[0] == 0, seed


@pytest.mark.parametrize("rows", [2, 21, 4.5])
def test_too_few_rows_or_too_many(rows):
    with pytest.raises(ValueError, match="rows must be"):
        s.practice_data(1, rows)
