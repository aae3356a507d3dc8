"""Drawing an SVG from its own bytes alone, so that it looks the same on every machine."""

import base64
import json
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image

from kidsudoku.model import Diagnostic, Problem, error, note, warning
from kidsudoku.wording import join_words, quoted

from ..margins import Region
from ..pictures import check_area, opened
from .limits import check_copies, damaged, local, parse
from .styles import flatten_styles
from .values import PIXELS

_NAMESPACE = "http://www.w3.org/2000/svg"
_CSS_REFERENCE = re.compile(r"""(?:url\(|@import)[\s"']*(?!#|data:|url\()([^\s"')]+)""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)
FONT = "Lexend"
AS_PNG = "as png"
_LENGTH = re.compile(r"\s*([\d.]+)\s*([a-z]*)\s*")
_ANIMATIONS = {"animate", "animateTransform", "animateMotion", "animateColor", "set"}
_LOSSES_NAMED = 3


def is_svg(data: bytes) -> bool:
    return data[:200].decode(json.detect_encoding(data), "ignore").lstrip().startswith("<")


def draw_svg(markup: str, side: int) -> Image.Image:
    """Draw markup that is known to be safe, so that it fits a square. Its `info` has the PNG, to spare encoding one."""
    import resvg_py

    fonts: dict[str, object] = {}
    if "text" in markup:
        import fontpkg

        fonts = dict.fromkeys(("font_family", "serif_family", "sans_serif_family", "monospace_family"), FONT)
        fonts["font_files"] = [str(fontpkg.path(FONT))]
    png = resvg_py.svg_to_bytes(markup, width=side, height=side, dpi=96, skip_system_fonts=True, **fonts)  # type: ignore[arg-type]
    with opened(bytes(png)) as image:
        drawn = image.convert("RGBA")
    drawn.info[AS_PNG] = bytes(png)
    return drawn


def read_svg(data: bytes) -> tuple[ElementTree.Element, list[Diagnostic]]:
    """Check an author's SVG, and make it ready to draw. Raises Problem."""
    root = parse(data)
    if local(root.tag) != "svg":
        raise damaged("it is a web page or some other document, and not a drawing")
    embedded = [picture for element in root.iter() for picture in _checked_references(element)]
    check_area(sum(map(_area, embedded)), 1)
    try:
        losses = flatten_styles(root)
        check_copies(root)
    except RecursionError as cause:
        raise damaged("its parts are nested too deeply") from cause
    except ValueError as cause:  # Such as a number of more digits than Python reads.
        raise damaged("its styles cannot be read") from cause
    if not all(map(_is_whole, embedded)):
        losses.append("a damaged picture inside it")
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    return root, [*_about_losses(losses), *_about_text(root), *_about_motion(root)]


def draw_tree(root: ElementTree.Element, side: int) -> Image.Image:
    """Draw the very tree that was checked, whatever a second parser might see in the file. Raises Problem."""
    try:
        return draw_svg(ElementTree.tostring(root, encoding="unicode"), side)
    except ValueError as cause:
        raise damaged(str(cause)) from cause


def draw_region(root: ElementTree.Element, page: Image.Image, region: Region, side: int) -> Image.Image:
    """Draw a part of `page`, which is the whole tree as drawn, again and larger."""
    left, top, right, bottom = region.within(page.size)
    view = root.get("viewBox") or _view_of_size(root)
    if not view:
        return page.crop((left, top, right, bottom))
    window = ElementTree.Element(f"{{{_NAMESPACE}}}svg", viewBox=f"{left} {top} {right - left} {bottom - top}")
    place = {"x": "0", "y": "0", "width": str(page.width), "height": str(page.height), "viewBox": view}
    ElementTree.SubElement(window, root.tag, root.attrib | place).extend(root)
    return draw_tree(window, side)


def _view_of_size(root: ElementTree.Element) -> str:
    width, height = (_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height"))
    try:
        return f"0 0 {_pixels(width)} {_pixels(height)}" if width and height else ""
    except (KeyError, ValueError):
        return ""


def _pixels(length: re.Match[str]) -> float:
    return float(length[1]) * PIXELS[length[2]]


def _about_losses(losses: list[str]) -> Iterator[Diagnostic]:
    if losses:
        named = losses[:_LOSSES_NAMED] + ["more"] * (len(losses) > _LOSSES_NAMED)
        message = f"this picture will not look as it should, because {join_words(named)} cannot be drawn"
        yield warning("svg-undrawn", message, hint="export it as a PNG from the program that shows it right")


def _about_text(root: ElementTree.Element) -> Iterator[Diagnostic]:
    words = "".join(_words(root)).strip()
    hint = "in your drawing program, convert the text to paths or outlines"
    if words and max(words) > "\xff":
        yield warning("svg-text", "some letters in this picture have no font, and are lost", hint=hint)
    elif words:
        yield note("svg-text", "the text in this picture is drawn in a stand-in font", hint=hint)


def _words(element: ElementTree.Element) -> Iterator[str]:
    for child in element:
        yield from child.itertext() if local(child.tag) == "text" else _words(child)


def _about_motion(root: ElementTree.Element) -> Iterator[Diagnostic]:
    if any(local(each.tag) in _ANIMATIONS for each in root.iter()):
        message = "this picture moves, and is drawn as it is before it starts"
        yield note("svg-undrawn", message, hint="for another moment, save that as a PNG")


def _checked_references(element: ElementTree.Element) -> Iterator[bytes]:
    """Yield the pictures that an element holds, and refuse any reference to a file."""
    tag = local(element.tag)
    styles = [element.text or ""] if tag == "style" else []
    for name, value in element.attrib.items():
        if local(name) != "href" or tag == "a":
            styles.append(value)
        elif embedded := _EMBEDDED.fullmatch(value.strip()):
            yield base64.b64decode(re.sub(r"[^A-Za-z0-9+/]", "", embedded[1]) + "A==")
        elif not value.startswith("#") or tag == "image":
            raise _external(value)
    for style in styles:
        if reference := _CSS_REFERENCE.search(style):
            raise _external(reference[1])


def _area(picture: bytes) -> int:
    with opened(picture) as image:
        return image.width * image.height


def _is_whole(picture: bytes) -> bool:
    try:
        with opened(picture) as image:
            image.draft(None, (1, 1))
            image.load()
    except Problem:
        return False
    return True


def _external(target: str) -> Problem:
    if target.startswith("data:"):
        message = "this SVG holds a picture that is not a PNG, JPEG, WebP or GIF"
        return Problem(error("svg-reference", message, hint="save the drawing as a PNG"))
    hint = "embed it in the SVG, or save the drawing as a PNG"
    return Problem(error("svg-reference", f"this SVG refers to another file, {quoted(target)}", hint=hint))
