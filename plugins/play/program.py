"""The command line of `ks-play`."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from kidsudoku import Command, Console, Problem, __version__, error
from kidsudoku.cli import run_program
from kidsudoku.flags import add_shape_flags, positive, shape_of
from kidsudoku.wording import quoted

from .copying import is_mostly_cells
from .game import Game, State
from .opening import Opened, open_path, open_text
from .screen import Screen
from .session import Session


def _configure(parser: ArgumentParser) -> None:
    parser.usage = "ks-play [ROWS COLUMNS | FILE | PUZZLE] [options]"
    parser.add_argument(
        "what",
        nargs="*",
        metavar="ROWS COLUMNS | FILE | PUZZLE",
        help=(
            "the size of a blank board (default: 9 9); a puzzle file, a saved game, a pack or a project; "
            "or the puzzle itself, with a dot for each empty square"
        ),
    )
    parser.add_argument("--stage", type=positive, metavar="N", help="start at this stage of the file")
    add_shape_flags(parser)
    parser.add_argument("--compact", action="store_true", help="draw a small board, which fits 80x24")
    parser.add_argument("--ascii", action="store_true", help="draw with plain characters only")
    parser.add_argument("--version", action="version", version=f"ks-play {__version__}")


def _play(arguments: Namespace, console: Console) -> int:
    words = arguments.what
    is_copied = _is_puzzle(words)
    if is_copied:
        opened = open_text("\n".join(words), arguments.box, arguments.size)
    elif len(words) == 1:
        try:
            opened = open_path(Path(words[0]), arguments.box, arguments.size)
        except OSError as cause:
            raise Problem(error("unreadable", f"{quoted(words[0])} cannot be read: {cause.strerror}")) from cause
    elif len(words) in (0, 2):
        size = (positive(words[0]), positive(words[1])) if words else arguments.size
        # The classic Sudoku program knows only 3x3 boxes, and any number of them.
        is_classic = size and size not in ((3, 3), (6, 6)) and size[0] % 3 == size[1] % 3 == 0
        shape = shape_of(arguments.box or ((3, 3) if is_classic else None), size)
        opened = Opened([Game([State.start(shape, bytes(shape.cell_count))])], [""], [])
    else:
        raise ArgumentTypeError("give the rows and the columns, one file, or a puzzle")
    number = arguments.stage or opened.numbers[0]
    if number not in opened.numbers:
        console.report(opened.diagnostics)
        raise ArgumentTypeError(f"there is no stage {number} to play; the last is {opened.numbers[-1]}")
    Session(opened, number, Screen(arguments.compact, arguments.ascii, console), console).run(is_copied)
    return 0


def _is_puzzle(words: Sequence[str]) -> bool:
    """Tell a puzzle from a size, and from a file's name, even a mistyped one."""
    if list(words) in ([], ["."], [".."]):
        return False
    if any(os.path.exists(word + ending) for word in words for ending in ("", ".ssg") if word.strip(".")):
        return False
    if len(words) <= 2 and all(re.fullmatch(r"-?\d{1,2}", word) for word in words):
        return False
    text = " ".join(words)
    if re.search(r"\.[A-Za-z]{3,4}$", text):
        return False
    return bool(re.search(r"[\d.]{16}", text)) or (is_mostly_cells(text) and "/" not in text)


def main(argv: Sequence[str] | None = None) -> int:
    # A puzzle whose first square is an empty `-` is no flag, and a space before it tells argparse so.
    words = sys.argv[1:] if argv is None else argv
    argv = [f" {word}" if re.fullmatch(r"-[-\d]{2,}", word) else word for word in words]
    return run_program(Command("ks-play", "Solve a sudoku in the terminal, with hints.", _configure, _play), argv)
