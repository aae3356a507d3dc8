"""Game ids of Simon Tatham's Solo, such as `2x3:h5_3...`."""

import re

from kidsudoku.formats import is_remark

from .puzzle_file import PuzzleFile, Results

SOLO_ID = re.compile(r"(\d{1,2})(?:x(\d{1,2}))?([a-z]\w*)?:(\d*[a-z_][\w,]*)", re.ASCII)
_VARIANTS = {"x": "X sudoku, with diagonals", "j": "jigsaw sudoku", "k": "killer sudoku"}


def read_solo(file: PuzzleFile) -> Results:
    for number, line in enumerate(file.lines, start=1):
        match = SOLO_ID.fullmatch(line.strip())
        if match is None:
            if line.strip() and not is_remark(line):
                yield file.error(
                    "bad-puzzle-file", "this is not a Solo game id", number, "copy it from Game > Specific"
                )
            continue
        # `d` with a letter is the level, and `r` or `m` with a digit the symmetry.
        flags = re.sub(r"d[a-z]|[rm]d?\d", "", match[3] or "")
        if variant := next((name for flag, name in _VARIANTS.items() if flag in flags), None):
            yield file.error(
                "variant", f"this is {variant}, which has other rules", number, "choose an ordinary sudoku"
            )
            continue
        box = (int(match[1]), int(match[2] or match[1]))
        cells = re.sub("[a-z]", lambda run: "." * (ord(run[0]) - ord("a") + 1), match[4]).replace("_", "")
        if len(cells) != (box[0] * box[1]) ** 2 and box[0] * box[1] <= 9:
            message = f"this game id has {len(cells)} cells, but its board has {(box[0] * box[1]) ** 2}"
            yield file.error("bad-puzzle-file", message, number, "it may be cut short; copy it again")
        else:
            yield from file.one_line(number, cells, box)
