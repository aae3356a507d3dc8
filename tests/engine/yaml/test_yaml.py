import pytest
from hypothesis import given, settings

from support import FOUR, FOUR_GIVENS, ONE_ROW, ProjectFolder, line, mutations
from tiers import examples


@pytest.mark.parametrize("title", ["No", "2024", "12:30", "1.30", "0120", "2024-13-01", "null", "~", "数独"])
def test_a_title_keeps_its_text(project, title):
    project.write({"campaign.yaml": f"title: {title}\nauthor: ~", "stages/a.yaml": f"title: {title}\n{ONE_ROW}"})
    campaign = project.packed()
    assert (campaign.title, campaign.stages[0].title, campaign.author) == (title, title, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_unicode_encoding_and_line_end_is_read(project, encoding, newline):
    text = f"title: Löwe\n{FOUR}".replace("\n", newline)
    (stage,) = project.write({"stages/Ä ö/数 1.YML": text.encode(encoding)}).packed().stages
    assert (stage.title, line(stage.givens)) == ("Löwe", FOUR_GIVENS)


def test_documents_anchors_and_merges_are_followed(project):
    text = "- &row {box: 1x3, puzzle: 1.3, title: A}\n- {<<: *row, puzzle: 12.}\n---\nbox: 1x3\npuzzle: .23\n---\n"
    stages = project.write({"stages/a.yaml": text}).packed().stages
    assert [(stage.title, line(stage.givens)) for stage in stages] == [("A", "1.3"), ("A", "12."), ("", ".23")]


@pytest.mark.parametrize(
    ("text", "code", "position", "words"),
    [
        ("title: Week 1: Cows", "bad-yaml", (1, 14), "title: 'Week 1: Cows'"),
        (f"title: Puzzle #3\n{ONE_ROW}", "cut-by-comment", (1, 15), '"Puzzle #3"'),
        ("puzzle:\n- * 1 2", "bad-yaml", (2, 3), "quotes"),
        ('title: "puzzles\\sdm"', "bad-yaml", (1, 16), "forward slashes"),
        ("puzzle: |\n\t1.3", "bad-yaml", (2, 1), "use spaces"),
        ("box:1x3\npuzzle: 1.3", "bad-yaml", (1, 4), "`box: `"),
        ("```yaml\npuzzle: 1.3\n```", "bad-yaml", (1, 1), "delete the lines"),
        ("box:\xa01x3\npuzzle: 1.3", "bad-yaml", (1, 5), "ordinary space"),
        ("title: 'open\n", "bad-yaml", (1, 8), "closing quote"),
        ("title: a\x01", "bad-yaml", (1, 9), "plain text"),
        ("title: ok\ntheme: café".encode("latin-1"), "bad-encoding", (2, 11), "UTF-8"),
        ("# nothing yet\n", "empty-file", (1, 1), "delete the file"),
        (f"{ONE_ROW}puzzle: 12.", "duplicate-key", (3, 1), "keep one"),
        ("&a [*a]", "bad-yaml", (1, 5), "quotes"),
        pytest.param("[" * 100_000, "too-large", (1, 1), "brackets", id="very deep"),
        pytest.param("[" * 65 + "]" * 65, "too-large", (1, 65), "brackets", id="deep"),
    ],
)
def test_a_yaml_mistake_is_explained_at_its_place(project, text, code, position, words):
    problem = project.write({"stages/a.yaml": text}).only_problem()
    assert (problem.code, (problem.place.line, problem.place.column)) == (code, position)
    assert words in problem.hint


def test_aliases_count_as_written_out(project):
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))]
    assert "32 MB" in project.write({"stages/a.yaml": "\n".join(lines)}).only_problem().message


def test_aliases_count_towards_the_depth(project):
    lines = ["a0: &a0 [x]", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 70))]
    assert "64 levels" in project.write({"stages/a.yaml": "\n".join(lines)}).only_problem().message


def test_a_file_over_32_mb_is_refused(project):
    assert project.write({"stages/a.yaml": b"#" * (32 * 2**20 + 1)}).only_problem().code == "too-large"


CAMPAIGN = (
    b"title: Zoo\ndefaults: {unique: no}\nplugins: {pack: {}}\nstages: [stages/*.yaml, {box: 1x3, puzzle: 1..}]\n"
)
STAGES = b"- &a {title: A, id: 7, box: 1x3, puzzle: [[1, ., 3]]}\n- solution: 1234341221434321\n  puzzle:\n"
STAGES += b"  - 1 . 3 .\n  - - 4 1 2\n  - 2,1,,3\n  - ? 3 2 .\n---\nbox: 2x2\npuzzle: >\n  1.\n  --\n"


@settings(max_examples=examples(300))
@given(mutations(CAMPAIGN).map(lambda data: (data, STAGES)) | mutations(STAGES).map(lambda data: (CAMPAIGN, data)))
def test_mutated_sources_get_diagnostics_and_never_crash(tmp_path_factory, files):
    project = ProjectFolder(tmp_path_factory.mktemp("p")).write({"campaign.yaml": files[0], "stages/a.yaml": files[1]})
    report = project.build()
    assert report.status in (0, 1), report.diagnostics
    assert all(each.place.file for each in report.diagnostics)


@pytest.mark.parametrize("title", ["!Hola amigo!", "!Hola", "!!! Wow", "! 3 cheers", '!Hola "amigo"'])
def test_a_title_may_start_with_an_exclamation_mark(project, title):
    campaign = project.write({"campaign.yaml": f"title: {title}", "stages/a.yaml": f"title: {title}\n{ONE_ROW}"})
    packed = campaign.packed(strict=True)
    assert (packed.title, packed.stages[0].title) == (title, title)


def test_yamls_own_tags_and_an_anchor_in_use_are_no_part_of_a_title(project):
    stages = """
        - {title: !!str 12, box: &b 1x3, puzzle: 1.3}
        - {title: &t A, box: 1x3, puzzle: 12.}
        - {title: *t, box: 1x3, puzzle: .23}
    """
    assert [each.title for each in project.write({"stages/a.yaml": stages}).packed(strict=True).stages] == [
        "12",
        "A",
        "A",
    ]


@pytest.mark.parametrize(
    ("file", "text", "code", "words"),
    [
        ("stages/a.yaml", f"title: &more fun\n{ONE_ROW}", "cut-by-anchor", 'title: "&more fun"'),
        ("campaign.yaml", "title: Zoo\nauthor: &Co", "cut-by-anchor", 'author: "&Co"'),
        ("campaign.yaml", "title: Zoo\ndescription: #1 with owls", "cut-by-comment", '"#1 with owls"'),
        (
            "campaign.yaml",
            "title: [draft]",
            "bad-value",
            "must be text, not a list; write it on one line; if it has brackets",
        ),
        ("stages/a.yaml", f"title: {{draft}}\n{ONE_ROW}", "bad-value", 'put quotes around it: title: "{...}"'),
        ("campaign.yaml", "title: Zoo\nplugins:\n  book: {instructions: x}", "unknown-key", "choose from `paper`"),
        ("stages/a.yaml", "generate: {coins: many}", "unknown-key", "choose from `difficulty`"),
    ],
)
def test_words_that_yaml_takes_otherwise_get_one_message(project, file, text, code, words):
    problem = project.write({"stages/a.yaml": ONE_ROW, file: text}).only_problem()
    assert (problem.code, words in f"{problem.message}; {problem.hint}") == (code, True)
