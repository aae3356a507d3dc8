"""A campaign's book, and the page that says how it stands."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from kidsudoku.formats import slug

from ..books import State, book_name
from .pages import page
from .service import Shared, Version, tagged

router = APIRouter(prefix="/campaigns/{id}", include_in_schema=False)
_STATUSES = {"ready": 200, "making": 202, "waiting": 202, "failed": 503, "too-large": 404}


@router.get("/book")
async def book_page(request: Request, service: Shared, row: Version) -> Response:
    return _state_page(request, row, await service.books.ask_for(row))


@router.get("/book.pdf")
async def book(request: Request, service: Shared, row: Version) -> Response:
    state = await service.books.ask_for(row)
    if state != "ready":
        return _state_page(request, row, state)
    name = book_name(row.sha256)
    response = await run_in_threadpool(tagged, request, name, lambda: service.blobs.get(name), "application/pdf")
    response.headers["Content-Disposition"] = (
        f"attachment; filename*=UTF-8''{quote(slug(row.about['title']) or 'book')}.pdf"
    )
    return response


def _state_page(request: Request, row: Any, state: State) -> Response:
    response = page("book.html", request, _STATUSES[state], row=row, state=state)
    response.headers["Cache-Control"] = "no-store"
    if response.status_code == 202:
        # Going on to the file itself would leave this page in view, still saying that it is being made.
        response.headers.update({"Refresh": f"2; url=book?version={row.version}", "Retry-After": "2"})
    return response
