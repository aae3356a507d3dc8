"""An open campaign's art."""

from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from starlette.responses import Response

from kidsudoku import Problem
from kidsudoku.preview import theme_view
from kidsudoku.words import in_language, words_in

from ..art.picture_names import names_of
from ..art.themes import add_photo, folder_of, theme_names
from ..editing.draft import Draft
from ..editing.texts import languages_of, with_tags
from ..refusals import stale
from .calls import Call, route
from .campaign import with_state


def _theme(call: Call) -> dict[str, Any]:
    themes = in_language(replace(call.session.snapshot().campaign, stages=()), call.language).themes
    theme = next((each for each in themes if each.name == call["theme"]), None)
    return theme_view(theme and replace(theme, picture_names=words_in(call.language).picture_names(theme)))


def _folder(call: Call) -> dict[str, Any]:
    session = call.session
    with session.lock:
        draft = Draft(session.live, session.snapshot())
        try:
            folder = asdict(folder_of(draft, call["theme"]))
        except Problem:  # Its theme.yaml is no YAML, which the state reports.
            folder = asdict(folder_of(draft, "")) | {"name": call["theme"]}
        languages = languages_of(draft.snapshot.campaign)
        for picture in folder["pictures"]:
            picture["name"] = names_of(picture["name"], folder["keys"].get("author"), languages)
        return {**folder, "keys": with_tags(folder["keys"]), "themes": theme_names(draft)}


def _picture(call: Call) -> Response:
    """An author's file never reaches the browser as it is: an SVG can hold a script."""
    from ..art.photos import is_drawing, stored

    session = call.session
    with session.lock:
        draft = Draft(session.live, session.snapshot())
        folder = folder_of(draft, call["theme"])
        is_listed = any(each.file == call["file"] for each in folder.pictures)
        data = draft.read(folder.path_of(call["file"])) if is_listed else None
    if data is None:
        raise stale(folder.description)
    if call["whole"] and not is_drawing(data):
        content, ending = stored(data)
        return Response(content, media_type="image/png" if ending == ".png" else "image/jpeg")
    return Response(_small(data, folder.keys.get("fit") == "cover"), media_type="image/png")


@lru_cache(maxsize=18)
def _small(data: bytes, cover: bool) -> bytes:
    from ..art.photos import as_a_child_sees_it

    return as_a_child_sees_it(data, cover)


def _add_photo(call: Call) -> Response:
    session = call.session
    with session.lock:
        theme = session.edit(lambda draft: add_photo(draft, call["theme"], call["name"], call.body), {}, call["label"])
        return with_state(session, theme)


ROUTES = [
    route("GET", "/theme", _theme),
    route("GET", "/theme/folder", _folder),
    route("GET", "/theme/picture", _picture),
    route("POST", "/theme/photo", _add_photo),
]
