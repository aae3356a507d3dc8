"""A teacher's term: groups of pupils, a chapter for each week, and a class list that changes."""

import pytest
from playwright.sync_api import expect

from studios import Author, Tab, running_studio
from support import FOUR
from tiers import breadth

WEEK = "size: 4x4\ngenerate: {count: 2, difficulty: starter, seed: 1}\nrules: [diagonal]\ngroups: [Red]\n"


@pytest.fixture
def term(project):
    return project.write({"stages/a.yaml": f"chapter: Week 1\n{WEEK}"})


def test_a_week_is_made_for_two_groups_and_then_duplicated(author, page, term):
    author.open(term).press("Make puzzles")
    expect(page.get_by_role("checkbox", name="Diagonals")).to_be_checked()
    author.field("Groups of pupils").fill("Blue, red")
    author.press("Add them")
    expect(page.locator(".chip.group")).to_have_text(["Red", "Blue", "Red"])
    author.press("Duplicate the chapter")
    author.sees("8 stages")
    stages = term.packed().stages
    assert [(each.chapter, each.groups) for each in stages[::2]] == [
        (week, groups) for week in ("Week 1", "Week 2") for groups in (("Red",), ("Blue", "Red"))
    ]
    assert len({each.givens for each in stages}) == 8 and all(each.shape.rules for each in stages)

    author.press("Open stage 1–2")
    author.field("Groups of pupils").fill("")
    author.press("Save")
    expect(page.locator(".chip.group")).to_have_count(5)


@pytest.mark.parametrize(
    ("name", "copies"),
    [
        ("Year 2, week 09", ["Year 2, week 10", "Year 2, week 11"]),
        ("Pets", ["Pets 2", "Pets 3"]),
        ("Part 1 (4x4)", ["Part 2 (4x4)", "Part 3 (4x4)"]),
        ("{en: Week 1, ar: الأسبوع ١}", [{"en": "Week 2", "ar": "الأسبوع ٢"}, {"en": "Week 3", "ar": "الأسبوع ٣"}]),
    ],
)
def test_a_chapters_copy_goes_to_the_end_under_the_next_free_name(studio, project, name, copies):
    project.write({"stages/a.yaml": f"chapter: {name}\n{WEEK}---\nchapter: Holidays\n{FOUR}"})
    tab = Tab(studio, project)
    assert [tab.edit("duplicate_chapter", at=0) for _ in copies] == [2, 3]
    assert [each["keys"]["chapter"] for each in tab.state()["entries"][1:]] == ["Holidays", *copies]


@breadth
def test_a_kept_class_list_follows_each_change_until_a_new_one_is_started(author, page, term):
    kept = term / "class-list/pupils.csv"
    author.open(term, "worksheets")
    author.give("Choose a file", {"2b.csv": b"Name,Reg Group,Maths Set,Home Language\nAna,2B,red,Polish\n"})
    author.sees("Those pupils get the campaign's.")
    author.press("Keep the list")
    author.sees("class-list/pupils.csv")
    assert "Ana,Red," in kept.read_text("utf-8-sig")
    page.get_by_role("combobox", name="Chapter").select_option("Week 1")
    author.field("Name of pupil 1").fill("Anna")
    author.go("All campaigns")
    page.go_back()
    expect(author.field("Name of pupil 1")).to_have_value("Anna")
    assert "Anna,Red," in kept.read_text("utf-8-sig")

    author.press("Make the worksheets")
    expect(page.locator(".made a").last).to_have_attribute("download", "Zoo - Week 1 - Answers.pdf")
    author.press("Start a new list")
    author.give("Choose a file", {"3a.csv": b"Bo\n"})
    expect(author.button("Replace the kept list")).to_be_visible()
    author.go("Stages")
    author.saved()
    assert "Anna" in kept.read_text("utf-8-sig")


def test_a_removed_campaign_keeps_its_files_and_can_be_put_back(author, page, studio, term):
    tab = Tab(studio, term)
    page.goto(studio.url)
    page.locator(f"li:has(a[href*='{tab.id}'])").get_by_role("button", name="Remove").click()
    author.sees("Removed campaigns")
    library = studio.get("library").json()
    assert [each["id"] for each in library["removed"]] == [tab.id]
    assert tab.id not in [each["id"] for each in library["campaigns"]]
    assert len(term.packed().stages) == 2
    author.press("Put back")
    expect(page.locator(f"a[href*='{tab.id}']")).to_be_visible()


@breadth
def test_closing_from_a_campaign_says_first_what_would_be_lost(page, tmp_path, term):
    with running_studio(tmp_path / "home") as studio:
        author = Author(page, studio).open(term, "worksheets")
        author.give("Choose a file", {"2b.csv": b"Ana\n"})
        author.sees("1 pupil")
        author.press("Close the studio")
        author.sees("The class list has not been kept")
        author.press("Cancel")
        author.press("Keep the list")
        author.press("Close the studio")
        author.sees("Everything is saved")
        assert studio.process.wait(30) == 0
