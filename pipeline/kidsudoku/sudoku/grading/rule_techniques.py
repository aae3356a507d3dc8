"""The ways in which people use sums, pairs and shades. Each yields every step of its kind that is open."""

from collections.abc import Iterator, Sequence

from ..boards.bits import members
from ..boards.rules import Pairs, Sum
from ..solving.narrowing import summing, ways_to_sum
from .position import Position
from .steps import Step


def last_cell_of_a_cage(position: Position) -> Iterator[Step]:
    for cage, open_cells, left in _open_cages(position):
        if len(open_cells) == 1:
            others = (cell for cell in cage.cells if cell not in open_cells)
            yield Step("last cell of a cage", (*open_cells, *others), (left,))


def mark_on_a_cell(position: Position) -> Iterator[Step]:
    for only in position.layout.onlys:
        for cell in only.cells:
            if removes := tuple((cell, each) for each in position.candidates(cell) if each not in only.symbols):
                yield Step("mark on a cell", (cell,), (), removes=removes)


def mark_between_cells(position: Position) -> Iterator[Step]:
    """Goes by the partner's symbol or, while it is empty, takes it that it could be any."""
    anything = range(1, position.shape.symbols + 1)
    for pairs in position.layout.pairs:
        held = [[position.marks[cell]] if position.marks[cell] else anything for cell in pairs.cells]
        yield from _unpaired("mark between cells", position, pairs, held)


def mark_between_open_cells(position: Position) -> Iterator[Step]:
    for pairs in position.layout.pairs:
        if all(held := [position.candidates(cell) for cell in pairs.cells]):
            yield from _unpaired("mark between open cells", position, pairs, held)


def only_pair_for_a_sum(position: Position) -> Iterator[Step]:
    for cage, open_cells, left in _open_cages(position):
        if len(open_cells) == 2 and (symbols := _in_some_way(position, cage, 2, left)).bit_count() == 2:
            pair = tuple(each + 1 for each in members(symbols))
            if removes := _all_but(position, open_cells, [symbols] * 2):
                yield Step("only pair for a sum", cage.cells, pair, removes=removes)


def no_way_to_a_sum(position: Position) -> Iterator[Step]:
    """Two cells are tried against each other's candidates. For more, only the sum counts."""
    for cage, open_cells, left in _open_cages(position):
        if len(open_cells) == 2:
            kept = _summing(position, open_cells, left)
        else:
            kept = [_in_some_way(position, cage, len(open_cells), left)] * len(open_cells)
        if len(open_cells) > 1 and (removes := _all_but(position, open_cells, kept)):
            yield Step("no way to a sum", cage.cells, (), removes=removes)


def no_way_to_a_long_sum(position: Position) -> Iterator[Step]:
    for cage, open_cells, left in _open_cages(position):
        if len(open_cells) > 2 and (removes := _all_but(position, open_cells, _summing(position, open_cells, left))):
            yield Step("no way to a long sum", cage.cells, (), removes=removes)


def rest_of_a_sum(position: Position) -> Iterator[Step]:
    """A full cluster has a known sum, and cages take in all of its open cells but one."""
    cages = [(sum(1 << cell for cell in open_cells), left) for _, open_cells, left in _open_cages(position)]
    for cluster, mask in position.layout.full if cages else ():
        rest = position.empty & mask
        total = sum(range(len(cluster.cells) + 1)) - sum(position.marks[cell] for cell in cluster.cells)
        for cells, left in cages:
            if cells & rest == cells:
                rest, total = rest ^ cells, total - left
        if rest.bit_count() == 1:
            yield Step("rest of a sum", (rest.bit_length() - 1,), (total,), (cluster,))


def _open_cages(position: Position) -> Iterator[tuple[Sum, list[int], int]]:
    """Yield each with its empty cells, and what those add up to."""
    marks = position.marks
    for cage in position.layout.sums:
        if open_cells := [cell for cell in cage.cells if not marks[cell]]:
            yield cage, open_cells, cage.total - sum([marks[cell] for cell in cage.cells])


def _in_some_way(position: Position, cage: Sum, size: int, left: int) -> int:
    """As in all the sums' tables, bit 0 is the symbol 1."""
    barred = sum(1 << position.marks[cell] >> 1 for cell in cage.cells) | -1 << position.shape.symbols
    symbols = 0
    for way in ways_to_sum(size, left):
        symbols |= 0 if way & barred else way
    return symbols


def _summing(position: Position, cells: Sequence[int], left: int) -> Sequence[int]:
    candidates = tuple(sum(1 << (each - 1) for each in position.candidates(cell)) for cell in cells)
    return summing(candidates, left) or [0] * len(cells)


def _all_but(position: Position, cells: Sequence[int], kept: Sequence[int]) -> tuple[tuple[int, int], ...]:
    pairs = zip(cells, kept, strict=True)
    return tuple((cell, each) for cell, own in pairs for each in position.candidates(cell) if not own >> (each - 1) & 1)


def _unpaired(name: str, position: Position, pairs: Pairs, held: Sequence[Sequence[int]]) -> Iterator[Step]:
    if position.marks[pairs.cells[0]] and position.marks[pairs.cells[1]]:
        return
    first = second = 0
    for one, other in pairs.allowed:
        if one in held[0] and other in held[1]:
            first, second = first | 1 << (one - 1), second | 1 << (other - 1)
    if removes := _all_but(position, pairs.cells, (first, second)):
        yield Step(name, pairs.cells, (), removes=removes)
