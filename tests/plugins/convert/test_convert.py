"""Other programs' files, in and out."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsudoku import Stage, read_puzzles
from support import FOUR, FOUR_GIVENS, FOUR_SOLVED, ONE_ROW, ProjectFolder, line, mutations, table
from tiers import examples

OTHER = "..3..412.1.3.32."
GRID = "1,,3,\n,4,1,2\n2,1,,3\n,3,2,\n"
ROWS = "1.3.\n.412\n21.3\n.32.\n"
NINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
IN_PROGRESS = "".join("1|-|1|" if char == "." else f"{char}|-|0|" for char in NINE)
CELLS = [[1, 0, "3", None], [{"cell": 0}, {"cell": 4}, 1, 2], [2, 1, "0", 3], [0, 3, 2, 0]]
FILES = {
    "lines.sdm": (f"# two\n{FOUR_GIVENS}\r\n\r\n7 {OTHER.replace('.', '0')} 2.5\n", [FOUR_GIVENS, OTHER]),
    "with solution.txt": (f"{FOUR_SOLVED} {FOUR_GIVENS}", [FOUR_GIVENS]),
    "sections.sdk": (f"#A 2024\n[Puzzle]\n{ROWS}[State]\n1234\n3412\n21.3\n.32.", [FOUR_GIVENS]),
    "bars.ss": ("1X|3X\nX4|12\n-----\n21|X3\nX3|2X", [FOUR_GIVENS]),
    "headings.txt": (f"Grid 01\n{ROWS}Grid 02\n{ROWS}", [FOUR_GIVENS] * 2),
    "run together.txt": (ROWS * 2, [FOUR_GIVENS] * 2),
    "bands.txt": ("1. 3.\n.4 12\n\n21 .3\n.3 2.\n\n" * 2, [FOUR_GIVENS] * 2),
    "classic.txt": (" ".join(NINE.replace(".", "-")).replace("6", "6\n"), [NINE]),
    "legacy.txt": (f"Für Oma\n{ROWS}".encode("cp1252"), [FOUR_GIVENS]),
    "grid.csv": (GRID, [FOUR_GIVENS]),
    "grid by content": (GRID.replace(",", "\t").encode("utf-16"), [FOUR_GIVENS]),
    "semicolons.csv": ("sep=;\nMy puzzle;;;\n;;;\n" + GRID.replace(",", ";") + ";;;\n", [FOUR_GIVENS]),
    "empty row.csv": (GRID.replace(",4,1,2", ",,,"), ["1.3.....21.3.32."]),
    "margins.csv": (",,,,\n" + "".join(f",{row}\n" for row in GRID.replace("1", "1.0").split()), [FOUR_GIVENS]),
    "list.csv": (f'Puzzle,Solution\n,\n"{FOUR_GIVENS}",{FOUR_SOLVED},\n', [FOUR_GIVENS]),
    "lost zeros.csv": (f"Week 1;\n{int(OTHER.replace('.', '0'))};{FOUR_SOLVED}", [OTHER]),
    "rated.txt": (
        "".join(f"{FOUR_GIVENS.replace('.', blank)} easy\n" for blank in "_-x*") + "1______________2 easy",
        [FOUR_GIVENS] * 4 + ["1..............2"],
    ),
    "dashes.txt": ("1-3-\n----\n-4--\n---1\n2--3\n-1--\n----\n4---", ["1.3......4.....1", "2..3.1......4..."]),
    "ellipsis.csv": (f"id,puzzle,solution\n10203040,1.3…2..1..4…,{FOUR_SOLVED}", ["1.3...2..1..4..."]),
    "many lost zeros.csv": (
        f"{FOUR_GIVENS.replace('.', '0')},{FOUR_SOLVED}\n4000,{FOUR_SOLVED}",
        [FOUR_GIVENS, "." * 12 + "4..."],
    ),
    "two grids.csv": (
        "Puzzle 1,,,\n1,,3,\n,,,\n,,,\n,4,,1\nPuzzle 2,,,\n,,,\n,1,,\n4,,,\n,,,",
        ["1.3..........4.1", ".....1..4......."],
    ),
    "dots in margins.csv": (
        "Title,,,,,\n" + "".join(f"{','.join(row)},,\n" for row in ROWS.split()) + ",,,,,\n,,,,,",
        [FOUR_GIVENS],
    ),
    "a cell a column.csv": (",".join(FOUR_GIVENS) + "\n1030,0412,2103,0320", [FOUR_GIVENS] * 2),
    "solo.txt": ("2x2:1a3b4_1_2_2_1a3a3_2a\n2db:b3b4_1_2a1a3a3_2a", [FOUR_GIVENS, OTHER]),
    "saved.xml": (f'<opensudoku version="2">\n<game data="version: 1&#10;{IN_PROGRESS}"/></opensudoku>', [NINE]),
    "cells.ipuz": (json.dumps({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": CELLS}), [FOUR_GIVENS]),
}


def read(name, content):
    return read_puzzles(content if isinstance(content, bytes) else content.encode(), name)


@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_its_puzzles(name):
    content, expected = FILES[name]
    results = [each for each in read(name, content) if getattr(each, "severity", "") != "note"]
    assert [line(each.givens) if isinstance(each, Stage) else each for each in results] == expected


@pytest.mark.parametrize(
    ("name", "content", "number", "words"),
    [
        ("a.txt", f"{FOUR_GIVENS}\n{FOUR_GIVENS[1:]} {FOUR_SOLVED}", 2, "15 cells"),
        ("a.txt", ROWS.replace("21.3", "21o3"), 3, "`o` cannot be part"),
        ("a.csv", f"{OTHER.replace('.', '0')}\n{FOUR_GIVENS.replace('.', '0')[:-1]}", 2, "15 cells"),
        ("a.csv", "puzzle\n1.03004E+15", 2, "turned this puzzle into a number"),
        ("a.csv", ",,,\n" + GRID.replace("1,,3,", ",,,") + ",,,", 3, "not clear which rows"),
        ("a.csv", GRID.replace("4", "44"), 2, "more than one digit"),
        ("a.csv", "1,,3,\no,,,\n2,,,1\n,3,,\n,,,", 2, "`o` cannot be part"),
        ("a.csv", "1,,3,\n,,,\n,,,\n,4,,1\n,,,\n,,,\n,1,,\n4,,,\n,,,", 1, "not clear which rows"),
        ("a.csv", f"id,puzzle\n1,{FOUR_GIVENS.replace('4', 'o')}\n2,{FOUR_GIVENS}", 2, "`o` cannot be part"),
        ("a.txt", "1ooo\n.2..\n..3.\n4...", 1, "`o` cannot be part"),
        ("a.txt", "2x2:p\n2x2x:o", 2, "cut short"),
        ("a.txt", "4j:p,abc", 1, "jigsaw"),
        ("a.txt", "2x2k:p,abc", 1, "killer"),
        ("a.txt", "2x2:1a3b", 1, "cut short"),
        ("a.xml", '<opensudoku>\n<game data="123"/>\n</opensudoku>', 2, "1x3 board"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>', 1, "entities"),
        ("a.ipuz", '{"kind": ["http://ipuz.org/crossword#1"]}', 1, "not of the kind"),
        ("a.xlsx", b"PK\3\4", None, "save it as CSV"),
    ],
)
def test_a_doubtful_file_gets_an_error_at_its_line(name, content, number, words):
    (problem,) = (each for each in read(name, content) if not isinstance(each, Stage))
    assert (problem.severity, problem.place.line) == ("error", number)
    assert words in f"{problem.message} {problem.hint}"


def test_bands_that_could_each_be_a_board_need_the_size():
    bands = b"1.3.\n.412\n\n21.3\n.32."
    assert "`size`" in read_puzzles(bands, "a.txt", (2, 2))[0].hint
    assert [len(read_puzzles(bands, "a.txt", (2, 2), size)) for size in ((2, 4), (4, 4))] == [2, 1]


@settings(max_examples=examples(500))
@given(st.sampled_from(sorted(FILES)), st.data())
def test_a_mutated_file_never_crashes_a_reader(name, data):
    content = FILES[name][0]
    results = read(name, data.draw(mutations(content if isinstance(content, bytes) else content.encode())))
    assert results
    assert all(max(each.givens) <= each.shape.symbols for each in results if isinstance(each, Stage))


def test_from_makes_a_stage_of_each_puzzle_and_errors_point_into_that_file(project):
    project.write(
        {"stages/a.yaml": "title: Gran\nfrom: puzzles\\gran.sdm", "puzzles/gran.sdm": f"{FOUR_GIVENS}\n{NINE}"}
    )
    assert [stage.title for stage in project.packed().stages] == ["Gran 1", "Gran 2"]
    project.write({"puzzles/gran.sdm": f"{FOUR_GIVENS}\n\n{'5' * 81}"[:-79] + "." * 79})
    assert project.problems() == [("clash", "puzzles/gran.sdm", 3, 1)]


def test_a_windows_path_in_double_quotes_gets_the_fix(project):
    project.write({"stages/a.yaml": 'from: "puzzles\\new.sdm"', "puzzles/new.sdm": FOUR_GIVENS})
    assert "forward slashes" in project.only_problem().hint


@pytest.mark.parametrize(
    ("flags", "files", "kept"),
    [
        ("--out a.txt", "a.txt", [0, 1, 2]),
        ("--out a.opensudoku", "a.opensudoku", [2]),
        ("--to ipuz --out a", "a/2.ipuz a/3.ipuz", [1, 2]),
    ],
)
def test_what_is_exported_is_imported_again(project, ks, tmp_path, flags, files, kept):
    stages = (
        project.write({"stages/a.yaml": f"{ONE_ROW}---\n{FOUR}---\npuzzle: {NINE}", "campaign.yaml": "title: <&>"})
        .packed()
        .stages
    )
    ran = ks("export", project, *flags.split())
    assert (ran.status, "left out" in ran.err) == (0, len(kept) < 3)
    assert ks("export", project, *flags.split()).status == 1
    assert ks("import", *files.split(), "--out", "copy").status == 0
    assert ProjectFolder(tmp_path / "copy").packed().stages == tuple(stages[index] for index in kept)


def test_every_outside_file_gives_its_expected_puzzles(data):
    expected = {}
    for row in table(data / "formats/expected.tsv"):
        expected.setdefault(row["file"], []).append((row["box"], row["puzzle"]))
    assert len(expected) == len(list((data / "formats").iterdir())) - 1
    for name, puzzles in expected.items():
        for called in (name, "no ending"):
            stages = read(called, (data / "formats" / name).read_bytes())
            assert [("{}x{}".format(*stage.shape.box), line(stage.givens)) for stage in stages] == puzzles, name


def test_a_mistake_beside_from_is_said_once_where_it_is_written(project):
    project.write({"stages/a.yaml": "from: a.txt\ntheme: anmals", "a.txt": "1.3..41221.3.32.\n.23..41221.3.32."})
    assert project.problems() == [("unknown-theme", "stages/a.yaml", 2, 8)]
    project.write({"stages/a.yaml": "from: a.txt\ndifficulty: evil"})
    assert [problem[1:3] for problem in project.problems()] == [("a.txt", 1), ("a.txt", 2)]


def test_exported_xml_is_whole_in_any_encoding(project, ks):
    project.write({"campaign.yaml": "title: Café 動物\nstages: [{size: 9x9, generate: {}}]"})
    printed = ks("export", project, "--format", "opensudoku").out
    assert ElementTree.fromstring(printed.encode("ascii")).findtext("name") == "Café 動物"


def test_a_line_of_spaces_in_a_table_is_no_row(project):
    project.write({"stages/a.yaml": "from: a.csv", "a.csv": "1,,3,\n   \n,4,1,2\n2,1,,3\n,3,2,\n"})
    assert line(project.packed().stages[0].givens) == "1.3..41221.3.32."
