"""An open campaign: its state, and every edit of it."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.responses import Response

from kidsudoku import Problem
from kidsudoku.formats import decode_text

from ..art import themes
from ..campaigns import languages, settings
from ..campaigns.session import Session
from ..editing.draft import Draft
from ..editing.texts import with_tags
from ..painting.sketches import Sketch
from ..refusals import refusal
from ..stages import arranging, boards, chapters, requests
from .calls import Call, as_json, route

_EDITS: dict[str, Callable[..., object]] = {
    edit.__name__: edit
    for edit in (
        *(settings.set_campaign_key, settings.set_stage_key, settings.set_text, languages.set_languages),
        *(arranging.duplicate, arranging.duplicate_chapter, arranging.delete, arranging.move, chapters.start_chapter),
        *(boards.add_board, boards.set_board, boards.paste_boards, boards.freeze),
        *(requests.add_request, requests.set_request, requests.roll_again),
        *(themes.use_theme, themes.use_set, themes.add_emoji, themes.set_theme_key),
        *(themes.name_picture, themes.move_picture, themes.remove_picture, themes.crop_picture),
    )
}


def with_state(session: Session, result: object) -> Response:
    """Answer a change together with the state that it has led to."""
    state = session.news.after("", wait=False)
    return as_json(b'{"result":%b,"state":%b}' % (json.dumps(result).encode(), state))


def _state(call: Call) -> Response:
    return as_json(call.session.news.after(call["after"], wait=not call["now"]))


def _edit(call: Call) -> Response:
    asked, session = call.json, call.session
    edit = _EDITS[asked["edit"]]
    with session.lock:
        result = session.edit(
            lambda draft: edit(draft, **asked["arguments"]), asked["seen"], asked["label"], asked["field"]
        )
        return with_state(session, result)


def _travel(call: Call) -> Response:
    call.session.travel(is_undo=call.json["isUndo"])
    return with_state(call.session, None)


def _trust(call: Call) -> Response:
    call.session.trusted.update(call.json["plugins"])
    call.session.snapshot()
    return with_state(call.session, None)


def _forms(call: Call) -> dict[str, Any]:
    """Give the schemas, the campaign's own keys and the names of its themes."""
    session = call.session
    with session.lock:
        draft, keys = Draft(session.live, session.snapshot()), None
        with suppress(Problem):
            keys = with_tags(draft.campaign_keys())
        schemas = {kind: session.live.schema(kind) for kind in ("campaign", "stage", "theme")}
        return {"schemas": schemas, "keys": keys, "themes": themes.theme_names(draft)}


def _text(call: Call) -> dict[str, Any]:
    """Give a YAML file as text, and for an entry of it the reason why no form can change it, if there is one."""
    session, file = call.session, call["file"]
    with session.lock:
        draft = Draft(session.live, session.snapshot())
        if file not in draft.snapshot.versions or not file.lower().endswith((".yaml", ".yml")):
            raise refusal("only a YAML file of this campaign can be shown as text")
        obstacle = draft.document(file).obstacle(int(call["index"])) if call["index"] else ""
        text = decode_text(draft.read(file) or b"", file)
        return {"text": text, "version": draft.snapshot.versions[file], "obstacle": obstacle}


def _sample(call: Call) -> list[Any]:
    session, asked = call.session, call.json
    with session.lock:
        snapshot = session.snapshot()
        seed = str(Draft(session.live, snapshot).campaign_keys().get("seed") or 0)
    campaign_seed = int(seed, 16 if "x" in seed.lower() else 10)
    kinds = session.live.rule_kinds()
    shape = Sketch(asked["shape"], asked["rules"]).shape(kinds)
    return requests.sample(snapshot, shape, kinds, asked["request"], campaign_seed, asked["replacing"])


ROUTES = [
    route("GET", "/state", _state),
    route("POST", "/edit", _edit),
    route("POST", "/travel", _travel),
    route("POST", "/trust", _trust),
    route("GET", "/forms", _forms),
    route("GET", "/text", _text),
    route("POST", "/sample", _sample),
]
