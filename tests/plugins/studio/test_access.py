"""Every screen, for a keyboard and a screen reader."""

import re
from itertools import islice

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import kidsudoku
from tiers import breadth


def each_screen(author, project):
    """Show each screen and dialog in turn, and yield its name."""
    page = author.page
    page.goto(author.studio.url)
    page.locator(".new-campaign").wait_for()
    yield "first"
    for screen, ready, dialogs in [
        (
            "stages",
            ".thumbnail svg",
            {"Make puzzles": ".samples .thumbnail", "Draw a board": ".tile", "Paste": "textarea"},
        ),
        ("stage/1", ".verdict", {"Walk through the solution": ".drawn-board"}),
        ("pictures", ".picture", {"Find an emoji": ".tile"}),
        ("try", ".device:visible", {}),
        ("hand-out", "a[download]", {"Publish…": "input"}),
        ("settings", "#plugin-book", {}),
    ]:
        author.open(project, screen)
        page.locator(ready).first.wait_for()
        yield screen
        for name, content in dialogs.items():
            page.get_by_role("button", name=name).click()
            page.locator(f"dialog {content}").first.wait_for()
            yield name
            page.keyboard.press("Escape")


@pytest.mark.parametrize("count", [2, None], ids=["the first screens", "all"])
@breadth
def test_axe_finds_nothing_serious_and_nothing_is_wider_than_a_tablet(author, page, tab, zoo, count):
    tab.edit("add_emoji", theme="", chars=list("🐶🐸🐷🦋"))
    found = []
    for name in islice(each_screen(author, zoo), count):
        violations = Axe().run(page, options={"iframes": False, "resultTypes": ["violations"]}).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        found += [(name, each["id"], each["nodes"][0]["html"]) for each in serious]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert found == []


@breadth
def test_a_campaign_is_made_arranged_drawn_and_downloaded_by_keyboard_alone(author, page):
    def reach(target, *keys):
        target.wait_for()
        for _ in range(80):
            if target.evaluate("node => node === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused()
        for key in keys:
            page.keyboard.press(key)

    def link(name):
        return page.get_by_role("link", name=name, exact=True)

    page.goto(author.studio.url)
    reach(author.field("Title"), *"Keys", "Tab", "ArrowLeft", "Tab", "ArrowRight", "Enter")
    reach(author.button("Move stage 1–2"), "ArrowRight")
    expect(author.button("Move stage 3–4")).to_be_focused()
    reach(author.button("Draw a board"), "Enter")
    reach(page.get_by_role("radio", checked=True), "ArrowLeft", "Enter")
    reach(page.locator(".cell").first, "1", "ArrowDown", "3")
    reach(author.button("Make it unique"), "Enter")
    expect(author.button("Walk through the solution")).to_be_focused()
    reach(link("Pictures"), "Enter")
    reach(author.button("Fruit"), "Enter")
    expect(author.field("Name of picture 1")).to_have_value(re.compile("apple"))
    reach(link("Hand out"), "Enter")
    with page.expect_download() as coming:
        reach(link("Download the pack"), "Enter")
    campaign = kidsudoku.load_campaign(coming.value.path().read_bytes())[0]
    assert (campaign.title, campaign.stages[0].title, len(campaign.stages)) == ("Keys", "One box 1", 13)
    assert campaign.stages[-1].givens[::4] == bytes([1, 3]) and campaign.theme_of().picture_names[1] == "banana"
