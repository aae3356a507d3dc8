import pytest

from support import FOUR, FOUR_SOLVED, ONE_ROW, line

TALL_BOXES = "2135643546214612536453121264355321.6"


@pytest.mark.parametrize(
    ("stage", "code", "position"),
    [
        ("box: 4x4\npuzzle: 1.3.", "bad-shape", (1, 6)),
        ("box: 2x2\npuzzle: [1.3, .4.]", "bad-shape", (2, 9)),
        ("box: 2x2\nsize: 3x3\npuzzle: 1.3......", "bad-shape", (2, 7)),
        ("puzzle: |\n  1.3.\n  .4122\n  21.3\n  .32.", "ragged-row", (3, 7)),
        ("puzzle: |\n  1.3\n  .412\n  21.3\n  .32.", "ragged-row", (2, 5)),
        ("puzzle: |\n  1.3.\n  .4o2\n  21.3\n  .32.", "bad-symbol", (3, 5)),
        ("box: 1x3\npuzzle: '1 . 4'", "bad-symbol", (2, 14)),
        (f"{ONE_ROW}solution: 1.3", "bad-solution", (3, 12)),
        (f"{ONE_ROW}solution: 133", "bad-solution", (3, 12)),
        ("box: 1x3\npuzzle: 1..\nunique: no\nsolution: 213", "bad-solution", (4, 11)),
        (f"{ONE_ROW}solution: 1234", "bad-shape", (3, 11)),
        (f"puzzle: {TALL_BOXES}", "box-turned", (1, 11)),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(project, stage, code, position):
    assert project.write({"stages/a.yaml": stage}).problems() == [(code, "stages/a.yaml", *position)]


def test_a_clash_points_at_both_cells(project):
    problem = project.write(
        {"stages/a.yaml": "puzzle:\n  - . . 2 .\n  - ....\n  - [0, 0, 2, 0]\n  - ...."}
    ).only_problem()
    assert problem.message == "column 3 has two 2s"
    assert [(place.line, place.column) for place in (problem.place, *problem.also)] == [(2, 9), (4, 12)]


def test_the_hint_for_turned_boxes_mends_the_stage(project):
    assert "`box: 3x2`" in project.write({"stages/a.yaml": f"puzzle: {TALL_BOXES}"}).only_problem().hint
    assert project.write({"stages/a.yaml": f"box: 3x2\npuzzle: {TALL_BOXES}"}).problems() == []


def test_a_written_solution_is_packed_as_written(project):
    stages = f"box: 1x3\npuzzle: 1..\nunique: no\nsolution: 132\n---\n{FOUR}solution: {FOUR_SOLVED}"
    packed = project.write({"stages/a.yaml": stages}).packed().stages
    assert [line(stage.solution) for stage in packed] == ["132", FOUR_SOLVED]


def test_a_repeated_id_is_an_error_that_shows_both(project):
    problem = project.write({"stages/a.yaml": f"id: 7\n{ONE_ROW}", "stages/b.yaml": f"id: 7\n{FOUR}"}).only_problem()
    assert (problem.code, problem.place.file, problem.also[0].file) == (
        "duplicate-id",
        "stages/b.yaml",
        "stages/a.yaml",
    )


def test_a_repeated_puzzle_is_a_warning_and_gets_its_own_id(project):
    project.write({"stages/a.yaml": f"{ONE_ROW}---\n{ONE_ROW}"})
    assert project.problems() == [("duplicate-puzzle", "stages/a.yaml", 5, 9)]
    assert len({stage.id for stage in project.packed().stages} - {None}) == 2


def test_a_campaign_needs_a_stage(project):
    assert project.only_problem().code == "no-stages"
