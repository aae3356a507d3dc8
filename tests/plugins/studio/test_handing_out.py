"""Tablets and publishing, and what stands in their way."""

import io
import zipfile
from urllib.parse import urlsplit

import httpx
import pytest
from kidsudoku_plugins.studio.handout.tablets import local_addresses
from playwright.sync_api import expect

from systems import not_on_windows
from tiers import breadth


@breadth
def test_a_faulty_stage_holds_back_the_outputs_and_leads_to_its_board(author, page, zoo):
    author.open(zoo.write({"stages/04.yaml": "box: 1x3\npuzzle: 11.\n"}), "try").sees("1 stage is left out")
    expect(page.frame_locator("iframe").locator(".stage")).to_have_count(4)
    author.go("Hand out")
    expect(author.button("Start sharing")).to_be_disabled()
    expect(page.get_by_text("Download the pack")).to_have_count(0)
    author.go("Mend it")
    page.locator('[data-tint="clash"]').first.press("2")
    author.go("Hand out")
    author.press("Turn it on")
    assert author.download("Download the book").startswith(b"%PDF")


@breadth
def test_a_board_that_was_left_empty_is_named_and_can_be_deleted_there(author, page, tab, zoo):
    tab.edit("add_board", position=3, shape=[2, 2, 4, 4], cells="." * 16)
    author.open(zoo, "hand-out")
    expect(page.locator(".notice")).to_contain_text("This board is still empty.Stage 5")
    author.press("Delete it")
    author.sees("Everything is ready")


def test_the_zip_for_a_web_host_holds_the_web_folder_of_a_build(tab, zoo):
    archive = zipfile.ZipFile(io.BytesIO(tab.get("web-folder").content))
    zoo.build()
    built = {path: data for path, data in zoo.outputs().items() if path.startswith("web/")}
    assert len(built) > 1 and {f"web/{name}": archive.read(name) for name in archive.namelist()} == built


@breadth
def test_a_font_that_is_not_there_is_shown_at_its_field(author, zoo):
    author.open(zoo.write({"campaign.yaml": "title: Zoo\nplugins: {book: {font: Nowhere}}\n"}), "hand-out")
    author.go("Mend it")
    expect(author.field("Font")).to_have_attribute("aria-invalid", "true")
    author.type("Font", "")
    expect(author.field("Font")).to_have_attribute("aria-invalid", "false")


@pytest.mark.skipif(not local_addresses(), reason="this computer is on no network")
def test_tablets_get_the_page_alone_until_it_is_turned_off(author, page, zoo):
    author.open(zoo, "hand-out").press("Start sharing")
    address = page.locator(".address").inner_text()
    assert urlsplit(address).hostname in local_addresses()
    page.locator("img.code").evaluate("image => image.decode()")
    with httpx.Client(base_url=f"http://127.0.0.1:{urlsplit(address).port}", trust_env=False) as tablet:
        assert tablet.get("/").content == author.download("Download the page")
        others = ["/campaign.pcd", "/book.pdf", "/campaign.yaml", urlsplit(author.studio.url).path]
        assert {tablet.get(path).status_code for path in others} == {404}
        assert tablet.get("/", headers={"Host": "elsewhere.example"}).status_code == 404
        author.press("Stop sharing")
        expect(author.button("Start sharing")).to_be_visible()
        with pytest.raises(httpx.TransportError):
            tablet.get("/")


@not_on_windows("the server needs POSIX")
@breadth
def test_a_campaign_is_published_and_taken_off_again(author, page, zoo, tmp_path):
    from servers import Store

    store = Store.in_folder(tmp_path / "store")
    with store.serving() as server:
        token = store.tokens("teacher")[0]["Authorization"].split()[1]
        author.open(zoo, "hand-out").press("Publish…")
        author.field("Address of the server").fill(server.site)
        page.get_by_label("Token").fill("wrong")
        author.press("Publish")
        expect(page.locator("dialog .trouble")).to_contain_text("token")
        page.get_by_label("Token").fill(token)
        author.press("Publish")
        link = page.locator(".outcome a").inner_text()
        assert "Zoo" in server.get(link).text and token not in (zoo / "campaign.yaml").read_text()
        expect(page.locator("dialog")).to_have_count(1)
        author.press("Close")
        author.press("Publish…")
        author.press("Take it off the server")
        page.locator(".outcome").wait_for()
        assert server.get(link).status_code in (404, 410)
