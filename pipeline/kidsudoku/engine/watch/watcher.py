"""Building again whenever something that the last build depended on has changed."""

import gc
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from kidsudoku.model import Diagnostic, warning
from kidsudoku.wording import quoted

from ..build.builder import Builder
from ..build.report import Report
from ..build.runner import Progress
from ..cache.environment import has_changed
from ..cache.facts import Facts
from ..files.options import Options
from ..files.outputs import outputs_match
from ..plugins.registry import editable_plugins
from .changes import Changes

_SHORT_BUILD_SECONDS = 0.2
_RETRY_SECONDS = 1.5


class _Superseded(BaseException):
    """A newer save has made this build pointless. As no Exception, it passes through any plugin."""


class Watcher:
    def __init__(
        self, folder: Path, options: Options, poll: bool, progress: Progress, tell: Callable[[Diagnostic], object]
    ) -> None:
        # The path as it is now, which goes on meaning the same when the folder is replaced.
        self.builder = Builder(folder.resolve(), options, self._on_progress)
        self._progress = progress
        self._changes = Changes(self.builder, poll, tell)
        self._events = self._changes.events
        self._last: Report | None = None
        self._started = 0.0
        self._is_retry = False
        self._tell = tell
        self._plugins_seen = time.monotonic()
        self._outdated: set[str] = set()

    def run(self, show: Callable[[Report], object], on_start: Callable[[], object]) -> NoReturn:
        """Build, show the report, and do so again after each change, until an exception such as Ctrl-C."""
        try:
            while True:
                self._events.follow(self._changes.facts.tree.real_folders())
                if facts := self._wait_for_change():
                    if not self._is_retry:
                        on_start()
                    self._build(facts, show)
        finally:
            self._events.close()
            self.builder.cache.save()

    def _wait_for_change(self) -> Facts | None:
        if self._last is None:
            return self.builder.fresh_facts()
        # What keeps an output from being written, such as a PDF viewer, can go away without any event.
        is_blocked = any(each.code in ("in-the-way", "cannot-write") for each in self._last.diagnostics)
        while True:
            has_news = self._events.wait(_RETRY_SECONDS if is_blocked or editable_plugins() else None)
            self._tell_of_changed_plugins()
            if has_news or is_blocked:
                break
        facts, changed = self._changes.look_once_saved()
        self._is_retry = is_blocked and not changed
        if (
            changed
            or is_blocked
            or self._changes.facts.changed_meanwhile
            or (self._last.ok and not outputs_match(self.builder.out, self.builder.outputs))
        ):
            return facts
        self._events.follow(facts.tree.real_folders())  # A link may lead elsewhere, to the same contents.
        return None

    def _tell_of_changed_plugins(self) -> None:
        if time.monotonic() - self._plugins_seen < _RETRY_SECONDS:
            return
        self._plugins_seen = time.monotonic()
        for name, module in editable_plugins().items():
            if name not in self._outdated and has_changed(module):
                self._outdated.add(name)
                message = f"the package of the plugin {quoted(name)} has changed, but its old code is still running"
                self._tell(warning("plugin-changed", message, hint="stop `watch` with Ctrl-C, and start it again"))

    def _build(self, facts: Facts, show: Callable[[Report], object]) -> None:
        self._changes.start_build(facts)
        before = self._last
        self._started, self._last = time.monotonic(), None
        try:
            self._last = self.builder.run(facts, lazy=False)
        except _Superseded:
            return
        if not (self._is_retry and before and before.diagnostics == self._last.diagnostics):
            show(self._last)
        self.builder.cache.save()
        gc.collect()  # Now, while nobody is waiting.

    def _on_progress(self, doing: str, done: int, total: int) -> None:
        self._progress(doing, done, total)
        if time.monotonic() - self._started > _SHORT_BUILD_SECONDS and self._events.has_news():
            if self._changes.look()[1]:
                raise _Superseded
            self._started = time.monotonic()
