"""Taking distinct puzzles from recipes' streams, and knowing when a stream has run dry."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from kidsudoku.wording import join_words, plural

from ..boards.shapes import Shape
from ..grading.steps import LEVELS
from .digging import Miss, Recipe, dig_classic
from .ruled_digging import dig_under_rules
from .wishes import Obstacle, may_be_unique

Job = tuple[Recipe, int]
Puzzle = tuple[Shape, bytes]
Drawn = bytes | Puzzle | Miss
"""A classic puzzle is its givens alone."""
Mapper = Callable[[Callable[[Job], Drawn], Sequence[Job]], Iterable[Drawn]]

_LARGEST_BATCH = 512
_REPEATS_IN_A_ROW = 60
_CERTAINTY = 30
_MISSES_IN_A_ROW = 4


def draw(job: Job) -> Drawn:
    """Return the puzzle at one index of a recipe's stream."""
    return draw_within(*job, most_work=None)[0]


def draw_within(recipe: Recipe, index: int, most_work: int | None) -> tuple[Drawn, int]:
    """Like `draw`, but give up after `most_work`, and say how much work it took."""
    return dig_under_rules(recipe, index, most_work) if recipe.shape.rules else dig_classic(recipe, index, most_work)


def family(shape: Shape) -> str:
    """Name the boards whose puzzles are told apart by `identity`."""
    return f"rules {shape.symbols}" if shape.rules else shape.key


def identity(shape: Shape, givens: bytes) -> bytes:
    return givens + shape.key.encode() if shape.rules else givens


@dataclass(slots=True)
class Streams:
    mapper: Mapper
    taken: dict[str, set[bytes]] = field(default_factory=dict)
    """The identities, by family."""
    next_index: dict[Recipe, int] = field(default_factory=dict)
    ended: dict[Recipe, Miss | None] = field(default_factory=dict)

    def run(self, first: Recipe, count: int, unique: bool) -> Iterator[Puzzle]:
        """Draw on the best stream for as long as it lasts, and then on those that ask for less. Raises Obstacle."""
        recipes = recipes_from(first, unique)
        made = 0
        for recipe in recipes:
            if recipe.varied and recipe.unique and not self.next_index[first]:
                continue
            for puzzle in self._stream(recipe, count - made, is_last=recipe is recipes[-1]):
                made += 1
                yield puzzle
            if made == count:
                return
        misses = [miss for recipe in recipes if (miss := self.ended.get(recipe))]
        found = [pair for miss in misses for pair in miss.found]
        reached = sorted({clues for level, clues in found if first.level in (None, level)})
        if any(self.next_index.get(recipe) for recipe in recipes):
            message = f"only {made:,} of the {count:,} different {_described(first, 'puzzles')} could be found"
            if not made:
                message = f"the campaign already has every {_described(first, 'puzzle')} that could be found"
            raise Obstacle(message, "count", first.clues, reached, made)
        if not any(miss.tries for miss in misses):
            raise Obstacle(f"no {first.shape} board was found that can be filled", "rules")
        message = f"no {_described(first, 'puzzle')} was found in {sum(miss.tries for miss in misses):,} tries"
        key = "clues" if reached and first.clues is not None else "difficulty" if found else "symmetry"
        raise Obstacle(message, key, first.clues, reached)

    def _stream(self, recipe: Recipe, count: int, is_last: bool) -> Iterator[Puzzle]:
        taken = self.taken.setdefault(family(recipe.shape), set())
        self.next_index.setdefault(recipe, 0)
        repeats = misses = 0
        while count and recipe not in self.ended:
            start = self.next_index[recipe]
            # One alone comes first, since an impossible wish costs all the tries of every job.
            size = min(_LARGEST_BATCH, max(count, repeats), 8 * start + 1)
            for index, result in enumerate(self.mapper(draw, [(recipe, start + n) for n in range(size)]), start):
                if isinstance(result, Miss):
                    misses += 1
                    if index == 0 or misses == _MISSES_IN_A_ROW:
                        self.ended[recipe] = result
                        return
                elif (known_as := identity(*(puzzle := _as_puzzle(recipe, result)))) in taken:
                    misses, repeats = 0, repeats + 1
                else:
                    misses = repeats = 0
                    count -= 1
                    taken.add(known_as)
                    yield puzzle
                self.next_index[recipe] = index + 1
                # Were `count` puzzles left, a run of repeats as long as this would be all but impossible.
                patience = _CERTAINTY * len(taken) // count if count and is_last else 0
                if repeats > _REPEATS_IN_A_ROW + patience:
                    self.ended[recipe] = None
                if not count or recipe in self.ended:
                    return


def _as_puzzle(recipe: Recipe, drawn: bytes | Puzzle) -> Puzzle:
    return (recipe.shape, drawn) if isinstance(drawn, bytes) else drawn


def recipes_from(first: Recipe, unique: bool) -> list[Recipe]:
    """Return a recipe, and those that stand in for it once it has run dry."""
    recipes = [first, replace(first, varied=True)] if first.clues is None else [first]
    if unique:
        return recipes
    return [*(recipes if may_be_unique(first) else []), replace(recipes[-1], unique=False)]


def _described(recipe: Recipe, noun: str) -> str:
    level = "" if recipe.level is None else f"{LEVELS[recipe.level]} "
    details = [plural(recipe.clues, "clue")] if recipe.clues is not None else []
    details += [f"{recipe.symmetry} symmetry"] if recipe.symmetry != "none" else []
    return f"{level}{recipe.shape} {noun}{' with ' if details else ''}{join_words(details)}"
