"""Each version's book: made in the background when it is first asked for, and then kept among the blobs."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, Literal

from sqlalchemy import delete, insert, select
from starlette.concurrency import run_in_threadpool

from kidsudoku import load_campaign, render

from ..protocol import sha256
from .store.blobs import Blobs
from .store.database import Database
from .store.tables import attempts
from .workers import LONGEST_SECONDS, Workers

MOST_STAGES = 500
State = Literal["ready", "making", "waiting", "failed", "too-large"]
_SECONDS_AFTER_FAILURE = 3600


def book_name(pack_sha256: str) -> str:
    """A book is named after its pack and not its own bytes, so no table need say where it is."""
    return sha256(f"book of {pack_sha256}".encode())


def book_of(pack: bytes) -> bytes:
    (book,), _ = render(load_campaign(pack)[0], "book")
    return book.content


class Books:
    """Makes one at a time, in a process of its own, so that no upload or play page waits for a book.

    All workers see what is being made, or has failed, by a row of `attempts` whose time is when that stops being true.
    """

    def __init__(self, database: Database, blobs: Blobs, pack_of: Callable[[Any], bytes]) -> None:
        self._database, self._blobs, self._pack_of = database, blobs, pack_of
        self._workers = Workers()
        self._turn = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._task:
            await asyncio.wait([self._task])
        self._workers.close()

    async def ask_for(self, row: Any) -> State:
        """Say how a version's book stands, after starting on it if it is time to."""
        name = book_name(row.sha256)
        if row.about["stages"] > MOST_STAGES:
            return "too-large"
        if await run_in_threadpool(self._blobs.has, name):
            return "ready"
        async with self._turn:
            state = await run_in_threadpool(self._claim, name, self._task is None or self._task.done())
            if state is None:
                self._task = asyncio.create_task(self._make(row, name))
        return state or "making"

    def _claim(self, name: str, is_free: bool) -> State | None:
        """Return None once the making is this worker's."""
        states: dict[str, State] = {f"making {name}": "making", f"failed {name}": "failed"}
        noted = select(attempts.c.who).where(attempts.c.who.in_(states), attempts.c.time > time.time())
        with self._database.writing() as connection:
            if who := connection.scalar(noted):
                return states[who]
            if self._blobs.has(name):
                return "ready"
            if not is_free:
                return "waiting"
            connection.execute(insert(attempts).values(who=f"making {name}", time=time.time() + LONGEST_SECONDS))
        return None

    async def _make(self, row: Any, name: str) -> None:
        has_failed = False
        try:
            book = await self._workers.run(book_of, await run_in_threadpool(self._pack_of, row))
            await run_in_threadpool(self._blobs.put, name, book)
        except Exception:
            logging.getLogger("uvicorn.error").exception("The book of %s could not be made", row.campaign)
            has_failed = True
        await run_in_threadpool(self._release, name, has_failed)

    def _release(self, name: str, has_failed: bool) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(attempts).where(attempts.c.who == f"making {name}"))
            if has_failed:
                until = time.time() + _SECONDS_AFTER_FAILURE
                connection.execute(insert(attempts).values(who=f"failed {name}", time=until))
