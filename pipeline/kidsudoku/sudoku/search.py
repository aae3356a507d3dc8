"""The search for solutions, in Python.

An *option* is one symbol in one cell, and a set of options is the bits of an integer. A *demand*
is a set of which a solution takes exactly one: a cell's symbols, or a symbol's places in a full
cluster. The search branches on the demand with the fewest live options for the failures that it has
caused, and starts again when it is stuck, so that it turns to the part of the board that is in trouble.
"""

from dataclasses import dataclass
from functools import cache

from .shapes import Shape

_FIRST_PATIENCE = 64


@dataclass(frozen=True, slots=True)
class _Tables:
    demands: list[int]
    compatible: list[int]
    """For each option, the options that may be taken with it, itself among them."""


@cache
def _tables(shape: Shape) -> _Tables:
    symbols = shape.symbols
    cells = [((1 << symbols) - 1) << (cell * symbols) for cell in range(shape.cell_count)]
    places = [
        sum(1 << (cell * symbols + symbol) for cell in cluster.cells)
        for cluster in shape.clusters
        if cluster.full
        for symbol in range(symbols)
    ]
    everything = sum(cells)
    compatible = []
    for cell, peers in enumerate(shape.peers):
        first_symbol_in_peers = sum(1 << (peer * symbols) for peer in peers)
        for symbol in range(symbols):
            rivals = cells[cell] | first_symbol_in_peers << symbol
            compatible.append(everything & ~rivals | 1 << (cell * symbols + symbol))
    return _Tables(cells + places, compatible)


class _Search:
    def __init__(self, tables: _Tables, limit: int) -> None:
        self.compatible = tables.compatible
        self.demands = tables.demands
        self.limit = limit
        self.weights: dict[int, int] = {}
        self.patience = _FIRST_PATIENCE
        self.failures = 0
        self.count = 0
        self.solution = 0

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
            option = options & -options
            self.descend(live & self.compatible[option.bit_length() - 1], demands)
            live ^= option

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


def search(shape: Shape, givens: bytes, limit: int) -> tuple[int, bytes | None]:
    """Count solutions up to `limit`, and return any one of them with the count."""
    tables = _tables(shape)
    symbols = shape.symbols
    live = (1 << (shape.cell_count * symbols)) - 1
    for cell, symbol in enumerate(givens):
        if symbol:
            live &= tables.compatible[cell * symbols + symbol - 1]
    state = _Search(tables, limit)
    state.run(live)
    if not state.count:
        return 0, None
    one_cell = (1 << symbols) - 1
    taken = (state.solution >> (cell * symbols) & one_cell for cell in range(shape.cell_count))
    return state.count, bytes(option.bit_length() for option in taken)
