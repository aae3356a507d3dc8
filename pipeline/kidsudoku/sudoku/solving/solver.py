"""What can be asked about a puzzle's solutions.

Every answer is fixed by the puzzle alone, never by the order in which the search met things.
"""

from dataclasses import dataclass

from ..boards.checks import check_board
from ..boards.shapes import Shape
from .kernel import searcher


@dataclass(frozen=True, slots=True)
class Verdict:
    solutions: int
    """0, 1, or 2 for several."""
    solution: bytes | None
    """The smallest in reading order."""


def solve(shape: Shape, givens: bytes) -> Verdict:
    """Say whether a puzzle has no, one or several solutions, and give the smallest."""
    check_board(shape, givens)
    count, solution = searcher(shape).search(givens, 2)
    if solution is not None and count > 1:
        solution = first_solution(shape, givens, solution, bytes(len(givens)))
    return Verdict(count, solution)


def solve_many(shape: Shape, boards: bytes) -> tuple[bytes, bytes]:
    """Solve boards that lie end to end. Return a byte for each with its `Verdict.solutions`, and their solutions.

    A board that has no solution is left blank.
    """
    size, search_each = shape.cell_count, searcher(shape).search_each
    if search_each is None:
        verdicts = [solve(shape, boards[start : start + size]) for start in range(0, len(boards), size)]
        counts = bytes(each.solutions for each in verdicts)
        return counts, b"".join(each.solution or bytes(size) for each in verdicts)
    counts, found = search_each(boards, len(boards) // size)
    solutions, index = bytearray(found), -1
    while (index := counts.find(2, index + 1)) >= 0:
        cells = slice(index * size, (index + 1) * size)
        solutions[cells] = first_solution(shape, boards[cells], found[cells], bytes(size))
    return counts, bytes(solutions)


def count_solutions(shape: Shape, givens: bytes, limit: int = 1_000_000) -> int:
    """Count a puzzle's solutions, stopping at `limit`."""
    check_board(shape, givens)
    if limit < 1:
        raise ValueError("the limit must be at least 1")
    return searcher(shape).search(givens, min(limit, 2**62))[0]


def with_symbol(board: bytes, cell: int, symbol: int) -> bytes:
    """Return a copy of a board with one cell changed."""
    changed = bytearray(board)
    changed[cell] = symbol
    return bytes(changed)


def first_solution(shape: Shape, board: bytes, solution: bytes, starts: bytes) -> bytes:
    """Settle the cells in order, each on the first symbol that some solution still has there.

    `solution` is any one. A cell's symbols are tried upwards from the one after its start, and then from 1.
    """
    search, symbols = searcher(shape).search, shape.symbols
    for cell, peers in enumerate(shape.peers):
        if board[cell]:
            continue
        taken = {board[peer] for peer in peers}
        for turn in range((solution[cell] - 1 - starts[cell]) % symbols):
            symbol = (starts[cell] + turn) % symbols + 1
            if symbol not in taken and (earlier := search(with_symbol(board, cell, symbol), 1)[1]):
                solution = earlier
                break
        board = with_symbol(board, cell, solution[cell])
    return solution
