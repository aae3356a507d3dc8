"""Writes campaign.pcd and the game's files, and looks inside packs."""

from collections.abc import Iterator
from functools import partial

from kidsudoku import Artifact, Campaign, Command, Context, Diagnostic, hookimpl
from kidsudoku.formats import encode_pcd, game_files

from .game import left_out_of_game, unseen_themes


@hookimpl
def ks_pack(campaign: Campaign, context: Context) -> Iterator[Artifact | Diagnostic]:
    yield Artifact("campaign.pcd", encode_pcd(campaign))
    for file in game_files(campaign, partial(context.map, doing="Laying out")):
        yield Artifact(f"game/{file.path}", file.content)
    yield from left_out_of_game(campaign)
    yield from unseen_themes(campaign)


@hookimpl
def ks_commands() -> list[Command]:
    from .inspecting import INSPECT
    from .unpacking import UNPACK

    return [INSPECT, UNPACK]
