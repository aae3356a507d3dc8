"""The book that the gallery offers."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from kidsudoku_plugins.share.server.books import MOST_STAGES, Books
from kidsudoku_plugins.share.server.store.blobs import Folder
from kidsudoku_plugins.share.server.store.database import Database

from servers import Store, pack, publish


def test_a_book_is_made_once_in_the_background_and_goes_with_its_campaign(tmp_path):
    store = Store.in_folder(tmp_path)
    (owner,) = store.tokens("one")
    with store.serving() as api:
        campaign = publish(api, owner, pack("Zoo <b>"))["id"]
        address = f"{api.site}/campaigns/{campaign}"
        assert f"/campaigns/{campaign}/book.pdf?version=1" in api.get(address).text
        first = api.get(f"{address}/book.pdf")
        assert (first.status_code, "is being made" in first.text, "<b>" in first.text) == (202, True, False)
        while (page := api.get(f"{address}/book")).status_code == 202:
            time.sleep(0.2)
        assert "is ready" in page.text
        store.run("gc")
        assert api.get(f"{address}/book.pdf").content.startswith(b"%PDF")

        api.delete(f"/campaigns/{campaign}", headers=owner)
        assert api.get(f"{address}/book.pdf").status_code == 404
        store.run("gc")
        assert list((tmp_path / "blobs").iterdir()) == []


def test_every_worker_knows_what_is_being_made_and_what_has_failed(tmp_path):
    def row(name, stages=1):
        return SimpleNamespace(sha256=name, campaign=name, about={"stages": stages})

    async def states(database):
        is_let_go = asyncio.Event()

        async def fail(*_):
            await is_let_go.wait()
            raise MemoryError

        one, other = (Books(database, Folder(tmp_path / "blobs"), lambda _: b"") for _ in range(2))
        one._workers.run = fail
        seen = [await one.ask_for(row("a")), await other.ask_for(row("a")), await one.ask_for(row("b"))]
        is_let_go.set()
        await one.close()
        seen += [await other.ask_for(row("a")), await other.ask_for(row("c", MOST_STAGES + 1))]
        await other.close()
        return seen

    database = Database(f"sqlite:///{tmp_path}/data.sqlite")
    with ThreadPoolExecutor(1) as thread:  # Playwright may have its own event loop running in this one.
        seen = thread.submit(asyncio.run, states(database)).result()
    assert seen == ["making", "making", "waiting", "failed", "too-large"]
    database.engine.dispose()
