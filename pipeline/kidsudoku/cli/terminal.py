"""Standard output and standard error."""

import io
import os
import sys
import traceback
from collections.abc import Iterable
from typing import TextIO

from ..model import Diagnostic
from ..wording import printable
from .diagnostic_text import Painter, diagnostic_lines


class Terminal:
    """The `Console` that commands get."""

    def __init__(self, debug: bool = False) -> None:
        self._debug = debug
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    def print(self, text: str = "") -> None:
        sys.stdout.write("".join(f"{printable(line)}\n" for line in text.split("\n")))

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        sys.stdout.flush()
        paint = Painter(wants_colour(sys.stderr))
        for diagnostic in diagnostics:
            sys.stderr.write("\n".join(diagnostic_lines(diagnostic, paint)) + "\n\n")

    def trace(self, cause: BaseException | None) -> None:
        """Show a traceback, with --debug only."""
        if self._debug and cause is not None:
            traceback.print_exception(cause)


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
