"""The search in Python, for a board with rules: sums and pairs narrow the options between the forced ones."""

from collections.abc import Sequence

from .conditions import BOX, LINE, MATCH, SUM, Condition
from .narrowing import narrowed
from .search import Search, Tables, tables_of


class RuledBoard:
    def __init__(self, symbols: int, allowed: Sequence[int], conditions: Sequence[Condition]) -> None:
        self.symbols = symbols
        peers: list[set[int]] = [set() for _ in allowed]
        for each in conditions:
            for cell in each.cells if each.kind <= SUM else b"":
                peers[cell].update(set(each.cells) - {cell})
        self.tables = tables_of(symbols, peers, [each.cells for each in conditions if each.kind in (BOX, LINE)])
        self.start = sum(own << (cell * symbols) for cell, own in enumerate(allowed))
        self.first_symbol = sum(1 << (cell * symbols) for cell in range(len(allowed)))
        self.names_symbols = any(SUM <= each.kind < MATCH for each in conditions)
        self.conditions = [
            (each, sum(self.tables.demands[cell] for cell in each.cells) or -1)
            for each in conditions
            if each.kind >= SUM
        ]
        """Each with the options of its cells."""

    def search(self, givens: bytes, limit: int) -> tuple[int, bytes | None]:
        return _RuledSearch(self.tables, limit, self).answer(self.start, givens)


class _RuledSearch(Search):
    def __init__(self, tables: Tables, limit: int, board: RuledBoard) -> None:
        super().__init__(tables, limit)
        self.board = board
        self.settled = 0
        """Options that the conditions have nothing more to say about."""

    def propagate(self, live: int, demands: list[int]) -> tuple[int, list[int]]:
        while True:
            live, demands = super().propagate(live, demands)
            kept = live and self.narrow(live)
            if kept in (0, live):
                return kept, demands
            live = kept

    def narrow(self, live: int) -> int:
        symbols = self.symbols
        one_cell, changed, before = (1 << symbols) - 1, live ^ self.settled, live
        for condition, options in self.board.conditions:
            if options & changed:
                candidates = tuple([live >> (cell * symbols) & one_cell for cell in condition.cells])
                kept = narrowed(condition, candidates, symbols)
                if kept is None:
                    for cell in condition.cells:
                        self.weights[self.demands[cell]] = self.weights.get(self.demands[cell], 1) + 1
                    return 0
                for cell, old, new in zip(condition.cells, candidates, kept, strict=True):
                    if old != new:
                        live ^= (old ^ new) << (cell * symbols)
        if live == before:
            self.settled = live
        return live

    def twins(self, live: int, option: int) -> int:
        """Symbols with the very same places can be swapped, unless a sum or a pair tells them apart."""
        if self.board.names_symbols:
            return option
        cell, symbol = divmod(option.bit_length() - 1, self.symbols)
        places = [live >> each & self.board.first_symbol for each in range(self.symbols)]
        return sum(1 << (cell * self.symbols + each) for each, own in enumerate(places) if own == places[symbol])
