"""Knowing art by its frames, however they are laid out, and knowing the art that every new project starts with."""

import hashlib
import io
import plistlib
import re
from functools import cache
from importlib.resources import files
from xml.parsers.expat import ExpatError

import yaml
from PIL import Image, ImageChops

from kidsudoku import Atlas, Theme
from kidsudoku.formats import SYMBOL_FRAMES, natural_key, theme_from_pictures

from .pixels import pixels_digest

_GUTTER = 2
# Another release of the SVG renderer may shade an edge differently. Nothing can be drawn within this margin.
_PATCH_SIDE = 4
_SLIGHT_DIFFERENCE = 10


def frames_digest(atlas: Atlas) -> str:
    """Stand for what an atlas shows, whatever its name, its layout and its gutters."""
    frames = _plain_frames(atlas)
    if not frames:
        return pixels_digest(atlas.png)
    digest = hashlib.sha256()
    for name, picture in sorted(frames.items()):
        digest.update(f"{name!r}{picture.size}".encode() + picture.tobytes())
    return digest.hexdigest()


def our_credit(atlas: Atlas) -> dict[str, str] | None:
    """Return the author and the licence of an atlas that shows nothing but the starter's pictures."""
    frames = _plain_frames(atlas)
    if SYMBOL_FRAMES[0] not in frames:
        return None
    credits = []
    for _, picture in sorted(frames.items()):
        glance = picture.reduce(_PATCH_SIDE)
        credit = next((credit for ours, credit in _our_pictures() if _are_the_same(glance, ours)), None)
        if credit is None:
            return None
        credits.append(credit)
    return credits[0]


def _are_the_same(one: Image.Image, other: Image.Image) -> bool:
    return one.size == other.size and max(ImageChops.difference(one, other).tobytes()) <= _SLIGHT_DIFFERENCE


@cache
def _our_pictures() -> list[tuple[Image.Image, dict[str, str]]]:
    found = []
    for folder in (files("kidsudoku.cli") / "starter" / "themes").iterdir():
        settings = yaml.safe_load((folder / "theme.yaml").read_bytes())
        credit = {key: str(settings.get(key, "")) for key in ("author", "license")}
        names = sorted((each.name for each in folder.iterdir() if each.name.endswith(".svg")), key=natural_key)
        pictures = [(name, (folder / name).read_bytes()) for name in names]
        for theme in theme_from_pictures(folder.name, dict(zip(SYMBOL_FRAMES, pictures, strict=False))):
            if isinstance(theme, Theme) and theme.atlas:
                found += [(each.reduce(_PATCH_SIDE), credit) for each in _plain_frames(theme.atlas).values()]
    return found


def _plain_frames(atlas: Atlas) -> dict[str, Image.Image]:
    """Cut an atlas of the kind that we lay out. Give nothing for another, or where it shows more than its frames."""
    try:
        entries = plistlib.loads(atlas.plist)["frames"].items()
        places = {name: [int(number) for number in re.findall(r"\d+", entry["frame"])] for name, entry in entries}
        boxes = {name: (x, y, x + width, y + height) for name, (x, y, width, height) in places.items()}
    except (AttributeError, ExpatError, LookupError, TypeError, ValueError):
        return {}
    with Image.open(io.BytesIO(atlas.png), formats=["PNG"]) as image:
        texture = image.convert("RGBA").convert("RGBa")
    if len(boxes) > 2 * len(SYMBOL_FRAMES):
        return {}
    rest = texture.getchannel(3)
    for left, top, right, bottom in boxes.values():
        if not (left < right <= texture.width and top < bottom <= texture.height):
            return {}
        rest.paste(0, (left - _GUTTER, top - _GUTTER, right + _GUTTER, bottom + _GUTTER))
    return {} if rest.getbbox() else {name: texture.crop(box) for name, box in boxes.items()}
