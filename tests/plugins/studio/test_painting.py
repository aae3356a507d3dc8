"""Rules in the editor of one board."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from studios import Tab
from tiers import breadth

EMPTY = "puzzle: |\n" + "  . . . .\n" * 4
BY_HAND = f"""\
{EMPTY}rules:
  diagonal: no  # Too hard.
  killer:
    cages: |
      A A | . .
      . . | B B
      ----+----
      . . | . .
      . . | . .
    sums: {{A: 3, B: 7}}  # Small.
  greater-than:
    - r3c1>r3c2>r3c3  # A chain.
    - r4c1 < r4c2
  odd-even: [O..., ...., ...., ....]
"""
DOTS = """\
from kidsudoku import RuleKind, Schema, hookimpl
from kidsudoku.sudoku import Mark, Only

@hookimpl
def ks_schema():
    read = lambda cell, side, place: [Only((cell,), (1,)), Mark("dot", (cell,))]
    return Schema(rules=[RuleKind(name="one", title="One", sentence="A 1.", schema={"type": "integer"}, read=read)])
"""


class Board:
    """The first stage of a project, held as the page holds it."""

    def __init__(self, studio, project, text, **files):
        self.file = project.write({"stages/a.yaml": text, **files}) / "stages/a.yaml"
        self.tab = Tab(studio, project)
        self.tab.post("trust", plugins=self.tab.state()["heldBack"])
        self.take()

    def take(self):
        entry = self.tab.state()["entries"][0]
        stage = entry.get("unfinished") or entry["stages"][0]
        self.look = self.tab.get("look", name=stage["look"]).json()
        self.shape, self.cells, self.rules = stage["shape"], stage["givens"], self.look["rules"]

    def ask(self, question):
        values = {"shape": self.shape, "rules": self.rules, "cells": self.cells, "allowsSeveral": False}
        return self.tab.post(f"board/{question}", **values).json()

    def save(self):
        self.tab.edit("set_board", 0, shape=self.shape, cells=self.cells, rules=self.rules)
        self.take()
        return self.file.read_text("utf-8")


def test_a_stroke_changes_only_what_it_must_of_rules_that_were_written_by_hand(studio, project):
    board = Board(studio, project, BY_HAND)
    assert board.save() == BY_HAND
    board.rules["killer"]["labels"][2] = "A"
    board.rules["killer"]["sums"]["A"] = 6
    board.rules["greater-than"]["signs"][2].reverse()
    board.rules["odd-even"]["labels"][1] = "e"
    expected = BY_HAND.replace("A | .", "A | A").replace("A: 3", "A: 6").replace("1 < r", "1 > r").replace("O.", "Oe")
    assert board.save() == expected


def test_a_half_painted_rule_is_stored_and_opens_again_and_the_boxes_come_back(studio, project):
    text = "box: 3x2\npuzzle: |\n" + "  . . . . . .\n" * 6
    board = Board(studio, project, text)
    labels = [*"aaa", *[""] * 33]
    board.rules = {"jigsaw": {"tool": "regions", "labels": labels}}
    assert board.save() == f"{text}rules:\n  jigsaw: |\n    a a a . . .\n" + "    . . . . . .\n" * 5
    assert (board.rules["jigsaw"]["labels"], board.look["faults"][0]["cells"]) == (labels, [3])
    board.rules["jigsaw"]["labels"] = [letter for letter in "abcdef" for _ in range(6)]
    board.save()
    board.rules = {}
    assert board.save() == text


@pytest.mark.parametrize(
    ("rules", "cells"),
    [
        ("jigsaw: [aabb, aabb, ccdd, ccda]", [15]),
        ("killer: {cages: [...., .aa., ...., ....], sums: {a: 9}}", [5]),
        ("greater-than: [r1c1 > r1c2 > r2c2, r4c1 > r4c2, r2c2 > r2c1 > r1c1]", [0, 1, 4, 5]),
        ("odd-even: [...., ooo., ...., ....]", [6]),
        ("nonsense: 3", []),
    ],
)
def test_a_fault_is_told_at_its_cells(studio, project, rules, cells):
    board = Board(studio, project, f"{EMPTY}rules:\n  {rules}\n")
    assert [fault["cells"] for fault in board.look["faults"]] == [cells]


def test_a_mistake_that_cannot_be_painted_is_told_and_goes_with_the_next_change(studio, project):
    board = Board(studio, project, BY_HAND.replace("B: 7", "B: 7, C: 1"))
    assert not board.tab.state()["entries"][0]["unfinished"]["showsItsFault"]
    assert board.save() == BY_HAND


def test_a_rule_of_the_defaults_is_kept_until_it_is_turned_off(studio, project):
    board = Board(studio, project, EMPTY, **{"campaign.yaml": "title: T\ndefaults: {rules: [diagonal]}\n"})
    board.cells = board.ask("unique")
    assert "rules" not in board.save() and project.packed().stages[0].shape.rules
    board.rules = {}
    board.save()
    assert board.rules == {}


def test_a_strangers_rule_is_drawn_shown_as_text_and_kept_to(studio, project):
    files = {"campaign.yaml": "title: T\nplugins: {./dots.py: {}}\n", "dots.py": DOTS}
    board = Board(studio, project, f"{EMPTY}rules:\n  one: 5\n", **files)
    assert board.look["texts"] == {"one": "one: 5\n"}
    assert [each["x"] for each in board.look["drawing"]["under"] if each["kind"] == "circle"] == [1.5]
    board.cells = board.ask("random")
    assert board.cells[5] == "1" and board.save().endswith("rules:\n  one: 5\n")


@breadth
def test_rules_are_painted_by_mouse_touch_and_keys_and_the_pack_is_that_of_a_clean_build(author, page, zoo):
    def middle(cell, across=0.5):
        box = page.locator(f'[data-cell="{cell}"]').bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def drag(first, *others):
        page.mouse.move(*middle(first))
        page.mouse.down()
        for cell in others:
            page.mouse.move(*middle(cell))
        page.mouse.up()

    def tick(rule):
        page.get_by_role("checkbox", name=rule).check()
        expect(author.button(rule)).to_have_attribute("aria-pressed", "true")

    def keys(*pressed):
        for key in pressed:
            page.keyboard.press(key)

    author.open(zoo).press("Draw a board")
    author.choose("5×5")
    author.press("Start drawing")
    author.sees("Many solutions")
    tick("Jigsaw")
    drag(0, 2, 1, 6, 5)
    drag(3, 4, 9, 7)
    author.sees("Some cells are in no piece yet.")
    author.saved()
    page.reload()
    author.sees("Some cells are in no piece yet.")
    for stroke in ((10, 14), (15, 17, 16, 21, 20), (18, 19, 24, 22)):
        drag(*stroke)
    author.sees("Many solutions")

    tick("Sum cages")
    for cell in (0, 1):
        page.touchscreen.tap(*middle(cell))
    author.sees("still needs its sum")
    keys("1", "2")
    author.sees("at least 3 and at most 9")
    author.field("Sum").fill("3")
    author.sees("Many solutions")
    assert [each["id"] for each in Axe().run(page).response["violations"] if each["impact"] != "moderate"] == []

    tick("Greater and smaller")
    page.touchscreen.tap(*middle(0, across=0.95))
    tick("Odd and even")
    page.locator('[data-cell="0"]').press("1")
    author.sees("These rules allow no solution")
    keys("2")
    author.press("Make it unique")
    author.sees("One solution")
    author.saved()
    author.go("Stages")
    expect(page.locator(".chip.rule")).to_have_count(4)
    author.press("Duplicate", 3)
    expect(page.locator(".chip.rule")).to_have_count(8)
    keys("Control+z")
    expect(page.locator(".chip.rule")).to_have_count(4)
    author.go("Hand out")
    offered = author.download("Download the pack")

    stage = zoo.packed(cache=False).stages[4]
    assert (zoo / "build/campaign.pcd").read_bytes() == offered
    assert stage.solution[:2] == bytes([2, 1])
    (file,) = (zoo / "stages").glob("04*")
    assert file.read_text("utf-8").partition("rules:\n")[2] == (
        "  jigsaw: |\n    a a a b b\n    a a b b b\n    c c c c c\n    d d d e e\n    d d e e e\n"
        "  killer:\n    cages: |\n      a a . . .\n" + "      . . . . .\n" * 4 + "    sums: {a: 3}\n"
        "  greater-than:\n    - r1c1 > r1c2\n"
        "  odd-even: |\n    e . . . .\n" + "    . . . . .\n" * 4
    )


@breadth
def test_puzzles_with_rules_are_asked_for_rolled_again_and_turned_into_a_board(author, page, zoo):
    author.open(zoo).press("Make puzzles")
    author.choose("3×3")
    expect(page.get_by_role("checkbox", name="Diagonals")).to_be_disabled()
    author.choose("5×5")
    expect(page.get_by_role("checkbox", name="No boxes")).to_be_checked()
    for rule in ("Jigsaw", "Sum cages"):
        page.get_by_role("checkbox", name=rule).check()
    author.field("How many").fill("1")
    author.press("Add them")
    card = page.locator(".stage-card").nth(3)
    expect(card.locator(".chip.rule")).to_have_text(["Jigsaw", "Sum cages"])
    first = zoo.packed().stages[4]
    card.get_by_role("button", name="Roll again").click()
    author.saved()
    second = zoo.packed().stages[4]
    card.get_by_role("button", name="Turn into boards to edit").click()
    author.sees("One solution")
    expect(author.button("Sum cages")).to_be_visible()
    frozen = zoo.packed().stages[4]
    assert first.shape.key != second.shape.key == frozen.shape.key and second.givens == frozen.givens
