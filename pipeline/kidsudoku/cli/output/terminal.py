"""Standard output and standard error."""

import errno
import io
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from kidsudoku.model import Diagnostic, Failure, error
from kidsudoku.wording import printable

from .diagnostic_text import Painter, diagnostic_lines
from .progress import ProgressBar

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_MANY_OF_A_KIND = 20
_EXAMPLES_OF_A_KIND = 5


class Terminal:
    """The `Console` that commands get."""

    def __init__(self, debug: bool = False) -> None:
        self._debug = debug
        self.has_shown_error = False
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    def print(self, text: str = "") -> None:
        is_clean = text.replace("\n", "").isprintable()
        try:
            sys.stdout.write((text if is_clean else "\n".join(map(printable, text.split("\n")))) + "\n")
            sys.stdout.flush()
        except OSError as cause:
            _discard(sys.stdout)
            if cause.errno in _CLOSED_PIPE:
                raise BrokenPipeError from cause
            raise Failure(error("cannot-write", f"the output cannot be written: {cause.strerror}")) from cause

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        sys.stdout.flush()
        paint = Painter(wants_colour(sys.stderr))
        for diagnostic in _summed_up(diagnostics) if sys.stderr.isatty() else diagnostics:
            self.has_shown_error |= diagnostic.severity == "error"
            try:
                sys.stderr.write("\n".join(diagnostic_lines(diagnostic, paint)) + "\n\n")
            except OSError:
                _discard(sys.stderr)

    @contextmanager
    def progress(self, doing: str, total: int | None) -> Iterator[Callable[[int], object]]:
        with ProgressBar() as bar:
            yield lambda done: bar.show(doing, done, total)

    def trace(self, cause: BaseException | None) -> None:
        """Show a traceback, with --debug only."""
        if self._debug and cause is not None:
            import traceback

            traceback.print_exception(cause)


def _summed_up(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Nobody scrolls through thousands of one kind, and they would push every other out of sight."""
    everything = list(diagnostics)
    totals = Counter((each.severity, each.code) for each in everything)
    shown: Counter[tuple[str, str]] = Counter()
    for each in everything:
        kind = (each.severity, each.code)
        shown[kind] += 1
        if totals[kind] <= _MANY_OF_A_KIND or shown[kind] <= _EXAMPLES_OF_A_KIND:
            yield each
    for (severity, code), total in totals.items():
        if total > _MANY_OF_A_KIND:
            message = f"there are {total - _EXAMPLES_OF_A_KIND:,} more like the {_EXAMPLES_OF_A_KIND} above"
            yield Diagnostic(
                severity, code, message, hint="to have them all in a file, end the command with 2> all.txt"
            )


def _discard(stream: TextIO) -> None:
    """Send all further writes nowhere. Python would try the one that failed again when it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def wants_colour(stream: TextIO) -> bool:
    """Say whether a stream is a terminal that shows ANSI colours, to a user who has not refused them."""
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return True
