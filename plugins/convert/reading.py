"""Choosing the reader for a file by its contents, since names mislead too often.

Whatever in a file looks like a puzzle is read, or is known as the answer to one, or is reported. So a
reader yields every board that it meets, and never chooses among them.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from kidsudoku import Diagnostic, Place, Problem, error
from kidsudoku.formats import decode_pack, decode_text, is_pack, read_sheets

from .answers import without_answers
from .documents.json_text import JSON_START, read_json
from .documents.own_json import OWN_KEY
from .documents.xml_text import read_xml
from .puzzle_file import PuzzleFile, Result, Results
from .refusals import by_markup, by_signature, stage_with_rules
from .tables.table import delimiter_of, read_csv
from .tables.workbook import read_workbook
from .text.other_grids import with_grids_named
from .text.plain_text import read_plain_text
from .text.sections import has_sections, other_puzzles, split_sections

_MOST_PUZZLES = 100_000
_MOST_RESULTS = 4 * _MOST_PUZZLES
"""A puzzle may come with its answer, and with a note on each."""
_MOST_LINES = 2_000_000
_LONGEST_LINE = 1 << 20
_ONE_LINE_PUZZLE = re.compile(r"(?<![\d.])(?=[1-9]{0,80}[.0])[\d.]{16,81}(?![\d.])")
_FENCE = re.compile(r"\s{0,8}(?:```|~~~)[\w`~ +-]*")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")


def read_any(data: bytes, file: PuzzleFile) -> Results:
    """`file` says what is known of the puzzles, and has no lines yet."""
    name = file.name
    if is_pack(data, name) and (b"\0" in data or not data):
        campaign, diagnostics = decode_pack(data, name)
        yield from campaign.stages
        yield from diagnostics
        return
    if refusal := by_signature(data, name):
        raise Problem(refusal)
    sheets = read_sheets(data, name)
    boards = _read_text(data, file) if sheets is None else read_workbook(sheets, file)
    results = list(islice(boards, _MOST_RESULTS + 1))
    if len(results) > _MOST_RESULTS:
        raise _too_many(name)
    yield from _each_note_once(without_answers(results))


def _read_text(data: bytes, file: PuzzleFile) -> Results:
    # Only headings can have other letters than ASCII, so a legacy encoding does no harm here.
    text = decode_text(data, file.name, lenient=True)
    # The titles and `meta` of our own JSON may hold joiners and markup.
    is_own = bool(OWN_KEY.search(text) and JSON_START.match(text))
    if not text.isascii():
        text = re.sub("(?m)^\ufeff", "", text)  # Joined files each bring their byte order mark.
        text = text if is_own else _INVISIBLE.sub(" ", text)
    if text.count("\n") > _MOST_LINES or any(islice(_ONE_LINE_PUZZLE.finditer(text), _MOST_PUZZLES, None)):
        raise _too_many(file.name)
    if not is_own and (refusal := by_markup(text, file.name) or stage_with_rules(text, file.name)):
        raise Problem(refusal)
    if text.count("\0", 0, 1000) > 10:
        raise Problem(
            error("unknown-format", "this is not a text file", Place(file.name), "export the puzzles as text")
        )
    for part in _between_fences(replace(file, lines=text.split("\n"))):
        yield from _read_part(part)


def _between_fences(file: PuzzleFile) -> Iterator[PuzzleFile]:
    """Each block of code in Markdown has a format of its own."""
    fences = [index for index, line in enumerate(file.lines) if len(line) < 40 and _FENCE.fullmatch(line)]
    for before, after in zip([-1, *fences], [*fences, len(file.lines)], strict=True):
        if after > before + 1:
            yield replace(file, lines=file.lines[before + 1 : after], start=before + 2)


def _read_part(file: PuzzleFile) -> list[Result]:
    text = "\n".join(file.lines)
    if JSON_START.match(text):
        try:
            return read_json(text, file)
        except (RecursionError, json.JSONDecodeError) as cause:
            number = file.start + getattr(cause, "lineno", 1) - 1
            place = file.place(number, getattr(cause, "colno", 1))
            return [error("bad-puzzle-file", "this is not valid JSON", place, "it may be cut short; export it again")]
    if re.match(r"\s*<[?!\w]", text) and not re.match(r"\s*<https?:", text):
        return read_xml(text, file)
    if number := next((number for number, line in file.numbered() if len(line) > _LONGEST_LINE), 0):
        message = f"this line is longer than {_LONGEST_LINE >> 20} MB, which is the limit"
        return [file.error("too-large", message, number, "put each puzzle on a line of its own")]
    if has_sections(file):
        inside, outside = split_sections(file)
        results = _read_lines(inside)
        return results + other_puzzles(outside, results)
    return _read_lines(file)


def _read_lines(file: PuzzleFile) -> list[Result]:
    delimiter = delimiter_of(file)
    results = read_csv(file, delimiter) if delimiter else read_plain_text(file)
    return with_grids_named(list(islice(results, _MOST_RESULTS + 1)), file)


def _each_note_once(results: Iterable[Result]) -> Results:
    is_noted = False
    for result in results:
        is_lost_zeros = isinstance(result, Diagnostic) and result.code == "lost-zeros"
        if not (is_lost_zeros and is_noted):
            yield result
        is_noted |= is_lost_zeros


def _too_many(name: str) -> Problem:
    message = f"this file has more than {_MOST_PUZZLES:,} puzzles, which is the limit"
    return Problem(error("too-large", message, Place(name), "split it into several files"))
