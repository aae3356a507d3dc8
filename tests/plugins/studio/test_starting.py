"""The first screen, and the whole way from nothing to a class at play."""

import io
from pathlib import Path

import pytest
from kidsudoku_plugins.studio.art.ready_sets import EMOJI_SETS, OUR_SETS
from kidsudoku_plugins.studio.campaigns.starters import AGES, starter_files
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import kidsudoku
from kidsudoku.sudoku import LEVELS
from support import FOUR_GIVENS, ROOT, colour, image_bytes, line
from tiers import breadth, one_in

RELEASED = ROOT / "tests/fixtures/release-0.1"


@breadth
def test_from_nothing_to_own_photos_playing_and_printed(author, page):
    photos = {f"IMG_{n}.jpg": image_bytes(Image.new("RGB", (300, 200), colour(2 * n)[:3]), "JPEG") for n in range(1, 5)}
    page.goto(author.studio.url)
    author.field("Title").fill("Class <b>2</b>")
    author.choose("4–5")
    author.choose("My photos")
    author.press("Make my campaign")
    author.give("Add photos", photos)
    expect(page.locator(".picture")).to_have_count(4)
    author.go("Try it")
    page.frame_locator("iframe").locator(".stage").first.click()
    expect(page.frame_locator("iframe").locator(".cell")).to_have_count(3)
    author.go("Hand out")
    names = {"book": "book.pdf", "page": "web/index.html", "pack": "campaign.pcd"}
    offered = {path: author.download(f"Download the {name}") for name, path in names.items()}

    assert "Class <b>2</b>" in PdfReader(io.BytesIO(offered["book.pdf"])).pages[0].extract_text()
    expect(page.locator(".campaign-title")).to_have_text("Class <b>2</b>")
    assert kidsudoku.build(author.folder(), kidsudoku.Options(cache=False)).ok
    assert {path: Path(author.folder(), "build", path).read_bytes() for path in offered} == offered

    author.go("All campaigns")
    page.get_by_role("link", name="Class <b>2</b>").click()
    author.sees("12 stages")


@pytest.mark.parametrize("age", AGES)
def test_a_starter_rises_and_has_nothing_to_remark(tmp_path, age):
    kidsudoku.create_files(tmp_path, starter_files("Zoo", age, ""))
    campaign, diagnostics = kidsudoku.load_campaign(tmp_path)
    assert not diagnostics
    steps = [(stage.shape.cell_count, LEVELS.index(stage.grade.level)) for stage in campaign.stages]
    assert steps == sorted(steps) and len(steps) >= 12
    assert campaign.stages[-1].grade.effort > 3 * campaign.stages[0].grade.effort


def test_two_campaigns_of_one_title_keep_their_progress_apart(tmp_path):
    for name in "ab":
        kidsudoku.create_files(tmp_path / name, starter_files("Zoo", "4-5", ""))
    assert len({kidsudoku.load_campaign(tmp_path / name)[0].progress_id for name in "ab"}) == 2


@pytest.mark.parametrize("name", one_in(7, [*OUR_SETS, *EMOJI_SETS]))
def test_a_ready_set_has_nine_named_pictures_that_can_be_told_apart(tmp_path, name):
    kidsudoku.create_files(tmp_path, starter_files("Zoo", "4-5", name))
    campaign, diagnostics = kidsudoku.load_campaign(tmp_path)
    theme = campaign.theme_of()
    assert not diagnostics and len(set(theme.picture_names)) == 9
    assert theme.license and ("OpenMoji" in theme.author) == (name in EMOJI_SETS)


@breadth
def test_every_picture_of_the_first_screen_arrives(author, page):
    page.goto(author.studio.url)
    author.sees("Digits")
    page.wait_for_load_state("networkidle")
    widths = page.locator(".sets img").evaluate_all("images => images.map(image => image.naturalWidth)")
    assert len(widths) == 4 * 14 and all(widths)


@pytest.mark.parametrize("file", [*RELEASED.rglob("*.pcd"), *RELEASED.rglob("*.dat")], ids=lambda each: each.name)
def test_a_pack_opens_as_a_new_campaign(author, page, file):
    page.goto(author.studio.url)
    author.give("Open a file", {file.name: file.read_bytes()})
    page.locator(".thumbnail").first.wait_for()
    opened, packed = kidsudoku.load_campaign(author.folder())[0], kidsudoku.read_pack(file)[0]
    assert [stage.givens for stage in opened.stages] == [stage.givens for stage in packed.stages]


@breadth
def test_a_puzzle_file_opens_and_any_other_file_is_explained(author, page):
    page.goto(author.studio.url)
    author.give("Open a file", {"letter.txt": b"Dear parents,"})
    expect(page.locator(".toast.trouble")).to_contain_text("puzzle")
    author.give("Open a file", {"From a friend.txt": FOUR_GIVENS.encode("utf-16")})
    author.sees("1 stage")
    campaign = kidsudoku.load_campaign(author.folder())[0]
    assert (campaign.title, line(campaign.stages[0].givens)) == ("From a friend", FOUR_GIVENS)


@breadth
def test_a_folder_opens_by_its_path_as_a_file_manager_copies_it(author, page, zoo):
    page.goto(author.studio.url)
    author.press("Open a folder")
    page.locator("dialog input").fill(f'"{zoo / "stages"}"')
    author.press("Open")
    author.sees("There is no campaign in")
    page.locator("dialog input").fill(f'"{zoo}"')
    author.press("Open")
    author.sees("4 stages")
