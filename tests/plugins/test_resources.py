import os
import plistlib
import tracemalloc

import pytest
from PIL import Image

from support import FOUR, ONE_ROW, atlas_files, colour, frames_of, image_bytes


def themed(project, files, stage=FOUR):
    return project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": stage, **files})


def test_each_theme_in_use_is_packed_once_and_untouched_and_no_other(project):
    files = atlas_files("zoo") | atlas_files("farm") | atlas_files("unused")
    stages = "".join(
        f"- {{box: 1x3, puzzle: {row}, theme: {theme}}}\n"
        for row, theme in [("1.3", "farm"), ("12.", "farm"), (".23", "zoo"), ("2.1", "fruits")]
    )
    campaign = themed(project, files, stages).packed()
    packed = [(each.name, each.content) for each in campaign.resources if each.name != "campaign.json"]
    assert packed == [(name, files[f"themes/{name}"]) for name in ("farm.plist", "farm.png", "zoo.plist", "zoo.png")]
    assert [stage.theme for stage in campaign.stages] == ["farm", "farm", "", "fruits"]


@pytest.mark.parametrize(("name", "meant"), [("zo", "zoo"), ("Zoo", "zoo"), ("fruit", "fruits"), ("../zoo", "zoo")])
def test_a_misspelt_theme_gets_a_suggestion(project, name, meant):
    problem = project.write({"stages/a.yaml": f"theme: {name}\n{ONE_ROW}", **atlas_files("zoo")}).only_problem()
    assert (problem.code, problem.hint, problem.place.column) == ("unknown-theme", f"did you mean `{meant}`?", 8)


@pytest.mark.parametrize("missing", ["themes/zoo.plist", "themes/zoo.png"])
def test_half_a_pair_is_one_error_that_names_the_other_half(project, missing):
    (themed(project, atlas_files("zoo")) / missing).unlink()
    problem = project.only_problem()
    assert (problem.code, missing in problem.message) == ("missing-file", True)


@pytest.mark.parametrize(("file", "code"), [("themes/zoo.plist", "bad-atlas"), ("themes/zoo.png", "bad-picture")])
def test_a_damaged_half_is_named(project, file, code):
    files = atlas_files("zoo")
    assert themed(project, files | {file: files[file][:300]}).problems() == [(code, file, None, None)]


def test_a_frame_outside_its_texture_is_an_error(project):
    files = atlas_files("zoo") | {"themes/zoo.png": atlas_files("zoo", symbols=3)["themes/zoo.png"]}
    assert "lies outside its picture" in themed(project, files).only_problem().message


def test_a_stage_needs_only_its_own_frames(project):
    assert themed(project, atlas_files("zoo", symbols=3), ONE_ROW).problems() == []
    assert themed(project, atlas_files("zoo", symbols=3), FOUR).problems() == [("missing-frame", "stages/a.yaml", 1, 1)]


@pytest.mark.parametrize("files", [atlas_files("zoo"), atlas_files("zoo", 4), atlas_files("zoo", 4, False, 64)])
def test_the_games_atlas_always_has_nine_symbols_and_both_masks(project, files):
    themed(project, files).packed()
    plist, png = (project.outputs()[f"game/numbers.{ending}"] for ending in ("plist", "png"))
    frames = frames_of(plist, png)
    sizes = {f"{n}.png": (128, 128) for n in range(1, 10)} | {"error_mask.png": (128, 128), "knownbg.png": (120, 120)}
    assert {name: frames[name].size for name in sizes} == sizes
    assert [frames[f"{n}.png"].getpixel((64, 64)) for n in range(1, 5)] == [colour(n) for n in range(1, 5)]
    assert len({picture.tobytes() for name, picture in frames.items() if name[0].isdigit()}) == 9
    assert plistlib.loads(plist)["metadata"]["textureFileName"] == "numbers.png"


def test_one_note_says_which_themes_the_game_will_not_show(project):
    stages = "- {box: 1x3, puzzle: 1.3, theme: animals}\n- {box: 1x3, puzzle: 12., theme: fruits}"
    (note,) = themed(project, atlas_files("zoo"), stages).build(strict=True).diagnostics
    assert (note.severity, note.message) == (
        "note",
        "the original game will show `zoo` instead of `animals` and `fruits`",
    )
    assert themed(project, {}).build().diagnostics == ()


def picture(symbol):
    return image_bytes(Image.new("RGBA", (8, 8), colour(symbol)))


@pytest.mark.parametrize(
    ("files", "passed_over", "words"),
    [
        ({"4.png": picture(4), "theme.yaml": "pictures: [1, 2, 3]"}, "4.png", "does not list it"),
        (
            {"a/4.png": picture(4), "a/5.png": picture(5), "theme.yaml": "pictures: [1, 2, 3, a/4.png]"},
            "a/5.png",
            "list",
        ),
        ({"shelf.gif": picture(4), "shelf.png": picture(5)}, "shelf.gif", "same name"),
        ({"cat.pdf": b"%PDF"}, "cat.pdf", "not a PNG"),
        ({"cat": picture(4)}, "cat", "not a PNG"),
        ({"more/4.png": picture(4)}, "more", "this folder"),
        ({"themes.yaml": "fit: cover"}, "themes.yaml", "theme.yaml alone"),
        ({"theme.yaml": "fit: cover", "theme.yml": "fit: contain"}, "theme.yml", "theme.yaml alone"),
        (
            {"2.png": None, "3.png": None, **{name[2:]: data for name, data in atlas_files("a", folder=".").items()}},
            "1.png",
            "from an atlas",
        ),
    ],
)
def test_a_file_that_a_theme_does_not_use_gets_a_note(project, files, passed_over, words):
    files = {f"{symbol}.png": picture(symbol) for symbol in (1, 2, 3)} | files
    themed(project, {f"themes/zoo/{name}": data for name, data in files.items() if data}, ONE_ROW)
    (said,) = project.build(strict=True).diagnostics
    assert (said.severity, said.place.file, words in said.message) == ("note", f"themes/zoo/{passed_over}", True)


def test_credits_originals_and_listed_folders_need_no_note(project):
    files = {"1.png": picture(1), "2.png": picture(2), "old/3.png": picture(3), "1.xcf": "", "2.HEIC": ""}
    files |= {"README.md": "", "LICENSE": "", "theme.yaml": "pictures: [1, 2, old/3.png]"}
    themed(project, {f"themes/zoo/{name}": data for name, data in files.items()}, ONE_ROW)
    assert project.build().diagnostics == ()


@pytest.mark.parametrize(("file", "megabytes"), [("themes/zoo/1.svg", 32), ("themes/zoo.plist", 8)])
def test_art_past_its_limit_is_refused_unread(project, file, megabytes):
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": ONE_ROW, file: ""})
    os.truncate(project / file, (megabytes << 20) + 1)
    tracemalloc.start()
    try:
        problem = project.only_problem()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert f"{file}` is larger than {megabytes} MB" in problem.message and peak < megabytes << 20
