"""campaign.yaml, the schemas, and finding the stage files."""

import json

import jsonschema
import pytest
import yaml

from support import ONE_ROW, ROOT
from systems import needs_links
from tiers import breadth


def titled(*names):
    return {f"{name}.yaml": f"title: {name}\n{ONE_ROW}" for name in names}


def titles(project):
    return [stage.title for stage in project.packed().stages]


def test_stages_play_in_natural_order_and_clutter_is_ignored(project):
    names = ["stages/2", "stages/10", "stages/a", "stages/a2", "stages/B/1", "stages/c"]
    clutter = dict.fromkeys(["stages/.#a.yaml", "stages/a.yaml~", "stages/._a.yaml", "stages/notes.txt"], b"\xff")
    assert titles(project.write(titled(*reversed(names)) | clutter)) == names


def test_a_name_may_start_with_a_hash_and_an_output_folder_may_not_hide_stages(project):
    project.write({"stages/more/#1.yaml": ONE_ROW, "stages/more/#1.yaml#": "["})
    assert project.build().stages == 1
    assert project.only_problem(out=project / "stages/more").code == "in-the-way"


def test_a_stage_list_mixes_paths_patterns_and_inline_stages(project):
    listing = "stages: ['x\\last.yaml', {title: inline, box: 1x3, puzzle: 12.}, '**/*.yaml']"
    project.write({"campaign.yaml": f"title: Zoo\n{listing}", **titled("x/last", "x/y/10", "x/y/9", "top")})
    assert titles(project) == ["x/last", "inline", "top", "x/y/9", "x/y/10"]


@pytest.mark.parametrize(
    ("item", "code"),
    [("stages/A.yaml", "wrong-case"), ("stages/b.yaml", "missing-file"), ("stages/x*.yaml", "missing-file")],
)
def test_a_listed_path_must_exist_as_it_is_spelt(project, item, code):
    project.write({"campaign.yaml": f"title: Zoo\nstages:\n  - {item}", **titled("stages/a")})
    assert project.problems() == [(code, "campaign.yaml", 3, 5)]


def test_a_stage_saved_with_a_hidden_txt_ending_is_pointed_out(project):
    project.write({"stages/a.yaml": ONE_ROW, "stages/b.yaml.txt": ONE_ROW})
    assert project.problems() == [("ignored-file", "stages/b.yaml.txt", None, None)]


def test_nothing_outside_the_project_is_read_unless_the_root_allows_it(project, tmp_path):
    (tmp_path / "shared.yaml").write_text(ONE_ROW)
    project.write({"campaign.yaml": "title: Zoo\nstages: [../shared.yaml]"})
    assert project.only_problem().code == "outside-project"
    assert project.build(root=tmp_path).ok


@needs_links
def test_links_are_followed_inside_the_project_only_and_never_in_circles(project, tmp_path):
    (tmp_path / "secret.yaml").write_text("password: hunter2")
    project.write(titled("stages/a"))
    (project / "stages/loop").symlink_to(project / "stages")
    assert titles(project) == ["stages/a"]
    (project / "stages/b.yaml").symlink_to(tmp_path / "secret.yaml")
    assert project.only_problem().code == "outside-project"


def test_defaults_apply_only_where_a_stage_is_silent(project):
    project.write(
        {
            "campaign.yaml": "title: Zoo\ndefaults: {box: 1x3, unique: false}",
            "stages/a.yaml": "- puzzle: 1..\n- {puzzle: 2.., unique: true}",
        }
    )
    assert project.problems() == [("several-solutions", "stages/a.yaml", 2, 13)]


def test_a_bad_default_is_reported_once_where_it_is_written(project):
    project.write({"campaign.yaml": "title: Zoo\ndefaults:\n  box: big", "stages/a.yaml": "[puzzle: 1.3, puzzle: 12.]"})
    assert project.problems() == [("bad-shape", "campaign.yaml", 3, 8)]


@pytest.mark.parametrize(
    ("stage", "words"),
    [
        ("box: 1x3\npuzle: 1.3", "did you mean `puzzle`?"),
        ("box: 1x3\npuzzle: 1..\nuniqe: false", "did you mean `unique`?"),
        (f"{ONE_ROW}Title: A", "did you mean `title`?"),
        (f"{ONE_ROW}id: 1.0", "must be a whole number"),
        (f"{ONE_ROW}id: 4294967296", "can be at most 4,294,967,295"),
        ("box: [1, 3]\npuzzle: 1.3", "must be text, not a list"),
        ("puzzle:", "has no value"),
        ("title: A", "has no puzzle"),
        ("just words", "is not a stage"),
    ],
)
def test_one_slip_in_a_stage_gives_one_message(project, stage, words):
    problem = project.write({"stages/a.yaml": stage}).only_problem()
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("campaign", "words"),
    [
        ("author: me", "`title` is missing"),
        ("titel: Zoo", "did you mean `title`?"),
        ("title: ' '", "cannot be empty"),
        ("title: Zoo\nid: 7", "sharing server"),
        ("title: Zoo\nid: ffffffff-ffff-ffff-ffff-ffffffffffff", "sharing server"),
        ("title: Zoo\ndefaults: {id: 7}", "cannot share an `id`"),
        ("title: Zoo\nstages: [*.yaml]", '"*.yaml"'),
        ("title: Zoo\nplugins: [pakc]", "did you mean `pack`?"),
        ("title: Zoo\nplugins: {pack: {zip: true}}", "`zip` is not a key"),
        ("- title: Zoo", "must be keys with values"),
        ("", "this file is empty"),
    ],
)
def test_one_slip_in_the_campaign_gives_one_message(project, campaign, words):
    problem = project.write({"campaign.yaml": campaign, "stages/a.yaml": ONE_ROW}).only_problem()
    assert words in f"{problem.message} {problem.hint}"
    assert problem.place.file == "campaign.yaml"


def test_one_run_reports_every_problem_in_reading_order(project):
    project.write(
        {
            "campaign.yaml": "title: Zoo\ntheme: animls",
            "stages/2.yaml": "titel: A\nbox: 1x3\npuzzle: 11.",
            "stages/10.yaml": "puzzle: [",
            "stages/11.yaml": "box: 1x3\npuzzle: 1..",
        }
    )
    codes = [problem[0] for problem in project.problems()]
    assert codes == ["unknown-theme", "unknown-key", "clash", "bad-yaml", "several-solutions"]


@breadth
def test_more_than_100000_stages_are_refused_before_any_is_looked_at(project):
    assert "100,000" in project.write({"stages/a.yaml": "- x\n" * 100_001}).only_problem().message


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda path: path.name)
def test_a_shipped_schema_is_valid_and_describes_every_key(path):
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", {}).items()
            for value in schema.values():
                yield from keys(value)

    schema = json.loads(path.read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    assert [key for key, value in keys(schema) if len(value.get("description", "")) < 15] == []


def test_an_editor_accepts_the_starter_project_with_the_schemas_that_it_names(ks, tmp_path):
    ks("new", "mine")
    paths = sorted((tmp_path / "mine").rglob("*.yaml"))
    assert len(paths) > 3
    for path in paths:
        named = path.read_text("utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        validator = jsonschema.Draft202012Validator(json.loads((path.parent / named).read_bytes()))
        assert validator.is_valid(yaml.safe_load(path.read_bytes()))
        assert not validator.is_valid({"titel": "x"})


def test_the_shipped_stage_schema_has_the_keys_of_our_plugins(ks):
    """After a change to one, `ks-build schema stage` prints the new file."""
    assert json.loads(ks("schema", "stage").out) == json.loads((ROOT / "schemas/stage.schema.json").read_bytes())


def test_the_key_of_a_plugin_that_is_off_can_be_expanded_by_another(project):
    plugin = """
        from kidsudoku import hookimpl
        from kidsudoku.sudoku import Shape

        @hookimpl
        def ks_expand_source(source):
            return [source.stage(Shape(1, 2, 1, 2), bytes([source.settings["generate"]["seed"], 0]))]
    """
    project.write({"campaign.yaml": "title: Zoo\nplugins: {generate: false}", "stages/a.yaml": "generate: {seed: 2}"})
    assert project.only_problem().code == "no-source"
    project.write({"campaign.yaml": "title: Zoo\nplugins: {generate: false, mine.py: }", "mine.py": plugin})
    assert project.packed().stages[0].givens == bytes([2, 0])
