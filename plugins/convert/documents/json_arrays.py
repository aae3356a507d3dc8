"""Which arrays of a JSON document are boards: of rows, or of all their cells."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isqrt
from typing import Any

from kidsudoku import Diagnostic, Place, error, warning

from ..puzzle_file import SIDES, PuzzleFile, Result
from ..refusals import COPY_BY_HAND, pencil_marks, samurai, too_large_board

_BLANKS = frozenset(("", " ", "0", "0.0", "-1", *"._xX*?-"))
_VALUE_KEYS = ("given", "clue", "value", "digit", "number", "val", "v")
_IS_GIVEN_KEYS = (
    "given",
    "isGiven",
    "is_given",
    "fixed",
    "isFixed",
    "is_fixed",
    "locked",
    "readonly",
    "readOnly",
    "initial",
)
_IS_OPEN_KEYS = ("editable", "isEditable", "is_editable")
_POSITION_KEYS = frozenset(("x", "y", "row", "col", "column", "r", "c"))
_ROW = re.compile(r"[\d._xX*?| ,-]{3,40}")
_CELL_NAME = re.compile(r"[A-Ia-i][1-9]|[rR]\d[cC]\d|\d[,_-]\d")
_LONGEST = 1000


def read_array(value: Sequence[Any] | Mapping[str, Any], place: Place, file: PuzzleFile) -> list[Result] | None:
    """Return None for a value that is no board by itself, though there may be some in it."""
    if not 0 < len(value) <= _LONGEST:
        return None
    if isinstance(value, Mapping):
        if len(value) >= SIDES[0] and all(_CELL_NAME.fullmatch(key) for key in value):
            return [_not_read("the cells of this board are listed by name", place)]
        is_by_row = all(re.fullmatch(r"(?:row|r)?[ _]?\d", key, re.IGNORECASE) for key in value)
        return _of_rows(list(value.values()), place, file) if is_by_row else None
    if all(isinstance(item, Mapping) and len(_POSITION_KEYS.intersection(item)) == 2 for item in value):
        has_symbols = len(value) >= SIDES[0] and any(_cell(item) not in (None, ".") for item in value)
        return [_not_read("the cells of this board are listed by their positions", place)] if has_symbols else None
    cells = _cells(value)
    return _of_cells(cells, place, file) if cells else _of_rows(value, place, file)


def _cell(value: Any) -> str | None:
    """Return a dot or a number, or None for what is no cell. A player's own mark is no given."""
    if isinstance(value, Mapping):
        is_mark = any(value.get(key) is False for key in _IS_GIVEN_KEYS) or any(value.get(key) for key in _IS_OPEN_KEYS)
        symbols = [value[key] for key in _VALUE_KEYS if key in value and not isinstance(value[key], bool | Mapping)]
        return None if not symbols else "." if is_mark else _cell(symbols[0])
    if value is None or (isinstance(value, str) and value in _BLANKS):
        return "."
    return value.removesuffix(".0") if isinstance(value, str) and re.fullmatch(r"[12]?\d(\.0)?", value) else None


def _cells(row: Any) -> list[str] | None:
    if isinstance(row, str):
        return list(re.sub(r"[| ,]", "", row)) if _ROW.fullmatch(row) else None
    if not isinstance(row, list) or not 0 < len(row) <= _LONGEST:
        return None
    cells = [_cell(item) for item in row]
    # One stray value does not keep a row from being one, and is then reported.
    strays = [item for item, cell in zip(row, cells, strict=True) if cell is None]
    is_row = not strays or (len(strays) == 1 < len(row) - 2 and isinstance(strays[0], str) and len(strays[0]) <= 2)
    return [cell or "\ufffd" for cell in cells] if is_row else None


def _text(cells: Sequence[str]) -> str:
    return "".join(cell if len(cell) == 1 else "\ufffd" for cell in cells)


def _of_cells(cells: list[str], place: Place, file: PuzzleFile) -> list[Result] | None:
    side = isqrt(len(cells))
    if side * side == len(cells) and side > 9:
        return [replace(samurai() if side == 21 else too_large_board(side), place=place)]
    is_near = len(cells) >= 15 and any(abs(len(cells) - length) <= 1 for length in file.lengths)
    # A list of scores or of indices can be as long as a board.
    if (len(cells) in file.lengths or is_near) and not _is_mask(cells) and sum(len(cell) > 1 for cell in cells) <= 1:
        return file.one_line(place, _text(cells))
    return None


def _of_rows(items: Sequence[Any], place: Place, file: PuzzleFile) -> list[Result] | None:
    rows = [cells for item in items if (cells := _cells(item))]
    if len(rows) < len(items) - (len(items) >= SIDES[0]) or not rows:
        return _of_nested(items, place, file)
    height, width = len(items), max(map(len, rows))
    everything = [cell for row in rows for cell in row]
    if height == width > 9 and len(set(everything)) > 10:
        return [replace(samurai() if height == 21 else too_large_board(height), place=place)]
    if _is_mask(everything) or (width in file.lengths and height > 1 and width > 9):
        return None
    is_asked_for = (height, width) == file.size or (file.box and not file.size and max(height, width) <= 9)
    is_square = (height in SIDES or width in SIDES) and min(height, width) > 2 and abs(height - width) <= 1
    if not (is_asked_for or is_square or height == width == 3):
        is_partial = min(height, width) >= SIDES[0] and "." in everything and max(height, width) <= 9
        return [_not_read(f"this board is {height}x{width}", place, "give its `box` too")] if is_partial else None
    if len(rows) < height:
        return [error("bad-puzzle-file", "a row of this board holds something else than cells", place, COPY_BY_HAND)]
    return [replace(each, place=place) for each in file.grid([(place.line or 0, _text(row)) for row in rows])]


def _of_nested(items: Sequence[Any], place: Place, file: PuzzleFile) -> list[Result] | None:
    """Cells that lie deeper than in rows may be in boxes, in bands, or be candidates."""
    if not all(isinstance(item, list) for item in items):
        return None
    parts = [part for item in items for part in item]
    if len(parts) in file.lengths and len(items) in SIDES and all(_cell(part) or _is_marks(part) for part in parts):
        return [_not_read("this board has pencil marks", place, pencil_marks().hint)]
    if _leaves(items) in file.lengths and not any(read_array(item, place, file) and len(item) > 3 for item in items):
        return [_not_read("it is not clear how the cells of this board are arranged", place)]
    return None


def _is_marks(value: Any) -> bool:
    return isinstance(value, list) and all(map(_cell, value)) and value == sorted(set(map(str, value)))


def _leaves(value: Any) -> int:
    """Count the cells at any depth. Anything else makes the count far too large."""
    return sum(map(_leaves, value)) if isinstance(value, list) else 1 if _cell(value) else _LONGEST


def _is_mask(cells: Sequence[str]) -> bool:
    """Ones and zeros say which cells are given, and are no puzzle; nor is a board with nothing on it."""
    return set(cells) <= {".", "1"} and (cells.count("1") == 0 or cells.count("1") > isqrt(len(cells)))


def _not_read(what: str, place: Place, hint: str = COPY_BY_HAND) -> Diagnostic:
    return warning("left-out", f"{what}, so it is left out", place, hint)
