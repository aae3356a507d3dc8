"""Exporting each board as a picture, for a layout program."""

import io
from argparse import ArgumentTypeError
from base64 import b64encode
from functools import cache
from itertools import islice
from pathlib import Path

from kidsudoku import Artifact, Campaign, Console, Stage, Workers, create_files, note, replace_file
from kidsudoku.drawing import board_drawing
from kidsudoku.formats import board_svg, symbol_png
from kidsudoku.wording import plural, quoted

_PICTURE_PIXELS = 512
_PNG_PIXELS, _PNG_DPI = 2100, 300
_AT_A_TIME = 32


def export_boards(campaign: Campaign, form: str, out: Path, console: Console) -> None:
    folder, boards = _boards(campaign, form, out)
    for theme in campaign.themes:
        if not theme.atlas and theme.name != "numbers":
            message = f"the boards have digits for the theme {quoted(theme.name)}, whose pictures only the game has"
            console.report([note("cannot-export", message, hint="for pictures, use a theme of your own")])

    @cache
    def picture(name: str, symbol: int) -> str:
        theme = next(each for each in campaign.themes if each.name == name)
        png = b64encode(symbol_png(theme, symbol, _PICTURE_PIXELS)).decode()
        return f'<image width="100" height="100" xlink:href="data:image/png;base64,{png}"/>'

    def svg(stage: Stage, cells: bytes) -> str:
        theme = campaign.theme_of(stage)
        pictures = {each: picture(theme.name, each) for each in set(cells) - {0}} if theme and theme.atlas else None
        return (
            board_svg(board_drawing(stage.shape), cells, pictures, on_paper=True, numbered=stage.shape.uses_numbers)
            + "\n"
        )

    # Taking the names first refuses at once what is in the way, and then few pictures are in memory at a time.
    create_files(folder, (Artifact(name, b"") for name in boards))
    waiting, done = iter(boards), 0
    try:
        with Workers(None) as workers, console.progress("Drawing", len(boards)) as show_progress:
            while names := list(islice(waiting, _AT_A_TIME)):
                svgs = [svg(*boards[name]) for name in names]
                contents = workers.map(board_png, svgs) if form == "png" else map(str.encode, svgs)
                for name, content in zip(names, contents, strict=True):
                    replace_file(folder / name, content)
                    show_progress(done := done + 1)
    except BaseException:
        for name in boards:
            (folder / name).unlink(missing_ok=True)
        raise
    if folder == out:
        console.print(f"Exported {plural(len(campaign.stages), 'stage')} to {out}, each as a puzzle and its solution.")
    else:
        console.print(
            f"Exported the puzzle to {out}. For its solution too, give --format {form} and a folder as --out."
        )


def board_png(svg: str) -> bytes:
    """Return what `board_svg` made as a PNG whose longer side prints 7 inches long."""
    import resvg_py
    from PIL import Image

    drawn = resvg_py.svg_to_bytes(svg, width=_PNG_PIXELS, height=_PNG_PIXELS, dpi=96, skip_system_fonts=True)
    buffer = io.BytesIO()
    Image.open(io.BytesIO(drawn)).convert("RGB").save(buffer, "PNG", dpi=(_PNG_DPI, _PNG_DPI), compress_level=3)
    return buffer.getvalue()


def _boards(campaign: Campaign, form: str, out: Path) -> tuple[Path, dict[str, tuple[Stage, bytes]]]:
    """Return a folder, and what each file in it shows."""
    stages = campaign.stages
    if out.suffix.lower() == f".{form}":
        if len(stages) > 1:
            raise ArgumentTypeError(
                f"a picture holds one puzzle, so for {len(stages):,} give --format {form} and a folder as --out"
            )
        return out.parent, {out.name: (stages[0], stages[0].givens)}
    digits = max(2, len(str(len(stages))))
    return out, {
        f"{number:0{digits}}-{kind}.{form}": (stage, cells)
        for number, stage in enumerate(stages, start=1)
        for kind, cells in (("puzzle", stage.givens), ("solution", stage.solution))
        if cells
    }
