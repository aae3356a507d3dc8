"""The ways in which people solve a sudoku. Each yields the steps of its kind that are open.

"It has to go somewhere" holds only in a full cluster, so every technique that rests on it looks at no other.

Some cells and symbols that are bound to each other leave the rest bound likewise, and both halves rule out the same.
So a subset or a fish is not looked for where its other half would be found earlier on the ladder.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import combinations

from ..boards.bits import members
from ..boards.shapes import Cluster
from ..solving.kernel import TakeSingles
from . import rule_techniques
from .looking import for_each_symbol, in_each_cluster
from .position import EVERY_LAYER, Masked, Position, Weave, layered_symbols
from .singles import advance
from .steps import LEVEL_OF, NORMAL, TECHNIQUES, Step

Technique = Callable[[Position], Iterator[Step]]


def last_cell(position: Position) -> Iterator[Step]:
    empty = position.empty
    for cluster, mask in position.layout.full:
        if (empty & mask).bit_count() == 1:
            cell = (empty & mask).bit_length() - 1
            for symbol in position.candidates(cell):
                yield Step("last cell", (cell,), (symbol,), (cluster,))


def hidden_single_in_box(position: Position) -> Iterator[Step]:
    return _only_place("hidden single in a box", position, position.layout.boxes)


def hidden_single_in_line(position: Position) -> Iterator[Step]:
    return _only_place("hidden single in a line", position, position.layout.full_lines)


def naked_single(position: Position) -> Iterator[Step]:
    for cell in members(position.cells_with(1, 1)):
        for symbol in position.candidates(cell):
            yield Step("naked single", (cell,), (symbol,))


def pointing(position: Position) -> Iterator[Step]:
    return _confined("pointing", position, position.layout.boxes)


def claiming(position: Position) -> Iterator[Step]:
    return _confined("claiming", position, position.layout.full_lines)


def naked_subset(name: str, size: int, position: Position) -> Iterator[Step]:
    """Some cells of a cluster have no more candidates between them than there are of those cells."""
    empty, few = position.empty, position.cells_with(2, size)

    def look(cluster: Cluster, mask: int, layers: int) -> Iterator[Step]:
        here = {cell: layers >> cell & EVERY_LAYER for cell in cluster.cells if few >> cell & 1}
        for cells, held in _tight_groups(here, size):
            symbols = layered_symbols(held)
            if removes := _candidates_in(position, mask & ~sum(1 << cell for cell in cells), symbols):
                yield Step(name, cells, symbols, (cluster,), removes=removes)

    clusters = (
        (cluster, mask)
        for cluster, mask in position.layout.everything
        if (few & mask).bit_count() >= size and ((empty & mask).bit_count() >= 2 * size or not cluster.full)
    )
    return in_each_cluster(name, position, clusters, look)


def hidden_subset(name: str, size: int, position: Position) -> Iterator[Step]:
    """Some symbols have no more places in a cluster between them than there are of those symbols."""
    empty, everywhere = position.empty, [pair for pair in position.places.items() if pair[1]]

    def look(cluster: Cluster, mask: int, layers: int) -> Iterator[Step]:
        few = {symbol: here for symbol, places in everywhere if 1 < (here := places & mask).bit_count() <= size}
        for symbols, cells in _tight_groups(few, size):
            if removes := _candidates_in(position, cells, [each for each in position.places if each not in symbols]):
                yield Step(name, tuple(members(cells)), symbols, (cluster,), removes=removes)

    clusters = (pair for pair in position.layout.full if (empty & pair[1]).bit_count() > 2 * size)
    return in_each_cluster(name, position, clusters, look)


def fish(name: str, size: int, position: Position) -> Iterator[Step]:
    """A symbol's places in some rows lie in as many columns, or the other way round."""

    def look(weave: Weave, symbol: int, places: int) -> Iterator[Step]:
        lines, crossing, span = weave
        if len(lines) == len(crossing) < position.marks.count(symbol) + 2 * size:
            return
        spans = {
            number: span(here)
            for number, (_, mask) in enumerate(lines)
            if 1 < (here := places & mask).bit_count() <= size
        }
        for numbers, crossed in _tight_groups(spans, size):
            bases, base_masks = zip(*(lines[number] for number in numbers), strict=True)
            covers, cover_masks = zip(*(crossing[index] for index in members(crossed)), strict=True)
            if removes := _candidates_in(position, sum(cover_masks) & ~sum(base_masks), [symbol]):
                yield Step(name, tuple(members(places & sum(base_masks))), (symbol,), bases, covers, removes)

    for index, weave in enumerate(position.layout.weaves):
        yield from for_each_symbol(f"{name} {index}", position, partial(look, weave))


def xy_wing(position: Position) -> Iterator[Step]:
    """A cell is X or Y. It sees one cell that is X or Z, and one that is Y or Z. One of those two is Z."""
    peers = position.layout.peers
    few, layers = position.cells_with(0, 2), position.layers()
    pairs = {cell: layers >> cell & EVERY_LAYER for cell in members(few)}
    for pivot, own in pairs.items():
        partners = [cell for cell in members(peers[pivot] & few) if (pairs[cell] & own).bit_count() == 1]
        for one, other in combinations(partners, 2):
            if pairs[one] ^ pairs[other] == own:
                shared = layered_symbols(pairs[one] & pairs[other])
                if removes := _candidates_in(position, peers[one] & peers[other], shared):
                    yield Step("XY-wing", (pivot, one, other), shared, removes=removes)


def _only_place(name: str, position: Position, clusters: Masked) -> Iterator[Step]:
    for symbol, places in position.places.items():
        if places:
            for cluster, mask in clusters:
                if (places & mask).bit_count() == 1:
                    yield Step(name, ((places & mask).bit_length() - 1,), (symbol,), (cluster,))


def _confined(name: str, position: Position, clusters: Masked) -> Iterator[Step]:
    """A symbol's places in one cluster all lie in a second, so it goes nowhere else in the second."""
    crossings, around = position.layout.crossings, position.layout.around

    def look(symbol: int, places: int) -> Iterator[Step]:
        for cluster, mask in clusters:
            if (here := places & mask) and places & around(here) != here:
                for other, other_mask in crossings[here.bit_length() - 1]:
                    if here & other_mask == here and places & other_mask != here:
                        removes = _candidates_in(position, other_mask & ~mask, [symbol])
                        yield Step(name, tuple(members(here)), (symbol,), (cluster,), (other,), removes)

    return for_each_symbol(name, position, look)


def _tight_groups(sets: Mapping[int, int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Return each two or three keys whose sets have just as many members between them, with those members."""
    if len(sets) < size:
        return []
    return [
        (keys, union)
        for keys in combinations(sets, size)
        if (union := sets[keys[0]] | sets[keys[1]] | sets[keys[-1]]).bit_count() == size
    ]


def _candidates_in(position: Position, cells: int, symbols: Iterable[int]) -> tuple[tuple[int, int], ...]:
    places = position.places
    return tuple([(cell, each) for each in symbols if places[each] & cells for cell in members(places[each] & cells)])


RULED_LADDER: dict[str, Technique] = {
    "last cell": last_cell,
    "last cell of a cage": rule_techniques.last_cell_of_a_cage,
    "hidden single in a box": hidden_single_in_box,
    "mark on a cell": rule_techniques.mark_on_a_cell,
    "mark between cells": rule_techniques.mark_between_cells,
    "only pair for a sum": rule_techniques.only_pair_for_a_sum,
    "hidden single in a line": hidden_single_in_line,
    "naked single": naked_single,
    "mark between open cells": rule_techniques.mark_between_open_cells,
    "no way to a sum": rule_techniques.no_way_to_a_sum,
    "rest of a sum": rule_techniques.rest_of_a_sum,
    "pointing": pointing,
    "claiming": claiming,
    "naked pair": partial(naked_subset, "naked pair", 2),
    "hidden pair": partial(hidden_subset, "hidden pair", 2),
    "no way to a long sum": rule_techniques.no_way_to_a_long_sum,
    "naked triple": partial(naked_subset, "naked triple", 3),
    "hidden triple": partial(hidden_subset, "hidden triple", 3),
    "X-wing": partial(fish, "X-wing", 2),
    "swordfish": partial(fish, "swordfish", 3),
    "XY-wing": xy_wing,
}
"""Each technique, the easiest first."""
_WHOLE_LADDER = tuple((LEVEL_OF[name], each) for name, each in RULED_LADDER.items())
LADDER = tuple((LEVEL_OF[name], each) for name, each in RULED_LADDER.items() if name in TECHNIQUES)
"""Those that a classic board has a use for, each with its level."""


def take(position: Position, step: Step) -> None:
    """Carry a step out."""
    if not step.removes:
        position.mark(step.cells[0], step.symbols[0])
    for cell, symbol in step.removes:
        position.rule_out(cell, symbol)


def ladder_suffices(position: Position, level: int, take_singles: TakeSingles | None = None) -> bool:
    """Say whether the techniques up to a level finish a puzzle that has a solution."""
    ladder = _WHOLE_LADDER if position.shape.rules else LADDER
    if position.shape.uses_numbers:
        take_singles = None  # Singles are then not all that there is up to `normal`.
    techniques = [each for needs, each in ladder if needs <= level and (needs > NORMAL or not take_singles)]
    while position.empty:
        if take_singles:
            advance(position, take_singles, min(level, NORMAL))
            if not position.empty:
                break
        # No true step can spoil another, so all that are open are taken at once.
        steps = next(filter(None, (list(technique(position)) for technique in techniques)), None)
        if steps is None:
            return False
        for step in steps:
            take(position, step)
    return True
