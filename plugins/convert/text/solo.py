"""Game ids of Simon Tatham's Solo, such as `2x3:h5_3...`, with its diagonal, jigsaw and killer variants."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from kidsudoku import Place, error

from ..puzzle_file import PuzzleFile, Result
from ..refusals import too_large_board
from ..rule_values import killer_value, patches_value

_SOLO_ID = re.compile(
    r"(?<![^\s#\"'`(,;])(\d{1,2})(?:x(\d{1,2}))?([a-z]\w{0,9})?:(\d*[a-z_](?:\w|,(?!\d+x?\d*[a-z]*:))*)", re.ASCII
)
_LONGEST_RUN = 25


def with_ids_whole(line: str) -> str:
    """Escape the commas in an id, as a link would, so that they part no columns of a table."""

    def escaped(match: re.Match[str]) -> str:
        flags = _flags(match)
        return match[0].replace(",", "%2C", ("j" in flags) + 2 * ("k" in flags))

    return _SOLO_ID.sub(escaped, line) if ":" in line else line


def read_solo_ids(line: str, place_of: Callable[[int], Place], file: PuzzleFile) -> list[Result]:
    results: list[Result] = []
    for match in _SOLO_ID.finditer(unquote(line)):
        # Among other words, `4x4:easy` and `10:30am` are no ids.
        is_likely = re.search(r"\d[a-z_]+\d|,[a-z]*_", match[4]) and (match[2] or match[3])
        if is_likely or match[0] == line.strip():
            place = place_of(match.start() + 1)
            try:
                results += _read(match, place, file)
            except ValueError as cause:
                hint = "it may be cut short; copy it again"
                results.append(error("bad-puzzle-file", f"this game id {cause}", place, hint))
    return results


def _flags(match: re.Match[str]) -> str:
    """`d` with a letter is the level, and `r` or `m` with a digit the symmetry."""
    return re.sub(r"d[a-z]|[rm]d?\d", "", match[3] or "")


def _read(match: re.Match[str], place: Place, file: PuzzleFile) -> list[Result]:
    flags = _flags(match)
    box = (int(match[1]), int(match[2] or (1 if "j" in flags else match[1])))
    side = box[0] * box[1]
    if side > 9:
        return [replace(too_large_board(side), place=place)]
    givens, *parts = match[4].split(",")
    cells = _with_blanks(givens, ".").replace("_", "")
    if len(cells) != side**2:
        raise ValueError(f"has {len(cells)} cells, but its board has {side**2}")
    rest = iter(parts)
    rules: dict[str, Any] = {"diagonal": True} if "x" in flags else {}
    if "j" in flags:
        rules["jigsaw"] = patches_value(_patches(next(rest, ""), side, "jigsaw regions"), side)
    if "k" in flags:
        cages = _patches(next(rest, ""), side, "killer cages")
        rules["killer"] = killer_value(_sums(next(rest, ""), cages, side), side)
    if rules:
        return file.with_rules(place, cells, rules, None if "j" in flags else box)
    return file.one_line(place, cells, box)


def _with_blanks(text: str, blank: str) -> str:
    return re.sub("[a-z]", lambda run: blank * (ord(run[0]) - ord("a") + 1), text)


def _patches(text: str, side: int, what: str) -> set[frozenset[int]]:
    """The text says of each inner edge whether it is open or a wall, and ends with one more wall."""
    across = [(row * side + col, row * side + col + 1) for row in range(side) for col in range(side - 1)]
    down = [(row * side + col, (row + 1) * side + col) for col in range(side) for row in range(side - 1)]
    runs = {"_": "|", "z": " " * _LONGEST_RUN} | {chr(ord("a") + n): " " * (n + 1) + "|" for n in range(_LONGEST_RUN)}
    edges = "".join(runs.get(char, "?") for char in text)
    if "?" in edges or len(edges) != len(across + down) + 1:
        raise ValueError(f"does not have all of its {what}")
    patch_of = {cell: frozenset([cell]) for cell in range(side * side)}
    for edge, (one, other) in zip(edges, across + down, strict=False):
        if edge == " ":
            joined = patch_of[one] | patch_of[other]
            patch_of |= dict.fromkeys(joined, joined)
    return set(patch_of.values())


def _sums(text: str, cages: set[frozenset[int]], side: int) -> dict[frozenset[int], int]:
    clues = [int(each) for each in re.findall(r"\d{1,3}", _with_blanks(text, "_0_"))]
    if len(clues) != side * side or any(sum(bool(clues[cell]) for cell in cage) != 1 for cage in cages):
        raise ValueError("does not have one sum for each of its killer cages")
    return {cage: max(clues[cell] for cell in cage) for cage in cages}
