import json
from pathlib import Path

import pytest

from kidsudoku.sudoku import LEVELS, Generator, Impossible, Shape, Wish, count_solutions, grade
from support import all_shapes, brute_force, line

FOUR, SIX, NINE = (Shape.of(box) for box in ((2, 2), (2, 3), (3, 3)))
GOLDEN = json.loads((Path(__file__).parents[1] / "golden_puzzles.json").read_text())


def generate(shape, **keys):
    return list(Generator().generate(Wish(shape=shape, **keys)))


def clues(givens):
    return len(givens) - givens.count(0)


@pytest.mark.parametrize("case", GOLDEN, ids=lambda case: str(case["wish"]))
def test_a_seed_gives_the_puzzles_that_it_always_has(case):
    wish = {key: tuple(value) if isinstance(value, list) else value for key, value in case["wish"].items()}
    assert [line(each) for each in generate(Shape(*case["shape"]), **wish)] == case["puzzles"]


@pytest.mark.parametrize("shape", all_shapes(), ids=str)
def test_every_shape_gets_distinct_puzzles_with_one_solution(shape):
    made = generate(shape, count=3)
    assert len(set(made)) == 3
    assert all(0 in givens and len(list(brute_force(shape, givens))) == 1 for givens in made)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shape", [NINE, Shape(3, 3, 6, 9)], ids=str)
def test_a_puzzle_has_exactly_its_level(shape, level):
    for givens in generate(shape, difficulty=level, count=2):
        assert (grade(shape, givens).level, count_solutions(shape, givens)) == (level, 1)


@pytest.mark.parametrize(("level", "count"), [("easy", 12), ("normal", 20), ("evil", 12)])
def test_a_puzzle_has_exactly_its_clues(level, count):
    for givens in generate(SIX, difficulty=level, clues=count, count=2):
        assert (grade(SIX, givens).level, clues(givens)) == (level, count)


@pytest.mark.parametrize(
    ("symmetry", "partner"),
    [
        ("rotational", lambda row, col: (5 - row, 5 - col)),
        ("mirror", lambda row, col: (row, 5 - col)),
        ("diagonal", lambda row, col: (col, row)),
    ],
)
def test_the_givens_have_their_symmetry(symmetry, partner):
    for givens in generate(SIX, symmetry=symmetry, count=3):
        given = {divmod(cell, 6) for cell, symbol in enumerate(givens) if symbol}
        assert given == {partner(*cell) for cell in given}


def test_a_ramp_runs_evenly_and_in_pairs_where_it_must():
    assert [clues(each) for each in generate(FOUR, clues=(12, 6), count=4)] == [12, 10, 8, 6]
    assert [clues(each) for each in generate(FOUR, clues=(8, 12), count=5, symmetry="mirror")] == [8, 10, 10, 12, 12]


def test_raising_the_count_keeps_the_earlier_puzzles():
    row = Shape(1, 3, 1, 3)
    assert generate(row, count=18)[:7] == generate(row, count=7)


def test_several_solutions_are_allowed_only_when_asked_for_and_needed():
    assert generate(FOUR, clues=8, unique=False) == generate(FOUR, clues=8)
    (givens,) = generate(FOUR, clues=2, unique=False)
    assert (clues(givens), count_solutions(FOUR, givens, 2)) == (2, 2)


@pytest.mark.parametrize(
    ("shape", "keys", "words"),
    [
        (FOUR, {"difficulty": "evil"}, "ask for `difficulty: easy`"),
        (NINE, {"clues": 12}, "one solution has only 12 clues"),
        (NINE, {"clues": 30, "difficulty": "starter"}, "starter puzzle has only 30"),
        (FOUR, {"clues": 16}, "ask for `clues: 15`"),
        (FOUR, {"clues": 9, "symmetry": "rotational"}, "ask for `clues: 10`"),
        (Shape(2, 2, 2, 4), {"symmetry": "diagonal"}, "square board"),
        (Shape(1, 3, 1, 3), {"count": 19}, "ask for `count: 18`"),
        (FOUR, {"clues": 15, "count": 5000}, "no 5,000 different puzzles"),
    ],
)
def test_an_impossible_wish_says_what_can_be_had(shape, keys, words):
    with pytest.raises(Impossible) as caught:
        generate(shape, **keys)
    assert words in f"{caught.value} {caught.value.hint}"
