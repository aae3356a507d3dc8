"""Rules on the page. The judge here reads the screen, and works each rule out by itself."""

import itertools
import random
import re
from collections import Counter

from playwright.sync_api import expect

from kidsudoku.sudoku import Only, Pairs, Sum
from playing import cell, marked, open_stage, put, shown
from support import FOUR, ROOT
from tiers import breadth

CAGE = "rules: {killer: {cages: [aa.., ...., ...., ....], sums: {a: 3}}}"
SCREEN = """(move) => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const numbers = (selector) => all(selector).map((cell) => Number(cell.dataset.cell));
    if (move) {
        all(".cell")[move[0]].matches(".selected") || all(".cell")[move[0]].click();
        document.querySelector(`[data-symbol="${move[1]}"]`).click();
    }
    let presses = 0;
    do document.getElementById("hint").click();
    while (!all(".affected, .tile.target, .won").length && ++presses < 9);
    return {
        text: document.getElementById("message").textContent,
        board: all(".cell").map((cell) => Number(all(":scope > :not(.ghost, .notes)", cell)[0]?.textContent ?? 0)),
        crossed: all(".cell").map((cell) => all(".ruled-out", cell).map((note) => Number(note.textContent))),
        lit: numbers(".look"), target: numbers(".target.cell"),
        symbols: all("#message .symbol").map((symbol) => Number(symbol.textContent)),
    };
}"""


def test_a_full_board_that_breaks_a_rule_shows_where_and_does_not_win(page, project):
    stages = "puzzle: '..343412..434321'\nrules: {greater-than: [r1c1 > r1c2]}\n---\n"
    stages += FOUR + "rules: {greater-than: [r1c1 < r1c2]}"
    open_stage(page, project, stages)
    expect(page.locator("#message")).to_contain_text("opens wide to the bigger number")
    expect(cell(page, 0)).to_have_accessible_name("row 1, column 1, empty, box 1, bigger than row 1, column 2")
    for move in ((0, 1), (1, 2), (8, 2), (9, 1)):
        put(page, *move)
    assert (shown(page), marked(page, ".conflict")) == ("1234341221434321", [0, 1])
    expect(page.locator("#next")).to_be_hidden()
    for _ in range(16):
        page.evaluate(SCREEN, None)
    assert shown(page) == "2134341212434321"

    page.evaluate("location.hash = document.getElementById('next').hash")
    expect(page.locator("#message")).to_be_empty()
    page.get_by_role("button", name="Greater and smaller").tap()
    expect(page.locator("#message")).to_contain_text("opens wide")


def test_where_a_rule_counts_a_picture_shows_its_number(page, project):
    open_stage(page, project, f"{FOUR}theme: fruits\n{CAGE}")
    expect(cell(page, 2)).to_have_text("🍇3")
    expect(page.locator("#over text")).to_have_text("3")


class Judge:
    def __init__(self, stage):
        self.stage, self.shape = stage, stage.shape
        self.symbols = set(range(1, stage.shape.symbols + 1))

    def left(self, screen, at):
        if screen["board"][at]:
            return {screen["board"][at]}
        return self.symbols - {screen["board"][peer] for peer in self.shape.peers[at]} - set(screen["crossed"][at])

    def constraint(self, kind, cells):
        return next(each for each in self.shape.constraints if isinstance(each, kind) and set(cells) <= set(each.cells))

    def kind_of_truth(self, screen, crossed_before):
        text, board, lit, symbols = screen["text"], screen["board"], screen["lit"], screen["symbols"]
        before = {**screen, "crossed": crossed_before}
        gone = {(at, one) for at, now in enumerate(screen["crossed"]) for one in set(now) - set(crossed_before[at])}
        assert not any(self.stage.solution[at] == one for at, one in gone)
        assert [self.stage.solution[at] for at in screen["target"]] == symbols[: len(screen["target"])]
        empty = [at for at in lit if not board[at]]

        def fillings(holds):
            ways = itertools.product(*(self.left(before, at) for at in lit))
            return [dict(zip(lit, way, strict=True)) for way in ways if holds(dict(zip(lit, way, strict=True)))]

        def none_survives(holds):
            return all(at in lit and way[at] != one for way in fillings(holds) for at, one in gone)

        def adds_up(way):
            return sum(way.values()) == int(re.search(r"up to (\d+)", text)[1]) and len(set(way.values())) == len(way)

        def is_paired(way):
            pairs = self.constraint(Pairs, lit)
            return tuple(way[at] for at in pairs.cells) in pairs.allowed

        def is_rest():
            cages = (each.cells for each in self.shape.constraints if isinstance(each, Sum))
            inside = {at for cage in cages if all(board[at] or at in lit for at in cage) for at in cage}
            return len(lit) == len(self.symbols) and set(empty) - inside == set(screen["target"])

        def is_only_place():
            places = [at for at in empty if symbols[0] in self.left(before, at)]
            return len(lit) == len(self.symbols) and places == screen["target"]

        truths = {
            "is missing.": lambda: empty == screen["target"] and ("cage" not in text or fillings(adds_up)),
            "can go in its empty": lambda: all({way[at] for at in empty} == set(symbols) for way in fillings(adds_up)),
            "no way to do that": lambda: none_survives(adds_up),
            "mark on the lit cell": lambda: none_survives(
                lambda way: way[lit[0]] in self.constraint(Only, lit).symbols
            ),
            "mark between": lambda: none_survives(is_paired),
            "Add up all": is_rest,
            "only one place": is_only_place,
            "everything else is ruled out": lambda: self.left(before, screen["target"][0]) == set(symbols),
            "Well done": lambda: bytes(board) == self.stage.solution,
            # What is ruled out in rows, columns and boxes is judged in test_true_hints.py.
            "": lambda: bool(gone) and "{" not in text,
        }
        kind = next(each for each in truths if each in text)
        assert truths[kind](), screen
        return kind


@breadth
def test_hints_alone_solve_every_rule_and_are_true_also_when_the_child_runs_ahead(page, project):
    stages = """\
- {size: 4x4, rules: [killer], generate: {difficulty: easy}}
- {size: 6x6, rules: [killer], generate: {difficulty: normal, clues: 0}}
- {size: 6x6, rules: [greater-than, odd-even], generate: {difficulty: normal}}
- {size: 5x5, rules: [jigsaw], generate: {difficulty: normal}}
- {size: 6x6, rules: [no-boxes, diagonal], generate: {difficulty: hard}}
- {size: 4x4, rules: [no-boxes], generate: {difficulty: easy}}
- {size: 4x4, rules: [dots], generate: {difficulty: easy}}
"""
    strangers = {"dots.py": (ROOT / "projects/neighbour-dots/dots.py").read_bytes()}
    open_stage(page, project, stages, **strangers, **{"campaign.yaml": "title: Zoo\nplugins: [./dots.py]"})
    page.locator("#play .mute").tap()
    dice, kinds = random.Random(1), Counter()
    for number, stage in enumerate(project.packed().stages, start=1):
        page.evaluate("address => { location.hash = address; }", f"#stage-{stage.id}")
        page.locator("#stage-title", has_text=f"Stage {number}").wait_for()
        judge, screen = Judge(stage), {"board": stage.givens, "crossed": [[]] * len(stage.givens), "text": ""}
        while "Well done" not in screen["text"]:
            assert kinds.total() < 1000
            empty = [at for at, symbol in enumerate(screen["board"]) if not symbol]
            ahead = dice.choice(empty) if len(empty) > 1 and dice.random() < 0.1 else None
            following = page.evaluate(SCREEN, None if ahead is None else [ahead, stage.solution[ahead]])
            kinds[judge.kind_of_truth(following, screen["crossed"])] += 1
            screen = following
    assert {"is missing.", "no way to do that", "mark on the lit cell", "mark between"} <= set(kinds)
