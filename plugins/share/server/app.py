"""Putting the routes together. Each worker makes its own app, and keeps nothing that matters in it."""

import json
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler, request_validation_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy import select
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from kidsudoku import __version__

from ..protocol import API
from .routes import api, pages, playing, printing
from .routes.addressing import Addressing
from .routes.service import Service, Shared
from .settings import Refusal, Settings

SETTINGS_VARIABLE = "KS_SERVER_SETTINGS"
_POLICY = (
    "default-src 'none'; img-src 'self'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}


def create_app() -> FastAPI:
    """uvicorn calls this without arguments in each worker, so the settings come through the environment."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.service = Service(Settings(**json.loads(os.environ[SETTINGS_VARIABLE])))
        yield
        await app.state.service.close()

    # The interactive docs would load their scripts from another site.
    app = FastAPI(title="Kid Sudoku sharing", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.include_router(api.router)
    app.include_router(pages.router)
    app.include_router(playing.router)
    app.include_router(printing.router)
    app.get("/healthz")(health)
    app.middleware("http")(_add_policy)
    app.add_middleware(Addressing)
    app.exception_handler(Refusal)(_refuse)
    app.exception_handler(HTTPException)(_answer_unknown)
    app.exception_handler(RequestValidationError)(_answer_malformed)
    app.exception_handler(OSError)(_answer_broken_store)
    app.exception_handler(ClientDisconnect)(lambda request, cause: Response(status_code=400))
    return app


def health(service: Shared) -> dict[str, str]:
    """Answer 200 when the database and the blobs do."""
    try:
        service.read(lambda connection: connection.execute(select(1)).all())
        service.blobs.check()
    except Exception as cause:
        raise Refusal(503, "the database or the blobs cannot be reached") from cause
    return {"status": "ok"}


async def _add_policy(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    response = await answer(request)
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A browser takes the headers of a 304 for those of the page that it has kept.
    if response.status_code == 304:
        del response.headers["Content-Security-Policy"]
    else:
        response.headers.setdefault("Content-Security-Policy", _POLICY)
    return response


def _is_for_programs(request: Request) -> bool:
    path: str = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    return path.startswith((API, "/healthz"))


async def _answer_unknown(request: Request, cause: HTTPException) -> Response:
    if _is_for_programs(request):
        return await http_exception_handler(request, cause)
    return await _refuse(request, Refusal(cause.status_code, "there is no such page"))


async def _answer_malformed(request: Request, cause: RequestValidationError) -> Response:
    if _is_for_programs(request):
        return await request_validation_exception_handler(request, cause)
    return await _refuse(request, Refusal(422, "something in this address is mistyped, or too long"))


async def _answer_broken_store(request: Request, cause: OSError) -> Response:
    logging.getLogger("uvicorn.error").error("The blobs cannot be used: %s", cause)
    return await _refuse(request, Refusal(503, "the server cannot reach its files just now"))


async def _refuse(request: Request, refusal: Refusal) -> Response:
    if _is_for_programs(request):
        body = {"detail": refusal.detail, "diagnostics": refusal.diagnostics}
        return JSONResponse(body, refusal.status, _HEADERS.get(refusal.status))
    return pages.page("trouble.html", request, refusal.status, trouble=refusal.detail)
