import pytest

from kidsudoku import Problem, YamlDocument, load_campaign
from kidsudoku.formats import stage_yaml
from ruled import RULED
from support import FOUR_GIVENS, board

HEADER = "# yaml-language-server: $schema=stage.json\n"
SHARED = "- &base\n  box: &box 2x2\n  title: A\n- <<: *base\n  id: 2\n- *base\n- box: *box\n"


def document(text, file="stages/a.yaml"):
    return YamlDocument(text.encode(), file)


def refusal(edit):
    with pytest.raises(Problem) as raised:
        edit()
    (diagnostic,) = raised.value.diagnostics
    assert diagnostic.code == "cannot-edit"
    return diagnostic.message


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("", {"a": 1}, "a: 1\n"),
        ("# only this", {"a.b": True}, "# only this\na:\n  b: true"),
        ("a: 'x'   # why\n", {"a": "it's"}, "a: 'it''s'   # why\n"),
        ('a: "x"\n', {"a": "y"}, 'a: "y"\n'),
        ("a: x\n", {"a": "no", "b": "007"}, 'a: "no"\nb: "007"\n'),
        ("a: x #1\n", {"a": "y"}, 'a: "y" #1\n'),
        ("a: x # why\n", {"a": " y\nz"}, "a: |2- # why\n   y\n  z\n"),
        ("a: x\n    # deep\n", {"a": "y\nz\n"}, 'a: "y\\nz\\n"\n    # deep\n'),
        ("a: | # why\n    x\n\nb: 1\n", {"a": "y\nz\n"}, "a: | # why\n    y\n    z\n\nb: 1\n"),
        ("a: |\n  x", {"b": 1}, "a: |-\n  x\nb: 1"),
        ("a: true # why\nb:\n", {"a.c": 1, "b.c": 2}, "a: # why\n  c: 1\nb:\n  c: 2\n"),
        ("a: # why\n  b: 1\nc: 2\n", {"a.b": None}, "a: {} # why\nc: 2\n"),
        ("a: 1\n", {"a": None}, "{}\n"),
        ("a: 1\n", {"b.c": None}, "a: 1\n"),
        ("a: {b: 1, c: 2} # why\n", {"a.b": None, "a.d": 3}, "a: {c: 2, d: 3} # why\n"),
        ("a: {b, c: }\n", {"a.b": 1, "a.c": 2}, "a: {b: 1, c: 2 }\n"),
        ("a: [x, y]\n", {"a": ["x", "y", "z"]}, "a: [x, y, z]\n"),
        ('{\n  "a": ["x"]\n}\n', {"a": ["x", "y"], "b": {"c": 1}}, '{\n  "a": ["x", "y"],\n  "b": {"c": 1}\n}\n'),
        ("a:\n- x # 1\n- y # 2\n- z # 3\n", {"a": ["x", "z"]}, "a:\n- x # 1\n- z # 3\n"),
        ("a:\n- x # 1\n- y # 2\n- z # 3\n", {"a": ["y"]}, "a:\n- y # 2\n"),
        ("a:\n- x # 1\n- y # 2\n", {"a": ["w", "x", "y", "z"]}, "a:\n- w\n- x # 1\n- y # 2\n- z\n"),
        ("a:\n- x # 1\n- y # 2\n", {"a": ["y", "x"]}, "a:\n- y # 2\n- x # 1\n"),
        ("a:\n  # first\n  b: 1 # why\n", {"a": {"b": 2, "c": 3}}, "a:\n  # first\n  b: 2 # why\n  c: 3\n"),
        ("a: 1\r\nb: 2\nc: 3\r", {"b": 4}, "a: 1\r\nb: 4\nc: 3\r"),
        ("a: &x {b: 1}\nc: *x\n", {"c.d": 2}, "a: &x {b: 1}\nc:\n  b: 1\n  d: 2\n"),
        ("a: &x\n  b: 1\n", {"a.b": None}, "a: &x {}\n"),
        ("---\n# nothing\n...\n", {"a": 1}, "---\n# nothing\n...\n---\na: 1\n"),
    ],
)
def test_keys_change_only_the_text_that_they_must(before, changes, after):
    paths = {tuple(path.split(".")): value for path, value in changes.items()}
    assert document(before, "campaign.yaml").with_keys(paths).data.decode() == after


PUZZLES = [
    "|\n  1 . 3 .\n  . 4 1 2\n  2 1 . 3\n  . 3 2 .",
    "| # why\n    1 . | 3 .\n    . 4 | 1 2\n\n    2 1 | . 3\n    . 3 | 2 .",
    ">\n  1 . 3 .\n  . 4 1 2\n  2 1 . 3\n  . 3 2 .",
    "\n  1 . 3 .\n  . 4 1 2\n  2 1 . 3\n  . 3 2 .",
    "1.3.\n  .412\n  21.3\n  .32.",
    "1030041221030320 #1",
    "'1.3..41221.3.32.'",
    '"1.3.\\n.412\\n21.3\\n.32."',
    "\n- 1030\n- 0412 # why\n- '2103'\n- 0320",
    "\n  - 1 - 3 -\n  - - 4 1 2 # why\n  - 2 1 - 3\n  - - 3 2 -",
    "\n  - 1 ? 3 ?\n  - ? 4 1 2\n  - 2 1 ? 3\n  - ? 3 2 ?",
    "[1.3., .412, 21.3, .32.]",
    "\n- [1, 0, 3, 0]\n- [0, 4, 1, 2] # why\n- [2, 1, 0, 3]\n- [0, 3, 2, 0]",
]


def with_each_cell(rows, blank):
    """Yield the rows with each given taken away, and each blank filled, in turn."""
    for index, part in enumerate(rows):
        if isinstance(rows, list):
            yield from ([*rows[:index], changed, *rows[index + 1 :]] for changed in with_each_cell(part, blank))
        elif part in f"1234{blank}":
            yield rows[:index] + ("4" if part == blank else blank) + rows[index + 1 :]


@pytest.mark.parametrize("end", ["", "\nid: 1\n"])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_one_cell_is_one_character(project, puzzle, end):
    before = document(f"box: 2x2\npuzzle: {puzzle}{end}".replace("\n", "\r\n", 3))
    assert project.write({"stages/a.yaml": before.data}).packed().stages[0].givens == board(FOUR_GIVENS)
    blank = next(char for char in ".0?-" if char in puzzle)
    changes = list(with_each_cell(before.value(0)["puzzle"], blank))
    assert len(changes) == 16
    for rows in changes:
        after = before.with_keys({("puzzle",): rows}, 0)
        assert after.value(0)["puzzle"] == rows
        assert sum(old != new for old, new in zip(before.data, after.data, strict=True)) == 1


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("into", ["", "title: A\n", "-   title: A\n", "[{title: A}]\n"])
def test_a_puzzle_in_any_style_can_be_put_into_a_file_of_any_style(project, puzzle, into):
    text = document(f"box: 2x2\npuzzle: {puzzle}\n").entry_text(0)
    result = document(into).with_entry(0, text)
    result = result.without_entry(1) if into else result
    assert project.write({"stages/a.yaml": result.data}).packed().stages[0].givens == board(FOUR_GIVENS)


def test_shared_text_is_refused_and_a_merged_key_is_overridden():
    shared = document(SHARED)
    assert "repeat each other" in refusal(lambda: shared.with_keys({("title",): "B"}, 0))
    assert "repeat each other" in refusal(lambda: shared.without_entry(0))
    assert "repeat each other" in refusal(lambda: shared.with_move(0, 3))
    assert "only a copy" in refusal(lambda: shared.with_keys({("title",): "B"}, 2))
    assert "`<<`" in refusal(lambda: shared.with_keys({("title",): None}, 1))
    assert shared.with_keys({("title",): "B"}, 1).data.decode() == SHARED.replace("2\n- *", "2\n  title: B\n- *")
    assert [bool(shared.obstacle(entry)) for entry in range(4)] == [True, False, True, False]
    assert shared.entry_text(1) == "id: 2\nbox: 2x2\ntitle: A\n"


def test_other_refusals_give_their_reason():
    assert "twice" in document("a: 1\na: 2\n").obstacle(0)
    assert "not written as a stage" in document("- words\n").obstacle(0)
    assert "not written as a stage" in refusal(lambda: document("- words\n---\na: 1\n").with_move(0, 1))
    assert "would be lost" in refusal(lambda: document("a: 3\n").with_keys({("a", "b"): 1}))
    assert "no stage 2" in refusal(lambda: document("a: 3\n").without_entry(1))
    assert "not one stage" in refusal(lambda: document("").with_entry(0, "- a: 1\n- a: 2\n"))
    assert "not one stage" in refusal(lambda: document("").with_entry(0, "a: [\n"))
    assert "`stages:`" in refusal(lambda: document("title: A\n", "campaign.yaml").with_entry(0, "a: 1\n"))
    with pytest.raises(Problem):
        document("a: [")


@pytest.mark.parametrize(
    ("before", "at", "after"),
    [
        (HEADER, 0, f"{HEADER}# new\n- n: 1\n"),
        (f"{HEADER}# own\na: 1\n", 0, f"{HEADER}# new\nn: 1\n---\n# own\na: 1\n"),
        ("a: 1", 1, "a: 1\n---\n# new\nn: 1"),
        ("-   a: 1\n\n# own\n-   b: 2\n", 1, "-   a: 1\n\n# new\n-   n: 1\n\n# own\n-   b: 2\n"),
        ("[{a: 1}]\n", 1, "[{a: 1}, { # new\n  n: 1}]\n"),
        ("stages:\n- x\n- a: 1\n- y\n", 1, "stages:\n- x\n- a: 1\n# new\n- n: 1\n- y\n"),
        ("stages:\n- x\n- a: 1\n", 0, "stages:\n- x\n# new\n- n: 1\n- a: 1\n"),
        ("stages: [] # why\nseed: 1\n", 0, "stages: # why\n  # new\n  - n: 1\nseed: 1\n"),
    ],
)
def test_an_entry_is_added_in_the_style_of_the_file(before, at, after):
    file = "campaign.yaml" if before.startswith("stages") else "a.yaml"
    added = document(before, file).with_entry(at, "# new\nn: 1\n")
    assert added.data.decode() == after
    assert added.entry_text(at) == "# new\nn: 1\n"
    assert "[]" in before or added.without_entry(at).data.decode() == before


def test_an_entry_takes_its_comments_and_leaves_the_header():
    first, second = "# one\n- a: 1 # 1\n  # below\n", "# two\r\n- b: 2\r\n"
    listed = document(f"{HEADER}{first}\n{second}# end\n")
    assert listed.entry_text(0) == "# one\na: 1 # 1\n# below\n"
    assert listed.with_move(0, 1).data.decode() == f"{HEADER}{second}\n{first}# end\n"
    assert listed.without_entry(0).data.decode() == f"{HEADER}{second}# end\n"


def test_the_header_stays_when_it_is_below_the_first_marker():
    parts = document(f"---\n{HEADER}a: 1\n---\nb: 2\n")
    assert parts.entry_text(0) == "a: 1\n"
    assert parts.without_entry(0).data.decode() == f"---\n{HEADER}b: 2\n"


def test_an_entry_with_an_alias_is_written_out_in_its_text():
    linked = document("- box: &b 2x2\n- title: 'A' # why\n  box: *b # same\n")
    assert linked.entry_text(1) == "# why\n# same\ntitle: A\nbox: 2x2\n"
    assert linked.entry_text(0) == "box: 2x2\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("p:\n  # moo\n  cow: a # 1\n  pig: b", "p:\n  pig: b\n  # moo\n  cow: a # 1"),
        ("p: {cow: a, pig: b}\n", "p: {pig: b, cow: a}\n"),
        ("p: {\n  cow: a, # 1\n  pig: b # 2\n}\n", "p: {\n  pig: b, # 2\n  cow: a # 1\n}\n"),
    ],
)
def test_keys_are_ordered_with_their_comments(before, after):
    assert document(before, "theme.yaml").with_order(("p",), ["pig", "cow"]).data.decode() == after


@pytest.mark.parametrize("entry", ["# why\nfrom: é.txt\nunique: no\n", "[{from: é.txt, unique: no, title: T}]\n"])
def test_the_puzzles_of_another_file_are_written_out(project, entry):
    puzzles = f"{FOUR_GIVENS}\n{'.' * 15}1\n{'1' + '.' * 35}\n"
    before = project.write({"é.txt": puzzles, "stages/a.yaml": entry}).packed()
    written = document(entry).with_stages(0, load_campaign(project.path)[0].stages, ["from", "generate", "puzzle"])
    (project / "é.txt").unlink()
    assert project.write({"stages/a.yaml": written.data}).packed() == before
    assert entry.startswith("[") or "# why\n# Frozen from: é.txt\n" in written.data.decode()


@pytest.mark.parametrize("entry", ["from: a.pcd\n", "[{from: a.pcd}]\n"])
def test_written_stages_keep_their_own_rules_whatever_the_defaults(project, entry):
    project.write({"stages/1.yaml": "---\n".join([f"puzzle: {FOUR_GIVENS}\n", *RULED.values()])}).packed()
    files = {"campaign.yaml": "title: Zoo\ndefaults: {rules: [diagonal]}", "a.pcd": project.output("campaign.pcd")}
    before = project.write({**files, "stages/1.yaml": entry}).packed()
    written = document(entry).with_stages(0, load_campaign(project.path)[0].stages, ["from", "generate", "puzzle"])
    assert project.write({"stages/1.yaml": written.data}).packed() == before
    assert entry.startswith("[") or "    jigsaw: |\n      a a a b b\n" in written.data.decode()


def test_the_text_of_a_stage_goes_in_as_it_is(project):
    text = stage_yaml(project.write({"stages/a.yaml": f"title: 'No: 1'\npuzzle: {FOUR_GIVENS}"}).packed().stages[0])
    assert document("").with_entry(0, text).entry_text(0) == text
