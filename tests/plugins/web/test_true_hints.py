"""Every hint is true of the board that the child sees. The judge here reads the screen, and knows only the rule."""

import random
import re
from collections import Counter

import pytest

from playing import open_stage
from support import all_shapes, line, sees
from tiers import breadth

# Each is about to need its technique.
HARD_SPOTS = {
    "pointing": "9546278131725384968369142574632517897284..5.151987..24287.4...5.91785.42.45..2.78",
    "hidden pair": "179382..5..8...1274527613985436.728.821....7.7962.85.4..78.5..22.547.8..98412.75.",
    "claiming": "843159.2.671432985295687431987526...436871592152394.7.3297.5.6..6.2....9.1.96.2..",
    "XY-wing": "5379462189..571643614832597..679312..7.16893.1934258767612.43.9..93.746134.6197.2",
    "trial": "23745186946832975195176823457.83.1.68..176.2561.59..7838594761272.615.831.62835.7",
    "naked pair": "8153...26.3..125989.2658.31593281647784936215261..59833.85.416.1..86.35..5.12387.",
    "X-wing": "2.743.5....5.61.726.8257..98.1.2...7.6.71.2..72..4..5...61927..184673925972584613",
    "naked triple": "...5...7.327846159.....7.8.6847..2..93542186727168394576.1..49.413978526....647..",
    "hidden triple": "2.176.834..328.619...31.275327148596..96321876189574231.5423.68..2596.41...871.52",
    "swordfish": "4159273868276534...3.481752.937.482525..3..477845.2.3..62.4.5735783.62.434.275.68",
}

# Makes moves, presses the lamp, and returns what is on the screen after each press. It stops early at a pattern.
PLAY = """([moves, presses]) => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const numbers = (selector) => all(selector).map((cell) => Number(cell.dataset.cell));
    for (const [cell, symbol] of moves) {
        if (!all(".cell")[cell].matches(".selected")) {
            all(".cell")[cell].click();
        }
        document.querySelector(`[data-symbol="${symbol}"]`).click();
    }
    const screens = [];
    while (screens.length < presses && !(screens.length && all(".pattern").length && !all(".affected").length)) {
        document.getElementById("hint").click();
        screens.push({
            text: document.getElementById("message").textContent,
            board: all(".cell").map((cell) => Number(all(":scope > :not(.ghost, .notes)", cell)[0]?.textContent ?? 0)),
            crossed: all(".cell").map((cell) => all(".ruled-out", cell).map((note) => Number(note.textContent))),
            lit: numbers(".look"), target: numbers(".target.cell"), pattern: numbers(".pattern"),
            symbols: all("#message .symbol").map((symbol) => Number(symbol.textContent)),
            tile: all(".tile.target").map((tile) => Number(tile.dataset.symbol)),
        });
    }
    return screens;
}"""


class Judge:
    def __init__(self, stage):
        shape = self.shape = stage.shape
        self.givens, self.symbols = stage.givens, set(range(1, shape.symbols + 1))
        self.cells = range(len(stage.givens))
        self.peers = [{other for other in self.cells if sees(shape, cell, other)} for cell in self.cells]
        self.clusters = {}
        for cell in self.cells:
            row, col = divmod(cell, shape.cols)
            box = row // shape.box_rows * (shape.cols // shape.box_cols) + col // shape.box_cols
            for name in (f"row {row + 1}", f"column {col + 1}", f"box {box + 1}"):
                self.clusters.setdefault(name, set()).add(cell)
        self.full = [cells for cells in self.clusters.values() if len(cells) == shape.symbols]

    def allowed(self, board, cell):
        return set() if board[cell] else self.symbols - {board[peer] for peer in self.peers[cell]}

    def finish(self, board, *marks):
        """Return a solution of the board with these marks added, or None."""
        board = list(board)
        for cell, symbol in marks:
            if symbol not in self.allowed(board, cell):
                return None
            board[cell] = symbol
        left = {cell: self.allowed(board, cell) for cell in self.cells if not board[cell]}
        if not left:
            return board
        choices = [[(cell, symbol) for symbol in symbols] for cell, symbols in left.items()]
        if min(map(len, choices)) > 1:
            for cells in self.full:
                for symbol in self.symbols - {board[cell] for cell in cells}:
                    choices.append([(cell, symbol) for cell in cells if symbol in left.get(cell, ())])
        return next(filter(None, (self.finish(board, mark) for mark in min(choices, key=len))), None)

    def kind_of_truth(self, screen, before):
        """Return what kind of sentence is on the screen, and fail unless it is true."""
        text, board, pattern = screen["text"], screen["board"], set(screen["pattern"])
        cell = next(iter(screen["target"]), None)
        if place := re.search(r"row (\d), column (\d)", text):
            named = (int(place[1]) - 1) * self.shape.cols + int(place[2]) - 1
            assert named == cell or named in pattern
            text = text.replace(place[0], "CELL")
        clusters = [self.clusters[name] for name in dict.fromkeys(re.findall(r"(?:row|column|box) \d", text))]
        symbols = screen["symbols"]
        symbol = symbols[0] if symbols else None
        # A step that rules out must follow from what was in view before it.
        crossed = before["crossed"] if pattern and symbols else screen["crossed"]
        left = [self.allowed(board, each) - set(crossed[each]) for each in self.cells]
        gone = {(each, one) for each in self.cells for one in set(screen["crossed"][each]) - set(crossed[each])}

        def places(cells, wanted):
            return {each for each in cells if left[each] & set(wanted)}

        def all_of(cells, wanted):
            return {(each, one) for each in cells for one in left[each] & set(wanted)}

        def lines_through_pattern():
            kind = "row" if "rows" in text else "column"
            return [cells for name, cells in self.clusters.items() if name.startswith(kind) and cells & pattern]

        def is_free():
            return len(left[cell]) > 1 and all(self.finish(board, (cell, each)) for each in left[cell])

        def is_clashing():
            return any(board[each] and board[each] == board[peer] for each in self.cells for peer in self.peers[each])

        def is_lost():
            return is_clashing() or not self.finish(board)

        def is_wing():
            one, other = pattern - {named}
            partners = {one, other} <= self.peers[named] and len(left[one]) == len(left[other]) == 2
            forces = all({each, symbol} in (left[one], left[other]) for each in left[named])
            return partners and forces and gone == all_of(self.peers[one] & self.peers[other], symbols)

        def is_fish():
            half = len(clusters) // 2
            bases, covers = set().union(*clusters[:half]), set().union(*clusters[half:])
            is_confined = places(bases, symbols) == pattern <= covers and symbol not in {board[at] for at in bases}
            is_forced = len(clusters) == 2 * half and all(each in self.full for each in clusters[:half])
            return is_confined and is_forced and gone == all_of(covers - bases, symbols)

        def is_subset():
            return len(pattern) == len(symbols) == (2 if "wo cells" in text else 3) and pattern <= clusters[0]

        def is_naked():
            holds = all(left[each] and left[each] <= set(symbols) for each in pattern)
            return is_subset() and holds and gone == all_of(clusters[0] - pattern, symbols)

        def is_hidden():
            fits = places(clusters[0], symbols) == pattern and not set(symbols) & {board[at] for at in clusters[0]}
            return is_subset() and fits and gone == all_of(pattern, self.symbols - set(symbols))

        truths = {
            "Look at these three": lambda: len(pattern) == 3,
            "Look at these": lambda: set(screen["lit"]) == set().union(*lines_through_pattern()),
            "Look at": lambda: set(screen["lit"]) == set().union(*clusters),
            "What could go here": lambda: not board[cell],
            "Only one cell": lambda: (
                {each for each in clusters[0] if not board[each]} == {cell}
                and self.symbols - {board[each] for each in clusters[0]} == {symbol}
            ),
            "only one place": lambda: clusters[0] in self.full and places(clusters[0], symbols) == {cell},
            "everything else is ruled out": lambda: left[cell] == {symbol},
            "more than one right answer": is_free,
            "can finish with": lambda: True,  # Every symbol that is offered is tried below.
            "has to go in": is_fish,
            "where they cross": is_fish,
            "can only hold": is_naked,
            "fit only in": is_hidden,
            "two partners": is_wing,
            "more than once": lambda: sum(board[each] == symbol for each in clusters[0]) > 1,
            "in the way": lambda: not self.givens[cell] and board[cell] in {board[at] for at in self.peers[cell]},
            "does not belong": is_lost,
            "cannot be finished": lambda: board[cell] == symbol and not self.givens[cell] and is_lost(),
            "Take it away": lambda: screen["tile"] == [0] and not self.givens[cell] and is_lost(),
            "Two of the same": is_clashing,
            "Well done": lambda: all(board) and not is_clashing(),
            "": lambda: not text,
        }
        kind = next(each for each in truths if each in text)
        assert truths[kind](), (screen["text"], line(board))
        assert bool(gone) == bool(pattern and symbols), text
        if screen["tile"] not in ([], [0]):
            assert screen["tile"] == [symbol]
            assert self.finish(board, (cell, symbol)), (text, line(board))
        if symbols and clusters:
            assert clusters[0] <= set(screen["lit"])
        return kind

    def moves(self, screen, dice):
        """Return a few moves: right ones, ones that only break no rule, ones of any kind, and erasures."""
        board, moves = list(screen["board"]), []
        if screen["pattern"]:
            # Run ahead of the hint, into the very pattern that it is about to explain.
            cell = dice.choice(screen["pattern"])
            return [(cell, self.finish(board)[cell])] * (dice.random() < 0.25)
        # Many right moves would leave a hard puzzle nothing hard.
        count = dice.choice([0, 0, 1] if len(board) > 36 else [0, 1, 2])
        for cell in dice.choices([each for each in self.cells if not self.givens[each]], k=count):
            legal = sorted(self.allowed(board, cell))
            dice.shuffle(legal)
            chance = dice.random()
            if chance < 0.2:
                symbol = dice.choice([0, *self.symbols])
            elif chance < 0.8:
                symbol = next(iter(legal), 0)
            else:
                symbol = next((each for each in legal if self.finish(board, (cell, each))), board[cell])
            board[cell] = symbol
            moves.append((cell, symbol))
        return moves


def judged(page, project, stages, seed=1):
    """Play every stage to its end, and count the kinds of sentence."""
    open_stage(page, project, stages, **{"campaign.yaml": f"title: Hints\nseed: {seed}"})
    page.locator("#play .mute").tap()  # Thousands of tones would take longer than the hints.
    dice, kinds = random.Random(seed), Counter()
    for number, stage in enumerate(project.packed().stages, start=1):
        page.evaluate("address => { location.hash = address; }", f"#stage-{stage.id}")
        page.locator("#stage-title", has_text=f"Stage {number}").wait_for()
        judge, screen = Judge(stage), page.evaluate(PLAY, [[], 1])[0]
        for _ in range(400):
            for following in page.evaluate(PLAY, [judge.moves(screen, dice), dice.choice([4, 8, 13, 21])]):
                kinds[judge.kind_of_truth(following, screen)] += 1
                screen = following
            if screen["text"] == "Well done!":
                break
        assert screen["text"] == "Well done!"
    return kinds


@pytest.mark.parametrize(
    ("level", "size", "expected"),
    [
        ("starter", "4x4", {"Only one cell"}),
        ("easy", "6x6", {"only one place", "Take it away"}),
        ("normal", "6x6", {"only one place"}),
        ("hard", "9x9", {"cannot be finished"}),
        ("evil", "9x9", {"everything else is ruled out"}),
    ],
)
def test_hints_are_true_on_every_level(page, project, level, size, expected):
    assert expected <= set(judged(page, project, f"size: {size}\ngenerate: {{difficulty: {level}, count: 2}}"))


@breadth
def test_hints_are_true_of_every_technique_also_when_the_child_runs_ahead(page, project):
    kinds = judged(page, project, "---\n".join(f"puzzle: '{each}'\n" for each in HARD_SPOTS.values()))
    assert {"has to go in", "can only hold", "fit only in", "where they cross", "two partners"} <= set(kinds)
    assert {"more than once", "in the way", "cannot be finished"} <= set(kinds)


@breadth
def test_hints_are_true_on_whole_and_partial_boards_with_several_solutions(page, project):
    dice, stages = random.Random(2), ["puzzle: 12.4.4122.4.4.2.\nunique: false\n"]
    for shape in dice.sample([each for each in all_shapes() if 2 < each.rows * each.cols <= 36], 12):
        solution = [
            (row % shape.box_rows * shape.box_cols + row // shape.box_rows + col) % shape.symbols + 1
            for row in range(shape.rows)
            for col in range(shape.cols)
        ]
        givens = line([0, *(symbol * (dice.random() < 0.3) for symbol in solution[1:])])
        sizes = f"box: {shape.box_rows}x{shape.box_cols}\nsize: {shape.rows}x{shape.cols}"
        stages.append(f"{sizes}\npuzzle: '{givens}'\nunique: false\n")
    assert {"more than one right answer", "everything else is ruled out"} <= set(
        judged(page, project, "---\n".join(stages))
    )
