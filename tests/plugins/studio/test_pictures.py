"""Photos, ready sets and emoji."""

import io

import pytest
from kidsudoku_plugins.studio.art.photos import stored
from PIL import ExifTags, Image
from playwright.sync_api import expect

import kidsudoku
from support import ROOT, colour, image_bytes, visible_files
from tiers import breadth

HEIC = (ROOT / "tests/fixtures/with-position.heic").read_bytes()
"""Red on the left, and blue on the right."""


def theme_of(project):
    return kidsudoku.load_campaign(project.path)[0].theme_of()


@breadth
def test_photos_are_dropped_in_cropped_named_and_ordered(author, page, zoo):
    author.open(zoo, "pictures").sees("Drop 4 photos here")
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "IMG_0001.HEIC"));
        document.querySelector(".my-set").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, list(HEIC))
    author.sees("needs 3 more pictures")
    author.give("Add photos", {"Our dog.png": image_bytes(Image.new("RGB", (90, 90), colour(1)[:3])), "a.jpg": b"no"})
    author.sees("a.jpg was not added")
    author.press("Fill up with emoji")
    expect(page.locator(".picture")).to_have_count(4)
    author.type("Name of picture 1", "sky")
    author.press("Crop")
    for _ in range(10):
        page.locator(".crop-frame").press("ArrowRight")
    author.press("Crop")
    expect(page.locator("dialog")).to_have_count(0)
    author.button("Move picture 1").press("ArrowRight")
    expect(author.field("Name of picture 2")).to_have_value("sky")

    assert theme_of(zoo).picture_names[:2] == ("Our dog", "sky")
    photo = Image.open(io.BytesIO((zoo / "themes/my-pictures/photo.jpg").read_bytes()))
    assert (photo.format, photo.size) == ("JPEG", (128, 128)) and photo.getpixel((20, 64))[2] > 200
    assert zoo.problems() == []


@breadth
def test_a_photo_that_is_added_before_the_screen_has_loaded_is_kept(author, page, zoo):
    held = []
    page.route("**/theme/folder?*", lambda route: held.append(route))
    author.open(zoo, "pictures")
    with page.expect_response("**/theme/photo?*"):
        author.give("Add photos", {"me.heic": HEIC})
    assert held and theme_of(zoo).picture_names == ("me",)
    for route in held:
        route.continue_()


@breadth
def test_every_refused_photo_is_accounted_for_until_the_screen_is_left(author, page, zoo):
    author.open(zoo, "pictures").sees("Drop 4 photos")
    author.give("Add photos", {f"{number}.jpg": b"no" for number in range(7)})
    expect(page.locator(".toast")).to_contain_text("There are 2 more problems.")
    author.go("Stages")
    expect(page.locator(".toast")).to_have_count(0)


@pytest.mark.parametrize("kind", ["HEIF", "JPEG", "PNG", "WEBP"])
def test_a_photo_is_stored_without_its_position(kind):
    exif = Image.open(io.BytesIO(HEIC)).getexif()
    assert exif.get_ifd(ExifTags.IFD.GPSInfo)
    data = HEIC if kind == "HEIF" else image_bytes(Image.new("RGB", (256, 128)), kind, exif=exif, xmp=b"GPSLatitude")
    content, ending = stored(data)
    photo = Image.open(io.BytesIO(content))
    assert (ending, photo.size, dict(photo.getexif())) == (".jpg", (256, 128), {}) and b"GPS" not in content


@breadth
def test_a_ready_set_is_chosen_and_one_of_its_pictures_exchanged_for_an_emoji(author, page, zoo):
    author.open(zoo, "pictures").press("Pets")
    expect(page.locator(".picture")).to_have_count(9)
    author.press("Remove")
    author.press("Find an emoji")
    author.field("Search").fill("Owls")
    author.press("owl")
    expect(page.locator("dialog")).to_have_count(0)
    theme = theme_of(zoo)
    assert (theme.picture_names[0], theme.picture_names[8]) == ("frog", "owl")
    assert "OpenMoji" in theme.author and theme.license == "CC-BY-SA-4.0"

    author.go("Stages")
    author.press("Open stage 1")
    expect(page.locator(".cell").first).to_have_accessible_name("Row 1, column 1: frog")
    author.press("Show digits")
    expect(page.locator(".cell").first).to_have_accessible_name("Row 1, column 1: 1")


@breadth
def test_emoji_that_are_picked_quickly_start_one_new_set_beside_a_full_one(author, page, tab, zoo):
    tab.edit("use_set", name="pets")
    author.open(zoo, "pictures").press("New set of emoji")
    author.button("fox").wait_for()
    page.locator(".emoji-list .tile").evaluate_all("tiles => tiles.slice(2, 6).forEach(tile => tile.click())")
    expect(page.locator(".picture")).to_have_count(4)
    assert theme_of(zoo).picture_names == ("fox", "bear", "panda", "frog")
    assert sorted(each.name for each in (zoo / "themes").iterdir()) == ["my-pictures", "pets"]


def test_a_photo_never_joins_a_set_that_has_a_licence(studio, tab, zoo):
    tab.edit("use_set", name="sea")
    query = {"theme": "sea", "name": "me.heic", "label": "adding"}
    assert studio.post(f"campaigns/{tab.id}/theme/photo", params=query, content=HEIC).json()["result"] == "my-pictures"
    assert not list((zoo / "themes/sea").glob("*.jpg"))


def test_the_command_makes_a_theme_of_emoji_and_replaces_nothing(ks, zoo):
    assert ks("theme", "mix", "--emoji", "🐶, ❤ 👩🏽‍🚀🇫🇷", "--project", zoo).status == 0
    theme = theme_of(zoo.write({"campaign.yaml": "title: Zoo\ntheme: mix\n"}))
    assert theme.symbols == 4 and theme.picture_names[:2] == ("dog", "red heart") and "OpenMoji" in theme.author
    before = visible_files(zoo.path)
    for name, emoji, words in [("mix", "🐶🐱", "already"), ("b", "🐶 cat", "not an emoji"), ("b", "🐶🐶", "twice")]:
        ran = ks("theme", name, "--emoji", emoji, "--project", zoo)
        assert ran.status == 1 and words in ran.err
    assert visible_files(zoo.path) == before
