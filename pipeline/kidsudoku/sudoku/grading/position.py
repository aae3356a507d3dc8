"""A board in the middle of being solved, as the techniques see it.

A set of cells is the bits of an integer, and so is a set of symbols, with bit 1 for symbol 1.
"""

import copy
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from ..boards.bits import members, set_of
from ..boards.rules import Only, Pairs, Sum
from ..boards.shapes import CLUSTERS_REMEMBERED, SHAPES_REMEMBERED, Cluster, Shape

Masked = tuple[tuple[Cluster, int], ...]
"""Clusters, each with its set of cells."""
_LAYER = 81
EVERY_LAYER = sum(1 << _LAYER * index for index in range(9))


def layered_symbols(layers: int) -> tuple[int, ...]:
    """Return the symbols that one cell has in `Position.layers`."""
    return tuple([bit // _LAYER + 1 for bit in members(layers)])


class Weave(NamedTuple):
    """The full rows and all the columns, or the other way round."""

    lines: Masked
    crossing: Masked
    span: Callable[[int], int]
    """The set of the crossing lines, by index, in which some cells lie."""


@dataclass(frozen=True, slots=True)
class Layout:
    """A shape's clusters, sorted as the techniques ask for them."""

    everything: Masked
    full: Masked
    boxes: Masked
    full_lines: Masked
    """Rows and columns that are full, and are no box."""
    crossings: tuple[Masked, ...]
    """For each cell, the clusters that it lies in."""
    around: Callable[[int], int]
    """The cells of every cluster that takes in all of some cells."""
    in_every_layer: dict[int, int]
    """For the cells of a cluster, those cells in each of `Position.layers`."""
    weaves: tuple[Weave, Weave]
    peers: tuple[int, ...]
    sums: tuple[Sum, ...]
    pairs: tuple[Pairs, ...]
    onlys: tuple[Only, ...]


@lru_cache(SHAPES_REMEMBERED)
def _layout(shape: Shape) -> Layout:
    masked = tuple((cluster, set_of(cluster.cells)) for cluster in shape.clusters)
    crossings: list[list[tuple[Cluster, int]]] = [[] for _ in range(shape.cell_count)]
    seen = [0] * shape.cell_count
    for pair in masked:
        for cell in pair[0].cells:
            crossings[cell].append(pair)
            seen[cell] |= pair[1]
    return Layout(
        everything=masked,
        full=tuple(pair for pair in masked if pair[0].full),
        boxes=tuple(pair for pair in masked if pair[0].is_box),
        full_lines=tuple(pair for pair in masked if pair[0].full and not pair[0].is_box),
        crossings=tuple(map(tuple, crossings)),
        around=cache(partial(_around, masked)),
        in_every_layer={mask: mask * EVERY_LAYER for _, mask in masked},
        weaves=(_weave(masked, "row", "column"), _weave(masked, "column", "row")),
        peers=tuple([cells & ~(1 << cell) for cell, cells in enumerate(seen)]),
        sums=tuple(each for each in shape.constraints if isinstance(each, Sum)),
        pairs=tuple(each for each in shape.constraints if isinstance(each, Pairs)),
        onlys=tuple(each for each in shape.constraints if isinstance(each, Only)),
    )


@lru_cache(CLUSTERS_REMEMBERED)
def _around(clusters: Masked, cells: int) -> int:
    return reduce(or_, (mask for _, mask in clusters if cells & mask == cells))


def _weave(clusters: Masked, kind: str, crossing_kind: str) -> Weave:
    lines = tuple(pair for pair in clusters if pair[0].full and pair[0].kind == kind)
    crossing = tuple(pair for pair in clusters if pair[0].kind == crossing_kind)

    @cache
    def span(cells: int) -> int:
        return sum(1 << index for index, (_, mask) in enumerate(crossing) if cells & mask)

    return Weave(lines, crossing, span)


class Position:
    """The marks, and for each symbol the empty cells where it may still go."""

    def __init__(self, shape: Shape, board: bytes) -> None:
        self.shape = shape
        self.layout = _layout(shape)
        self.marks = bytearray(board)
        self.empty = sum(1 << cell for cell, symbol in enumerate(board) if not symbol)
        self.places = dict.fromkeys(range(1, shape.symbols + 1), self.empty)
        for symbol, peers in zip(board, self.layout.peers, strict=True):
            if symbol:
                self.places[symbol] &= ~peers
        self.barren: defaultdict[str, set[int]] = defaultdict(set)
        """For a technique, the patterns of candidates in which it has found nothing. Copies share them."""

    def copy(self) -> "Position":
        twin = copy.copy(self)
        twin.marks, twin.places = self.marks.copy(), self.places.copy()
        return twin

    def mark(self, cell: int, symbol: int) -> None:
        self.marks[cell] = symbol
        self.empty &= ~(1 << cell)
        places, empty = self.places, self.empty
        places[symbol] &= ~self.layout.peers[cell]
        for each in places:
            places[each] &= empty

    def rule_out(self, cell: int, symbol: int) -> None:
        self.places[symbol] &= ~(1 << cell)

    def candidates(self, cell: int) -> list[int]:
        return [symbol for symbol, places in self.places.items() if places >> cell & 1]

    def layers(self) -> int:
        """Return all the places as one set: with a layer of cells for each symbol, the lowest for symbol 1."""
        layers = 0
        for places in reversed(self.places.values()):
            layers = layers << _LAYER | places
        return layers

    def cells_with(self, fewest: int, most: int) -> int:
        """Return the empty cells that have so many candidates, which may be up to three."""
        one = two = three = four = 0
        for places in self.places.values():
            four |= three & places
            three |= two & places
            two |= one & places
            one |= places
        at_least = (self.empty, one, two, three, four)
        return at_least[fewest] & ~at_least[most + 1]
