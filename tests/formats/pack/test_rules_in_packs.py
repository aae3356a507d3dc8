import json
import zlib
from dataclasses import replace

import pytest
from hypothesis import given

from kidsudoku import Campaign, Problem, Stage, load_campaign
from kidsudoku.formats import INFO_NAME, decode_pack, decode_rules, encode_pcd, encode_rules, with_resource, with_uuid
from kidsudoku.sudoku import Distinct, Mark, Only, Pairs, Regions, Rule, Shape, Sum
from ruled import RULED
from support import FOUR, FOUR_GIVENS, FOUR_SOLVED, board, mutations

PARTS = (Regions(), Distinct((0, 1)), Sum((0, 1), 3), Pairs((0, 1), ((1, 2),)), Only((0,), (1, 3)))
RULE = Rule("ours", PARTS, (Mark("outline", (0, 1), "3"),), title="Ünser", sentence="A\u2028b", written='{"a": 1}')
SHAPE = Shape.of(size=(4, 4), rules=[RULE])
STAGE = Stage(SHAPE, board(FOUR_GIVENS), board(FOUR_SOLVED), id=1)
PACK = encode_pcd(Campaign("T", (STAGE, replace(STAGE, shape=Shape(2, 2, 4, 4), id=2))))


def test_rules_are_one_line_that_comes_back_whole():
    text = encode_rules(SHAPE)
    assert (text.isascii() and text.isprintable(), decode_rules(text, (1, 4), (4, 4))) == (True, SHAPE)
    assert json.loads(text)[0]["constraints"][2] == ["sum", [0, 1], 3]


def _with(**keys):
    return json.dumps([json.loads(encode_rules(SHAPE))[0] | keys])


_BAD_PARTS = [[], ["sum"], ["sum", [0], True], ["sum", [16], 1], ["sum", [[0]], 1], ["new", [0]], [[], 0], "sum"]
_BAD_PARTS += [["regions", 0], ["regions", [0]], ["pairs", [0, 1], [[1, 5]]], ["pairs", [0, 1], 7], ["only", [0], {}]]


@pytest.mark.parametrize(
    "text",
    [
        *("", "{}", "[1]", "[{}]", '["name"]', "[" * 100_000, " " * 1_000_001 + "[]"),
        *(_with(constraints=[["regions", []], each]) for each in _BAD_PARTS),
        *(_with(marks=[each]) for each in (["star", [0], ""], ["text", [0]], ["text", [0], 1], ["dot", [], ""])),
        *(_with(name=""), _with(title=None), _with(title="\ud800"), _with(more=1)),
        *(_with(written=each) for each in ("{", "NaN", '"\\ud800"', 1)),
        _with(constraints=[["distinct", [0, 1]]] * 2001),
        json.dumps(json.loads(_with()) * 2),
    ],
    ids=lambda text: str(zlib.crc32(text.encode())),
)
def test_what_is_no_rule_is_refused_with_a_reason(text):
    with pytest.raises(ValueError, match=r"rule|JSON|nested"):
        decode_rules(text, (1, 4), (4, 4))


def test_rules_that_could_not_be_read_back_are_not_written():
    with pytest.raises(Problem, match="at most 32 rules"):
        encode_rules(Shape.of(size=(4, 4), rules=[Rule(str(number)) for number in range(33)]))


def test_only_a_pack_with_rules_has_the_new_version(project):
    project.write({"stages/0.yaml": FOUR}).packed()
    classic = project.outputs()
    assert classic["campaign.pcd"][4:8] == b"\1\0\1\0"
    report = project.write(RULED).build()
    assert project.output("campaign.pcd")[4:8] == b"\1\0\2\0"
    assert project.packed().stages == load_campaign(project.path)[0].stages
    assert project.output("game/data/campaign.dat") == classic["game/data/campaign.dat"]
    (note,) = (each for each in report.diagnostics if each.code == "game-rules")
    assert (note.severity, "leave out 3 stages" in note.message) == ("note", True)


def test_the_game_gets_nothing_where_every_stage_has_rules(project, ks, tmp_path):
    report = project.write(RULED).build(strict=True)
    assert (report.ok, [each.code for each in report.diagnostics].count("game-rules")) == (True, 1)
    assert not any(path.startswith("game/") for path in project.outputs())
    ran = ks("unpack", project / "build/campaign.pcd", "--out", "out")
    assert (ran.status, "every stage has one" in ran.err, (tmp_path / "out/data").exists()) == (0, True, False)
    shown = ks("inspect", project / "build/campaign.pcd").out
    assert all(text in shown for text in ("5x5 jigsaw", "c e e d d", "7x7 no-boxes", "sums: {a: 3, b: 3}"))


def test_rules_outlast_a_new_id_and_the_loss_of_the_titles():
    pack = with_resource(with_uuid(PACK, "12345678-1234-1234-1234-123456789abc"), INFO_NAME, b"?")
    assert decode_pack(pack)[0].stages[0].shape == SHAPE


def test_a_version_that_does_not_go_with_the_stages_is_refused():
    classic = encode_pcd(Campaign("T", (replace(STAGE, shape=Shape(2, 2, 4, 4)),)))
    for pack in (PACK[:6] + b"\1" + PACK[7:], classic[:6] + b"\2" + classic[7:], PACK[:6] + b"\3" + PACK[7:]):
        with pytest.raises(Problem, match="damaged"):
            decode_pack(pack, "a.pcd")


def test_a_solution_that_breaks_its_rules_is_refused():
    with pytest.raises(Problem, match="stage 1 is wrong"):
        decode_pack(encode_pcd(Campaign("T", (replace(STAGE, solution=board("4321214334121234")),))))


@given(mutations(PACK))
def test_damage_never_changes_or_drops_a_rule(data):
    try:
        campaign, _ = decode_pack(data, "a.pcd")
    except Problem:
        return
    assert campaign.stages[0].shape == SHAPE
