"""Plain functions as routes: they run on a thread, and what they raise reaches the page in words."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kidsudoku import Problem, error
from kidsudoku.words import LANGUAGES, closest_language

from ..campaigns.library import Library
from ..campaigns.session import Session
from ..problem_view import problem_view

_LARGEST_BODY = 100 << 20


@dataclass(frozen=True, slots=True)
class Call:
    request: Request
    body: bytes

    @property
    def library(self) -> Library:
        library: Library = self.request.app.state.library
        return library

    @property
    def session(self) -> Session:
        return self.library.session(self.request.path_params["campaign"])

    @property
    def language(self) -> str:
        """Return the studio's: the one that was chosen, or else the first of the browser's that we have."""
        wanted = (each.partition(";")[0] for each in self.request.headers.get("accept-language", "").split(","))
        ours = (closest_language(each, LANGUAGES) for each in wanted)
        return self.library.language or next(filter(None, ours), "en")

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    def __getitem__(self, name: str) -> str:
        """Return a part of the path, or of the query."""
        return str(self.request.path_params.get(name, self.request.query_params.get(name, "")))


def route(method: str, path: str, function: Callable[[Call], object]) -> Route:
    """`function` returns a Response, or a value for JSON."""

    async def endpoint(request: Request) -> Response:
        try:
            result = await run_in_threadpool(function, Call(request, await _body_of(request)))
        except Problem as problem:
            return _refused(problem, 409 if problem.diagnostics[0].code == "changed-elsewhere" else 422)
        except (LookupError, TypeError, ValueError) as cause:
            return _refused(Problem(error("internal", f"the studio did not understand this: {cause!r}")), 400)
        return result if isinstance(result, Response) else as_json(json.dumps(result).encode())

    return Route(path, endpoint, methods=[method])


def as_json(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


def _refused(problem: Problem, status: int) -> Response:
    return as_json(json.dumps({"problems": [*map(problem_view, problem.diagnostics[:5])]}).encode(), status)


async def _body_of(request: Request) -> bytes:
    too_large = Problem(error("too-large", f"this file is larger than {_LARGEST_BODY >> 20} MB, which is the limit"))
    if int(request.headers.get("content-length", 0)) > _LARGEST_BODY:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LARGEST_BODY:
            raise too_large
    return bytes(body)
