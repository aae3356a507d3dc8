"""Rules from one form to another. None may be lost, or gained, on the way."""

import json

import pytest

from kidsudoku import load_campaign, read_puzzles, shape_with_rules
from ruled import DOTS, JIGSAW, RULED, THREE_RULES
from support import FOUR, FOUR_GIVENS, ProjectFolder

ROWS = [[1, 0, 3, 0], [0, 4, 1, 2], [2, 1, 0, 3], [0, 3, 2, 0]]
SOLVED = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]


def puzzles(folder):
    campaign, diagnostics = load_campaign(folder)
    assert [each for each in diagnostics if each.severity == "error"] == []
    return [(stage.shape.key, stage.givens, stage.solution, stage.id) for stage in campaign.stages]


def ipuz(*kinds, style=None, **keys):
    rows = [[{"given": 1, "style": style}, *ROWS[0][1:]], *ROWS[1:]]
    kind = [f"http://ipuz.org/sudoku{each}#1" for each in ("", *(f"/{each}" for each in kinds))]
    return json.dumps({"kind": kind, "puzzle": rows, **keys})


@pytest.mark.parametrize("form", ["campaign.pcd", "stages.json"])
def test_rules_come_back_as_they_were_written(project, ks, tmp_path, form):
    project.write({"campaign.yaml": "title: Zoo\nplugins: [json]", **RULED}).packed()
    ran = ks("import", project / f"build/{form}", "--out", "back")
    assert (ran.status, ran.err) == (0, "")
    assert puzzles(tmp_path / "back") == puzzles(project.path)
    assert (tmp_path / "back/stages/01-five.yaml").read_text() == JIGSAW
    assert (tmp_path / "back/stages/03-three.yaml").read_text().endswith(THREE_RULES[THREE_RULES.index("rules:") :])


def test_defaults_add_no_rule_to_a_pack_but_the_entry_does(project, tmp_path):
    project.write({"stages/0.yaml": FOUR, **RULED}).packed()
    files = {"campaign.yaml": "title: B\ndefaults: {rules: [diagonal]}", "a.pcd": project.output("campaign.pcd")}
    other = ProjectFolder(tmp_path / "other").write({**files, "stages/a.yaml": "from: a.pcd"})
    assert puzzles(other.path) == puzzles(project.path)
    other.write({"a.txt": "2x2x:1c2f4c3", "stages/a.yaml": "from: a.txt\nrules: {greater-than: [r1c1 < r1c2]}"})
    assert str(other.packed().stages[0].shape) == "4x4 diagonal greater-than"


def test_a_strangers_rule_is_written_out_without_its_plugin(project, ks, tmp_path):
    project.write(DOTS).packed()
    ran = ks("import", project / "build/campaign.pcd", "--out", "back")
    assert (ran.status, "`dots` of stage 1 comes from a plugin" in ran.err) == (0, True)
    back = ProjectFolder(tmp_path / "back").write({name: DOTS[name] for name in DOTS if "stages" not in name})
    assert puzzles(back.path) == puzzles(project.path)
    assert ks("export", project, "--out", back / "a.json").status == 0
    assert ks("solve", back / "a.json").status == 1
    back.write({"stages/02.yaml": "from: a.json\nid: 5"})
    assert [str(stage.shape) for stage in back.packed().stages] == ["4x4 dots"] * 2


def test_a_rule_that_is_written_otherwise_than_it_was_packed_is_named(project, ks):
    project.write({name: text.replace("dots", "odd-even") for name, text in DOTS.items()}).packed()
    assert (
        "`odd-even` of stage 1 is written otherwise" in ks("import", project / "build/campaign.pcd", "--out", "b").err
    )


def test_an_export_holds_a_rule_or_says_that_it_cannot(project, ks, tmp_path):
    killer = FOUR + "rules: {killer: {cages: aa..............,  sums: {a: 3}}, no-boxes: true}\nunique: false"
    project.write({"stages/0.yaml": FOUR, **RULED, "stages/4.yaml": killer})
    ran = ks("export", project)
    assert (ran.out, "without rules, so these stages are left out: 2, 3, 4 and 5" in ran.err) == (
        f"{FOUR_GIVENS}\n",
        True,
    )
    assert ks("export", project, "--format", "opensudoku").status == 1
    assert "left out: 4\n" in ks("export", project, "--format", "ipuz", "--out", "out").err
    back = [stage for path in sorted(tmp_path.glob("out/*")) for stage in read_puzzles(path.read_bytes(), path.name)]
    written = [each[:2] for each in puzzles(project.path)]
    assert [(stage.shape.key, stage.givens) for stage in back] == [*written[:3], written[4]]


_CAGE = {"cells": [[1, 1], [2, 1]], "value": 3}
READ = [
    ("2x2x:1c2f4c3", {"diagonal": True}),
    ("name,id\none,4j:1o,l____________\n", {"jigsaw": "aaaa bbbb cccc dddd"}),
    ('1;"4jx:1o,l____________"', {"diagonal": True, "jigsaw": "aaaa bbbb cccc dddd"}),
    (
        "2x2k:p,l____________,10c10c10c10c",
        {"killer": {"cages": "aaaa bbbb cccc dddd", "sums": dict.fromkeys("abcd", 10)}},
    ),
    (ipuz("diagonalsudoku"), {"diagonal": True}),
    (ipuz(boxes=False), {"no-boxes": True}),
    (ipuz(cages=[_CAGE]), {"killer": {"cages": "aa.. .... .... ....", "sums": {"a": 3}}}),
    (
        ipuz("hypersudoku", zones=[{"rect": [2, 2, 3, 3]}]),
        {"killer": {"cages": ".... .aa. .aa. ....", "sums": {"a": 10}}},
    ),
    (ipuz(style={"lessthan": "RB"}, solution=SOLVED), {"greater-than": ["r1c1 < r1c2", "r2c1 > r1c1"]}),
    (ipuz(style="big", styles={"big": {"greaterthan": "R"}}), {"greater-than": ["r1c1 > r1c2"]}),
    (ipuz("oddevensudoku", style={"shapebg": "circle"}), {"odd-even": "o... .... .... ...."}),
    (ipuz(style={"shapebg": "circle"}), {}),
]


@pytest.mark.parametrize(("content", "rules"), READ, ids=range(len(READ)))
def test_variants_become_our_rules(content, rules):
    stage, *notes = read_puzzles(content.encode(), "a")
    assert stage.shape.key == shape_with_rules(rules, (4, 4)).key
    assert [each.severity for each in notes] == ["note"] * ("hyper" in content)


_OWN = {"box": None, "size": [4, 4], "givens": FOUR_GIVENS}
REFUSED = [
    ("calcudoku", ipuz(cages=[_CAGE | {"operator": "*"}])),
    ("KenKen", ipuz(cages=[_CAGE], boxes=False)),
    ("overlap", ipuz(cages=[_CAGE, _CAGE])),
    ("without its cages", ipuz("killersudoku")),
    ("no pair of diagonals", ipuz(zones=[{"cells": [[1, 1], [2, 2], [3, 3], [4, 4]]}])),
    ("equals signs", ipuz(style={"equal": "R"})),
    ("does not keep to it", ipuz(style={"greaterthan": "R"}, solution=SOLVED)),
    ("between two cells", ipuz(style={"lessthan": "T"})),
    ("from 1 to 4", ipuz(cages=[{"cells": [[0, 1]], "value": 1}])),
    ("cannot add up to 9", ipuz(cages=[_CAGE | {"value": 9}])),
    ("one sum for each", "2x2k:p,l____________,10c10c10g"),
    ("each needs 4", "4j:p,x"),
    ("from 1 to 4", "2x2x:5o"),
    ("stage file with rules", THREE_RULES),
    ("with `rules`", json.dumps({"puzzle": FOUR_GIVENS, "rules": {"diagonal": True}})),
    ("`box` is null", json.dumps(_OWN | {"rules": {"diagonal": True}})),
    ("more than its name", json.dumps(_OWN | {"rules": ["jigsaw"]})),
]


@pytest.mark.parametrize(("words", "content"), REFUSED, ids=[words for words, _ in REFUSED])
def test_what_our_rules_cannot_hold_is_refused_by_name(words, content):
    (problem,) = read_puzzles(content.encode(), "a")
    assert (problem.severity, problem.place.file) == ("error", "a")
    assert words in problem.message


def test_a_changed_rule_is_another_puzzle_and_other_letters_are_not(project, ks, tmp_path):
    project.write({"stages/3.yaml": THREE_RULES.replace("title: Three\n", "")}).packed()
    old, text = project / "build/campaign.pcd", (project / "stages/3.yaml").read_text()

    def after(new):
        project.write({"stages/3.yaml": new})
        changes = json.loads(ks("diff", old, project, "--format", "json").out)["changes"]
        checks = (ks("check", project, "--against", old, *by).status for by in ((), ("--by", "id")))
        return [each["change"] for each in changes if each["change"] != "level"], *checks

    assert after(text.replace("b b", "z z").replace("b: 3", "z: 3")) == ([], 0, 0)
    assert after(text.replace(", r3c4 > r4c4", "")) == (["puzzle"], 1, 1)
    assert after(FOUR) == (["puzzle"], 1, 1)


def test_the_original_game_counts_only_the_stages_without_rules(project, ks):
    project.write({"stages/1.yaml": JIGSAW, "stages/2.yaml": f"id: 7\n{FOUR}"}).packed()
    game, pack = (("--against", project / f"build/{name}") for name in ("game/data/campaign.dat", "campaign.pcd"))
    assert ks("check", project, *game).status == 0
    project.write({"stages/2.yaml": f"id: 7\n{THREE_RULES}"})
    assert "is gone" in ks("check", project, *game).err
    assert "gone from the original game" in ks("check", project, *pack).err
    assert ks("check", project, *pack, "--by", "id").status == 0


def test_frozen_stages_keep_the_rules_that_were_made_for_them(project, ks):
    generate = "generate: {count: 2}\n"
    stages = [f"size: 4x4\n{generate}", f"size: 5x5\nrules: [jigsaw]\n{generate}", f"size: 4x4\nrules: []\n{generate}"]
    project.write({"campaign.yaml": "title: Zoo\ndefaults: {rules: [killer]}", "stages/a.yaml": "---\n".join(stages)})
    before = puzzles(project.path)
    assert ks("freeze", project).status == 0
    assert (project / "stages/a.yaml").read_text().count("cages: |\n") == 2
    project.write({"campaign.yaml": "title: Zoo\ndefaults: {rules: [diagonal]}"})
    assert puzzles(project.path) == before


def test_generated_json_is_read_back_with_its_rules(ks, tmp_path):
    made = ks("generate", "--size", "5x5", "--rule", "jigsaw", "--rule", "killer", "--count", 2, "--format", "json").out
    (tmp_path / "a.jsonl").write_text(made)
    stages = [json.loads(each) for each in made.splitlines()]
    assert [(each["box"], *each["rules"]) for each in stages] == [(None, "jigsaw", "killer")] * 2
    assert ks("solve", "a.jsonl").out.split() == [each["solution"] for each in stages]


def latin_rows(side):
    """Every row is the one above, moved on by one, and its first cell is empty."""
    return ["." + "".join(str((row + col) % side + 1) for col in range(1, side)) for row in range(side)]


@pytest.mark.parametrize("side", [5, 7])
@pytest.mark.parametrize(
    "written",
    ["".join, "\n".join, lambda rows: "\n".join(map(",".join, rows)), lambda rows: json.dumps(["".join(rows)])],
)
def test_a_plain_board_that_no_boxes_fit_is_read_under_the_rules_of_its_stage(project, side, written):
    rows, keys = latin_rows(side), f"size: {side}x{side}\nrules: [no-boxes]"
    (by_hand,) = project.write({"stages/a.yaml": f"{keys}\npuzzle: {''.join(rows)}"}).packed().stages
    (read,) = project.write({"stages/a.yaml": f"{keys}\nfrom: p.txt", "p.txt": written(rows)}).packed().stages
    assert (read.id, read.givens) == (by_hand.id, by_hand.givens)


@pytest.mark.parametrize(
    ("keys", "text", "words"),
    [
        ("rules: [no-boxes]", "".join(latin_rows(5)), "give it `size: 5x5`"),
        ("size: 5x5\nrules: [jigsaw]", "".join(latin_rows(5)), "needs more than its name"),
        ("size: 5x5\nrules: [no-boxes]", "".join(latin_rows(5)).replace("2", "7", 1), "7 is too big"),
        ("size: 5x5\nrules: [no-boxes]", "\n".join(latin_rows(5))[:-1], "row 5 has 4 cells"),
    ],
)
def test_such_a_board_says_what_it_lacks(project, keys, text, words):
    found = project.write({"stages/a.yaml": f"{keys}\nfrom: p.txt", "p.txt": text}).only_problem()
    assert words in f"{found.message} {found.hint}"


def test_a_rule_of_the_defaults_needs_more_than_its_name_for_such_a_board_too(project):
    head = "title: T\ndefaults: {size: 5x5, rules: jigsaw}"
    project.write({"campaign.yaml": head, "stages/a.yaml": "from: p.txt", "p.txt": "".join(latin_rows(5))})
    assert "needs more than its name" in project.only_problem().message
