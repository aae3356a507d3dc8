"""The files stay the author's, beside other editors and through a crash."""

import pytest
from playwright.sync_api import expect

from studios import Author, Tab, running_studio
from support import ONE_ROW, visible_files
from tiers import breadth


@pytest.mark.parametrize("tabs", [1, 8])
def test_a_save_from_a_text_editor_or_another_tab_shows_at_once(author, page, zoo, tabs):
    author.open(zoo).sees("4 stages")
    zoo.write({"stages/01-a.yaml": f"title: Typed\n{ONE_ROW}"})
    expect(author.field("Title of stage 1")).to_have_value("Typed")
    others = [Author(page.context.new_page(), author.studio).open(zoo) for _ in range(tabs)]
    others[-1].type("Title of stage 2", "From afar")
    for each in (author, *others):
        expect(each.field("Title of stage 2")).to_have_value("From afar")


def test_an_edit_against_a_stale_file_is_refused(author, page, zoo):
    author.open(zoo).press("Open stage 3–4")
    author.field("How many").fill("5")
    theirs = "title: Theirs\nsize: 4x4\ngenerate: {count: 1}\n"
    zoo.write({"stages/03-c.yaml": theirs})
    author.press("Save")
    author.sees("changed somewhere else")
    author.sees("Close this and open it again")
    assert (zoo / "stages/03-c.yaml").read_text() == theirs


def test_a_stale_edit_is_refused_even_before_the_change_is_noticed(tab, zoo):
    for turn in range(10):
        seen = {"stages/01-a.yaml": tab.state()["versions"]["stages/01-a.yaml"]}
        zoo.write({"stages/01-a.yaml": f"title: T{turn}\n{ONE_ROW}"})
        assert tab.attempt("delete", seen, file="stages/01-a.yaml", index=0).status_code == 409
    assert tab.titles() == ["T9", "B", "C"]


def test_undo_never_loses_what_was_typed_elsewhere_since(tab, zoo):
    tab.edit("delete", 2)
    tab.edit("set_stage_key", 0, path=["title"], value="Mine")
    zoo.write({"stages/01-a.yaml": f"title: Theirs\n{ONE_ROW}"})
    assert [tab.post("travel", isUndo=True).status_code for _ in range(2)] == [409, 200]
    assert tab.titles() == ["Theirs", "B", "C"]


def test_a_killed_studio_has_lost_no_edit_that_it_acknowledged(tmp_path, zoo):
    with running_studio(tmp_path / "home") as studio:
        tab = Tab(studio, zoo)
        for turn in range(10):
            tab.edit("set_stage_key", 0, path=["title"], value=f"Turn {turn}")
        studio.process.kill()
    assert len(visible_files(zoo.path)) == 4 and zoo.packed().stages[0].title == "Turn 9"


@breadth
def test_the_page_says_when_the_studio_has_gone(page, tmp_path, zoo):
    with running_studio(tmp_path / "home") as studio:
        author = Author(page, studio).open(zoo)
        author.sees("4 stages")
        other = Author(page.context.new_page(), studio)
        other.page.goto(studio.url)
        other.press("Close the studio")
        assert studio.process.wait(10) == 0
        author.sees("nothing more can be saved")
