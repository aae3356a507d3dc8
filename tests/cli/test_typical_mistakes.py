"""Slips of someone who is no programmer, each with the words that lead out of it."""

import pytest

from kidsudoku import load_campaign
from support import FOUR, FOUR_GIVENS, ONE_ROW

BOOK = "title: Zoo\nplugins:\n  book:\n    paper: a4\n"
DOT = '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"campaign.yaml": f"{BOOK}cutouts: true"}, "belongs under `book:`"),
        ({"campaign.yaml": f"{BOOK}  cutouts: true"}, "belongs under `book:`"),
        ({"campaign.yaml": f"{BOOK}  author: Class 2"}, "very start of its line"),
        ({"campaign.yaml": f"{BOOK}    theme: numbers"}, "very start of its line"),
        ({"campaign.yaml": "title: Zoo\nbook:\n  paper: a4"}, "belongs under `plugins:`"),
        ({"campaign.yaml": "title: Zoo\nsize: 4x4"}, "under `defaults:`"),
        ({"campaign.yaml": "title: Zoo\ngenerate: {count: 3}"}, "in a stage's file"),
        ({"campaign.yaml": f"{BOOK}    solution: false"}, "did you mean `solutions`?"),
        ({"campaign.yaml": f"{BOOK}    size: a5"}, "choose from `paper`"),
        ({"stages/a.yaml": f"{ONE_ROW}seed: 3"}, "choose from"),
        ({"campaign.yaml": f"{BOOK}    per_page: 3"}, "choose from `1`, `2`, `4` or `6`"),
        ({"campaign.yaml": f"{BOOK}theme: animals"}, "prints digits"),
        ({"stages/b.yaml": "size: 4x4\ngenerate:\ncount: 5"}, "belongs under `generate:`"),
        ({"stages/b.yaml": "generate:\n  size: 4x4"}, "belongs further left"),
        ({"stages/b.yaml": "size: 4x4\ngenerate: {count:5}"}, "put a space after the colon"),
        ({"stages/b.yaml": "size: six\ngenerate: {}"}, "6x6 for a board"),
        ({"stages/b.yaml": "puzzle: |\n  1   3\n  4   2\n  2   1\n  3   4"}, "a dot for each empty cell"),
        ({"stages/b.yaml": "{\\rtf1\\ansi\n{\\fonttbl\\f0 Helvetica;}\n\\f0 puzzle: 1.3}"}, "rich text"),
        ({"campaign.yaml": "title: Zoo\nlanguage: [en, es]"}, "`languages: [es, zh]`"),
        ({"campaign.yaml": "title: Zoo\nchapters: [One, Two]"}, "in the first stage of each"),
        ({"campaign.yaml": "title: Zoo\ntitle_es: Zoo"}, "`title: {en: ..., es: ...}`"),
        ({"campaign.yaml": "title: {en: Zoo, es: Zoo}"}, "add es to `languages:`"),
        ({"stages/a.yaml": f"{ONE_ROW}chapter: {{en: One, sp: Uno}}"}, "spelling of `sp`"),
        ({"stages/b.yaml": "chapter: One"}, "no stage by itself"),
        ({"stages/b.yaml": "size: 4x4\ngenerate: {}\ndiagonal: true"}, "belongs under `rules:`"),
        ({"stages/b.yaml": "size: 5x5\ngenerate: {}"}, "`jigsaw` or `no-boxes`"),
        ({"stages/b.yaml": "from: p.csv", "p.tsv": "", "old/week/p.csv": ""}, "did you mean `old/week/p.csv`?"),
        ({"stages/b.yaml": "from: old/*.csv", "old/p.csv": ""}, "a stage for each"),
        ({"campaign.yaml": "title: Zoo\ntheme: themes/a/", "themes/a/1.svg": DOT}, "did you mean `a`?"),
        ({"campaign.yaml": "title: Zoo\nplugins: book, json"}, "`plugins: [book, json]`"),
        ({"stages/b": ONE_ROW}, "does not end in .yaml"),
        ({"stages/b.txt": ONE_ROW, "stages/notes.txt": "to do"}, "does not end in .yaml"),
        ({"b.yaml": ONE_ROW, "other.yaml": "a: b"}, "not in the folder stages/"),
        ({"campaign.yaml": "title: Zoo\ntheme: a", "themes/a/Photos/1.svg": DOT}, "not in `Photos/`"),
        ({"campaign.yaml": "title: Zoo\ntheme: a", "themes/a/1.svg": DOT}, "add 2 more"),
        (
            {
                "campaign.yaml": "title: Zoo\ntheme: a",
                "themes/a/jellyfish.svg": DOT,
                "themes/a/theme.yaml": "pictures: [fish.svg, jellyfish.svg]",
            },
            "or remove this line",
        ),
    ],
)
def test_a_slip_in_the_files_is_said_once_with_its_fix(project, files, words):
    diagnostics = project.write({"stages/a.yaml": ONE_ROW, **files}).build().diagnostics
    (found,) = (each for each in diagnostics if each.code != "game-theme")
    assert words in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("zoo/stages/a.yaml", "is a file"),
        ("zoo/stages", "inside the campaign `zoo`; name that, as `zoo`"),
        ("zoo/other", "`campaign.yaml.txt` is meant"),
        ("diff released.pcd zoo", "keep a copy of its build/campaign.pcd"),
        ("zoo --serve", "`ks-build watch --serve`"),
        ("new Class 2 puzzles", 'in "quotes"'),
        ("search --server puzzles.example", "starts with https://"),
    ],
)
def test_a_slip_on_the_command_line_is_explained(project, ks, command, words):
    project.write({"stages/a.yaml": ONE_ROW, "other/campaign.yaml.txt": ""})
    assert words in ks(*command.split()).err


def test_files_that_only_look_like_stages_get_no_remark(project):
    files = {
        "stages/a.yaml": "from: stages/grandma.txt",
        "stages/grandma.txt": "puzzle: the first of grandma\n1.3..41221.3.32.",
        "stages/README.txt": "Write a stage like this:\n\npuzzle: |\n  1 . 3",
        "Taskfile.yml": "version: 3\ntasks:\n  generate:\n    cmds: []",
    }
    assert project.write(files).build().diagnostics == ()


def test_a_size_may_be_said_with_by(project):
    assert project.write({"stages/a.yaml": "size: 6 by 6\ngenerate: {}"}).packed().stages[0].shape.size == (6, 6)


def test_a_new_project_has_nothing_to_remark_on(ks):
    ks("new", "zoo")
    assert ks("zoo").err == ""
    assert [stage.title for stage in load_campaign("zoo")[0].stages if stage.ambiguous] == ["Your own way"]


def test_languages_need_no_brackets(project):
    project.write({"campaign.yaml": "title: {en: Zoo, es: Zoo}\nlanguages: es, fr", "stages/a.yaml": ONE_ROW})
    assert (project.build().diagnostics, project.packed().languages) == ((), ("es", "fr"))


def test_a_dash_as_the_place_of_an_export_prints_it(project, ks):
    assert ks("export", project.write({"stages/a.yaml": FOUR}), "--out", "-").out == f"{FOUR_GIVENS}\n"
