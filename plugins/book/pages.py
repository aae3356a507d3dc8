"""The parts of a book: the cover, the key, the puzzles, the tiles to cut out, and the solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab import rl_config

from kidsudoku import Campaign, Context, Stage, Theme
from kidsudoku.formats import symbol_png
from kidsudoku.sudoku import LEVELS

from .fonts import Fonts
from .sheet import MARGIN, Sheet

_GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
_SOLUTIONS_GRID = (4, 3)
_GUTTER = 22
_HEADING = 34
_TITLE = 26
_LARGEST_CELL = 150
_PRINT_PIXELS = 640
_RULES = (
    "Fill every empty cell. Nothing may be twice in a row, twice in a column, or twice in a box with a thick "
    "line around it. Under each puzzle you can see what it is made of."
)


@dataclass(frozen=True, slots=True)
class _Slot:
    x: float
    y: float
    width: float
    height: float


def make_book(campaign: Campaign, context: Context, fonts: Fonts) -> bytes:
    options = context.options
    themes = [(theme, _symbols_used(campaign, theme)) for theme in campaign.themes if theme.atlas]
    themes = [(theme, count) for theme, count in themes if count]
    pictures = dict(
        zip((theme.name for theme, _ in themes), context.map(print_pictures, themes, "Drawing"), strict=True)
    )
    # reportlab would spell each picture out in ASCII, slowly, and has only this global switch for it.
    was_ascii, rl_config.useA85 = rl_config.useA85, 0
    try:
        sheet = Sheet(campaign, options["paper"], fonts, pictures)
        _cover(sheet, context.setting("seed"))
        _key(sheet, themes)
        cells = [_puzzle(sheet, *each) for each in _in_slots(sheet, campaign.stages, _GRIDS[options["per_page"]])]
        if options["cutouts"]:
            _cutouts(sheet, cells)
        if options["solutions"]:
            for each in _in_slots(sheet, campaign.stages, _SOLUTIONS_GRID, "Solutions"):
                _solution(sheet, *each)
        return sheet.finish()
    finally:
        rl_config.useA85 = was_ascii


def print_pictures(job: tuple[Theme, int]) -> list[bytes]:
    theme, count = job
    return [symbol_png(theme, symbol, _PRINT_PIXELS) for symbol in range(1, count + 1)]


def _symbols_used(campaign: Campaign, theme: Theme) -> int:
    stages = (stage for stage in campaign.stages if campaign.theme_name_of(stage) == theme.name)
    return max((stage.shape.symbols for stage in stages), default=0)


def _cover(sheet: Sheet, seed: int | None) -> None:
    campaign, middle, width = sheet.campaign, sheet.width / 2, sheet.width - 4 * MARGIN
    sheet.rectangle(MARGIN, MARGIN, sheet.width - 2 * MARGIN, sheet.height - 2 * MARGIN, 3)
    y = 110.0
    paragraphs = ((campaign.title, 36, 4, True), (campaign.description, 14, 5, False), (campaign.author, 14, 1, True))
    for text, largest, most, bold in paragraphs:
        size = sheet.fitting_size(text, width, largest, most, bold)
        for line in sheet.wrap(text, width, size, most, bold):
            y += size * 1.25
            sheet.text(line, middle, y, size, bold=bold, centred=True)
        y += 14

    bottom = sheet.height - 190
    own = [stage for stage in campaign.stages if not stage.theme] or campaign.stages
    if stage := min(own, key=lambda each: (abs(each.shape.cell_count - 16), each.givens.count(0)), default=None):
        shape = stage.shape
        cell = min(84, width / shape.cols, (bottom - y - 20) / shape.rows)
        sheet.board(stage, middle - cell * shape.cols / 2, (y + bottom - cell * shape.rows) / 2, cell)
    sheet.text("This book belongs to", middle, sheet.height - 150, 13, centred=True)
    sheet.rectangle(middle - 150, sheet.height - 105, 300, 0.8, 0, fill=0)
    if seed is not None and any("generate" in stage.settings for stage in campaign.stages):
        sheet.text(f"Book number {seed}", middle, sheet.height - MARGIN - 16, 9, centred=True, grey=0.35)
    sheet.end_page(numbered=False)


def _heading(sheet: Sheet, words: str, y: float = MARGIN) -> float:
    sheet.text(words, MARGIN, y + 18, 20, bold=True)
    return y + _HEADING


def _key(sheet: Sheet, themes: Sequence[tuple[Theme, int]]) -> None:
    width, y = sheet.width - 2 * MARGIN, _heading(sheet, "How to play")
    for line in sheet.wrap(_RULES, width, 13, 5):
        sheet.text(line, MARGIN, y + 13, 13)
        y += 18
    y += 24
    used = {stage.grade.level for stage in sheet.campaign.stages if stage.grade}
    for index, level in enumerate(level for level in LEVELS if level in used):
        centre = MARGIN + (index + 0.5) * width / len(used)
        sheet.stars(level, centre + 32, y, 6)
        sheet.text(level, centre, y + 22, 11, centred=True)
    y = _heading(sheet, "The pictures", y + 52) if themes else y + 52

    side = 72
    for theme, count in themes:
        rows = 1 if count <= 6 else 2
        across = -(-count // rows)
        pitch = width / across
        if y + rows * (side + 36) > sheet.height - MARGIN - 20:
            sheet.end_page()
            y = MARGIN
        for index, name in enumerate([*theme.picture_names, *[""] * count][:count]):
            centre, top = MARGIN + (index % across + 0.5) * pitch, y + index // across * (side + 36)
            sheet.symbol(theme.name, index + 1, centre - side / 2, top, side)
            for number, line in enumerate(sheet.wrap(f"{index + 1} {name}", pitch - 6, 11, 2)):
                sheet.text(line, centre, top + side + 12 + 13 * number, 11, centred=True)
        y += rows * (side + 36) + 12
        _credit(sheet, "Pictures", theme.author, theme.license, y - 12)
    _credit(sheet, "Puzzles", sheet.campaign.author, sheet.campaign.license, sheet.height - MARGIN)
    sheet.end_page()


def _credit(sheet: Sheet, what: str, author: str, licence: str, y: float) -> None:
    if words := ", ".join(filter(None, (author, licence))):
        sheet.text(sheet.wrap(f"{what}: {words}", sheet.width - 2 * MARGIN, 8, 1)[0], MARGIN, y, 8, grey=0.35)


def _in_slots(
    sheet: Sheet, stages: Sequence[Stage], grid: tuple[int, int], heading: str = ""
) -> Iterator[tuple[int, Stage, _Slot]]:
    """Yield each stage with its number and its part of the page, turning the pages on the way."""
    rows, cols = grid
    for start in range(0, len(stages), rows * cols):
        top = _heading(sheet, heading) if heading else MARGIN
        width = (sheet.width - 2 * MARGIN + _GUTTER) / cols
        height = (sheet.height - MARGIN - top + _GUTTER) / rows
        for index, stage in enumerate(stages[start : start + rows * cols]):
            slot = _Slot(MARGIN + index % cols * width, top + index // cols * height, width - _GUTTER, height - _GUTTER)
            yield start + index + 1, stage, slot
        sheet.end_page()


def _puzzle(sheet: Sheet, number: int, stage: Stage, slot: _Slot) -> float:
    """Draw a puzzle with its title above and its symbols below, and return the size of its cells."""
    shape, theme = stage.shape, sheet.campaign.theme_name_of(stage)
    is_small = slot.width < sheet.width / 2
    icon = min(20 if is_small else 32, slot.width / shape.symbols / 1.1)
    strip = icon + (20 if sheet.has_pictures(theme) else 10)
    cell = min(_LARGEST_CELL, slot.width / shape.cols, (slot.height - _TITLE - strip) / shape.rows)
    middle, bottom = slot.x + slot.width / 2, slot.y + _TITLE + cell * shape.rows

    size, radius = (11, 4.5) if is_small else (15, 6.5)
    width = min(slot.width, max(cell * shape.cols, 380))
    _title(sheet, f"{number}. {stage.title}", middle - width / 2, slot.y + _TITLE - 10, width - 12 * radius, size)
    if stage.grade:
        sheet.stars(stage.grade.level, middle + width / 2, slot.y + _TITLE - 15, radius)
    sheet.board(stage, middle - cell * shape.cols / 2, slot.y + _TITLE, cell)
    for index in range(shape.symbols):
        centre = middle + (index - (shape.symbols - 1) / 2) * icon * 1.1
        sheet.symbol(theme, index + 1, centre - icon / 2, bottom + 8, icon, grey=0.3)
        if sheet.has_pictures(theme):
            sheet.text(str(index + 1), centre, bottom + icon + 17, 9, centred=True)
    return cell


def _title(sheet: Sheet, title: str, x: float, bottom: float, width: float, size: float) -> None:
    """A long title takes two smaller lines."""
    if sheet.fonts.width(title, size, True) > width:
        size = max(7, sheet.fitting_size(title, width, min(size, 10), 2, bold=True))
    lines = sheet.wrap(title, width, size, 2, bold=True)
    for number, line in enumerate(lines, start=1):
        sheet.text(line, x, bottom - (len(lines) - number) * size * 1.15, size, bold=True)


def _solution(sheet: Sheet, number: int, stage: Stage, slot: _Slot) -> None:
    shape = stage.shape
    cell = min(40, slot.width / shape.cols, (slot.height - 16) / shape.rows)
    sheet.text(f"{number}. One of the ways" if stage.ambiguous else f"{number}.", slot.x, slot.y + 10, 10, bold=True)
    sheet.board(stage, slot.x, slot.y + 16, cell, solved=True)


def _cutouts(sheet: Sheet, cells: Sequence[float]) -> None:
    """Print a tile for each empty cell, sorted so that their order gives nothing away."""
    width, y = sheet.width - 2 * MARGIN, _heading(sheet, "Cut out and glue")
    for number, (stage, cell) in enumerate(zip(sheet.campaign.stages, cells, strict=True), start=1):
        tiles = sorted(answer for given, answer in zip(stage.givens, stage.solution or b"", strict=True) if not given)
        across = max(1, int(width / cell + 0.001))
        height = -(-len(tiles) // across) * cell
        for start in range(0, len(tiles), across):
            # A puzzle's tiles stay together, where one page can hold them.
            is_kept_whole = start == 0 and y > MARGIN + _HEADING and 20 + height < sheet.height - 2 * MARGIN
            if y + (20 if start == 0 else 0) + (height if is_kept_whole else cell) > sheet.height - MARGIN:
                sheet.end_page()
                y = MARGIN
            if start == 0 or y == MARGIN:
                sheet.text(f"For puzzle {number}", MARGIN, y + 14, 10, bold=True)
                y += 20
            for index, symbol in enumerate(tiles[start : start + across]):
                sheet.canvas.setDash(4, 3)
                sheet.rectangle(MARGIN + index * cell, y, cell, cell, 0.6)
                sheet.canvas.setDash()
                sheet.symbol(sheet.campaign.theme_name_of(stage), symbol, MARGIN + index * cell, y, cell)
            y += cell
        y += 6
    sheet.end_page()
