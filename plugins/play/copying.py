"""A puzzle that is typed or pasted row by row, in which a slip spoils only its own row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from kidsudoku import Diagnostic, Place, Problem
from kidsudoku.formats import read_grid
from kidsudoku.sudoku import Shape
from kidsudoku.wording import quoted

from .game import Refused

_USUAL = [Shape.of(size=(side, side)) for side in (9, 6, 4, 8)]
_LETTER = re.compile(r"[^\W\d_xX]")
_FEWEST_CELLS = 4


def is_mostly_cells(line: str) -> bool:
    """Tell a row, even one with a stray letter, from a heading."""
    return 3 * len(_LETTER.findall(line)) < len("".join(line.split()))


def starts_a_puzzle(line: str, shape: Shape) -> bool:
    """Tell a first row from a command. `x` is both a blank and the command that exports."""
    text = line.strip()
    if not is_mostly_cells(line) or _LETTER.match(text) or re.fullmatch(r"[xX](\s+\S+|\S{0,2})|\?", text):
        return False
    if text[0] in "xX" and not any(is_row(line, each) for each in (shape, *_USUAL)):
        return not _LETTER.search(line) and len(line) >= shape.cell_count
    return is_row(line, shape) or len("".join(line.split())) >= min(shape.cols, _FEWEST_CELLS)


def read_row(line: str, shape: Shape) -> bytes:
    """Read one row, as the top of a board that is otherwise empty. Raises Refused."""
    read = _on_top(line, shape.rows - 1, shape)
    if isinstance(read, bytes):
        return read[: shape.cols]
    if read.code == "bad-symbol":
        raise Refused(read.message)
    raise Refused(f"{quoted(line.strip())} is not {shape.cols} squares, with a dot for each empty one")


def is_rule(line: str) -> bool:
    """Say whether a line can be one that is drawn between boxes."""
    read = _on_top(line, 9, _USUAL[0])
    return isinstance(read, bytes) and not any(read)


# Each new row has all earlier ones tried again on every usual board.
@lru_cache(256)
def _on_top(line: str, empty_rows: int, shape: Shape) -> bytes | Diagnostic:
    try:
        return read_grid([line, *["." * shape.cols] * empty_rows], Place(), shape.box, shape.size).givens
    except Problem as problem:
        return problem.diagnostics[0]


def is_row(line: str, shape: Shape) -> bool:
    try:
        read_row(line, shape)
    except Refused:
        return False
    return True


@dataclass(slots=True)
class Copy:
    in_hand: Shape
    """The board that is shown, which the rows are for unless they are as wide as another."""
    lines: list[str] = field(default_factory=list)

    @property
    def shape(self) -> Shape:
        shapes = dict.fromkeys([self.in_hand, *_USUAL])
        rows = self._plain_rows()
        return max(shapes, key=lambda shape: sum(is_row(row, shape) for row in rows))

    @property
    def rows(self) -> list[str]:
        """Where dashes are blanks, a line of them that is as wide as the board is an empty row."""
        plain, shape = self._plain_rows(), self.shape
        if not any("-" in row for row in plain):
            return plain
        return [line for line in self.lines if line in plain or is_row(line, shape)]

    def take_back(self) -> None:
        count = len(self.rows)
        if not count:
            raise Refused("There is no row to take back.")
        while len(self.rows) == count:
            self.lines.pop()

    def givens(self) -> tuple[bytes, Sequence[str]]:
        """Return the board, and what to say about each row that had to be left empty."""
        shape = self.shape
        with suppress(Problem):
            return read_grid(self.lines, Place(), shape.box, shape.size).givens, ()
        givens, faults = b"", []
        for number, row in enumerate(self.rows, start=1):
            try:
                givens += read_row(row, shape)
            except Refused as refusal:
                givens += bytes(shape.cols)
                faults.append(f"Row {number} is left empty: {refusal}.\nType `f {number}`, a space, and the row again.")
        return givens, faults

    def _plain_rows(self) -> list[str]:
        return [line for line in self.lines if not is_rule(line)]
