import re
import struct
from dataclasses import replace

import pytest
from hypothesis import given, settings

from kidsudoku import Campaign, Problem, Resource, Stage
from kidsudoku.formats import decode_pack, encode_dat, encode_pcd
from kidsudoku.formats.pack.ids import settle_ids
from kidsudoku.sudoku import Shape
from support import board, is_legal, mutations
from tiers import examples

ROW = Stage(Shape(1, 3, 1, 3), board("1.3"), board("123"), title="Ü", id=10)
WIDE = Stage(Shape(2, 2, 2, 4), board("13.2.41."), board("13422413"), theme="fruits", id=20)
CAMPAIGN = Campaign(
    "Zoo",
    (ROW, WIDE),
    id="00112233-4455-4677-8899-aabbccddeeff",
    theme="animals",
    resources=(Resource("note.txt", b"hello"),),
)
PACK = encode_pcd(CAMPAIGN)


def test_a_pack_has_the_documented_layout():
    head = bytes.fromhex("6b000000 01000100 ffeeddccbbaa99887746554433221100 07000000") + b"animals"
    table = bytes.fromhex("02000000 2f000000 48000000")
    first = bytes.fromhex("15000000 0a000000 00000000 01030101 0300 010203 0200 0002")
    second = bytes.fromhex("23000000 14000000 06000000") + b"fruits"
    second += bytes.fromhex("02020102 0800 0103040202040103 0500 0001030506")
    note = bytes.fromhex("02000000 15000000 08000000") + b"note.txt" + bytes.fromhex("05000000") + b"hello"
    assert PACK.startswith(head + table + first + second + note)


def test_the_games_file_has_the_documented_layout():
    assert encode_dat([ROW]) == bytes.fromhex("01000100" + "00" * 20 + "01000000 01030101 0200 0001 0203")


def test_a_pack_is_read_back_whole():
    campaign, diagnostics = decode_pack(PACK)
    assert (campaign.title, campaign.id, campaign.theme) == ("Zoo", CAMPAIGN.id, "animals")
    assert (campaign.stages, diagnostics) == ((ROW, WIDE), [])


def test_repeated_ids_count_as_absent():
    pack = encode_pcd(replace(CAMPAIGN, stages=(ROW, WIDE, ROW)))
    assert [stage.id for stage in decode_pack(pack)[0].stages] == [None, 20, None]


def test_every_truncation_is_refused_but_the_one_that_the_editor_makes():
    accepted = []
    for length in range(len(PACK)):
        try:
            decode_pack(PACK[:length], "a.pcd")
            accepted.append(length)
        except Problem as problem:
            assert re.search(r"at byte \d+", str(problem))
    assert accepted == [4 + 0x6B]


@pytest.mark.parametrize("name", ["../a.txt", "..\\a.txt", "/tmp/abc", "C:ab.txt", "NUL.text", "note.tx.", "no\0e.txt"])
def test_a_resource_name_that_could_leave_its_folder_is_refused(name):
    with pytest.raises(Problem, match=f"at byte {PACK.index(b'note.txt')}: the resource name"):
        decode_pack(PACK.replace(b"note.txt", name.encode()))


def test_a_theme_name_that_could_leave_its_folder_is_refused():
    with pytest.raises(Problem, match="at byte 28: the theme name"):
        decode_pack(PACK.replace(b"animals", b"../../x"))


@pytest.mark.parametrize(("at", "words"), [(35, "too short to hold"), (39, "is said to start"), (47, "stage 1 needs")])
def test_a_huge_count_offset_or_length_is_refused_before_it_is_used(at, words):
    with pytest.raises(Problem, match=words):
        decode_pack(PACK[:at] + struct.pack("<I", 0xFFFFFFF0) + PACK[at + 4 :])


def test_a_stale_solution_makes_a_stage_unfinished_and_spares_the_others():
    pack = encode_pcd(replace(CAMPAIGN, stages=(replace(WIDE, solution=board("13421342")), ROW)))
    campaign, (diagnostic,) = decode_pack(pack)
    assert campaign.stages == (ROW,)
    assert (diagnostic.code, diagnostic.message[:7]) == ("unfinished-stage", "stage 1")


def test_damaged_titles_do_not_hide_the_puzzles():
    campaign, (diagnostic,) = decode_pack(PACK.replace(b'"Zoo"', b"12345"))
    assert (len(campaign.stages), diagnostic.code) == (2, "bad-pack-info")


@settings(max_examples=examples(600))
@given(mutations(PACK) | mutations(encode_dat([ROW, WIDE])))
def test_a_mutated_pack_is_refused_at_a_byte_or_gives_sound_stages(data):
    try:
        campaign, _ = decode_pack(data)
    except Problem as problem:
        assert re.search(r"byte \d+", str(problem))
    else:
        for stage in campaign.stages:
            assert max(stage.givens) <= stage.shape.symbols
            assert stage.solution is None or is_legal(stage.shape, stage.solution)


def test_default_ids_never_change_and_give_way_to_written_ones():
    import hashlib

    def hashed(counter):
        digest = hashlib.sha256(bytes([1, 3, 1, 3, 1, 0, 3, counter, 0, 0, 0])).digest()
        return int.from_bytes(digest[:4], "little")

    bare = replace(ROW, id=None)
    assert settle_ids([bare, bare, replace(WIDE, id=hashed(0))]) == [hashed(1), hashed(2), hashed(0)]
