"""The boards that stand whole on one line, among whatever else is there: ids, ratings, words and links."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from kidsudoku import Place
from kidsudoku.formats import is_remark

from ..puzzle_file import PuzzleFile, Result, are_sound
from .fields import DATE, looks_like_a_board, read_fields
from .solo import read_solo_ids

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_LINK_OR_ID = re.compile(rf"{_LINK.pattern}|\b(?=\d{{0,64}}[a-f]\d{{0,64}}[a-f])[\da-f-]{{12,64}}\b")
_FIELD = re.compile(r"""[^\s,;:|"'`“”()\[\]{}<>=&#/\\]+""")
_SHAPE_TAG = re.compile(r"\sbox=\dx\d\s+size=\dx\d")
_BETWEEN_BOARDS = re.compile(r"""[^\W\d_xX][xX]*[^\W\d_xX][^\W\d_]*|[\u3040-\u9fff]|[:;="'()]""")
_SPACED_ROW = re.compile(r"(?<!\S)(?:[\d._-][ |]{1,3}){3,}[\d._-](?!\S)")
_LONGEST_NOTE = 20_000
_EMPTY_BOARD = re.compile(r"\s*(\.+|0+)\s*")
_MARKED_UP = re.compile(r"\*\*(?P<board>[^*]+)\*\*\.?|[^\W\d_xX]+(?P<labelled>[\d.]+)|(?P<sentence>[1-9]*0\d*)\.")

PlaceOf = Callable[[int], Place]
"""Gives the place of a column of the text, counted from 1."""


def boards_on_line(text: str, place_of: PlaceOf, file: PuzzleFile) -> list[Result]:
    """Return nothing for a line that is only words, or only a row of a board."""
    if "=" in text and _SHAPE_TAG.search(text):
        return file.one_line(place_of(1), text)
    if ":" in text and (results := read_solo_ids(text, place_of, file)):
        return results
    if _EMPTY_BOARD.fullmatch(text) and len(text.strip()) in file.lengths:
        return file.one_line(place_of(1), text.strip())
    fields = [(field, place_of(start + 1)) for start, field in _fields(text, file)]
    return read_fields(fields, file)


def is_words(line: str) -> bool:
    """Say whether a line with no board on it is a heading or a note, whatever dates, links and ids it has."""
    row = _SPACED_ROW.search(DATE.sub("date", line))
    if row and re.search(r"[0._]", row[0]) and re.search("[1-9]", row[0]):
        return False
    return is_remark(re.sub(r"[\d.]+", "0", _LINK_OR_ID.sub("word", line))[:_LONGEST_NOTE])


def _fields(text: str, file: PuzzleFile) -> list[tuple[int, str]]:
    """Return each board with the index where it starts."""
    words = _FIELD.finditer(_LINK.sub(_opened, text) if "/" in text or "www." in text else text)
    bare = ((match.start(), _without_markup(match[0], file)) for match in words if len(match[0]) > 1)
    fields = [(start, field) for start, field in bare if looks_like_a_board(field, file)]
    # Without words beside them, cells with spaces between may be a row of several boards side by side.
    if "[" in text or _BETWEEN_BOARDS.search(text):
        fields += _spaced_boards(text, fields, file)
    return sorted(fields)


def _spaced_boards(text: str, found: list[tuple[int, str]], file: PuzzleFile) -> Iterator[tuple[int, str]]:
    """Yield the boards that are written with spaces or commas between their rows or cells."""
    starts = {start for start, _ in found}
    rest = _FIELD.sub(lambda match: ":" * len(match[0]) if match.start() in starts else match[0], text)
    for part in re.finditer("[^:]{8,}", _BETWEEN_BOARDS.sub(lambda match: ":" * len(match[0]), rest)):
        cells = re.sub(r"[\s|,/\[\]{}]", "", part[0])
        if len(cells) in file.lengths:
            # A list of ratings or counts can have as many digits as a board.
            is_meant = not (found and cells.isdigit()) or are_sound(file.one_line(Place(), cells))
        else:
            is_near = any(abs(len(cells) - length) <= 1 for length in file.lengths)
            is_meant = not found and (is_near or "[[" in part[0])
        if is_meant and looks_like_a_board(cells, file):
            yield part.start() + len(part[0]) - len(part[0].lstrip()), cells


def _opened(link: re.Match[str]) -> str:
    """In a link, a question mark is no blank."""
    return unquote(link[0]).replace("?", " ").ljust(len(link[0]))


def _without_markup(field: str, file: PuzzleFile) -> str:
    """A board may be in bold, follow a word without a space, or end a sentence where a dot cannot be a blank."""
    match = len(field) > file.lengths[0] and len(field) not in file.lengths and _MARKED_UP.fullmatch(field)
    inner = match[match.lastgroup or 0] if match else ""
    return inner if len(inner) in file.lengths and are_sound(file.one_line(Place(), inner)) else field
