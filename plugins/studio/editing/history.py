"""Writing changes to a project's files, and taking them back. Nothing else in the studio writes there."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kidsudoku import Failure, Problem, error, replace_file
from kidsudoku.formats import is_safe_name
from kidsudoku.wording import quoted

from ..refusals import refusal, stale

Changes = dict[str, tuple[bytes | None, bytes | None]]
"""For each path, its contents before and after. None is no file."""

_YAML = (".yaml", ".yml")
_PICTURES = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".gif", ".svg", ".heic", ".heif")
_TYPING_PAUSE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class _Step:
    changes: Changes
    label: str
    field: str
    time: float


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def labels(self) -> dict[str, str | None]:
        return {
            name: steps[-1].label if steps else None for name, steps in (("undo", self._done), ("redo", self._undone))
        }

    def apply(self, changes: Changes, label: str, field: str) -> None:
        """Typing on in one `field` is one step."""
        if not changes:
            return
        self._write(changes)
        last = self._done[-1] if self._done and not self._undone else None
        if last and field and field == last.field and time.monotonic() - last.time < _TYPING_PAUSE_SECONDS:
            earlier = last.changes
            if earlier.keys() == changes.keys() and all(earlier[path][1] == changes[path][0] for path in changes):
                changes = {path: (earlier[path][0], after) for path, (_, after) in changes.items()}
                self._done.pop()
        self._done.append(_Step(changes, label, field, time.monotonic()))
        self._undone.clear()

    def undo(self) -> None:
        if self._done:
            self._travel(self._done, self._undone, _reversed(self._done[-1].changes))

    def redo(self) -> None:
        if self._undone:
            self._travel(self._undone, self._done, self._undone[-1].changes)

    def _travel(self, source: list[_Step], target: list[_Step], changes: Changes) -> None:
        if path := self._first_changed(changes):
            source.pop()  # It can never be taken again, and would block the steps before it.
            message = f"{quoted(path)} has been changed somewhere else since, and that change would be lost"
            raise Problem(error("changed-elsewhere", message, hint="this step is passed over, and nothing was changed"))
        self._write(changes)
        target.append(source.pop())

    def _first_changed(self, changes: Changes) -> str | None:
        for path, (before, _) in changes.items():
            file = self._checked(path)
            if (file.read_bytes() if file.is_file() else None) != before:
                return path
        return None

    def _write(self, changes: Changes) -> None:
        if path := self._first_changed(changes):
            raise stale(path)
        done = []
        try:
            for path in sorted(changes, key=lambda each: _turn(each, *changes[each])):
                self._put(path, changes[path][1])
                done.append(path)
        except Problem:
            for path in reversed(done):
                with suppress(Problem):
                    self._put(path, changes[path][0])
            raise

    def _put(self, path: str, content: bytes | None) -> None:
        file = self._checked(path)
        try:
            if content is None:
                file.unlink()
                with suppress(OSError):
                    file.parent.rmdir()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                replace_file(file, content)
        except OSError as cause:
            raise Failure(error("cannot-write", f"{quoted(path)} cannot be changed: {cause.strerror}")) from cause

    def _checked(self, path: str) -> Path:
        """A link is followed, so it is the file at its end that must be one that we may write."""
        file = self._folder / path
        real = file.resolve()
        is_inside = all(map(is_safe_name, path.split("/"))) and real.is_relative_to(self._folder)
        if not is_inside or any(each.suffix.lower() not in _YAML + _PICTURES for each in (file, real)):
            raise refusal(f"{quoted(path)} is not a YAML file or a picture inside this campaign's folder")
        return file


def _reversed(changes: Changes) -> Changes:
    return {path: (after, before) for path, (before, after) in changes.items()}


def _turn(path: str, before: bytes | None, after: bytes | None) -> tuple[int, bool]:
    """What gains is written before what loses, so that a crash in between may double a thing, but never lose it."""
    kind = 0 if before is None else 3 if after is None else 1 if len(after) >= len(before) else 2
    return kind, path.lower().endswith(_YAML)
