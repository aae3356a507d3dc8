"""The C kernel and the Python search, against each other and against the boards that stall a search."""

import os
import random
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsudoku.sudoku import Shape, grade, solve, solve_many, solving_steps, with_symbol
from kidsudoku.sudoku.grading import grader
from kidsudoku.sudoku.making.dice import Dice
from kidsudoku.sudoku.making.filling import fill_by_throws
from kidsudoku.sudoku.solving import kernel, search
from support import all_shapes, board, is_legal, line, puzzles
from systems import not_on_windows
from tiers import examples

needs_kernel = pytest.mark.skipif(not kernel.HAS_KERNEL, reason="the C kernel was not built")
NINE = Shape(3, 3, 9, 9)
NO_SOLUTION = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
MANY_SOLUTIONS = ".....6....59.....82....8....45........3........6..3.54...325..6.................."


@needs_kernel
@settings(max_examples=examples(300))
@given(puzzles(most_blanks=81), st.data())
def test_the_kernel_and_python_give_the_same_answers(puzzle, data):
    shape, givens, _ = puzzle
    in_c, in_python = kernel.in_c(shape), kernel.in_python(shape)
    for level in range(3):
        assert in_c.singles_suffice(givens, level) == in_python.singles_suffice(givens, level)
    for _ in range(data.draw(st.integers(0, 2))):
        cell, symbol = data.draw(st.integers(0, shape.cell_count - 1)), data.draw(st.integers(1, shape.symbols))
        givens = with_symbol(givens, cell, symbol)
    (count, solution), (python_count, python_solution) = in_c.search(givens, 30), in_python.search(givens, 30)
    assert count == python_count
    for each in (solution, python_solution):
        assert (each is None) == (count == 0)
        assert each is None or (0 not in each and is_legal(shape, each))
        assert each is None or all(given in (0, symbol) for given, symbol in zip(givens, each, strict=True))


def dug(shape, dice, most_solutions):
    """Return a puzzle from which no given can go without its having more solutions than this."""
    search, cells = kernel.searcher(shape).search, range(shape.cell_count)
    givens = bytes(shape.cell_count)
    for cell in dice.sample(cells, len(cells) // 4):
        tried = with_symbol(givens, cell, dice.randint(1, shape.symbols))
        givens = tried if search(tried, 1)[0] else givens
    givens = solve(shape, givens).solution
    for cell in dice.sample(cells, len(cells)):
        tried = with_symbol(givens, cell, 0)
        givens = tried if search(tried, most_solutions + 1)[0] <= most_solutions else givens
    return givens


@needs_kernel
def test_the_kernel_and_python_give_the_same_grades_and_steps(monkeypatch):
    dice = random.Random(1)
    cases = [(shape, dug(shape, dice, most)) for shape in [*all_shapes(), *[NINE] * 20] for most in (1, 4)]
    in_c, in_python = [], []
    for answers, searcher in ((in_c, kernel.in_c), (in_python, kernel.in_python)):
        monkeypatch.setattr(grader, "searcher", searcher)
        answers += [(grade(*case), solving_steps(*case)) for case in cases]
    assert in_c == in_python
    assert {"free choice", "naked single", "pointing", "trial"} < {
        step.technique for _, steps in in_c for step in steps
    }


@needs_kernel
def test_the_quick_search_counts_as_python_does_also_where_it_gives_up():
    dice = random.Random(2)
    in_c, in_python = kernel.in_c(NINE).search, kernel.in_python(NINE).search
    for _ in range(40):
        givens = with_symbol(dug(NINE, dice, 3), dice.randrange(81), dice.randrange(10))
        assert in_c(givens, 20)[0] == in_python(givens, 20)[0]
    assert in_c(board(MANY_SOLUTIONS), 5000)[0] == 5000


@needs_kernel
def test_the_kernel_and_python_fill_a_board_alike():
    dice, filled = Dice("filling"), set()
    for shape in all_shapes():
        for throws_per_cell in (1, 2, 5):
            throws = dice.numbers(throws_per_cell * shape.cell_count)
            full = kernel.in_c(shape).fill(throws)
            assert full == fill_by_throws(shape, throws)
            filled.add(full is not None)
    assert filled == {True, False}


@pytest.mark.parametrize("shape", [NINE, Shape(2, 3, 4, 6)])
def test_many_boards_are_solved_as_each_is_alone(shape):
    dice, size = random.Random(3), shape.cell_count
    boards = [dug(shape, dice, 2), bytes([1] * size), bytes(size), dug(shape, dice, 1)]
    counts, solutions = solve_many(shape, b"".join(boards))
    assert list(counts)[1:] == [0, 2, 1]
    assert solutions == b"".join(solve(shape, each).solution or bytes(size) for each in boards)
    assert solve_many(shape, b"") == (b"", b"")
    for faulty in (bytes(size + 1), bytes(size) + bytes([10] * size)):
        with pytest.raises(ValueError, match="board"):
            solve_many(shape, faulty)


@needs_kernel
@pytest.mark.parametrize("givens", [b"", bytes(80), bytes(82), bytes([10] * 81)])
def test_the_kernel_refuses_givens_that_do_not_fit(givens):
    with pytest.raises(ValueError, match="do not fit"):
        kernel.in_c(NINE).search(givens, 2)


@pytest.mark.parametrize(("puzzle", "count"), [(NO_SOLUTION, 0), (MANY_SOLUTIONS, 2)])
def test_the_stalling_boards_take_few_steps(monkeypatch, puzzle, count):
    steps, propagate = [], search.Search.propagate
    monkeypatch.setattr(search.Search, "propagate", lambda *args: steps.append(1) or propagate(*args))
    assert search.search(NINE, board(puzzle), 2)[0] == count
    assert 0 < len(steps) < 2000
    assert solve(NINE, board(puzzle)).solutions == count


def test_the_smallest_solution_of_an_empty_9x9_is_the_known_one():
    known = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
    assert line(solve(NINE, bytes(81)).solution) == known


def test_every_empty_board_is_solved():
    assert all(is_legal(shape, solve(shape, bytes(shape.cell_count)).solution) for shape in all_shapes())


@not_on_windows("Windows has no timer that sends a signal")
def test_ctrl_c_stops_an_endless_count():
    code = (
        "import os, signal; from kidsudoku.sudoku import *\n"
        "signal.signal(signal.SIGALRM, signal.default_int_handler); signal.setitimer(signal.ITIMER_REAL, 0.2)\n"
        "count_solutions(Shape(3, 3, 9, 9), bytes(81), 10**30)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert ran.returncode == -signal.SIGINT


@pytest.mark.parametrize(
    ("pure", "expected"), [("1", "pure Python"), ("", "C kernel" if kernel.HAS_KERNEL else "pure")]
)
def test_the_version_says_which_solver_serves(pure, expected):
    command = [sys.executable, "-m", "kidsudoku", "--version"]
    assert expected in subprocess.check_output(command, env={**os.environ, "KS_PURE_PYTHON": pure}, text=True)
