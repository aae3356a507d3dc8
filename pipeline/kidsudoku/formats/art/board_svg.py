"""A board of `kidsudoku.drawing` as SVG that needs no font, no style sheet and no other file."""

import io
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Any

from kidsudoku.drawing import PALETTES, Drawing, Figure

from .stock_art import stock_digit

_COLOURS = PALETTES["colour"]
_MARGIN = 0.1
_UNITS = 100
"""To a cell. Layout programs round the numbers of a path."""
_CELL_MILLIMETRES = 18


def board_svg(
    drawing: Drawing,
    cells: bytes,
    pictures: Mapping[int, str] | None = None,
    *,
    on_paper: bool = False,
    numbered: bool = False,
) -> str:
    """Return a board as an `svg` element. `pictures` has, for a symbol, trusted markup that fills a square of 100.

    A symbol without one is a digit. `on_paper`, digits are in ink. There, or if `numbered`, a picture has its digit
    in a corner.
    """
    tiles = {each: _tile(each, (pictures or {}).get(each), on_paper, numbered) for each in sorted(set(cells) - {0})}
    if (scale := drawing["scale"]) != 1:
        shift = _at((1 - scale) / 2)
        tiles = {
            each: f'<g transform="translate({shift} {shift}) scale({scale:g})">{tile}</g>'
            for each, tile in tiles.items()
        }
    # Several boards in one page share their ids, so an id says what it draws.
    ids = {each: "s" + sha256(tile.encode()).hexdigest()[:10] for each, tile in tiles.items()}
    across = drawing["width"]
    width, height = across + 2 * _MARGIN, drawing["height"] + 2 * _MARGIN
    corner, size = _at(-_MARGIN), f'width="{_at(width)}" height="{_at(height)}"'
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{width * _CELL_MILLIMETRES:g}mm" height="{height * _CELL_MILLIMETRES:g}mm"'
        f' viewBox="{corner} {corner} {_at(width)} {_at(height)}" stroke-linecap="round" stroke-linejoin="round">',
        "<defs>" + "".join(f'<g id="{ids[each]}">{tile}</g>' for each, tile in tiles.items()) + "</defs>",
        f'<rect x="{corner}" y="{corner}" {size} fill="{_COLOURS["paper"]}"/>',
        *map(_figure, drawing["under"]),
        *(
            f'<use xlink:href="#{ids[symbol]}" x="{_at(cell % across)}" y="{_at(cell // across)}"/>'
            for cell, symbol in enumerate(cells)
            if symbol
        ),
        *map(_figure, drawing["over"]),
        "</svg>",
    ]
    return "\n".join(filter(None, parts))


def _at(length: float) -> str:
    return f"{length * _UNITS:g}"


def _tile(symbol: int, picture: str | None, on_paper: bool, numbered: bool) -> str:
    digit = stock_digit(f"{symbol}.png", _COLOURS["ink"] if on_paper or picture else None)
    if picture is None:
        return f'<g transform="translate(5 5) scale(0.7)">{digit}</g>'
    if not (on_paper or numbered):
        return f'<g transform="translate(7 7) scale(0.86)">{picture}</g>'
    if numbered:
        # The number is needed to solve the puzzle, so it is large, and clear of the picture.
        disc = f'<circle cx="76" cy="76" r="23" fill="{_COLOURS["paper"]}"/>'
        corner = f'{disc}<g transform="translate(50 50) scale(0.4)">{digit}</g>'
    else:
        corner = f'<g transform="translate(68 66) scale(0.25)">{digit}</g>'
    return f'<g transform="translate(7 7) scale(0.73)">{picture}</g>{corner}'


def _figure(figure: Figure) -> str:
    if figure["kind"] == "label":
        return _label(figure)
    paint = f'fill="{_COLOURS.get(figure["fill"], "none")}"'
    if figure["stroke"]:
        paint += f' stroke="{_COLOURS[figure["stroke"]]}" stroke-width="{_at(figure["width"])}"'
    if figure.get("dash"):
        paint += f' stroke-dasharray="{_at(figure["dash"])}"'
    if figure["kind"] == "circle":
        return f'<circle cx="{_at(figure["x"])}" cy="{_at(figure["y"])}" r="{_at(figure["radius"])}" {paint}/>'
    lines = ("L".join(f"{_at(x)} {_at(y)}" for x, y in line) for line in figure["lines"])
    outline = "".join(f"M{line}{'Z' * figure['closed']}" for line in lines)
    return outline and f'<path d="{outline}" {paint}/>'


def _label(figure: Figure) -> str:
    """Its letters are outlines."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font = _font()
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    letters = [glyphs[names.get(ord(char), ".notdef")] for char in figure["text"]]
    scale = figure["size"] * _UNITS / font["head"].unitsPerEm
    x = figure["x"] * _UNITS - (sum(each.width for each in letters) * scale / 2 if figure["anchor"] == "middle" else 0)
    baseline = figure["y"] * _UNITS + font["OS/2"].sCapHeight * scale / 2
    pen = SVGPathPen(glyphs, ntos="{:.1f}".format)
    for letter in letters:
        letter.draw(TransformPen(pen, (scale, 0, 0, -scale, x, baseline)))
        x += letter.width * scale
    return f'<path d="{pen.getCommands()}" fill="{_COLOURS[figure["fill"]]}"/>'


@cache
def _font() -> Any:
    import fontpkg
    from fontTools.ttLib import TTFont

    from .svg.rendering import FONT

    return TTFont(io.BytesIO(fontpkg.path(FONT).read_bytes()))
