"""The campaign's picture, as home screens want it."""

import io
import zlib
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kidsudoku import Campaign, Theme
from kidsudoku.formats import symbol_png

if TYPE_CHECKING:
    from PIL.Image import Image

PAPER = "#fff8ea"
_LARGEST_SIDE = 512
_PICTURE_SIDE = 410


class Icon(NamedTuple):
    name: str
    side: int
    purpose: str
    share: float
    """How much of the side the picture takes."""


ICONS = (
    Icon("home-screen-apple.png", 180, "any", 0.8),
    Icon("home-screen-192.png", 192, "any", 0.8),
    Icon("home-screen-512.png", _LARGEST_SIDE, "any", 0.8),
    # A mask may cut away all but a circle of 0.8, and this square fits inside it.
    Icon("home-screen-maskable.png", _LARGEST_SIDE, "maskable", 0.56),
)


def icon_theme(campaign: Campaign) -> Theme | None:
    """Choose the campaign's own theme or, where that has no pictures, the first one played that has."""
    with_art = {theme.name: theme for theme in campaign.themes if theme.atlas and theme.symbols}
    names = (campaign.theme, *(stage.theme for stage in campaign.stages))
    return next((with_art[name] for name in names if name in with_art), None)


def icon_files(theme: Theme | None) -> tuple[bytes, ...]:
    return _files_of(_symbol(theme, 1, _PICTURE_SIDE)) if theme else _files_of_digits()


@cache
def _files_of_digits() -> tuple[bytes, ...]:
    """These are the same for every campaign, and take longer than all the rest of a small build."""
    return _files_of(_four_digits())


def _files_of(picture: "Image") -> tuple[bytes, ...]:
    from PIL import Image

    # iOS paints black whatever is transparent.
    on_paper = Image.new("RGB", picture.size, PAPER)
    on_paper.paste(picture, mask=picture)
    files = []
    for icon in ICONS:
        side = 2 * round(icon.side * icon.share / 2)
        canvas, margin = Image.new("RGB", (icon.side, icon.side), PAPER), (icon.side - side) // 2
        canvas.paste(on_paper.resize((side, side), Image.Resampling.BICUBIC), (margin, margin))
        buffer = io.BytesIO()
        canvas.save(buffer, "PNG", compress_type=zlib.Z_RLE)  # The quickest, and the same on every system.
        files.append(buffer.getvalue())
    return tuple(files)


def _symbol(theme: Theme | None, symbol: int, side: int) -> "Image":
    from PIL import Image

    picture = Image.open(io.BytesIO(symbol_png(theme, symbol, side))).convert("RGBA")
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _four_digits() -> "Image":
    from PIL import Image

    half = _PICTURE_SIDE // 2
    picture = Image.new("RGBA", (_PICTURE_SIDE, _PICTURE_SIDE))
    for index in range(4):
        picture.paste(_symbol(None, index + 1, half), (index % 2 * half, index // 2 * half))
    return picture
