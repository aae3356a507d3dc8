"""The figures that a drawing is made of, and their colours."""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from ..sudoku import Shape

Figure = dict[str, Any]
Point = tuple[float, float]

_COLOURS = {
    "paper": ("#ffffff", "#ffffff"),
    "ink": ("#22304a", "#000000"),
    "line": ("#8d9bb3", "#777777"),
    "tint": ("#eaf4fb", "#ffffff"),
    "tint2": ("#fdeff3", "#ffffff"),
    "tint3": ("#ebf7e6", "#ffffff"),
    "mark": ("#f6b26b", "#b4b4b4"),
    "marked": ("#b9dcf5", "#cccccc"),
    "shade": ("#d5dde9", "#dddddd"),
    "highlight": ("#ffe89a", "#dddddd"),
    "accent": ("#d9482b", "#000000"),
}
PALETTES: dict[str, dict[str, str]] = {
    palette: {name: pair[index] for name, pair in _COLOURS.items()} for index, palette in enumerate(("colour", "grey"))
}
"""Each colour as "#rrggbb", in the palettes "colour" and "grey". Nothing may depend on seeing a tint."""


class Drawing(TypedDict):
    """Paint `under` in order, then the symbols, then `over`. The outer line lies half outside the board."""

    width: int
    height: int
    under: list[Figure]
    over: list[Figure]
    scale: float
    """How large a symbol is against its usual size, so that it leaves room for a rule's marks."""


def path(
    lines: Iterable[Iterable[Point]],
    *,
    closed: bool = False,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 0,
    dash: float = 0,
) -> Figure:
    """Return straight lines through points, with round ends and corners. `dash` is the length of dashes and gaps."""
    points = [[[x, y] for x, y in line] for line in lines]
    paint = {"fill": fill, "stroke": stroke, "width": width, "dash": dash}
    return {"kind": "path", "lines": points, "closed": closed, **paint}


def circle(
    x: float, y: float, radius: float, *, fill: str | None = None, stroke: str | None = None, width: float = 0
) -> Figure:
    """Return a circle around a point."""
    return {"kind": "circle", "x": x, "y": y, "radius": radius, "fill": fill, "stroke": stroke, "width": width}


def label(
    x: float, y: float, text: str, size: float, *, fill: str = "ink", anchor: Literal["start", "middle"] = "middle"
) -> Figure:
    """Return text that runs left to right, from `x` or around it. `y` is halfway up its digits."""
    return {"kind": "label", "x": x, "y": y, "text": text, "size": size, "fill": fill, "anchor": anchor}


def shade(shape: Shape, cells: Iterable[int], colour: str = "shade") -> Figure:
    """Return a path that fills some cells."""
    runs: list[list[int]] = []
    for cell in sorted(cells):
        if cell % shape.cols and runs and runs[-1][-1] == cell - 1:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    strips = (_rectangle(run[0] % shape.cols, run[0] // shape.cols, len(run), 1) for run in runs)
    return path(strips, closed=True, fill=colour)


def painted(drawing: Drawing, palette: str) -> Drawing:
    """Return a drawing with "#rrggbb" in place of each colour's name."""

    def paint(figure: Figure) -> Figure:
        return figure | {key: PALETTES[palette][figure[key]] for key in ("fill", "stroke") if figure.get(key)}

    return {**drawing, "under": [*map(paint, drawing["under"])], "over": [*map(paint, drawing["over"])]}


def _rectangle(left: int, top: int, width: int, height: int) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
