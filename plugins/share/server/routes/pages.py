"""The gallery."""

from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from kidsudoku import rule_kinds
from kidsudoku.drawing import board_drawing
from kidsudoku.formats import board_svg, natural_key
from kidsudoku.sudoku import LEVELS, Shape

from ...protocol import API
from ..books import MOST_STAGES
from ..listing import catalogue
from ..listing.languages import plain_language
from ..listing.terms import languages_of, terms_for
from .service import CampaignTerms, Identity, Number, Shared, Words

router = APIRouter(include_in_schema=False)
_FILES = Path(__file__).with_name("templates")
_TEMPLATES = Environment(loader=FileSystemLoader(_FILES), autoescape=True, trim_blocks=True, lstrip_blocks=True)
_PER_PAGE = 24


def language_name(code: str) -> str:
    """Name a language in itself, as its speakers would look for it."""
    try:
        name = Locale.parse(plain_language(code)).language_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[:1].title() + name[1:]


def rule_title(name: str) -> str:
    """A stranger's rule goes by its name, since two packs could give it two titles."""
    kind = rule_kinds().get(name)
    return kind.title if kind else name.replace("-", " ").capitalize()


def sample_svg(sample: dict[str, Any], api: str) -> Markup:
    """A theme's preview is a row of square pictures, and each given is a window on one of them."""
    preview = escape(f"{api}/themes/{sample['theme']}/preview.png")
    image = f'<image href="{preview}" width="9" height="1" preserveAspectRatio="xMinYMin"/>'
    windows = {each + 1: f'<svg width="100" height="100" viewBox="{each} 0 1 1">{image}</svg>' for each in range(9)}
    drawing = sample.get("drawing") or board_drawing(Shape(*sample["box"], *sample["size"]))
    cells = bytes(map(int, sample["puzzle"].replace(".", "0")))
    return Markup(
        board_svg(drawing, cells, windows if sample["theme"] else None, numbered=sample.get("numbered", False))
    )


_TEMPLATES.filters |= {"language_name": language_name, "languages": languages_of, "sample_svg": sample_svg}
_TEMPLATES.filters["rule_title"] = rule_title
_TEMPLATES.globals["most_book_stages"] = MOST_STAGES


def page(template: str, request: Request, status: int = 200, **values: Any) -> HTMLResponse:
    root = request.scope.get("root_path", "")
    return HTMLResponse(
        _TEMPLATES.get_template(template).render(values, request=request, root=root, api=root + API), status
    )


@router.get("/")
def gallery(request: Request, service: Shared, wanted: CampaignTerms, after: Number = None) -> Response:
    found, facets = service.read(catalogue.find_campaigns, wanted, after, _PER_PAGE), service.read(catalogue.facets)
    # What was asked for stays in view, even where nothing has it any more.
    for key, values in facets.items():
        if (asked := request.query_params.get(key)) and asked not in values:
            values.append(asked)
    choices = {
        "size": [(size, size.replace("x", "×")) for size in sorted(facets["size"], key=natural_key)],
        "level": [(level, level.capitalize()) for level in LEVELS if level in facets["level"]],
        "rule": sorted(((name, rule_title(name)) for name in facets["rule"]), key=lambda pair: pair[1]),
        "language": sorted(((code, language_name(code)) for code in facets["language"]), key=lambda pair: pair[1]),
    }
    return page("gallery.html", request, found=found, choices=choices)


@router.get("/campaigns/{id}")
def campaign_page(request: Request, service: Shared, campaign: Identity, version: Number = None) -> Response:
    return page("campaign.html", request, campaign=service.read(catalogue.describe_campaign, campaign, version))


@router.get("/themes")
def theme_gallery(request: Request, service: Shared, q: Words = "", after: Number = None) -> Response:
    return page("themes.html", request, found=service.read(catalogue.find_themes, terms_for(q), after, _PER_PAGE))


@router.get("/themes/{id}")
def theme_page(request: Request, service: Shared, theme: Identity) -> Response:
    return page("theme.html", request, theme=service.read(catalogue.describe_theme, theme))


@router.get("/style.css")
def style() -> Response:
    return Response((_FILES / "style.css").read_bytes(), media_type="text/css")
