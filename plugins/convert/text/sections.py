"""A file with sections, of which `[Puzzle]` is the puzzle and the others hold a game in progress."""

import re
from dataclasses import replace

from kidsudoku import Stage, note

from ..answers import extends
from ..puzzle_file import PuzzleFile, Result, are_sound
from .plain_text import read_plain_text

_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")
_KNOWN_SECTIONS = ("puzzle", "state", "pencilmarks", "colours", "colors")


def has_sections(file: PuzzleFile) -> bool:
    return any(line.strip().lower() == "[puzzle]" for line in file.lines)


def split_sections(file: PuzzleFile) -> tuple[PuzzleFile, PuzzleFile]:
    """Return the file with only the lines of `[Puzzle]` left in it, and with only those that we do not know."""
    inside, outside, name = [], [], ""
    for line in file.lines:
        if section := _SECTION.fullmatch(line):
            name, line = section[1].lower(), ""
        inside.append(line if name == "puzzle" else "")
        outside.append("" if name in _KNOWN_SECTIONS else line)
    return replace(file, lines=inside), replace(file, lines=outside)


def other_puzzles(outside: PuzzleFile, read: list[Result]) -> list[Result]:
    """Point out each board in another section that is no state of a puzzle that was read."""
    puzzles = [each for each in read[:100] if isinstance(each, Stage)]
    boards = (each for each in read_plain_text(outside) if isinstance(each, Stage) and are_sound([each]))
    message, hint = "this puzzle is left out, because it is not under [Puzzle]", "write [Puzzle] on the line above it"
    strangers = (board for board in boards if 0 in board.givens and not any(extends(board, each) for each in puzzles))
    return [note("left-out", message, board.place, hint) for board in strangers] if puzzles else []
