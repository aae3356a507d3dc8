"""A small server of pages, which needs no library."""

import ipaddress
import socket
import socketserver
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from ..model import Failure, error


@dataclass(frozen=True, slots=True)
class Visit:
    path: str
    query: Mapping[str, str]
    client: str
    host: str
    """The name or address that the browser was given."""

    @property
    def is_local(self) -> bool:
        return _is_loopback(self.client) and _is_loopback(self.host)


class Reply(NamedTuple):
    content: bytes
    kind: str


Respond = Callable[[Visit], Reply | None]


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return name == "localhost"


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64  # A whole class may arrive at once.
    allow_reuse_address = not hasattr(socket, "SO_EXCLUSIVEADDRUSE")  # On Windows it would share a busy port.

    def __init__(self, host: str, port: int, respond: Respond) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self.respond = respond

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up is no news for an author."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        host = urlsplit(f"//{self.headers.get('Host', 'localhost')}").hostname or ""
        visit = Visit(unquote(address.path), dict(parse_qsl(address.query)), self.client_address[0], host)
        # A web site can point a name of its own at loopback, and would then be able to read the campaign.
        if _is_loopback(str(self.server.server_address[0])) and not visit.is_local:
            self.send_error(403)
        elif (reply := self.server.respond(visit)) is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Type", reply.kind)
            self.send_header("Content-Length", str(len(reply.content)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            self.wfile.write(reply.content)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the builds."""


@contextmanager
def serving(respond: Respond, host: str, port: int, *, or_any_port: bool = False) -> Iterator[int]:
    """Answer GET requests on other threads, and lend the port. None from `respond` is 404. Raises Failure."""
    try:
        try:
            server = _Server(host, port, respond)
        except OSError:
            server = _Server(host, 0 if or_any_port else port, respond)
    except (OSError, OverflowError) as cause:
        message = f"the page cannot be served on {host}, port {port}: {getattr(cause, 'strerror', cause)}"
        raise Failure(error("cannot-serve", message, hint="choose another with --port or --host")) from cause
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def serving_page(page: Callable[[], bytes], port: int) -> AbstractContextManager[int]:
    """Serve one page of HTML to the local network, on this port or else on any, and lend the port. Raises Failure."""

    def respond(visit: Visit) -> Reply | None:
        is_asked_for = visit.path == "/" and _is_an_address(visit.host)
        return Reply(page(), "text/html; charset=utf-8") if is_asked_for else None

    return serving(respond, "0.0.0.0", port, or_any_port=True)


def _is_an_address(host: str) -> bool:
    """A web site could point a name of its own at this computer, and would then be able to read the page."""
    try:
        return bool(ipaddress.ip_address(host))
    except ValueError:
        return False
