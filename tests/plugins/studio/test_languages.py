"""The studio in its author's language."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from kidsudoku.words import LANGUAGES
from pseudo import english_in, pseudo, pseudo_po
from studios import Author, running_studio
from tiers import breadth

# A diagnostic's English is left out only while it is folded away.
_WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [document.title];
    while (walker.nextNode()) {
        const parent = walker.currentNode.parentElement;
        if (!parent.closest("details:not([open]) > [lang=en], option[lang]")) found.push(walker.currentNode.data);
    }
    for (const name of ["aria-label", "title", "placeholder", "alt"]) {
        document.body.querySelectorAll(`[${name}]`).forEach((node) => found.push(node.getAttribute(name)));
    }
    return found.join("\\n");
}"""


def photo():
    buffer = io.BytesIO()
    Image.new("RGB", (90, 60), "teal").save(buffer, "JPEG")
    return buffer.getvalue()


def ordinary_work(author, t, other_language):
    """Go through every screen and dialog, and yield at each. `t` translates a sentence."""
    page = author.page

    def shown(selector):
        page.locator(selector).first.wait_for()
        return selector

    def dialog(button, content):
        author.press(t(button))
        yield shown(f"dialog {content}")
        page.keyboard.press("Escape")

    page.goto(author.studio.url)
    yield shown(".new-campaign")
    author.press(t("Open a folder"))
    page.locator("dialog input").fill("1")
    author.press(t("Open"))
    yield shown("dialog .notice")
    page.keyboard.press("Escape")
    author.field(t("Title")).fill("123")
    author.press(t("Make my campaign"))
    yield shown(".stage-card .thumbnail")
    author.press(t("Start a chapter here"))
    expect(page.locator(".chapter")).to_have_count(3)
    author.press(t("Remove the chapter's heading"), 1)
    yield shown(".toast")
    author.press(t("Make puzzles"))
    yield shown(".samples .thumbnail")
    page.get_by_text(t("Fine-tune")).click()
    author.field(t("Givens in the first")).fill("2")
    yield shown("dialog .notice")
    page.keyboard.press("Escape")
    author.press(t("Paste"))
    page.locator("dialog textarea").fill("?")
    author.press(t("Use them"))
    yield shown("dialog .notice")
    page.keyboard.press("Escape")
    author.press(t("Draw a board"))
    yield shown("dialog .tile")
    author.press(t("Start drawing"))
    yield shown(".verdict")
    author.go(t("Hand out"))
    yield shown(".notice.error")
    author.go(t("Mend it"))
    page.get_by_role("checkbox", name=t("Sum cages")).check()
    page.locator(".cell").first.click()
    author.field(t("Sum")).fill("9")
    yield shown(".verdict.bad")
    author.field(t("Sum")).fill("2")
    author.press(t("Make it unique"))
    page.get_by_text(t("More about this stage")).click()
    yield shown(".verdict.good")
    author.press(t("Walk through the solution"))
    author.press(t("Next step"))
    yield shown(".walk-sentence img")
    page.keyboard.press("Escape")
    author.go(t("Try it"))
    yield shown(".device:visible")
    author.go(t("Hand out"))
    yield shown("a[download]")
    yield from dialog("Publish…", "input")
    author.go(t("Make worksheets"))
    author.give(t("Choose a file"), {"1": "Имя;Группа\nЯна;1\n;1".encode()})
    yield shown(".stage-groups")
    author.press(t("Start a new list"))
    page.locator("textarea").fill("Яна")
    author.press(t("Make the worksheets"))
    yield shown(".made a")
    author.go(t("Settings"))
    page.locator(f".ticks [value={other_language}]").check()
    yield shown("#text-language")
    page.locator("#text-language").select_option(other_language)
    expect(author.field(t("Title"))).to_have_attribute("placeholder", "123")
    author.field(t("Title")).fill("456")
    author.go(t("Pictures"))
    yield shown(".picture")
    yield from dialog("New set of emoji", ".tile")
    author.give(t("Add photos"), {"1.jpg": photo(), "2": b"?"})
    yield shown(".toast.trouble")
    yield from dialog("Crop", ".crop-frame")
    author.go(t("Stages"))
    yield shown(".stage-card .notice")


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    """The pseudo-language stands in for all. Russian and Arabic suit it, whose emoji have no Latin letters either."""
    folder = tmp_path_factory.mktemp("catalogues")
    for tag in LANGUAGES:
        (folder / f"{tag}.po").write_text(pseudo_po() if tag in ("ru", "ar") else "", "utf-8")
    return folder


@breadth
def test_ordinary_work_shows_no_english_and_a_chosen_language_is_remembered(page, tmp_path, catalogues):
    page.set_extra_http_headers({"Accept-Language": "cy,ru-RU;q=0.9,en;q=0.8"})
    with running_studio(tmp_path / "1", catalogues) as studio:
        author, english = Author(page, studio), set()
        for _ in ordinary_work(author, pseudo, "ar"):
            english |= set(english_in(page.evaluate(_WORDS)))
        # The folder, the pictures' credit, and values that are typed just so.
        as_typed = english_in(f"{studio.home.resolve()} Kid Sudoku MIT https 15mm")
        assert english - set(as_typed) == set()
        folder = Path(author.folder())
        settings = (folder / "campaign.yaml").read_text("utf-8")
        assert all(each in settings for each in ("language: ru", "123", "456"))
        assert f"chapter: {pseudo('First steps')}" in (folder / "stages/stages.yaml").read_text("utf-8")
        author.field(pseudo("Language of the studio")).select_option(label="العربية")
        expect(page.locator("html")).to_have_attribute("dir", "rtl")

    with running_studio(tmp_path / "1", catalogues) as studio:
        Author(page, studio).open(folder)
        second = page.locator(".stage-card input").nth(1)
        expect(second).to_have_value(pseudo("Four boxes"))
        page.locator(".grip").first.press("ArrowLeft")
        expect(second).to_have_value(pseudo("Two boxes"))
        Author(page, studio).open(folder, "stage/4")
        first, next_one = (page.locator(".cell").nth(at).bounding_box() for at in (0, 1))
        assert first["x"] < next_one["x"]
