"""Texts by language, and chapters: no edit loses or misplaces one."""

import pytest
from kidsudoku_plugins.studio.art.openmoji import search

import kidsudoku
from kidsudoku.words import in_language, words_in
from studios import Tab
from support import ONE_ROW
from tiers import breadth

REQUEST = "size: 4x4\ngenerate: {count: 2, difficulty: easy}\n"


def loaded(project, language="en"):
    campaign, diagnostics = kidsudoku.load_campaign(project.path)
    assert not kidsudoku.errors_in(diagnostics)
    return in_language(campaign, language)


@pytest.fixture
def bilingual(studio, project):
    files = {
        "campaign.yaml": "title: {Deutsch: Hof, en: Farm}\nlanguages: [German]\n",
        "stages/01.yaml": f"title: One\n{ONE_ROW}",
        "stages/02.yaml": f"chapter: {{en: Week, de: Woche}}\ntitle: {{en: Two, de: Zwei}}\n{REQUEST}",
    }
    return Tab(studio, project.write(files))


def test_a_text_is_changed_in_one_language_and_keeps_the_others(studio, bilingual, project):
    assert bilingual.state()["languages"] == ["en", "de"]
    assert "Farm" in [each["title"] for each in studio.get("library").json()["campaigns"]]
    bilingual.edit("set_campaign_key", path=["title"], value="Bauernhof", language="de")
    assert "{Deutsch: Bauernhof, en: Farm}" in (project / "campaign.yaml").read_text()
    bilingual.edit("set_stage_key", 0, path=["title"], value="Eins", language="de")
    assert bilingual.titles()[0] == {"en": "One", "de": "Eins"}
    bilingual.edit("set_stage_key", 0, path=["title"], value=None, language="de")
    assert bilingual.titles()[0] == "One"


@breadth
def test_plain_texts_stay_in_their_language_when_another_becomes_the_campaigns(bilingual, project):
    theme = bilingual.edit("add_emoji", theme="", chars=list("🦉🦊🐻🐼"))
    bilingual.edit("set_theme_key", theme=theme, path=["pictures", "owl.svg"], value="Ollie")
    bilingual.edit("set_languages", languages=["de", "en"])
    bilingual.edit("set_stage_key", 0, path=["title"], value="Eins", language="de")
    bilingual.edit("name_picture", theme=theme, key="owl.svg", name="Otto", language="de")
    assert bilingual.state()["languages"] == ["de", "en"]
    assert bilingual.titles()[0] == {"en": "One", "de": "Eins"}
    assert [loaded(project, tag).themes[0].picture_names[0] for tag in ("en", "de")] == ["Ollie", "Otto"]


def test_a_request_keeps_its_translations_through_every_edit(bilingual, project):
    bilingual.edit("set_request", 1, title="Pair", shape=[2, 2, 4, 4], request={"count": 2}, language="en")
    bilingual.edit("duplicate", 1)
    bilingual.edit("freeze", 1)
    assert [(each.chapter, each.title) for each in loaded(project, "de").stages[1:]] == [
        ("Woche", f"Zwei {number}") for number in (1, 2, 1, 2)
    ]
    assert [each["startsChapter"] for each in bilingual.state()["entries"]] == [False, True, False, False]
    bilingual.edit("delete", 1)
    assert [loaded(project, tag).stages[1].chapter for tag in ("en", "de")] == ["Week", "Woche"]


@pytest.mark.parametrize("is_one_file", [True, False])
@pytest.mark.parametrize(
    ("edit", "at", "position", "expected"),
    [
        ("delete", 0, None, "Xb Yc d Ze"),
        ("delete", 4, None, "Xa b Yc d"),
        ("duplicate", 2, None, "Xa b Yc c d Ze"),
        ("move", 0, 1, "Xb a Yc d Ze"),
        ("move", 1, 0, "Xb a Yc d Ze"),
        ("move", 0, 3, "Xb Yc d a Ze"),
        ("move", 2, 0, "Xc a b Yd Ze"),
        ("move", 4, 2, "Xa b Ze Yc d"),
        ("move", 4, 1, "Xa e b Yc d"),
    ],
)
def test_a_heading_stays_where_it_is_unless_its_whole_chapter_goes(
    studio, project, is_one_file, edit, at, position, expected
):
    texts = [
        f"chapter: {word[0]}\n" * (len(word) - 1) + f"title: {word[-1]}\n{ONE_ROW}"
        for word in ("Xa", "b", "Yc", "d", "Ze")
    ]
    texts = ["\n---\n".join(texts)] if is_one_file else texts
    tab = Tab(studio, project.write({f"stages/{number}0.yaml": text for number, text in enumerate(texts, 1)}))
    tab.edit(edit, at, **({} if position is None else {"position": position}))
    keys = [entry["keys"] for entry in tab.state()["entries"]]
    assert " ".join(each.get("chapter", "") + each["title"] for each in keys) == expected


@breadth
def test_picked_emoji_have_names_by_language_which_edits_keep(bilingual, project):
    theme = bilingual.edit("add_emoji", theme="", chars=list("🦉🦊🐻🐼"))
    bilingual.edit("name_picture", theme=theme, key="fox.svg", name="Reineke", language="de")
    bilingual.edit("move_picture", theme=theme, key="fox.svg", position=0)
    bilingual.edit("set_theme_key", theme=theme, path=["author"], value="Klasse 2", language="de")
    bilingual.edit("add_emoji", theme=theme, chars=["🦄"])
    names = [loaded(project, tag).themes[0].picture_names[:2] for tag in ("en", "de", "es")]
    assert names == [("fox", "owl"), ("Reineke", "Eule"), ("zorro", "búho")]
    assert loaded(project, "de").themes[0].author.startswith("Klasse 2; Emoji: OpenMoji")


@breadth
def test_a_ready_set_keeps_its_names_when_one_is_changed_or_it_gets_another_credit(bilingual, project):
    bilingual.edit("use_set", name="pets")
    dog, frog = bilingual.get("theme/folder", theme="pets").json()["pictures"][:2]
    assert frog["name"].get("de", "frog") == words_in("de").t("frog")
    bilingual.edit("name_picture", theme="pets", key=dog["key"], name="Rex", language="en")
    bilingual.edit("set_theme_key", theme="pets", path=["author"], value="Class 2", language="en")
    assert loaded(project).themes[0].picture_names[:2] == ("Rex", "frog")
    assert loaded(project, "de").themes[0].picture_names[1] == words_in("de").t("frog")


@pytest.mark.parametrize(
    ("language", "query"),
    [("de", "Eule"), ("es", "buho"), ("zh", "猫头"), ("ja", "ふくろう"), ("ru", "Сова"), ("ar", "بومة"), ("hi", "owl")],
)
def test_emoji_are_found_in_the_authors_language(language, query):
    assert search(query, language)[0] == "🦉"
