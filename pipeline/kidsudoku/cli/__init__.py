"""The `ks-build` command, and the shell that `ks-play` and `ks-server` share with it."""

from .output.terminal import wants_colour
from .shell import main, run_program

__all__ = ["main", "run_program", "wants_colour"]
