"""Boards with a line for each row: one below the other, in bands, or side by side."""

import re
from itertools import groupby

from kidsudoku import Stage
from kidsudoku.formats import is_whole_puzzle

from ..puzzle_file import SIDES, PuzzleFile, Result, Results, Rows, are_sound
from .fields import read_field

_CELL = re.compile(r"[\d._xX*?]")
CELL_OR_DASH = re.compile(r"[\d._xX*?-]")
_UNDERLINE = re.compile(r"\s*(?:={3,}|\*{10,}|_{10,}|-{3,}|~{3,}|(?:`{3,}|~{3,})\w*)")


def read_grids(rows: Rows, file: PuzzleFile) -> Results:
    """Read lines among which "" stands for an empty line or a heading."""
    blocks: list[Rows] = []
    for has_text, group in groupby(rows, lambda pair: bool(pair[1])):
        block = list(group)
        if not has_text or (len(block) == 1 and _is_underline(block[0][1], blocks)):
            continue
        texts = (text for _, text in block[:50] if re.search(r"\d", text))
        if any(is_whole_puzzle(text, file.box, file.size) for text in texts):
            yield from _boards(file, blocks)
            yield from _long_lines(block, file)
            blocks = []
        else:
            blocks.append(block)
    yield from _boards(file, blocks)


def _is_underline(text: str, before: list[Rows]) -> bool:
    """A line of dashes by itself may be an empty row, where rows stand apart."""
    return bool(_UNDERLINE.fullmatch(text)) and not (before and [len(row) for _, row in before[-1]] == [len(text)])


def _long_lines(block: Rows, file: PuzzleFile) -> list[Result]:
    """Read lines that are too long for rows of one board."""
    lines = [(number, text) for number, text in block if not _UNDERLINE.fullmatch(text)]
    apart = [each for number, text in lines for each in read_field(text, file.place(number), file)]
    if len(block) > 2 * SIDES[-1] + 1 or are_sound(apart):
        return apart
    return side_by_side(block, file) or apart


def side_by_side(block: Rows, file: PuzzleFile) -> list[Result]:
    """Return nothing unless the lines are the rows of several sound boards."""
    rows = [(number, "".join(CELL_OR_DASH.findall(text))) for number, text in block if _CELL.search(text)]
    height, width = file.size or (len(rows), len(rows))
    length = len(rows[0][1]) if rows else 0
    if len(rows) != height or length <= width or length % width or any(len(text) != length for _, text in rows):
        return []
    if any(re.search(r"[^\W\d_xX]", text) for _, text in block) or not (file.size or height in SIDES):
        return []
    boards = ([(number, text[start : start + width]) for number, text in rows] for start in range(0, length, width))
    results = [each for board in boards for each in file.grid(board)]
    return results if are_sound(results) else []


def _boards(file: PuzzleFile, blocks: list[Rows]) -> Results:
    """Empty lines may part boards, or the bands of one board, or may be missing between boards."""
    index = 0
    while index < len(blocks):
        if not (file.box or file.size) and (boards := side_by_side(blocks[index], file)):
            yield from boards
            index += 1
            continue
        joined: Rows = []
        for count, block in enumerate(blocks[index : index + 9], start=1):
            joined = joined + block
            if _is_whole(file, results := file.grid(joined)):
                if count > 1 and not file.size and isinstance(file.grid(blocks[index])[0], Stage):
                    message = "these rows could be several small boards, or the bands of one"
                    results = [file.error("bad-puzzle-file", message, joined[0][0], "give the board's `size` too")]
                index += count
                break
        else:
            results = _split(file, blocks[index]) or file.grid(blocks[index])
            index += 1
        yield from results


def _is_whole(file: PuzzleFile, results: list[Result]) -> bool:
    first = results[0]
    return isinstance(first, Stage) and (bool(file.size) or first.shape.rows == first.shape.cols == first.shape.symbols)


def _split(file: PuzzleFile, block: Rows) -> list[Result]:
    cell = CELL_OR_DASH if any(re.search(r"\d", text) and "-" in text for _, text in block) else _CELL
    width = next((len(cell.findall(text)) for _, text in block if re.search(r"\d", text)), 0)
    rows = [pair for pair in block if _CELL.search(pair[1]) or len(cell.findall(pair[1])) == width > 0]
    height = file.size[0] if file.size else width
    if height < 2 or len(rows) <= height or len(rows) % height:
        return []
    return [each for start in range(0, len(rows), height) for each in file.grid(rows[start : start + height])]
