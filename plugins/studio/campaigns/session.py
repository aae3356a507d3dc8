"""One campaign while it is open: every tab shares it."""

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from kidsudoku.preview import LiveProject, News, Snapshot

from ..editing.draft import Draft
from ..editing.history import History
from ..refusals import stale
from .state import Boards, state_of


class Session:
    def __init__(self, campaign_id: str, folder: Path) -> None:
        self.id = campaign_id
        self.folder = folder
        self.trusted: set[str] = set()
        """The project's own plugins that the author has allowed to run."""
        self.live = LiveProject(folder, self.trusted.__contains__)
        self.history = History(folder)
        self.news = News()
        self.lock = threading.RLock()
        self.sharing = ExitStack()
        """Holds the tablets' server, while there is one."""
        self.tablet_addresses: list[str] = []
        self.boards: Boards = {}
        self._snapshot: Snapshot | None = None
        self._is_closed = False
        threading.Thread(target=self._follow, daemon=True).start()

    def snapshot(self, *, announce: bool = False) -> Snapshot:
        """Return what the files say now, and tell the tabs if that is news."""
        with self.lock:
            snapshot = self.live.refresh()
            if announce or snapshot is not self._snapshot:
                self._snapshot = snapshot
                extras = {"folder": str(self.folder), "tablets": self.tablet_addresses, **self.history.labels()}
                state, self.boards = state_of(Draft(self.live, snapshot))
                self.news.publish(state | extras)
            return snapshot

    def edit(self, change: Callable[[Draft], object], seen: Mapping[str, str], label: str, field: str = "") -> object:
        """Make a change, unless a file is no longer as the tab has `seen` it. Returns what `change` does."""
        with self.lock:
            snapshot = self.snapshot()
            for path, version in seen.items():
                if snapshot.versions.get(path) != version:
                    raise stale(path)
            draft = Draft(self.live, snapshot)
            result = change(draft)
            try:
                self.history.apply(draft.changes(), label, field)
            finally:
                self.snapshot(announce=True)
            return result

    def travel(self, is_undo: bool) -> None:
        with self.lock:
            try:
                (self.history.undo if is_undo else self.history.redo)()
            finally:
                self.snapshot(announce=True)

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            self.sharing.close()
            self.live.close()

    def _follow(self) -> None:
        self.snapshot()
        while not self._is_closed:
            if self.live.wait():
                self.snapshot()
            else:
                with self.lock:
                    self.live.save_cache()
