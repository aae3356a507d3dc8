"""Making one puzzle with rules, so that it needs each of them: without any one, it would have several solutions.

As in digging.py, what a seed gives is a promise.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ..boards.rules import Distinct, Regions, Rule, Sum
from ..boards.shapes import SHAPES_REMEMBERED, Shape
from ..grading.steps import EASY, HARD, LEVELS, STARTER
from ..solving.kernel import searcher
from .dice import Dice
from .digging import Dig, Miss, Recipe
from .inventing import invented_board

_TRIES_PER_BOARD = 3
_WORK_OF_A_RULE = 8
_NEAR_MISSES = 40
"""After so many puzzles that are right but for an idle rule, the best of them is taken."""
_FEWEST_GAPS = 4
"""With fewer, the rows and columns alone give one solution."""
_NO_REGIONS = Rule("no regions", (Regions(),), written="true")


def dig_under_rules(recipe: Recipe, index: int, most_work: int | None) -> tuple[tuple[Shape, bytes] | Miss, int]:
    """Return the puzzle at one index of a recipe's stream, and the work that it took."""
    names = [rule.name for rule in recipe.shape.rules]
    keys = (recipe.shape.key, names, recipe.seed, recipe.level, recipe.clues, recipe.symmetry)
    dice = Dice(repr((*keys, recipe.unique, recipe.varied, index)))
    found: set[tuple[int, int]] = set()
    near_misses: list[tuple[int, Shape, bytes]] = []
    work = tries = 0
    while work < min(recipe.work, most_work or recipe.work) and len(near_misses) < _NEAR_MISSES:
        work += 1 + _WORK_OF_A_RULE * len(recipe.kinds)
        board = invented_board(recipe.shape, recipe.kinds, LEVELS[EASY if recipe.level is None else recipe.level], dice)
        if board is None:
            continue
        for _ in range(_TRIES_PER_BOARD):
            tries += 1
            dig = _RuledDig(recipe, *board, dice)
            for level in dig.results(takes_aim=bool(near_misses)):
                if dig.clues == dig.shape.cell_count:
                    continue
                if recipe.level not in (None, level) or recipe.clues not in (None, dig.clues):
                    found.add((level, dig.clues))
                elif idle := len(dig.idle_rules()):
                    near_misses.append((idle, dig.shape, bytes(dig.board)))
                else:
                    return (dig.shape, bytes(dig.board)), work + dig.work
            work += dig.work
    if near_misses:
        return min(near_misses, key=lambda each: each[0])[1:], work
    return Miss(tries, tuple(sorted(found))), work


class _RuledDig(Dig):
    def __init__(self, recipe: Recipe, shape: Shape, solution: bytes, dice: Dice) -> None:
        super().__init__(recipe, shape, solution, dice)
        self.slow_question = 16 if shape.uses_numbers else 8
        # Past the singles, each given that goes costs a search.
        may_search = recipe.clues is not None if recipe.level is None else recipe.level >= HARD
        self.work = max(4, shape.cell_count // 8) if may_search else 2
        if recipe.clues is None and not recipe.varied and recipe.level != STARTER:
            # A rule says what givens would, and is of use only where they are missing.
            self.wanted = self.wanted * (4 if shape.uses_numbers else 5) // 6
        can_matter = recipe.unique and shape.cell_count - (recipe.clues or 0) >= _FEWEST_GAPS
        self.looser = _each_without_a_rule(shape, recipe.level == STARTER) if can_matter else ()

    def results(self, takes_aim: bool) -> Iterator[int]:
        """Yield the level of the board as it is dug in the usual way, and again once more rules have come to matter."""
        if not self.recipe.unique:
            yield self.blindly()
            return
        if takes_aim:
            self.aim()
        yield (level := self.to_one_solution())
        if self.recipe.level in (None, level) and (idle := self.idle_rules()):
            self.remove_at_most(0, max(level, EASY) if self.recipe.level is None else level)
            if len(still_idle := self.idle_rules()) < len(idle):
                floor = self.recipe.level or STARTER
                self.restore(lambda: self.idle_rules() == still_idle and not (floor and self.is_below(floor)))
                yield self.level()

    def idle_rules(self) -> list[int]:
        board = bytes(self.board)
        return [index for index, shape in enumerate(self.looser) if searcher(shape).search(board, 2)[0] == 1]

    def aim(self) -> None:
        """Dig first where two symbols could change places but for one rule."""
        self.work += 1
        first: set[int] = set()
        for shape in self.looser:
            for cells in sorted(_swaps(shape, self.solution), key=len):
                board = bytes(0 if cell in cells else symbol for cell, symbol in enumerate(self.solution))
                is_sound = self.at_most(HARD if self.recipe.level is None else self.recipe.level)
                if searcher(shape).search(board, 2)[0] == 2 and is_sound(board):
                    first.update(cells)
                    break
        self.order.sort(key=first.isdisjoint)


@lru_cache(SHAPES_REMEMBERED)
def _each_without_a_rule(shape: Shape, is_starter: bool) -> Sequence[Shape]:
    """Where regions go, no boxes come back. A starter has no use for pairs and shades."""
    shapes = []
    for rule in shape.rules:
        said = [each for each in rule.constraints if each != Regions()]
        if rule.constraints != (Regions(),) and (
            not is_starter or any(isinstance(each, Regions | Distinct | Sum) for each in said)
        ):
            stand_in = [_NO_REGIONS] if any(isinstance(each, Regions) for each in rule.constraints) else []
            shapes.append(replace(shape, rules=(*stand_in, *(each for each in shape.rules if each is not rule))))
    return shapes


def _swaps(shape: Shape, solution: bytes) -> Iterator[list[int]]:
    """Yield the smallest sets of cells in which two symbols can change places without a clash."""
    peers = shape.peers
    for pair in itertools.combinations(range(1, shape.symbols + 1), 2):
        left = {cell for cell, symbol in enumerate(solution) if symbol in pair}
        while left:
            cells = [min(left)]
            left.remove(cells[0])
            for cell in cells:
                cells += left.intersection(peers[cell])
                left.difference_update(cells)
            yield cells
