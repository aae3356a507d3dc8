"""The second half of reading puzzle text: fitting its rows to a board."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kidsudoku.model import Diagnostic, Place, Problem, Source, Stage, error
from kidsudoku.sudoku import Rule, Shape, ShapeError, size_text
from kidsudoku.sudoku.boards.shapes import Size
from kidsudoku.wording import plural, quoted

from .rows import Cell, Row, read_rows

_SIZE = re.compile(r"\s*(\d{1,3})\s*(?:[xX×ｘＸ*]|by)\s*(\d{1,3})\s*")
_MOST_DOUBTFUL_LINES = 12
# A longer first line is no row with a slip in it, but a one-line puzzle that was wrapped.
_LONGEST_ROW = 18


def parse_size(text: str) -> Size:
    """Read "2x3" as rows and columns. Raises ValueError for anything else."""
    match = _SIZE.fullmatch(text)
    if not match:
        raise ValueError(
            f"{quoted(text)} is not a size; write rows x columns, such as 6x6 for a board, or 2x3 for a box"
        )
    return int(match[1]), int(match[2])


def read_sizes(source: Source) -> tuple[Size | None, Size | None]:
    """Return a source's `box` and `size`, each where it has one."""
    box, size = (_setting_size(source.settings, name, source.place) for name in ("box", "size"))
    return box, size


def read_shape(source: Source) -> Shape:
    """Return the shape that a source's `box` and `size` ask for, where it has no puzzle to go by."""
    fitter = _fitter(source, "size")
    return source.shape or fitter.shape_of(fitter.size)


def written_size(source: Source) -> Size:
    """Return the size of a source's `puzzle`, which under rules may be a square that no box fits."""
    try:
        return _read_cells(source, "puzzle", None)[0].size
    except Problem:
        rows = [row for row in read_rows(source.settings["puzzle"], source.place.at("puzzle")) if not row.maybe_rule]
        side = len(rows) if len(rows) > 1 else round(math.sqrt(sum(len(row.cells) for row in rows)))
        if side in (5, 7):
            return side, side
        raise


def read_board(source: Source, key: str = "puzzle", shape: Shape | None = None) -> tuple[Shape, bytes]:
    """Read the board under one of a source's keys, which must have `shape` where that is given.

    Raises Problem. Symbols may still be too large for the box, and may clash.
    """
    shape, cells = _read_cells(source, key, shape or source.shape)
    return shape, bytes(cell.symbol for cell in cells)


def cell_place(stage: Stage, cell: int, key: str = "puzzle") -> Place:
    """Return where a cell is written, or the stage's own place where it has no such text."""
    if key not in stage.settings:
        return stage.place
    _, cells = _read_cells(Source(stage.settings, stage.place), key, stage.shape)
    return cells[cell].place(stage.place.at(key))


def _read_cells(source: Source, key: str, shape: Shape | None) -> tuple[Shape, list[Cell]]:
    fitter = _Fitter(shape.box, shape.size, source.place, key, shape.rules) if shape else _fitter(source, key)
    return fitter.fit(read_rows(source.settings[key], fitter.place))


def _fitter(source: Source, key: str) -> "_Fitter":
    return _Fitter(*read_sizes(source), source.place, key)


def _setting_size(settings: Mapping[str, Any], key: str, place: Place) -> Size | None:
    try:
        return parse_size(settings[key]) if key in settings else None
    except ValueError as cause:
        message, _, hint = str(cause).rpartition("; ")
        raise Problem(error("bad-shape", message, place.at(key), hint)) from cause


@dataclass(frozen=True, slots=True)
class _Fitter:
    """What a source says about its board, apart from the rows themselves."""

    box: Size | None
    size: Size | None
    source: Place
    key: str
    rules: tuple[Rule, ...] = ()

    @property
    def place(self) -> Place:
        return self.source.at(self.key)

    def fit(self, rows: list[Row]) -> tuple[Shape, list[Cell]]:
        if not rows:
            raise self._misfit(f"the {self.key} has no cells", "write its rows below, with a dot for a blank")
        if self.size:
            self.shape_of(self.size)
        if len(rows) == 1 or (len(rows[0].cells) > _LONGEST_ROW and not rows[0].maybe_rule):
            cells = [cell for row in rows for cell in row.cells]
            return self._fit_line(cells), cells
        rows = self._without_rules(rows)
        if ragged := self._ragged(rows):
            raise Problem(*ragged)
        size = (len(rows), len(rows[0].cells))
        if self.size and size != self.size:
            message = f"the {self.key} is {size_text(size)}, but the board is {size_text(self.size)}"
            raise self._misfit(message, "a size is rows x columns; check it, and look for a missing row")
        cells = [cell for row in rows for cell in row.cells]
        return self.shape_of(size, lacks_blanks=all(cell.symbol for cell in cells)), cells

    def shape_of(self, size: Size | None, lacks_blanks: bool = False) -> Shape:
        try:
            return Shape.of(self.box, size, rules=self.rules)
        except ShapeError as cause:
            key = cause.part if cause.part == "box" or self.size else self.key
            hint = f"write a dot for each empty cell; or {cause.hint}" if lacks_blanks else cause.hint
            raise Problem(error("bad-shape", str(cause), self.source.at(key), hint)) from cause

    def _shape_or_none(self, size: Size) -> Shape | None:
        try:
            return Shape.of(self.box, size, rules=self.rules) if self.size in (None, size) else None
        except ShapeError:
            return None

    def _misfit(self, message: str, hint: str) -> Problem:
        return Problem(error("bad-shape", message, self.place, hint))

    def _fit_line(self, cells: Sequence[Cell]) -> Shape:
        count = len(cells)
        found = f"the {self.key} has {plural(count, 'cell')}"
        if self.size:
            if count != math.prod(self.size):
                message = f"{found}, but a {size_text(self.size)} board has {math.prod(self.size)}"
                raise self._misfit(message, "write a dot for each empty cell")
            return self.shape_of(self.size)
        side = math.isqrt(count)
        square = self._shape_or_none((side, side)) if side * side == count else None
        grouped = self._shape_or_none(_groups(cells))
        if square and grouped and square != grouped:
            message = f"{found} on one line, which could be {square} or {grouped}"
            raise self._misfit(message, f"say which, for example with `size: {size_text(grouped.size)}`")
        if shape := square or grouped or self._shape_or_none((1, count)):
            return shape
        if self.box:
            self.shape_of(None)
        elif side * side == count and side in (5, 7):
            return self.shape_of((side, side))
        elif count <= 4:
            return self.shape_of((2, 2) if count == 4 else (1, count))
        hint = "check for a missing cell; a board that is not square needs its size, such as `size: 2x4`"
        raise self._misfit(f"{found} on one line, which make no square board", hint)

    def _without_rules(self, rows: list[Row]) -> list[Row]:
        """Decide which lines of dashes are rules, by keeping the reading that fits the board."""
        plain = [row for row in rows if not row.maybe_rule]
        widths = {len(row.cells) for row in plain or rows}
        dash_blanks = {cell.is_dash for row in plain for cell in row.cells if cell.symbol == 0}
        if True in dash_blanks:
            # An empty row with a dash too few or too many must show as ragged, and not vanish as a rule.
            widths |= {width + slip for width in widths for slip in (-1, 1) if width > 2}
        rows = [row for row in rows if not row.maybe_rule or len(row.cells) in widths]
        doubtful = [index for index, row in enumerate(rows) if row.maybe_rule]
        if not doubtful or len(doubtful) > _MOST_DOUBTFUL_LINES:
            return plain or rows

        readings: dict[tuple[tuple[int, ...], ...], list[Row]] = {}
        for count in range(len(doubtful) + 1):
            for rules in itertools.combinations(doubtful, count):
                kept = [row for index, row in enumerate(rows) if index not in rules]
                if self._fits(kept, rules):
                    symbols = tuple(tuple(cell.symbol for cell in row.cells) for row in kept)
                    readings.setdefault(symbols, kept)
        likeliest = plain if dash_blanks == {False} else rows
        is_ragged = len({len(row.cells) for row in likeliest}) > 1
        if is_ragged and self.box and self.box[0] == 1 and not self.size:
            return likeliest  # With boxes one row high, any reading would fit.
        if len(readings) == 1:
            return next(iter(readings.values()))
        if not readings or (likeliest in readings.values() and (dash_blanks or not plain)):
            return likeliest
        raise Problem(
            error(
                "bad-shape",
                "this line of dashes could be an empty row, or a line between boxes",
                rows[doubtful[0]].cells[0].place(self.place),
                "write an empty row with dots, or remove the line",
            )
        )

    def _fits(self, rows: list[Row], rules: tuple[int, ...]) -> bool:
        """Say whether the rows make a board on which the rules lie between boxes, no two together."""
        shape = self._shape_or_none((len(rows), len(rows[0].cells))) if rows else None
        rows_above = [index - earlier for earlier, index in enumerate(rules)]
        if shape is None or len(set(rows_above)) < len(rules) or any(len(row.cells) != shape.cols for row in rows):
            return False
        return all(count % shape.box_rows == 0 for count in rows_above)

    def _ragged(self, rows: list[Row]) -> list[Diagnostic]:
        widths = Counter(len(row.cells) for row in rows)
        if len(widths) == 1:
            return []
        width = max(widths, key=lambda each: (bool(self._shape_or_none((len(rows), each))), widths[each]))
        model = next(number for number, row in enumerate(rows, 1) if len(row.cells) == width)
        return [
            error(
                "ragged-row",
                f"row {number} has {plural(len(row.cells), 'cell')}, but row {model} has {width}",
                row.cells[min(width, len(row.cells) - 1)].place(self.place) if row.cells else self.place,
                "all rows must be equally long; write a dot for each empty cell",
            )
            for number, row in enumerate(rows, 1)
            if len(row.cells) != width
        ]


def _groups(cells: Sequence[Cell]) -> Size:
    """Return the size that a line would have if its spaces parted rows, as when YAML folds them."""
    if not cells:
        return (0, 0)
    starts = [
        0,
        *(at for at in range(1, len(cells)) if cells[at].offset - cells[at - 1].offset > 1),
        len(cells),
    ]
    lengths = {end - start for start, end in itertools.pairwise(starts)}
    width = lengths.pop()
    return (len(starts) - 1, width) if not lengths and width > 1 else (1, len(cells))
