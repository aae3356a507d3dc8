"""Finding the studio that is open already.

The one that holds the lock has left its address beside it. The system frees the lock however its holder ends.
"""

import json
import os
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from kidsudoku import __version__

_PATIENCE_SECONDS = 20
_PAUSE_SECONDS = 0.1


class Seat:
    """The place of this user's one studio. Each release has its own, so that a new download never opens an old one."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / f"studio-{__version__}.address"
        self._held = ExitStack()

    def take_or_find(self, project: Path | None) -> str | None:
        """Return the address of the studio that has the seat, and has now opened the project; or None, to be that one.

        A second studio is better than none: where the first does not answer or there is no locking, it is None too.
        """
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._take() and time.monotonic() < deadline:
            if address := self._answering(project):
                return address
            time.sleep(_PAUSE_SECONDS)
        return None

    def announce(self, address: str) -> None:
        """The address holds the key, so only this user may read it."""
        with suppress(OSError), open(self._file, "w", encoding="ascii", opener=_private) as file:
            file.write(address)

    def close(self) -> None:
        self._held.close()

    def _take(self) -> bool:
        from filelock import FileLock, Timeout

        try:
            self._held.enter_context(FileLock(self._file.with_suffix(".lock"), timeout=0))
            self._file.unlink(missing_ok=True)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def _answering(self, project: Path | None) -> str | None:
        """The holder may be starting, and have no address yet, or closing, and no longer answer."""
        import http.client

        with suppress(OSError, ValueError, http.client.HTTPException):
            address = urlsplit(self._file.read_text("ascii"))
            if address.port is None:
                return None
            with closing(http.client.HTTPConnection("127.0.0.1", address.port, _PATIENCE_SECONDS)) as studio:
                if project:
                    studio.request("POST", f"{address.path}api/library/open", json.dumps({"folder": str(project)}))
                else:
                    studio.request("GET", f"{address.path}api/choices")
                if studio.getresponse().status == http.client.OK:
                    return address.geturl()
        return None


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
