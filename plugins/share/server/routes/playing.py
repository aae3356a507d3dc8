"""A campaign's play page, and the files beside it that put it on a tablet's home screen."""

import json
import re

from fastapi import APIRouter, Request, Response

from ..uploads.examining import web_files
from .service import Number, Shared, Version

router = APIRouter(prefix="/campaigns/{id}", include_in_schema=False)
_PAGE_POLICY = re.compile(rb'<meta http-equiv="Content-Security-Policy" content="([^"]+)"')


@router.get("/play")
async def play(request: Request, service: Shared, row: Version) -> Response:
    response = await service.made_of_pack(request, row, web_files, "index.html", "text/html")
    # The page names its own script by its hash, and so does the header. An unchanged one keeps its old header.
    own = _PAGE_POLICY.search(bytes(response.body[:2000]))
    response.headers["Content-Security-Policy"] = own[1].decode() if own else ""
    return response


@router.get("/home-screen.webmanifest")
async def manifest(request: Request, service: Shared, row: Version, version: Number = None) -> Response:
    """What is installed from a link to one version stays at that version."""
    kind = "application/manifest+json"
    built = await service.made_of_pack(request, row, web_files, "home-screen.webmanifest", kind)
    if built.status_code == 304:
        return built
    fields, query = json.loads(bytes(built.body)), f"?version={version}" if version else ""
    icons = [icon | {"src": icon["src"] + query} for icon in fields["icons"]]
    del built.headers["Content-Length"]
    fields |= {"start_url": f"play{query}", "scope": "play", "icons": icons}
    return Response(json.dumps(fields), headers=built.headers)


@router.get("/offline-worker.js")
async def worker(request: Request, service: Shared, row: Version) -> Response:
    """It is the same for every campaign, so no publisher has a word in it."""
    response = await service.made_of_pack(request, row, web_files, "offline-worker.js", "text/javascript")
    response.headers["Content-Security-Policy"] = "default-src 'none'; connect-src 'self'"
    return response


@router.get("/{name}.png")
async def icon(request: Request, service: Shared, row: Version, name: str) -> Response:
    return await service.made_of_pack(request, row, web_files, f"{name}.png", "image/png")
