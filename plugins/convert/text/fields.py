"""A field: a word of a line, a cell of a table or a string of JSON. Which ones are boards, and reading those."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kidsudoku import Diagnostic, Place, Stage, error, note
from kidsudoku.sudoku import count_solutions

from ..puzzle_file import PuzzleFile, Result, are_sound
from ..refusals import other_board

CELL = r"[\d._xX*?…．-]"
DATE = re.compile(r"\d{4}-\d\d-\d\d(?![\d.-])|(?<![\d.])\d\d\.\d\d\.\d{4}(?![\d.])")
ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+?[1-9]\d")
_CELL = re.compile(CELL)
_SPACING = re.compile(r"[\s|]+")
_MOVE = re.compile(r"\+[1-9]")
_HEXADECIMAL_ID = re.compile(r"(?=.*[a-f].*[a-f])[0-9a-f-]{12,64}", re.IGNORECASE)
_FEWEST_CELLS = 10
_TOO_LONG_FOR_AN_ID = 30
_LONGEST = 2000


def _cells_of(field: str) -> str:
    """Leave out what is no cell. HoDoKu's `+` marks a player's move, which is no given."""
    return _MOVE.sub(".", _SPACING.sub("", field)).replace("…", "...")


def is_mostly_cells(field: str) -> bool:
    """Say whether a field would be taken for a board, if one with a slip in it, where a board is expected."""
    cells = _cells_of(field[:_LONGEST])
    count = len(_CELL.findall(cells))
    return (
        count >= _FEWEST_CELLS and count > 0.8 * len(cells) and bool(re.search(r"\d", cells)) and not DATE.match(field)
    )


def looks_like_a_board(field: str, file: PuzzleFile) -> bool:
    """Say whether a field is a board wherever it stands, and not an id, a time or a telephone number."""
    if len(field) < min(_FEWEST_CELLS, file.lengths[0]):
        return False
    cells = _cells_of(field[:_LONGEST])
    if (file.box or file.size) and len(cells) in file.lengths and re.fullmatch(rf"(?=.*[1-9]){CELL}+", cells):
        return True
    if other_board(cells):
        return True
    if not is_mostly_cells(field) or _HEXADECIMAL_ID.fullmatch(cells):
        return False
    if len(cells) >= _TOO_LONG_FOR_AN_ID or re.search(r"[._xX*?]{2}|(?:[._xX*?]\d*){4}", cells):
        return True
    # Little but digits is left, and so it is a board only if they are those of a 4x4.
    if len(re.findall("[5-9]", cells)) > 1:
        return False
    return abs(len(cells) - file.lengths[0]) <= 1 or bool(_with_zeros(cells, Place(), file))


def read_field(field: str, place: Place, file: PuzzleFile, answers: Sequence[int] = ()) -> list[Result]:
    """Read a field that is meant as a board. `answers` are the lengths of any full boards beside it."""
    if ROUNDED.fullmatch(field):
        hint = "its digits are lost; format the column as text, and paste the puzzles in again"
        return [error("bad-puzzle-file", "the spreadsheet has turned this puzzle into a number", place, hint)]
    results = file.one_line(place, _MOVE.sub(".", field) if "+" in field else field)
    if len(field) in file.lengths and isinstance(results[0], Stage) and (len(field) == 81 or not field.isdigit()):
        return results
    if refusal := other_board(_cells_of(field[:_LONGEST])):
        return [replace(refusal, place=place)]
    is_whole = len(field) in file.lengths and are_sound(results)
    return results if is_whole else _with_zeros(field, place, file, answers) or results


def read_fields(fields: Sequence[tuple[str, Place]], file: PuzzleFile) -> list[Result]:
    """Read the boards of one line or row. A damaged answer beside a puzzle does that puzzle no harm."""
    answers = [len(field) for field, _ in fields if len(field) in file.lengths and re.fullmatch("[1-9]+", field)]
    readings = [read_field(field, place, file, answers) for field, place in fields]
    has_puzzle = any(isinstance(each, Stage) and 0 in each.givens for reading in readings for each in reading)
    results: list[Result] = []
    for (field, place), reading in zip(fields, readings, strict=True):
        could_be_an_answer = ROUNDED.fullmatch(field) or len(re.findall("[^1-9]", field)) <= 1
        if has_puzzle and could_be_an_answer and not any(isinstance(each, Stage) for each in reading):
            reading = [_damaged_answer(place)]
        results += reading
    return results


def _damaged_answer(place: Place) -> Diagnostic:
    message = "this is left out: it is taken for a damaged answer to the puzzle beside it"
    return note("left-out", message, place, "if it is a puzzle, write it again with a dot for each empty cell")


def _with_zeros(field: str, place: Place, file: PuzzleFile, answers: Sequence[int] = ()) -> list[Result]:
    """A program that takes a puzzle for a number drops the zeros at its start. Any other slip makes it unsolvable."""
    if not (field.isascii() and field.isdigit()) or field[0] == "0" or file.keeps_zeros:
        return []
    # Any short number would make a puzzle, so it needs an answer beside it to be taken for one.
    lengths = answers or (file.lengths if len(field) >= min(_FEWEST_CELLS, file.lengths[0] * 0.6) else ())
    for length in (each for each in lengths if each > len(field)):
        stage, *_ = file.one_line(place, field.zfill(length))
        if isinstance(stage, Stage) and count_solutions(stage.shape, stage.givens, 1):
            message = "a program has dropped the zeros at the start of puzzles, and they were put back"
            return [
                note("lost-zeros", message, place, "in a spreadsheet, format the column as text to keep them"),
                stage,
            ]
    return []
