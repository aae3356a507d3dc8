"""The page, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect

from playing import cell, marked, open_stage, put, shown, tile
from support import FOUR, ONE_ROW, ROOT, ProjectFolder, atlas_files
from tiers import breadth


@breadth
def test_the_example_is_played_to_the_end_by_touch_without_a_request(page, tmp_path):
    ignored = shutil.ignore_patterns("build", ".*")
    project = ProjectFolder(shutil.copytree(ROOT / "projects/first-steps", tmp_path / "example", ignore=ignored))
    stages, requests = project.packed().stages, []
    page.on("request", lambda request: requests.append(request.url))
    page.clock.install()
    page.goto((project / "build/web/index.html").as_uri())
    page.locator(".stage").first.tap()
    centres = "all => all.map(each => each.getBoundingClientRect()).map(r => [r.x + r.width / 2, r.y + r.height / 2])"
    for stage in stages:
        expect(page.locator("#stage-title")).to_contain_text(stage.title)
        cells, tiles = (page.locator(selector).evaluate_all(centres) for selector in (".cell", ".tile"))
        page.touchscreen.tap(1, 1)  # Or else the first tap could count as the last stage's, repeated.
        for index, (given, symbol) in enumerate(zip(stage.givens, stage.solution, strict=True)):
            for point in () if given else (tiles[symbol - 1], cells[index])[:: 1 if stage.id % 2 else -1]:
                page.touchscreen.tap(*point)
        page.clock.fast_forward(1000)
        page.locator("#next").press("Enter")
    expect(page.locator(".stage.done")).to_have_count(20)
    assert len(requests) == 1


def test_dragging_places_moves_and_removes_but_never_moves_a_given(page, project):
    open_stage(page, project, FOUR)
    tile(page, 2).drag_to(cell(page, 3))
    cell(page, 3).drag_to(cell(page, 1))
    cell(page, 0).drag_to(cell(page, 3))
    tile(page, 4).drag_to(cell(page, 0))
    assert shown(page)[:4] == "123."
    cell(page, 1).drag_to(page.locator("#stage-title"))
    assert shown(page)[:4] == "1.3."


def test_a_finger_can_drag(page, project):
    open_stage(page, project, ONE_ROW)
    touch = page.context.new_cdp_session(page)
    for kind, box in (("touchStart", tile(page, 2).bounding_box()), ("touchMove", cell(page, 1).bounding_box())):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": box["x"] + 30, "y": box["y"] + 30}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#message")).to_have_text("Well done!")


def test_the_keyboard_plays_and_any_legal_completion_wins(page, project):
    open_stage(page, project, "box: 1x3\npuzzle: 1..\nunique: false")
    for key in ("2", "Backspace", "9", "3", "ArrowRight", "2"):
        page.keyboard.press(key)
    assert shown(page) == "132"
    expect(page.locator("#next")).to_be_focused()


def test_a_conflict_shows_on_every_cell_in_it_by_shape_and_by_name(page, project):
    open_stage(page, project, FOUR)
    put(page, 1, 3)
    assert marked(page, ".conflict") == [1, 2, 13]
    assert cell(page, 2).evaluate("cell => getComputedStyle(cell, '::after').content") == '"✕"'
    expect(cell(page, 2)).to_have_accessible_name("row 1, column 3, 3, given, in conflict")


def test_pictures_stand_ins_digits_and_candidates(page, project):
    files = {"themes/zoo/theme.yaml": "pictures: [cat, dog, cow]", **atlas_files("zoo")}
    open_stage(page, project, f"theme: zoo\n{ONE_ROW}---\ntheme: fruits\n{FOUR}", **files)
    expect(tile(page, 2)).to_have_accessible_name("dog")
    expect(cell(page, 0).locator("img")).to_have_js_property("naturalWidth", 128)
    put(page, 1, 2)
    page.locator("#next").tap()
    expect(cell(page, 0)).to_have_text("🍎")
    page.locator("#digits").tap()
    page.locator("#candidates").tap()
    expect(cell(page, 0)).to_have_text("1")
    expect(cell(page, 1)).to_have_accessible_name("row 1, column 2, empty, could be 2")


def test_markup_in_a_title_stays_text(page, project):
    title = "</script><!--<img src=x onerror=alert(1)>{{data}} 数独"
    open_stage(
        page, project, f"title: '{title}'\n{ONE_ROW}", **{"campaign.yaml": f"title: '{title}'\nlanguage: '\"><b>'"}
    )
    assert (page.title(), page.locator("#stage-title").inner_text()) == (title, f"1. {title}")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (1024, 768)])
def test_everything_fits_on_the_screen(page, project, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_stage(page, project, "generate: {}\ntheme: animals")
    boxes = page.locator("#board, #play button:visible, #play a:visible").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect())"
    )
    assert all(
        0 <= box["left"] < box["right"] <= size[0] and 0 <= box["top"] < box["bottom"] <= size[1] for box in boxes
    )
