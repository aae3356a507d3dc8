"""Text with boards on one line or as grids: .sdm, .sdk, .ss, qqwing's and the classic Sudoku program's, and notes."""

import re
from collections.abc import Iterator
from functools import partial

from kidsudoku import Diagnostic, Stage, note
from kidsudoku.formats import is_remark

from ..puzzle_file import PuzzleFile, Result, Results, Rows
from .grids import read_grids
from .one_line import boards_on_line, is_words

_COMMENT = re.compile(r"\s*(?:#(?!\d)|//)")
_MARKDOWN_RULE = re.compile(r"\s*(?:\|\s*:?-+:?\s*)+\|?\s*")
_QUOTATION = re.compile(r"(?:> ?)+")


def read_plain_text(file: PuzzleFile) -> Results:
    lines = [(number, line.rstrip()) for number, line in file.numbered()]
    if whole := _classic_puzzle(lines, file):
        yield from whole
        return
    rows: Rows = []
    for number, line in lines:
        boards = boards_on_line(line, partial(file.place, number), file)
        if not boards:
            rows.append((number, _as_row(line)))
            continue
        yield from read_grids(rows, file)
        rows = []
        yield from in_a_comment(boards) if is_comment(line) else boards
    yield from read_grids(rows, file)


def is_comment(line: str) -> bool:
    """`#7` is a puzzle's number."""
    return bool(_COMMENT.match(line))


def in_a_comment(boards: list[Result]) -> Iterator[Diagnostic]:
    for board in boards:
        if isinstance(board, Stage) and 0 in board.givens:
            message = "this puzzle is left out, because its line is a comment"
            yield note("left-out", message, board.place, "to use it, delete the # or // at the start of the line")


def _as_row(line: str) -> str:
    """Return "" for a line that parts boards."""
    if not line or is_comment(line):
        return ""
    if _MARKDOWN_RULE.fullmatch(line) and ":" in line:
        return "-+-"
    if is_words(line):
        return ""
    return _QUOTATION.sub(lambda match: " " * len(match[0]), line, count=1) if line[0] == ">" else line


def _classic_puzzle(lines: Rows, file: PuzzleFile) -> list[Result]:
    """The classic Sudoku program ignores all white space."""
    if file.size or len(lines) > 1000:
        return []
    rows = [(number, "".join(line.split())) for number, line in lines if line and not is_remark(line)]
    everything = "".join(text for _, text in rows)
    return file.one_line(file.place(rows[0][0]), everything) if re.fullmatch("[1-9-]{81}", everything) else []
