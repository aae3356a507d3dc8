"""Campaigns with rules, on a server that has none of their authors' plugins."""

import io
import time
import zipfile

from playwright.sync_api import expect
from pypdf import PdfReader

from books import text_of
from playing import put
from ruled import DOTS, RULED
from servers import Store, pack, publish, titles
from support import FOUR
from tiers import breadth


def test_campaigns_are_found_by_the_rule_of_one_stage(api, owners, project, ks):
    project.write({"stages/0.yaml": FOUR, **RULED}).packed()
    plain = publish(api, owners[0], pack("Plain"))
    made = publish(api, owners[0], project.output("campaign.pcd"))
    about = api.get(f"/campaigns/{made['id']}").json()
    assert about["rules"] == ["greater-than", "jigsaw", "killer", "no-boxes", "odd-even"]
    assert about["sizes"] == ["4x4", "5x5", "7x7"]
    (level,) = about["levels_by_rule"]["jigsaw"]["5x5"]
    for query in (
        {"rule": "Jigsaw"},
        {"q": "killer"},
        {"size": "7x7"},
        {"rule": "jigsaw", "size": "5x5", "level": level},
    ):
        assert titles(api, **query) == ["Zoo"]
    assert titles(api, rule="jigsaw", size="4x4") == titles(api, rule="diagonal") == []

    gallery = api.get(api.site, params={"rule": "killer"}).text
    assert ('<option value="killer" selected>Sum cages' in gallery, "Plain" in gallery) == (True, False)
    assert "stroke-dasharray" in gallery
    assert "without the 3 puzzles" in api.get(made["url"]).text
    game = zipfile.ZipFile(io.BytesIO(api.get(f"/campaigns/{made['id']}/game.zip").content))
    assert game.read("data/campaign.dat") == project.output("game/data/campaign.dat")
    first_release = {"params": {"version": 1}, "headers": {"User-Agent": "Python-urllib/3.11"}}
    answers = [api.get(f"/campaigns/{each['id']}/campaign.pcd", **first_release) for each in (plain, made)]
    assert (answers[0].status_code, "update Kid Sudoku" in answers[1].json()["detail"]) == (200, True)
    (found,) = ks("search", "--server", api.site, "--rule", "no-boxes").out.splitlines()
    assert found.startswith(made["id"])


@breadth
def test_a_strangers_rule_is_played_printed_and_fetched(tmp_path, project, ks, page):
    project.write(DOTS).packed()
    store = Store.in_folder(tmp_path / "server")
    (owner,) = store.tokens("one")
    with store.serving() as api:
        address = publish(api, owner, project.output("campaign.pcd"))["url"]
        assert api.get(f"{address}/book.pdf").status_code == 202
        page.goto(f"{api.site}/?rule=dots")
        page.get_by_role("link", name="Play Dots").tap()
        page.locator("a.stage").tap()
        expect(page.get_by_text("<b>One apart</b>.").first).to_be_visible()
        for symbols, wins in (((4, 2, 2, 4), 0), ((2, 4, 4, 2), 1)):
            for index, symbol in zip((1, 3, 5, 7), symbols, strict=True):
                put(page, index, symbol)
            expect(page.get_by_text("Well done!").locator("visible=true")).to_have_count(wins)

        while (book := api.get(f"{address}/book.pdf")).status_code == 202:
            time.sleep(0.2)
        assert "<b>One apart</b>." in text_of(*PdfReader(io.BytesIO(book.content)).pages)
        assert "game.zip" not in api.get(address).text
        ran = ks("get", address, "--out", "copy")
        assert (ran.status, "`dots` of stage 1 comes from a plugin" in ran.err) == (0, True)
