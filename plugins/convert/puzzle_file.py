"""What every reader works on."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isqrt
from typing import Any

from kidsudoku import Diagnostic, Place, Problem, RuleKind, Source, Stage, error, shape_with_rules
from kidsudoku.formats import line_board, read_board, read_grid
from kidsudoku.sudoku import Shape, Size, find_clashes

Result = Stage | Diagnostic
Results = Iterator[Result]
Rows = list[tuple[int, str]]
"""Texts, each with the number of the line that it came from."""

SIDES = (4, 6, 8, 9)
"""Those of the boards that are known by their size alone."""
_LONGEST_SHOWN = 2000


@dataclass(frozen=True)
class PuzzleFile:
    """A file, or a part of one whose first line has the number `start`."""

    name: str
    lines: Sequence[str]
    box: Size | None
    size: Size | None
    start: int = 1
    is_sheet: bool = False
    kinds: Mapping[str, RuleKind] | None = None
    """The rules that there are, if not those of the installed plugins."""
    shape: Shape | None = None
    """That of every board which names no rules, where only a stage's rules make a board of its size."""

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        """How many cells a board on one line can have."""
        if self.size:
            return (self.size[0] * self.size[1],)
        return ((self.box[0] * self.box[1]) ** 2,) if self.box else tuple(side * side for side in SIDES)

    @cached_property
    def keeps_zeros(self) -> bool:
        """Whether some board starts with a zero, which shows that no program has dropped them."""
        return any(re.search(r"(?<![\w.])0\d{15}", line) for line in self.lines)

    def numbered(self) -> Iterator[tuple[int, str]]:
        return enumerate(self.lines, self.start)

    def place(self, number: int, column: int = 1) -> Place:
        """With 0, the place is the whole file."""
        if not number:
            return Place(self.name)
        text = self.lines[min(number - self.start, len(self.lines) - 1)]
        return Place(self.name, number, column, text=text[:_LONGEST_SHOWN])

    def error(self, code: str, message: str, number: int, hint: str = "") -> Diagnostic:
        return error(code, message, self.place(number), hint)

    def one_line(self, place: Place, text: str, box: Size | None = None) -> list[Result]:
        """Read a board on one line, which is written at `place`, if not always letter for letter."""
        if self.shape and not box:
            return self._of_shape(self.shape, [text], [place])
        try:
            return [Stage(*line_board(text, place, box or self.box, self.size), place=place)]
        except Problem as problem:
            start = (place.column or 1) - 1
            if not place.text.startswith(text, start):
                return [replace(each, place=place) for each in problem.diagnostics]
            columns = (start + (each.place.column or 1) for each in problem.diagnostics)
            return [
                replace(each, place=replace(place, column=column))
                for each, column in zip(problem.diagnostics, columns, strict=True)
            ]

    def ruled_shape(self, rules: Any, size: Size, box: Size | None, place: Place) -> Shape:
        """Raises Problem, all of it at `place`, since the keys of YAML lead nowhere in this file."""
        try:
            return shape_with_rules(rules, size, box, kinds=self.kinds)
        except Problem as problem:
            raise type(problem)(*(replace(each, place=place, also=()) for each in problem.diagnostics)) from problem

    def with_rules(self, place: Place, cells: str, rules: Mapping[str, Any], box: Size | None) -> list[Result]:
        """Read a square board on one line, which has these values of the key `rules`."""
        side = isqrt(len(cells))
        try:
            shape = self.ruled_shape(rules, (side, side), box, place)
        except Problem as problem:
            return [*problem.diagnostics]
        if not re.fullmatch(f"[.0-{side}]+", cells):
            return [error("bad-symbol", f"this board has a cell that is not a number from 1 to {side}", place)]
        return [Stage(shape, bytes(map(int, cells.replace(".", "0"))), place=place)]

    def grid(self, rows: Rows) -> list[Result]:
        """Read a board from its rows."""
        if self.shape:
            return self._of_shape(self.shape, [text for _, text in rows], [self.place(number) for number, _ in rows])
        try:
            stage = read_grid([text for _, text in rows], Place(self.name, 1), self.box, self.size)
        except Problem as problem:
            return [self._on_its_line(each, rows) for each in problem.diagnostics]
        return [replace(stage, place=self.place(rows[0][0]))]

    def _of_shape(self, shape: Shape, rows: list[str], places: list[Place]) -> list[Result]:
        try:
            return [Stage(*read_board(Source({"puzzle": tuple(rows)}, Place(), shape=shape)), place=places[0])]
        except Problem as problem:
            row_places: dict[object, Place] = {("puzzle", row): place for row, place in enumerate(places)}
            return [replace(each, place=row_places.get(each.place.keys[:2], places[0])) for each in problem.diagnostics]

    def _on_its_line(self, diagnostic: Diagnostic, rows: Rows) -> Diagnostic:
        number, text = rows[(diagnostic.place.line or 1) - 1]
        is_verbatim = self.place(number).text.startswith(text)
        return replace(diagnostic, place=self.place(number, (diagnostic.place.column or 1) if is_verbatim else 1))


def are_sound(results: Sequence[Result]) -> bool:
    """Say whether a reading gives only boards without a clash, which a wrong reading hardly ever does."""
    return all(isinstance(each, Stage) and not find_clashes(each.shape, each.givens) for each in results)


def titled(result: Result, title: str) -> Result:
    """JSON can spell half of a character, which no file could hold."""
    return (
        replace(result, title=title.encode(errors="replace").decode().strip()) if isinstance(result, Stage) else result
    )
