"""For a child who does not read: a hand that shows how, a voice, sounds, the path, and pencil marks."""

import itertools

import pytest
from playwright.sync_api import expect

from playing import cell, centre, open_corner, open_stage, put, tile
from support import FOUR, ONE_ROW
from tiers import breadth

# A headless browser has neither voices nor a loudspeaker, so this notes what the page asks of them.
EARS = """
window.heard = [];
window.notes = 0;
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text, lang, voice }) => heard.push([text, lang, voice.name]);
speechSynthesis.getVoices = () => [
    { name: "cloud", lang: "en-US", localService: false, default: true },
    { name: "cloud", lang: "de-DE", localService: false },
    { name: "british", lang: "en-GB", localService: true },
    { name: "cantonese", lang: "zh-HK", localService: true },
    { name: "mandarin", lang: "zh_CN", localService: true },
];
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};
"""
OWN_CHINESE = 'msgid "Look at row {number}."\nmsgstr "看第{number}行"\n\nmsgid "cat"\nmsgstr "猫咪"\n'


def heard(page):
    return page.evaluate("heard.splice(0)")


def test_hints_and_names_are_spoken_by_a_local_voice_until_the_tablet_is_muted(page, project):
    page.add_init_script(EARS)
    open_stage(page, project, f"theme: animals\n{FOUR}")
    heard(page)
    tile(page, 2).tap()
    cell(page, 0).tap()
    cell(page, 1).tap()
    for _ in range(3):
        page.locator("#hint").tap()
    page.locator("#say").tap()
    reason = "Only one cell of row 1 is empty, and pig is the one that is missing."
    sentences = ["cat", "dog", "Look at row 1.", "What could go here?", reason, reason]
    assert heard(page) == [[text, "en-GB", "british"] for text in sentences]
    assert page.evaluate("notes") > 0

    page.locator("#play .mute").tap()
    page.reload()
    put(page, 3, 4)
    page.locator("#hint").tap()
    assert (heard(page), page.evaluate("notes"), page.locator("#say").is_visible()) == ([], 0, False)

    page.locator("#play .mute").tap()
    open_corner(page)
    page.get_by_label("Read hints and names aloud").uncheck()
    page.go_back()
    page.locator("#hint").tap()
    assert (heard(page), page.evaluate("notes") > 0) == ([], True)


@pytest.mark.parametrize(
    ("language", "expected"), [("zh", [["猫咪", "zh_CN", "mandarin"], ["看第1行", "zh_CN", "mandarin"]]), ("de", [])]
)
@breadth
def test_the_voice_is_of_the_pages_language_and_never_one_on_a_server(page, project, language, expected):
    page.add_init_script(EARS)
    files = {"campaign.yaml": f"title: Zoo\nlanguage: {language}", "languages/zh.po": OWN_CHINESE}
    open_stage(page, project, f"theme: animals\n{ONE_ROW}", **files)
    tile(page, 2).tap()
    page.locator("#hint").tap()
    assert heard(page)[-2:] == expected


def test_a_hand_shows_a_newcomer_a_right_move(page, project):
    def shown_move():
        ends = page.locator("#demonstration path").get_attribute("d")[1:].split("L")
        return [pytest.approx(dict(zip("xy", map(float, end.split()), strict=True)), abs=1) for end in ends]

    open_stage(page, project, f"{FOUR}---\n{ONE_ROW}")
    assert shown_move() == [centre(tile(page, 3)), centre(cell(page, 4))]
    cell(page, 1).tap()
    assert shown_move() == [centre(tile(page, 2)), centre(cell(page, 1))]
    tile(page, 2).tap()
    expect(page.locator("#hand")).to_be_hidden()

    open_stage(page, project, f"{FOUR}---\n{ONE_ROW}", 1)
    expect(page.locator("#carried")).to_have_text("2")
    put(page, 1, 2)
    open_stage(page, project, f"{FOUR}---\n{ONE_ROW}---\nbox: 1x3\npuzzle: .21", 2)
    expect(page.locator("#hand")).to_be_hidden()


def test_pencil_marks_are_the_childs_own_and_can_be_undone(page, project):
    open_stage(page, project, "puzzle: .4....2....11...")
    expect(page.locator("#pencil")).to_have_attribute("aria-pressed", "false")
    page.locator("#pencil").tap()
    cell(page, 0).tap()
    for symbol in (4, 2, 3):
        tile(page, symbol).tap()
    page.keyboard.press("3")
    page.reload()
    expect(cell(page, 0)).to_have_accessible_name("row 1, column 1, empty, in pencil: 2, 4")
    expect(page.locator(".conflict")).to_have_count(0)
    labels = []
    for key in ("z", "2", "Backspace", "Backspace", "z"):
        cell(page, 0).press(key)
        labels.append(cell(page, 0).get_attribute("aria-label").removeprefix("row 1, column 1, "))
    assert labels == [
        "empty, in pencil: 2, 3, 4",
        "2",
        "empty, in pencil: 2, 3, 4",
        "empty",
        "empty, in pencil: 2, 3, 4",
    ]
    page.locator("#reset").tap()
    expect(page.locator(".notes")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_map_is_one_path_through_the_chapters(page, project, language):
    requests = [
        f"- {{chapter: C{count}, size: 4x4, generate: {{count: {count}, seed: {count}}}}}" for count in (7, 1, 4)
    ]
    config = {"campaign.yaml": f"title: Zoo\nlanguage: {language}"}
    open_stage(page, project, "\n".join(["- {box: 1x3, puzzle: 1.3}", *requests]), **config)
    put(page, 1, 2)
    page.locator("#to-map").tap()
    expect(page.locator("#stages h2")).to_have_text(["C70 / 7", "C10 / 1", "C40 / 4"])
    expect(page.locator(".stage").nth(1)).to_have_attribute("aria-current", "step")
    for width in (320, 768):
        page.set_viewport_size({"width": width, "height": 3000})
        expect(page.locator(".face")).to_have_count(13)
        expect(page.locator("ol").first).to_have_css("--across", str(width // 150))
        boxes = page.locator("#stages li").evaluate_all("all => all.map(each => each.getBoundingClientRect())")
        assert boxes[0]["right" if language == "ar" else "left"] == pytest.approx(width * (language == "ar"), abs=5)
        for one, following in itertools.pairwise(boxes):
            sides = ("left", "right") if following["top"] > one["top"] else ("right", "left")
            facing = zip(("left", "right"), sides, strict=True)
            assert any(one[own] == pytest.approx(following[other], abs=1) for own, other in facing)
    assert len(set(page.locator(".face svg").evaluate_all("all => all.map(each => each.innerHTML)"))) == 13
