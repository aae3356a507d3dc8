"""Puzzles with rules, as a solver that shares nothing with ours sees them."""

import json
from dataclasses import replace

import pytest

from kidsudoku import Failure, rule_kinds, shape_with_rules
from kidsudoku.sudoku import Dice, Generator, Impossible, Regions, Rule, Sum, Wish, grade
from kidsudoku.sudoku.solving import kernel
from kidsudoku.sudoku.solving.solver import first_solution
from naive import naive_solutions
from support import line

LAYOUT = ["abbb", "aaab", "cddd", "cccd"]


def made(rules, side, **keys):
    wish = Wish(shape=shape_with_rules(rules, (side, side)), **keys)
    return list(Generator(kinds=rule_kinds()).puzzles(wish))


def without(shape, rule):
    no_boxes = [Rule("none", (Regions(),))] if rule.name == "jigsaw" else []
    return replace(shape, rules=(*no_boxes, *(each for each in shape.rules if each is not rule)))


def boards():
    for rule in ("jigsaw", "no-boxes", "diagonal", "killer", "greater-than", "odd-even"):
        for side in range(4 if rule == "diagonal" else 3, 10):
            yield ([rule, "no-boxes"] if side in (5, 7) and rule != "jigsaw" else [rule]), side
    yield ["jigsaw", "killer"], 5
    yield ["diagonal", "greater-than", "odd-even"], 6


@pytest.mark.parametrize(("rules", "side"), list(boards()), ids=str)
def test_a_puzzle_has_one_solution_and_its_level_and_needs_every_rule(rules, side):
    level = "normal" if side in (5, 6) else "easy"
    ((shape, givens),) = made(rules, side, difficulty=level)
    assert len(naive_solutions(shape, givens)) == 1 and grade(shape, givens).level == level
    assert all(
        len(naive_solutions(without(shape, each), givens)) == 2 for each in shape.rules if each.name != "no-boxes"
    )
    assert shape_with_rules({rule.name: json.loads(rule.written) for rule in shape.rules}, shape.size) == shape


@pytest.mark.parametrize("level", ["starter", "hard", "evil"])
def test_the_other_levels_are_met_with_clues_and_symmetry(level):
    clues = 28 if level == "starter" else 8
    ((shape, givens),) = made(["jigsaw"], 6, difficulty=level, clues=clues, symmetry="rotational")
    assert grade(shape, givens).level == level and 36 - givens.count(0) == clues
    assert [*map(bool, givens)] == [*map(bool, givens[::-1])]
    assert len(naive_solutions(without(shape, shape.rules[0]), givens)) == 2


def test_a_written_rule_stays_beside_a_made_one_and_puzzles_without_givens_differ():
    puzzles = made({"jigsaw": LAYOUT, "killer": True}, 4, clues=0, count=5)
    assert {shape.rules[0].written for shape, _ in puzzles} == {json.dumps(LAYOUT)}
    assert len({shape.key for shape, _ in puzzles}) == 5
    assert made({"jigsaw": LAYOUT, "killer": True}, 4, clues=0, count=2) == puzzles[:2]


def test_cages_are_small_and_seldom_single():
    puzzles = made(["killer"], 6, difficulty="easy", count=10)
    sizes = [len(each.cells) for shape, _ in puzzles for each in shape.constraints if isinstance(each, Sum)]
    assert max(sizes) <= 3 and sizes.count(1) < len(sizes) / 30 and sum(sizes) == 360


def test_another_puzzle_of_the_same_kind_has_rules_of_its_own():
    ((shape, _),) = made(["jigsaw", "diagonal", "odd-even"], 6)
    generator = Generator(kinds=rule_kinds())
    assert generator.afresh(shape) == shape_with_rules(["jigsaw", "diagonal", "odd-even"], (6, 6))
    with pytest.raises(ValueError, match="puzzles"):
        next(generator.generate(Wish(shape=generator.afresh(shape))))


@pytest.mark.skipif(not kernel.HAS_KERNEL, reason="the C kernel was not built")
def test_the_kernel_fills_a_board_as_python_does():
    shape, empty = shape_with_rules(["diagonal"], (6, 6)), bytes(36)
    for seed in "abcde":
        starts = bytes(throw % 6 for throw in Dice(seed).numbers(36))
        any_one = kernel.in_python(shape).search(empty, 1)[1]
        assert kernel.in_c(shape).try_first(starts) == first_solution(shape, empty, any_one, starts)


def test_a_rule_that_cannot_be_made_is_refused_and_one_made_wrongly_is_its_plugins_fault():
    wish, killer = Wish(shape=shape_with_rules(["killer"], (4, 4))), rule_kinds()["killer"]
    with pytest.raises(Impossible, match="written out") as refusal:
        next(Generator(kinds={"killer": replace(killer, invent=None)}).puzzles(wish))
    assert refusal.value.hint == "do without the rule `killer`"
    careless = replace(killer, invent=lambda side, solution, *rest: killer.invent(side, solution[::-1], *rest))
    with pytest.raises(Failure, match="does not keep to"):
        next(Generator(kinds={"killer": careless}).puzzles(wish))


@pytest.mark.parametrize(
    ("rules", "side", "level", "key", "givens"),
    [
        (["jigsaw"], 5, "normal", "1555-6d585c3010c7ca23", "251...1..2......3.5..4..."),
        (["diagonal"], 6, "easy", "2366-0f7713530ccb274f", "65...424.156..5.4..62.1..16........."),
        (["killer"], 6, "hard", "2366-bbbe0ce4a3957dc3", "........52..2.6.....16......62......"),
        (["greater-than", "odd-even"], 4, "easy", "2244-ecc84bfa22431fc5", "...3.32....4.4.."),
        (
            ["jigsaw", "killer"],
            7,
            "starter",
            "1777-50f0548a11ac4b3d",
            "5634712714.3566.175341456.73.37.64.45.3..737..4..",
        ),
    ],
)
def test_what_a_seed_gives_stays_the_same_with_and_without_the_kernel(rules, side, level, key, givens):
    assert [(shape.key, line(cells)) for shape, cells in made(rules, side, difficulty=level)] == [(key, givens)]
