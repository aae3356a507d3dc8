"""What to ask for instead of a wish that cannot be met. Nothing is advised that has not been tried."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kidsudoku.wording import join_words, quoted

from ..boards.shapes import Shape, ShapeError, size_text
from ..grading.steps import LEVELS
from .rehearsal import Rehearsal
from .wishes import Obstacle, Wish, clue_step, fewest_clues, has_symmetry

_BIGGER_BOARDS = [Shape.of(box) for box in ((2, 2), (2, 3), (3, 3))]
_MOST_CLUE_CHANGES = 8


def advice_for(wish: Wish, obstacle: Obstacle, rehearsal: Rehearsal) -> str:
    """Return a hint with the nearest wish that can be met, and for too high a count also a count that can."""
    fewer = _with_fewer(wish, obstacle, rehearsal) if obstacle.key == "count" else None
    other = None if obstacle.key == "rules" else _on_the_same_board(wish, obstacle, rehearsal)
    other = other or (_with_other_rules(wish, rehearsal) if wish.shape.rules else _on_a_bigger_board(wish, rehearsal))
    return "; or ".join(_in_words(wish, each) for each in (fewer, other) if each)


def _with_fewer(wish: Wish, obstacle: Obstacle, rehearsal: Rehearsal) -> Wish | None:
    # A smaller count keeps the earlier puzzles, except that a ramp is spread again.
    if obstacle.made and not isinstance(wish.clues, tuple):
        return replace(wish, count=obstacle.made)
    rehearsal.allow(searches=0.5)
    count = min(rehearsal.how_many(wish), wish.count - 1)
    rehearsal.allow(searches=0.5)
    while count and rehearsal.obstacle(replace(wish, count=count)):
        count = count * 3 // 4
    return replace(wish, count=count) if count else None


def _on_the_same_board(wish: Wish, obstacle: Obstacle, rehearsal: Rehearsal) -> Wish | None:
    """Give up the clues before the level, and the level before the symmetry."""
    rehearsal.allow(searches=0.5 if obstacle.key == "count" else 2)
    for loosened in _loosened(wish):
        if found := _with_other_clues(loosened, obstacle if loosened == wish else None, rehearsal):
            return found
        without_clues = replace(loosened, clues=None)
        if wish.clues is not None and not rehearsal.obstacle(without_clues):
            return without_clues
    return None


def _loosened(wish: Wish) -> Iterator[Wish]:
    """Yield the wish with each easier level in turn, and then all that again without symmetry."""
    levels = reversed(LEVELS[: LEVELS.index(wish.difficulty) + 1]) if wish.difficulty else ()
    difficulties = [*levels, None]
    symmetry = wish.symmetry if has_symmetry(wish.shape, wish.symmetry) else "rotational"
    for each in dict.fromkeys([symmetry, "none"]):
        for difficulty in difficulties:
            yield replace(wish, symmetry=each, difficulty=difficulty)


def _with_other_clues(wish: Wish, known: Obstacle | None, rehearsal: Rehearsal) -> Wish | None:
    """Draw the clues, or both ends of a ramp, away from each number that fails."""
    if wish.clues is None:
        return None if known or rehearsal.obstacle(wish) else wish
    shape, step = wish.shape, clue_step(wish.shape, wish.symmetry)
    fewest = fewest_clues(shape, wish.difficulty == "starter") if wish.unique else 0
    fewest, most = fewest + fewest % step, shape.cell_count - step
    ends = wish.clues if isinstance(wish.clues, tuple) else (wish.clues, wish.clues)
    for _ in range(_MOST_CLUE_CHANGES):
        if fewest > most:
            break
        first, last = (min(max(end + end % step, fewest), most) for end in ends)
        nearer = replace(wish, clues=first if first == last else (first, last))
        obstacle = known if known and nearer == wish else rehearsal.obstacle(nearer)
        if obstacle is None:
            return nearer
        if obstacle.clues is None or obstacle.key not in ("clues", "count"):
            break
        better = _likelier_clues(obstacle.clues, obstacle, shape, step)
        fewest, most = (better, most) if better > obstacle.clues else (fewest, better)
    return None


def _likelier_clues(failed: int, obstacle: Obstacle, shape: Shape, step: int) -> int:
    ranked = sorted(set(obstacle.reached) - {failed}, key=lambda clues: (abs(clues - failed), -clues))
    if ranked:
        # Among many, the nearest of all was a stroke of luck.
        return ranked[1 if len(ranked) > 3 else 0]
    # Half a board of clues makes the most different puzzles.
    return failed + step if failed < shape.cell_count // 2 else failed - step


def _on_a_bigger_board(wish: Wish, rehearsal: Rehearsal) -> Wish | None:
    for shape in _BIGGER_BOARDS:
        bigger = replace(wish, shape=shape, clues=None)
        rehearsal.allow(searches=0.25)
        if shape.cell_count > wish.shape.cell_count and not rehearsal.obstacle(bigger):
            return bigger
    # Any number of these is to be had, at the first try each.
    plain = replace(wish, shape=_BIGGER_BOARDS[-1], clues=None, difficulty=None, symmetry="none")
    rehearsal.allow(searches=math.inf)
    return None if rehearsal.obstacle(plain) else plain


def _with_other_rules(wish: Wish, rehearsal: Rehearsal) -> Wish | None:
    """Keep the rules on a bigger board if they fit any, then give up one of them, and at last all."""
    shape, kinds = wish.shape, rehearsal.kinds
    shapes = []
    if all(rule.name in kinds and rule.written in ("", "true") for rule in shape.rules):
        for bigger in (each for each in _BIGGER_BOARDS if each.symbols > shape.symbols):
            shapes.append(Shape.of(bigger.box, rules=[kinds[rule.name]._named(bigger.symbols) for rule in shape.rules]))
    for rule in shape.rules:
        with suppress(ShapeError):
            box = shape.box if shape.has_boxes else None
            shapes.append(Shape.of(box, shape.size, rules=[each for each in shape.rules if each is not rule]))
    for other in (replace(wish, shape=each, clues=None) for each in shapes):
        rehearsal.allow(searches=0.25)
        if not rehearsal.obstacle(other):
            return other
    return _on_a_bigger_board(wish, rehearsal)


def _in_words(wish: Wish, other: Wish) -> str:
    """Say what to change, in the keys of a stage file."""
    before, after = _keys(wish), _keys(other)
    changed = [key for key in after if after[key] != before[key]]
    written = [f"`{key}: {after[key]}`" for key in changed if after[key] is not None]
    left_out = [f"`{key}`" for key in changed if after[key] is None]
    parts = [f"ask for {join_words(written)}"] if written else []
    if other.shape.size != wish.shape.size or (other.shape.has_boxes and other.shape.box != wish.shape.box):
        box = f"`box: {size_text(other.shape.box)}` and " if other.shape.has_boxes else ""
        which = "another" if other.shape.size == wish.shape.size else "a bigger"
        parts.append(f"choose {which} board, with {box}`size: {size_text(other.shape.size)}`")
    kept = {rule.name for rule in other.shape.rules}
    if dropped := [quoted(rule.name) for rule in wish.shape.rules if rule.name not in kept]:
        parts.append(f"do without the {'rules' if len(dropped) > 1 else 'rule'} {join_words(dropped)}")
    if left_out:
        parts.append(f"leave {join_words(left_out)} out")
    return ", and ".join(parts)


def _keys(wish: Wish) -> dict[str, object]:
    clues = f"{{from: {wish.clues[0]}, to: {wish.clues[1]}}}" if isinstance(wish.clues, tuple) else wish.clues
    symmetry = None if wish.symmetry == "none" else wish.symmetry
    return {"count": wish.count, "difficulty": wish.difficulty, "clues": clues, "symmetry": symmetry}
