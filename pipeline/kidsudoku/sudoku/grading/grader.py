"""Solving as a person does, to learn the steps, the level and the effort."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..boards.bits import members
from ..boards.shapes import Shape
from ..solving.kernel import searcher
from ..solving.solver import solve, with_symbol
from .leading import lead_to_marks
from .position import Position
from .singles import Singles, advance
from .steps import EASY, LEVELS, NORMAL, STARTER, Step
from .techniques import LADDER, hidden_single_in_box, hidden_single_in_line, take

# What a step beyond the singles costs, in searches of the whole board. docs/performance.md has the method.
_HARD_STEP = 4
_RULE_STEP = 0.25

_Round = tuple[Position, list[Step]]


@dataclass(frozen=True, slots=True)
class Grade:
    level: str
    """One of LEVELS: the hardest reasoning that is needed."""
    effort: float
    """About how many cells a person looks at before the puzzle is done."""


def solving_steps(shape: Shape, givens: bytes, solution: bytes | None = None) -> list[Step]:
    """Return the steps that solve a puzzle, the easiest first at each point.

    Where there are several solutions, they lead to `solution`, or else to the smallest.
    Raises ValueError when there is none.
    """
    steps: list[Step] = []
    for part in _rounds(shape, givens, solution):
        steps += part.steps(shape) if isinstance(part, Singles) else part[1]
    return steps


def grade(shape: Shape, givens: bytes, solution: bytes | None = None) -> Grade:
    """Grade a puzzle by its solving steps. Raises ValueError when it has no solution."""
    level, effort = STARTER, 0.0
    for part in _rounds(shape, givens, solution):
        if isinstance(part, Singles):
            for needs, count, empty, open_moves in part.rounds():
                level = needs if needs > level else level
                effort += _singles_effort(count, empty, open_moves)
            continue
        position, steps = part
        needs = LEVELS.index(steps[0].level)
        level = max(level, needs)
        empty = position.empty.bit_count()
        if needs > NORMAL:
            effort += _HARD_STEP * empty
        elif steps[0].removes:
            effort += _RULE_STEP * empty
        elif steps[0].technique == "free choice":
            effort += 1
        else:
            effort += _singles_effort(len(steps), empty, _open_moves(position))
    return Grade(LEVELS[level], round(effort, 1))


def _singles_effort(count: int, empty: int, open_moves: int) -> float:
    """The more easy moves are open among the empty cells, the sooner the eye falls on one."""
    return count * empty / (open_moves + 1)


def _open_moves(position: Position) -> int:
    return sum(len({step.cells for step in each(position)}) for each in (hidden_single_in_box, hidden_single_in_line))


def _rounds(shape: Shape, givens: bytes, solution: bytes | None) -> Iterator[_Round | Singles]:
    """Yield the position before each round of steps: all open singles of the easiest kind, or one other step.

    Where the kernel can take rounds of singles, they come as it gives them.
    """
    verdict = solve(shape, givens)
    if verdict.solution is None:
        raise ValueError("this puzzle has no solution")
    solution = solution or verdict.solution
    take_singles = searcher(shape).take_singles
    level = STARTER
    # From `easy` on, what a sum or a mark rules out comes before a harder single.
    unrivalled = EASY if shape.uses_numbers else NORMAL
    if take_singles and verdict.solutions == 1:
        # Most puzzles end here, and never need a position.
        yield (singles := Singles(*take_singles(givens, b"", unrivalled)))
        if 0 not in (givens := singles.marks):
            return
        level = max((needs for needs, *_ in singles.rounds()), default=STARTER)
    position = Position(shape, givens)
    if shape.rules:
        yield from _rounds_under_rules(position, solution, level, may_choose=verdict.solutions > 1)
    while position.empty:
        steps: list[Step] = []
        may_choose = verdict.solutions > 1
        exhausted = -1
        if take_singles:
            exhausted = min(level, NORMAL) if may_choose else NORMAL
            yield advance(position, take_singles, exhausted)
            if not position.empty:
                return
        for needs, technique in LADDER:
            if needs <= exhausted:
                continue
            # A free choice costs nothing, so it comes before any reasoning harder than that used so far.
            if may_choose and needs > level:
                steps, may_choose = _free_choice(position, solution), False
            steps = steps or _distinct(technique(position), needs)
            if steps:
                break
        steps = steps or (_free_choice(position, solution) if may_choose else []) or [_trial(position, solution)]
        level = max(level, LEVELS.index(steps[0].level))
        yield position, steps
        for step in steps:
            take(position, step)


def _rounds_under_rules(
    position: Position, solution: bytes, level: int, may_choose: bool
) -> Iterator[_Round | Singles]:
    """`level` has been needed already."""
    take_singles = searcher(position.shape).take_singles
    while position.empty:
        if take_singles:
            yield advance(position, take_singles, min(level, NORMAL))
            if not position.empty:
                return
        leading, marks = lead_to_marks(
            position, level, lambda ahead: _free_choice(ahead, solution) if may_choose else []
        )
        for steps in (*([step] for step in leading), marks or [_trial(position, solution)]):
            level = max(level, LEVELS.index(steps[0].level))
            yield position, steps
            for step in steps:
                take(position, step)


def _distinct(steps: Iterator[Step], level: int) -> list[Step]:
    if level > NORMAL:
        return list(islice(steps, 1))
    by_cell: dict[tuple[int, ...], Step] = {}
    for step in steps:
        by_cell.setdefault(step.cells, step)
    return list(by_cell.values())


def _by_fewest_candidates(position: Position) -> list[int]:
    return sorted(members(position.empty), key=lambda cell: len(position.candidates(cell)))


def _free_choice(position: Position, solution: bytes) -> list[Step]:
    """Find a cell that has several candidates, none of which is wrong."""
    search, board = searcher(position.shape).search, bytes(position.marks)
    for cell in _by_fewest_candidates(position):
        others = [symbol for symbol in position.candidates(cell) if symbol != solution[cell]]
        if others and all(search(with_symbol(board, cell, symbol), 1)[0] for symbol in others):
            return [Step("free choice", (cell,), (solution[cell],))]
    return []


def _trial(position: Position, solution: bytes) -> Step:
    fewest = position.cells_with(0, 0) or position.cells_with(1, 1) or position.cells_with(2, 2)
    cell = next(members(fewest)) if fewest else _by_fewest_candidates(position)[0]
    return Step("trial", (cell,), (solution[cell],))
