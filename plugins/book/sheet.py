"""The paper, and the marks that are made on it. Lengths are points, from the top left corner."""

import io
import math
from collections.abc import Mapping
from typing import Any

from reportlab.lib import pagesizes
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kidsudoku import Campaign, Stage
from kidsudoku.sudoku import LEVELS

from .fonts import Fonts

MARGIN = 42
_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}


class Sheet:
    def __init__(self, campaign: Campaign, paper: str, fonts: Fonts, pictures: Mapping[str, list[bytes]]) -> None:
        self.width, self.height = _PAPERS[paper]
        self.campaign = campaign
        self.fonts = fonts
        self._buffer = io.BytesIO()
        self.canvas: Any = Canvas(
            self._buffer, _PAPERS[paper], invariant=1, pageCompression=1, initialFontName=fonts.bold[-1].fontName
        )
        self.canvas.setTitle(campaign.title)
        self.canvas.setAuthor(campaign.author)
        self.canvas.setCreator("Kid Sudoku")
        self._forms = {
            theme: [self._embed(png, f"picture{number}x{symbol}") for symbol, png in enumerate(pngs)]
            for number, (theme, pngs) in enumerate(pictures.items())
        }

    def finish(self) -> bytes:
        self.canvas.save()
        return self._buffer.getvalue()

    def end_page(self, numbered: bool = True) -> None:
        if numbered:
            self.text(str(self.canvas.getPageNumber()), self.width / 2, self.height - MARGIN / 2 - 4, 10, centred=True)
        self.canvas.showPage()

    def has_pictures(self, theme: str) -> bool:
        return theme in self._forms

    def text(
        self, text: str, x: float, y: float, size: float, *, bold: bool = False, centred: bool = False, grey: float = 0
    ) -> None:
        """Write one line on the baseline `y`."""
        x -= self.fonts.width(text, size, bold) / 2 if centred else 0
        line = self.canvas.beginText(x, self.height - y)
        line.setFillGray(grey)
        for font, run in self.fonts.runs(text, bold):
            line.setFont(font, size)
            line.textOut(run)
        self.canvas.drawText(line)

    def wrap(self, text: str, width: float, size: float, most: int, bold: bool = False) -> list[str]:
        """Break text into at most `most` lines: at spaces, or anywhere in a script that has none."""
        lines: list[str] = []
        rest = " ".join(text.split())[:2000]
        while rest and len(lines) < most:
            end = min(len(rest), int(width / size * 4) + 1)
            while end > 1 and self.fonts.width(rest[:end], size, bold) > width:
                end -= 1
            if end < len(rest) and len(lines) == most - 1:
                return [*lines, rest[: max(1, end - 2)].rstrip() + "..."]
            if end < len(rest) and " " in rest[1 : end + 1]:
                end = rest.rindex(" ", 1, end + 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        return lines

    def fitting_size(self, text: str, width: float, size: float, most: int, bold: bool = False) -> float:
        """Return the largest size, down to half of `size`, at which text needs at most `most` lines."""
        sizes = [size * twentieths / 20 for twentieths in range(20, 9, -1)]
        return next((each for each in sizes if len(self.wrap(text, width, each, most + 1, bold)) <= most), sizes[-1])

    def rectangle(
        self, x: float, y: float, width: float, height: float, weight: float, fill: float | None = None
    ) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setLineJoin(1)
        if fill is not None:
            self.canvas.setFillGray(fill)
        self.canvas.rect(x, self.height - y - height, width, height, stroke=bool(weight), fill=fill is not None)

    def symbol(self, theme: str, symbol: int, x: float, y: float, side: float, grey: float = 0) -> None:
        """Draw a symbol in a square: its picture, or its digit where the theme has none."""
        if not self.has_pictures(theme):
            self.text(str(symbol), x + side / 2, y + side * 0.73, side * 0.63, bold=not grey, centred=True, grey=grey)
            return
        self.canvas.saveState()
        self.canvas.transform(side * 0.82, 0, 0, side * 0.82, x + side * 0.09, self.height - y - side * 0.91)
        self.canvas.doForm(self._forms[theme][symbol - 1])
        self.canvas.restoreState()

    def stars(self, level: str, right: float, y: float, radius: float) -> None:
        """Draw a level as one to five filled stars out of five, ending at `right`."""
        self.canvas.setLineWidth(0.6)
        self.canvas.setFillGray(0.15)
        for index in range(len(LEVELS)):
            centre = right - radius - (len(LEVELS) - 1 - index) * radius * 2.2
            path = self.canvas.beginPath()
            for corner in range(10):
                reach, angle = radius * (0.45 if corner % 2 else 1), corner * math.pi / 5
                point = (centre + reach * math.sin(angle), self.height - y + reach * math.cos(angle))
                (path.lineTo if corner else path.moveTo)(*point)
            path.close()
            self.canvas.drawPath(path, stroke=1, fill=index <= LEVELS.index(level))

    def board(self, stage: Stage, x: float, y: float, cell: float, solved: bool = False) -> None:
        shape, theme = stage.shape, self.campaign.theme_name_of(stage)
        for index, (given, answer) in enumerate(zip(stage.givens, stage.solution or b"", strict=True)):
            left, top = x + index % shape.cols * cell, y + index // shape.cols * cell
            self.rectangle(left, top, cell, cell, 0.5, fill=0.9 if solved and given else None)
            if (given or solved) and self.has_pictures(theme):
                self._numbered_picture(theme, answer, left, top, cell)
            elif given or solved:
                self.symbol(theme, answer, left, top, cell, grey=0 if given else 0.25)
        for row in range(0, shape.rows, shape.box_rows):
            for col in range(0, shape.cols, shape.box_cols):
                weight = min(3.2, 1.1 + cell / 32)
                self.rectangle(x + col * cell, y + row * cell, shape.box_cols * cell, shape.box_rows * cell, weight)

    def _numbered_picture(self, theme: str, symbol: int, x: float, y: float, cell: float) -> None:
        """The digit lets a child write one instead of drawing a picture, and a teacher mark it."""
        size = min(6 + cell / 30, cell / 3.4)
        shift = min(size * 0.75, max(0, size * 1.1 - cell * 0.06))
        self.symbol(theme, symbol, x + shift, y + shift, cell - shift)
        self.text(str(symbol), x + size * 0.3, y + size * 1.05, size, grey=0.2)

    def _embed(self, png: bytes, name: str) -> str:
        self.canvas.beginForm(name, 0, 0, 1, 1)
        self.canvas.drawImage(ImageReader(io.BytesIO(png)), 0, 0, 1, 1, mask="auto")
        self.canvas.endForm()
        return name
