"""A drawing that is small on its page fills its cell."""

import io

import pytest
from PIL import Image

from kidsudoku.formats import theme_from_pictures
from support import ONE_ROW, frames_of, image_bytes
from tiers import one_in

A4 = 'width="210mm" height="297mm" viewBox="0 0 210 297"'
BLOCK = '<rect x="150" y="2" width="20" height="40" fill="red"/>'


def svg(body, root=A4):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


def raster(paper, kind="PNG", size=(2100, 2970), box=(1500, 0, 1700, 400), **options):
    page = Image.new("RGBA", size, paper)
    page.paste("red", box)
    return image_bytes(page if kind == "PNG" else page.convert("RGB"), kind, **options)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return raster("white", "JPEG", (2970, 2100), (2000, 300, 2400, 500), exif=exif)


def red_box(picture):
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return on_white.getchannel("G").point(lambda green: green < 128).getbbox()


PAGES = {
    "svg": lambda: svg(BLOCK),
    "svg without a viewBox": lambda: svg(BLOCK, 'width="2.5in" height="300"'),
    "svg on white": lambda: svg(f'<rect width="100%" height="100%" fill="#fff"/>{BLOCK}'),
    "svg with a background": lambda: svg(BLOCK, f'{A4} style="background-color: light-dark(#fff, #000)"'),
    "png": lambda: raster((0, 0, 0, 0)),
    "scan": lambda: raster("white", "JPEG"),
    "turned scan": turned,
}


@pytest.mark.parametrize("cover", [False, True])
@pytest.mark.parametrize("name", one_in(3, PAGES))
def test_a_small_drawing_is_centred_and_enlarged_from_its_source(name, cover):
    said, theme = theme_from_pictures("zoo", {"1.png": ("a", PAGES[name]())}, cover=cover)
    assert (said.severity, said.code) == ("note", "small-picture")
    assert red_box(frames_of(theme.atlas.plist, theme.atlas.png)["1.png"]) == pytest.approx((34, 5, 94, 123), abs=3)
    assert Image.open(io.BytesIO(theme.originals[0])).width > 400


@pytest.mark.parametrize(
    ("frame", "body"),
    [
        ("1.png", '<circle cx="15" cy="10" r="10" fill="red"/><rect width="22" height="1"/>'),
        ("1.png", '<rect width="30" height="20" fill="#fff"/><circle cx="15" cy="10" r="6" fill="red"/>'),
        ("error_mask.png", '<circle cx="3" cy="3" r="2" fill="red"/>'),
    ],
    ids=["icon", "flag", "mask"],
)
def test_margins_that_are_meant_stay(frame, body):
    files = {frame: ("a", svg(body, 'viewBox="0 0 30 20"'))}
    assert theme_from_pictures("zoo", files) == theme_from_pictures("zoo", files, keep_margins=True)


def zoo(project, shapes, description=""):
    files = {f"themes/zoo/{number}.svg": svg(shape, 'viewBox="0 0 20 20"') for number, shape in enumerate(shapes, 1)}
    files |= {"themes/zoo/theme.yaml": description} if description else {}
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": ONE_ROW, **files})
    atlas = project.packed(strict=True).theme_of().atlas
    boxes = [frames_of(atlas.plist, atlas.png)[f"{number}.png"].getbbox() for number in (1, 2, 3)]
    return [right - left for left, _, right, _ in boxes], [each.code for each in project.build().diagnostics]


def test_pictures_that_differ_only_in_size_keep_it(project):
    widths, said = zoo(project, [f'<circle cx="10" cy="10" r="{radius}"/>' for radius in (2.5, 5, 9)])
    assert (widths, said) == (pytest.approx([32, 64, 115], abs=6), [])


@pytest.mark.parametrize(("margins", "width"), [("keep", 32), ("trim", 119)])
def test_theme_yaml_has_the_last_word(project, margins, width):
    shapes = [f'<rect x="5" width="5" height="5" fill="{colour}"/>' for colour in ("red", "lime", "blue")]
    assert zoo(project, shapes, f"margins: {margins}") == (pytest.approx([width] * 3, abs=6), [])
