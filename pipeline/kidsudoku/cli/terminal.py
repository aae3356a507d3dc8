"""Standard output and standard error."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from ..model import Diagnostic, Failure, error
from ..wording import printable
from .diagnostic_text import Painter, diagnostic_lines
from .progress import ProgressBar


class Terminal:
    """The `Console` that commands get."""

    def __init__(self, debug: bool = False) -> None:
        self._debug = debug
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    def print(self, text: str = "") -> None:
        is_clean = text.replace("\n", "").isprintable()
        try:
            sys.stdout.write((text if is_clean else "\n".join(map(printable, text.split("\n")))) + "\n")
            sys.stdout.flush()
        except OSError as cause:
            # Python would try the same write again when it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(cause, BrokenPipeError):
                raise
            raise Failure(error("cannot-write", f"the output cannot be written: {cause.strerror}")) from cause

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        sys.stdout.flush()
        paint = Painter(wants_colour(sys.stderr))
        for diagnostic in diagnostics:
            sys.stderr.write("\n".join(diagnostic_lines(diagnostic, paint)) + "\n\n")

    @contextmanager
    def progress(self, doing: str, total: int | None) -> Iterator[Callable[[int], object]]:
        with ProgressBar() as bar:
            yield lambda done: bar.show(doing, done, total)

    def trace(self, cause: BaseException | None) -> None:
        """Show a traceback, with --debug only."""
        if self._debug and cause is not None:
            import traceback

            traceback.print_exception(cause)


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
