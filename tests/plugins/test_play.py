import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from kidsudoku_plugins.play.game import Game, Refused, State
from kidsudoku_plugins.play.program import main
from kidsudoku_plugins.play.saved_game import decode_game, encode_game

from kidsudoku import Problem
from kidsudoku.sudoku import Shape
from support import FOUR, FOUR_GIVENS, ONE_ROW, board, line, mutations, puzzles, sees
from tiers import examples


class Play(RuleBasedStateMachine):
    """Holds the game to a model that keeps each possibility set and changes it as the manual says."""

    @initialize(puzzle=puzzles(most_blanks=12))
    def start(self, puzzle):
        self.shape, self.givens, _ = puzzle
        self.cells = range(self.shape.cell_count)
        self.game = Game([State.start(self.shape, self.givens)])
        self.past, self.future = [(dict(enumerate(self.givens)), frozenset())], []

    def possible(self, cell):
        marks, by_hand = self.past[-1]
        blocked = {marks[other] for other in self.cells if sees(self.shape, cell, other)}
        return [
            mark for mark in range(1, self.shape.symbols + 1) if mark not in blocked and (cell, mark) not in by_hand
        ]

    def attempt(self, is_allowed, action, *arguments):
        if is_allowed:
            action(*arguments)
        else:
            with pytest.raises(Refused):
                action(*arguments)
        return is_allowed

    @rule(letter=st.sampled_from("mmre"), data=st.data())
    def move(self, letter, data):
        marks, by_hand = self.past[-1]
        cell = data.draw(st.sampled_from([each for each in self.cells if not self.givens[each]] + [0]))
        mark = data.draw(st.sampled_from([*self.possible(cell), 1]))
        is_open = not marks[cell] and mark in self.possible(cell)
        is_allowed, action, after = {
            "m": (is_open, lambda: self.game.mark(cell, mark), ({**marks, cell: mark}, by_hand)),
            "r": (is_open, lambda: self.game.remove(cell, mark), (marks, by_hand | {(cell, mark)})),
            "e": (marks[cell] and not self.givens[cell], lambda: self.game.erase(cell), ({**marks, cell: 0}, by_hand)),
        }[letter]
        if self.attempt(is_allowed, action):
            self.past, self.future = [*self.past, after], []

    @rule()
    def undo(self):
        if self.attempt(len(self.past) > 1, self.game.undo):
            self.future.append(self.past.pop())

    @rule()
    def redo(self):
        if self.attempt(self.future, self.game.redo):
            self.past.append(self.future.pop())

    @rule()
    def reset(self):
        if self.attempt(self.past[-1] != self.past[0], self.game.reset):
            self.past, self.future = [*self.past, self.past[0]], []

    @rule()
    def save_and_load(self):
        self.game = decode_game(encode_game(self.game), "a.ssg")

    @invariant()
    def agrees(self):
        marks, state = self.past[-1][0], self.game.state
        assert (dict(enumerate(state.marks)), state.givens) == (marks, self.givens)
        assert all(state.possible(cell) == self.possible(cell) for cell in self.cells if not marks[cell])


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=examples(120), stateful_step_count=30)


@pytest.fixture
def play(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "four.txt").write_text(FOUR_GIVENS)
    (tmp_path / "open.txt").write_text(".4....2....11...")

    def run(arguments, *commands):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(commands).encode())))
        assert main(arguments.split()) == 0
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(("here", "folder"), [(".", "."), ("stages", "..")])
def test_dots_that_name_a_folder_are_no_puzzle(play, project, monkeypatch, here, folder):
    monkeypatch.chdir(project.write({"stages/a.yaml": f"{ONE_ROW}title: Mine"}) / here)
    assert "Mine" in play(folder)


def test_a_square_is_four_lines_by_nine_with_heavy_lines_around_boxes(play):
    assert play("2 4 --box 2x2", "m 1 1 3").splitlines()[-12:-6] == [
        "       1         2         3         4",
        "  ┏━━━━━━━━━┯━━━━━━━━━┳━━━━━━━━━┯━━━━━━━━━┓",
        "  ┃         │  12 4   ┃  12 4   │  12 4   ┃",
        "  ┃         │         ┃         │         ┃",
        "1 ┃    3    │         ┃         │         ┃",
        "  ┃         │         ┃         │         ┃",
    ]


def test_the_compact_board_fits_80_by_24_in_ascii(play):
    lines = play("9 9 --compact --ascii").splitlines()
    assert (len(lines) <= 23, max(map(len, lines)) <= 80, "".join(lines).isascii()) == (True, True, True)
    assert "1-9" in lines[2]


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["m112"], "The 1 at row 1, column 1 is a given"),
        (["m122", "m 124"], "already marked 2"),
        (["m124"], "its column has the 4 at row 2, column 2"),
        (["r122", "m122"], "you removed that possibility"),
        (["r122"], "no possibilities left at row 1, column 2"),
        (["m152"], "There is no column 5"),
        (["m12"], "Give the row, the column and the mark"),
        (["e12"], "no mark to erase"),
        (["z"], "nothing to undo"),
        (["m122", "z", "m144", "y"], "nothing to redo"),
        (["w"], "not a command"),
        (["k"], "box 4    33=. 34=3 43=2 44=."),
        (["h"], "Only one cell of row 2 is empty, and the 3 is the one that is missing.\n(last cell: `m 213`)"),
        (["m122", "m144", "m213", "m334", "m414", "m441"], "Solved"),
        (["m122", "q", "n", "?"], "start over"),
        (["s " + "x" * 300, "s ~nobody-here/a", "?"], "start over"),
        (["s ."], "That is a folder"),
        (["save mine"], "Saved mine.ssg"),
        (["l nowhere"], "cannot be read"),
    ],
)
def test_commands_say_what_happened(play, commands, words):
    assert words in play("four.txt", *commands)


def test_a_stage_with_an_error_keeps_its_number(play, tmp_path):
    (tmp_path / "three.txt").write_text("\n".join([FOUR_GIVENS, "11" + "." * 14, FOUR_GIVENS]))
    assert "Stage 1 of 3" in play("three.txt --stage 3", "p")


def test_quit_asks_only_about_unsaved_moves(play):
    assert "unsaved" in play("four.txt", "m122", "q")
    assert "unsaved" in play("", FOUR_GIVENS, "q")
    assert "unsaved" not in play("four.txt", "m122", "s my game", "q") + play("four.txt", "m122", "z", "q")


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["m112", "c"], "can still be solved"),
        (["m112", "m133", "m314", "c"], "lost by marking 3 at row 1, column 3. To go back before it, undo 2"),
        (["m133", "m313", "e13", "c"], "lost by marking 3 at row 3, column 1"),
        (["r112", "h"], "lost by removing 2 from row 1, column 1"),
    ],
)
def test_check_names_the_move_that_lost_the_game(play, commands, words):
    assert words in play("open.txt", *commands)


def test_saving_asks_before_it_overwrites(play, tmp_path):
    play("four.txt", "s mine", "m122", "s mine.ssg", "n")
    assert len(decode_game((tmp_path / "mine.ssg").read_bytes(), "").history) == 1
    play("four.txt", "m122", "s mine", "y")
    assert "Solved" in play("9 9", "l mine", "m144", "m213", "m334", "m414", "m441")


def test_a_project_is_played_stage_by_stage_and_marks_are_exported(play, project):
    project.write({"stages/a.yaml": f"title: Row\n{ONE_ROW}---\n{FOUR}"})
    assert "Stage 1 of 2: Row" in play("zoo --stage 2", "m122", "p", "n", "x zoo/stages/b")
    assert line(project.packed().stages[2].givens) == "123..41221.3.32."


PAIR = "Classical Sudoku\n1 2 1 2\n2\n-1 0 6\n-1 0 6\n1 0 6\n-1 0 4\n"


def test_a_game_of_any_length_opens_and_is_saved_whole(play, tmp_path):
    blank, marked = "-1 0 6\n-1 0 6\n", "1 0 6\n-1 0 4\n"
    text = f"Classical Sudoku\n1 2 1 2\n12000\n{(blank + marked) * 6000}11000\n{(marked + blank) * 5500}"
    (tmp_path / "long.ssg").write_bytes(text.encode())
    assert "leaves out" not in play("long.ssg", "s again")
    assert (tmp_path / "again.ssg").read_bytes() == text.encode()


def test_a_saved_game_may_be_larger_than_a_file_of_puzzles(play, tmp_path):
    (tmp_path / "wide.ssg").write_text(PAIR + " " * (33 << 20))
    assert "already marked 1" in play("wide.ssg", "m111")


def test_saving_says_what_it_leaves_out(play):
    assert "leaves out 1 step of undo" in play("four.txt", "f121", "f120", "s mine")


def test_a_game_too_large_to_open_again_is_not_written(play, tmp_path, monkeypatch):
    monkeypatch.setattr("kidsudoku_plugins.play.saved_game.MOST_BYTES", 100)
    said = play("four.txt", "m122", "s mine", "q")
    assert ("Nothing was written" in said, "unsaved" in said, (tmp_path / "mine.ssg").exists()) == (True, True, False)


def test_a_saved_game_has_the_documented_layout():
    game = Game([State.start(Shape(1, 2, 1, 2), board(".."))])
    game.mark(0, 1)
    assert encode_game(game).decode() == PAIR


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PAIR[:-4], "cut short"),
        (PAIR.replace("\n2\n", "\n10001\n"), "cut short"),
        (PAIR + "junk", "extra characters"),
        (PAIR + "0\n0", "extra characters"),
        (PAIR.replace("Classical", "Killer"), "Classical Sudoku"),
        (PAIR.replace("1 2 1 2", "4 4"), "size is impossible"),
        (PAIR.replace("\n1 0", "\n3 0"), "a mark from 1 to 2"),
        (PAIR.replace("-1 0 4", "-1 0 3fe"), "set is impossible"),
        (PAIR.replace("-1 0 4", "-1 1 4"), "has no mark"),
        (PAIR.replace("-1 0 4", "1 0 4"), "1 twice"),
    ],
)
def test_a_bad_saved_game_fails_with_its_cause_and_leaves_the_game_in_hand(play, tmp_path, text, words):
    (tmp_path / "bad.ssg").write_text(text)
    said = play("four.txt", "m122", "l bad", "m124")
    assert (words in said, "already marked 2" in said) == (True, True)


@given(mutations(PAIR.encode()))
def test_a_mutated_saved_game_loads_whole_or_is_refused(data):
    try:
        game = decode_game(data, "a.ssg")
    except Problem as problem:
        assert problem.diagnostics[0].place.line
    else:
        assert decode_game(encode_game(game), "a.ssg").history == game.history


@pytest.mark.parametrize(("name", "marks", "redos"), [("no-redo", "48", 0), ("with-redo", "4.", 1)])
def test_the_classic_programs_games_load(data, name, marks, redos):
    game = decode_game((data / f"helper/{name}.ssg").read_bytes(), name)
    assert (line(game.state.marks[:2]), len(game.future)) == (marks, redos)
    for _ in range(redos):
        game.redo()
    seen = [
        line(game.state.marks[:2]),
        game.undo() or line(game.state.marks[:2]),
        game.undo() or line(game.state.marks[:2]),
    ]
    assert seen == ["48", "4.", ".."]
    assert line(game.state.givens) == "".join((data / "helper/puzzle.txt").read_text().split()).replace("-", ".")


def test_the_classic_programs_puzzle_loads(data, play):
    assert "already marked 4" in play("9 9", f"l {data / 'helper/puzzle.txt'}", "m 114", "m 118")


RULED = """\
puzzle: 1.3..41221.3.32.
rules:
  jigsaw: [aabb, aabb, cccc, dddd]
  killer: {cages: [aa.., ...., ...., ....], sums: {a: 3}}
  greater-than: [r1c3 < r1c4, r2c1 > r3c1]
  odd-even: [...., ...., ..e., ...o]
"""


def test_rules_are_drawn_kept_to_and_saved(play, tmp_path):
    (tmp_path / "ruled.yaml").write_text(RULED)
    assert play("ruled.yaml --compact").splitlines()[1:14] == [
        "  ┏━━━━━━━┯━━━━━━━┳━━━━━━━┯━━━━━━━┓",
        "  ┃A=3    │A      ┃       │       ┃",
        "1 ┃  [1]  │  2?   ┃  [3]  <  4?   ┃",
        "  ┠───────┼───────╂───────┼───────┨",
        "  ┃       │       ┃       │       ┃",
        "2 ┃  3?   │  [4]  ┃  [1]  │  [2]  ┃",
        "  ┣━━━v━━━┿━━━━━━━╇━━━━━━━┿━━━━━━━┫",
        "  ┃       │       │#      │       ┃",
        "3 ┃  [2]  │  [1]  │  4?   │  [3]  ┃",
        "  ┣━━━━━━━┿━━━━━━━┿━━━━━━━┿━━━━━━━┫",
        "  ┃       │       │       │o      ┃",
        "4 ┃  4?   │  [3]  │  [2]  │  14   ┃",
        "  ┗━━━━━━━┷━━━━━━━┷━━━━━━━┷━━━━━━━┛",
    ]
    (tmp_path / "ruled.yaml").write_text(RULED.replace("1.3..412", "......12").replace("21.3.32.", "2..3.32."))
    play("ruled.yaml", "m 111", "s mine", "x part")
    for file in ("mine.ssg", "part.yaml"):
        assert "4 is not possible at row 1, column 2. The numbers in a dotted cage" in play(file, "m 124")
    assert "Well done" in play("mine", *(f"m {move}" for move in (122, 133, 144, 213, 224, 321, 334, 414, 441)))
    saved = (tmp_path / "mine.ssg").read_bytes()
    with pytest.raises(Problem, match="its rules are impossible"):
        decode_game(saved.replace(b"[0,1]", b"[0,99]"), "mine.ssg")
