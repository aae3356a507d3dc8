"""CSV, TSV and the sheets of a workbook: boards in any of their fields, and grids between them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import replace

from kidsudoku import Place, Stage, errors_in
from kidsudoku.formats import is_remark

from ..puzzle_file import PuzzleFile, Result, Results
from ..text.fields import DATE, ROUNDED, is_mostly_cells, looks_like_a_board, read_fields
from ..text.one_line import boards_on_line
from ..text.plain_text import in_a_comment, is_comment
from ..text.solo import with_ids_whole
from .error_cells import error_cells, without_errors
from .table_grids import Row, is_heading, read_table_grids

_PUZZLE_HEADING = re.compile("puzzles?|quiz(zes)?|questions?", re.IGNORECASE)
_QUOTED_FIELD = re.compile(r'(?:^|[,;\t])=?"[\d.]')
_SEVERAL_PARTS = re.compile(r"[^\W\d_xX]{2}|[\s:,;/|\[(]")


def delimiter_of(file: PuzzleFile) -> str:
    """Return what parts the fields, or "" for a file that is no table."""
    lines = [with_ids_whole(line) for line in file.lines[:200] if line.strip() and not is_remark(line)]
    if any("|" in line for line in lines):
        return ""
    counts = {each: sum(each in line for line in lines) for each in "\t;,"}
    best = max(counts, key=counts.__getitem__)
    if counts[best] * 2 > len(lines):
        return best
    # A single column, or a field of several lines, shows only by a spreadsheet's own marks.
    return best if any(ROUNDED.fullmatch(line.strip()) or _QUOTED_FIELD.search(line) for line in lines) else ""


def read_csv(file: PuzzleFile, delimiter: str) -> Results:
    lines = (f"{with_ids_whole(line).rstrip(' ')}\n" if line.strip(" ") else "" for line in file.lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for fields in reader:
            if fields:
                rows.append((file.start - 1 + reader.line_num, fields))
    except csv.Error as cause:
        yield file.error("bad-puzzle-file", f"this table cannot be read: {cause}", file.start - 1 + reader.line_num)
        return
    yield from read_table(rows, file)


def read_table(written: Sequence[Row], file: PuzzleFile) -> Results:
    shown = [(number, [_plain(field) for field in fields]) for number, fields in written]
    rows = without_errors(shown)
    columns = _puzzle_columns(rows, file)
    faults = list(error_cells(shown, columns, file))
    yield from faults
    if errors_in(faults):
        return
    others: list[Row] = []
    for number, fields in rows:
        if boards := _boards_in(fields, columns, file.place(number), file):
            yield from read_table_grids(_cell_rows(others), file)
            yield from in_a_comment(boards) if is_comment(fields[0]) else boards
            others = []
        elif not is_comment(fields[0]) and not fields[0].lower().startswith(("#", "total")):
            others.append((number, fields))
    yield from read_table_grids(_cell_rows(others) if columns else others, file)


def _plain(field: str) -> str:
    """Undo what spreadsheets and their users do to keep text from becoming a number, and numbers from not."""
    field = re.sub(r"""^(?:'|=?")|"$""", "", field.strip())
    return field[0] if re.fullmatch(r"\d[.,]0{1,3}|\d(?:[.,]0+)?[eE]\+?0+", field) else field


def _cell_rows(rows: list[Row]) -> list[Row]:
    """Between the puzzles of a list, a stray number or two is no grid."""
    singles = sum(len(field) == 1 for _, fields in rows for field in fields)
    is_grid = singles > 3 or not singles
    return rows if is_grid else []


def _puzzle_columns(rows: Sequence[Row], file: PuzzleFile) -> set[int]:
    """Return the columns in which whatever has a digit is meant as a puzzle, however little it looks like one."""
    boards: dict[int, list[str]] = {}
    for _, fields in rows:
        for at, field in enumerate(fields):
            if len(boards.get(at, ())) < 50 and (is_mostly_cells(field) or ROUNDED.fullmatch(field)):
                boards.setdefault(at, []).append(field)
    with_blanks = [at for at, fields in sorted(boards.items()) if any(re.search("[^1-9]", field) for field in fields)]
    columns = {at for at in with_blanks if any(looks_like_a_board(field, file) for field in boards[at])}
    named = {at for _, fields in rows[:5] for at, field in enumerate(fields) if _PUZZLE_HEADING.fullmatch(field)}
    columns |= named.intersection(boards)
    if columns or not boards:
        return columns
    if with_blanks:
        return {max(with_blanks, key=lambda at: max(map(len, boards[at])))}
    # These are solutions, beside puzzles that have lost too many zeros to look like boards.
    return {max(0, min(boards) - 1)}


def _boards_in(fields: Sequence[str], columns: set[int], place: Place, file: PuzzleFile) -> list[Result]:
    if all(len(field) <= 1 for field in fields):
        return []
    boards: list[tuple[str, Place]] = []
    among_words: list[Result] = []
    for at, field in enumerate(fields):
        if _SEVERAL_PARTS.search(field) and (found := boards_on_line(f"{field}:", lambda _: place, file)):
            among_words += found
        elif ROUNDED.fullmatch(field) or looks_like_a_board(field, file) or (at in columns and _is_meant(at, fields)):
            boards.append((field, place))
    if ruled := next((each for each in among_words if isinstance(each, Stage) and each.shape.rules), None):
        # An answer is written without the rules of its puzzle, and at 5x5 or 7x7 it would be no board.
        answers = [text for text, _ in boards if re.fullmatch(f"[1-9]{{{len(ruled.givens)}}}", text)]
        among_words += [replace(ruled, givens=bytes(map(int, text))) for text in answers]
        boards = [each for each in boards if each[0] not in answers]
    return [*read_fields(boards, file), *among_words]


def _is_meant(at: int, fields: Sequence[str]) -> bool:
    """Say whether a field in a column of puzzles is one, and not part of a title or a total."""
    is_title = fields[0].lower().startswith(("#", "total")) or is_heading(fields) or DATE.match(fields[at])
    return bool(re.search(r"\d", fields[at])) and not is_title
