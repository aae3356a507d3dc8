"""Both searches under rules: against a naive one, and against the boards that stall a search."""

from random import Random

import pytest

from kidsudoku.sudoku import Sum, count_solutions, is_solution, solve, with_symbol
from kidsudoku.sudoku.solving import kernel
from naive import naive_solutions, regions_of, strange_puzzle, with_constraints

SEARCHERS = [kernel.in_python, *([kernel.in_c] if kernel.HAS_KERNEL else [])]


@pytest.mark.parametrize("side", [3, 4, 5])
def test_the_kernel_python_and_a_naive_solver_agree(side):
    random = Random(side)
    counts = set()
    for _ in range(40):
        shape, givens, _ = strange_puzzle(random, side)
        if random.random() < 0.4:
            givens = with_symbol(givens, random.randrange(side * side), random.randint(1, side))
        expected = naive_solutions(shape, givens, 12)
        counts.add(min(len(expected), 2))
        for searcher in SEARCHERS:
            count, solution = searcher(shape).search(givens, 12)
            assert count == len(expected)
            assert is_solution(shape, solution) if count else solution is None
        if 0 < len(expected) < 12:
            assert solve(shape, givens).solution == min(expected)
    assert counts == {0, 1, 2}


def test_swapping_symbols_loses_no_solution():
    assert count_solutions(with_constraints(4, regions_of("")), bytes(16)) == 576


def test_cages_that_miss_the_sum_of_their_rows_are_seen_through_at_once():
    cages = [Sum((cell, cell + 9), 10 + (cell == 0)) for cell in range(9)]
    for searcher in SEARCHERS:
        assert searcher(with_constraints(9, *cages)).search(bytes(81), 2) == (0, None)


def test_a_jigsaw_that_cannot_be_filled_is_seen_through_at_once():
    layout = "aabbbcccc aaabbbdcc aaaabbdcc eeeddbdcf eeeddddff egehhffff eggghffii ggghhhiii gghhhiiii"
    for searcher in SEARCHERS:
        assert searcher(with_constraints(9, regions_of(layout))).search(bytes(81), 2) == (0, None)
