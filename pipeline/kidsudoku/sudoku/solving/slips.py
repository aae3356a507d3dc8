"""Finding the given that was copied wrongly."""

from ..boards.shapes import Shape
from .solver import count_solutions, with_symbol

_MOST_SUSPECTS = 3
_ENOUGH_TO_COMPARE = 50


def likely_slips(shape: Shape, givens: bytes) -> list[int]:
    """Return up to three givens, without any one of which an unsolvable puzzle can be solved, the likeliest first."""
    ranks = {}
    for cell, given in enumerate(givens):
        if given and (count := count_solutions(shape, with_symbol(givens, cell, 0), _ENOUGH_TO_COMPARE)):
            ranks[cell] = (not _can_be_mended(shape, givens, cell), count)
    return sorted(ranks, key=ranks.__getitem__)[:_MOST_SUSPECTS]


def _can_be_mended(shape: Shape, givens: bytes, cell: int) -> bool:
    """With the right symbol in place of the mistyped one, a puzzle has its single solution back."""
    boards = (with_symbol(givens, cell, symbol) for symbol in range(1, shape.symbols + 1))
    return any(count_solutions(shape, board, 2) == 1 for board in boards)
