"""What release 0.2 stored opens whole. Never change the fixtures; add new ones."""

import json
import re
import shutil

import pytest
from kidsudoku_plugins.play.saved_game import decode_game
from playwright.sync_api import expect

from kidsudoku import load_campaign
from kidsudoku.formats import stage_to_json
from playing import address_of, cell, open_corner, tap_when_ready
from servers import Store, titles
from support import ProjectFolder, line
from surface import FIXTURES
from systems import not_on_windows
from tiers import breadth

RELEASE = FIXTURES / "release-0.2"
EXPORTED = json.loads((RELEASE / "stages.json").read_bytes())["stages"]


def stored(name):
    campaign, diagnostics = load_campaign((RELEASE / name).read_bytes())
    assert diagnostics == []
    return campaign


def texts(holder):
    return {(each.key, each.language, each.text) for each in holder.translations}


def contents(campaign):
    """All but the atlas, whose bytes depend on the libraries that drew it."""
    words = [getattr(campaign, key) for key in ("title", "description", "author", "license", "language", "languages")]
    themes = [(each.name, each.symbols, each.picture_names, each.author, texts(each)) for each in campaign.themes]
    catalogues = [each for each in campaign.resources if each.name.endswith(".po")]
    return words, campaign.progress_id, texts(campaign), campaign.theme, themes, catalogues, campaign.stages


def exported(campaign):
    return [
        (each.id, each.title, each.chapter, line(each.givens), line(each.solution), [*each.groups])
        for each in campaign.stages
    ]


def as_exported(stages):
    return [tuple(each[key] for key in ("id", "title", "chapter", "givens", "solution", "groups")) for each in stages]


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    project = ProjectFolder(shutil.copytree(RELEASE / "project", tmp_path_factory.mktemp("release") / "farm"))
    report = project.build()
    assert [each.code for each in report.diagnostics if each.severity == "error"] == []
    return project


def test_a_source_tree_builds_the_campaign_in_its_pack(farm):
    assert contents(load_campaign(farm.output("campaign.pcd"))[0]) == contents(stored("campaign.pcd"))
    for before, now in zip(EXPORTED, json.loads(farm.output("stages.json"))["stages"], strict=True):
        assert before.items() <= now.items()


def test_seeds_with_rules_give_the_same_puzzles_and_ids(tmp_path):
    stages = load_campaign(shutil.copytree(RELEASE / "seeds", tmp_path / "seeds"))[0].stages
    made = [f"{each.id} {each.shape.key} {line(each.givens)}" for each in stages]
    assert made == (RELEASE / "seeds/puzzles.txt").read_text().splitlines()


@pytest.mark.parametrize(("name", "minor", "count"), [("without-rules.pcd", 1, 3), ("campaign.pcd", 2, 11)])
def test_a_pack_opens_whole(name, minor, count):
    campaign = stored(name)
    assert (RELEASE / name).read_bytes()[4:8] == bytes([1, 0, minor, 0])
    assert exported(campaign) == as_exported(EXPORTED[:count])
    assert [{rule.name for rule in each.shape.rules} for each in campaign.stages] == [
        set(each["rules"]) for each in EXPORTED[:count]
    ]
    assert (campaign.languages, campaign.progress_id) == (("es", "zh", "ar"), "0f2a7c91d3b4")
    assert {("title", "zh", "农场"), ("author", "es", "Clase 2")} <= texts(campaign)
    assert {("title", "es", "Fila"), ("chapter", "es", "Semana 1")} <= texts(campaign.stages[0])
    assert ("picture 4", "es", "bloque") in texts(campaign.theme_of())
    assert json.loads(stage_to_json(campaign.stages[0]))["meta"] == EXPORTED[0]["meta"]
    assert "¡Olé!".encode() in next(each.content for each in campaign.resources if each.name == "words-es.po")


def test_stages_as_json_open_whole(project):
    project.write({"campaign.yaml": "title: A\nplugins: [./dots.py]\nstages: [{from: a.json}]"})
    project.write({"a.json": (RELEASE / "stages.json").read_bytes()})
    shutil.copy(RELEASE / "project/dots.py", project.path)
    shutil.copytree(RELEASE / "project/themes", project / "themes")
    campaign, diagnostics = load_campaign(project.path)
    assert (exported(campaign), [each for each in diagnostics if each.severity == "error"]) == (
        as_exported(EXPORTED),
        [],
    )
    packed = stored("campaign.pcd").stages
    assert [(each.shape.key, each.meta) for each in campaign.stages] == [(each.shape.key, each.meta) for each in packed]


def test_a_saved_game_with_rules_opens_whole():
    game = decode_game((RELEASE / "game.ssg").read_bytes(), "game.ssg")
    assert game.state.shape == stored("campaign.pcd").stages[6].shape
    assert (line(game.state.marks), game.state.possible(3), len(game.history)) == ("1.3..4.....3..2.", [4], 3)
    game.redo()
    assert line(game.state.marks)[:4] == "123."


@pytest.mark.parametrize("source", ["browser-storage.json", pytest.param("progress.json", marks=breadth)])
def test_two_players_progress_opens_whole(page, farm, source):
    page.goto(address_of(farm))
    if source == "progress.json":
        open_corner(page)
        page.locator("input[type=file]").set_input_files(RELEASE / source)
        expect(page.locator(".news")).to_contain_text("2 players")
    else:
        kept = json.loads((RELEASE / source).read_bytes())
        page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept); }", kept)
    tab = page.context.new_page()
    tab.goto(address_of(farm))
    tap_when_ready(tab.get_by_role("button", name="fox"))
    expect(tab.locator(".stage.done")).to_contain_text(["Row"])
    tap_when_ready(tab.locator(".stage").nth(6))
    expect(cell(tab, 3)).to_have_accessible_name(re.compile("in pencil: 4"))
    tap_when_ready(tab.locator("#redo"))
    expect(cell(tab, 1)).to_have_accessible_name(re.compile("column 2, 2"))
    open_corner(tab)
    expect(tab.locator("#corner summary")).to_have_text(["Solved: 1 of 11 · 0 hints", "Solved: 1 of 11 · 1 hint"])
    expect(tab.get_by_label("Child's name").last).to_have_value("李")
    tab = page.context.new_page()
    tab.goto(address_of(farm))
    tap_when_ready(tab.get_by_role("button", name="李"))
    expect(tab.locator(".stage.done")).to_contain_text(["Fila"])


@not_on_windows("ks-server needs POSIX, which Windows lacks")
def test_a_servers_data_opens_whole(tmp_path):
    store = Store.copied_from(RELEASE / "server", tmp_path)
    owner = {"Authorization": f"Bearer {(RELEASE / 'server/token').read_text().strip()}"}
    with store.serving() as api:
        (item,) = api.get("/campaigns?q=granja&rule=killer&language=ar").json()["items"]
        for version, name in enumerate(["without-rules.pcd", "campaign.pcd"], start=1):
            served = api.get(f"/campaigns/{item['id']}/campaign.pcd?version={version}").content
            assert served[24:] == (RELEASE / name).read_bytes()[24:]
        assert api.get("/themes?q=block").json()["items"][0]["author"] == "Class 2"
        assert titles(api) == ["The farm"]
        store.run("takedown", "82d62dc9-c3b9-4505-89e0-948d665c4992", "--undo")
        store.run("review", "approve", 4)
        assert api.delete(f"/campaigns/{item['id']}", headers=owner).status_code == 204
        assert titles(api) == ["Waiting", "Taken down"]
