"""Forms that real files have, each with its puzzles, or with the one message that names its cause."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import workbooks
from kidsudoku import Stage, read_puzzles
from support import FOUR_GIVENS, FOUR_SOLVED, ProjectFolder, image_bytes, line, mutations
from tiers import examples

OTHER, OTHER_ZEROS = "..3..412.1.3.32.", "0030041201030320"
NINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
LATE_NINE = "....8..79...419..5.6....28.7...2...64..8.3..18...6...3.98....6.6..195...53..7...."
ROWS = [[1, 0, 3, 0], [0, 4, 1, 2], [2, 1, 0, 3], [0, 3, 2, 0]]
GAPS = [[cell or None for cell in row] for row in ROWS]
IPUZ = {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": ROWS}
WORKBOOKS = pytest.mark.parametrize("workbook", [workbooks.xlsx, workbooks.xls, workbooks.ods])


def as_bytes(content):
    content = json.dumps(content) if isinstance(content, dict | list) else content
    return content if isinstance(content, bytes) else content.encode()


def read(content, name="download", **sizes):
    """Return each puzzle as a line, and each diagnostic as its severity and code."""
    results = read_puzzles(as_bytes(content), name, **sizes)
    return [line(each.givens) if isinstance(each, Stage) else f"{each.severity} {each.code}" for each in results]


def as_number(puzzle):
    return int(puzzle.replace(".", "0"))


READ = {
    "a player's moves in HoDoKu's line": (f":0100:3:53+4+6{NINE[4:]}:117 217:356 456:", [NINE]),
    "a link with escapes": (f"https://a.example/p?x=1&grid={FOUR_GIVENS.replace('.', '%2E')}#top", [FOUR_GIVENS]),
    "a Solo id in a link": ("https://a.example/solo.html#2x2:1a3b4_1_2_2_1a3a3_2a", [FOUR_GIVENS]),
    "two Solo ids and a line": (f"2x2:1a3b4_1_2_2_1a3a3_2a 2x2:b3b4_1_2a1a3a3_2a\n{NINE}", [FOUR_GIVENS, OTHER, NINE]),
    "files joined without a line end": (f"\ufeff{FOUR_GIVENS}\ufeff{OTHER}", [FOUR_GIVENS, OTHER]),
    "joined grids": ("\ufeff1.3.\n.412\n21.3\n.32.\n" * 2, [FOUR_GIVENS] * 2),
    "bold, and the end of a sentence": (f"Try **{FOUR_GIVENS}**, then {OTHER_ZEROS}.", [FOUR_GIVENS, OTHER]),
    "an underlined heading": (f"Sixteen puzzles!\n----------------\n{FOUR_GIVENS}", [FOUR_GIVENS]),
    "a quoted mail": ("She wrote:\n> 1.3.\n> .412\n> 21.3\n> .32.", [FOUR_GIVENS]),
    "a Markdown table": ("| | | | |\n|:-:|:-:|:-:|:-:|\n|1| |3| |\n| |4|1|2|\n|2|1| |3|\n| |3|2| |", [FOUR_GIVENS]),
    "numbered with a hash": (f"#1,{FOUR_GIVENS}\n#2,{OTHER}", [FOUR_GIVENS, OTHER]),
    "a grid after a list": (f"{OTHER},easy,,\n1,,3,\n,4,1,2\n2,1,,3\n,3,2,", [OTHER, FOUR_GIVENS]),
    "grids side by side in a table": (
        "\n".join(",".join(map(str, [*row, "", *row])) for row in ROWS),
        [FOUR_GIVENS] * 2,
    ),
    "a grid in a wide table": ("\n".join(",".join(map(str, row)) + "," * 12 for row in ROWS), [FOUR_GIVENS]),
    "a grid in one field": ('id,puzzle\n1,"1.3.\n.412\n21.3\n.32."', [FOUR_GIVENS]),
    "lost zeros in a list": (f"{as_number(OTHER)}\n{as_number(LATE_NINE)}", ["note lost-zeros", OTHER, LATE_NINE]),
    "lost zeros in JSON": ({"id": 4711, "puzzle": as_number(LATE_NINE)}, ["note lost-zeros", LATE_NINE]),
    "a digit lost from the middle": (str(as_number(NINE[:40] + NINE[41:])), ["error bad-shape"]),
    "a key that is written twice": (f'{{"p": "{FOUR_GIVENS}", "p": "{OTHER}"}}', [FOUR_GIVENS, OTHER]),
    "puzzles as keys": ({FOUR_GIVENS: FOUR_SOLVED}, [FOUR_GIVENS]),
    "rows by name": ({f"row{number}": row for number, row in enumerate(ROWS, 1)}, [FOUR_GIVENS]),
    "a mask beside the puzzle": ({"p": ROWS, "m": [[min(1, cell) for cell in row] for row in ROWS]}, [FOUR_GIVENS]),
    "notes beside the puzzle": ({"p": ROWS, "notes": [[[1, 2], [], [], [3]]] * 4}, [FOUR_GIVENS, "warning left-out"]),
    "cells by position": (
        [{"x": at, "y": 0, "value": at + 1} for at in range(4)],
        ["warning left-out", "error unknown-format"],
    ),
    "an array in a line of code": (f"{OTHER}\nboard = {ROWS};", [OTHER, FOUR_GIVENS]),
    "JSON under a comment": (f"// saved on 14 March\n{json.dumps(IPUZ, indent=1)}", [FOUR_GIVENS]),
    "a ragged array": ([*ROWS[:3], [0, 3, 2]], ["error ragged-row"]),
    "ipuz with `given`": ({**IPUZ, "puzzle": [[{"given": cell} for cell in row] for row in ROWS]}, [FOUR_GIVENS]),
    "ipuz in a list, and in its function": (f"ipuz({json.dumps([IPUZ, IPUZ])})", [FOUR_GIVENS] * 2),
    "JSON that is no puzzle": ({"name": "kidsudoku", "version": "1.2.3"}, ["error unknown-format"]),
    "a puzzle in a comment": (f"# {OTHER}\n{FOUR_GIVENS}", ["note left-out", FOUR_GIVENS]),
    "a puzzle in another section": (f"[Puzzle]\n{FOUR_GIVENS}\n[Bonus]\n{NINE}", [FOUR_GIVENS, "note left-out"]),
    "a wrong answer beside": (f"{FOUR_GIVENS},{FOUR_SOLVED[::-1][:8] * 2}", [FOUR_GIVENS, "note left-out"]),
    "an answer cut short": (f"{FOUR_GIVENS},{FOUR_SOLVED[:-1]}", [FOUR_GIVENS, "note left-out"]),
    "a full board alone": (f"{NINE}\n{FOUR_SOLVED}", [NINE, "warning full-board", FOUR_SOLVED]),
}


@pytest.mark.parametrize("case", READ)
@pytest.mark.parametrize("name", ["a.txt", "a.csv", "download"])
def test_a_form_gives_its_puzzles_whatever_the_file_is_called(case, name):
    content, expected = READ[case]
    assert read(content, name) == expected


def test_a_partial_board_in_json_needs_its_box():
    rows = [[1, 0, 3, 0, 0, 6], [4, 5, 0, 1, 2, 0], [0, 1, 0, 0, 6, 0], [0, 0, 5, 2, 0, 1]]
    assert read(rows) == ["warning left-out", "error unknown-format"]
    assert read(rows, box=(2, 3)) == ["1.3..645.12..1..6...52.1"]


def test_a_board_in_json_has_its_title_and_its_place():
    text = json.dumps({"days": [{"name": "Mon", "board": ROWS}, {"name": "Tue", "board": OTHER}]}, indent=1)
    stages = read_puzzles(text.encode(), "a.json")
    assert [(each.title, each.place.text[each.place.column - 1]) for each in stages] == [("Mon", "["), ("Tue", ".")]


@WORKBOOKS
def test_a_sheet_may_have_a_grid_of_numbers_whose_last_row_and_column_are_empty(workbook):
    rows = [[1, None, 3], [None, 4, 1], [2, 1]]
    assert read(workbook({"A": rows, "B": [["Name", "Mark"], ["Red", 17.5]], "C": GAPS})) == [
        "1.3..41.21......",
        FOUR_GIVENS,
    ]


@WORKBOOKS
def test_a_grid_that_could_lie_in_two_places_is_not_guessed_at(workbook):
    assert read(workbook({"A": [[], *([None, *row[:3]] for row in GAPS)]})) == ["error bad-puzzle-file"]


@pytest.mark.parametrize("row", [[None, "NaN", 1, 2], [None, "about 4", None, None]])
def test_a_word_in_a_grid_never_leaves_a_smaller_board(row):
    assert all(each.startswith("error") for each in read(workbooks.xlsx({"A": [GAPS[0], row, *GAPS[2:]]})))


@WORKBOOKS
def test_a_puzzle_kept_as_a_number_is_read_only_while_it_has_all_its_digits(workbook):
    assert read(workbook({"A": [[as_number(OTHER)]]})) == ["note lost-zeros", OTHER]
    assert read(workbook({"A": [[float(as_number(FOUR_GIVENS))]]})) == ["error bad-puzzle-file"]


def sixteen(symbols, gap):
    cells = [
        [symbols[(row * 4 + row // 4 + col) % 16] if (row + col) % 3 else "." for col in range(16)] for row in range(16)
    ]
    return "\n".join(gap.join(row) + "\n" * (number % 4 == 3) for number, row in enumerate(cells))


def samurai_rows():
    rows = [NINE[start : start + 9] for start in range(0, 81, 9)]
    corners = [f"{row}   {row}" for row in rows[:6]]
    crossing = [f"{row}...{row}" for row in rows[6:]]
    return "\n".join([*corners, *crossing, *(f"      {row}" for row in rows[:3]), *crossing, *corners])


MARKS = (
    "+-------+-------+\n| 1  2  | 3  4  |\n| 34 34 | 1  2  |\n+-------+-------+\n| 2  1  | 4  3  |\n| 34 34 | 2  1  |\n"
)
NUMBERS = [str(number) for number in range(1, 17)]
REFUSED = [
    ("pencil", MARKS),
    ("pencil", "".join(".23......" for _ in range(81))),
    ("LaTeX", "% Monday\n\\begin{sudoku-block}\n|1| |3| |.\n\\end{sudoku-block}"),
    ("LaTeX", "\\begin{tabular}{|c|c|}\n1 & \\\\\n\\end{tabular}"),
    ("KSudoku", '<?xml version="1.0"?>\n<ksudoku><game><puzzle/></game></ksudoku>'),
    ("labels", "1 2 3 4\n1 . 3 .\n. 4 1 2\n2 1 . 3\n. 3 2 ."),
    ("labels", "  A B C D\n1 1 . 3 .\n2 . 4 1 2\n3 2 1 . 3\n4 . 3 2 ."),
    ("labels", "A | 1.3.\nB | .412\nC | 21.3\nD | .32."),
    ("labels", "Row 1: 1.3.\nRow 2: .412\nRow 3: 21.3\nRow 4: .32."),
    ("labels", ",1,2,3,4\n1,1,,3,\n2,,4,1,2\n3,2,1,,3\n4,,3,2,"),
    ("labels", "\n".join(f"r{at // 9 + 1}  {' '.join(NINE[at : at + 9])}" for at in range(0, 81, 9))),
    ("16x16", sixteen("123456789ABCDEFG", "")),
    ("16x16", sixteen("ABCDEFGHIJKLMNOP", " ")),
    ("16x16", sixteen(NUMBERS, " ")),
    ("16x16", sixteen(NUMBERS, ",")),
    ("16x16", "".join(sixteen("123456789ABCDEFG", "").split())),
    ("16x16", json.dumps([row.replace(".", "0").split() for row in sixteen(NUMBERS, " ").split("\n") if row])),
    ("16x16", "4x4:a1_2b16c"),
    ("samurai", samurai_rows()),
    ("samurai", samurai_rows().replace(" ", ".").replace("\n", "") + "." * 18),
    ("picture", image_bytes(Image.new("RGB", (9, 9)))),
    ("picture", image_bytes(Image.new("RGB", (9, 9)), "JPEG")),
    ("picture", '<svg xmlns="http://www.w3.org/2000/svg"><text>5</text></svg>'),
    ("PDF", b"%PDF-1.7\n1 0 obj"),
    ("word processor", workbooks.zipped({"word/document.xml": "<w/>"})),
    ("word processor", "{\\rtf1\\ansi 1.3.}"),
    ("web page", "<!DOCTYPE html><table><td>1<td></table>"),
    ("not valid JSON", json.dumps({"board": ROWS})[:-9]),
    ("hyper", json.dumps({**IPUZ, "kind": [*IPUZ["kind"], "http://ipuz.org/sudoku/hypersudoku#1"]})),
    ("`wordsudoku`", json.dumps({**IPUZ, "kind": ["http://ipuz.org/sudoku/wordsudoku#1"]})),
    ("jigsaw", json.dumps({**IPUZ, "zones": [{"cells": [[1, 1]]}]})),
    ("killer", json.dumps({"puzzle": ROWS, "cages": [{"sum": 3}]})),
]


@pytest.mark.parametrize(("words", "content"), REFUSED, ids=[words for words, _ in REFUSED])
def test_what_is_not_read_gets_one_message_that_names_it(words, content):
    (problem,) = read_puzzles(as_bytes(content), "download")
    assert (problem.severity, words in problem.message, bool(problem.hint)) == ("error", True, True), problem


@pytest.mark.parametrize("heading", ["İ 1", "ı"])
def test_a_turkish_i_is_no_label_of_a_row(heading):
    assert read(f"{heading}\n{FOUR_GIVENS}") == read(f"Ğ{heading[1:]}\n{FOUR_GIVENS}")


def test_a_grid_that_is_not_read_is_named_beside_one_that_is():
    assert read(f"{FOUR_GIVENS}\n\n{MARKS}\n{OTHER}") == [FOUR_GIVENS, "error unknown-format", OTHER]


def test_a_first_row_that_only_counts_up_is_no_label():
    assert read("1234\n.412\n21.3\n.32.") == ["1234.41221.3.32."]
    assert read("1234\n.412\n21o3\n.32.") == ["error bad-symbol"]


def test_import_says_which_puzzles_it_allows_several_solutions(ks, tmp_path):
    (tmp_path / "a.txt").write_text(f"{FOUR_GIVENS}\n1{'.' * 15}")
    ran = ks("import", "a.txt", "--out", "new")
    assert (ran.status, ran.err.count("note["), "`unique: false`" in ran.err) == (0, 1, True)
    assert ran.err.startswith("stages/02-4x4.yaml: note[several-solutions]")
    assert ProjectFolder(tmp_path / "new").build(strict=True).ok


@pytest.mark.parametrize(
    "flags", ["--out p.png --format svg", "--out p.PDF", "--out p.xlsx --format line", "--out p.pcd"]
)
def test_export_writes_no_text_under_the_name_of_another_format(project, ks, tmp_path, flags):
    ran = ks("export", project.write({"stages/a.yaml": f"puzzle: {NINE}"}), *flags.split())
    assert (ran.status, ".txt" in ran.err, list(tmp_path.glob("p.*"))) == (2, True, [])


@settings(max_examples=examples(400))
@given(
    st.sampled_from(
        [*(content for content, _ in READ.values()), *(content for _, content in REFUSED), workbooks.ods({"A": GAPS})]
    ),
    st.data(),
)
def test_a_mutated_form_never_crashes_a_reader(content, data):
    assert read(data.draw(mutations(as_bytes(content))))


def as_csv(sheets):
    return "\n".join(",".join(str(cell or "") for cell in row) for row in sheets["A"])


@pytest.mark.parametrize("table", [workbooks.xlsx, workbooks.ods, as_csv])
@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ([["#REF!", None, 3, None], *GAPS[1:]], ["error bad-puzzle-file"]),
        ([*GAPS[:3], [None, 3, "#N/A", None]], ["error bad-puzzle-file"]),
        ([[OTHER, "easy"], ["#DIV/0!", "easy"]], ["warning left-out", OTHER]),
        ([[OTHER, "#DIV/0!"], [FOUR_GIVENS, 2]], [OTHER, FOUR_GIVENS]),
    ],
)
def test_a_failed_formula_is_no_blank(table, rows, found):
    assert read(table({"A": rows})) == found
