"""The search for solutions, in Python.

An *option* is one symbol in one cell, and a set of options is the bits of an integer. A *demand*
is a set of which a solution takes exactly one: a cell's symbols, or a symbol's places in a full
cluster. The search branches on the demand with the fewest live options for the failures that it has
caused, and starts again when it is stuck, so that it turns to the part of the board that is in trouble.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from ..boards.shapes import Shape

_FIRST_PATIENCE = 64


@dataclass(frozen=True, slots=True)
class Tables:
    symbols: int
    demands: list[int]
    """Those of the cells come first."""
    compatible: list[int]
    """For each option, the options that may be taken with it, itself among them."""


def tables_of(symbols: int, all_peers: Sequence[Iterable[int]], full: Sequence[Sequence[int]]) -> Tables:
    cells = [((1 << symbols) - 1) << (cell * symbols) for cell in range(len(all_peers))]
    firsts = [sum(1 << (cell * symbols) for cell in cluster) for cluster in full]
    places = [first << symbol for first in firsts for symbol in range(symbols)]
    everything = sum(cells)
    compatible = []
    for cell, peers in enumerate(all_peers):
        first_symbol_in_peers = sum(1 << (peer * symbols) for peer in peers)
        for symbol in range(symbols):
            rivals = cells[cell] | first_symbol_in_peers << symbol
            compatible.append(everything & ~rivals | 1 << (cell * symbols + symbol))
    return Tables(symbols, cells + places, compatible)


@cache
def _classic_tables(shape: Shape) -> Tables:
    return tables_of(shape.symbols, shape.peers, [cluster.cells for cluster in shape.clusters if cluster.full])


class Search:
    def __init__(self, tables: Tables, limit: int) -> None:
        self.symbols = tables.symbols
        self.compatible = tables.compatible
        self.demands = tables.demands
        self.limit = limit
        self.weights: dict[int, int] = {}
        self.patience = _FIRST_PATIENCE
        self.failures = 0
        self.count = 0
        self.solution = 0

    def answer(self, live: int, givens: bytes) -> tuple[int, bytes | None]:
        symbols = self.symbols
        for cell, symbol in enumerate(givens):
            if symbol:
                live &= self.compatible[cell * symbols + symbol - 1]
        self.run(live)
        if not self.count:
            return 0, None
        one_cell = (1 << symbols) - 1
        taken = (self.solution >> (cell * symbols) & one_cell for cell in range(len(givens)))
        return self.count, bytes(option.bit_length() for option in taken)

    def run(self, live: int) -> None:
        while True:
            self.count = self.failures = 0
            self.descend(live, self.demands)
            if self.failures <= self.patience:
                return
            self.patience *= 2

    def descend(self, live: int, demands: list[int]) -> None:
        while self.count < self.limit and self.failures <= self.patience:
            live, demands = self.propagate(live, demands)
            if not live:
                self.failures += 1
                return
            if not demands:
                self.count += 1
                self.failures = 0
                self.solution = live
                return
            options = live & self.tightest(live, demands)
            option, before = options & -options, self.count
            self.descend(live & self.compatible[option.bit_length() - 1], demands)
            live ^= self.twins(live, option) if self.count == before else option

    def propagate(self, live: int, demands: list[int]) -> tuple[int, list[int]]:
        """Take every forced option. Return what is live (0 at a dead end), and the open demands."""
        compatible = self.compatible
        before = None
        while live != before:
            before = live
            still_open = []
            for demand in demands:
                options = live & demand
                if options.bit_count() > 1:
                    still_open.append(demand)
                elif options:
                    live &= compatible[options.bit_length() - 1]
                else:
                    self.weights[demand] = self.weights.get(demand, 1) + 1
                    return 0, []
            demands = still_open
        return live, demands

    def tightest(self, live: int, demands: list[int]) -> int:
        weight = self.weights.get
        return min(demands, key=lambda demand: (live & demand).bit_count() / weight(demand, 1))

    def twins(self, live: int, option: int) -> int:
        """Return the options that must fail because this one has."""
        return option


def search(shape: Shape, givens: bytes, limit: int) -> tuple[int, bytes | None]:
    """Count a classic board's solutions up to `limit`, and return any one of them with the count."""
    return Search(_classic_tables(shape), limit).answer((1 << (shape.cell_count * shape.symbols)) - 1, givens)
