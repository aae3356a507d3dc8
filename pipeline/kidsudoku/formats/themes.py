"""Turning an atlas into what the game can use. Pillow is imported only once there is one to turn."""

from collections.abc import Iterable

from ..model import Atlas, Theme
from .atlas import (
    FRAME_SIZES,
    MASK_FRAMES,
    SYMBOL_FRAMES,
    Frame,
    Sheet,
    count_symbols,
    read_sheet,
    write_sheet,
)


def theme_from_atlas(name: str, atlas: Atlas) -> Theme:
    """Make a theme of any atlas. One that the game can use is kept untouched, and any other laid out again.

    Raises Problem: `bad-atlas` is about the plist, and any other code is about the texture.
    """
    from .pictures import decode_png
    from .textures import check_frames

    sheet = read_sheet(atlas.plist)
    check_frames(sheet, decode_png(atlas.png))
    if sheet.texture not in ("", f"{name}.png") or not _is_ready(sheet, MASK_FRAMES):
        atlas = _lay_out_again(name, atlas, MASK_FRAMES)
    return Theme(name, atlas, count_symbols(sheet.frames))


def game_atlas(atlas: Atlas) -> Atlas:
    """Return an atlas as the game's `numbers`, in which a missing digit or mask would be a crash."""
    from .pictures import decode_png
    from .textures import check_frames

    required = (*SYMBOL_FRAMES, *MASK_FRAMES)
    sheet = read_sheet(atlas.plist)
    texture = decode_png(atlas.png)
    check_frames(sheet, texture)
    if not _is_ready(sheet, required):
        return _lay_out_again("numbers", atlas, required)
    frames = {name: frame for name, frame in sheet.frames.items() if name in FRAME_SIZES}
    return Atlas(write_sheet(Sheet(frames, "numbers.png"), texture.size), atlas.png)


def _is_ready(sheet: Sheet, required: Iterable[str]) -> bool:
    """The game takes its touch areas from the frames, so each must be a plain square of the right size."""
    for name, frame in sheet.frames.items():
        side = FRAME_SIZES.get(name)
        if side and frame != Frame(frame.origin, (side, side), (side, side)):
            return False
    return all(name in sheet.frames for name in required)


def _lay_out_again(name: str, atlas: Atlas, stock: Iterable[str]) -> Atlas:
    from .pictures import decode_png
    from .textures import cut_frame, lay_out

    texture = decode_png(atlas.png)
    frames = read_sheet(atlas.plist).frames
    pictures = {each: cut_frame(frames[each], texture) for each in FRAME_SIZES if each in frames}
    return lay_out(name, pictures, stock)
