"""A rule that we do not ship, and plugins from before there were rules."""

import shutil

import pytest

import kidsudoku
from naive import naive_solutions
from support import FOUR, ROOT, ProjectFolder

EXAMPLE = ROOT / "projects/neighbour-dots"
STAGES = {"stages/1.yaml": FOUR, "stages/2.yaml": "size: 4x4\nrules: [diagonal]\ngenerate: {}\n"}
OLD_PLUGIN = """
from kidsudoku import Artifact, Solution, hookimpl, note
from kidsudoku.sudoku import Shape, solve
"""
CHECK = """
@hookimpl
def ks_validate_stage(stage):
    return note("checked", str(stage.shape))
"""
SOLVER = """
@hookimpl
def ks_solve_stage(stage):
    plain = Shape(*stage.shape.box, *stage.shape.size)
    return [note("solved", str(stage.shape)), Solution(solve(plain, stage.givens).solution)]
"""
PACKER = """
@hookimpl
def ks_pack(campaign):
    return Artifact("old.txt", b"".join(stage.givens for stage in campaign.stages))
"""


def with_plugin(project, code):
    return project.write(
        {"campaign.yaml": "title: T\nplugins:\n  ./old.py: {}\n", "old.py": OLD_PLUGIN + code, **STAGES}
    )


def test_the_dots_are_short_and_are_generated_and_hinted(tmp_path):
    assert len((EXAMPLE / "dots.py").read_text().splitlines()) < 60
    project = ProjectFolder(shutil.copytree(EXAMPLE, tmp_path / "dots", ignore=shutil.ignore_patterns("build", ".*")))
    campaign, diagnostics = kidsudoku.load_campaign(project.path)
    assert not diagnostics and len(campaign.stages) == 6
    for stage in campaign.stages:
        assert naive_solutions(stage.shape, stage.givens) == [stage.solution]
        assert any(step.technique.startswith("mark between") for step in stage.steps())


def test_an_old_check_and_an_old_solver_get_only_the_stage_without_rules(project):
    report = with_plugin(project, CHECK + SOLVER).build()
    said = {(each.code, each.message) for each in report.diagnostics if each.code in ("checked", "solved")}
    assert report.ok and ("checked", "4x4") in said and ("solved", "4x4") in said
    assert not any("diagonal" in message for _, message in said)
    (passed_over,) = (each for each in report.diagnostics if each.code == "rules-not-understood")
    assert (passed_over.severity, passed_over.place.file) == ("note", "stages/2.yaml")
    assert "`./old.py`" in passed_over.message and "1 stage unchecked" in passed_over.message


def test_an_old_packer_is_refused_by_name_until_it_says_that_it_understands(project):
    found = with_plugin(project, PACKER).only_problem()
    assert (found.code, found.place.file) == ("rules-not-understood", "stages/2.yaml") and "old.py" in found.message
    aware = "from kidsudoku import Schema\n@hookimpl\ndef ks_schema():\n    return Schema(understands_rules=True)\n"
    assert with_plugin(project, PACKER + aware).build().ok and project.output("old.txt")


RULE = """
from kidsudoku import RuleKind, Schema, hookimpl
from kidsudoku.sudoku import Distinct, Mark, Only, Pairs

@hookimpl
def ks_schema():
    texts = {"name": %r, "title": "Mine", "sentence": "Keep to it."}
    return Schema(rules=[RuleKind(**texts, schema={"type": "boolean"}, read=lambda *_: %s)])
"""


def with_rule(project, parts, name="mine"):
    stage = "puzzle: '.234341221434321'\nrules: [mine]"
    files = {"campaign.yaml": "title: T\nplugins: [./mine.py]", "mine.py": RULE % (name, parts), "stages/1.yaml": stage}
    return project.write(files)


def test_lists_ranges_and_sets_make_the_same_rule_as_tuples(project):
    tuples = "[Distinct((0, 1)), Only((0,), (1, 2)), Pairs((0, 1), ((1, 2),)), Mark('line', (5, 1))]"
    others = "[Distinct(range(2)), Only([0], {2, 1}), Pairs([0, 1], [[1, 2]]), Mark('line', iter([5, 1]))]"
    assert with_rule(project, tuples).packed().stages[0].shape == with_rule(project, others).packed().stages[0].shape


@pytest.mark.parametrize(
    ("parts", "name", "words"),
    [
        ("[Distinct((0, 1)), Distinct([1, 16])]", "mine", "from 0 to 15, but it gave Distinct(cells=(1, 16))"),
        ("None", "mine", "`read` returned NoneType, but must yield"),
        ("[]", "Mine", "no capitals"),
    ],
)
def test_a_faulty_rule_is_told_what_it_gave(project, parts, name, words):
    found = with_rule(project, parts, name).only_problem()
    assert found.code == "plugin-failed" and words in found.message


@pytest.mark.parametrize("rules", ["rules: {dots: [r1c1 r1c2]}", "rules: [dots]"])
@pytest.mark.parametrize("is_default", [False, True])
def test_a_rule_whose_plugin_is_not_listed_is_the_only_problem(project, rules, is_default):
    campaign, stage = (f"defaults:\n  {rules}", "") if is_default else ("", rules)
    project.write({"campaign.yaml": f"title: T\n{campaign}", "stages/1.yaml": f"puzzle: 1234............\n{stage}"})
    found = project.only_problem()
    assert found.code == "unknown-rule" and "list that plugin" in found.hint


def test_a_rules_words_are_in_a_new_catalogue_and_draw_no_remark(project, ks):
    assert ks("language", "es", with_rule(project, "[]")).status == 0
    empty = (project / "languages/es.po").read_text("utf-8")
    filled = empty.replace('"Keep to it."\nmsgstr ""', '"Keep to it."\nmsgstr "Cúmplela."')
    assert filled != empty and 'msgid "Mine"' in empty
    report = project.write({"languages/es.po": filled}).build(language="es")
    assert [each.code for each in report.diagnostics] == ["game-rules"]
    assert "mplela." in project.output("web/index.html").decode()
