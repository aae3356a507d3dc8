"""Levels and efforts that were reasoned out step by step from their definitions in the docs, without the grader.

A drawing shows the candidates of each empty cell, with a ? after a lone one.
In a sum, `2 * 7 / 5` is a round of 2 singles among 7 empty cells with 4 open moves: the cells that a hidden single
in a box fills, and those that one in a line fills.
"""

import pytest

from kidsudoku.sudoku import Grade, Shape, grade, solving_steps
from support import board, brute_force

BAND, SIX = Shape(2, 3, 4, 6), Shape(2, 3, 6, 6)


def reasoned(shape, rows):
    """Return the grade and the first step of a puzzle with one solution, with cells counted from 1 as (row, column)."""
    givens = board("".join(rows.split()))
    assert len(list(brute_force(shape, givens))) == 1
    step = solving_steps(shape, givens)[0]
    effects = step.removes or [(step.cells[0], step.symbols[0])]
    named = {(cell // shape.cols + 1, cell % shape.cols + 1, symbol) for cell, symbol in effects}
    return grade(shape, givens), step.technique, named


@pytest.mark.parametrize(
    ("shape", "puzzle", "level", "effort"),
    [
        # The row is a box, and so its one move counts once.
        (Shape(1, 3, 1, 3), "1.3", "starter", 1 * 1 / 2),
        # Two free choices, and then the last cell.
        (Shape(1, 4, 1, 4), "1...", "starter", 1 + 1 + 1 * 1 / 2),
        # Four last cells at once, each open in its box and in its lines.
        (Shape(2, 2, 4, 4), ".2343.1221.3432.", "starter", 4 * 4 / 9),
        # The 2 of row 1 and the 1 of row 2; the last cells of those rows and of column 3; the rest of row 3.
        (Shape(1, 3, 3, 3), "1...2....", "easy", 2 * 7 / 5 + 3 * 5 / 8 + 2 * 2 / 5),
    ],
)
def test_the_effort_of_small_puzzles(shape, puzzle, level, effort):
    assert grade(shape, board(puzzle)) == Grade(level, round(effort, 1))


def test_the_only_place_in_a_line_is_normal():
    """Each missing symbol has two places or more in each box, but in row 3 the 1 has one.

    1   2   6  | 4   3   5
    3   4   5  | 1   6   2
    46  3   2  | 6?  5   146
    5   16  14 | 3   2   146

    Then follow r4c6, r3c4, r3c1, r4c2 and r4c3, one a round.
    """
    effort = 6 / 2 + 5 / 3 + 4 / 5 + 3 / 5 + 2 / 3 + 1 / 3
    expected = Grade("normal", round(effort, 1)), "hidden single in a line", {(3, 6, 1)}
    assert reasoned(BAND, "126435 345162 .32.5. 5..32.") == expected


def test_the_only_symbol_for_a_cell_is_normal():
    """In each row and box, the 2, the 5 and the 6 have two places or more. But r3c6 sees a 2 and a 6 above it.

    5   1   2  | 3   4   6
    6   3   4  | 1   5   2
    1   256 3  | 4   26  5?
    2?  4   56 | 256 3   1
    """
    graded, *step = reasoned(BAND, "512346 634152 1.34.. .4..31")
    assert (graded.level, *step) == ("normal", "naked single", {(3, 6, 5)})


def test_pointing_is_hard():
    """No single is open. The last box has its 2 in row 5, which leaves r3c2 for the 2 of column 2.

    126 4   26 | 16  3   5
    3   16  5  | 2   4   16
    4   26  3  | 5   1   26
    26  5   1  | 4   26  3
    5   126 4  | 3   26  126
    126 3   26 | 16  5   4
    """
    graded, *step = reasoned(SIX, ".4..35 3.524. 4.351. .514.3 5.43.. .3..54")
    assert (graded.level, *step) == ("hard", "pointing", {(5, 2, 2)})


def test_a_naked_pair_is_hard():
    """No single is open. r6c2 and r6c3 take the 2 and the 4 of row 6, which leaves only the 5 for r6c5.

    5    6   1  | 2    3   4
    24   24  3  | 1    6   5
    1    3   24 | 456  45  26
    24   5   6  | 34   1   23
    346  1   5  | 346  2   36
    2346 24  24 | 3456 45  1
    """
    graded, *step = reasoned(SIX, "561234 ..3165 13.... .56.1. .15.2. .....1")
    assert (graded.level, *step) == ("hard", "naked pair", {(6, 1, 2), (6, 1, 4), (6, 4, 4), (6, 5, 4)})


def test_an_xy_wing_is_evil():
    """No cluster has over three empty cells, so no pair or triple rules anything out, and no box points at a rival.

    14  16  5   | 46  2   3
    3   26  24  | 46  1   5
    6   5   3   | 2   4   1
    12  4   12  | 5   3   6
    5   12  124 | 3   6   24
    24  3   6   | 1   5   24

    If r1c1 is 1 then r4c1 is 2, and if it is 4 then r2c3 is. r4c3 sees both.
    """
    graded, *step = reasoned(SIX, "..5.23 3...15 653241 .4.536 5..36. .3615.")
    assert (graded.level, *step) == ("evil", "XY-wing", {(4, 3, 2)})


def test_a_trial_is_evil_and_costs_four_times_the_empty_cells():
    """A 3 at r2c1 forces a 4 at r6c1 and, by way of r4c2 and r4c5, another at r6c5.

    2   1   6  | 3   5    4
    34  34  5  | 2   1    6
    36  5   2  | 46  346  1
    1   36  4  | 5   36   2
    5   46  1  | 46  2    3
    46  2   3  | 1   46   5

    The rounds after it are r2c2; r3c1 and r5c2; r4c2, r5c4 and r6c1; r3c4, r4c5 and r6c5; and r3c5.
    """
    effort = 4 * 11 + 1 * 10 / 7 + 2 * 9 / 7 + 3 * 7 / 11 + 3 * 4 / 8 + 1 * 1 / 3
    expected = Grade("evil", round(effort, 1)), "trial", {(2, 1, 4)}
    assert reasoned(SIX, "216354 ..5216 .52..1 1.45.2 5.1.23 .231.5") == expected
