import random

import pytest
from hypothesis import given, settings

from kidsudoku.sudoku import Generator, Shape, Wish, count_solutions, grade, solving_steps, with_symbol
from kidsudoku.sudoku.grading.position import Position
from kidsudoku.sudoku.grading.steps import TECHNIQUES
from kidsudoku.sudoku.grading.techniques import LADDER
from support import all_shapes, board, puzzles
from tiers import examples


def unsound_steps(shape, givens):
    """Return the names of the techniques that apply, and each step that goes against some solution."""

    def is_possible(cell, symbol):
        return count_solutions(shape, with_symbol(givens, cell, symbol), 1)

    names, wrong = set(), []
    for _, technique in LADDER:
        for step in technique(Position(shape, givens)):
            names.add(step.technique)
            others = [(step.cells[0], each) for each in range(1, shape.symbols + 1) if each != step.symbols[0]]
            if any(is_possible(*pair) for pair in step.removes or others):
                wrong.append(step)
    return names, wrong


@settings(max_examples=examples(200))
@given(puzzles(most_blanks=55))
def test_no_step_removes_a_true_candidate(puzzle):
    assert unsound_steps(*puzzle[:2])[1] == []


def test_every_technique_turns_up_on_partial_boards_and_is_sound_there():
    dice, seen = random.Random(1), set()
    shapes = [shape for shape in all_shapes() if shape.symbols >= 6 and 24 <= shape.cell_count < shape.symbols**2]
    for shape in shapes:
        for solved in Generator().generate(
            Wish(shape=shape, clues=shape.cell_count - 1, count=40 if shape.cell_count > 48 else 6)
        ):
            names, wrong = unsound_steps(shape, bytes(each * (dice.random() < 0.5) for each in solved))
            assert wrong == []
            seen |= names
    assert seen == set(TECHNIQUES) - {"free choice", "trial"}


@given(puzzles(most_blanks=30))
def test_the_steps_lead_to_the_chosen_solution_and_each_has_a_sentence(puzzle):
    shape, givens, solution = puzzle
    cells = bytearray(givens)
    for step in solving_steps(shape, givens, solution):
        assert step.sentence(shape).endswith(".")
        assert all(solution[cell] != symbol for cell, symbol in step.removes)
        if not step.removes:
            assert cells[step.cells[0]] == 0
            cells[step.cells[0]] = step.symbols[0]
    assert cells == solution


@pytest.mark.parametrize(
    ("shape", "puzzle", "level"),
    [
        (Shape(1, 3, 1, 3), "1.3", "starter"),
        (Shape(2, 2, 4, 4), ".2343.1221.3432.", "starter"),
        (Shape(2, 2, 4, 4), ".4....2....11...", "easy"),
        (Shape(2, 3, 2, 3), ".5.4.2", "starter"),
        (Shape(2, 2, 2, 2), "....", "starter"),
    ],
)
def test_levels_of_small_boards_where_a_free_choice_costs_nothing(shape, puzzle, level):
    assert grade(shape, board(puzzle)).level == level


def test_a_sentence_uses_the_pictures_names():
    shape = Shape(1, 3, 1, 3)
    (step,) = solving_steps(shape, board("1.3"))
    assert (
        step.sentence(shape, ["cat", "dog"])
        == "Only one cell of row 1 is empty, and the dog is the one that is missing."
    )


def test_a_puzzle_without_a_solution_has_no_grade():
    with pytest.raises(ValueError, match="no solution"):
        grade(Shape(1, 3, 1, 3), board("11."))
