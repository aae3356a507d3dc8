"""Making each request look to the routes as it did to the visitor who sent it through a proxy."""

from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send


class Addressing:
    """HEAD becomes GET as well. uvicorn knows what was asked, and leaves the body out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope = {**scope, "method": "GET" if scope["method"] == "HEAD" else scope["method"]}
            if public_url := scope["app"].state.service.settings.public_url:
                scope = _at(public_url, scope)
        await self._app(scope, receive, send)


def _at(public_url: str, scope: Scope) -> Scope:
    address = urlsplit(public_url)
    headers = [(b"host", address.netloc.encode()), *(each for each in scope["headers"] if each[0] != b"host")]
    # A proxy may pass the folder of the public address on, or take it off.
    path = scope["path"] if f"{scope['path']}/".startswith(f"{address.path}/") else address.path + scope["path"]
    return {**scope, "scheme": address.scheme, "headers": headers, "root_path": address.path, "path": path}
