import pytest
from hypothesis import given
from hypothesis import strategies as st

from kidsudoku.sudoku import Shape, count_solutions, solve, with_symbol
from support import brute_force, puzzles


@given(puzzles(most_blanks=9), st.data())
def test_counts_and_smallest_solutions_agree_with_brute_force(puzzle, data):
    shape, givens, _ = puzzle
    cell = data.draw(st.integers(0, shape.cell_count - 1))
    givens = with_symbol(givens, cell, data.draw(st.integers(0, shape.symbols)))
    expected = list(brute_force(shape, givens))
    verdict = solve(shape, givens)
    assert (verdict.solutions, verdict.solution) == (min(2, len(expected)), min(expected, default=None))
    assert count_solutions(shape, givens) == len(expected)


def test_an_empty_4x4_has_288_solutions():
    assert count_solutions(Shape(2, 2, 4, 4), bytes(16)) == 288
    assert count_solutions(Shape(2, 2, 4, 4), bytes(16), limit=100) == 100


@pytest.mark.parametrize("givens", [bytes(15), bytes([5] + [0] * 15)])
def test_a_board_that_does_not_fit_its_shape_is_refused(givens):
    with pytest.raises(ValueError, match="4x4 board has"):
        solve(Shape(2, 2, 4, 4), givens)
