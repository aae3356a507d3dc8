"""A takedown says what it costs, spares our own art, and can be undone."""

import shutil
import sys
from importlib.resources import files
from types import SimpleNamespace

import pytest
from kidsudoku_plugins.share.server.store.database import Database
from kidsudoku_plugins.share.server.store.tables import themes
from sqlalchemy import update

from kidsudoku import load_campaign
from server_art import laid_out_again, own_art
from servers import pack, publish, titles
from tiers import breadth


@pytest.fixture(scope="module")
def sea(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sea") / "starter"
    campaign, _ = load_campaign(shutil.copytree(files("kidsudoku.cli") / "starter", folder))
    (atlas,) = (theme.atlas for theme in campaign.themes if theme.name == "sea")
    return {"themes/sea.plist": atlas.plist, "themes/sea.png": atlas.png}


def two_with_one_theme(api, owners, name):
    return [publish(api, owner, pack(f"{name} {n}", own_art(name))) for n, owner in enumerate(owners)]


def theme_of(api, answer):
    return api.get(f"/campaigns/{answer['id']}").json()["themes"][0]


@breadth
def test_our_own_art_is_nobodys_upload_in_any_layout(api, store, owners, sea):
    for number, art in enumerate((sea, laid_out_again(sea))):
        first, second = (publish(api, each, pack(f"Ours {number} {n}", art)) for n, each in enumerate(owners))
        assert theme_of(api, second)["author"] != "Class 2"
        assert store.run("takedown", first["url"])[0] == 0
        assert titles(api, q=f"ours {number}")[0] == f"Ours {number} 1"
        publish(api, owners[1], pack(f"Fresh {number}", art))
        status, said = store.run("takedown", theme_of(api, second)["id"])
        assert (status, "come with Kid Sudoku" in said) == (1, True)


def test_a_takedown_does_not_block_the_same_new_project_from_another(api, store, owners, sea):
    untouched = pack("My campaign", sea)
    store.run("takedown", publish(api, owners[0], untouched)["id"])
    assert [api.post("/campaigns", content=untouched, headers=each).status_code for each in owners] == [422, 201]


@breadth
def test_our_art_comes_back_where_the_first_release_banned_it(api, store, owners, sea):
    publish(api, owners[0], pack("Before the ban", sea))
    database = Database(store.database)
    with database.writing() as connection:
        connection.execute(update(themes).where(themes.c.is_ours).values(is_ours=False, is_banned=True, frames=None))
    database.engine.dispose()
    store.run("token", "list")
    publish(api, owners[1], pack("After the ban", sea))
    assert len(api.get("/themes?q=sea").json()["items"]) == 1


def test_a_picture_beside_our_frames_is_not_ours(api, store, owners, sea):
    art = laid_out_again(sea, extra="red")
    assert "pictures of `sea`" in store.run("takedown", publish(api, owners[0], pack("Hidden", art))["id"])[1]
    assert api.post("/campaigns", content=pack("More", art), headers=owners[1]).status_code == 422
    publish(api, owners[1], pack("Innocent", sea))


def test_what_else_would_go_is_listed_and_asked_about(api, store, owners, monkeypatch):
    first, second = two_with_one_theme(api, owners, "asked")
    assert f'"asked 1" version 1 ({second["id"]}) from second' in store.run("takedown", first["url"], "--dry-run")[1]
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: "n\n"))
    status, said = store.run("takedown", first["id"])
    assert (status, second["id"] in said, titles(api, q="asked")) == (1, True, ["asked 1", "asked 0"])

    def publish_and_agree():
        publish(api, owners[1], pack("asked 2", own_art("asked")))
        return "y\n"

    sys.stdin.readline = publish_and_agree
    assert "meanwhile" in store.run("takedown", first["id"])[1]
    assert store.run("takedown", first["id"], "--keep-art")[0] == 0
    assert titles(api, q="asked") == ["asked 2", "asked 1"]
    sys.stdin.readline = lambda: "y\n"
    assert (store.run("takedown", first["id"])[0], titles(api, q="asked")) == (0, [])


def test_an_undo_brings_everything_back_until_gc(api, store, owners):
    first, second = two_with_one_theme(api, owners, "undone")
    paths = [f"/campaigns/{second['id']}/campaign.pcd", f"/themes/{theme_of(api, first)['id']}", "/campaigns?q=undone"]
    before = [api.get(path).content for path in paths]
    store.run("takedown", first["id"])
    again = pack("Again", laid_out_again(own_art("undone")))
    assert api.post("/campaigns", content=again, headers=owners[1]).status_code == 422
    assert second["id"] in store.run("takedown", first["id"], "--undo", "--dry-run")[1]
    assert titles(api, q="undone") == []
    assert store.run("takedown", first["url"], "--undo")[0] == 0
    assert [api.get(path).content for path in paths] == before
    publish(api, owners[1], again)
    publish(api, owners[0], pack("undone 2"), f"/campaigns/{first['id']}/versions")

    store.run("takedown", first["id"])
    store.run("gc")
    status, said = store.run("takedown", first["id"], "--undo")
    assert (status, "final" in said, titles(api, q="undone")) == (1, True, [])


def test_an_undo_leaves_what_another_takedown_or_a_withdrawal_covers(api, store, owners):
    first, second = two_with_one_theme(api, owners, "twice")
    theme = theme_of(api, first)["id"]
    for target in (first["id"], theme):
        store.run("takedown", target)
    assert "another takedown" in store.run("takedown", first["id"], "--undo")[1]
    assert titles(api, q="twice") == []
    assert api.delete(f"/campaigns/{second['id']}", headers=owners[1]).status_code == 204
    store.run("takedown", theme, "--undo")
    assert titles(api, q="twice") == ["twice 0"]


@breadth
def test_under_review_an_undo_approves_nothing_and_a_rejection_lasts(new_store, sea, tmp_path):
    store = new_store("held")
    first, second = store.tokens("first", "second")
    with store.serving("--review") as api:
        waiting = publish(api, first, pack("Waiting", sea))
        publish(api, second, pack("Fine", sea))
        store.run("review", "approve", 2)
        store.run("takedown", waiting["id"])
        assert (titles(api), store.run("review", "list")[1]) == (["Fine"], "Nothing is waiting.\n")
        assert store.run("backup", tmp_path / "backup")[0] == 0
        store.run("takedown", waiting["id"], "--undo")
        assert (titles(api), "Waiting" in store.run("review", "list")[1]) == (["Fine"], True)

        store.run("review", "reject", 1)
        for path in ("/campaigns", f"/campaigns/{waiting['id']}/versions"):
            assert "turned it down" in api.post(path, content=pack("Waiting", sea), headers=first).json()["detail"]
        assert store.run("review", "list")[1] == "Nothing is waiting.\n"
        assert publish(api, first, pack("Mended", sea), f"/campaigns/{waiting['id']}/versions")["status"] == "pending"

    restored = new_store("held_again")
    restored.run("restore", tmp_path / "backup")
    restored.run("takedown", waiting["id"], "--undo")
    assert restored.run("review", "fetch", 1, tmp_path / "look")[0] == 0
