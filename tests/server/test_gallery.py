"""Searching, and the pages that visitors see."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from kidsudoku import Stage
from kidsudoku.sudoku import Shape
from servers import ROW, Store, pack, publish, titles
from support import atlas_files, board, colour
from tiers import breadth

NINE = Stage(
    Shape(3, 3, 9, 9),
    board("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
    board("812753649943682175675491283154237896369845721287169534521974368438526917796318452"),
    id=2,
)
STORY = "A long story. " * 100


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    store = Store.in_folder(tmp_path_factory.mktemp("gallery"))
    (owner,) = store.tokens("one")
    with store.serving("--rate", 100) as api:
        for number in range(50):
            publish(api, owner, pack(f"Filler {number}"))
        words = {"language": "de-AT", "description": f"{STORY}\n\nDrawn by Class 4."}
        api.zoo = publish(api, owner, pack("Löwen im Zoo", atlas_files("zoo", 3), **words))
        publish(api, owner, pack("Löwen im Zoo", atlas_files("zoo", 3), **words, author="A"), version_path(api))
        yield api


def version_path(api):
    return f"/campaigns/{api.zoo['id']}/versions"


def test_words_are_found_as_people_type_them(api, owners):
    typed = {"Łatwe": "latwe", "Đố vui": "do vui", "الحيوانات": "حيوانات", "أَرْقَام": "الارقام", "Søde dyr": "sode"}
    for title, words in typed.items():
        publish(api, owners[0], pack(title))
        assert titles(api, q=words) == titles(api, q=title) == [title]


def test_one_stage_has_both_the_size_and_the_level(api, owners):
    mixed = publish(api, owners[0], pack("Mixed", stages=(ROW, NINE), language="pl"))
    hardest = api.get(f"/campaigns/{mixed['id']}").json()["levels"][-1]
    asked = [("1x3", "starter"), ("9x9", hardest), ("9x9", "starter"), ("1x3", hardest)]
    assert [len(titles(api, q="mixed", size=size, level=level)) for size, level in asked] == [1, 1, 0, 0]
    assert ">Polski<" in api.get(api.site).text
    api.delete(f"/campaigns/{mixed['id']}", headers=owners[0])
    assert "Polski" not in api.get(api.site).text


def test_an_endless_description_keeps_its_credit(api, owners):
    answer = publish(api, owners[0], pack("Endless", description="word " * 9000 + "By Class 5."))
    assert api.get(f"/campaigns/{answer['id']}").json()["description"].endswith("By Class 5.")


def test_the_gallery_shows_a_campaigns_own_pictures_and_plays_in_one_tap(site, page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(site.site)
    shot = Image.open(io.BytesIO(page.locator(".board").first.screenshot())).convert("RGB")
    seen = [shot.getpixel((shot.width * sixths // 6, shot.height // 2)) for sixths in (1, 5)]
    assert seen == [colour(1)[:3], colour(3)[:3]]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    play = page.get_by_role("link", name="Play Löwen im Zoo")
    expect(play).to_be_in_viewport(ratio=1)
    play.tap()
    expect(page.locator(".stage")).to_have_count(1)


@breadth
def test_the_sizes_and_languages_that_exist_are_offered_by_name(site, page):
    page.goto(site.site)
    expect(page.get_by_label("Size").locator("option")).to_have_text(["Any size", "1×3"])
    page.get_by_label("Language").select_option(label="Deutsch")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".card h2")).to_have_text(["Löwen im Zoo"])
    expect(page.get_by_label("Language")).to_have_value("de")


def test_paging_leads_there_and_back(site, page):
    page.goto(f"{site.site}/?q=filler")
    for link, first in (("Older", 25), ("Older", 1), ("Newer", 25), ("Newer", 49)):
        page.get_by_role("link", name=link).click()
        expect(page.locator(".card h2").first).to_have_text(f"Filler {first}")
    expect(page.get_by_role("link", name="Newer")).to_have_count(0)


def test_a_versions_page_has_its_paragraphs_its_command_and_its_downloads(site, page):
    page.goto(f"{site.zoo['url']}?version=1")
    expect(page.locator(".description p")).to_have_text([STORY.strip(), "Drawn by Class 4."])
    expect(page.locator("code")).to_have_text(f"ks-build get {site.zoo['url']} --version 1")
    for ending in ("pcd", "zip"):
        with page.expect_download() as download:
            page.get_by_text(f"(.{ending})").click()
        assert download.value.suggested_filename.endswith(f"wen-im-zoo-v1.{ending}")


@pytest.mark.parametrize("path", ["/nowhere", "/campaigns/none", "/?after=x", "/campaigns/none/play?version=0"])
@breadth
def test_a_visitor_who_is_lost_gets_a_page_and_a_way_back(site, page, path):
    assert page.goto(site.site + path).status in (404, 422)
    page.get_by_text("See all the puzzles").click()
    expect(page.locator(".card")).to_have_count(24)


def test_head_is_get_without_the_body(site):
    download = f"/campaigns/{site.zoo['id']}/campaign.pcd"
    for path in (site.site, f"{site.site}/healthz", f"{site.zoo['url']}/play", download, "/nothing"):
        head, got = site.head(path), site.get(path)
        assert (head.status_code, head.content) == (got.status_code, b"")
        assert int(head.headers["content-length"]) == len(got.content)
    assert "detail" in site.get("/nothing").json()
