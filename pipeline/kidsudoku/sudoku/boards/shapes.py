"""The geometry of a board: its box, its size, and the clusters that follow from them.

A board's contents are `bytes`, one for each cell in reading order, with 0 for an empty cell.
"""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from kidsudoku.wording import join_words

from .rules import Constraint, Distinct, Only, Pairs, Regions, Rule, Sum, constraints_digest, rule_fault

Size = tuple[int, int]
"""Rows, then columns."""

_WIDE_BOXES = ((1, 2), (1, 3), (1, 4), (2, 2), (2, 3), (2, 4), (3, 3))
BOXES: tuple[Size, ...] = tuple(dict.fromkeys([*_WIDE_BOXES, *((cols, rows) for rows, cols in _WIDE_BOXES)]))
USUAL_BOXES: dict[Size, Size] = {
    (3, 3): (1, 3),
    (4, 4): (2, 2),
    (6, 6): (2, 3),
    (8, 8): (2, 4),
    (9, 9): (3, 3),
}
SHAPES_REMEMBERED = 256
"""With rules there is no end of shapes, so what is worked out for each is kept only for the latest."""
CLUSTERS_REMEMBERED = 4096
"""The same rows, columns, regions and cages come back in shape after shape."""
_SIDES_WITHOUT_BOXES = range(3, 10)
_Kind = Literal["row", "column", "box", "group"]


class ShapeError(ValueError):
    """A box and a size that make no board. `part` is the one to blame."""

    def __init__(self, message: str, hint: str, part: Literal["box", "size", "rules"]) -> None:
        super().__init__(message)
        self.hint = hint
        self.part = part


@dataclass(frozen=True, slots=True)
class Cluster:
    """Cells that hold distinct symbols. A rule's region is a box, and any other cluster of a rule is a group."""

    kind: _Kind
    number: int
    cells: tuple[int, ...]
    full: bool
    """Whether it has a cell for every symbol. Only then must each symbol go somewhere in it."""
    is_box: bool
    """Also true of a row or column that is a whole box, as with a 1x3 box."""

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True, slots=True)
class Shape:
    """A board of `rows` by `cols` cells, tiled with boxes of `box_rows` by `box_cols`.

    Where a rule does away with the boxes, each row stands for one.
    """

    box_rows: int
    box_cols: int
    rows: int
    cols: int
    rules: tuple[Rule, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if self.rules:
            _check_rules(self)
            if not self.has_boxes:
                return
        _check_box(self.box)
        if self.size not in _sizes(self.box):
            sizes = join_words(map(size_text, _sizes(self.box)), "or")
            raise ShapeError(
                f"a {size_text(self.size)} board cannot be made of {size_text(self.box)} boxes",
                f"with this box, a board is {sizes} (rows x columns)",
                "size",
            )

    @classmethod
    def of(cls, box: Size | None = None, size: Size | None = None, *, rules: Iterable[Rule] = ()) -> "Shape":
        """Fill in what is left out: the usual box for a size, or the full board for a box."""
        rules = tuple(sorted(rules, key=lambda rule: rule.name))
        if any(isinstance(each, Regions) for rule in rules for each in rule.constraints):
            box = (1, size[1] if size else box[0] * box[1] if box else 9)
        elif box is None:
            box = _usual_box(size or (9, 9))
        symbols = box[0] * box[1]
        return cls(*box, *(size or (symbols, symbols)), rules=rules)

    def __repr__(self) -> str:
        rules = f", rules={self.rules!r}" if self.rules else ""
        return f"Shape(box_rows={self.box_rows}, box_cols={self.box_cols}, rows={self.rows}, cols={self.cols}{rules})"

    def __str__(self) -> str:
        is_usual = USUAL_BOXES.get(self.size) == self.box or not self.has_boxes
        box = [] if is_usual else [f"(box {size_text(self.box)})"]
        return " ".join([size_text(self.size), *box, *(rule.name for rule in self.rules)])

    @property
    def key(self) -> str:
        """Names what makes a board right, however its rules are spelt or drawn. Without rules it is four digits."""
        digits = f"{self.box_rows}{self.box_cols}{self.rows}{self.cols}"
        return f"{digits}-{_digest(self)}" if self.rules else digits

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        return tuple(each for rule in self.rules for each in rule.constraints)

    @property
    def has_boxes(self) -> bool:
        """Whether `box` is to be drawn and kept, and no rule has done away with it."""
        return not (self.rules and any(isinstance(each, Regions) for each in self.constraints))

    @property
    def regions(self) -> tuple[tuple[int, ...], ...]:
        """The cells of each box, or of what a rule has put in their place."""
        return _regions(self)

    @property
    def uses_numbers(self) -> bool:
        """Whether a rule makes it matter which number a picture stands for."""
        return any(isinstance(each, Sum | Pairs | Only) for each in self.constraints)

    @property
    def box(self) -> Size:
        return (self.box_rows, self.box_cols)

    @property
    def size(self) -> Size:
        return (self.rows, self.cols)

    @property
    def symbols(self) -> int:
        """How many symbols there are; they run from 1 to this number."""
        return self.box_rows * self.box_cols

    @property
    def cell_count(self) -> int:
        return self.rows * self.cols

    @property
    def clusters(self) -> tuple[Cluster, ...]:
        """Rows, columns, boxes, then groups. Each set of cells is listed once, and a lone cell is no cluster."""
        return _clusters(self)

    @property
    def peers(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the other cells that share a cluster with it."""
        return _peers(self)

    def turned(self) -> "Shape | None":
        """Return the same board with its boxes on their side, where that is another board."""
        box = (self.box_cols, self.box_rows)
        if box == self.box or not self.has_boxes or self.size not in _sizes(box):
            return None
        return Shape(*box, *self.size, rules=self.rules)

    def cell_name(self, cell: int) -> str:
        """Return words such as "row 2, column 3"."""
        row, col = divmod(cell, self.cols)
        return f"row {row + 1}, column {col + 1}"


def size_text(size: Size) -> str:
    """Return a size as it is written, such as "2x3"."""
    return f"{size[0]}x{size[1]}"


def _check_box(box: Size) -> None:
    if box not in BOXES:
        boxes = join_words(map(size_text, _WIDE_BOXES), "or")
        raise ShapeError(
            f"a box cannot be {size_text(box)}",
            f"a box is one block of the board: {boxes} cells, or one of those on its side",
            "box",
        )


def _check_rules(shape: Shape) -> None:
    if not shape.rows == shape.cols == shape.symbols:
        message = f"rules are for whole square boards, and this {size_text(shape.size)} is not one"
        raise ShapeError(message, "use a board with as many rows and columns as symbols, such as 4x4", "rules")
    if not shape.has_boxes and (shape.box_rows != 1 or shape.cols not in _SIDES_WITHOUT_BOXES):
        raise ShapeError(f"a board without boxes cannot be {size_text(shape.size)}", "it is 3x3 to 9x9", "size")
    for rule in shape.rules:
        if fault := rule_fault(rule, shape.cols):
            raise ShapeError(f"the rule {rule.name} is faulty: {fault}", "tell the author of its plugin", "rules")
    if sum(isinstance(each, Regions) and bool(each.regions) for each in shape.constraints) > 1:
        raise ShapeError("two rules give this board regions", "keep one of them", "rules")


def _usual_box(size: Size) -> Size:
    if size in USUAL_BOXES:
        return USUAL_BOXES[size]
    fitting = [f"`box: {size_text(box)}`" for box in BOXES if size in _sizes(box)]
    if size in ((5, 5), (7, 7)):
        hint = f"a stage can do without them: give it `size: {size_text(size)}`, and the rule `jigsaw` or `no-boxes`"
        raise ShapeError(f"no boxes fit a {size_text(size)} board", hint, "size")
    if not fitting:
        raise ShapeError(
            f"no board is {size_text(size)}",
            "a board is made of whole boxes; 3x3, 4x4, 6x6, 8x8 and 9x9 are the usual ones",
            "size",
        )
    raise ShapeError(
        f"a {size_text(size)} board has to say how big its boxes are",
        f"add {join_words(fitting, 'or')}",
        "box",
    )


@cache
def _sizes(box: Size) -> tuple[Size, ...]:
    box_rows, box_cols = box
    symbols = box_rows * box_cols
    heights = range(box_rows, symbols + 1, box_rows)
    widths = range(box_cols, symbols + 1, box_cols)
    return tuple((rows, cols) for rows in heights for cols in widths)


def _boxes(shape: Shape) -> tuple[tuple[int, ...], ...]:
    return _blocks(shape.size, shape.box)


@cache
def _blocks(size: Size, block: Size) -> tuple[tuple[int, ...], ...]:
    (rows, cols), (height, width) = size, block
    corners = itertools.product(range(0, rows, height), range(0, cols, width))
    offsets = [row * cols + col for row in range(height) for col in range(width)]
    return tuple(tuple(top * cols + left + offset for offset in offsets) for top, left in corners)


def _regions(shape: Shape) -> tuple[tuple[int, ...], ...]:
    if shape.has_boxes:
        return _boxes(shape)
    regions = (cells for each in shape.constraints if isinstance(each, Regions) for cells in each.regions)
    return tuple(sorted(tuple(sorted(cells)) for cells in regions))


@lru_cache(SHAPES_REMEMBERED)
def _digest(shape: Shape) -> str:
    return constraints_digest(shape.constraints)


_cluster = lru_cache(CLUSTERS_REMEMBERED)(Cluster)


def _lies_in_one(cells: tuple[int, ...], others: Iterable[tuple[int, ...]]) -> bool:
    first, last = cells[0], cells[-1]
    return any(set(cells).issubset(other) for other in others if first in other and last in other)


@lru_cache(SHAPES_REMEMBERED)
def _clusters(shape: Shape) -> tuple[Cluster, ...]:
    boxes = _regions(shape) or _boxes(shape)
    kinds: dict[_Kind, Iterable[tuple[int, ...]]] = {
        "row": _blocks(shape.size, (1, shape.cols)),
        "column": _blocks(shape.size, (shape.rows, 1)),
        "box": boxes,
        "group": [tuple(sorted(each.cells)) for each in shape.constraints if isinstance(each, Distinct | Sum)],
    }
    clusters: dict[tuple[int, ...], Cluster] = {}
    symbols = shape.symbols
    for kind, of_kind in kinds.items():
        for number, cells in enumerate(of_kind, start=1):
            if len(cells) > 1 and cells not in clusters and not (kind == "group" and _lies_in_one(cells, clusters)):
                clusters[cells] = _cluster(kind, number, cells, len(cells) == symbols, cells in boxes)
    return tuple(clusters.values())


@lru_cache(SHAPES_REMEMBERED)
def _peers(shape: Shape) -> tuple[tuple[int, ...], ...]:
    peers: list[set[int]] = [set() for _ in range(shape.cell_count)]
    for cluster in shape.clusters:
        for cell in cluster.cells:
            peers[cell].update(cluster.cells)
    return tuple(tuple(sorted(others - {cell})) for cell, others in enumerate(peers))
