"""The `ks-build` command, and the shell that `ks-play` and `ks-server` share with it."""

from .shell import main, run_program

__all__ = ["main", "run_program"]
