"""Texts by language, chapters and a project's own words, on their way through a server."""

import pytest
from kidsudoku_plugins.share.server.settings import Refusal
from kidsudoku_plugins.share.server.uploads.examining import examine

from kidsudoku import Campaign, Resource
from kidsudoku.formats import encode_pcd
from servers import ROW, Store, titles, token_in
from support import FOUR, ONE_ROW, ProjectFolder, atlas_files
from tiers import breadth

WELSH = 'msgid "Well done!"\nmsgstr "Da iawn!"\n'
THEME = (
    "author: {en: Class 1, es: Clase 1}\nlicense: CC0-1.0\npictures: {1.png: {en: cat, es: gato, zh: 猫}, 2.png: dog}"
)
FARM = {
    "campaign.yaml": (
        "title: {en: The farm, es: La granja, zh: 快乐农场}\n"
        "description:\n  en: For the small.\n  es: Para pequeños.\n"
        "languages: [es, zh-CN, Deutsch, cy]\ntheme: zoo\n"
    ),
    "stages/a.yaml": f"chapter: {{en: Week 1, es: Semana 1}}\ntitle: {{en: Cow, es: Vaca}}\n{ONE_ROW}---\n{FOUR}",
    "languages/cy.po": WELSH,
    "themes/zoo/theme.yaml": THEME,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    store = Store.in_folder(tmp_path_factory.mktemp("languages"))
    with store.serving() as api:
        api.tokens = [token_in(each) for each in store.tokens("one", "two")]
        yield api


def test_a_campaign_is_found_played_fetched_and_copied_in_all_its_languages(site, ks, project, tmp_path, monkeypatch):
    monkeypatch.setenv("KS_SERVER", site.site)
    monkeypatch.setenv("KS_TOKEN", site.tokens[0])
    ran = ks("publish", project.write({**FARM, **atlas_files("zoo")}))
    assert ran.status == 0, ran.err
    link = ran.out.split()[-1]

    for words in ("granja", "农场", "pequenos"):
        assert titles(site, q=words) == ["The farm"], words
    for language in ("en", "Spanish", "zh", "zh-CN", "zh_Hans", "de", "Deutsch", "cy"):
        assert titles(site, language=language) == ["The farm"], language
    assert titles(site, language="fr") == []
    assert all(f"<li>{name}</li>" in site.get(link).text for name in ("English", "Español", "Deutsch", "Cymraeg"))
    assert 'value="zh"' in site.get(site.site).text
    assert site.get(f"{link}/play").content == project.outputs()["web/index.html"]

    assert ks("get", link, "--out", "copy").status == 0
    copy = ProjectFolder(tmp_path / "copy")
    assert (copy.build().ok, copy.outputs()["campaign.pcd"]) == (True, project.outputs()["campaign.pcd"])
    assert (copy / "languages/cy.po").read_text("utf-8") == WELSH

    monkeypatch.setenv("KS_TOKEN", site.tokens[1])
    new_link = ks("publish", copy, "--new").out.split()[-1]
    credit = f'Based on "The farm" ({project.packed().id}).'
    expected = {"en": f"For the small. {credit}", "es": f"Para pequeños. {credit}"}
    assert {each.language: each.text for each in copy.packed().translations if each.key == "description"} == expected
    assert site.get(f"/campaigns/{new_link.split('/')[-1]}").json()["translations"]["description"] == expected
    assert "version 1" in ks("publish", copy).out


@breadth
def test_a_theme_keeps_its_names_and_its_first_credit_in_every_language(site, ks, project, tmp_path, monkeypatch):
    monkeypatch.setenv("KS_SERVER", site.site)
    art = {"campaign.yaml": "title: Pets\ntheme: pets", "stages/a.yaml": ONE_ROW}
    project.write({**art, **atlas_files("pets", symbols=4)})
    for token, words in zip(site.tokens, (THEME, THEME.replace("Clase 1", "Copión")), strict=True):
        monkeypatch.setenv("KS_TOKEN", token)
        link = ks("publish", project.write({"themes/pets/theme.yaml": words}), "--theme", "pets").out.split()[-1]
    assert link.split("/")[-1] in ks("search", "--themes", "gato").out

    other = ProjectFolder(tmp_path / "other").write(art)
    assert ks("get", link, "--out", other).status == 0
    original = project.write({"themes/pets/theme.yaml": THEME}).packed().theme_of()
    assert other.packed().theme_of() == original

    # The same pictures under another name are another theme, with names of its own.
    renamed = {"campaign.yaml": "title: Pets\ntheme: mine", **atlas_files("mine", symbols=4)}
    other.write(
        {**renamed, "themes/mine/theme.yaml": "author: {en: Me, de: Ich}\npictures: {1.png: {en: cat, de: Katze}}"}
    )
    link = ks("publish", other, "--theme", "mine").out.split()[-1]
    assert site.get(f"/themes/{link.split('/')[-1]}").json()["translations"] == {
        "author": {"en": "Class 1", "es": "Clase 1"},
        "picture 1": {"en": "cat", "de": "Katze"},
    }


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("bad-translation", {"resources": (Resource("words-cy.po", b"<html>"),)}),
        ("bad-translation", {"resources": (Resource("words-cy.po", b"# \xff"),)}),
        ("too-large", {"resources": (Resource("words-cy.po", b"#" * (2**20 + 1)),)}),
        ("bad-resource", {"resources": (Resource("words-.po", b""),)}),
        ("bad-resource", {"resources": (Resource("words-cy.exe", b""),)}),
        ("too-large", {"languages": ("es",) * 51}),
    ],
)
def test_what_is_no_sound_language_is_refused(code, fields):
    with pytest.raises(Refusal) as refusal:
        examine(encode_pcd(Campaign("Farm", (ROW,), **fields)), only_themes=False)
    assert [each["code"] for each in refusal.value.diagnostics] == [code]
