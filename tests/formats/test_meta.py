import json

import pytest

from kidsudoku import YamlDocument
from kidsudoku.formats import decode_pack, encode_pcd, project_files

WRITTEN = (
    '{a: 5, b: "5", c: no, d: 2024-01-02, e: 0o17, f: 0x1F, g: ~, h: [.inf, .nan, 1e999, 1e20, 010, 1.0, True], '
    'i: ["0o17", "1e3", "09", "true", "~", "", !!str 5, 1_000], 7: {j: [], k: {}}, "<<": {<<: {m: 1}}}'
)
TYPED = (
    '{"a": 5, "b": "5", "c": "no", "d": "2024-01-02", "e": 15, "f": 31, "g": null, '
    '"h": [".inf", ".nan", "1e999", 1e+20, 10, 1.0, true], '
    '"i": ["0o17", "1e3", "09", "true", "~", "", "5", "1_000"], "7": {"j": [], "k": {}}, "<<": {"m": 1}}'
)
KEYS = f"groups: [red, 2], meta: {WRITTEN}"


def data_of(campaign):
    return [(stage.groups, json.dumps(stage.meta)) for stage in campaign.stages]


def test_meta_and_groups_keep_their_types_through_a_pack_and_an_import(project):
    campaign = project.write({"stages/01-3x1.yaml": f"{{box: 1x3, puzzle: 12., {KEYS}}}"}).packed()
    assert data_of(campaign) == [(("red", "2"), TYPED)]
    assert hash(campaign.stages[0]) == hash(decode_pack(encode_pcd(campaign), "a.pcd")[0].stages[0])
    (_, stage), _ = project_files([campaign])
    assert data_of(project.write({"stages/01-3x1.yaml": stage.content.decode()}).packed()) == data_of(campaign)


@pytest.mark.parametrize("entry", ["{%s}", "[{%s}]"])
def test_they_survive_freezing_and_copying(ks, project, entry):
    text = entry % f"box: 2x2, generate: {{count: 2}}, {KEYS}"
    copy = YamlDocument(text.encode(), "a.yaml").entry_text(0)
    project.write({"stages/a.yaml": text, "stages/b.yaml": copy})
    assert ks("freeze", project).status == 0
    assert data_of(project.packed()) == [(("red", "2"), TYPED)] * 4


def test_defaults_hold_where_a_stage_is_silent(project):
    stages = "- {puzzle: 12.}\n- {puzzle: 1.3, groups: [], meta: ~}\n- {puzzle: .23, groups: 'a, b', meta: 0}"
    head = 'title: T\ndefaults: {box: 1x3, groups: red, meta: {n: "5"}}'
    campaign = project.write({"campaign.yaml": head, "stages/a.yaml": stages}).packed()
    assert data_of(campaign) == [(("red",), '{"n": "5"}'), ((), "null"), (("a", "b"), "0")]


def test_they_yield_to_a_plugin_that_has_the_keys(project):
    plugin = (
        "from kidsudoku import Schema, hookimpl\n"
        "@hookimpl\n"
        "def ks_schema():\n"
        "    return Schema(stage_keys={'meta': {'type': 'integer'}, 'groups': {'type': 'integer'}})\n"
    )
    head = "title: T\nplugins: [plugins/mine.py]"
    stage = '{box: 1x3, puzzle: 12., meta: "5", groups: 3}'
    project.write({"campaign.yaml": head, "plugins/mine.py": plugin, "stages/a.yaml": stage})
    assert data_of(project.packed()) == [((), "null")]


def test_outside_meta_a_merge_may_have_quotes(project):
    stages = '- &first {box: 1x3, puzzle: 12., meta: 1}\n- {meta: 2, "<<": *first, puzzle: 1.3}'
    assert data_of(project.write({"stages/a.yaml": stages}).packed()) == [((), "1"), ((), "2")]
