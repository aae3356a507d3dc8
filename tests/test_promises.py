"""What programs and users have from a release keeps working. Never change the fixtures; add new ones."""

import ast
import importlib
import json
import shutil

import pytest
from kidsudoku_plugins.play.saved_game import decode_game
from playwright.sync_api import expect

from kidsudoku import load_campaign
from kidsudoku.formats import decode_pack
from servers import Store
from support import ROOT, ProjectFolder, line
from surface import FIXTURES, MODULES, added_lines, constant_lines, released_lines, surface
from systems import not_on_windows

RELEASE = FIXTURES / "release-0.1"


def keeps(now, released):
    """Python may gain optional arguments at the end of a line, and a command may gain flags anywhere."""
    if released.startswith("ks-"):
        return now.partition(":")[0] == released.partition(":")[0] and set(released.split()) <= set(now.split())
    more = now.removeprefix(f"{released} ").split() if now.startswith(f"{released} ") else None
    return now == released or (more is not None and all(word.endswith("=") for word in more))


@pytest.mark.parametrize(
    ("now", "released", "is_kept"),
    [
        ("f a b= *c=", "f a", True),
        ("f a b", "f a", False),
        ("f b= a=", "f a=", False),
        ("fg a=", "f", False),
        ("N = (1, 2)", "N = (1,)", False),
        ("ks-play: --new --old", "ks-play: --old", True),
        ("ks-play: --new", "ks-play: --old", False),
    ],
)
def test_what_counts_as_keeping_a_line(now, released, is_kept):
    assert keeps(now, released) == is_kept


def test_every_released_name_argument_and_constant_is_kept():
    lines = [*surface(), *constant_lines()]
    assert [old for old in released_lines() if not any(keeps(now, old) for now in lines)] == []


def test_what_is_added_to_the_surface_is_pinned_on_purpose():
    assert added_lines() == (FIXTURES / "public-surface-added.txt").read_text("utf-8").splitlines()


def words_and_stages(campaign):
    themes = [(each.name, each.symbols, each.picture_names, each.author) for each in campaign.themes]
    return campaign.title, campaign.author, campaign.theme, themes, campaign.stages


def built_project(tmp_path):
    project = ProjectFolder(shutil.copytree(RELEASE / "project", tmp_path / "project"))
    assert project.build(strict=True).ok
    return project


def test_a_source_tree_builds_the_campaign_in_its_pack(tmp_path):
    built = decode_pack(built_project(tmp_path).output("campaign.pcd"))[0]
    assert words_and_stages(built) == words_and_stages(decode_pack((RELEASE / "campaign.pcd").read_bytes())[0])


def test_a_pack_opens_whole():
    campaign, diagnostics = load_campaign((RELEASE / "campaign.pcd").read_bytes())
    assert (campaign.title, campaign.theme_of().picture_names, diagnostics) == ("Früh 数独", ("dot", "bar", "peak"), [])
    assert [(stage.title, line(stage.givens)) for stage in campaign.stages[:2]] == [("Row", "1.3"), ("Open", "1..")]
    assert (len(campaign.stages), campaign.stages[0].id, line(campaign.stages[1].solution)) == (6, 7, "132")


def test_the_games_file_opens_whole_and_is_written_as_it_was(tmp_path):
    stored = (RELEASE / "campaign.dat").read_bytes()
    campaign, diagnostics = load_campaign(stored)
    givens = [line(stage.givens) for stage in campaign.stages]
    assert (len(givens), givens[:2], givens[-1], diagnostics) == (6, ["1.3", "1.."], "1.3..41221.3.32.", [])
    assert built_project(tmp_path).output("game/data/campaign.dat") == stored


def test_a_browsers_progress_opens_whole(page, tmp_path):
    page.goto((built_project(tmp_path) / "build/web/index.html").as_uri())
    stored = json.loads((RELEASE / "browser-storage.json").read_bytes())
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    expect(page.locator(".stage.done")).to_have_count(1)
    expect(page.locator(".stage.done")).to_contain_text("Row")
    page.locator(".stage").last.tap()
    expect(page.locator("#candidates")).to_have_attribute("aria-pressed", "true")
    page.locator("#candidates").tap()
    expect(page.locator(".cell")).to_have_text([*"1234", "", *"41221", "", "3", "", *"32", ""])
    page.locator("#redo").tap()
    expect(page.locator('[data-cell="4"]')).to_have_text("3")


def test_a_saved_game_opens_whole():
    game = decode_game((RELEASE / "game.ssg").read_bytes(), "game.ssg")
    assert (line(game.state.marks), game.state.possible(2), len(game.history)) == ("31..", [4], 4)
    game.redo()
    assert line(game.state.marks) == "314."


@not_on_windows("ks-server needs POSIX, which Windows lacks")
def test_a_servers_data_opens_whole(tmp_path):
    with Store.copied_from(RELEASE / "server", tmp_path).serving() as api:
        (item,) = api.get("/campaigns?q=数独").json()["items"]
        assert (
            api.get(f"/campaigns/{item['id']}/campaign.pcd").content[24:]
            == (RELEASE / "campaign.pcd").read_bytes()[24:]
        )
        assert api.get("/themes?q=peak").json()["items"][0]["name"] == "shapes"
        token = (RELEASE / "server/token").read_text().strip()
        assert api.delete(f"/campaigns/{item['id']}", headers={"Authorization": f"Bearer {token}"}).status_code == 204


def test_our_plugins_import_only_names_that_are_exported():
    """import-linter sees modules, and not the names in them."""
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "plugins").rglob("*.py"))
    imports = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    used = {(node.module, name.name) for node in imports if node.module in MODULES for name in node.names}
    assert len(used) > 50
    assert [(module, name) for module, name in used if name not in importlib.import_module(module).__all__] == []
