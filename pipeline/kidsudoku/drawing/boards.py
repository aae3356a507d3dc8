"""A whole board: its grid, its boxes or regions, and its rules' marks."""

from collections.abc import Iterable, Iterator

from ..sudoku import Shape
from .figures import Drawing, Figure, Point, painted, path, shade
from .marks import borders, rule_figures, symbol_scale


def board_drawing(
    shape: Shape,
    *,
    under: Iterable[Figure] = (),
    over: Iterable[Figure] = (),
    tinted: bool = True,
    palette: str | None = None,
) -> Drawing:
    """Return an empty board, with more figures of your own: `under` the grid's lines, or `over` everything.

    Boxes are `tinted` unlike their neighbours, unless you shade cells yourself and that would confuse.
    With a `palette`, each colour is "#rrggbb" in place of its name.
    """
    # A board of many cells is shown with small ones, so its lines take more of each.
    wall = round(0.03 + 0.005 * max(shape.size), 3)
    is_shaded = any(mark.kind == "shade" for rule in shape.rules for mark in rule.marks)
    tints = _tints(shape) if tinted and not is_shaded else ()
    grid = path(_lines_every(shape, 1, 1), stroke="line", width=round(wall * 0.3, 3))
    if shape.has_boxes:
        walls = path(_lines_every(shape, *shape.box), stroke="ink", width=wall)
    else:
        pieces = shape.regions or [range(shape.cell_count)]
        walls = path(
            (line for cells in pieces for line in borders(shape, cells)), closed=True, stroke="ink", width=wall
        )
    marks_under, marks_over = rule_figures(shape)
    drawing: Drawing = {
        "width": shape.cols,
        "height": shape.rows,
        "under": [*tints, *under, *marks_under, grid, walls],
        "over": [*marks_over, *over],
        "scale": symbol_scale(shape),
    }
    return painted(drawing, palette) if palette else drawing


def _tints(shape: Shape) -> Iterator[Figure]:
    """Each box takes the first tint that no neighbour has, which on a board of plain boxes makes a chequer."""
    tint_of: dict[int, str | None] = {}
    for cells in shape.regions:
        steps = ((cell, step) for cell in cells for step in (-shape.cols, -1, 1, shape.cols))
        beside = (cell + step for cell, step in steps if abs(step) == shape.cols or _is_in_row(shape, cell, step))
        taken = {tint_of[cell] for cell in beside if cell in tint_of}
        tint_of |= dict.fromkeys(cells, next((each for each in (None, "tint", "tint2") if each not in taken), "tint3"))
    for tint in sorted(set(filter(None, tint_of.values()))):
        yield shade(shape, (cell for cell, own in tint_of.items() if own == tint), tint)


def _is_in_row(shape: Shape, cell: int, step: int) -> bool:
    return 0 <= cell % shape.cols + step < shape.cols


def _lines_every(shape: Shape, rows: int, cols: int) -> list[list[Point]]:
    across: list[list[Point]] = [[(0, y), (shape.cols, y)] for y in range(0, shape.rows + 1, rows)]
    down: list[list[Point]] = [[(x, 0), (x, shape.rows)] for x in range(0, shape.cols + 1, cols)]
    return across + down
