"""Starting and stopping the studio."""

import importlib.util
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

from kidsudoku import Console, Failure, error
from kidsudoku.words import translatable

from .campaigns.library import Library, id_of, is_campaign, require_campaign
from .desktop.message_box import tell
from .desktop.only_one import Seat

_LOOPBACK = "127.0.0.1"
_NO_BROWSER = translatable("The studio is open, but no browser would start. Open a browser, and go to this address:")


def run_studio(project: Path | None, port: int, open_browser: bool, console: Console, is_only: bool = False) -> None:
    """Serve until Ctrl-C, or until the studio is closed from its page. With `is_only`, lead to one that is open."""
    for name in ("starlette", "uvicorn"):
        if importlib.util.find_spec(name) is None:
            raise ModuleNotFoundError(name=name)
    if project is None and is_campaign(Path()):
        project = Path()
    project = project and require_campaign(project)
    start = f"?open={id_of(project)}" if project else ""
    with suppress(KeyboardInterrupt), closing(Library()) as library, closing(Seat(library.state)) as seat:
        if is_only and (address := seat.take_or_find(project)):
            console.print(f"The studio is open already, at {address}{start}")
            if open_browser:
                _show(address + start)
            return
        with _listening(port) as listener:
            key = secrets.token_urlsafe(18)
            address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{key}/"
            if is_only:
                seat.announce(address)
            console.print(f"The studio is open, until you press Ctrl-C, at {address}{start}")
            if open_browser:
                threading.Thread(target=_show, args=(address + start,), daemon=True).start()
            # A browser takes a while to start, and its request waits at the port until the server is there.
            from .routes.server import serve

            serve(library, key, listener, project)


def _show(address: str) -> None:
    if not webbrowser.open(address) and not (sys.stdout and sys.stdout.isatty()):
        tell(_NO_BROWSER, address)


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except (OSError, OverflowError) as cause:
        message = f"the studio cannot use port {port}: {getattr(cause, 'strerror', cause)}"
        raise Failure(error("cannot-serve", message, hint="leave out --port, and a free one is chosen")) from cause
    # Its connections inherit this. Without it, every small answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
