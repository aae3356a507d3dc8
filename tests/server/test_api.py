"""The API over real HTTP, on SQLite with a folder, and on PostgreSQL with S3 and two workers."""

import hashlib
import http.client
import io
import os
import signal
import struct
import threading
import uuid
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from kidsudoku_plugins.share.server.store.database import Database
from kidsudoku_plugins.share.server.store.tables import metadata

from kidsudoku import Campaign, Resource
from kidsudoku.formats import decode_pack, encode_dat, encode_pcd
from servers import ROW, pack, publish, titles
from support import atlas_files
from tiers import breadth


def test_the_migrations_give_todays_tables(store):
    database = Database(store.database)
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    database.engine.dispose()


def test_a_pack_comes_back_with_its_new_uuid_and_nothing_else_changed(api, owners):
    art = atlas_files("plain")
    sent = pack("Plain", art)
    answer = publish(api, owners[0], sent)
    assert (answer["version"], answer["url"]) == (1, f"{api.site}/campaigns/{answer['id']}")
    assert publish(api, owners[0], sent) == answer
    got = api.get(f"/campaigns/{answer['id']}/campaign.pcd")
    assert got.content == sent[:8] + uuid.UUID(answer["id"]).bytes[::-1] + sent[24:]
    assert api.get(f"/campaigns/{answer['id']}").json()["sha256"] == hashlib.sha256(got.content).hexdigest()
    game = api.get(f"/campaigns/{answer['id']}/game.zip")
    archive = zipfile.ZipFile(io.BytesIO(game.content))
    assert (archive.read("data/campaign.dat"), archive.read("res/plain.png")) == (
        encode_dat([ROW]),
        art["themes/plain.png"],
    )
    assert [api.get(each.url, headers={"If-None-Match": each.headers["ETag"]}).status_code for each in (got, game)] == [
        304
    ] * 2


def test_only_the_owner_adds_versions_or_withdraws_and_versions_never_change(api, owners):
    path = f"/campaigns/{publish(api, owners[0], pack('Old'))['id']}"
    strangers = [{}, {"Authorization": "Bearer wrong"}, owners[1]]
    assert [api.post(f"{path}/versions", content=pack("X"), headers=each).status_code for each in strangers] == [
        401,
        401,
        403,
    ]
    assert [api.delete(path, headers=each).status_code for each in strangers] == [401, 401, 403]
    assert [publish(api, owners[0], pack(title), f"{path}/versions")["version"] for title in ("New", "New", "Old")] == [
        2,
        2,
        3,
    ]
    assert [decode_pack(api.get(f"{path}/campaign.pcd?version={n}").content)[0].title for n in (1, 2)] == ["Old", "New"]
    assert api.delete(path, headers=owners[0]).status_code == 204
    assert {api.get(path + rest).status_code for rest in ("", "/campaign.pcd?version=1", "/game.zip")} == {404}


def test_search_finds_any_script_by_facets_and_in_pages(api, owners):
    for title, language in (("给孩子的数独游戏", "zh-Hans"), ("Весёлые зверята", "ru"), ("Löwen 100%\0", "de")):
        publish(api, owners[0], pack(title, language=language, author="Polyglot"))
    assert [titles(api, q=words) for words in ("数独", "ЗВЕР", "lowen polyglot", "独数", "%")] == [
        ["给孩子的数独游戏"],
        ["Весёлые зверята"],
        ["Löwen 100%\ufffd"],
        [],
        [],
    ]
    assert titles(api, q="polyglot", language="zh", size="1x3", level="starter") == ["给孩子的数独游戏"]
    assert titles(api, q="polyglot", level="evil") == []
    first = api.get("/campaigns?q=polyglot&limit=2").json()
    rest = api.get("/campaigns", params={"q": "polyglot", "after": first["next"]}).json()
    assert (len(first["items"]), len(rest["items"]), rest["next"]) == (2, 1, None)
    assert [
        api.get(path).status_code for path in ("/campaigns/%00", "/campaigns?size=%00", f"/themes?after={2**70}")
    ] == [404, 422, 422]


def giant_texture():
    art = atlas_files("giant")
    png = art["themes/giant.png"]
    return art | {"themes/giant.png": png[:16] + struct.pack(">I", 5000) + png[20:]}


UNSOUND = {
    "bad-pack": pack("Cut")[:-3],
    "no-stages": pack("Empty", stages=()),
    "unfinished-stage": pack("Wrong", stages=[replace(ROW, solution=bytes([1, 1, 3]))]),
    "missing-frame": pack("Few", atlas_files("few", 2)),
    "unknown-theme": pack("Bare", stages=[replace(ROW, theme="absent")]),
    "bad-resource": encode_pcd(Campaign("Code", (ROW,), resources=(Resource("run.py", b"1"),))),
    "too-large": pack("Many", stages=[ROW] * 2001),
    "too-large texture": pack("Giant", giant_texture()),
}


@pytest.mark.parametrize("code", UNSOUND)
def test_an_unsound_pack_is_refused_with_the_pipelines_diagnostics(api, owners, code):
    response = api.post("/campaigns", content=UNSOUND[code], headers=owners[0])
    assert (response.status_code, response.json()["diagnostics"][0]["code"]) == (422, code.split()[0])


def test_a_body_that_is_too_large_is_refused_before_it_is_sent(api, owners):
    with closing(http.client.HTTPConnection(api.base_url.host, api.base_url.port, timeout=30)) as connection:
        connection.request("POST", "/api/v1/campaigns", headers={**owners[0], "Content-Length": str(21 << 20)})
        assert connection.getresponse().status == 413
    assert api.post("/campaigns", content=(bytes(1 << 20) for _ in range(21)), headers=owners[0]).status_code == 413


def test_tokens_are_made_and_revoked_and_sign_up_is_closed(api, store):
    owner = {"Authorization": f"Bearer {store.command('token', 'create', 'brief').splitlines()[-1]}"}
    publish(api, owner, pack("Brief"))
    store.command("token", "revoke", "brief")
    assert api.post("/campaigns", content=pack("More"), headers=owner).status_code == 401
    assert api.post("/accounts", json={"name": "me"}).status_code == 403


def test_a_takedown_closes_every_route_to_the_files_and_spares_borrowed_art(api, store, owners):
    art = atlas_files("rude", 7)
    first, second, third = (publish(api, owners[n > 0], pack(f"Rude {n}", art))["id"] for n in range(3))
    (theme,) = api.get("/themes?q=rude").json()["items"]
    assert (theme["author"], len(api.get(f"/themes/{theme['id']}").json()["campaigns"])) == ("Class 2", 3)
    store.command("takedown", third)
    assert api.post("/campaigns", content=pack("Rude 2", art), headers=owners[0]).status_code == 422
    assert titles(api, q="rude") == ["Rude 1", "Rude 0"]
    assert api.get(f"{api.site}/campaigns/{first}/play").is_success

    store.command("takedown", first)
    paths = [f"/themes/{theme['id']}{rest}" for rest in ("", "/atlas.png", "/preview.png")]
    paths += [
        f"{api.site}/campaigns/{first}/play",
        f"/campaigns/{second}/campaign.pcd",
        f"/campaigns/{second}/game.zip",
    ]
    assert ({api.get(path).status_code for path in paths}, titles(api, q="rude")) == ({404}, [])
    assert (
        api.post("/campaigns", content=pack("Again", atlas_files("renamed", 7)), headers=owners[1]).status_code == 422
    )


def test_an_open_server_holds_everything_back_and_keeps_to_its_rate_and_quota(new_store, tmp_path):
    store = new_store("reviewed")
    with store.serving("--open", "--rate", "5", "--quota", "1") as api:
        owner = {"Authorization": f"Bearer {api.post('/accounts', json={'name': 'Class 3'}).json()['token']}"}
        assert api.post("/accounts", json={"name": "Class 3"}).status_code == 409
        answer = publish(api, owner, pack("First", atlas_files("held")))
        path = f"/campaigns/{answer['id']}"
        assert (answer["status"], api.get(path).status_code, api.get("/themes").json()["items"]) == ("pending", 404, [])
        assert "First" in store.command("review", "list")
        store.command("review", "fetch", 1, tmp_path / "look")
        assert (tmp_path / "look/index.html").is_file()
        store.command("review", "approve", answer["id"])
        publish(api, owner, pack("Second", atlas_files("later", 5)), f"{path}/versions")
        alone = publish(api, owner, pack("alone", atlas_files("alone", 4), stages=()), "/themes")
        assert (titles(api), [each["name"] for each in api.get("/themes").json()["items"]]) == (["First"], ["held"])
        assert [api.get(each).status_code for each in (f"{path}?version=2", f"/themes/{alone['id']}")] == [404, 404]

        over_quota = api.post("/campaigns", content=pack("Long", description="x" * 2**20), headers=owner)
        assert (over_quota.status_code, "1 MB" in over_quota.text) == (429, True)
        assert [api.post("/campaigns", content=pack(title), headers=owner).status_code for title in "ab"] == [201, 429]


@pytest.mark.parametrize("count", [8, 50])
@breadth
def test_publishers_at_once_lose_nothing_through_a_kill_a_clearing_and_a_backup(new_store, tmp_path, count):
    store, art = new_store(f"busy{count}"), atlas_files("common")
    owners, acknowledged, enough = store.tokens(*(f"p{n}" for n in range(count))), {}, threading.Event()
    with store.serving() as api, ThreadPoolExecutor(count) as pool:

        def send(owner, title):
            acknowledged[publish(api, owner, pack(title, art))["id"]] = title

        def send_until_killed(owner, title):
            with suppress(httpx.TransportError):
                for number in range(20):
                    send(owner, f"{title} {number}")
                    if len(acknowledged) > count * 1.3:
                        enough.set()

        list(pool.map(send, owners, map(str, range(count))))
        assert len(acknowledged) == len(titles(api, limit=100)) == count
        senders = [pool.submit(send_until_killed, owner, f"late {n}") for n, owner in enumerate(owners[:8])]
        assert enough.wait(60)
        os.killpg(api.process.pid, signal.SIGKILL)
        assert [sender.result() for sender in senders] == [None] * 8

    store.command("gc")
    store.command("backup", tmp_path / "backup")
    restored = new_store(f"restored{count}")
    restored.command("restore", tmp_path / "backup")
    with restored.serving() as api:
        visible = {item["id"]: item["title"] for item in api.get("/campaigns?limit=100").json()["items"]}
        assert acknowledged.items() <= visible.items()
        for campaign_id, title in visible.items():
            assert api.get(f"/campaigns/{campaign_id}/campaign.pcd").content[24:] == pack(title, art)[24:]
    stored = [path.read_bytes() for path in (tmp_path / "backup/blobs").iterdir()]
    assert sum(art["themes/common.png"] in blob for blob in stored) == 1
