"""The `ks-build` command."""

from .shell import main

__all__ = ["main"]
