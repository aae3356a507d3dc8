import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from support import FOUR, ONE_ROW, ROOT, ProjectFolder
from systems import not_on_windows, only_on_windows
from tiers import breadth

CLASH = "title: Zoo\nbox: 2x2\npuzzle: |\n  . . . .\n  3 . 3 .\n"


def test_a_diagnostic_shows_its_line_and_both_cells(project, ks):
    ran = ks(project.write({"stages/07-zoo.yaml": CLASH}))
    assert ran.status == 1
    assert ran.err == (
        "stages/07-zoo.yaml:5:3: error[clash]: row 2 has two 3s\n"
        "  5 |   3 . 3 .\n"
        "    |   ^   ^\n"
        "  hint: each row may hold a number only once\n\n"
    )


def test_the_json_report_is_one_line_with_the_fixed_fields(project, ks):
    ran = ks("build", project.write({"stages/07-zoo.yaml": CLASH}), "--format", "json")
    clash = {"severity": "error", "code": "clash", "message": "row 2 has two 3s"}
    clash |= {"hint": "each row may hold a number only once", "file": "stages/07-zoo.yaml", "line": 5, "column": 3}
    assert ran.lines == [
        {"project": "zoo", "ok": False, "stages": 1, "rebuilt": 1, "outputs": [], "diagnostics": [clash]}
    ]


def test_github_annotations_start_at_the_repository_and_stay_text(project, ks, tmp_path):
    (tmp_path / ".git").mkdir()
    ran = ks("check", project.write({"stages/a,b.yaml": f'{ONE_ROW}"5%\\n::stop": 1'}), "--format", "github")
    annotation, _ = ran.out.splitlines()
    assert annotation.startswith("::error file=zoo/stages/a%2Cb.yaml,line=3,col=1,title=unknown-key::`5%25%0A::stop`")


def test_check_writes_no_output(project, ks):
    assert ks("check", project.write({"stages/a.yaml": ONE_ROW})).status == 0
    assert not (project / "build").exists()


def test_check_takes_one_stage_file_with_its_projects_defaults(project, ks, tmp_path):
    project.write({"campaign.yaml": "title: Zoo\ndefaults: {box: 1x3}", "stages/a.yaml": "puzzle: 1.3"})
    project.write({"stages/b.yaml": CLASH})
    (tmp_path / "alone.yaml").write_text(FOUR)
    statuses = [ks("check", path).status for path in ("zoo/stages/a.yaml", "zoo/stages/b.yaml", "alone.yaml")]
    assert statuses == [0, 1, 0]


def test_several_projects_each_get_a_folder_and_a_broken_one_stops_no_other(project, ks, tmp_path):
    other = ProjectFolder(tmp_path / "farm").write({"campaign.yaml": "title: Farm", "stages/a.yaml": ONE_ROW})
    ran = ks(project, other, "--out", "out", "--format", "json")
    assert (ran.status, [report["ok"] for report in ran.lines]) == (1, [False, True])
    assert (tmp_path / "out/farm/campaign.pcd").is_file()


@pytest.mark.parametrize(
    ("words", "status", "expected"),
    [
        (["--nope"], 2, "there is no option"),
        (["biuld"], 2, "did you mean `build`?"),
        (["schema", "stag"], 2, "did you mean `stage`?"),
        (["unpack", "a.pcd"], 2, "--out"),
        ([], 1, "ks-build new"),
        (["./nowhere"], 1, "there is no file or folder"),
        (["--version"], 0, "ks-build 0."),
        (["--help"], 0, "inspect"),
        (["plugins"], 0, "ks_solve_stage"),
    ],
)
def test_exit_statuses(ks, words, status, expected):
    ran = ks(*words)
    assert (ran.status, expected in ran.out + ran.err) == (status, True)


needs_colons = not_on_windows("Windows allows no colon in a name")


@only_on_windows
def test_a_name_that_windows_does_not_allow_is_explained(ks):
    assert "Windows allows none of" in ks("new", "Who lives here?").err


@pytest.mark.parametrize(
    "name",
    [
        "Année #2",
        *(pytest.param(name, marks=breadth) for name in ("my-zoo", "no")),
        pytest.param("1: #2", marks=[breadth, needs_colons]),
    ],
)
def test_a_new_project_builds_at_once_and_is_never_overwritten(ks, name):
    assert ks("new", name).status == 0
    (report,) = ks("build", name, "--strict", "--format", "json").lines
    assert report["ok"]
    assert "build/campaign.pcd" in report["outputs"]
    assert ks("new", name).status == 1


@pytest.mark.parametrize("name", ["gentle-curve", "neighbour-dots", "new-rules", "sea-and-garden"])
def test_the_other_examples_build_without_a_warning(tmp_path, name):
    assert ProjectFolder(ROOT / "projects" / name).build(strict=True, cache=False, out=tmp_path).ok


def test_the_examples_own_check_finds_a_jump(project):
    project.write({"campaign.yaml": "title: Zoo\nplugins: [jumps.py]", "stages/a.yaml": f"{ONE_ROW}---\ngenerate:"})
    project.write({"jumps.py": (ROOT / "projects/gentle-curve/jumps.py").read_bytes()})
    assert project.problems() == [("difficulty-jump", "stages/a.yaml", 4, 1)]


@breadth
def test_a_new_plugin_passes_its_own_tests(ks, tmp_path):
    assert ks("new", "--plugin", "my-check").status == 0
    points = tomllib.loads((tmp_path / "my-check/pyproject.toml").read_text())["project"]["entry-points"]["kidsudoku"]
    installed = {
        "METADATA": "Name: a\nVersion: 1",
        "entry_points.txt": "[kidsudoku]\n{} = {}".format(*points.popitem()),
    }
    ProjectFolder(tmp_path / "my-check/src/a-1.dist-info").write(installed)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "my-check/src")}
    ran = subprocess.run([sys.executable, "-m", "pytest", "my-check"], env=environment, capture_output=True, text=True)
    assert "3 passed" in ran.stdout


def test_an_installed_plugin_with_a_misspelt_hook_stops_no_command(tmp_path):
    files = {
        "broken.py": "from kidsudoku import hookimpl\n@hookimpl\ndef ks_pak(): pass",
        "a-1.dist-info/METADATA": "Name: a\nVersion: 1",
        "a-1.dist-info/entry_points.txt": "[kidsudoku]\nbroken = broken",
        "puzzles.txt": "1.3..41221.3.32.",
    }
    ProjectFolder(tmp_path).write(files)
    subprocess.run(
        [sys.executable, "-m", "kidsudoku", "import", "puzzles.txt", "--out", "new"], cwd=tmp_path, check=True
    )
    assert len(ProjectFolder(tmp_path / "new").packed().stages) == 1


def test_the_example_builds_without_a_warning(ks, tmp_path):
    shutil.copytree(ROOT / "projects/first-steps", tmp_path / "example", ignore=shutil.ignore_patterns("build", ".*"))
    stages = ProjectFolder(tmp_path / "example").packed(strict=True).stages
    assert (len(stages), stages[0].shape.size, stages[-1].shape.size) == (20, (1, 3), (6, 6))


def test_check_of_one_file_sees_its_clash_with_another(project, ks):
    project.write({"stages/a.yaml": f"id: 5\n{ONE_ROW}", "stages/b.yaml": f"id: 5\n{FOUR}"})
    assert "duplicate-id" in ks("check", "zoo/stages/b.yaml").err


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["1.3", "12., id: 7", ".23", "3.1"], None),
        (["1.3", "21., id: 7", ".23"], None),
        (["3.1", "1.3", "12., id: 7", ".23"], "released stage 1 is now stage 2, and 2 more stages moved too"),
        (["12., id: 7", ".23"], "released stage 1 is gone"),
        (["1.3", "12., id: 8", ".23"], "released stage 2 had the id 7, and now has 8"),
    ],
)
def test_check_against_a_release_guards_players_progress(project, ks, rows, words):
    def write(rows):
        return project.write({"stages/a.yaml": "".join(f"- {{box: 1x3, puzzle: {row}}}\n" for row in rows)})

    write(["1.3", "12., id: 7", ".23"]).packed()
    ks("check", write(rows))
    (report,) = ks("check", project, "--against", project / "build/campaign.pcd", "--format", "json").lines
    assert [each["message"] for each in report["diagnostics"]] == ([words] if words else [])


def test_check_of_one_file_sees_into_the_file_that_it_reads_from(project, ks):
    project.write({"stages/a.yaml": "from: a.sdm", "a.sdm": "11" + "." * 14})
    assert "a.sdm:1:1: error[clash]" in ks("check", "zoo/stages/a.yaml").err


@pytest.mark.parametrize(("puzzle", "status"), [("1.3", 0), ("1.1", 1)])
@pytest.mark.parametrize("words", [["check", "--format", "json"], ["build", "--explain"]])
def test_the_status_is_the_builds_when_nobody_reads_the_report(project, words, puzzle, status):
    project.write({"stages/a.yaml": f"box: 1x3\npuzzle: {puzzle}\ndifficulty: evil"})
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        ran = subprocess.run([sys.executable, "-m", "kidsudoku", *words, project.path], stdout=pipe, stderr=pipe)
    assert ran.returncode == status
