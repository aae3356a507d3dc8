"""The questions that the C kernel answers where it was built, and Python everywhere else."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from ..boards.shapes import SHAPES_REMEMBERED, Shape
from .conditions import BOX, LINE, Condition, allowed_symbols, implied_matches, implied_sums, stated_conditions

try:
    from .. import _kernel, _ruled
except ImportError:
    HAS_KERNEL = False
else:
    HAS_KERNEL = True

USES_KERNEL = HAS_KERNEL and os.environ.get("KS_PURE_PYTHON", "0") in ("", "0")
_MOST_NUMBERED = 256
"""The record of a single has one byte for its cluster or sum."""

TakeSingles = Callable[[bytes, bytes, int], tuple[bytes, bytes, bytes, bytes]]
_Search = Callable[[bytes, int], tuple[int, bytes | None]]
_SetUp = Callable[[int, tuple[int, ...], tuple[Condition, ...]], _Search]


@dataclass(frozen=True, slots=True)
class Searcher:
    """The questions, for one shape."""

    search: _Search
    """Count the solutions of some givens up to a limit, and return any one of them with the count."""
    singles_suffice: Callable[[bytes, int], bool]
    """Say whether the techniques up to a level, `normal` at most, finish a puzzle that has a solution."""
    try_first: Callable[[bytes], bytes | None] = lambda starts: None
    """Return what `first_solution` would for the empty board, if that is quickly found."""
    search_each: Callable[[bytes, int], tuple[bytes, bytes]] | None = None
    """A short cut: `search` with a limit of 2 on so many boards, end to end, with zeros for no solution."""
    take_singles: TakeSingles | None = None
    """A short cut through the grader's rounds of singles, which singles.py explains."""
    fill: Callable[[tuple[int, ...]], bytes | None] | None = None
    """A short cut: what `fill_by_throws` returns."""
    dig: Callable[[bytes, bytes, int, int], bytes] | None = None
    """A short cut: what `Dig.remove` leaves while the singles must suffice. native/ruled/ladder.h has its terms."""


def in_c(shape: Shape) -> Searcher:
    if shape.rules:
        stated = stated_conditions(shape)
        geometry = _ruled.geometry(shape.symbols, allowed_symbols(shape), stated)
        return Searcher(
            _quick_at_first(partial(_ruled.try_search, geometry), _under_rules(shape, stated, _ruled_in_c)),
            partial(_ruled.singles_suffice, geometry),
            partial(_ruled.try_first, geometry),
            take_singles=partial(_ruled.take_singles, geometry) if len(stated) <= _MOST_NUMBERED else None,
            dig=None if shape.uses_numbers else partial(_ruled.dig, geometry),
        )
    clusters = tuple((bytes(cluster.cells), cluster.is_box) for cluster in shape.clusters)
    geometry = _kernel.geometry(shape.symbols, shape.cell_count, clusters)
    return Searcher(
        partial(_kernel.search, geometry),
        partial(_kernel.singles_suffice, geometry),
        search_each=partial(_kernel.search_each, geometry),
        take_singles=partial(_kernel.take_singles, geometry),
        fill=partial(_kernel.fill, geometry),
    )


def in_python(shape: Shape) -> Searcher:
    from ..grading.position import Position
    from ..grading.techniques import ladder_suffices
    from .ruled_search import RuledBoard
    from .search import search

    def singles_suffice(givens: bytes, level: int) -> bool:
        return ladder_suffices(Position(shape, givens), level)

    if not shape.rules:
        return Searcher(partial(search, shape), singles_suffice)
    return Searcher(
        _under_rules(shape, stated_conditions(shape), lambda *board: RuledBoard(*board).search), singles_suffice
    )


def _ruled_in_c(symbols: int, allowed: tuple[int, ...], conditions: tuple[Condition, ...]) -> _Search:
    return partial(_ruled.search, _ruled.geometry(symbols, allowed, conditions))


def _quick_at_first(attempt: Callable[[bytes, int], tuple[int, bytes | None] | None], thorough: _Search) -> _Search:
    """What the rules imply takes far longer to work out than most puzzles to solve, so it waits for a hard one."""
    has_given_up = False

    def search(givens: bytes, limit: int) -> tuple[int, bytes | None]:
        nonlocal has_given_up
        if limit <= 2 and not has_given_up and (answer := attempt(givens, limit)):
            return answer
        has_given_up = True
        return thorough(givens, limit)

    return search


def _under_rules(shape: Shape, stated: tuple[Condition, ...], search_of: _SetUp) -> _Search:
    """Many shapes are made and never searched, so a search is set up when it is first asked."""
    ready: _Search | None = None

    def set_up() -> _Search:
        # That clusters cannot be filled is far quicker to show while no given or sum tells the symbols apart.
        clusters = tuple(each for each in stated if each.kind in (BOX, LINE))
        matches = implied_matches(shape)
        if not _can_be_filled(shape.symbols, clusters + matches, search_of):
            return lambda givens, limit: (0, None)
        return search_of(shape.symbols, allowed_symbols(shape), stated + matches + implied_sums(shape))

    def search(givens: bytes, limit: int) -> tuple[int, bytes | None]:
        nonlocal ready
        ready = ready or set_up()
        return ready(givens, limit)

    return search


def _can_be_filled(symbols: int, clusters: tuple[Condition, ...], search_of: _SetUp) -> bool:
    anything = ((1 << symbols) - 1,) * symbols**2
    return search_of(symbols, anything, clusters)(bytes(symbols**2), 1)[0] > 0


searcher = lru_cache(SHAPES_REMEMBERED)(in_c if USES_KERNEL else in_python)
