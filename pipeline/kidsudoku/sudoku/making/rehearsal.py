"""Finding out, with little work, whether a wish would be met.

A rehearsal throws the dice that the wish itself would, but gives up far sooner. So what it finds is what the wish will
get, and a wish that passes has room to spare.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ..boards.shapes import Shape
from .digging import Miss, Recipe
from .inventing import Kinds
from .streams import Drawn, Job, Puzzle, Streams, draw_within, family
from .wishes import Obstacle, Wish, check_count, runs_of

_DRAWS_IN_A_SEARCH = 16
"""A rehearsal's draw gets this much less work than a real one."""
_DRAWS_UNDER_RULES = 4
"""There it may take many layouts to find one that can be filled."""
_SAMPLE = 8
_PLENTY = 3


class Rehearsal:
    def __init__(self, streams: Streams, kinds: Kinds) -> None:
        self.kinds = kinds
        self._streams = streams
        self._drawn: dict[Job, Drawn] = {}
        self._searches_left = 0.0
        self.counted_on: list[Puzzle] = []
        """The puzzles of the wishes that have passed."""

    def allow(self, searches: float) -> None:
        """From now on, do as much work as this many real searches that find nothing."""
        self._searches_left = searches

    def obstacle(self, wish: Wish) -> Obstacle | None:
        """Return what is, or may be, in the way of a wish."""
        streams = self._fresh_streams(wish.shape)
        made: list[Puzzle] = []
        try:
            runs = runs_of(wish, self.kinds)
            for recipe, count in runs:
                check_count(recipe, count)
            # The ends of a ramp are the likeliest to fail, and the order changes no puzzle.
            for recipe, count in [runs[-1], *runs[:-1]]:
                needed = count + len(streams.taken[family(wish.shape)])
                made += _until_plenty(streams.run(recipe, count, wish.unique), wish.shape, needed)
        except Obstacle as obstacle:
            return obstacle
        self.counted_on += made
        return None

    def how_many(self, wish: Wish) -> int:
        """Return how many of a wish's puzzles turn up before they, or the work, run out."""
        streams, made = self._fresh_streams(wish.shape), 0
        with suppress(Obstacle):
            for recipe, count in runs_of(wish, self.kinds):
                for _ in streams.run(recipe, count, wish.unique):
                    made += 1
        return made

    def _fresh_streams(self, shape: Shape) -> Streams:
        start = self._streams
        taken = {family(shape): set(start.taken.get(family(shape), ()))}
        return Streams(self._draw_briefly, taken, dict(start.next_index), dict(start.ended))

    def _draw_briefly(self, _: Callable[[Job], Drawn], jobs: Sequence[Job]) -> Iterator[Drawn]:
        for recipe, index in jobs:
            if (recipe, index) not in self._drawn:
                if self._searches_left <= 0:
                    raise Obstacle("the work has run out", "count")
                draws = _DRAWS_UNDER_RULES if recipe.shape.rules else _DRAWS_IN_A_SEARCH
                self._drawn[recipe, index], work = draw_within(recipe, index, recipe.work // draws)
                self._searches_left -= work / recipe.work
            result = self._drawn[recipe, index]
            if isinstance(result, Miss):
                raise _too_rare(recipe, result)
            yield result


def _too_rare(recipe: Recipe, miss: Miss) -> Obstacle:
    reached = sorted({clues for level, clues in miss.found if recipe.level in (None, level)})
    return Obstacle("such puzzles are rare", "clues" if reached else "difficulty", recipe.clues, reached)


def _until_plenty(puzzles: Iterator[Puzzle], shape: Shape, needed: int) -> Iterator[Puzzle]:
    """Stop once a sample proves that there are far more than are needed: each puzzle's symbols can be swapped."""
    patterns: set[bytes] = set()
    at_least = 0
    for puzzle in puzzles:
        yield puzzle
        givens = puzzle[1]
        pattern = bytes(map(bool, givens)) + puzzle[0].key.encode()
        if pattern not in patterns:
            patterns.add(pattern)
            # Sums and signs that are yet to be made would be made to suit, but those that are written would not.
            at_least += 1 if shape.uses_numbers else math.perm(shape.symbols, len(set(givens) - {0}))
        if len(patterns) >= _SAMPLE and at_least >= _PLENTY * needed:
            return
