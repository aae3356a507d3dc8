"""Themes made of loose pictures, and of the frames of other atlases."""

import io
import plistlib
import random
import struct
import zlib

import pytest
from hypothesis import given, settings
from PIL import Image, ImageCms

from kidsudoku import Atlas, Problem
from kidsudoku.formats import theme_from_atlas, theme_from_pictures
from support import ONE_ROW, ProjectFolder, atlas_files, colour, frames_of, image_bytes, mutations
from systems import not_on_windows
from tiers import examples

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def plain(fill, kind="PNG", size=(40, 40), mode="RGB", **options):
    return image_bytes(Image.new("RGBA", size, fill).convert(mode), kind, **options)


def svg(body, root='xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"'):
    return f'<svg {root} xmlns:xlink="http://www.w3.org/1999/xlink">{body}</svg>'.encode()


def zoo(project, files, description=None):
    files = {
        "2.png": plain(GREEN),
        "3.png": plain(BLUE),
        **files,
        **({"theme.yaml": description} if description else {}),
    }
    project.write({f"themes/zoo/{name}": content for name, content in files.items() if content is not None})
    return project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": ONE_ROW})


def frames(project):
    atlas = project.packed().theme_of().atlas
    return frames_of(atlas.plist, atlas.png)


def close(pixel, expected):
    return all(abs(one - other) <= 6 for one, other in zip(pixel, expected, strict=True))


SQUARE = '<rect width="100%" height="100%" fill="red"/>'
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
KINDS = {
    "1.JPG": (plain(RED, "JPEG"), RED),
    "1.jpeg": (plain(RED, "JPEG", mode="CMYK"), RED),
    "1 profile.jpg": (plain(RED, "JPEG", icc_profile=SRGB), RED),
    "1 bad profile.jpg": (plain(RED, "JPEG", icc_profile=b"junk"), RED),
    "1 really a jpeg.png": (plain(RED, "JPEG"), RED),
    "1.WebP": (plain(RED, "WEBP", lossless=True), RED),
    "1.gif": (plain(RED, "GIF"), RED),
    "1 palette.png": (plain(RED, mode="P"), RED),
    "1 wide.png": (plain(RED, size=(3000, 2600)), RED),
    "1 dot.png": (plain(RED, size=(1, 1)), RED),
    "1 grey.png": (image_bytes(Image.new("LA", (9, 9), (90, 255))), (90, 90, 90, 255)),
    "1 deep.png": (image_bytes(Image.new("I;16", (9, 9), 0x8080)), (128, 128, 128, 255)),
    "1.svg": (svg(SQUARE), RED),
    "1 mm.SVG": (b"\xef\xbb\xbf" + svg(SQUARE, 'width="20mm" height="20mm"'), RED),
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_picture_keeps_its_colour(project, name):
    content, expected = KINDS[name]
    assert close(frames(zoo(project, {name: content}))["1.png"].getpixel((64, 64)), expected)


def test_the_atlas_is_as_the_game_needs_it_and_strays_are_ignored(project):
    strays = dict.fromkeys([".DS_Store", "._2.png", "Thumbs.db", "notes.txt", "10.heic"], b"junk")
    zoo(project, {"10.png": plain(RED), "knownbg.png": plain((9, 9, 9, 99), mode="RGBA"), **strays})
    pictures = frames(project)
    assert [pictures[f"{n}.png"].getpixel((64, 64)) for n in (1, 2, 3)] == [GREEN, BLUE, RED]
    assert (pictures["shelf.png"].size, pictures["knownbg.png"].getpixel((60, 60))[3]) == ((140, 140), 99)
    assert 0 < pictures["error_mask.png"].getpixel((64, 64))[3] < 255
    assert (
        frames_of(*(project.outputs()[f"game/numbers.{end}"] for end in ("plist", "png")))["3.png"] == pictures["3.png"]
    )


def test_a_photo_is_turned_upright_and_its_metadata_stays_behind(project):
    photo, exif = Image.new("RGB", (80, 80), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 40, 80))
    exif[0x0112], exif[0x010E] = 6, "our secret street"
    exif.get_ifd(0x8825)[1] = "N"
    picture = frames(zoo(project, {"1.jpg": image_bytes(photo, "JPEG", exif=exif, comment=b"our secret street")}))[
        "1.png"
    ]
    assert close(picture.getpixel((100, 10)), RED)
    assert not any(b"secret" in path.read_bytes() for path in project.path.glob("[b.]*/**/*") if path.is_file())
    assert Image.open(io.BytesIO(project.outputs()["game/numbers.png"])).info == {}


@pytest.mark.parametrize(
    "content", [plain(RED, size=(90, 30)), svg(SQUARE, 'width="90" height="30"')], ids=["png", "svg"]
)
@pytest.mark.parametrize(("fit", "top"), [("contain", CLEAR), ("Cover", RED)])
def test_a_wide_picture_is_fitted_as_asked(project, content, fit, top):
    picture = frames(zoo(project, {"1.png": content}, f"fit: {fit}"))["1.png"]
    assert (picture.getpixel((64, 5)), picture.getpixel((2, 64))) == (top, RED)


def test_edges_do_not_darken(project):
    image = Image.new("RGBA", (301, 301), CLEAR)
    image.paste((255, 255, 0, 255), (100, 100, 201, 201))
    picture = frames(zoo(project, {"1.png": image_bytes(image)}))["1.png"]
    assert min(pixel[0] for _, pixel in picture.getcolors(9999) if pixel[3] > 30) > 240


@pytest.mark.parametrize(
    "pictures", ["{3.png: sky, 1.png: , 2.png: No}", "[{file: 3.png, name: sky}, 1, {file: 2.png, name: No}]"]
)
def test_theme_yaml_orders_names_and_credits_and_survives_an_import(project, ks, tmp_path, pictures):
    zoo(project, {"1.png": plain(RED)}, f"author: Class 2\nlicense: CC0-1.0\npictures: {pictures}")
    theme = project.packed().theme_of()
    assert (theme.picture_names, theme.author, theme.license) == (("sky", "", "No"), "Class 2", "CC0-1.0")
    assert frames(project)["1.png"].getpixel((9, 9)) == BLUE
    ks("import", project / "build/campaign.pcd", "--out", "copy")
    copy = ProjectFolder(tmp_path / "copy")
    assert (copy.build().ok, copy.outputs()["campaign.pcd"]) == (True, project.outputs()["campaign.pcd"])


@pytest.mark.parametrize("pictures", ["[cat, dog]", "[name: cat, name: dog]", "{1.png: cat, 2.png: dog}"])
def test_naming_a_ready_pairs_pictures_leaves_it_untouched(project, pictures):
    files = atlas_files("zoo")
    theme = zoo(project, {"2.png": None, "3.png": None}, f"pictures: {pictures}").write(files).packed().theme_of()
    assert (theme.picture_names, theme.atlas) == (("cat", "dog"), Atlas(*files.values()))


@pytest.mark.parametrize(("folder", "path"), [("themes/zoo", "all.plist"), ("art", "art/all.plist")])
def test_pictures_can_be_named_frames_of_an_atlas(project, folder, path):
    zoo(project, {"2.png": None, "3.png": None}, f"atlas: {path}\npictures: [9.png, 4.png, 5]")
    pictures = frames(project.write(atlas_files("all", side=50, folder=folder)))
    assert [pictures[f"{n}.png"].getpixel((64, 64)) for n in (1, 2, 3)] == [colour(9), colour(4), colour(5)]


def huge_png():
    data = bytearray(plain(RED))
    data[16:24] = struct.pack(">II", 11_000, 11_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("files", "description", "code", "words"),
    [
        ({}, None, "missing-frame", "needs 3 pictures"),
        ({"2.png": None, "3.png": None, "a.txt": b""}, None, "bad-theme", "no pictures"),
        ({"1.jpg": plain(GREEN, "JPEG", size=(99, 99), quality=30)}, None, "lookalike", "`2.png` from `1.jpg`"),
        ({"1.png": plain(RED)[:60]}, None, "bad-picture", "damaged"),
        ({"1.HEIC": b"\0\0\0\x18ftypheic"}, None, "bad-picture", "convert it to JPEG"),
        ({"1.png": huge_png()}, None, "too-large", "120 megapixels"),
        ({"1.png": plain(CLEAR, mode="RGBA")}, None, "blank-picture", "transparent"),
        ({"1.png": plain(RED), "4.bmp": b""}, None, "ignored-file", "PNG or JPEG"),
        ({"1.svg": svg('<image xlink:href="2.png" width="9" height="9"/>')}, None, "svg-reference", "`2.png`"),
        ({"1.svg": svg('<style>@import "a.css";</style>')}, None, "svg-reference", "`a.css`"),
        ({"1.svg": svg('<rect fill="url(a.svg#b)"/>')}, None, "svg-reference", "`a.svg#b`"),
        ({"1.svg": svg(f'{SQUARE}<text y="8">猫</text>')}, None, "svg-text", "paths"),
        ({"1.svg": b"<svg"}, None, "bad-picture", "cannot be drawn"),
        pytest.param(
            {"a.png": plain(RED), "A.png": plain(RED)},
            None,
            "wrong-case",
            "capital letters",
            marks=not_on_windows("a folder on Windows cannot hold both names"),
        ),
        ({"Cat.png": plain(RED)}, "pictures: [cat.png, 2.png, 3.png]", "wrong-case", "`Cat.png`"),
        ({"1.png": plain(RED)}, "fit: fill", "bad-value", "`cover`"),
        ({"1.png": plain(RED)}, "atlas: none.plist", "missing-file", "none.plist"),
    ],
)
def test_what_is_wrong_with_a_theme_is_said_once(project, files, description, code, words):
    problem = zoo(project, files, description).only_problem()
    assert (problem.code, bool(problem.place.file)) == (code, True)
    assert words in f"{problem.message} {problem.hint}"


def test_text_in_an_svg_is_drawn(project):
    assert frames(zoo(project, {"1.svg": svg('<text y="9" font-size="10" font-family="Nope">A</text>')}))[
        "1.png"
    ].getbbox()


def test_the_theme_flag_reaches_every_stage_and_shared_art(project, tmp_path):
    ProjectFolder(tmp_path).write(atlas_files("farm", folder="art"))
    project.write({"campaign.yaml": "title: Zoo\ntheme_paths: [../art]", "stages/a.yaml": f"theme: fruits\n{ONE_ROW}"})
    assert project.problems(theme="farm") == [("outside-project", "campaign.yaml", 2, 15)]
    assert project.packed(theme="farm", root=tmp_path).theme_names() == ["farm"]
    assert project.problems(theme="fram", root=tmp_path) == [("unknown-theme", "", None, None)]


def test_a_theme_is_made_again_only_when_its_own_files_change(project):
    def is_remade(files):
        return any("the theme zoo" in reason for reason in project.write(files).build().reasons)

    zoo(project, {"1.png": plain(RED)}).build()
    assert not is_remade({"campaign.yaml": "title: New\ntheme: zoo", "themes/other/1.png": b"", "themes/zoo/.x": b""})
    assert is_remade({"themes/zoo/4.png": plain((0, 0, 0, 255))})


SAMPLES = [plain(RED, kind, size=(8, 8)) for kind in ("PNG", "JPEG", "GIF", "WEBP")] + [svg(SQUARE)]


@pytest.mark.parametrize("sample", SAMPLES, ids=["png", "jpeg", "gif", "webp", "svg"])
def test_a_mutated_picture_gives_a_theme_or_an_error(sample):
    @settings(max_examples=examples(40))
    @given(mutations(sample))
    def check(data):
        results = theme_from_pictures("zoo", {"1.png": ("a", data)})
        assert any(getattr(each, "atlas", None) or each.severity == "error" for each in results)

    check()


PLIST, PNG = atlas_files("zoo", 2).values()


@given(mutations(PLIST) | mutations(plistlib.dumps(plistlib.loads(PLIST), fmt=plistlib.FMT_BINARY)))
def test_a_mutated_plist_gives_a_theme_or_an_error(data):
    try:
        assert theme_from_atlas("zoo", Atlas(data, PNG)).atlas
    except Problem as problem:
        assert problem.diagnostics[0].code in ("bad-atlas", "too-large")


def test_two_shots_of_one_scene_are_alike_and_two_scenes_are_not(project):
    def shot(seed, left):
        scene = Image.frombytes("RGB", (16, 16), random.Random(seed).randbytes(768)).resize((320, 320))
        return image_bytes(scene.crop((left, 0, left + 300, 300)))

    zoo(project, {"1.png": shot(1, 0), "2.png": shot(2, 0), "3.png": shot(1, 8)})
    assert project.problems() == [("lookalike", "themes/zoo/3.png", None, None)]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_change_to_any_of_several_large_pictures_is_noticed(project, number):
    def large(symbol):
        return image_bytes(Image.new("RGBA", (600, 600), colour(symbol)), compress_level=0)

    project.write({f"themes/zoo/{symbol}.png": large(symbol) for symbol in (1, 2, 3)})
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/1.yaml": ONE_ROW})
    assert project.build().ok and not project.build().reasons
    project.write({f"themes/zoo/{number}.png": large(8)})
    atlas = project.packed().themes[0].atlas
    assert frames_of(atlas.plist, atlas.png)[f"{number}.png"].getpixel((64, 64)) == colour(8)
