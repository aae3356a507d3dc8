"""Making one puzzle: fill a board at random, then dig givens out of it.

What a seed gives is a promise to authors. Nothing here may change the order of the throws of the dice,
or depend on anything but answers that are the same with and without the kernel.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from ..boards.shapes import Shape
from ..grading.grader import grade
from ..grading.position import Position
from ..grading.steps import EASY, EVIL, HARD, LEVELS, NORMAL, STARTER
from ..grading.techniques import ladder_suffices
from ..solving.kernel import searcher
from .dice import Dice
from .filling import classic_solution
from .inventing import Kind

SYMMETRIES = ("none", "rotational", "mirror", "diagonal")

Orbit = tuple[int, ...]
"""Cells that the symmetry gives or hides together."""

_GIVENS_PERCENT = {STARTER: 75, EASY: 50, NORMAL: 42, HARD: 37, EVIL: 33}
"""How much of the board a child gets at each level, where the author does not say."""
_WORK = 100_000
_MOST_WORK = 2_500
_WORK_UNDER_RULES = 1_500
_TRIES_PER_SOLUTION = 4


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that fixes a stream of puzzles."""

    shape: Shape
    seed: str
    level: int | None
    clues: int | None
    symmetry: str
    unique: bool = True
    varied: bool = False
    """Without `clues`: whether any count will do, instead of the one that suits the level."""
    kinds: tuple[Kind, ...] = field(default=(), compare=False)
    """Those of the shape's rules that have yet to be made."""

    @property
    def work(self) -> int:
        """The tries and slow questions that one puzzle may take. Unlike a time, it is the same everywhere."""
        if self.shape.rules:
            return _WORK_UNDER_RULES * max(1, self.shape.symbols - 5)
        return min(_MOST_WORK, _WORK // self.shape.cell_count)


@dataclass(frozen=True, slots=True)
class Miss:
    """What turned up instead of the puzzle that was asked for."""

    tries: int
    found: tuple[tuple[int, int], ...]
    """Pairs of a level and a clue count."""


def orbits(shape: Shape, symmetry: str) -> tuple[Orbit, ...]:
    return _orbits(shape.cols, shape.cell_count, symmetry)


@cache
def _orbits(cols: int, cell_count: int, symmetry: str) -> tuple[Orbit, ...]:
    def partner(cell: int) -> int:
        row, col = divmod(cell, cols)
        partners = {
            "none": cell,
            "rotational": cell_count - 1 - cell,
            "mirror": row * cols + cols - 1 - col,
            "diagonal": col * cols + row,
        }
        return partners[symmetry]

    return tuple(sorted({tuple(sorted({cell, partner(cell)})) for cell in range(cell_count)}))


def dig_classic(recipe: Recipe, index: int, most_work: int | None) -> tuple[bytes | Miss, int]:
    """Return the puzzle at one index of a recipe's stream, and the work that it took."""
    shape = recipe.shape
    keys = (shape.box, shape.size, recipe.seed, recipe.level, recipe.clues, recipe.symmetry)
    dice = Dice(repr((*keys, recipe.unique, recipe.varied, index)))
    found: set[tuple[int, int]] = set()
    solution, work = b"", 0
    for tries in itertools.count():
        if work >= recipe.work and work >= recipe.work * _persistence(recipe, found):
            break
        if most_work is not None and work >= most_work:
            break
        if tries % _TRIES_PER_SOLUTION == 0:
            solution = classic_solution(shape, dice)
        dig = Dig(recipe, shape, solution, dice)
        level = dig.to_one_solution() if recipe.unique else dig.blindly()
        work += dig.work
        if dig.clues < shape.cell_count:
            if recipe.level in (None, level) and recipe.clues in (None, dig.clues):
                return bytes(dig.board), work
            found.add((level, dig.clues))
    return Miss(tries, tuple(sorted(found))), work


def _persistence(recipe: Recipe, found: set[tuple[int, int]]) -> int:
    """Say how many times the usual work a wish is worth, by how near the tries have come."""
    for level, clues in found:
        # On a small board, hard puzzles are far rarer than evil ones.
        if recipe.level == HARD and level == EVIL and recipe.clues in (None, clues):
            return 12
    near = (recipe.clues - 1, recipe.clues + 1) if recipe.clues else ()
    return 4 if any(recipe.level in (None, level) and clues in near for level, clues in found) else 1


class Dig:
    """One try."""

    slow_question = 1
    """The work of asking the ladder in Python."""

    def __init__(self, recipe: Recipe, shape: Shape, solution: bytes, dice: Dice) -> None:
        self.recipe = recipe
        self.shape = shape
        self.ask = searcher(self.shape)
        self.solution = solution
        self.work = 1
        self.is_at_most_hard: dict[bytes, bool] = {}
        self.board = bytearray(self.solution)
        self.clues = self.shape.cell_count
        self.order = dice.shuffled(orbits(self.shape, recipe.symmetry))
        if recipe.clues is not None:
            self.wanted = recipe.clues
        elif recipe.varied:
            self.wanted = dice.numbers(1)[0] % self.clues
        else:
            self.wanted = self.clues * _GIVENS_PERCENT[EASY if recipe.level is None else recipe.level] // 100

    def to_one_solution(self) -> int:
        """Aim for the recipe's level and clues, and return the level that is reached."""
        level = self.recipe.level
        if level is None:
            # With a free hand, a child gets the easiest puzzle that has so few clues.
            for each in (EASY,) if self.recipe.clues is None else (EASY, NORMAL, EVIL):
                self.remove_at_most(self.wanted, each)
            return self.level()
        if level < HARD:
            self.remove_at_most(self.wanted, level)
        if level > STARTER and self.is_below(level):
            # Few puzzles need hard reasoning by chance, but one that does often keeps it as clues come back.
            self.remove_at_most(0, level)
            if not self.is_below(level):
                self.restore(lambda: not self.is_below(level))
        return self.level()

    def blindly(self) -> int:
        self.work += self.slow_question * self.shape.cell_count // 4
        self.remove(self.wanted, lambda board: True)
        return LEVELS.index(grade(self.shape, bytes(self.board)).level)

    def at_most(self, level: int) -> Callable[[bytes], bool]:
        """Past the singles this asks only for one solution, and leaves the slow question to the end."""
        search, singles_suffice = self.ask.search, self.ask.singles_suffice
        if level <= NORMAL:
            return lambda board: singles_suffice(board, level)
        return lambda board: search(board, 2)[0] == 1

    def is_below(self, level: int) -> bool:
        board = bytes(self.board)
        if self.ask.singles_suffice(board, min(level - 1, NORMAL)):
            return True
        if level < EVIL:
            return False
        if board not in self.is_at_most_hard:
            self.work += self.slow_question
            self.is_at_most_hard[board] = ladder_suffices(Position(self.shape, board), HARD, self.ask.take_singles)
        return self.is_at_most_hard[board]

    def level(self) -> int:
        return next((level for level in range(EVIL) if self.is_below(level + 1)), EVIL)

    def remove_at_most(self, floor: int, level: int) -> None:
        if self.ask.dig and level <= NORMAL:
            pairs = bytes([orbit[end] for orbit in self.order for end in (0, -1)])
            self.board = bytearray(self.ask.dig(bytes(self.board), pairs, floor, level))
            self.clues = len(self.board) - self.board.count(0)
        else:
            self.remove(floor, self.at_most(level))

    def remove(self, floor: int, is_sound: Callable[[bytes], bool]) -> None:
        if self.clues == len(self.board):
            # The first half can nearly always go, and then one question saves many with the same result.
            half = [cell for orbit in self.order[: len(self.order) // 2] for cell in orbit]
            trial = self.board.copy()
            for cell in half:
                trial[cell] = 0
            if self.clues - len(half) >= floor and is_sound(bytes(trial)):
                self.board, self.clues = trial, self.clues - len(half)
        board, solution = self.board, self.solution
        for orbit in self.order:
            if board[orbit[0]] and self.clues - len(orbit) >= floor:
                first, last = orbit[0], orbit[-1]
                board[first] = board[last] = 0
                if is_sound(bytes(board)):
                    self.clues -= len(orbit)
                else:
                    board[first], board[last] = solution[first], solution[last]

    def restore(self, is_hard_enough: Callable[[], bool]) -> None:
        board, solution = self.board, self.solution
        for orbit in self.order:
            if not board[orbit[0]] and self.clues + len(orbit) <= self.wanted:
                first, last = orbit[0], orbit[-1]
                board[first], board[last] = solution[first], solution[last]
                if is_hard_enough():
                    self.clues += len(orbit)
                else:
                    board[first] = board[last] = 0
