"""How a board is drawn, as plain data that any medium can follow and JSON can carry.

Lengths are in cells, with x to the right and y down from the board's top left corner, in every language. A colour is a
name in `PALETTES`, or None for no paint. There are three kinds of figure: `path`, `circle` and `label`.
"""

from .boards import board_drawing
from .figures import PALETTES, Drawing, Figure, circle, path, shade

__all__ = ["PALETTES", "Drawing", "Figure", "board_drawing", "circle", "path", "shade"]
