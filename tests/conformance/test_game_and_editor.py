"""Against files that the original game and its editor made."""

import pytest

from kidsudoku.sudoku import count_solutions, solve
from support import ProjectFolder, board, line, shape_of, table


def imported(ks, path, tmp_path):
    assert ks("import", path, "--out", "copy").status == 0
    return ProjectFolder(tmp_path / "copy")


def test_the_games_campaign_is_rebuilt_byte_for_byte(data, ks, tmp_path):
    project = imported(ks, data / "game/campaign.dat", tmp_path)
    project.packed(strict=True)
    assert project.outputs()["game/data/campaign.dat"] == (data / "game/campaign.dat").read_bytes()
    assert sum("unique: false" in path.read_text() for path in (project / "stages").iterdir()) == 2


@pytest.mark.parametrize("name", ["builtin", "every-shape", "unfinished"])
def test_the_editors_finished_stages_are_rebuilt(data, ks, tmp_path, name):
    assert ks("inspect", data / f"editor/{name}.pcd").status == 0
    stages = imported(ks, data / f"editor/{name}.pcd", tmp_path).packed().stages
    rows = [row for row in table(data / f"editor/{name}.tsv") if "." not in row["solution"]]
    assert [(stage.shape, line(stage.givens), line(stage.solution)) for stage in stages] == [
        (shape_of(row["box"], row["size"]), row["puzzle"], row["solution"]) for row in rows
    ]


def test_unfinished_stages_are_named(data, ks):
    ran = ks("import", data / "editor/unfinished.pcd", "--out", "copy")
    assert [f"stage {number} (" in ran.err for number in (1, 2, 3, 4)] == [False, True, True, False]


def test_an_empty_pack_opens(data, ks, tmp_path):
    assert ks("inspect", data / "editor/empty.pcd").status == 0
    assert imported(ks, data / "editor/empty.pcd", tmp_path).only_problem().code == "no-stages"


@pytest.mark.parametrize(("pack", "dat"), [("every-shape", "editor/every-shape"), ("builtin", "game/campaign")])
def test_unpack_agrees_with_the_games_unpacker(data, ks, tmp_path, pack, dat):
    ks("unpack", data / f"editor/{pack}.pcd", "--out", "out")
    assert (tmp_path / "out/data/campaign.dat").read_bytes() == (data / f"{dat}.dat").read_bytes()


def test_a_pack_with_resources_keeps_its_uuid_ids_and_art(data, ks, tmp_path):
    original = (data / "editor/with-resources.pcd").read_bytes()
    project = imported(ks, data / "editor/with-resources.pcd", tmp_path)
    campaign = project.packed()
    assert (campaign.id, [stage.id for stage in campaign.stages]) == ("00112233-4455-4677-8899-aabbccddeeff", [10, 20])
    # All but the count of resources, which campaign.json joins at the end.
    rebuilt = project.outputs()["campaign.pcd"]
    assert (rebuilt[:0x70], rebuilt[0x74 : len(original)]) == (original[:0x70], original[0x74:])


def test_every_shape_gets_the_right_verdict_and_solution(data):
    for row in table(data / "puzzles/every-shape.tsv"):
        shape, givens = shape_of(row["box"], row["size"]), board(row["puzzle"])
        verdict = solve(shape, givens)
        assert count_solutions(shape, givens) == int(row["solutions"])
        assert verdict.solutions == min(2, int(row["solutions"]))
        assert (line(verdict.solution) if verdict.solution else "-") == row["smallest_solution"]


def test_every_shape_gets_the_right_verdict_in_a_build(data, project):
    rows = table(data / "puzzles/every-shape.tsv")
    text = "".join(f"- {{box: {row['box']}, size: {row['size']}, puzzle: {row['puzzle']}}}\n" for row in rows)
    errors = [each for each in project.write({"stages/a.yaml": text}).build().diagnostics if each.severity == "error"]
    found = {each.place.line: each.code == "several-solutions" for each in errors}
    assert found == {number: row["solutions"] != "0" for number, row in enumerate(rows, 1) if row["solutions"] != "1"}
