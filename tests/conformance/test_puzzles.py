"""Against the counts and the ratings of other programs, and the times of real players."""

import statistics

import pytest

from kidsudoku.sudoku import LEVELS, Shape, count_solutions, grade
from support import board, table

NINE = Shape(3, 3, 9, 9)


def test_tdokus_counts_are_met_exactly(data):
    rows = [line.split(":") for line in (data / "puzzles/tdoku-counts.txt").read_text().split()]
    assert [count_solutions(NINE, board(row[0])) for row in rows] == [int(row[1]) for row in rows]


@pytest.mark.parametrize("box", [(2, 3), (2, 4)])
def test_levels_agree_with_solo(data, box):
    allowed = {"trivial": LEVELS[:2], "basic": LEVELS[:3], "intermediate": ["hard"], "advanced": ["hard"]}
    for row in table(data / "puzzles/solo-{}x{}.tsv".format(*box)):
        assert grade(Shape.of(box), board(row["puzzle"])).level in allowed.get(row["difficulty"], ["evil"])


def test_levels_agree_with_sudoku_explainer(data):
    for row in table(data / "puzzles/se-rated.tsv"):
        rating, level = float(row["se_rating"]), grade(NINE, board(row["puzzle"])).level
        assert rating > 1.5 or level in LEVELS[:3]
        assert rating < 2.6 or level in LEVELS[3:]
        assert rating < 4.2 or level == "evil"


def test_effort_follows_the_time_that_people_take(data):
    def ranks(values):
        ordered = sorted(values)
        return [ordered.index(value) + ordered.count(value) / 2 for value in values]

    rows = table(data / "puzzles/human-times.tsv")
    efforts = [grade(NINE, board(row["puzzle"])).effort for row in rows]
    assert statistics.correlation(ranks(efforts), ranks([float(row["mean_seconds"]) for row in rows])) >= 0.68
