"""Data of release 0.1 on either database, and blobs that are not there."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import httpx
from alembic import command
from alembic.config import Config
from kidsudoku_plugins.share import server
from kidsudoku_plugins.share.server.store.blobs import open_blobs
from sqlalchemy import JSON, Boolean, MetaData, create_engine, insert

from servers import Store, pack, publish, titles
from support import ROOT
from tiers import breadth

RELEASE = ROOT / "tests/fixtures/release-0.1"


def fill_as_released(store, old, blobs):
    """Copy the rows of a SQLite database of release 0.1, and a folder of blobs, into any store."""
    engine, tables = create_engine(store.database.replace("postgresql:", "postgresql+psycopg:")), MetaData()
    config = Config()
    config.set_main_option("script_location", str(Path(server.__file__).with_name("store") / "migrations"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        tables.reflect(connection)
        for table in tables.sorted_tables:
            names = ", ".join(f'"{column.name}"' for column in table.c)
            for row in old.execute(f"SELECT {names} FROM {table.name}") if table.name != "alembic_version" else ():
                values = {column.name: typed(column, value) for column, value in zip(table.c, row, strict=True)}
                connection.execute(
                    insert(table).values({key: each for key, each in values.items() if each is not None})
                )
    engine.dispose()
    with mock.patch.dict(os.environ, store.environment):
        for path in blobs.iterdir():
            open_blobs(store.flags[-1]).put(path.name, path.read_bytes())


def typed(column, value):
    if isinstance(column.type, JSON):
        return value and json.loads(value)
    return bool(value) if isinstance(column.type, Boolean) else value


@breadth
def test_the_first_releases_data_migrates_whole(new_store):
    store = new_store("released")
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((RELEASE / "server/database.sql").read_text("utf-8"))
        fill_as_released(store, old, RELEASE / "server/blobs")
        (theme_id, credit), (before,) = (
            old.execute("SELECT id, about FROM themes").fetchone(),
            old.execute("SELECT about FROM uploads").fetchone(),
        )
    owner = {"Authorization": f"Bearer {(RELEASE / 'server/token').read_text().strip()}"}
    with store.serving() as api:
        (item,) = api.get("/campaigns?q=数独").json()["items"]
        assert {**json.loads(before), "sample": item["sample"]}.items() <= item.items()
        assert item["sample"]["theme"] == theme_id
        size, levels = next(iter(item["levels_by_size"].items()))
        assert titles(api, size=size, level=levels[0]) == [item["title"]]
        assert api.get("/themes").json()["items"] == [{"id": theme_id, **json.loads(credit)}]

        store.run("takedown", item["id"])
        assert titles(api) == []
        store.run("takedown", item["id"], "--undo")
        store.run("gc")
        served = api.get(f"/campaigns/{item['id']}/campaign.pcd").content
        assert served[24:] == (RELEASE / "campaign.pcd").read_bytes()[24:]
        assert publish(api, owner, pack("Next"), f"/campaigns/{item['id']}/versions")["version"] == 2


def test_blobs_that_are_not_there_are_named_and_unhealthy(new_store):
    store = new_store("missing")
    place, endpoint = store.flags[-1], store.environment.get("AWS_ENDPOINT_URL")
    is_bucket = place.startswith("s3:")
    with httpx.Client(trust_env=False) as http:
        if is_bucket:
            store = Store(store.database, "s3://absent/blobs", store.environment)
            for words in ("gc", "serve"):
                status, said = store.run(words)
                assert (status, "s3://absent/blobs: there is no such bucket" in said) == (3, True), said
            http.put(f"{endpoint}/absent").raise_for_status()
        with store.serving() as api:
            if is_bucket:
                http.delete(f"{endpoint}/absent").raise_for_status()
            else:
                shutil.rmtree(place)
            assert api.get(f"{api.site}/healthz").status_code == 503
