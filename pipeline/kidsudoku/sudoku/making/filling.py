"""Filling a board at random. As in digging.py, what a seed gives is a promise."""

from functools import cache, partial

from ..boards.bits import members
from ..boards.shapes import Shape
from ..solving.kernel import searcher
from ..solving.solver import first_solution
from .dice import Dice


def random_solution(shape: Shape, dice: Dice) -> bytes | None:
    """Return None for rules that cannot be kept."""
    if not shape.rules:
        return classic_solution(shape, dice)
    starts = bytes([throw % shape.symbols for throw in dice.numbers(shape.cell_count)])
    ask, empty = searcher(shape), bytes(shape.cell_count)
    if quickly := ask.try_first(starts):
        return quickly
    solution = ask.search(empty, 1)[1]
    return solution and first_solution(shape, empty, solution, starts)


@cache
def _clusters_of_cells(shape: Shape) -> tuple[tuple[int, int, int], ...]:
    """Number all rows, columns and boxes together, and return the three of each cell."""
    places = (divmod(cell, shape.cols) for cell in range(shape.cell_count))
    return tuple((row, 9 + col, 18 + row // shape.box_rows * 9 + col // shape.box_cols) for row, col in places)


@cache
def _symbols_in(bits: int) -> tuple[int, ...]:
    return tuple(members(bits))


def classic_solution(shape: Shape, dice: Dice) -> bytes:
    """Start again whenever filling drags on."""
    fill = searcher(shape).fill or partial(fill_by_throws, shape)
    while not (board := fill(dice.numbers(5 * shape.cell_count))):
        pass
    return board


def fill_by_throws(shape: Shape, throws: tuple[int, ...]) -> bytes | None:
    """Fill the cells in reading order, stepping back at a dead end. Return None when the throws run out first."""
    clusters = _clusters_of_cells(shape)
    everything, cell_count = (2 << shape.symbols) - 2, shape.cell_count
    used = [0] * (18 + 81)
    board = bytearray(cell_count)
    untried = [everything] * cell_count
    cell = 0
    for throw in throws:
        row, col, box = clusters[cell]
        choices = _symbols_in(untried[cell] & ~(used[row] | used[col] | used[box]))
        if choices:
            board[cell] = choices[throw % len(choices)]
            bit = 1 << board[cell]
            untried[cell] ^= bit
            cell += 1
            if cell == cell_count:
                return bytes(board)
        else:
            untried[cell] = everything
            cell -= 1
            row, col, box = clusters[cell]
            bit = 1 << board[cell]
        used[row] ^= bit
        used[col] ^= bit
        used[box] ^= bit
    return None
