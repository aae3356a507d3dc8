import re

import pytest

from kidsudoku.sudoku import Shape, with_symbol
from support import board, brute_force, line

FOUR = Shape(2, 2, 4, 4)


@pytest.mark.parametrize("puzzle", ["1.3.3.1.21434321", ".2.4.4.221434321"])
def test_the_hint_for_several_solutions_names_a_given_that_settles_it(project, puzzle):
    problem = project.write({"stages/a.yaml": f"puzzle: {puzzle}"}).only_problem()
    symbol, row, col = map(int, re.search(r"the (\d) at row (\d), column (\d)", problem.hint).groups())
    before = list(brute_force(FOUR, board(puzzle)))
    after = list(brute_force(FOUR, with_symbol(board(puzzle), (row - 1) * 4 + col - 1, symbol)))
    assert (problem.code, len(before) > 1, len(after)) == ("several-solutions", True, 1)
    assert "`unique: false`" in problem.hint


def test_where_several_are_allowed_the_smallest_is_packed(project):
    (stage,) = project.write({"stages/a.yaml": "box: 2x3\npuzzle: [.5., 4.2]\nunique: false"}).packed().stages
    assert line(stage.solution) == "153462"


def test_a_cell_where_nothing_fits_is_shown(project):
    assert project.write({"stages/a.yaml": "puzzle: 123....4........"}).problems() == [
        ("no-solution", "stages/a.yaml", 1, 12)
    ]


def test_the_hint_for_no_solution_names_givens_that_are_in_the_way(project):
    puzzle = "1.....1..1.....2"
    problem = project.write({"stages/a.yaml": f"puzzle: {puzzle}"}).only_problem()
    named = re.findall(r"row (\d), column (\d)", problem.hint)
    assert problem.code == "no-solution"
    assert named
    for row, col in named:
        assert any(brute_force(FOUR, with_symbol(board(puzzle), (int(row) - 1) * 4 + int(col) - 1, 0)))
