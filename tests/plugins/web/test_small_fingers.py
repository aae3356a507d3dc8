"""Double taps, more fingers than one, and finding one's place again."""

import pytest
from playwright.sync_api import expect

from playing import cell, centre, marked, open_stage, put, shown, tile
from support import FOUR, ONE_ROW
from tiers import breadth

MANY = "size: 4x4\ngenerate: {count: 60}"


class Hand:
    """Touches at times of its own, so that a slow machine makes no double tap slow."""

    def __init__(self, page):
        self.screen, self.time = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")

    def touch(self, kind, *points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points], "timestamp": self.time})

    def tap(self, point, after):
        self.time += after
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def double_tap(self, point):
        self.tap(point, after=1)
        self.tap(point, after=0.2)


@breadth
def test_a_double_tap_on_the_winning_tile_leaves_the_celebration_on(page, project):
    open_stage(page, project, f"box: 1x3\npuzzle: 12.\n---\n{FOUR}")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    cell(page, 2).tap()
    hand = Hand(page)
    hand.tap(centre(tile(page, 3)), after=1)
    hand.tap(centre(page.locator("#next")), after=0.2)
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text("Well done!")
    page.clock.run_for(1000)
    assert shown(page) == "123"
    page.locator("#next").tap()
    expect(page.locator(".cell")).to_have_count(16)


def test_a_double_tap_counts_once_and_a_later_tap_is_a_change_of_mind(page, project):
    open_stage(page, project, FOUR)
    hand, held = Hand(page), page.locator('.tile[aria-pressed="true"]')
    hand.double_tap(centre(tile(page, 2)))
    expect(held).to_have_count(1)
    hand.double_tap(centre(cell(page, 1)))
    assert (shown(page)[:4], marked(page, ".selected")) == ("123.", [])
    hand.double_tap(centre(cell(page, 3)))
    assert marked(page, ".selected") == [3]
    hand.double_tap(centre(tile(page, 4)))
    assert (shown(page)[:4], held.count()) == ("1234", 0)
    for _ in range(2):
        hand.tap(centre(tile(page, 1)), after=1)
    expect(held).to_have_count(0)


@pytest.mark.parametrize("where", ['[data-cell="0"]', '[data-symbol="1"]', "#stage-title"])
@breadth
def test_a_second_finger_does_not_cancel_a_drag(page, project, where):
    open_stage(page, project, FOUR)
    hand = Hand(page)
    start, middle, end = (centre(each) | {"id": 1} for each in (tile(page, 2), cell(page, 9), cell(page, 1)))
    resting = centre(page.locator(where)) | {"id": 2}
    hand.touch("touchStart", start)
    hand.touch("touchMove", middle)
    hand.touch("touchStart", middle, resting)
    hand.touch("touchMove", end, resting)
    hand.touch("touchEnd")
    expect(cell(page, 1)).to_have_text("2")
    expect(page.locator(".dragged")).to_have_count(0)


@breadth
def test_after_a_reload_no_cell_looks_chosen_until_a_key_is_pressed(page, project):
    open_stage(page, project, FOUR)
    page.reload()
    outlined = "all => all.filter(each => getComputedStyle(each).outlineStyle !== 'none').length"
    assert page.locator(".cell").evaluate_all(outlined) == 0
    page.keyboard.press("ArrowDown")
    assert page.locator(".cell").evaluate_all(outlined) == 1


@pytest.mark.parametrize("way_back", ["button", "browser", "reload"])
def test_the_map_keeps_its_scroll_and_focus(page, project, way_back):
    page.set_viewport_size({"width": 360, "height": 640})
    open_stage(page, project, MANY)
    page.locator("#to-map").tap()
    link = page.locator(".stage").nth(40)
    link.evaluate("link => link.scrollIntoView({block: 'center'})")
    link.tap(trial=True)
    top = link.bounding_box()["y"]
    link.tap()
    expect(page.locator("#board")).to_be_visible()
    if way_back == "browser":
        page.go_back()
    else:
        page.locator("#to-map").tap()
    expect(link).to_be_focused()
    if way_back == "reload":
        page.reload()
        expect(link).to_be_in_viewport()
    else:
        assert link.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_map_shows_how_far_a_stage_has_come(page, project):
    open_stage(page, project, f"{FOUR}---\n{ONE_ROW}")
    for move in ((1, 2), (3, 4), (4, 3), (10, 4), (10, 0)):
        put(page, *move)
    page.locator("#to-map").tap()
    expect(page.locator(".stage.started")).to_have_accessible_name("Stage 1, started")
    expect(page.locator(".stage.started")).to_have_css("--filled", "0.5")
    expect(page.locator(".stage.started .filled")).to_be_visible()


@breadth
def test_a_double_tap_presses_nothing_on_the_next_screen_and_undoes_no_switch(page, project):
    page.set_viewport_size({"width": 320, "height": 568})
    open_stage(page, project, FOUR)
    hand = Hand(page)
    hand.double_tap(centre(page.locator("#play .mute")))
    expect(page.locator("#play .mute")).to_have_attribute("aria-pressed", "false")
    house = centre(page.locator("#to-map"))
    hand.tap(house, after=1)
    expect(page.locator("#map")).to_be_visible()
    hand.tap(house, after=0.2)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.url.endswith("#map")
    hand.tap(house, after=1)
    expect(page.locator("#players")).to_be_visible()
