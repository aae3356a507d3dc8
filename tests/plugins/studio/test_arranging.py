"""The list of stages."""

import random
import re

import pytest
from kidsudoku_plugins.studio.painting.sketches import all_numbers
from kidsudoku_plugins.studio.stages.requests import offer
from playwright.sync_api import expect

import support
from kidsudoku.sudoku import LEVELS, Generator, Impossible, Shape, Wish
from studios import Tab
from support import FOUR, FOUR_GIVENS, ONE_ROW, line, visible_files
from tiers import breadth, one_in


def expect_titles(page, *titles):
    for position, title in enumerate(titles):
        expect(page.locator(".stage-card input").nth(position)).to_have_value(title)
    expect(page.locator(".stage-card")).to_have_count(len(titles))


def test_stages_are_renamed_duplicated_dragged_and_deleted_and_all_of_it_is_undone(author, page, zoo):
    before = visible_files(zoo.path)
    author.open(zoo)
    author.type("Title of stage 2", "no: 1")
    assert (zoo / "stages/02-b.yaml").read_text().endswith(f"  # A favourite.\n{FOUR}")
    author.press("Duplicate")
    expect_titles(page, "A", "A", "no: 1", "C")
    author.button("Move stage 3").drag_to(page.locator(".stage-card").first)
    expect_titles(page, "no: 1", "A", "A", "C")
    author.button("Delete").nth(1).dblclick(delay=60)
    expect_titles(page, "no: 1", "A", "C")
    assert [stage.title for stage in zoo.packed().stages] == ["no: 1", "A", "C 1", "C 2"]

    page.locator("h1").click()
    for _ in range(4):
        page.keyboard.press("Control+z")
    expect_titles(page, "A", "B", "C")
    assert {path: data for path, data in visible_files(zoo.path).items() if "build/" not in path} == before
    author.press("Redo")
    expect_titles(page, "A", "no: 1", "C")


def test_ten_easy_six_by_sixes_are_asked_for_rolled_again_and_turned_into_boards(author, page, zoo):
    author.open(zoo).press("Make puzzles")
    expect(page.get_by_role("radio", name="Evil")).to_be_disabled()
    author.choose("6×6")
    expect(page.get_by_role("radio", name="Evil")).to_be_enabled()
    author.field("How many").fill("10")
    author.press("Add them")
    author.sees("14 stages")
    first = zoo.packed().stages[4:]
    assert {stage.shape.size for stage in first} == {(6, 6)}
    assert [grade.level for grade in zoo.build().curve[4:]] == ["easy"] * 10

    author.press("Roll again", nth=1)
    author.saved()
    rolled = zoo.packed().stages
    assert not {stage.givens for stage in first} & {stage.givens for stage in rolled}
    author.press("Turn into boards to edit", nth=1)
    expect(page.locator(".stage-card")).to_have_count(13)
    assert [(each.id, each.givens) for each in zoo.packed().stages] == [(each.id, each.givens) for each in rolled]
    author.press("Open stage 5")
    author.sees("One solution")


@breadth
def test_a_request_is_changed_in_its_form_and_one_that_cannot_be_had_is_not_saved(author, page, zoo):
    author.open(zoo).press("Open stage 3–4")
    page.get_by_text("Fine-tune").click()
    author.field("Givens in the first").fill("2")
    expect(author.button("Save")).to_be_disabled()
    expect(page.locator("dialog .trouble")).to_contain_text(re.compile(r"sk for \d+ givens"))
    author.field("Givens in the first").fill("")
    author.field("How many").fill("3")
    author.press("Save")
    author.sees("5 stages")
    assert (zoo / "stages/03-c.yaml").read_text() == "title: C\nsize: 4x4\ngenerate: {count: 3, difficulty: easy}\n"


def test_pasted_puzzles_become_stages(author, zoo):
    author.open(zoo).press("Paste")
    author.page.locator("textarea").fill("1\t\t\t4\n\t4\t1\t\n2\t\t\t3\n\t3\t2\t\n")
    author.press("Use them")
    author.sees("5 stages")
    assert [line(zoo.packed().stages[at].givens) for at in (1, 4)] == [FOUR_GIVENS, "1..4.41.2..3.32."]


def test_every_shape_is_offered():
    classic = [(*shape.box, *shape.size) for shape in support.all_shapes()]
    assert sorted(all_numbers()) == sorted([*classic, (1, 5, 5, 5), (1, 7, 7, 7)])


@pytest.mark.parametrize("shape", [Shape(1, 2, 1, 2), Shape(1, 3, 3, 3), Shape(2, 2, 2, 4), Shape(2, 2, 4, 4)], ids=str)
def test_what_is_offered_can_be_had_and_no_other_level(shape):
    for level in LEVELS:
        wish = Wish(shape=shape, difficulty=level, count=offer(shape, {}).get(level, 1))
        if level in offer(shape, {}):
            assert len(set(Generator().generate(wish))) == wish.count
        else:
            with pytest.raises(Impossible):
                list(Generator().generate(wish))


def entry(title):
    return f"# About {title}.\ntitle: {title}\n{ONE_ROW}"


def items(titles):
    return "".join(f"# About {title}.\n- title: {title}\n  box: 1x3\n  puzzle: 1.3\n" for title in titles)


LAYOUTS = {
    "numbered files": {f"stages/0{number}-x.yaml": entry(title) for number, title in enumerate("ABCD", start=1)},
    "named files": {f"stages/{title.lower()}.yaml": entry(title) for title in "ABCD"},
    "one list": {"stages/all.yaml": "# All.\n\n" + items("ABCD")},
    "documents": {"stages/all.yaml": "---\n".join(map(entry, "ABCD"))},
    "folders": {
        "stages/1/a.yaml": entry("A"),
        "stages/1/b.yaml": "# Two.\n\n" + items("BC"),
        "stages/2/d.yaml": entry("D"),
    },
    "listed files": {
        "campaign.yaml": "title: Zoo\nstages: [z.yaml, y.yaml, x.yaml]\n",
        "z.yaml": entry("A"),
        "y.yaml": "# Two.\n\n" + items("BC"),
        "x.yaml": entry("D"),
    },
    "inline": {"campaign.yaml": f"title: Zoo\nstages:\n{items('ABCD')}"},
}


@pytest.mark.parametrize("layout", one_in(7, LAYOUTS))
def test_any_run_of_edits_gives_the_order_that_was_asked_for_and_is_undone_to_the_byte(studio, project, layout):
    before = visible_files(project.write(LAYOUTS[layout]).path)
    tab, titles, chance, steps = Tab(studio, project), list("ABCD"), random.Random(layout), 0
    for turn in range(25):
        at, to = chance.randrange(len(titles) or 1), chance.randrange(len(titles) or 1)
        edit = chance.choice(["move", "move", "duplicate", "delete", "add"]) if titles else "add"
        if edit == "move":
            tab.edit("move", at, position=to)
            titles.insert(to, titles.pop(at))
        elif edit == "duplicate":
            tab.edit("duplicate", at)
            titles.insert(at, titles[at])
        elif edit == "delete":
            tab.edit("delete", at)
            del titles[at]
        else:
            tab.edit("add_request", position=at, title=f"N{turn}", shape=[2, 2, 4, 4], request={"count": 1})
            titles.insert(at, f"N{turn}")
        steps += 1
        assert tab.titles() == titles, (turn, edit, at, to)
    for _ in range(steps):
        tab.post("travel", isUndo=True)
    assert visible_files(project.path) == before
