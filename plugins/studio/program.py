"""`ks-studio`, which a double click starts."""

import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace

from kidsudoku.cli import run_program
from kidsudoku.words import translatable

from .commands import STUDIO, open_only_studio
from .desktop.message_box import tell

_FAILED = translatable("The studio cannot run. If this happens again, show it to whoever looks after your computer:")


def main(argv: Sequence[str] | None = None) -> int:
    """On Windows there are no streams at all, and elsewhere a double click's lead to no screen."""
    command = replace(STUDIO, name="ks-studio", run=open_only_studio)
    is_script = "--no-browser" in (sys.argv if argv is None else argv)
    if sys.stdout and sys.stderr and (is_script or sys.stderr.isatty()):
        return run_program(command, argv)
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(io.StringIO()) as complaints:
        status = run_program(command, argv)
    print(complaints.getvalue(), end="", file=sys.stderr)
    if status and complaints.getvalue() and not is_script:
        tell(_FAILED, complaints.getvalue())
    return status
