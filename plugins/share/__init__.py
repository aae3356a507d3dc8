"""Sharing: the commands `publish`, `search` and `get`, and in `server` the other end."""

from kidsudoku import Command, hookimpl


@hookimpl
def ks_commands() -> list[Command]:
    from .fetching import GET, SEARCH
    from .publishing import PUBLISH

    return [PUBLISH, SEARCH, GET]
