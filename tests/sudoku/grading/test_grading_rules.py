"""The techniques under rules, on boards with constraints of every kind in any place."""

from itertools import product
from random import Random

import pytest

from kidsudoku.sudoku import (
    LEVELS,
    STEP_SENTENCES,
    Distinct,
    Only,
    Pairs,
    Sum,
    count_solutions,
    grade,
    solving_steps,
    with_symbol,
)
from kidsudoku.sudoku.grading import grader
from kidsudoku.sudoku.grading.position import Position
from kidsudoku.sudoku.grading.steps import LEVEL_OF, TECHNIQUES
from kidsudoku.sudoku.grading.techniques import RULED_LADDER, ladder_suffices, take
from kidsudoku.sudoku.making.dice import Dice
from kidsudoku.sudoku.making.digging import SYMMETRIES, Dig, Recipe
from kidsudoku.sudoku.making.filling import random_solution
from kidsudoku.sudoku.solving import kernel
from naive import strange_puzzle, with_constraints
from support import board


def puzzles(count):
    random = Random(1)
    return (strange_puzzle(random, random.choice([4, 5, 6, 6])) for _ in range(count))


def dug(shape, solution):
    givens = solution
    for cell in Random(1).sample(range(len(solution)), len(solution)):
        if count_solutions(shape, with_symbol(givens, cell, 0), 2) == 1:
            givens = with_symbol(givens, cell, 0)
    return givens


def test_no_step_removes_a_true_candidate():
    seen = set()
    for shape, givens, _ in puzzles(40):
        position, cells, symbols = Position(shape, givens), range(shape.cell_count), range(1, shape.symbols + 1)
        tried = ((cell, symbol) for cell in cells for symbol in symbols if not givens[cell])
        true = {each for each in tried if count_solutions(shape, with_symbol(givens, *each), 1)}
        for _ in range(3):
            steps = [step for technique in RULED_LADDER.values() for step in technique(position)]
            for step in steps:
                others = [(step.cells[0], each) for each in symbols if (each,) != step.symbols]
                assert true.isdisjoint(step.removes or others), step
                seen.add(step.technique)
                take(position, step)
    assert seen >= LEVEL_OF.keys() - TECHNIQUES.keys()


def test_the_grade_is_the_first_level_that_suffices_in_the_kernel_and_in_python():
    seen = set()
    for shape, _, solution in puzzles(40):
        givens = dug(shape, solution)
        for more in (0, 3, 12):
            givens = solution[:more] + givens[more:]
            suffices = [ladder_suffices(Position(shape, givens), level) for level in range(4)]
            assert [kernel.searcher(shape).singles_suffice(givens, level) for level in range(3)] == suffices[:3]
            seen.add(level := grade(shape, givens).level)
            assert level == LEVELS[[*suffices, True].index(True)]
    assert seen == set(LEVELS)


@pytest.mark.skipif(not kernel.HAS_KERNEL, reason="the C kernel was not built")
def test_the_kernel_and_python_give_the_same_grades_and_steps(monkeypatch):
    diagonals = with_constraints(4, Distinct((0, 5, 10, 15)), Distinct((3, 6, 9, 12)))
    cases = [(diagonals, dug(diagonals, board("1234341243212143")))]
    # More sums than the kernel's record can number.
    cases.append((with_constraints(4, *[Sum((0, 1), 3)] * 300, Sum((2, 6), 4)), board("12..34.243212143")))
    for shape, givens, solution in puzzles(20):
        cases += [(shape, givens), (shape, dug(shape, solution))]
    in_c, in_python = [], []
    for answers, searcher in ((in_c, kernel.in_c), (in_python, kernel.in_python)):
        monkeypatch.setattr(grader, "searcher", searcher)
        answers += [(grade(*case), solving_steps(*case)) for case in cases]
    assert in_c == in_python
    assert {"last cell of a cage", "naked single", "free choice"} < {
        step.technique for _, steps in in_c for step in steps
    }


@pytest.mark.skipif(not kernel.HAS_KERNEL, reason="the C kernel was not built")
def test_the_kernel_digs_as_python_does():
    shape = with_constraints(6, Distinct(tuple(range(0, 36, 7))), Distinct((1, 15, 34)))
    for level, symmetry, floor in product(range(3), SYMMETRIES, (0, 19)):
        recipe, seed = Recipe(shape, "", level, None, symmetry), f"{level}{symmetry}{floor}"
        solution = random_solution(shape, Dice(seed))
        in_c, in_python = (Dig(recipe, shape, solution, Dice(seed)) for _ in range(2))
        in_c.ask, in_python.ask = kernel.in_c(shape), kernel.in_python(shape)
        for each in (in_c, in_python):
            each.remove_at_most(floor, level)
        assert (in_c.board, in_c.clues) == (in_python.board, in_python.clues)
        assert floor <= in_c.clues < 36


def test_each_step_follows_from_those_shown_before_it_and_has_a_sentence():
    for shape, sparse, solution in puzzles(25):
        for givens in (sparse, dug(shape, solution)):
            position = Position(shape, givens)
            for step in solving_steps(shape, givens, solution):
                assert step.phrase(shape)[0] in STEP_SENTENCES.values() and "{" not in step.sentence(shape)
                if step.technique in RULED_LADDER:
                    open_now = [each for each in RULED_LADDER[step.technique](position) if each[:5] == step[:5]]
                    is_last_of_a_round = not step.removes and position.candidates(step.cells[0]) == [*step.symbols]
                    assert any(set(step.removes) <= set(each.removes) for each in open_now) or is_last_of_a_round
                take(position, step)
            assert position.marks == solution


def test_only_what_opens_a_single_is_ruled_out():
    rising = tuple((one, other) for one in range(1, 5) for other in range(one + 1, 5))
    shape = with_constraints(4, Pairs((0, 1), rising), Only((15,), (1, 3)), Sum((4, 5), 7))
    steps = solving_steps(shape, board("..343412..434321"))
    assert [step.technique for step in steps if step.removes] == ["mark between cells"]
    cage = with_constraints(4, Sum((0, 1), 3))
    assert "The lit cage must add up to 3. Only the 2 is missing." in [
        step.sentence(cage) for step in solving_steps(cage, board("1..............."))
    ]
