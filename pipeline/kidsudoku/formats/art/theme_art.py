"""Making a theme of pictures or frames, and getting its pictures back out."""

import itertools
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from PIL import Image, ImageChops, ImageStat

from kidsudoku.model import Atlas, Diagnostic, Place, Problem, Theme, note, warning

from .atlas import EXTRA_FRAMES, FRAME_SIZES, SYMBOL_FRAMES, count_symbols, read_sheet
from .margins import small_drawing
from .pictures import PRINT_SIDE, THREADS, decode_png, decode_raster, encode_for_keeping, fit_square, opened, shrunk
from .stock_art import stock_svg
from .svg.rendering import AS_PNG, draw_region, draw_svg, draw_tree, is_svg, read_svg
from .textures import check_frames, cut_frame, lay_out

# Two pictures are alike when, seen as coarsely as a small cell shows them, hardly a patch differs clearly.
_PATCHES_ACROSS = 16
_CLEAR_DIFFERENCE = 24
_FEWEST_DIFFERING_PATCHES = 5
_FEWEST_PHOTO_COLOURS = 150
_SCENE_DIFFERENCE = 12


@dataclass(frozen=True, slots=True)
class _Decoded:
    image: Image.Image | None
    kept: bytes
    diagnostics: Sequence[Diagnostic]
    is_trimmed: bool = False


def from_pictures(
    name: str, files: Mapping[str, tuple[str, bytes]], cover: bool, keep_margins: bool
) -> Iterator[Theme | Diagnostic]:
    def decode(frames: Collection[str], trim: bool) -> dict[str, _Decoded]:
        with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(THREADS) as pool:
            results = pool.map(lambda frame: _decode(*files[frame], cover, trim and frame in SYMBOL_FRAMES), frames)
            return dict(zip(frames, results, strict=True))

    decoded = decode(files, trim=not keep_margins)
    if any(each.is_trimmed for each in decoded.values()):
        decoded |= decode(_alike_when_trimmed(decoded), trim=False)
    for each in decoded.values():
        yield from each.diagnostics
    pictures = {frame: each.image for frame, each in decoded.items() if each.image}
    if len(pictures) == len(files):
        yield _theme(name, pictures, [decoded[frame].kept for frame in SYMBOL_FRAMES if frame in files])


def _alike_when_trimmed(decoded: Mapping[str, _Decoded]) -> list[str]:
    """Return the frames that need their margins, because size or position is what tells them from another."""
    glances = {frame: _glance(_as_trimmed(each.image)) for frame, each in decoded.items() if each.image}
    pairs = itertools.permutations(glances, 2)
    return list({one for one, other in pairs if decoded[one].is_trimmed and _are_alike(glances[one], glances[other])})


def _as_trimmed(picture: Image.Image) -> Image.Image:
    return fit_square(picture.crop(picture.getbbox()), FRAME_SIZES[SYMBOL_FRAMES[0]])


def from_frames(name: str, atlas: Atlas, chosen: Mapping[str, str], cover: bool) -> Theme:
    sheet, texture = read_sheet(atlas.plist), decode_png(atlas.png)
    check_frames(sheet, texture)
    pictures = {frame: shrunk(cut_frame(sheet.frames[source], texture), cover) for frame, source in chosen.items()}
    originals = [encode_for_keeping(pictures[frame], False) for frame in SYMBOL_FRAMES if frame in pictures]
    return _theme(name, pictures, originals)


def symbol_png(theme: Theme | None, symbol: int, side: int) -> bytes:
    return encode_for_keeping(_symbol(theme, symbol, side), is_photo=False)


def lookalikes(theme: Theme) -> Iterator[tuple[int, int]]:
    if theme.atlas is None:
        return
    frames, texture = read_sheet(theme.atlas.plist).frames, decode_png(theme.atlas.png)
    glances: list[Image.Image] = []
    for symbol in range(1, theme.symbols + 1):
        glance = _glance(cut_frame(frames[f"{symbol}.png"], texture))
        twin = next((number for number, other in enumerate(glances, 1) if _are_alike(glance, other)), None)
        if twin:
            yield twin, symbol
        glances.append(glance)


def _glance(picture: Image.Image) -> Image.Image:
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    return on_white.resize((_PATCHES_ACROSS, _PATCHES_ACROSS), Image.Resampling.BOX)


def _are_alike(one: Image.Image, other: Image.Image) -> bool:
    red, green, blue = ImageChops.difference(one, other).split()
    differences = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(differences[_CLEAR_DIFFERENCE:]) < _FEWEST_DIFFERING_PATCHES or _are_one_scene(one, other)


def _are_one_scene(one: Image.Image, other: Image.Image) -> bool:
    """Two shots of one scene differ in every detail, but their colours lie in the same places.

    That is true of two black digits as well, so it is asked only of pictures as rich in colours as photos.
    """
    if one.getcolors(_FEWEST_PHOTO_COLOURS) or other.getcolors(_FEWEST_PHOTO_COLOURS):
        return False
    one, other = one.reduce(4), other.reduce(4)
    difference = sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3
    return difference < _SCENE_DIFFERENCE


def _decode(path: str, data: bytes, cover: bool, trim: bool) -> _Decoded:
    diagnostics: list[Diagnostic] = []
    try:
        if is_svg(data):
            root, diagnostics = read_svg(data)
            image = draw_tree(root, PRINT_SIDE * 2 if cover else PRINT_SIDE)
            as_drawn = image.info.pop(AS_PNG)
            region = small_drawing(image) if trim else None
            if region:
                image = region.on_its_paper(draw_region(root, image, region, PRINT_SIDE))
            is_trimmed = region is not None
            image, kept = (shrunk(image, cover), b"") if cover or is_trimmed else (image, as_drawn)
        else:
            image, is_trimmed = decode_raster(data, cover, trim)
            kept = b""
    except Problem as problem:
        return _Decoded(None, b"", problem.within(Place(path)).diagnostics)
    if image.mode == "RGBA" and not image.getbbox():
        diagnostics.append(warning("blank-picture", "this picture is completely transparent", hint="replace it"))
    if is_trimmed:
        message = "this drawing is small on its page, so it is enlarged to fill its cell"
        hint = "in the theme's theme.yaml, `margins: keep` leaves it small, and `margins: trim` hides this note"
        diagnostics.append(note("small-picture", message, hint=hint))
    kept = kept or encode_for_keeping(image, is_photo=data.startswith(b"\xff\xd8") and image.mode == "RGB")
    return _Decoded(image, kept, [replace(each, place=Place(path)) for each in diagnostics], is_trimmed)


def _theme(name: str, pictures: Mapping[str, Image.Image], originals: Sequence[bytes]) -> Theme:
    return Theme(
        name, lay_out(name, pictures, EXTRA_FRAMES), symbols=count_symbols(pictures), originals=tuple(originals)
    )


def _symbol(theme: Theme | None, symbol: int, side: int) -> Image.Image:
    frame = f"{symbol}.png"
    if theme is None or theme.atlas is None or symbol > theme.symbols:
        return draw_svg(stock_svg(frame), side)
    if theme.originals:
        with opened(theme.originals[symbol - 1]) as image:
            return fit_square(image, min(side, max(FRAME_SIZES[frame], *image.size)))
    picture = cut_frame(read_sheet(theme.atlas.plist).frames[frame], decode_png(theme.atlas.png))
    return fit_square(picture, min(side, max(picture.size)))
