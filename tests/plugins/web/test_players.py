"""Several children on one tablet, and the grown-ups' corner."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from playing import add_player, address_of, cell, open_corner, open_stage, put, shown, tap_when_ready
from support import FOUR, ONE_ROW
from tiers import breadth

STAGES = f"id: 1\nchapter: Rows\ntitle: '=1+1, \"so\"'\n{ONE_ROW}---\nid: 2\n{FOUR}"
EARLY = [{"title": "Zoo", "campaign": "", "puzzle": "1313 1.3", "done": True, "past": [[[1, 2]]], "future": []}]


@pytest.fixture
def classroom(page, project):
    """The fox solved a stage in release 0.1. The frog solves it with a hint, and starts the next."""
    open_stage(page, project, STAGES)
    page.evaluate("early => { localStorage['kidsudoku.1.stage.1'] = early; }", json.dumps(EARLY))
    page.locator("#to-map").tap()
    add_player(page, "frog")
    expect(page.locator(".stage.done")).to_have_count(0)
    tap_when_ready(page.locator(".stage").first)
    for _ in range(4):
        page.locator("#hint").tap()
    page.evaluate("location.hash = '#stage-2'")
    cell(page, 1).press("2")
    return page


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def restore(page, content):
    page.locator("input[type=file]").set_input_files({"name": "p.json", "mimeType": "text/plain", "buffer": content})


def test_each_player_has_their_own_progress_and_a_new_tab_asks_who_plays(classroom, project):
    page = classroom
    page.locator("#candidates").tap()
    page.reload()
    assert shown(page)[:2] == "12"

    second = page.context.new_page()
    second.goto(page.url)
    second.get_by_role("button", name="fox").click()
    assert shown(second)[:4] == "1.3."
    cell(second, 3).press("4")
    second.locator("#to-map").click()
    expect(second.locator(".stage.done")).to_have_count(1)
    expect(second.locator(".upcoming")).to_have_attribute("data-player", "🦊")
    expect(cell(page, 3)).to_have_accessible_name("row 1, column 4, empty, could be 4")

    open_corner(second)
    second.once("dialog", lambda question: question.accept())
    second.get_by_role("button", name="Remove").last.click()
    expect(page.locator(".choice")).to_have_count(2)
    assert [key for key in page.evaluate("Object.keys(localStorage)") if ".played." in key] == []


def test_the_corner_keeps_a_small_child_out(page, project):
    open_stage(page, project, STAGES)
    open_corner(page)
    page.go_back()
    page.go_forward()
    for guess in ("", "1", "12"):
        page.locator(".gate input").fill(guess)
        page.get_by_role("button", name="Go in").tap()
    expect(page.get_by_text("That is not right")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)
    one, _, other, _ = page.locator(".sum").inner_text().split()
    page.locator(".gate input").fill("".join(chr(0x660 + int(digit)) for digit in str(int(one) * int(other))))
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_count(1)


def test_progress_goes_to_a_table_and_by_file_to_another_tablet_without_a_request(classroom, chromium, project):
    page, requests = classroom, []
    page.on("request", lambda request: request.url.startswith(("blob:", "data:")) or requests.append(request.url))
    open_corner(page)
    expect(page.locator("#corner summary")).to_have_text(["Solved: 1 of 2 · 0 hints", "Solved: 1 of 2 · 1 hint"])
    page.get_by_label("Child's name").last.fill("<b>李")
    assert list(csv.reader(io.StringIO(saved(page, "CSV").decode("utf-8-sig")))) == [
        ["Player", "Chapter", "Stage", "Title", "Result", "Hints"],
        ["🦊 fox", "Rows", "1", '\'=1+1, "so"', "solved", ""],
        ["🦊 fox", "Rows", "2", "", "", ""],
        ["🐸 <b>李", "Rows", "1", '\'=1+1, "so"', "solved", "1"],
        ["🐸 <b>李", "Rows", "2", "", "started", "0"],
    ]
    file = saved(page, "Save progress")
    assert requests == []

    for has_played, pictures in ((False, "🦊🐸"), (True, "🦊🐼🐸")):
        with chromium.new_context(has_touch=True) as tablet:
            other = tablet.new_page()
            other.goto(f"{address_of(project)}#stage-2")
            if has_played:
                put(other, 3, 4)
            open_corner(other)
            for _ in range(2):
                restore(other, file)
                expect(other.locator(".news")).to_contain_text("Progress is restored for 2 players.")
            assert other.locator(".who select").evaluate_all("all => all.map(each => each.value)") == [*pictures]
            expect(other.locator("#corner summary").last).to_have_text("Solved: 1 of 2 · 1 hint")
            expect(other.get_by_text("Solved: 1 of 2")).to_have_count(2)


@breadth
def test_an_old_file_undoes_nothing_and_a_wrong_one_changes_nothing(classroom):
    page = classroom
    open_corner(page)
    file = saved(page, "Save progress")
    page.evaluate("location.hash = '#stage-2'")
    cell(page, 3).press("4")
    open_corner(page)
    before = page.evaluate("({...localStorage})")
    damaged = file.replace(b'"played":[', b'"played":[7,')
    answers = {file[:-9]: "not a file", damaged: "not a file", file.replace(b'"version":1', b'"version":2'): "newer"}
    for content, answer in {**answers, file: "restored"}.items():
        restore(page, content)
        expect(page.locator(".news")).to_contain_text(answer)
    after = page.evaluate("({...localStorage})")
    assert {key: json.loads(value) for key, value in after.items() if key in before} == {
        key: json.loads(value) for key, value in before.items()
    }


@breadth
def test_a_restored_child_never_gets_the_picture_of_another_and_a_change_is_shown(page, project):
    open_stage(page, project, STAGES, 1)
    put(page, 1, 2)
    open_corner(page)
    named = {"🦊": "Ana", "🐼": "Ben", "🐸": {"typed": "by hand"}}
    players = [{"uid": picture, "picture": picture, "name": name, "played": []} for picture, name in named.items()]
    file = json.loads(saved(page, "Save progress"))
    # A stage that had another puzzle, with more moves, does not replace what is being played.
    file["players"][0]["played"][0]["record"] |= {"puzzle": "other", "past": [[[3, 4]], [[3, 0]]]}
    restore(page, json.dumps(file | {"players": [*file["players"], *players]}).encode())
    expect(page.locator(".news span")).to_have_text(["Ana 🦊 → 🦄"])
    who = page.locator(".who").evaluate_all("all => all.map(each => each.children[0].value + each.children[1].value)")
    assert who == ["🦊", "🦄Ana", "🐼Ben", "🐸"]

    page.locator(".who select").last.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".who select:focus")).to_have_value("🐧")
    page.evaluate("location.hash = '#stage-2'")
    expect(cell(page, 1)).to_have_text("2")


@breadth
def test_a_teacher_reads_the_corner_in_another_language_than_the_child_plays_in(page, project):
    open_stage(page, project, STAGES, **{"campaign.yaml": "title: Zoo\nlanguage: ar\nlanguages: [de]"})
    open_corner(page)
    page.locator("#corner header select").select_option("de")
    expect(page.locator(".who")).to_have_count(1)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator("#corner .tool").tap()
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator(".upcoming")).to_be_focused()
    open_corner(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_player_of_a_group_gets_its_stages_and_those_for_everyone(page, project):
    made = "size: 4x4\ngenerate: {{seed: {0}}}\nid: {0}\n".format
    stages = [f"chapter: A\ngroups: [Red]\n{made(1)}", f"chapter: B\n{made(2)}", f"groups: [red]\n{made(3)}"]
    open_stage(page, project, "---\n".join([*stages, f"groups: [Blue]\n{made(4)}"]))
    open_corner(page)
    expect(page.locator(".group option")).to_have_text(["All stages", "Red", "Blue"])
    page.locator(".group select").select_option("Blue")
    expect(page.locator(".card").first).to_contain_text("0 of 2")
    assert json.loads(saved(page, "Save progress"))["players"][0]["settings"]["group"] == "Blue"
    page.evaluate("location.hash = '#map'")
    expect(page.locator("#stages h2 bdi")).to_have_text(["B"])
    expect(page.locator(".stage")).to_have_count(2)
    tap_when_ready(page.locator(".upcoming"))
    expect(page.locator("#next")).to_have_attribute("href", "#stage-4")
    page.locator("#to-map").tap()
    add_player(page, "frog")
    expect(page.locator(".stage")).to_have_count(4)
