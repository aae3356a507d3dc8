"""A board with rules, as both searches take it. A set of symbols is the bits of an integer, with bit 0 for symbol 1."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations
from typing import NamedTuple

from ..boards.bits import members, set_of
from ..boards.rules import Only, Pairs, Sum
from ..boards.shapes import CLUSTERS_REMEMBERED, SHAPES_REMEMBERED, Shape

BOX, LINE, GROUP, SUM, PAIRS, BALANCE, MATCH = range(7)
"""A line is any full cluster but a box, and a group is one that is not full. A balance adds the cells of its first
side and takes away the rest, which need not differ. The two sides of a match hold the same symbols."""

_LONGEST_BALANCE = 7
_LONGEST_MATCH = 12


class Condition(NamedTuple):
    kind: int
    cells: bytes
    total: int = 0
    added: int = 0
    """How many cells are on the first side of a balance or a match."""
    partners: tuple[int, ...] = ()
    """For each symbol in the first cell of a pair, those that the second may hold."""


def allowed_symbols(shape: Shape) -> tuple[int, ...]:
    allowed = [(1 << shape.symbols) - 1] * shape.cell_count
    for each in shape.constraints:
        if isinstance(each, Only):
            symbols = sum(1 << (symbol - 1) for symbol in each.symbols)
            for cell in each.cells:
                allowed[cell] &= symbols
    return tuple(allowed)


def stated_conditions(shape: Shape) -> tuple[Condition, ...]:
    """Return what the clusters, sums and pairs say."""
    conditions = []
    for each in shape.constraints:
        if isinstance(each, Sum):
            conditions.append(Condition(SUM, bytes(sorted(each.cells)), each.total))
        elif isinstance(each, Pairs):
            conditions.append(Condition(PAIRS, bytes(each.cells), partners=_partners(each.allowed, shape.symbols)))
    summed = {each.cells for each in conditions if each.kind == SUM}
    for cluster in shape.clusters:
        condition = _distinct(BOX if cluster.is_box else LINE if cluster.full else GROUP, cluster.cells)
        if cluster.full or condition.cells not in summed:
            conditions.append(condition)
    return tuple(conditions)


@lru_cache(CLUSTERS_REMEMBERED)
def _distinct(kind: int, cells: tuple[int, ...]) -> Condition:
    return Condition(kind, bytes(cells))


@lru_cache(SHAPES_REMEMBERED)
def _partners(allowed: tuple[tuple[int, int], ...], symbols: int) -> tuple[int, ...]:
    partners = [0] * symbols
    for one, other in allowed:
        partners[one - 1] |= 1 << (other - 1)
    return tuple(partners)


def implied_matches(shape: Shape) -> tuple[Condition, ...]:
    """Some lines hold what as many regions do, so where they do not overlap they hold the same."""
    regions = [] if shape.has_boxes else [set_of(cells) for cells in shape.regions]
    found: dict[Condition, None] = {}
    for lines in _runs_of_lines(shape.symbols) if regions else ():
        overlaps = sorted(((region & lines).bit_count(), region) for region in regions)
        nearest = sum(region for _, region in overlaps[-lines.bit_count() // shape.symbols :])
        if 0 < (lines ^ nearest).bit_count() <= _LONGEST_MATCH:
            first, second = sorted(bytes(members(side)) for side in (lines & ~nearest, nearest & ~lines))
            found[Condition(MATCH, first + second, added=len(first))] = None
    return tuple(found)


def implied_sums(shape: Shape) -> tuple[Condition, ...]:
    """Whole clusters have a known sum, and so has what their cages leave. A search alone is slow to find that out."""
    cages = [(set_of(each.cells), each.total) for each in shape.constraints if isinstance(each, Sum)]
    if not cages:
        return ()
    full = [set_of(cluster.cells) for cluster in shape.clusters if cluster.full]
    whole = shape.symbols * (shape.symbols + 1) // 2
    found: dict[Condition, None] = {}
    for area in _areas(shape):
        for plus, minus, total in _leftovers(area, area.bit_count() // shape.symbols * whole, cages):
            do_differ = not minus and any(plus & cluster == plus != cluster for cluster in full)
            if do_differ and plus and 0 < total <= whole:
                found[Condition(SUM, bytes(members(plus)), total)] = None
            elif (plus | minus).bit_count() <= _LONGEST_BALANCE and (plus or minus or total):
                found[Condition(BALANCE, bytes([*members(plus), *members(minus)]), total, plus.bit_count())] = None
    return tuple(found)


@cache
def _runs_of_lines(side: int) -> tuple[int, ...]:
    rows = [set_of(range(row * side, (row + 1) * side)) for row in range(side)]
    columns = [set_of(range(column, side * side, side)) for column in range(side)]
    return tuple(run for lines in (rows, columns) for first in range(side) for run in accumulate(lines[first:]))


def _areas(shape: Shape) -> Iterator[int]:
    """Yield each run of rows and of columns, and each region alone and with another."""
    yield from _runs_of_lines(shape.symbols)
    regions = [set_of(cells) for cells in shape.regions]
    yield from regions
    yield from map(sum, combinations(regions, 2))


def _leftovers(area: int, total: int, cages: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """Yield cells to add, cells to take away, and the result: without the cages inside, and those mostly inside."""
    for cage, its_total in cages:
        if cage & area == cage:
            area, total = area ^ cage, total - its_total
    yield area, 0, total
    outside = 0
    for cage, its_total in cages:
        if 2 * (cage & area).bit_count() >= cage.bit_count() and not cage & outside:
            area, outside, total = area & ~cage, outside | cage & ~area, total - its_total
    if outside:
        yield area, outside, total
