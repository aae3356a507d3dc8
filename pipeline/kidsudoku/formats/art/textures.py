"""The picture half of an atlas: cutting frames out of a texture, and laying them out in a new one."""

import math
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from kidsudoku.model import Atlas, Problem, error
from kidsudoku.wording import quoted

from .atlas import FRAME_SIZES, MASK_FRAMES, Frame, Sheet, write_sheet
from .pictures import THREADS, check_area, encode_png, fit_square
from .stock_art import stock_svg
from .svg.rendering import draw_svg

_GAP = 2
_OVERHANG = 4
"""How far before the texture a frame may start: packers that take padding off its position write -1 or -2."""


def check_frames(sheet: Sheet, texture: Image.Image) -> None:
    """Raise a Problem unless every frame lies inside the texture."""
    for name, frame in sheet.frames.items():
        left, top, right, bottom = frame.bounds
        if min(left, top) < -_OVERHANG or min(right, bottom) < 1:
            message = f"the frame {quoted(name)} has a negative position, {left}, {top}, which is outside any picture"
            raise Problem(error("bad-atlas", message, hint="export the atlas again, or correct that in the .plist"))
        if right > texture.width or bottom > texture.height:
            message = (
                f"the frame {quoted(name)} lies outside its picture, "
                f"which is {texture.width} by {texture.height} pixels"
            )
            hint = "the .plist and the .png must come from the same export, and the .png must not be resized"
            raise Problem(error("bad-atlas", message, hint=hint))


def cut_frame(frame: Frame, texture: Image.Image) -> Image.Image:
    """Return a frame's picture as it was before it was trimmed and turned."""
    check_area(*frame.full_size)
    pixels = texture.crop(frame.bounds)
    if frame.rotated:
        pixels = pixels.transpose(Image.Transpose.ROTATE_90)
    full_width, full_height = frame.full_size
    left = (full_width - pixels.width) / 2 + frame.offset[0]
    top = (full_height - pixels.height) / 2 - frame.offset[1]
    picture = Image.new("RGBA", frame.full_size)
    picture.paste(pixels, (math.floor(left), math.floor(top)))
    return picture


def lay_out(name: str, pictures: Mapping[str, Image.Image], stock: Iterable[str] = MASK_FRAMES) -> Atlas:
    """Make the atlas `name` of the game's frames in `pictures`, drawing those in `stock` that it lacks."""
    own = [frame for frame in FRAME_SIZES if frame in pictures]
    with ThreadPoolExecutor(THREADS) as pool:
        frames = dict(
            zip(own, pool.map(lambda frame: fit_square(pictures[frame], FRAME_SIZES[frame]), own), strict=True)
        )
    frames |= {frame: draw_svg(stock_svg(frame), FRAME_SIZES[frame]) for frame in stock if frame not in frames}

    pitch = max(picture.width for picture in frames.values()) + _GAP
    columns = math.ceil(math.sqrt(len(frames)))
    rows = math.ceil(len(frames) / columns)
    texture = Image.new("RGBA", (columns * pitch + _GAP, rows * pitch + _GAP))
    places = {}
    for index, (frame, picture) in enumerate(sorted(frames.items())):
        row, column = divmod(index, columns)
        origin = (_GAP + column * pitch, _GAP + row * pitch)
        if frame in pictures:
            _paste_with_edges(texture, picture, origin)
        else:  # Our own frames are in every theme, and a server knows a theme by its pixels.
            texture.paste(picture, origin)
        places[frame] = Frame(origin, picture.size, picture.size)
    return Atlas(write_sheet(Sheet(places, f"{name}.png"), texture.size), encode_png(texture))


def _paste_with_edges(texture: Image.Image, picture: Image.Image, origin: tuple[int, int]) -> None:
    """Repeat a frame's outermost pixels around it, since a game that scales it blends in what lies beside."""
    left, top = origin
    # Each paste replaces all of the ones before but the edge that it leaves uncovered.
    for right, down in ((-1, -1), (1, -1), (-1, 1), (1, 1), (-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)):
        texture.paste(picture, (left + right, top + down))
