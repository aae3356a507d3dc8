"""From a request to distinct puzzles, or to a plain account of what can be had instead."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ..wording import join_words, plural
from .digging import SYMMETRIES, Miss, Recipe, draw, orbits
from .shapes import Shape
from .solver import count_solutions
from .steps import LEVELS, STARTER

Job = tuple[Recipe, int]
Mapper = Callable[[Callable[[Job], bytes | Miss], Sequence[Job]], Iterable[bytes | Miss]]

_PROVEN_FEWEST = {4: 4, 6: 8, 8: 14, 9: 17}
"""The fewest clues that can give a whole board one solution, by its number of symbols."""
_LARGEST_BATCH = 512
_REPEATS_IN_A_ROW = 60
_CERTAINTY = 30
_MISSES_IN_A_ROW = 4
_ALL_USED = "the campaign has them all already; ask for other clues or a bigger board"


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


class Impossible(ValueError):
    """A wish that cannot be met. `key` is the part to change, and `hint` says what can be had."""

    def __init__(self, message: str, hint: str, key: str) -> None:
        super().__init__(message)
        self.hint = hint
        self.key = key


class Generator:
    """Makes puzzles, never one that it has made or been told of before.

    `mapper` works like `map`, and may share the jobs among processes or remember their results.
    """

    def __init__(self, taken: Iterable[tuple[Shape, bytes]] = (), mapper: Mapper = map) -> None:
        self._mapper = mapper
        self._taken: dict[Shape, set[bytes]] = {}
        self._next_index: dict[Recipe, int] = {}
        self._ended: dict[Recipe, Miss | None] = {}
        for shape, givens in taken:
            self._taken.setdefault(shape, set()).add(givens)

    def generate(self, wish: Wish) -> Iterator[bytes]:
        """Yield the givens of each puzzle. Raises Impossible, if it can before yielding any."""
        _check_symmetry(wish)
        level = None if wish.difficulty is None else LEVELS.index(wish.difficulty)
        base = Recipe(wish.shape, f"{wish.campaign_seed}/{wish.seed}", level, None, wish.symmetry)
        runs = [(replace(base, clues=clues), len(list(run))) for clues, run in groupby(_clue_counts(wish))]
        for recipe, count in runs:
            _check_bounds(recipe, count, wish.unique)
        for recipe, count in runs:
            yield from self._run(recipe, count, wish.unique)

    def _run(self, first: Recipe, count: int, unique: bool) -> Iterator[bytes]:
        """Draw on the best stream for as long as it lasts, and then on those that ask for less."""
        recipes = [first, replace(first, varied=True)] if first.clues is None else [first]
        if not unique:
            possible = recipes if _unique_obstacle(first) is None else []
            recipes = [*possible, replace(recipes[-1], unique=False)]
        made = 0
        for recipe in recipes:
            if recipe.varied and recipe.unique and not self._next_index[first]:
                continue
            for givens in self._stream(recipe, count - made, is_last=recipe is recipes[-1]):
                made += 1
                yield givens
            if made == count:
                return
        if any(self._next_index.get(recipe) for recipe in recipes):
            message = f"only {made:,} of the {count:,} different puzzles like this could be found"
            hint = f"ask for at most {made:,}, or for other clues or a bigger board" if made else _ALL_USED
            raise Impossible(message, hint, "count")
        raise _instead(first, [miss for each in recipes if (miss := self._ended.get(each))])

    def _stream(self, recipe: Recipe, count: int, is_last: bool) -> Iterator[bytes]:
        taken = self._taken.setdefault(recipe.shape, set())
        self._next_index.setdefault(recipe, 0)
        repeats = misses = 0
        while count and recipe not in self._ended:
            start = self._next_index[recipe]
            # One alone comes first, since an impossible wish costs all the tries of every job.
            size = min(_LARGEST_BATCH, max(count, repeats), 8 * start + 1)
            for index, result in enumerate(self._mapper(draw, [(recipe, start + n) for n in range(size)]), start):
                if isinstance(result, Miss):
                    misses += 1
                    if index == 0 or misses == _MISSES_IN_A_ROW:
                        self._ended[recipe] = result
                        return
                elif result in taken:
                    misses, repeats = 0, repeats + 1
                else:
                    misses = repeats = 0
                    count -= 1
                    taken.add(result)
                    yield result
                self._next_index[recipe] = index + 1
                # Were `count` puzzles left, a run of repeats as long as this would be all but impossible.
                patience = _CERTAINTY * len(taken) // count if count and is_last else 0
                if repeats > _REPEATS_IN_A_ROW + patience:
                    self._ended[recipe] = None
                if not count or recipe in self._ended:
                    return


def _has_lone_cells(wish: Wish | Recipe) -> bool:
    return any(len(orbit) == 1 for orbit in orbits(wish.shape, wish.symmetry))


def _clue_counts(wish: Wish) -> list[int | None]:
    if not isinstance(wish.clues, tuple):
        return [wish.clues] * wish.count
    first, last = wish.clues
    steps = max(1, wish.count - 1)
    unit = 1 if _has_lone_cells(wish) or first % 2 or last % 2 else 2
    return [first + unit * ((2 * index * (last - first) // unit + steps) // (2 * steps)) for index in range(wish.count)]


def _check_symmetry(wish: Wish) -> None:
    if wish.symmetry not in SYMMETRIES:
        raise ValueError(f"the symmetry must be one of {SYMMETRIES}")
    if wish.symmetry == "diagonal" and wish.shape.rows != wish.shape.cols:
        raise Impossible("only a square board has a diagonal", "choose rotational or mirror", "symmetry")


def _check_bounds(recipe: Recipe, count: int, unique: bool) -> None:
    """Refuse at once what can be proved impossible."""
    shape, clues = recipe.shape, recipe.clues
    if clues is None:
        patterns = 2**shape.cell_count - 1
    elif not 0 <= clues < shape.cell_count:
        message = f"a {shape} board has {shape.cell_count} cells, so it cannot have {clues} clues and a gap"
        raise Impossible(message, f"ask for at most {shape.cell_count - 1}", "clues")
    elif clues % 2 and not _has_lone_cells(recipe):
        message = f"with {recipe.symmetry} symmetry the clues of a {shape} board come in pairs, and {clues} is odd"
        raise Impossible(message, "ask for an even number", "clues")
    elif unique and (obstacle := _unique_obstacle(recipe)):
        raise obstacle
    else:
        patterns = math.comb(shape.cell_count, clues)
    # Far past the number that exist, the search for the very last of them would be slow and of no use.
    if count > max(patterns, 1000):
        most = patterns * count_solutions(shape, bytes(shape.cell_count), count // patterns + 1)
        if count > most:
            message = f"there are no {count:,} different puzzles like this: at most {most:,} exist"
            raise Impossible(message, "ask for fewer, or for other clues or a bigger board", "count")


def _unique_obstacle(recipe: Recipe) -> Impossible | None:
    shape, clues = recipe.shape, recipe.clues
    is_whole = shape.rows == shape.cols == shape.symbols and min(shape.box) > 1
    # Two symbols that are both missing could always swap places.
    fewest = _PROVEN_FEWEST[shape.symbols] if is_whole else shape.symbols - 1
    kind = "puzzle with one solution"
    if recipe.level == STARTER:
        # Each gap is the last of a cluster, and no cluster has two last gaps.
        fewest = max(fewest, shape.cell_count - sum(cluster.full for cluster in shape.clusters))
        kind = "starter puzzle"
    if clues is None or clues >= fewest:
        return None
    message = f"no {shape} {kind} has only {plural(clues, 'clue')}"
    hint = f"the fewest possible is {fewest}; ask for at least that, or leave `clues` out"
    return Impossible(message, hint, "clues")


def _instead(recipe: Recipe, misses: list[Miss]) -> Impossible:
    found = [pair for miss in misses for pair in miss.found]
    level = "" if recipe.level is None else f"{LEVELS[recipe.level]} "
    details = [plural(recipe.clues, "clue")] if recipe.clues is not None else []
    details += [f"{recipe.symmetry} symmetry"] if recipe.symmetry != "none" else []
    wanted = f"{level}{recipe.shape} puzzle{' with ' if details else ''}{join_words(details)}"
    message = f"no {wanted} was found in {sum(miss.tries for miss in misses):,} tries"
    counts = [clues for reached, clues in found if recipe.level in (None, reached)]
    if counts and recipe.clues is not None:
        # The nearest of all was a stroke of luck, which a request for it might not have again.
        ranked = sorted(set(counts), key=lambda clues: abs(clues - (recipe.clues or 0)))
        safe = ranked[min(2, len(ranked) - 1)]
        hint = f"the nearest had {plural(ranked[0], 'clue')}, and {safe} are easy to find; or leave `clues` out"
        return Impossible(message, hint, "clues")
    if not found:
        return Impossible(message, "this board is too small for that; leave `symmetry` out", "symmetry")
    hardest = LEVELS[max(reached for reached, _ in found)]
    hint = f"the hardest that turned up was {hardest}; ask for that, or choose a bigger board"
    return Impossible(message, hint, "difficulty")
