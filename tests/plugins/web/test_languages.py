"""The page in the child's language."""

import re

import pytest
from playwright.sync_api import expect

from kidsudoku.words import words_in
from playing import address_of, cell, centre, marked, open_corner, open_stage, press_lamp_until, put, tap_when_ready
from pseudo import PSEUDO, english_in, pseudo_po
from support import FOUR, ONE_ROW, ProjectFolder, atlas_files
from tiers import breadth

FARM = "title: {en: The farm, es: La granja}\nlanguages: [es, pt_BR, ar]"
EVERY_WORD = """() => [
    document.title,
    ...[...document.querySelectorAll("main, #unsaved")].map((each) => each.textContent),
    ...[...document.querySelectorAll("*")].flatMap((each) =>
        ["aria-label", "alt", "title", "placeholder"].map((name) => each.getAttribute(name) ?? "")),
].join(" ")"""


@breadth
def test_no_english_is_left_in_a_made_up_language(page, project):
    files = {
        "campaign.yaml": f"title: Зоо\nlanguage: {PSEUDO}\nauthor: Я\nseed: 1",
        f"languages/{PSEUDO}.po": pseudo_po(),
    }
    stages = f"theme: zoo\n{ONE_ROW}---\ntheme: fruits\nchapter: Два\ngenerate: {{difficulty: hard}}"
    open_stage(page, project, stages, **files, **atlas_files("zoo"))
    seen = []

    def look():
        seen.append(page.evaluate(EVERY_WORD))

    page.evaluate("document.querySelector('#language').replaceChildren()")
    look()
    put(page, 1, 1)
    for _ in range(8):
        look()
        tap_when_ready(page.locator("#hint"))
    look()
    page.locator("#to-map").tap()
    tap_when_ready(page.locator(".stage").last)
    for key in ("p", "1"):
        page.locator(".cell:not(.given)").first.press(key)
    page.locator("#candidates").tap()
    press_lamp_until(page, ".ruled-out")
    look()
    page.locator("#play .player").tap()
    page.locator(".choice").last.tap()
    look()
    tap_when_ready(page.locator(".choice").last)
    page.locator("#to-corner").tap()
    page.locator(".gate button").tap()
    look()
    page.go_back()
    open_corner(page)
    page.locator("input[type=file]").set_input_files({"name": "p", "mimeType": "text/plain", "buffer": b"?"})
    expect(page.locator(".news")).not_to_be_empty()
    look()
    (without_scripts,) = re.findall("<noscript><p>(.*)</p>", project.output("web/index.html").decode())
    assert set(english_in(" ".join([*seen, without_scripts]))) <= {PSEUDO}


@pytest.mark.parametrize(("device", "language"), [("es-MX", "es"), ("pt-PT", "pt-BR"), ("de-DE", "en")])
def test_it_starts_in_the_devices_language_if_it_has_it(chromium, project, device, language):
    project.write({"campaign.yaml": FARM, "stages/a.yaml": ONE_ROW}).packed()
    with chromium.new_context(locale=device) as tablet:
        page = tablet.new_page()
        page.goto(address_of(project))
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert page.title() == ("La granja" if language == "es" else "The farm")


def test_a_choice_of_language_is_remembered_and_arabic_mirrors_no_board(page, project):
    def hinted():
        press_lamp_until(page, ".tile.target")
        return marked(page, ".target"), marked(page, ".look"), centre(cell(page, 0))["x"] < centre(cell(page, 1))["x"]

    open_stage(page, project, f"title: {{en: Four, ar: أربعة}}\n{FOUR}", **{"campaign.yaml": FARM})
    in_english = hinted()
    page.locator("#to-map").tap()
    page.locator("#language").select_option(label="العربية")
    page.reload()
    page.locator(".stage").tap()
    expect(page.locator("#stage-title")).to_have_text("1. أربعة")
    assert hinted() == in_english
    assert page.locator("#to-map").bounding_box()["x"] > page.locator("#hint").bounding_box()["x"]
    expect(page.locator("#hint")).to_have_accessible_name(words_in("ar").t("Hint"))


def test_the_starters_page_is_small_and_has_only_its_languages(ks, tmp_path):
    ks("new", "zoo")
    project = ProjectFolder(tmp_path / "zoo")
    project.write({"campaign.yaml": "title: Zoo\ntheme: sea\nlanguages: [ru]"}).packed()
    content = project.output("web/index.html")
    assert len(content) < 250_000
    carried = [tag for tag in ("ru", "zh", "ar") if words_in(tag).t("Well done!").encode() in content]
    assert carried == ["ru"]
    assert words_in("ru").t("Duplicate").encode() not in content
