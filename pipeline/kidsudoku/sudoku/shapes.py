"""The geometry of a board: its box, its size, and the clusters that follow from them.

A board's contents are `bytes`, one for each cell in reading order, with 0 for an empty cell.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..wording import join_words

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


class ShapeError(ValueError):
    """A box and a size that make no board. `part` is the one to blame."""

    def __init__(self, message: str, hint: str, part: Literal["box", "size"]) -> None:
        super().__init__(message)
        self.hint = hint
        self.part = part


@dataclass(frozen=True, slots=True)
class Cluster:
    """A row, a column or a box: cells that hold distinct symbols."""

    kind: Literal["row", "column", "box"]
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
    """A board of `rows` by `cols` cells, tiled with boxes of `box_rows` by `box_cols`."""

    box_rows: int
    box_cols: int
    rows: int
    cols: int

    def __post_init__(self) -> None:
        _check_box(self.box)
        if self.size not in _sizes(self.box):
            sizes = join_words(map(size_text, _sizes(self.box)), "or")
            raise ShapeError(
                f"a {size_text(self.size)} board cannot be made of {size_text(self.box)} boxes",
                f"with this box, a board is {sizes} (rows x columns)",
                "size",
            )

    @classmethod
    def of(cls, box: Size | None = None, size: Size | None = None) -> "Shape":
        """Fill in what is left out: the usual box for a size, or the full board for a box."""
        if box is None:
            box = _usual_box(size or (9, 9))
        symbols = box[0] * box[1]
        return cls(*box, *(size or (symbols, symbols)))

    def __str__(self) -> str:
        if USUAL_BOXES.get(self.size) == self.box:
            return size_text(self.size)
        return f"{size_text(self.size)} (box {size_text(self.box)})"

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
        """Rows, columns, then boxes. Each set of cells is listed once, and a lone cell is no cluster."""
        return _clusters(self)

    @property
    def peers(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the other cells that share a cluster with it."""
        return _peers(self)

    def turned(self) -> "Shape | None":
        """Return the same board with its boxes on their side, where that is another board."""
        box = (self.box_cols, self.box_rows)
        if box == self.box or self.size not in _sizes(box):
            return None
        return Shape(*box, *self.size)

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


def _usual_box(size: Size) -> Size:
    if size in USUAL_BOXES:
        return USUAL_BOXES[size]
    fitting = [f"`box: {size_text(box)}`" for box in BOXES if size in _sizes(box)]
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


@cache
def _clusters(shape: Shape) -> tuple[Cluster, ...]:
    def block(top: int, left: int, height: int, width: int) -> tuple[int, ...]:
        return tuple((top + row) * shape.cols + left + col for row in range(height) for col in range(width))

    boxes = [
        block(top, left, *shape.box)
        for top in range(0, shape.rows, shape.box_rows)
        for left in range(0, shape.cols, shape.box_cols)
    ]
    groups: dict[Literal["row", "column", "box"], list[tuple[int, ...]]] = {
        "row": [block(row, 0, 1, shape.cols) for row in range(shape.rows)],
        "column": [block(0, col, shape.rows, 1) for col in range(shape.cols)],
        "box": boxes,
    }
    clusters: dict[tuple[int, ...], Cluster] = {}
    for kind, group in groups.items():
        for number, cells in enumerate(group, start=1):
            if len(cells) > 1 and cells not in clusters:
                clusters[cells] = Cluster(kind, number, cells, len(cells) == shape.symbols, cells in boxes)
    return tuple(clusters.values())


@cache
def _peers(shape: Shape) -> tuple[tuple[int, ...], ...]:
    peers: list[set[int]] = [set() for _ in range(shape.cell_count)]
    for cluster in shape.clusters:
        for cell in cluster.cells:
            peers[cell].update(cluster.cells)
    return tuple(tuple(sorted(others - {cell})) for cell, others in enumerate(peers))
