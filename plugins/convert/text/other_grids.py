"""Grids that we do not read, which would otherwise get an error for every row, or pass for headings."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from kidsudoku import Diagnostic, Stage, errors_in

from ..puzzle_file import SIDES, PuzzleFile, Result, are_sound
from ..refusals import labels, pencil_marks, samurai, too_large_board
from .grids import CELL_OR_DASH

Words = list[str]
Found = tuple[int, int, Diagnostic]
"""The index of a grid's first row, how many rows it has, and what to say of it."""

_WORD = re.compile(r"[^\s|│║!,;:{}\[\]()\"]+")
_RULE = re.compile(r"[-=+|:.'*\s\u2500-\u257f]*")
_LABEL = re.compile(r"(?:[^\W\d_]{1,8} ?)?(\d)[.):]?(?![^\s|,;])|([a-iA-I])[.):]?(?![^\s|,;])")
_LONGEST_ROW = 200
_SAMURAI_ROWS = 21


def with_grids_named(results: list[Result], file: PuzzleFile) -> list[Result]:
    """Put one message in the place of whatever was made of each such grid."""
    read = {each.place.line for each in results if isinstance(each, Stage)}
    rows = [(number, line) for number, line in file.numbered() if _could_be_a_row(line, number in read)]
    by_line: dict[int, list[Result]] = {}
    for result in results:
        by_line.setdefault(result.place.line or 0, []).append(result)
    texts, free = [line for _, line in rows], 0
    for start, count, refusal in sorted((each for find in _FINDERS for each in find(texts)), key=lambda each: each[0]):
        first, last = rows[start][0], rows[start + count - 1][0]
        numbers = range(first - _is_frame(first - 1, file), last + _is_frame(last + 1, file) + 1)
        made = [each for number in numbers for each in by_line.get(number, ())]
        stages = [each for each in made if isinstance(each, Stage)]
        if start >= free and not (stages and are_sound(stages) and not errors_in(made)):
            by_line.update((number, []) for number in numbers)
            by_line[first] = [replace(refusal, place=file.place(first))]
            free = start + count
    return [each for number in sorted(by_line) for each in by_line[number]] if free else results


def _is_frame(number: int, file: PuzzleFile) -> bool:
    index = number - file.start
    return 0 <= index < len(file.lines) and "--" in file.lines[index] and bool(_RULE.fullmatch(file.lines[index]))


def _could_be_a_row(line: str, is_read: bool) -> bool:
    if len(line) > _LONGEST_ROW or (is_read and re.search(r"[\d.]{36}", line)):
        return False
    is_empty_row = line.count(".") >= 4 and "-" not in line
    return is_empty_row or not _RULE.fullmatch(line)


def _words(line: str) -> Words:
    """In a table, an empty field is a cell too."""
    if delimiter := next((each for each in "\t;," if each in line and "|" not in line), None):
        return [field.strip(' "') for field in line.split(delimiter)]
    return _WORD.findall(line)


def _runs(flags: Sequence[object]) -> Iterator[tuple[int, int]]:
    """Yield the start and the length of each run of true values."""
    for match in re.finditer("1+", "".join("1" if flag else "0" for flag in flags)):
        yield match.start(), len(match[0])


def _pencil_grids(lines: Sequence[str]) -> Iterator[Found]:
    def is_row(words: Words) -> bool:
        return len(words) in SIDES and all(re.fullmatch(r"[.0]|\*?1?2?3?4?5?6?7?8?9?", word) for word in words)

    rows = [_words(line) for line in lines]
    for start, count in _runs([is_row(words) for words in rows]):
        marked = [words for words in rows[start : start + count] if any(len(word) > 1 for word in words)]
        if count >= len(rows[start]) and len(marked) > 1:
            yield start, count, pencil_marks()


def _large_grids(lines: Sequence[str]) -> Iterator[Found]:
    def cells_of(line: str) -> Words:
        words = _words(line)
        cells = words if len(words) >= 10 else list("".join(words))
        return cells if all(re.fullmatch(r"[12]?\d|[A-Za-z._*?-]{0,1}|\.\.|--|__", cell) for cell in cells) else []

    rows = [cells_of(line) for line in lines]
    for side in (10, 12, 15, 16, 25):
        for start, count in _runs([len(cells) == side for cells in rows]):
            symbols = {cell.lower() for cells in rows[start : start + count] for cell in cells}
            if count >= side and len(symbols) > 10:
                yield start, count, too_large_board(side)


def _samurai_grids(lines: Sequence[str]) -> Iterator[Found]:
    """Its rows have 18 cells, or 21 where three boards meet, or 9 in the middle."""
    widths = [len(CELL_OR_DASH.findall(line)) for line in lines]
    for start, count in _runs([width in (9, 15, 18, 21) for width in widths]):
        if count >= _SAMURAI_ROWS and widths[start + 6 : start + 9] == [21] * 3:
            yield start, count, samurai()


def _labelled_grids(lines: Sequence[str]) -> Iterator[Found]:
    rows = [_words(line) for line in lines]
    positions = [_position_of(line) for line in lines]
    for start, words in enumerate(rows):
        side = _columns_named(words)
        below = rows[start + 1 : start + side + 2]
        widths = [len(each) if len(each) > 3 else len("".join(each)) for each in below]
        is_row = [
            0 < width <= side + 1 and all(len(word) <= side for word in each)
            for each, width in zip(below, widths, strict=True)
        ]
        if side and len(is_row) >= side and all(is_row[:side]) and not any(is_row[side:]):
            yield start, side + 1, labels()
        for side in SIDES if positions[start] == 1 else ():
            if positions[start : start + side] == list(range(1, side + 1)) and _are_rows(lines[start : start + side]):
                yield start, side, labels()


def _columns_named(words: Words) -> int:
    """Return how many columns a line counts off, in digits or letters, or 0."""
    names = "".join(re.sub(r"^(?:c|col)(?=\d)", "", word.lower()) for word in words if re.fullmatch(r"\w{1,9}", word))
    counts = (side for side in SIDES for each in ("123456789", "012345678", ascii_lowercase) if names == each[:side])
    return next(counts, 0)


def _position_of(line: str) -> int:
    """Return the place in a count that a line starts with: 3 for `Row 3:`, `r3` and `C`."""
    match = _LABEL.match(line.strip(" \t|"))
    return 0 if not match else int(match[1]) if match[1] else ascii_lowercase.index(match[2].lower()) + 1


def _are_rows(lines: Sequence[str]) -> bool:
    """Say whether after their labels, lines hold a square of cells."""
    rests = [_LABEL.sub("", line.strip(" |"), count=1) for line in lines]
    if any(re.search(r"[^\W\d_xX]", rest) for rest in rests):
        return False
    return all(len(lines) in (len(CELL_OR_DASH.findall(rest)), len(_words(rest)) - 1) for rest in rests)


_FINDERS: tuple[Callable[[Sequence[str]], Iterator[Found]], ...] = (
    _pencil_grids,
    _large_grids,
    _samurai_grids,
    _labelled_grids,
)
