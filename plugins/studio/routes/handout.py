"""Trying an open campaign, and handing it out."""

import mimetypes
import posixpath
from typing import Any
from urllib.parse import quote

from starlette.responses import Response

from kidsudoku.formats import slug

from ..handout.outputs import PAGE, all_outputs, page, web_folder
from ..handout.publishing import run_client
from ..problem_view import problem_view
from ..refusals import refusal
from .calls import Call, route
from .campaign import with_state

# The page brings a policy of its own, which ours would overrule.
_FOR_THE_PAGE = {"Content-Security-Policy": "frame-ancestors 'self'"}


def _play(call: Call) -> Response:
    return Response(page(call.session, is_trial=True), media_type="text/html", headers=_FOR_THE_PAGE)


def _outputs(call: Call) -> dict[str, Any]:
    artifacts, diagnostics = all_outputs(call.session)
    return {
        "sizes": {each.path: len(each.content) for each in artifacts},
        "problems": [*map(problem_view, diagnostics)],
    }


def _output(call: Call) -> Response:
    path = call["path"]
    content = next((each.content for each in all_outputs(call.session)[0] if each.path == path), None)
    if content is None:
        raise refusal("the campaign has no such output")
    name = posixpath.basename(path)
    if path in (PAGE, "book.pdf", "campaign.pcd"):
        name = (slug(call.session.snapshot().campaign.title) or "campaign") + posixpath.splitext(path)[1]
    way = "inline" if call["show"] and path == "book.pdf" else "attachment"
    headers = {"Content-Disposition": f"{way}; filename*=UTF-8''{quote(name)}", **_FOR_THE_PAGE}
    return Response(content, media_type=mimetypes.guess_type(path)[0] or "application/octet-stream", headers=headers)


def _web_folder(call: Call) -> Response:
    name = quote(slug(call.session.snapshot().campaign.title) or "campaign")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}.zip"}
    return Response(web_folder(call.session), media_type="application/zip", headers=headers)


def _share(call: Call) -> Response:
    from ..handout.tablets import start_sharing, stop_sharing

    (start_sharing if call.json["isOn"] else stop_sharing)(call.session)
    return with_state(call.session, None)


def _qr_code(call: Call) -> Response:
    from ..handout.tablets import qr_code

    return Response(qr_code(call["address"]), media_type="image/svg+xml")


def _publish(call: Call) -> dict[str, Any]:
    asked = call.json
    return run_client(call.session, asked["command"], asked["server"], asked["token"], asked["asNew"])


ROUTES = [
    route("GET", "/play", _play),
    route("GET", "/outputs", _outputs),
    route("GET", "/outputs/{path:path}", _output),
    route("GET", "/web-folder", _web_folder),
    route("POST", "/tablets", _share),
    route("GET", "/tablets/code", _qr_code),
    route("POST", "/publish", _publish),
]
