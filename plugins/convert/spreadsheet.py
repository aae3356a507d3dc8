"""CSV and TSV: a grid of cells, or one puzzle in each row."""

import csv
import re
from collections.abc import Sequence

from kidsudoku import note
from kidsudoku.formats import is_remark

from .puzzle_file import PuzzleFile, Results

Row = tuple[int, list[str]]
_SIDES = (3, 4, 6, 8, 9)
_LENGTHS = (16, 36, 64, 81)
_BOARD = re.compile(r"[0-9._xX*?-]{8,}")
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+?\d\d")
_WORDS = re.compile(r"[^\W\d_xX]")


def delimiter_of(file: PuzzleFile) -> str:
    """Return what parts the fields, or "" for a file that is no table."""
    lines = [line for line in file.lines[:200] if line.strip() and not is_remark(line)]
    if any("|" in line for line in lines):
        return ""
    counts = {each: sum(each in line for line in lines) for each in "\t;,"}
    best = max(counts, key=counts.__getitem__)
    is_one_column = not counts[best] and any(len(line) > 9 and " " not in line for line in lines)
    if is_one_column and file.name.lower().endswith((".csv", ".tsv")):
        return ","
    return best if counts[best] * 2 > len(lines) else ""


def read_spreadsheet(file: PuzzleFile, delimiter: str) -> Results:
    reader = csv.reader(file.lines, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [_plain(field) for field in fields]) for fields in reader if fields]
    except csv.Error as cause:
        yield file.error("bad-puzzle-file", f"this table cannot be read: {cause}", reader.line_num)
        return
    rows = [row for row in rows if not row[1][0].lower().startswith(("#", "```", "total"))]
    is_long = [any(_is_board(field, file) or _ROUNDED.fullmatch(field) for field in fields) for _, fields in rows]
    yield from _list(file, rows) if any(is_long) else _grids(file, rows)


def _plain(field: str) -> str:
    """Undo what spreadsheets and their users do to keep text from becoming a number, and numbers from not."""
    field = re.sub(r"""^(?:'|=")|"$""", "", field.strip())
    return field[0] if re.fullmatch(r"\d[.,]0+", field) and len(field) < 6 else field


def _is_board(field: str, file: PuzzleFile) -> bool:
    is_date = re.fullmatch(r"\d{1,4}[.-]\d\d[.-]\d{1,4}", field)
    is_of_size = (
        bool(file.size) and len(field) > 1 and re.fullmatch(r"[0-9._xX*?-]+", field) and len(field) == _length(file)
    )
    return bool(is_of_size or (_BOARD.fullmatch(field) and not is_date))


def _length(file: PuzzleFile) -> int | None:
    return file.size[0] * file.size[1] if file.size else (file.box[0] * file.box[1]) ** 2 if file.box else None


def _list(file: PuzzleFile, rows: list[Row]) -> Results:
    boards = [[field for field in fields if _is_board(field, file)] for _, fields in rows]
    longest = max((len(field) for fields in boards for field in fields), default=0)
    keeps_zeros = any(field[0] == "0" and len(field) > longest // 2 for fields in boards for field in fields)
    has_begun = is_noted = False
    for (number, fields), found in zip(rows, boards, strict=True):
        found = [field for field in found if len(field) > max(map(len, found)) // 2]
        if any(_ROUNDED.fullmatch(field) for field in fields):
            hint = "its digits are lost; format the column as text, and paste the puzzles in again"
            yield file.error("bad-puzzle-file", "the spreadsheet has turned this puzzle into a number", number, hint)
        elif found:
            has_begun = True
            puzzle = next((field for field in found if re.search("[^1-9]", field)), found[0])
            length = _length(file) or next((each for each in _LENGTHS if each >= max(map(len, found))), 0)
            if puzzle.isdigit() and len(puzzle) < length and not keeps_zeros:
                puzzle = puzzle.zfill(length)
                if not is_noted:
                    message = "the spreadsheet has dropped the zeros at the start of puzzles, and they were put back"
                    yield note("lost-zeros", message, file.place(number), "format the column as text to keep them")
                is_noted = True
            yield from file.one_line(number, puzzle)
        elif has_begun and any(len(re.findall(r"[\d.]", field)) > 10 for field in fields):
            yield from file.one_line(number, max(fields, key=len))


def _grids(file: PuzzleFile, rows: list[Row]) -> Results:
    def is_heading(fields: Sequence[str]) -> bool:
        filled = [field for field in fields if field]
        return 2 * sum(bool(_WORDS.search(field)) or len(field) > 3 for field in filled) > len(filled)

    rows = [row for row in rows if not is_heading(row[1])]
    filled = [index for index, (_, fields) in enumerate(rows) if any(fields)]
    if not filled:
        return
    width = max(len(fields) for _, fields in rows)
    used = sorted({at for _, fields in rows for at, field in enumerate(fields) if field})
    cols = file.size[1] if file.size else width if width in _SIDES or file.box else used[-1] - used[0] + 1
    height = file.size[0] if file.size else len(rows) if file.box and len(rows) < cols else cols
    across, down = _window(used, width, cols), _window(filled, len(rows), height)
    if across is None or down is None:
        hint = "write a dot in each empty cell, and remove all empty rows and columns around the puzzle"
        message = "it is not clear which rows and columns of this table are the puzzle"
        yield file.error("bad-puzzle-file", message, rows[filled[0]][0], hint)
        return
    chosen = [(rows[index][0], [*rows[index][1], *[""] * width]) for index in down]
    if long := next((row for row in chosen if any(len(row[1][at]) > 1 for at in across)), None):
        yield file.error("bad-symbol", "a cell in this row has more than one digit", long[0], "put one in each cell")
        return
    for start in range(0, len(chosen), height):
        lines = [
            (number, "".join(fields[at] or "." for at in across)) for number, fields in chosen[start : start + height]
        ]
        yield from file.grid(lines)


def _window(filled: list[int], count: int, side: int) -> Sequence[int] | None:
    """Choose the rows, or the columns, of the boards. An empty one may be part of a board, or only a gap."""
    span = range(filled[0], filled[-1] + 1)
    if count == side:
        return range(count)
    if len(span) == side:
        return span
    if len(filled) % side == 0:
        return filled
    starts = range(max(0, span.stop - side), min(span.start, count - side) + 1)
    return range(starts[0], starts[0] + side) if len(starts) == 1 else None
