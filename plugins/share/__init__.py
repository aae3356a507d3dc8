"""Sharing: the commands `publish`, `withdraw`, `search` and `get`, and in `server` the other end."""

from kidsudoku import Command, hookimpl


@hookimpl
def ks_commands() -> list[Command]:
    from .fetching import GET, SEARCH
    from .publishing import PUBLISH
    from .withdrawing import WITHDRAW

    return [PUBLISH, WITHDRAW, SEARCH, GET]
