"""The `ks-build` command, and the shell that `ks-play` and `ks-server` share with it."""

from .shell import main, run_program
from .terminal import wants_colour

__all__ = ["main", "run_program", "wants_colour"]
