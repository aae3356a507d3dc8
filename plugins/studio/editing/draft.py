"""A change in the making: new contents for some files, none of them written yet."""

from contextlib import suppress
from typing import Any

from kidsudoku import Problem, YamlDocument
from kidsudoku.preview import LiveEntry, LiveProject, Snapshot

from ..refusals import refusal, stale
from .history import Changes


class Draft:
    def __init__(self, live: LiveProject, snapshot: Snapshot) -> None:
        self.live = live
        self.snapshot = snapshot
        self._before: dict[str, bytes | None] = {}
        self._after: dict[str, bytes | None] = {}

    def read(self, path: str) -> bytes | None:
        """Return a file as this draft would leave it, or None where there would be none."""
        if path not in self._before:
            try:
                self._before[path], version = self.live.read(path)
            except Problem as problem:
                if problem.diagnostics[0].code != "missing-file":
                    raise
                self._before[path] = None
            else:
                if self.snapshot.versions.get(path, version) != version:
                    raise stale(path)
        return self._after.get(path, self._before[path])

    def is_free(self, path: str) -> bool:
        try:
            return self.read(path) is None and not self.live.list(path)
        except Problem:
            return False

    def write(self, path: str, content: bytes | None) -> None:
        """None removes the file."""
        self.read(path)
        self._after[path] = content

    def document(self, path: str) -> YamlDocument:
        return YamlDocument(self.read(path) or b"", path)

    def set_keys(self, path: str, changes: dict[tuple[str, ...], Any], entry: int | None = None) -> None:
        self.write(path, self.document(path).with_keys(changes, entry).data)

    def campaign_keys(self) -> dict[str, Any]:
        keys = self.document(self.snapshot.campaign_file).value()
        return keys if isinstance(keys, dict) else {}

    def defaults(self) -> dict[str, Any]:
        with suppress(Problem):
            if isinstance(defaults := self.campaign_keys().get("defaults"), dict):
                return defaults
        return {}

    def entry(self, file: str, index: int) -> LiveEntry:
        for entry in self.snapshot.entries:
            if (entry.file, entry.index) == (file, index):
                return entry
        raise stale(file)

    def changes(self) -> Changes:
        file = self.snapshot.campaign_file
        if file in self._after and _own_plugins(self._after[file], file) - _own_plugins(self._before[file], file):
            raise refusal("the studio cannot add a plugin that is a .py file; a programmer does that in a text editor")
        return {path: (self._before[path], after) for path, after in self._after.items() if after != self._before[path]}


def _own_plugins(data: bytes | None, file: str) -> set[str]:
    """Return those that are not plainly turned off."""
    keys = None
    with suppress(Problem):
        keys = YamlDocument(data or b"", file).value()
    listed = keys.get("plugins") if isinstance(keys, dict) else None
    if isinstance(listed, dict):
        listed = [name for name, options in listed.items() if options != "false"]
    return {
        str(name) for name in (listed if isinstance(listed, list) else [listed]) if str(name).lower().endswith(".py")
    }
