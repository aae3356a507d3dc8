"""What the lamp shows."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from kidsudoku.sudoku import Generator, Shape, Wish, solving_steps
from playing import cell, marked, open_stage, press_lamp_until, put, shown
from support import FOUR, ONE_ROW, atlas_files, line
from tiers import breadth


def test_a_hint_shows_the_cluster_then_the_cell_then_the_answer(page, project):
    open_stage(page, project, FOUR)
    put(page, 4, 3)
    page.locator("#hint").tap()
    assert (marked(page, ".look"), marked(page, ".target")) == ([8, 9, 10, 11], [])
    page.locator("#hint").tap()
    assert marked(page, ".target") == [10]
    page.locator("#hint").tap()
    expect(page.locator("#message")).to_have_text("Only one cell of row 3 is empty, and 4 is the one that is missing.")


@breadth
def test_hints_alone_solve_a_hard_puzzle_in_the_graders_words(page, project):
    shape = Shape.of((3, 3))
    (givens,) = Generator().generate(Wish(shape=shape, difficulty="hard"))
    open_stage(page, project, f"puzzle: {line(givens)}")
    press = "() => { document.getElementById('hint').click(); return document.getElementById('message').textContent; }"
    said = " ".join(page.evaluate(press) for _ in range(6 * givens.count(0)))
    assert said.endswith("Well done!")
    sentence = next(step for step in solving_steps(shape, givens) if step.removes).sentence(shape)
    assert re.sub(r"the (\d)", r"\1", sentence) in said


@pytest.mark.parametrize("several", [False, True])
def test_a_hint_finds_the_wrong_move_that_breaks_no_rule_yet(page, project, several):
    puzzle, right, wrong = ("12.........3....", (15, 1), (7, 4)) if several else (".4....2....11...", (0, 2), (2, 3))
    open_stage(page, project, f"puzzle: {puzzle}\nunique: false")
    put(page, *right)
    put(page, *wrong)
    assert marked(page, ".conflict") == []
    for _ in range(2):
        page.locator("#hint").tap()
    assert marked(page, ".target") == [wrong[0]]
    expect(page.locator("#message")).to_contain_text("cannot be finished")


@breadth
def test_hints_follow_the_child_into_another_solution(page, project):
    open_stage(page, project, "box: 2x2\npuzzle: 1...\nunique: false")
    put(page, 1, 4)
    for _ in range(8):
        page.locator("#hint").tap()
    assert (shown(page)[:2], page.locator("#message").inner_text()) == ("14", "Well done!")


@breadth
def test_a_hint_shows_a_picture_that_has_no_name(page, project):
    open_stage(page, project, f"{ONE_ROW}theme: zoo", **atlas_files("zoo"))
    for _ in range(3):
        page.locator("#hint").tap()
    expect(page.locator("#message img")).to_have_attribute("alt", "picture 2")
    expect(page.locator("#message")).not_to_contain_text("picture")


HARD = {"campaign.yaml": "title: Hard\nseed: 1"}


@breadth
def test_a_free_choice_is_not_offered_once_the_child_has_made_it(page, project):
    open_stage(page, project, "puzzle: 12.4.4122.4.4.2.\nunique: false")
    for move in ((2, 3), (4, 3), (15, 1)):
        put(page, *move)
    press_lamp_until(page, ".tile.target")
    expect(page.locator("#message")).to_contain_text("Only one cell")


@breadth
def test_what_a_step_rules_out_stays_in_view_until_the_stage_is_started_again(page, project):
    open_stage(page, project, "generate: {difficulty: hard}", **HARD)
    press_lamp_until(page, ".ruled-out")
    crossed = marked(page, ":has(.ruled-out)")
    assert marked(page, ".affected") == crossed
    assert page.locator("#message").inner_text().count(".") == 1
    page.locator("#hint").tap()
    page.reload()
    assert marked(page, ":has(.ruled-out)") == crossed
    expect(cell(page, crossed[0])).to_have_accessible_name(re.compile(r"empty, cannot be \d"))
    page.locator("#reset").tap()
    assert marked(page, ":has(.ruled-out)") == []


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@breadth
def test_a_long_hint_is_whole_on_a_phone_and_covers_nothing(page, project, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_stage(page, project, "generate: {difficulty: hard}\ntheme: fruits", **HARD)
    press_lamp_until(page, ".ruled-out")
    assert page.locator("#message").evaluate("message => message.scrollHeight <= message.clientHeight")
    boxes = page.locator("#board, #message, #tray").evaluate_all("all => all.map(each => each.getBoundingClientRect())")
    assert all(0 <= box["top"] < box["bottom"] <= size[1] for box in boxes)
    for one, other in itertools.permutations(boxes, 2):
        sides = (("right", "left"), ("bottom", "top"))
        assert any(one[end] <= other[start] or other[end] <= one[start] for end, start in sides)


@pytest.mark.parametrize("taps_the_cell_too", [False, True])
@breadth
def test_a_hint_takes_the_selection_and_the_focus_to_its_cell(page, project, taps_the_cell_too):
    open_stage(page, project, FOUR)
    put(page, 4, 3)
    cell(page, 1).tap()
    press_lamp_until(page, ".tile.target")
    assert marked(page, ".selected") == marked(page, ":focus") == [10]
    expect(page.locator("#whereabouts")).to_have_text("row 3, column 3")
    if taps_the_cell_too:
        cell(page, 10).tap()
    page.locator(".tile.target").tap()
    assert shown(page) == "1.3.34122143.32."


@breadth
def test_the_eraser_that_a_hint_marks_takes_the_wrong_move_and_no_other(page, project):
    open_stage(page, project, FOUR)
    put(page, 1, 2)
    put(page, 3, 3)
    cell(page, 1).tap()
    press_lamp_until(page, ".tile.target")
    page.locator(".tile.target").tap()
    assert shown(page)[:4] == "123."
