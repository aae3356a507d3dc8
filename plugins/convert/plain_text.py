"""Text with one puzzle on each line, or with boards that blank lines part."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kidsudoku import Diagnostic, Place, Problem, Stage
from kidsudoku.formats import is_comment, is_whole_puzzle, line_board, read_grid

Size = tuple[int, int]


def read_plain_text(
    lines: Sequence[str], name: str, box: Size | None, size: Size | None
) -> Iterator[Stage | Diagnostic]:
    numbered = [(number, "" if is_comment(line) else line.rstrip()) for number, line in enumerate(lines, start=1)]
    one_a_line = any(is_whole_puzzle(line, box, size) for _, line in numbered[:50] if line)
    for has_text, group in groupby(numbered, key=lambda pair: bool(pair[1])):
        block = list(group) if has_text else []
        for part in [[pair] for pair in block] if one_a_line else [block] if block else []:
            place = Place(name, part[0][0], 1)
            try:
                if one_a_line:
                    yield Stage(*line_board(part[0][1], place, box, size), place=place)
                else:
                    yield read_grid([line for _, line in part], place, box, size)
            except Problem as problem:
                yield from problem.diagnostics
