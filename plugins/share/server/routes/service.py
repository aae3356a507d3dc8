"""What the routes of one worker share."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from kidsudoku import __version__

from ..books import Books
from ..listing import catalogue
from ..listing.terms import terms_for
from ..settings import Refusal, Settings
from ..store.blobs import open_blobs
from ..store.database import Database
from ..store.parts import put_together
from ..workers import Workers

_REMEMBERED_BYTES = 64 << 20


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.blobs = open_blobs(settings.blobs)
        self.workers = Workers()
        self.books = Books(self.database, self.blobs, self.pack_of)
        self._made: dict[str, dict[str, bytes]] = {}

    async def close(self) -> None:
        await self.books.close()
        self.workers.close()
        self.database.engine.dispose()

    def read(self, query: Callable[..., Any], *arguments: Any) -> Any:
        with self.database.reading() as connection:
            return query(connection, *arguments)

    def pack_of(self, row: Any) -> bytes:
        return put_together(row.parts, self.blobs, row.campaign)

    async def made_of_pack(
        self, request: Request, row: Any, make: Callable[[bytes], dict[str, bytes]], name: str, kind: str
    ) -> Response:
        """Answer with one of the files that a worker makes of a version. Recent results are remembered."""
        tag = f"{row.sha256}-{make.__name__}-{__version__}"
        files: dict[str, bytes] = {}
        if not _is_known(request, tag):
            files = self._made.pop(tag, {}) or await self.workers.run(make, await run_in_threadpool(self.pack_of, row))
            self._made[tag] = files
            while sum(len(content) for each in self._made.values() for content in each.values()) > _REMEMBERED_BYTES:
                del self._made[next(iter(self._made))]
            if name not in files:
                raise Refusal(404, "there is no such page")
        return tagged(request, tag, lambda: files[name], kind)


def _is_known(request: Request, tag: str) -> bool:
    return f'"{tag}"' in request.headers.get("if-none-match", "")


def tagged(request: Request, tag: str, content: Callable[[], bytes], kind: str) -> Response:
    """Caches may keep the file but must ask each time, or a takedown would not reach them."""
    headers = {"ETag": f'"{tag}"', "Cache-Control": "no-cache"}
    return Response(None, 304, headers) if _is_known(request, tag) else Response(content(), 200, headers, kind)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _identity(id: Annotated[str, Path(max_length=100)]) -> str:
    """PostgreSQL takes no NUL in text, and no id has one."""
    return id.lower().replace("\0", " ")


Shared = Annotated[Service, Depends(_service)]
Identity = Annotated[str, Depends(_identity)]
Words = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]
Number = Annotated[int | None, Query(ge=1, lt=2**31)]
Limit = Annotated[int, Query(ge=1, le=100)]


def _public_version(service: Shared, campaign: Identity, version: Number = None) -> Any:
    return service.read(catalogue.public_version, campaign, version)


Version = Annotated[Any, Depends(_public_version)]


async def _campaign_terms(
    q: Words = "", size: Words = "", level: Words = "", language: Words = "", rule: Words = ""
) -> list[str]:
    return terms_for(q, size=size, level=level, language=language, rule=rule)


CampaignTerms = Annotated[list[str], Depends(_campaign_terms)]
