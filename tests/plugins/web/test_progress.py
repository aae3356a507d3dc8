"""Progress is never lost, nor given to another campaign."""

import json
import re
import uuid

import pytest
from playwright.sync_api import expect

from kidsudoku import render
from kidsudoku.cli import main
from playing import cell, open_stage, put, shown
from support import FOUR, ONE_ROW, ProjectFolder
from tiers import breadth


def ticks(page, project):
    """Open the map afresh, and count the finished stages."""
    page.goto("about:blank")
    page.goto((project / "build/web/index.html").as_uri())
    return page.locator(".stage.done").count()


def test_undo_redo_and_reset_survive_a_reload(page, project):
    open_stage(page, project, FOUR)
    put(page, 1, 2)
    put(page, 3, 4)
    seen = []
    for button in ("undo", "redo", "reset", "undo"):
        page.reload()
        page.locator(f"#{button}").tap()
        seen.append(shown(page)[:4])
    assert seen == ["123.", "1234", "1.3.", "1234"]


def test_progress_follows_the_id_through_a_rebuild_but_not_into_another_campaign(page, project):
    open_stage(page, project, f"id: 1\n{ONE_ROW}---\n{FOUR}")
    put(page, 1, 2)
    open_stage(page, project, f"{FOUR}---\nid: 1\n{ONE_ROW}", 1, **{"campaign.yaml": "title: Retitled"})
    assert shown(page) == "123"
    open_stage(page, project, f"id: 1\n{FOUR}", **{"campaign.yaml": "title: Another"})
    page.locator("#to-map").tap()
    expect(page.locator(".stage.upcoming")).to_have_count(1)


def test_progress_as_the_first_release_stored_it_is_read(page, project):
    record = '[{"title":"Zoo","campaign":"","puzzle":"2244 1.3..41221.3.32.","done":true,"past":[[[1,2]]],"future":[]}]'
    page.add_init_script(f"if (location.protocol === 'file:') localStorage['kidsudoku.1.stage.7'] = '{record}'")
    open_stage(page, project, f"id: 7\n{FOUR}")
    assert shown(page)[:4] == "123."


def test_it_plays_where_storage_is_refused(page, project):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})")
    open_stage(page, project, ONE_ROW)
    put(page, 1, 2)
    page.locator("#unsaved summary").tap()
    expect(page.get_by_text("does not let this page keep anything")).to_be_visible()
    page.locator("#next").tap()
    expect(page.locator(".stage.done")).to_have_count(1)


@breadth
def test_a_full_storage_is_told_of_and_nothing_is_lost_once_there_is_room(page, project):
    open_stage(page, project, f"{ONE_ROW}---\n{FOUR}")
    expect(page.locator("#unsaved")).to_be_hidden()
    fill = """() => {
        for (let size = 1 << 23; size >= 1; size /= 2) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }"""
    page.evaluate(fill)
    put(page, 1, 2)
    page.locator("#unsaved summary").tap()
    expect(page.get_by_text("no room left")).to_be_visible()
    page.evaluate("delete localStorage.filler")
    page.locator("#next").tap()
    put(page, 3, 4)
    expect(page.locator("#unsaved")).to_be_hidden()
    assert ticks(page, project) == 1


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_move_in_one_tab_does_not_wipe_what_another_has_finished(page, project, is_asleep):
    if is_asleep:
        page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    open_stage(page, project, "box: 1x3\npuzzle: 1..\nunique: false")
    second = page.context.new_page()
    second.goto(page.url)
    put(second, 1, 2)
    put(second, 2, 3)
    if is_asleep:
        put(page, 1, 3)
    expect(page.locator(".cell")).to_have_text([*"123"])
    page.locator("#reset").tap()
    expect(second.locator(".cell")).to_have_text(["1", "", ""])
    assert ticks(page, project) == 1


@breadth
def test_progress_outlasts_the_browser(launcher, project, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    with launcher["type"].launch_persistent_context(profile, has_touch=True, **launcher["options"]) as browser:
        page = browser.new_page()
        open_stage(page, project, f"{ONE_ROW}---\n{FOUR}")
        put(page, 1, 2)
        page.locator("#next").tap()
        put(page, 1, 2)  # Its tile is not where Next was, so this is no double tap.
        expect(cell(page, 1)).to_have_text("2")
    with launcher["type"].launch_persistent_context(profile, has_touch=True, **launcher["options"]) as browser:
        page = browser.new_page()
        assert ticks(page, project) == 1
        page.locator(".stage.started").tap()
        expect(cell(page, 1)).to_have_text("2")


def starter(folder, has_progress_id):
    """Make a campaign as `new` does, or as release 0.1's did."""
    assert main(["new", str(folder)]) == 0
    text = (folder / "campaign.yaml").read_text().partition("plugins:")[0]
    text = re.sub(r"seed: \d+", f"seed: {len(folder.name)}", text).replace("theme: sea", "")
    project = ProjectFolder(folder).write(
        {"campaign.yaml": text if has_progress_id else re.sub("progress_id.*", "", text)}
    )
    project.packed()
    return project


@pytest.mark.parametrize("has_id", [(True, True), (False, False), (False, True)])
@breadth
def test_two_new_campaigns_keep_apart_and_each_can_be_retitled_and_moved(page, tmp_path, has_id):
    zoo, farm = starter(tmp_path / "zoo", has_id[0]), starter(tmp_path / "farm", has_id[1])
    for project in (zoo, farm):
        assert ticks(page, project) == 0
        page.locator(".stage").first.click()
        cell(page, 1).press("2")
    page.locator("#reset").tap()

    for old, new in (("Zoo", "Park"), ("Park", "Safari")):
        zoo.write({"campaign.yaml": (zoo / "campaign.yaml").read_text().replace(old, new)}).packed()
        if new == "Safari":
            zoo = ProjectFolder(zoo.path.rename(tmp_path / "sent"))
        assert ticks(page, zoo) == 1
        page.locator(".stage").first.click()
        expect(page.locator(".cell")).to_have_text([*"123"])


@pytest.mark.parametrize("key", ["progress_id", "id"])
@breadth
def test_campaigns_that_differ_in_nothing_but_their_id_keep_apart_on_one_site(page, project, key):
    """The pages are made from packs, as the server makes them."""
    pages = {}
    for digit in "12":
        files = {"campaign.yaml": f"title: Zoo\n{key}: {uuid.UUID(digit * 32)}", "stages/a.yaml": ONE_ROW}
        (made,), _ = render(project.write(files).packed(), "web")
        pages[digit] = made.content
    page.route("**/*", lambda route: route.fulfill(body=pages[route.request.url[-1]], content_type="text/html"))
    seen = []
    for digit in "121":
        page.goto(f"http://campaigns.test/{digit}")
        seen.append(page.locator(".stage.done").count())
        page.locator(".stage").click()
        cell(page, 1).press("2")
    assert seen == [0, 0, 1]


@breadth
def test_a_record_of_the_first_release_goes_to_its_own_campaign(page, tmp_path):
    zoo, farm, fresh = (starter(tmp_path / name, name == "fresh") for name in ("zoo", "farm", "fresh"))
    record = {"title": "Zoo", "campaign": "", "puzzle": "1313 1.3", "done": True, "past": [[[1, 2]]], "future": []}
    assert ticks(page, fresh) == 0
    stored = {f"kidsudoku.1.stage.{zoo.packed().stages[0].id}": json.dumps([record])}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    assert [ticks(page, each) for each in (fresh, zoo, farm)] == [0, 1, 0]


def test_damaged_records_do_not_stop_the_game(page, project):
    open_stage(page, project, f"id: 1\n{FOUR}")
    put(page, 1, 2)
    for damage in ("{", "7", "[null]", '{"puzzle": "2244 1.3..41221.3.32.", "past": [3, [null]], "explained": "x"}'):
        page.evaluate("damage => Object.keys(localStorage).forEach(key => localStorage[key] = damage)", damage)
        assert ticks(page, project) == 0
        page.locator(".stage").click()
        cell(page, 1).press("2")
        assert shown(page)[:4] == "123."
