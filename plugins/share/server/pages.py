"""The gallery."""

import re
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from kidsudoku.sudoku import LEVELS

from ..protocol import API
from . import catalogue
from .examining import web_page
from .service import CampaignTerms, Identity, Number, Shared, Words
from .terms import terms_for

router = APIRouter(include_in_schema=False)
_FILES = Path(__file__).with_name("templates")
_TEMPLATES = Environment(loader=FileSystemLoader(_FILES), autoescape=True, trim_blocks=True, lstrip_blocks=True)
_PAGE_POLICY = re.compile(rb'<meta http-equiv="Content-Security-Policy" content="([^"]+)"')
_PER_PAGE = 24


def page(template: str, request: Request, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(api=API, request=request, **values), status)


@router.get("/")
def gallery(request: Request, service: Shared, wanted: CampaignTerms, after: Number = None) -> Response:
    return page(
        "gallery.html", request, found=service.read(catalogue.find_campaigns, wanted, after, _PER_PAGE), levels=LEVELS
    )


@router.get("/campaigns/{id}")
def campaign_page(request: Request, service: Shared, campaign: Identity, version: Number = None) -> Response:
    return page("campaign.html", request, campaign=service.read(catalogue.describe_campaign, campaign, version))


@router.get("/campaigns/{id}/play")
async def play(request: Request, service: Shared, campaign: Identity, version: Number = None) -> Response:
    response = await service.made_of_pack(request, campaign, version, web_page, "text/html")
    # The page names its own script by its hash, and so does the header. An unchanged one keeps its old header.
    own = _PAGE_POLICY.search(bytes(response.body[:2000]))
    response.headers["Content-Security-Policy"] = own[1].decode().replace("'self' ", "") if own else ""
    return response


@router.get("/themes")
def theme_gallery(request: Request, service: Shared, q: Words = "", after: Number = None) -> Response:
    return page("themes.html", request, found=service.read(catalogue.find_themes, terms_for(q), after, _PER_PAGE))


@router.get("/themes/{id}")
def theme_page(request: Request, service: Shared, theme: Identity) -> Response:
    return page("theme.html", request, theme=service.read(catalogue.describe_theme, theme))


@router.get("/style.css")
def style() -> Response:
    return Response((_FILES / "style.css").read_bytes(), media_type="text/css")
