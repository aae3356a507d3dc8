"""A progress bar, on a terminal only, and only for work that keeps someone waiting."""

import os
import sys
import time
from typing import Any, Self

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class ProgressBar:
    def __init__(self) -> None:
        self._wanted = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._next_draw: float | None = None
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def show(self, doing: str, done: int, total: int | None) -> None:
        if not self._wanted:
            return
        now = time.monotonic()
        self._next_draw = self._next_draw or now + _PATIENCE_SECONDS
        if now >= self._next_draw and total != 0:
            self._next_draw = now + _REDRAW_SECONDS
            self._bar = self._bar or _start()
            self._bar.update(self._bar.task_ids[0], description=doing, completed=done, total=total, refresh=True)

    def clear(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._next_draw = None


def _start() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    bar.add_task("", total=None)
    bar.start()
    return bar
