"""The next move on a board with rules, and only those steps before it that lead there.

A rule rules out a great deal, and little of that helps. So the steps are first taken on a copy, until a cell can be
marked, and then those are kept that the mark rests on.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from .position import Position
from .steps import EASY, EVIL, LEVEL_OF, NORMAL, Step
from .techniques import RULED_LADDER, Technique, take

_Candidate = tuple[int, int]
_BY_COUNTING = ("last cell", "last cell of a cage", "rest of a sum")
_MARKING = {*_BY_COUNTING, "hidden single in a box", "hidden single in a line", "naked single"}
_MARKS = [(LEVEL_OF[name], technique) for name, technique in RULED_LADDER.items() if name in _MARKING]


def _tiers() -> Iterator[tuple[int, list[Technique]]]:
    """The simple ways to rule out are tried together, so that the one that helps is among them."""
    names = (name for name in RULED_LADDER if name not in _MARKING)
    for _, alike in groupby(names, key=lambda name: name if LEVEL_OF[name] > NORMAL else LEVEL_OF[name]):
        tier = list(alike)
        yield LEVEL_OF[tier[0]], [RULED_LADDER[name] for name in tier]


_TIERS = list(_tiers())


def lead_to_marks(
    position: Position, level: int, free_choice: Callable[[Position], list[Step]]
) -> tuple[list[Step], list[Step]]:
    """Return steps that rule out, and then steps that mark; none at all where no technique helps.

    `level` has been needed already, so its marks come before any ruling out.
    """
    ahead = position.copy()
    waves: list[list[Step]] = []
    for allowed in range(level, EVIL + 1):
        while not (marks := _marks(ahead, allowed)) and (wave := _wave(ahead, allowed)):
            waves.append(wave)
            for step in wave:
                take(ahead, step)
        if allowed > level and waves and marks and (direct := _marks(position, allowed)):
            return [], direct
        if marks := marks or free_choice(ahead):
            if not waves:
                return [], marks
            ways = ((_leading_to(mark, waves, position), [mark]) for mark in marks)
            return min(ways, key=lambda way: len(way[0]))
    return [], []


def _marks(position: Position, level: int) -> list[Step]:
    for needs, technique in _MARKS:
        if needs <= level and (steps := list(technique(position))):
            by_cell = {step.cells[0]: step for step in reversed(steps)}
            return steps[:1] if needs > NORMAL else [step for step in steps if by_cell[step.cells[0]] is step]
    return []


def _wave(position: Position, level: int) -> list[Step]:
    for needs, techniques in _TIERS:
        if needs <= level and (steps := [step for technique in techniques for step in technique(position)]):
            return steps
    return []


def _leading_to(mark: Step, waves: Sequence[Sequence[Step]], position: Position) -> list[Step]:
    """Go back through the waves, and take from each the fewest steps that rule out what the later ones rest on."""
    symbols = position.shape.symbols
    needed = set(_rests_on(mark, symbols))
    kept: list[Step] = []
    for wave in reversed(waves):
        useful = [step for step in wave if not needed.isdisjoint(step.removes)]
        chosen = []
        while useful:
            chosen.append(max(useful, key=lambda step: len(needed.intersection(step.removes))))
            needed.difference_update(chosen[-1].removes)
            useful = [step for step in useful if not needed.isdisjoint(step.removes)]
        needed.update(each for step in chosen for each in _rests_on(step, symbols))
        kept[:0] = chosen
    return list(_without_repeats(kept))


def _rests_on(step: Step, symbols: int) -> Iterable[_Candidate]:
    """Return the candidates whose absence may be part of a step's reason."""
    if step.technique in _BY_COUNTING or (step.removes and LEVEL_OF[step.technique] == EASY):
        return ()
    if step.clusters and not step.technique.startswith("naked"):
        return ((cell, symbol) for cluster in step.clusters for cell in cluster.cells for symbol in step.symbols)
    return ((cell, symbol) for cell in step.cells for symbol in range(1, symbols + 1))


def _without_repeats(steps: Iterable[Step]) -> Iterator[Step]:
    gone: set[_Candidate] = set()
    for step in steps:
        yield step._replace(removes=tuple(each for each in step.removes if each not in gone))
        gone.update(step.removes)
