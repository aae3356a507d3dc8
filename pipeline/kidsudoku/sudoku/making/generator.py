"""From a request to distinct puzzles, or to a plain account of what can be had instead."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from ..boards.shapes import Shape
from .alternatives import advice_for
from .digging import Recipe
from .inventing import Kinds, is_unmade
from .rehearsal import Rehearsal
from .streams import Mapper, Puzzle, Streams, family, identity, recipes_from
from .wishes import Obstacle, Wish, check_count, runs_of


class Impossible(ValueError):
    """A wish that cannot be met. `key` is the part that is in the way, and `hint` says what can be had."""

    def __init__(self, message: str, hint: str | Callable[[], str], key: str) -> None:
        super().__init__(message)
        self._hint = hint
        self.key = key

    @cached_property
    def hint(self) -> str:
        """Worked out when it is first read, so that it allows for the wishes that were met in the meantime."""
        return self._hint if isinstance(self._hint, str) else self._hint()


class Generator:
    """Makes puzzles, never one that it has made or been told of before.

    `mapper` works like `map`, and may share the jobs among processes or remember their results.
    `kinds` are the `RuleKind`s by name, for rules that have yet to be made.
    """

    def __init__(
        self, taken: Iterable[tuple[Shape, bytes]] = (), mapper: Mapper = map, *, kinds: Kinds | None = None
    ) -> None:
        self._streams = Streams(mapper)
        self._kinds = kinds or {}
        self._promised: list[Puzzle] = []
        """The puzzles that earlier hints count on."""
        _take(self._streams.taken, taken)

    def generate(self, wish: Wish) -> Iterator[bytes]:
        """Yield the givens of each puzzle. Raises Impossible, if it can before yielding any."""
        if any(map(is_unmade, wish.shape.rules)):
            raise ValueError("givens are of no use without the rules that are made with them: ask for `puzzles`")
        for _, givens in self.puzzles(wish):
            yield givens

    def puzzles(self, wish: Wish) -> Iterator[tuple[Shape, bytes]]:
        """Like `generate`, but yield with the givens their shape, in which every rule is made."""
        made: list[Puzzle] = []
        starts: dict[Recipe, int] = {}
        try:
            runs = runs_of(wish, self._kinds)
            for recipe, count in runs:
                check_count(recipe, count)
            for first, count in runs:
                for recipe in recipes_from(first, wish.unique):
                    if recipe not in self._streams.ended:
                        starts[recipe] = self._streams.next_index.get(recipe, 0)
                for puzzle in self._streams.run(first, count, wish.unique):
                    made.append(puzzle)
                    yield puzzle
        except Obstacle as obstacle:
            raise Impossible(str(obstacle), partial(self._advise, wish, obstacle, made, starts), obstacle.key) from None

    def afresh(self, shape: Shape) -> Shape:
        """Return the shape to wish for to get the same kinds of rules, with those that can be made anew."""
        kinds = {name: kind for name, kind in self._kinds.items() if kind.invent}
        rules = (kinds[rule.name]._named(shape.symbols) if rule.name in kinds else rule for rule in shape.rules)
        return replace(shape, rules=tuple(rules))

    def _advise(self, wish: Wish, obstacle: Obstacle, made: list[Puzzle], starts: dict[Recipe, int]) -> str:
        """Look for other wishes, with the streams as they would be had this one never been made."""
        now = self._streams
        taken = {name: set(puzzles) for name, puzzles in now.taken.items()}
        taken.setdefault(family(wish.shape), set()).difference_update(identity(*puzzle) for puzzle in made)
        _take(taken, self._promised)
        ended = {recipe: miss for recipe, miss in now.ended.items() if recipe not in starts}
        rehearsal = Rehearsal(Streams(map, taken, now.next_index | starts, ended), self._kinds)
        hint = advice_for(wish, obstacle, rehearsal)
        self._promised += rehearsal.counted_on
        return hint


def _take(taken: dict[str, set[bytes]], puzzles: Iterable[Puzzle]) -> None:
    for shape, givens in puzzles:
        taken.setdefault(family(shape), set()).add(identity(shape, givens))
