"""A table with a field for each cell."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..puzzle_file import SIDES, PuzzleFile, Result, Results, are_sound
from ..text.grids import read_grids, side_by_side
from ..text.one_line import is_words

Row = tuple[int, list[str]]
_SIDES = (3, *SIDES)
_BLANK = re.compile(r"[0._xX*?-]")
_ROW_OF_CELLS = re.compile(r"[\d._xX*? -]+")
_LETTER = re.compile(r"[^\W\d_xX]")


def read_table_grids(rows: list[Row], file: PuzzleFile) -> Results:
    # A first row of letters alone, such as A, B, C, names the columns.
    if rows and sum(bool(_LETTER.search(field)) for field in rows[0][1]) > max(1, len(rows[0][1]) // 2):
        rows = rows[1:]
    sections = [(is_title, list(group)) for is_title, group in groupby(rows, key=lambda row: is_heading(row[1]))]
    for is_title, section in sections:
        if not is_title:
            yield from _grids(file, section, is_last=section is sections[-1][1])


def is_heading(fields: Sequence[str]) -> bool:
    """A word among cells is a slip in a row, and no heading."""
    cells = sum(len(field) == 1 and not field.isalpha() for field in fields)
    return cells <= sum(len(field) > 1 for field in fields) and is_words(" ".join(filter(None, fields)))


def _grids(file: PuzzleFile, rows: list[Row], is_last: bool) -> Results:
    """Read the rows between two headings."""
    filled = [index for index, (_, fields) in enumerate(rows) if any(fields)]
    if not filled:
        return
    if boards := _board_in_each_row([rows[index] for index in filled], file):
        yield from boards
        return
    if not any(len(field) == 1 for _, fields in rows for field in fields):
        yield from _row_in_each_field(rows, file)
        return
    if file.is_sheet:
        rows = _with_margins(rows, len(filled) // 2 if is_last else 0)

    width = max(len(fields) for _, fields in rows)
    table = [[*fields, *[""] * (width - len(fields))] for _, fields in rows]
    used = sorted({at for fields in table for at, field in enumerate(fields) if field})
    cells = [table[index][at] for index in filled for at in used]
    across: Sequence[int] | None
    down: Sequence[int] | None
    if all(cells) and any(_BLANK.fullmatch(cell) for cell in cells):
        # Every blank is spelt out, so whatever is empty is margin.
        across, down = used, filled
        height = file.size[0] if file.size else min(len(used), len(filled))
    else:
        cols = file.size[1] if file.size else width if width in _SIDES or file.box else _least_side(used, cells)
        height = file.size[0] if file.size else min(len(rows), cols) if file.box else cols
        across, down = _window(used, width, cols), _window(filled, len(rows), height)
    packed = [(rows[index][0], "".join(table[index][at][:1] or "." for at in used)) for index in filled]
    if len(used) > len(filled) and max(map(len, cells)) == 1 and (boards := side_by_side(packed, file)):
        yield from boards
    elif across is None or down is None:
        hint = "write a dot in each empty cell, and leave the cells around the puzzle empty"
        message = "it is not clear which rows and columns of this table are the puzzle"
        yield file.error("bad-puzzle-file", message, rows[filled[0]][0], hint)
    elif long := [rows[index][0] for index in down if any(len(table[index][at]) > 1 for at in across)]:
        yield file.error("bad-symbol", "a cell in this row is more than one digit", long[0], "put one in each cell")
    else:
        lines = [(rows[index][0], "".join(table[index][at] or "." for at in across)) for index in down]
        for start in range(0, len(lines), height):
            yield from file.grid(lines[start : start + height])


def _board_in_each_row(rows: list[Row], file: PuzzleFile) -> list[Result]:
    """Read rows whose fields make a whole board each. Empty fields are blanks, or else margin."""
    for blank in (".", ""):
        lines = [(number, "".join(field or blank for field in fields)) for number, fields in rows]
        reach = max(len(text.strip(".")) for _, text in lines)
        if all(len(text) in file.lengths for _, text in lines) and (reach > SIDES[-1] or file.box or file.size):
            apart = [each for number, text in lines for each in file.one_line(file.place(number), text)]
            return apart if are_sound(apart) else side_by_side(lines, file) or apart
    return []


def _row_in_each_field(rows: list[Row], file: PuzzleFile) -> Results:
    """Fields such as `1.3.` or `53. .7. ...` are a grid's rows. Other numbers are nothing of ours."""
    texts = [(number, " ".join(filter(None, fields))) for number, fields in rows]
    widths = [len(text.replace(" ", "")) for _, text in texts if _ROW_OF_CELLS.fullmatch(text)]
    if any(widths.count(side) >= side - 1 for side in SIDES):
        yield from read_grids(texts, file)


def _with_margins(rows: list[Row], below: int) -> list[Row]:
    """A sheet goes on past its last value, so a board's last row or column may be there and be empty."""
    margin = SIDES[-1] + 1
    return [(number, [*fields, *[""] * margin]) for number, fields in rows] + [(rows[-1][0], [""])] * below


def _least_side(used: Sequence[int], cells: Sequence[str]) -> int:
    """A board whose last column is empty is still as wide as its largest symbol."""
    return max(used[-1] - used[0] + 1, *(int(cell) for cell in cells if re.fullmatch("[1-9]", cell)), 0)


def _window(filled: list[int], count: int, side: int) -> Sequence[int] | None:
    """Choose the rows, or the columns, of the boards. An empty one may be part of a board, or only a gap."""
    span = range(filled[0], filled[-1] + 1)
    if count == side:
        return range(count)
    if len(span) == side:
        return span
    runs = [len(list(run)) for _, run in groupby(enumerate(filled), key=lambda pair: pair[1] - pair[0])]
    are_bands = len(set(runs)) == 1 and len(filled) == side and len(span) == side + len(runs) - 1
    if are_bands or all(run % side == 0 for run in runs):
        return filled
    starts = range(max(0, span.stop - side), min(span.start, count - side) + 1)
    return range(starts[0], starts[0] + side) if len(starts) == 1 else None
