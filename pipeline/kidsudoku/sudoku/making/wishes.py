"""What is asked of the generator, and what can be proved impossible without a search."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kidsudoku.wording import plural, quoted

from ..boards.shapes import Shape, size_text
from ..grading.steps import LEVELS, STARTER
from ..solving.solver import count_solutions
from .digging import SYMMETRIES, Recipe, orbits
from .inventing import Kind, Kinds, is_unmade

_PROVEN_FEWEST = {4: 4, 6: 8, 8: 14, 9: 17}
"""The fewest clues that can give a whole board one solution, by its number of symbols."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Wish:
    """The puzzles that are asked for. Apart from the count, equal wishes are one stream of puzzles."""

    shape: Shape
    count: int = 1
    difficulty: str | None = None
    clues: int | tuple[int, int] | None = None
    """A number, or the first and the last of a ramp."""
    symmetry: str = "none"
    seed: int = 0
    campaign_seed: int = 0
    unique: bool = True


class Obstacle(Exception):
    """Why a wish cannot be met. `key` is the part of it that is in the way."""

    def __init__(
        self, message: str, key: str, clues: int | None = None, reached: Sequence[int] = (), made: int = 0
    ) -> None:
        super().__init__(message)
        self.key = key
        self.clues = clues
        """The number of clues that was being asked for."""
        self.reached = reached
        """The numbers of clues that turned up instead, at the right level."""
        self.made = made


def runs_of(wish: Wish, kinds: Kinds) -> list[tuple[Recipe, int]]:
    """Return each stream that a wish draws on, with how many puzzles it takes. Raises Obstacle."""
    if wish.symmetry not in SYMMETRIES:
        raise ValueError(f"the symmetry must be one of {SYMMETRIES}")
    if not has_symmetry(wish.shape, wish.symmetry):
        raise Obstacle("only a square board has a diagonal", "symmetry")
    level = None if wish.difficulty is None else LEVELS.index(wish.difficulty)
    base = Recipe(
        wish.shape,
        f"{wish.campaign_seed}/{wish.seed}",
        level,
        None,
        wish.symmetry,
        kinds=_to_be_made(wish.shape, kinds),
    )
    runs = [(replace(base, clues=clues), count) for clues, count in _clue_counts(wish)]
    for recipe, _ in runs:
        _check_clues(recipe, wish.unique)
    return runs


def _to_be_made(shape: Shape, kinds: Kinds) -> tuple[Kind, ...]:
    names = [rule.name for rule in shape.rules if is_unmade(rule)]
    for name in names:
        if name not in kinds or not kinds[name].invent:
            raise Obstacle(f"the rule {quoted(name)} cannot be made for you, and has to be written out", "rules")
    if shape.rules and not count_solutions(shape, bytes(shape.cell_count), 1):
        raise Obstacle(f"no {size_text(shape.size)} board can keep to these rules", "rules")
    return tuple(kinds[name] for name in names)


def has_symmetry(shape: Shape, symmetry: str) -> bool:
    return symmetry != "diagonal" or shape.rows == shape.cols


def clue_step(shape: Shape, symmetry: str) -> int:
    """Return 2 where the symmetry makes all clues come in pairs, and otherwise 1."""
    return min(len(orbit) for orbit in orbits(shape, symmetry))


def fewest_clues(shape: Shape, is_starter: bool) -> int:
    """No puzzle with one solution has fewer, though none need have so few."""
    if shape.uses_numbers or any(not rule.constraints for rule in shape.rules):
        return 0
    is_whole = shape.rows == shape.cols == shape.symbols and min(shape.box) > 1 and not shape.rules
    # Two symbols that are both missing could always swap places.
    fewest = _PROVEN_FEWEST[shape.symbols] if is_whole else shape.symbols - 1
    if is_starter and not any(map(is_unmade, shape.rules)):
        # Each gap is the last of a cluster, and no cluster has two last gaps.
        return max(fewest, shape.cell_count - sum(cluster.full for cluster in shape.clusters))
    return fewest


def may_be_unique(recipe: Recipe) -> bool:
    return recipe.clues is None or recipe.clues >= fewest_clues(recipe.shape, recipe.level == STARTER)


def check_count(recipe: Recipe, count: int) -> None:
    """Far past the number that exist, the search for the very last of them would be slow and of no use."""
    shape, clues = recipe.shape, recipe.clues
    patterns = 2**shape.cell_count - 1 if clues is None else math.comb(shape.cell_count, clues)
    if count > max(patterns, 1000) and not recipe.kinds:
        most = patterns * count_solutions(shape, bytes(shape.cell_count), count // patterns + 1)
        if count > most:
            raise Obstacle(f"there are no {count:,} different puzzles like this", "count", clues)


def _clue_counts(wish: Wish) -> list[tuple[int | None, int]]:
    """Return each number of clues in turn, with how many puzzles have it."""
    if not isinstance(wish.clues, tuple):
        return [(wish.clues, wish.count)] if wish.count > 0 else []
    first, last = wish.clues
    steps = max(1, wish.count - 1)
    unit = 1 if first % 2 or last % 2 else clue_step(wish.shape, wish.symmetry)

    def steps_taken(index: int) -> int:
        return (2 * index * (last - first) // unit + steps) // (2 * steps)

    counts: list[tuple[int | None, int]] = []
    start = 0
    while start < wish.count:
        taken = steps_taken(start)
        end = bisect_right(range(wish.count), abs(taken), key=lambda index: abs(steps_taken(index)))
        counts.append((first + unit * taken, end - start))
        start = end
    return counts


def _check_clues(recipe: Recipe, unique: bool) -> None:
    shape, clues = recipe.shape, recipe.clues
    if clues is None:
        return
    if not 0 <= clues < shape.cell_count:
        message = f"a {shape} board has {shape.cell_count} cells, so it cannot have {clues} clues and a gap"
    elif clues % clue_step(shape, recipe.symmetry):
        message = f"with {recipe.symmetry} symmetry the clues of a {shape} board come in pairs, and {clues} is odd"
    elif unique and not may_be_unique(recipe):
        kind = "starter puzzle" if recipe.level == STARTER else "puzzle with one solution"
        message = f"no {shape} {kind} has only {plural(clues, 'clue')}"
    else:
        return
    raise Obstacle(message, "clues", clues)
