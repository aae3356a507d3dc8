"""A board's rules, checked directly and without the solver."""

from collections.abc import Iterator
from dataclasses import dataclass

from .rules import Constraint, Distinct, Only, Pairs, Rule, Sum
from .shapes import Cluster, Shape


@dataclass(frozen=True, slots=True)
class Clash:
    """Cells of one cluster that hold the same symbol."""

    cluster: Cluster
    symbol: int
    cells: tuple[int, ...]


def find_clashes(shape: Shape, board: bytes) -> list[Clash]:
    """Return every clash. Cells that clash in both a line and a box are listed once."""
    check_board(shape, board)
    clashes: list[Clash] = []
    for cluster in shape.clusters:
        symbols = [board[cell] for cell in cluster.cells if board[cell]]
        if len(set(symbols)) == len(symbols):
            continue
        for symbol in sorted(set(symbols)):
            cells = tuple(cell for cell in cluster.cells if board[cell] == symbol)
            if len(cells) > 1 and not any(set(cells) <= set(clash.cells) for clash in clashes):
                clashes.append(Clash(cluster, symbol, cells))
    return clashes


@dataclass(frozen=True, slots=True)
class Breach:
    """Filled cells that break a rule in another way than by a clash."""

    rule: Rule
    constraint: Constraint
    cells: tuple[int, ...]


def find_breaches(shape: Shape, board: bytes) -> list[Breach]:
    """Return what is plainly wrong: a sum that is missed or passed, and a pair or a symbol that is not allowed."""
    check_board(shape, board)
    return [
        Breach(rule, constraint, cells)
        for rule in shape.rules
        for constraint in rule.constraints
        for cells in _breaking(constraint, board)
    ]


def keeps_to(rule: Rule, solution: bytes) -> bool:
    """Say whether a full board keeps to one rule, but for its regions."""
    groups = (each.cells for each in rule.constraints if isinstance(each, Distinct | Sum))
    do_differ = all(len({solution[cell] for cell in cells}) == len(cells) for cells in groups)
    return do_differ and not any(cells for each in rule.constraints for cells in _breaking(each, solution))


def _breaking(constraint: Constraint, board: bytes) -> Iterator[tuple[int, ...]]:
    match constraint:
        case Sum(cells, total):
            filled = tuple(cell for cell in cells if board[cell])
            so_far = sum(board[cell] for cell in filled)
            if (so_far != total) if filled == cells else (so_far >= total):
                yield filled
        case Pairs((one, other), allowed) if board[one] and board[other] and (board[one], board[other]) not in allowed:
            yield one, other
        case Only(cells, symbols):
            yield from ((cell,) for cell in cells if board[cell] and board[cell] not in symbols)


def is_solution(shape: Shape, board: bytes) -> bool:
    """Say whether a board is complete and keeps every rule."""
    if len(board) != shape.cell_count or 0 in board or max(board) > shape.symbols:
        return False
    return not find_clashes(shape, board) and not (shape.rules and find_breaches(shape, board))


def check_board(shape: Shape, board: bytes) -> None:
    """Raise ValueError unless `board` has this shape's cells and symbols."""
    if len(board) != shape.cell_count:
        raise ValueError(f"a {shape} board has {shape.cell_count} cells, not {len(board)}")
    if max(board) > shape.symbols:
        raise ValueError(f"a {shape} board has the symbols 1 to {shape.symbols}, not {max(board)}")
