"""JSON as apps and web APIs write it: boards at any depth, in one document or one on each line."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice
from typing import Any

from kidsudoku import Place, Stage, error

from ..puzzle_file import PuzzleFile, Result, Results, titled
from ..refusals import variant
from ..text.fields import looks_like_a_board
from ..text.one_line import boards_on_line
from ..text.plain_text import read_plain_text
from .ipuz import VARIANT_KEYS, is_ipuz, read_ipuz
from .json_arrays import read_array
from .own_json import is_own_campaign, is_own_stage, read_own_stage

_COMMENTS = r"(?:\s*+(?://|#)(?!.*[\d.]{16}).*+){0,20}"
JSON_START = re.compile(_COMMENTS + r"""\s*(?:ipuz\s*\(\s*)?(?=\{\s*["}]|\[\s*(?:[\[{"\]]|(?:-?\d+|null)\s*[,\]]))""")
_BETWEEN_DOCUMENTS = re.compile(r"[\s,;)]*")
_TOKEN = re.compile(r""""[^"\\]*(?:\\.[^"\\]*)*"|[\[{]|[^\s,;:()\[\]{}"]+""", re.DOTALL)
"""Each key and each value starts with exactly one of these."""
_TITLE_KEYS = ("title", "name")


class _Object(dict[str, Any]):
    """Keeps a key that is written twice, of which JSON's readers take only the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def read_json(text: str, file: PuzzleFile) -> list[Result]:
    """Raises ValueError for what is no JSON. Numbers stay text, since a puzzle may have been written as one."""
    decoder = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str, parse_float=str, strict=False)
    opening = JSON_START.match(text)
    position = opening.end() if opening else 0
    walker = _Walker(text, position, file)
    results: list[Result] = []
    while position < len(text):
        if text[position] not in "[{":
            raise json.JSONDecodeError("neither an array nor an object", text, position)
        document, end = decoder.raw_decode(text, position)
        results += walker.read(document)
        gap = _BETWEEN_DOCUMENTS.match(text, end)
        position = gap.end() if gap else end
    return results


class _Walker:
    """Goes through the values and through the text in step, so as to know where each is written."""

    def __init__(self, text: str, start: int, file: PuzzleFile) -> None:
        self._text = text
        self._file = file
        self._tokens = _TOKEN.finditer(text, start)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in file.lines)]

    def read(self, value: Any) -> Results:
        start = next(self._tokens).start()
        if isinstance(value, str):
            if len(value) >= min(10, self._file.lengths[0]):
                yield from read_string(value, self._place(start + 1), self._file)
        elif isinstance(value, list | dict):
            whole = self._as_a_whole(value, start)
            if whole is not None:
                yield from whole
                self._skip(_count(value) - 1)
            elif isinstance(value, _Object) and is_own_campaign(value):
                yield from self._own_stages(value)
            elif isinstance(value, _Object):
                yield from self._members(value, start)
            else:
                for item in value:
                    yield from self.read(item)

    def _skip(self, tokens: int) -> None:
        next(islice(self._tokens, tokens, tokens), None)

    def _own_stages(self, campaign: _Object) -> Results:
        for key, value in campaign.pairs:
            if key != "stages" or not isinstance(value, list):
                self._skip(1 + _count(value))
                continue
            self._skip(2)
            for stage in value:
                start = next(self._tokens).start()
                self._skip(_count(stage) - 1)
                yield from read_own_stage(self._text, start, self._place(start), self._file)

    def _as_a_whole(self, value: list[Any] | dict[str, Any], start: int) -> list[Result] | None:
        place = self._place(start)
        if is_own_stage(value):
            return read_own_stage(self._text, start, place, self._file)
        if isinstance(value, dict) and is_own_campaign(value) and value["version"] not in ("1", "1.0"):
            message = "this file is of a version that this program does not know"
            return [error("bad-puzzle-file", message, place, "update Kid Sudoku")]
        if isinstance(value, dict) and is_ipuz(value):
            return list(read_ipuz(value, place.line or 0, self._file))
        return read_array(value, place, self._file)

    def _members(self, value: _Object, start: int) -> Iterator[Result]:
        results = [each for pair in value.pairs for part in pair for each in self.read(part)]
        kind = next((name for key, name in VARIANT_KEYS.items() if value.get(key)), None)
        if isinstance(value.get("rules"), dict) and value["rules"]:
            kind = "a sudoku with `rules`, but without the `box`, `size` and `givens` of our JSON"
        if kind and results:
            yield variant(kind, self._place(start))
            return
        puzzles = [each for each in results if isinstance(each, Stage) and 0 in each.givens]
        title = next((value[key] for key in _TITLE_KEYS if isinstance(value.get(key), str)), "")
        is_its_title = len(puzzles) == 1 and not puzzles[0].title and not looks_like_a_board(title, self._file)
        yield from (titled(each, title) if is_its_title else each for each in results)

    def _place(self, index: int) -> Place:
        line = bisect_right(self._line_starts, index) - 1
        return self._file.place(self._file.start + line, index - self._line_starts[line] + 1)


def read_string(text: str, place: Place, file: PuzzleFile) -> list[Result]:
    """Read the boards in a string of a structured file, which may as well be any other text."""
    lines = text.strip().splitlines()
    if len(lines) > 1 and looks_like_a_board(re.sub(r"[,;]|-{3,}|\+", "", text), file):
        results = read_plain_text(PuzzleFile(file.name, lines, file.box, file.size))
        return [replace(each, place=place) for each in results]
    return [each for line in lines for each in boards_on_line(f"{line}:", lambda _: place, file)]


def _count(value: Any) -> int:
    """Count the keys and values in a value, with itself."""
    if isinstance(value, _Object):
        return 1 + sum(1 + _count(item) for _, item in value.pairs)
    return 1 + sum(map(_count, value)) if isinstance(value, list) else 1
