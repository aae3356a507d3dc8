import json

from hypothesis import given, settings
from hypothesis import strategies as st

from kidsudoku import Campaign, Resource, Stage
from kidsudoku.cli import main
from kidsudoku.formats import encode_pcd
from kidsudoku.sudoku import Shape
from support import FOUR, ONE_ROW, ProjectFolder, atlas_files, board, line, puzzles, visible_files
from tiers import examples

THEME_FILES = atlas_files("zoo") | atlas_files("Bäume 2", masks=False)
THEMES = st.sampled_from(["zoo", "Bäume 2", "numbers", "fruits"])
WORDS = st.text(max_size=12) | st.sampled_from(["No", "~", "null", "1.30", "a: b", "#1", "a #1", "- x", "a\nb", "'"])


@st.composite
def stages(draw):
    shape, givens, solution = draw(puzzles(most_blanks=8))
    optional = {"title": WORDS, "theme": THEMES, "solution": st.just(line(solution))}
    keys = {"box": "{}x{}".format(*shape.box), "size": "{}x{}".format(*shape.size), "puzzle": line(givens)}
    return keys | draw(st.fixed_dictionaries({"unique": st.just(False)}, optional=optional))


@st.composite
def campaigns(draw):
    listed = draw(st.lists(stages(), min_size=1, max_size=4))
    listed += [dict(listed[0])] * draw(st.integers(0, 1))
    ids = draw(st.lists(st.integers(0, 2**32 - 1), max_size=len(listed), unique=True))
    for stage, stage_id in zip(listed[::-1], ids, strict=False):
        stage["id"] = stage_id
    optional = dict.fromkeys(["author", "description", "language", "license", "progress_id"], WORDS)
    optional |= {"theme": THEMES, "id": st.uuids().map(str)}
    return draw(st.fixed_dictionaries({"title": WORDS.filter(str.strip)}, optional=optional)) | {"stages": listed}


def as_yaml(value):
    """JSON is YAML, but for its way of escaping a character in two halves."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(char if " " <= char <= "~" else f"\\U{ord(char):08x}" for char in text)


@settings(max_examples=examples(60))
@given(campaigns())
def test_import_then_build_gives_the_same_bytes(tmp_path_factory, campaign):
    first, second = (ProjectFolder(tmp_path_factory.mktemp("p")) for _ in range(2))
    first.write({"campaign.yaml": as_yaml(campaign), **THEME_FILES}).packed()
    assert main(["import", str(first / "build/campaign.pcd"), "--out", str(second)]) == 0
    second.packed()
    assert second.outputs()["campaign.pcd"] == first.outputs()["campaign.pcd"]


def test_import_writes_only_what_is_needed(project, ks, tmp_path):
    stages = f"title: Four boxes\n{FOUR}---\nbox: 1x3\npuzzle: 1..\nunique: false\ntheme: fruits\nid: 7"
    project.write({"campaign.yaml": "title: Zoo\ndefaults: {unique: no}", "stages/a.yaml": stages}).packed()
    ks("import", project / "build/campaign.pcd", "--out", "copy")
    files = visible_files(tmp_path / "copy")
    files["campaign.yaml"], tip = files["campaign.yaml"].split(b"\n# For a book")
    assert tip.endswith(b"# plugins: [book]\n")
    assert files == {
        "campaign.yaml": b"title: Zoo\n",
        "stages/01-four-boxes.yaml": b"title: Four boxes\nbox: 2x2\npuzzle: |\n"
        b"  1 . | 3 .\n  . 4 | 1 2\n  ----+----\n  2 1 | . 3\n  . 3 | 2 .\n",
        "stages/02-1x3.yaml": b"box: 1x3\nsize: 1x3\npuzzle: |\n  1 . .\nunique: false\ntheme: fruits\nid: 7\n",
    }


def test_import_never_overwrites(project, ks):
    project.write({"stages/a.yaml": ONE_ROW}).packed()
    before = visible_files(project.path)
    ran = ks("import", project / "build/campaign.pcd", "--out", project)
    assert (ran.status, visible_files(project.path)) == (1, before)


def test_joined_packs_keep_their_own_art_under_one_name(ks, tmp_path):
    for name, symbols, stage in (("a", 3, ONE_ROW), ("b", 4, FOUR)):
        files = {"campaign.yaml": f"title: {name}\ntheme: zoo", "stages/1.yaml": stage, **atlas_files("zoo", symbols)}
        ProjectFolder(tmp_path / name).write(files).packed()
    ks("import", "a/build/campaign.pcd", "b/build/campaign.pcd", "--out", "both")
    campaign = ProjectFolder(tmp_path / "both").packed()
    assert [campaign.theme_of(stage).symbols for stage in campaign.stages] == [3, 4]


def test_a_resource_that_is_no_theme_is_kept(ks, tmp_path):
    stage = Stage(Shape(1, 3, 1, 3), board("1.3"), board("123"), id=1)
    (tmp_path / "a.pcd").write_bytes(encode_pcd(Campaign("A", (stage,), resources=(Resource("song.ogg", b"la"),))))
    assert "extra-resource" in ks("import", "a.pcd", "--out", "a").err
    assert (tmp_path / "a/extras/song.ogg").read_bytes() == b"la"
