import pytest

from support import ONE_ROW, atlas_files, visible_files


def test_unpack_gives_the_games_files_and_every_resource(project, ks, tmp_path):
    files = atlas_files("zoo", 4)
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": ONE_ROW, **files}).packed()
    assert ks("unpack", project / "build/campaign.pcd", "--out", "out").status == 0
    unpacked = visible_files(tmp_path / "out")
    assert {path: data for path, data in unpacked.items() if "res/" not in path} == visible_files(
        project / "build/game"
    )
    assert sorted(visible_files(tmp_path / "out/res")) == ["campaign.json", "zoo.plist", "zoo.png"]
    assert unpacked["res/zoo.png"] == files["themes/zoo.png"]


def test_inspect_draws_the_boards_and_keeps_titles_as_text(project, ks):
    project.write({"stages/a.yaml": f'title: "Red\\e[31m\\nline"\n{ONE_ROW}'}).packed()
    ran = ks("inspect", project / "build/campaign.pcd")
    assert "| 1 . 3 |    | 1 2 3 |" in ran.out
    assert "Stage 1: Red\ufffd[31m line\n" in ran.out


@pytest.mark.parametrize("command", [["inspect"], ["unpack", "--out", "out"], ["import", "--out", "out"]])
@pytest.mark.parametrize("content", [None, b"", b"\x09\0\0\0\1\0\1\0"])
def test_a_bad_pack_is_an_error_and_writes_nothing(ks, tmp_path, command, content):
    if content is not None:
        (tmp_path / "bad.pcd").write_bytes(content)
    ran = ks(*command, "bad.pcd")
    assert (ran.status, "bad.pcd" in ran.err, (tmp_path / "out").exists()) == (1, True, False)


def test_unpack_removes_nothing(project, ks, tmp_path):
    project.write({"stages/a.yaml": ONE_ROW, **atlas_files("zoo")})
    for theme in ("zoo", "numbers"):
        project.packed(theme=theme)
        assert ks("unpack", project / "build/campaign.pcd", "--out", "game").status == 0
    assert (tmp_path / "game/numbers.png").is_file()
