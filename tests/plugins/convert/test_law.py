"""Whatever in a file looks like a puzzle is read, or is known as the answer to one, or is reported.

Known puzzles are laid out in many ways, with their answers and with the clutter of real files.
"""

import functools
import json
import random

import pytest

import workbooks
from kidsudoku import Stage, read_puzzles
from kidsudoku.sudoku import Generator, Shape, Wish, solve
from support import line
from tiers import examples

CLUTTER = [
    "Printed 2026-03-14 10:30:00",
    "by Class 2, level 2.6",
    "see https://puzzles.example/help/2026/03/14/0001234567",
    "id 9f86d081884c7d65",
    "Page 3 of 12",
]
FIELDS = {
    "id": 1773484200123,
    "uuid": "00112233-4455-4677-8899-aabbccddeeff",
    "date": "2026-03-14T10:30:00Z",
    "v": "1.2.3",
}


@functools.cache
def known(side):
    shape = Shape.of(size=(side, side))
    made = Generator().generate(Wish(shape=shape, count=12, difficulty="easy"))
    return [(line(givens), line(solve(shape, givens).solution)) for givens in made]


class Dice(random.Random):
    def setup(self):
        self.side = self.choice([4, 6, 8, 9])
        self.pairs = self.sample(known(self.side), self.randint(1, 4))
        self.blank = self.choice(".0.0_x*")
        self.with_answers = self.random() < 0.7
        return self

    def spelt(self, board):
        return board.replace(".", self.blank)

    def rows(self, board):
        return [board[start : start + self.side] for start in range(0, len(board), self.side)]

    def numbers(self, board, blank):
        return [[blank if cell == "." else int(cell) for cell in row] for row in self.rows(board)]

    def boards(self):
        """Each answer follows its puzzle, or comes before it, or all come at the end in any order."""
        puzzles, answers = map(list, zip(*self.pairs, strict=True))
        if not self.with_answers:
            return puzzles
        after, before = ([each for pair in self.pairs for each in pair[::step]] for step in (1, -1))
        return self.choice([after, before, puzzles + self.sample(answers, len(answers))])

    def heading(self, board):
        return self.choice(["Puzzle:", "Rätsel 7", "## Monday", "数独"] if "." in board else ["Solution", "Lösung:"])

    def text(self, lines):
        text = self.choice(["\n", "\r\n"]).join([*self.sample(CLUTTER, self.randint(0, 2)), "", *lines, ""])
        return text.encode(self.choice(["utf-8", "utf-8-sig", "utf-16"]))


def on_one_line(dice, board):
    cells = dice.spelt(board)
    forms = ["{}", "17 {} 2.6", "3. {}", "- `{}`", "Monday: {}", "| 7 | {} | easy |", 'puzzle = "{}"', "Try ({})!"]
    forms += ["https://puzzles.example/play?bd={}&level=2", ":0000:x:{}:::", "\ufeff{}"]
    return dice.choice(forms).format(cells)


def as_grid(dice, board):
    gap = dice.choice(["", " ", " | "])
    rows = [gap.join(row) for row in dice.rows(dice.spelt(board))]
    return dice.choice([[dice.heading(board), *rows], ["", *rows, ""], ["```text", *rows, "```"]])


def lines_and_grids(dice):
    return dice.text(
        [each for board in dice.boards() for each in dice.choice([[on_one_line(dice, board)], as_grid(dice, board)])]
    )


def many_on_a_line(dice):
    return dice.text([dice.choice([" ", ",", ", ", ";", "\t", " | ", "/"]).join(map(dice.spelt, dice.boards()))])


def spaced_lines(dice):
    return dice.text(
        [f"{dice.heading(board).strip('#:')}: {' '.join(dice.rows(dice.spelt(board)))}" for board in dice.boards()]
    )


def side_by_side(dice):
    gap, between = dice.choice(["", " "]), dice.choice(["    ", "   |   "])
    pairs = (zip(dice.rows(dice.spelt(puzzle)), dice.rows(answer), strict=True) for puzzle, answer in dice.pairs)
    return dice.text([text for rows in pairs for text in ["", *(between.join(map(gap.join, row)) for row in rows)]])


def list_rows(dice):
    boards, across = [dice.spelt(board) for board in dice.boards()], dice.randint(1, 3)
    extra = dice.sample(list(FIELDS.values()), dice.randint(0, 2))
    rows = [[*extra, *boards[start : start + across]] for start in range(0, len(boards), across)]
    return dice.choice([[], [["Week one"], []], [["name"] * len(rows[0])]]) + rows


def grid_rows(dice):
    blank = dice.choice([0, ".", None])
    return [row for board in dice.boards() for row in [[dice.heading(board).strip("#")], *dice.numbers(board, blank)]]


def table(dice, rows):
    delimiter, quote = dice.choice(",;\t"), dice.choice(["", '"'])
    width = max(map(len, rows))
    padded = ([*row, *[None] * (width - len(row))] for row in rows)
    return "\n".join(
        delimiter.join("" if each is None else f"{quote}{each}{quote}" for each in row) for row in padded
    ).encode()


def csv_list(dice):
    return table(dice, list_rows(dice))


def csv_grids(dice):
    return table(dice, grid_rows(dice))


def workbook_list(dice):
    return dice.choice([workbooks.xlsx, workbooks.xls, workbooks.ods])({"Notes": [CLUTTER], "Puzzles": list_rows(dice)})


def workbook_sheets(dice):
    top, left, blank = dice.randint(0, 2), dice.randint(0, 2), dice.choice([0, "."])
    grids = (dice.numbers(board, blank) for board in dice.boards())
    sheets = {f"Sheet {at}": [[]] * top + [[None] * left + row for row in grid] for at, grid in enumerate(grids)}
    return dice.choice([workbooks.xlsx, workbooks.xls, workbooks.ods])(sheets)


def json_board(dice, board):
    numbers = dice.numbers(board, dice.choice([0, None, "", "."]))
    objects = [[{"value": cell or 3, "given": bool(cell)} for cell in row] for row in dice.numbers(board, 0)]
    rows = dice.rows(dice.spelt(board))
    return dice.choice([dice.spelt(board), rows, "\n".join(rows), numbers, sum(numbers, []), objects])  # noqa: RUF017


def json_items(dice):
    keys = ["puzzle", "solution", "board", "grid", "value", "a"]
    items = [json_board(dice, board) for board in dice.boards()]
    return [dice.choice([item, {dice.choice(keys): item, **FIELDS, "scores": [12, 40, 7]}]) for item in items]


def json_document(dice):
    document = json_items(dice)
    for _ in range(dice.randint(0, 3)):
        document = dice.choice([{"data": document, "message": "All fine"}, [{"results": document}]])
    text = json.dumps(document, indent=dice.choice([None, 2]))
    return dice.choice([text, f"The reply:\n\n```json\n{text}\n```\n"]).encode()


def json_lines(dice):
    return "\n".join(json.dumps({"item": item}) for item in json_items(dice)).encode()


def xml(dice):
    forms = ['<board cells="{}" id="1773484200123"/>', "<p>{}</p>", '<game data="{}"/>']
    return f"<all>{''.join(dice.choice(forms).format(dice.spelt(board)) for board in dice.boards())}</all>".encode()


LAYOUTS = [lines_and_grids, many_on_a_line, spaced_lines, side_by_side, csv_list, csv_grids]
LAYOUTS += [workbook_list, workbook_sheets, json_document, json_lines, xml]
SEEDS = range(examples(60))


def read(dice, layout):
    results = read_puzzles(layout(dice), dice.choice(["a.txt", "a.csv", "a.json", "download"]))
    stages = [line(each.givens) for each in results if isinstance(each, Stage)]
    return stages, [each for each in results if not isinstance(each, Stage)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_puzzle_is_read_in_order_and_no_answer_is(layout):
    for seed in SEEDS:
        dice = Dice(seed).setup()
        assert read(dice, layout) == ([puzzle for puzzle, _ in dice.pairs], []), seed


def with_a_slip(dice, puzzle):
    at = dice.randrange(len(puzzle))
    return dice.choice(
        [puzzle[:at] + puzzle[at + 1 :], puzzle[:at] + "." + puzzle[at:], f"{puzzle[:at]}o{puzzle[at + 1 :]}"]
    )


@pytest.mark.parametrize("layout", [lines_and_grids, many_on_a_line, spaced_lines, csv_list, workbook_list, xml])
def test_a_puzzle_with_a_slip_in_it_is_never_passed_over_in_silence(layout):
    for seed in SEEDS:
        dice = Dice(seed).setup()
        dice.with_answers = False
        sound = [puzzle for puzzle, _ in dice.pairs]
        at = dice.randrange(len(sound))
        dice.pairs[at] = (with_a_slip(dice, sound[at]), "")
        stages, diagnostics = read(dice, layout)
        assert diagnostics or stages == sound, seed
