"""One picture is one theme, however it was compressed."""

import hashlib
import io
import shutil
import sqlite3
from contextlib import closing

import pytest
from kidsudoku_plugins.share.server.uploads.pixels import pixels_digest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from kidsudoku.formats import decode_pack
from servers import Store, pack
from support import ROOT, ProjectFolder, atlas_files, image_bytes
from tiers import breadth

RELEASE = ROOT / "tests/fixtures/release-0.1"


def saved_again(png, **options):
    return image_bytes(Image.open(io.BytesIO(png)), **options)


def compressed(art, level):
    return art | {"themes/zoo.png": saved_again(art["themes/zoo.png"], compress_level=level)}


def send(api, owner, content, path="/campaigns"):
    return api.post(path, content=content, headers=owner)


def theme_ids(api):
    return [item["id"] for item in api.get("/themes").json()["items"]]


def pictures_in(folder):
    return {path.name for path in (folder / "blobs").iterdir() if path.read_bytes().startswith(b"\x89PNG")}


@pytest.fixture
def released(tmp_path):
    """The data of a server of release 0.1, and today's pack of the campaign in it."""
    shutil.copytree(RELEASE / "server/blobs", tmp_path / "blobs")
    with closing(sqlite3.connect(tmp_path / "kidsudoku.sqlite")) as database:
        database.executescript((RELEASE / "server/database.sql").read_text("utf-8"))
        (theme_id,) = database.execute("SELECT id FROM themes").fetchone()
    project = ProjectFolder(shutil.copytree(RELEASE / "project", tmp_path / "project"))
    old = decode_pack((RELEASE / "campaign.pcd").read_bytes())[0]
    assert project.packed().theme_of().atlas.png != old.theme_of().atlas.png
    return Store.in_folder(tmp_path), theme_id, project.output("campaign.pcd")


def test_only_the_compression_does_not_count():
    png = atlas_files("zoo")["themes/zoo.png"]
    words, dotted = PngInfo(), Image.open(io.BytesIO(png))
    words.add_text("Author", "Class 2")
    dotted.putpixel((0, 0), (1, 2, 3, 4))
    same = [saved_again(png, compress_level=0), saved_again(png, optimize=True)]
    others = [saved_again(png, pnginfo=words), image_bytes(dotted), png + b"more"]
    assert [pixels_digest(each) == pixels_digest(png) for each in same + others] == [True, True, False, False, False]


def test_a_theme_in_other_bytes_is_stored_once_and_stays_taken_down(tmp_path):
    store, art = Store.in_folder(tmp_path), atlas_files("zoo")
    first, second = store.tokens("first", "second")
    with store.serving() as api:
        theme = send(api, first, pack("Zoo", compressed(art, 9)), "/themes").json()
        pictures = pictures_in(tmp_path)
        assert send(api, second, pack("Zoo", compressed(art, 1)), "/themes").json() == theme
        campaign = send(api, second, pack("Mine", compressed(art, 1))).json()
        path = f"/campaigns/{campaign['id']}"
        assert send(api, second, pack("Mine", compressed(art, 0)), f"{path}/versions").json() == campaign
        assert (theme_ids(api), pictures_in(tmp_path)) == ([theme["id"]], pictures)

        served = api.get(f"{path}/campaign.pcd").content
        assert served[24:] == pack("Mine", compressed(art, 9))[24:]
        assert api.get(path).json()["sha256"] == hashlib.sha256(served).hexdigest()

        store.command("takedown", theme["id"])
        store.command("gc")
        assert send(api, second, pack("Again", compressed(art, 3))).status_code == 422


@breadth
def test_a_theme_of_the_first_release_keeps_its_id_when_it_is_built_today(released, tmp_path):
    store, theme_id, content = released
    pictures = pictures_in(tmp_path)
    with store.serving() as api:
        campaign = send(api, *store.tokens("other"), content).json()
        assert [each["id"] for each in api.get(f"/campaigns/{campaign['id']}").json()["themes"]] == [theme_id]
        assert (theme_ids(api), pictures_in(tmp_path)) == ([theme_id], pictures)


@breadth
def test_a_theme_whose_files_were_cleared_can_come_back_in_other_bytes(tmp_path):
    store, art = Store.in_folder(tmp_path), atlas_files("zoo")
    (owner,) = store.tokens("owner")
    with store.serving() as api:
        campaign = send(api, owner, pack("Zoo", compressed(art, 9))).json()
        api.delete(f"/campaigns/{campaign['id']}", headers=owner)
        store.command("gc")
        send(api, owner, pack("Zoo", compressed(art, 1)))
        (theme_id,) = theme_ids(api)
        assert api.get(f"/themes/{theme_id}/atlas.png").content == compressed(art, 1)["themes/zoo.png"]
