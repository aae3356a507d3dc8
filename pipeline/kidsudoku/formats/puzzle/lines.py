"""Puzzles in plain text files, where a place is a line and a column."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kidsudoku.model import Diagnostic, Place, Problem, Source, Stage, error
from kidsudoku.sudoku import Shape, size_text
from kidsudoku.sudoku.boards.shapes import Size

from .fitting import cell_place, read_board
from .rows import read_rows

_SYMBOLS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_CLEAN = re.compile(r"[.0-9]+")
_FIELD = re.compile(r"[^\s,;:|\"]+")
_CELLS_ONLY = re.compile(r"[0-9._xX*?-]+")
_RUN_OF_CELLS = re.compile(r"[\d._xX*?…-]{12,}")
_WORD = r"(?<![\w.])(?![xX]{2})[^\W\d_]{3}|[\u3040-\u9fff]"  # Slow to compile, so not at start-up.
_SHAPE_TAG = re.compile(r"\sbox=(\d)x(\d)\s+size=(\d)x(\d)")
_SQUARE_BOARDS = (16, 36, 64, 81)
_LONGEST_SHOWN = 2000


def is_remark(line: str) -> bool:
    """Say whether a line is a comment, or words such as a heading, with too few digits to hide a puzzle."""
    if _CLEAN.fullmatch(line):
        return False
    if line.lstrip().startswith(("#", "//")):
        return True
    if not re.search(_WORD, line) or _SHAPE_TAG.search(line) or sum(map(line.count, ".0123456789")) >= 14:
        return False
    return not any(re.search(r"\d", run[0]) for run in _RUN_OF_CELLS.finditer(line))


def shape_tag(shape: Shape) -> str:
    """Return what must follow a one-line puzzle for it to be read as this shape: nothing for the usual ones."""
    is_usual = shape.cell_count in _SQUARE_BOARDS and _shape_of_line(shape.cell_count, None, None) == shape
    return "" if is_usual else f" box={size_text(shape.box)} size={size_text(shape.size)}"


def is_whole_puzzle(line: str, box: Size | None = None, size: Size | None = None) -> bool:
    """Say whether a line is a puzzle by itself, and not just a row of one."""
    if _SHAPE_TAG.search(line) or _puzzle_field(line, box, size):
        return True
    try:
        count = sum(len(row.cells) for row in read_rows(line, Place()) if not row.maybe_rule)
    except Problem:
        return False
    return count == size[0] * size[1] if size else count > (box[0] * box[1] if box else 9) + 2


def line_board(line: str, place: Place, box: Size | None = None, size: Size | None = None) -> tuple[Shape, bytes]:
    """Read a one-line puzzle, beside which may stand an id, a rating or a solution. Raises Problem."""
    if "=" in line and (tag := _SHAPE_TAG.search(line)):
        line, box, size = line[: tag.start()].rstrip(), (int(tag[1]), int(tag[2])), (int(tag[3]), int(tag[4]))
    start, text = (0, line) if _CLEAN.fullmatch(line) else _puzzle_field(line, box, size) or (0, line)
    if len(text) <= _SQUARE_BOARDS[-1] and _CLEAN.fullmatch(text) and (shape := _shape_of_line(len(text), box, size)):
        givens = text.encode().translate(_SYMBOLS)
        if max(givens) <= shape.symbols:
            return shape, givens
    stage = read_grid([" " * start + text], place, box, size)
    return stage.shape, stage.givens


def read_grid(lines: Sequence[str], place: Place, box: Size | None = None, size: Size | None = None) -> Stage:
    """Read a board whose first line is at `place`. Raises Problem, also for a symbol that is too big."""
    sizes = {key: size_text(value) for key, value in (("box", box), ("size", size)) if value}
    source = Source({"puzzle": tuple(lines), **sizes}, Place())
    try:
        stage = source.stage(*read_board(source))
        if max(stage.givens) > stage.shape.symbols:
            cell = stage.givens.index(max(stage.givens))
            message = f"{stage.givens[cell]} is too big: this board has the numbers 1 to {stage.shape.symbols}"
            raise Problem(error("bad-symbol", message, cell_place(stage, cell), "check the size of the box"))
    except Problem as problem:
        raise Problem(*(_in_file(each, lines, place) for each in problem.diagnostics)) from None
    return Stage(stage.shape, stage.givens, place=place)


def _in_file(diagnostic: Diagnostic, lines: Sequence[str], start: Place) -> Diagnostic:
    keys, offset = diagnostic.place.keys, diagnostic.place.offset
    row = int(keys[1]) if len(keys) > 1 else 0
    place = Place(start.file, (start.line or 1) + row, (offset or 0) + 1, text=lines[row][:_LONGEST_SHOWN])
    return replace(diagnostic, place=place)


@lru_cache(maxsize=64)
def _shape_of_line(length: int, box: Size | None, size: Size | None) -> Shape | None:
    try:
        return read_grid(["." * length], Place(), box, size).shape
    except Problem:
        return None


def _puzzle_field(line: str, box: Size | None, size: Size | None) -> tuple[int, str] | None:
    """Find the first field that is a whole board, and that is not a solution beside a puzzle."""
    lengths = (size[0] * size[1],) if size else ((box[0] * box[1]) ** 2,) if box else _SQUARE_BOARDS
    fields = [each for each in _FIELD.finditer(line) if len(each[0]) in lengths and _CELLS_ONLY.fullmatch(each[0])]
    most = max((len(each[0]) for each in fields), default=0)
    longest = [each for each in fields if len(each[0]) == most]
    best = next((each for each in longest if re.search("[^1-9]", each[0])), longest[0] if longest else None)
    if best and not re.search("[^1-9]", best[0]):
        # A full board beside something nearly as long is the solution of a puzzle with a slip in it.
        others = (each for each in _FIELD.finditer(line) if each.start() != best.start())
        best = next((each for each in others if len(each[0]) > len(best[0]) // 2 and not each[0].isalpha()), best)
    return (best.start(), best[0]) if best else None
