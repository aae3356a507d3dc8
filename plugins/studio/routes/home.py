"""Routes that belong to no campaign: the first screen, and the art to choose from."""

from functools import cache
from pathlib import Path
from typing import Any

from starlette.responses import Response

from kidsudoku.preview import shape_view
from kidsudoku.words import translatable

from ..art.ready_sets import EMOJI_SETS, OUR_SETS, set_pictures
from ..campaigns.starters import AGES, imported_files, starter_files
from ..painting.sketches import Sketch, all_numbers
from ..problem_view import problem_view
from ..refusals import refusal
from .calls import Call, route

_FOR_GOOD = {"Cache-Control": "private, max-age=86400"}
_pictures = cache(set_pictures)


def _choices(call: Call) -> dict[str, Any]:
    return {"ages": AGES, "sets": [*OUR_SETS, *EMOJI_SETS]}


def _shapes(call: Call) -> list[dict[str, Any]]:
    return [{"shape": numbers, **shape_view(Sketch(numbers).grid)} for numbers in all_numbers()]


def _list(call: Call) -> dict[str, Any]:
    library = call.library
    return {"campaigns": library.listing(), "removed": library.listing(are_removed=True), "home": str(library.home)}


def _set_removed(call: Call) -> dict[str, Any]:
    from ..handout.tablets import stop_sharing

    session = call.library.set_removed(call.json["id"], call.json["isRemoved"])
    if session and call.json["isRemoved"]:
        stop_sharing(session)  # Or the game would be on the network with nothing on the screen to say so.
    return _list(call)


def _create(call: Call) -> dict[str, Any]:
    wish = call.json
    if not (title := wish["title"].strip()):
        raise refusal(translatable("A campaign needs a title."))
    return {"id": call.library.create(title, starter_files(title, wish["age"], wish["pictures"], call.language)).id}


def _import(call: Call) -> dict[str, Any]:
    title, files, diagnostics = imported_files(call.body, call["name"], call.language)
    return {"id": call.library.create(title, files).id, "problems": [*map(problem_view, diagnostics)]}


def _open(call: Call) -> dict[str, Any]:
    return {"id": call.library.open(Path(call.json["folder"].strip().strip('"')).expanduser()).id}


def _set_picture(call: Call) -> Response:
    return Response(_pictures(call["name"])[int(call["symbol"]) - 1], media_type="image/svg+xml", headers=_FOR_GOOD)


def _search_emoji(call: Call) -> list[dict[str, str]]:
    from ..art.openmoji import search
    from ..art.picture_names import emoji_name

    found = search(call["q"][:100], call.language)
    return [{"char": char, "name": emoji_name(char, call.language) or emoji_name(char, "en")} for char in found]


def _emoji_picture(call: Call) -> Response:
    from ..art.openmoji import drawing

    return Response(drawing(call["char"]), media_type="image/svg+xml", headers=_FOR_GOOD)


ROUTES = [
    route("GET", "/api/choices", _choices),
    route("GET", "/api/shapes", _shapes),
    route("POST", "/api/language", lambda call: call.library.choose_language(call.json["language"])),
    route("GET", "/api/library", _list),
    route("POST", "/api/library/removed", _set_removed),
    route("POST", "/api/library/new", _create),
    route("POST", "/api/library/import", _import),
    route("POST", "/api/library/open", _open),
    route("GET", "/api/sets/{name}/{symbol}", _set_picture),
    route("GET", "/api/emoji", _search_emoji),
    route("GET", "/api/emoji/picture", _emoji_picture),
]
