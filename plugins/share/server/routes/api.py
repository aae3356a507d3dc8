"""The routes under /api/v1."""

from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool

from kidsudoku.formats import is_safe_name, slug

from ...protocol import API, MAX_UPLOAD_BYTES
from .. import accounts
from ..listing import catalogue, withdrawing
from ..listing.terms import terms_for
from ..settings import Refusal
from ..uploads import publishing
from ..uploads.examining import examine, unpacked
from .service import CampaignTerms, Identity, Limit, Number, Service, Shared, Words, tagged

router = APIRouter(prefix=API)
_BINARY = "application/octet-stream"
_PACK_BODY = {
    "requestBody": {"required": True, "content": {_BINARY: {"schema": {"type": "string", "format": "binary"}}}}
}
_SIGN_UPS = ""
"""Sign-ups share one rate, under a name that no account can have."""


class SignUp(BaseModel):
    name: str


def _publisher(
    service: Shared, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> str:
    return accounts.account_of(service.database, bearer.credentials if bearer else "")


Publisher = Annotated[str, Depends(_publisher)]


async def _body(request: Request, limit: int) -> bytes:
    too_large = Refusal(413, f"this is larger than the limit of {limit:,} bytes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def _take(request: Request, service: Service, owner: str, campaign: str | None, kind: str) -> dict[str, Any]:
    if campaign:
        await run_in_threadpool(service.read, withdrawing.check_owner, campaign, owner)
    await run_in_threadpool(accounts.count_attempt, service.database, owner, service.settings.rate)
    pack = await _body(request, MAX_UPLOAD_BYTES)
    examined = await service.workers.run(examine, pack, kind == "themes")
    upload = publishing.Upload(owner, pack, examined, campaign, only_themes=kind == "themes")
    answer = await run_in_threadpool(publishing.publish, service.database, service.blobs, service.settings, upload)
    return {**answer, "url": f"{request.base_url}{kind}/{answer['id']}"}


@router.post("/campaigns", status_code=201, openapi_extra=_PACK_BODY)
async def publish_campaign(request: Request, service: Shared, owner: Publisher) -> dict[str, Any]:
    """Publish a pack under a new UUID. Sending the same one again gives the same answer."""
    return await _take(request, service, owner, None, "campaigns")


@router.post("/campaigns/{id}/versions", status_code=201, openapi_extra=_PACK_BODY)
async def add_version(request: Request, service: Shared, owner: Publisher, campaign: Identity) -> dict[str, Any]:
    """Add a version to your campaign, unless the pack is the same as its latest."""
    return await _take(request, service, owner, campaign, "campaigns")


@router.delete("/campaigns/{id}", status_code=204)
def withdraw_campaign(service: Shared, owner: Publisher, campaign: Identity) -> None:
    """Withdraw your campaign, with all of its versions."""
    withdrawing.withdraw_campaign(service.database, campaign, owner)


@router.delete("/campaigns/{id}/versions/{version}", status_code=204)
def withdraw_version(
    service: Shared, owner: Publisher, campaign: Identity, version: Annotated[int, Path(ge=1, lt=2**31)]
) -> None:
    """Withdraw one version of your campaign. Its number is not given again."""
    withdrawing.withdraw_version(service.database, campaign, version, owner)


@router.delete("/themes/{id}")
def withdraw_theme(service: Shared, owner: Publisher, theme: Identity) -> dict[str, Any]:
    """Withdraw a theme that you published alone, by its id or its name. `notes` says where it is still seen."""
    return {"status": "withdrawn", "notes": withdrawing.withdraw_theme(service.database, theme, owner)}


@router.post(
    "/accounts",
    status_code=201,
    openapi_extra={"requestBody": {"content": {"application/json": {"schema": SignUp.model_json_schema()}}}},
)
async def sign_up(request: Request, service: Shared) -> dict[str, str]:
    """Make an account, on a server that is open. The token is shown only this once."""
    if not service.settings.open:
        raise Refusal(403, "this server takes no sign-ups; ask its operator for a token")
    await run_in_threadpool(accounts.count_attempt, service.database, _SIGN_UPS, service.settings.rate)
    try:
        name = SignUp.model_validate_json(await _body(request, 1024)).name
    except ValidationError:
        raise Refusal(422, 'send {"name": "..."}') from None
    return {"name": name, "token": await run_in_threadpool(accounts.create_token, service.database, name, True)}


@router.get("/campaigns")
def list_campaigns(service: Shared, wanted: CampaignTerms, after: Number = None, limit: Limit = 20) -> Any:
    """Search, the newest first. For the following page, pass `next` as `after`."""
    return service.read(catalogue.find_campaigns, wanted, after, limit)


@router.get("/campaigns/{id}")
def describe_campaign(service: Shared, campaign: Identity, version: Number = None) -> Any:
    return service.read(catalogue.describe_campaign, campaign, version)


@router.get("/campaigns/{id}/campaign.pcd")
def download_pack(request: Request, service: Shared, campaign: Identity, version: Number = None) -> Response:
    row = service.read(catalogue.public_version, campaign, version)
    # The `get` of release 0.1 would say that this is no pack. It is known by naming a version, and not itself.
    is_first_release = version and request.headers.get("user-agent", "").startswith("Python-urllib/")
    if is_first_release and row.about.get("stages_with_rules"):
        raise Refusal(406, "this campaign has rules that your Kid Sudoku does not know; update Kid Sudoku to get it")
    return _named(tagged(request, row.sha256, lambda: service.pack_of(row), _BINARY), row, "pcd")


@router.get("/campaigns/{id}/game.zip")
async def download_game(request: Request, service: Shared, campaign: Identity, version: Number = None) -> Response:
    """The pack unpacked: the files that the game loads, and every resource under res/."""
    row = await run_in_threadpool(service.read, catalogue.public_version, campaign, version)
    return _named(await service.made_of_pack(request, row, unpacked, "game.zip", "application/zip"), row, "zip")


def _named(response: Response, row: Any, ending: str) -> Response:
    stem = slug(row.about["title"])
    name = f"{stem if is_safe_name(stem) else 'campaign'}-v{row.version}.{ending}"
    response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return response


@router.post("/themes", status_code=201, openapi_extra=_PACK_BODY)
async def publish_theme(request: Request, service: Shared, owner: Publisher) -> dict[str, Any]:
    """Publish the one theme of a pack, which needs no stages."""
    return await _take(request, service, owner, None, "themes")


@router.get("/themes")
def list_themes(service: Shared, q: Words = "", after: Number = None, limit: Limit = 20) -> Any:
    return service.read(catalogue.find_themes, terms_for(q), after, limit)


@router.get("/themes/{id}")
def describe_theme(service: Shared, theme: Identity) -> Any:
    return service.read(catalogue.describe_theme, theme)


@router.get("/themes/{id}/{file}")
def download_theme(
    request: Request, service: Shared, theme: Identity, file: Literal["atlas.plist", "atlas.png", "preview.png"]
) -> Response:
    row = service.read(catalogue.public_theme, theme)
    name = {"atlas.plist": row.plist, "atlas.png": row.png, "preview.png": row.preview}[file]
    return tagged(request, name, lambda: service.blobs.get(name), "image/png" if file.endswith(".png") else _BINARY)
