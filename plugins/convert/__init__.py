"""Brings puzzles in from other files."""

from kidsudoku import Command, hookimpl


@hookimpl
def ks_commands() -> list[Command]:
    from .importing import IMPORT

    return [IMPORT]
