"""Finds each theme in use, and puts its atlas in the pack."""

from collections.abc import Iterator

from kidsudoku import GAME_THEMES, Campaign, Context, Diagnostic, Problem, Resource, Theme, hookimpl

from .catalogue import find_theme
from .pairs import load_pair
from .usage import check_usage


@hookimpl
def ks_load_theme(name: str, context: Context) -> Iterator[Theme | Diagnostic]:
    try:
        if stem := find_theme(name, context):
            yield load_pair(name, stem, context)
        elif name in GAME_THEMES:
            yield Theme(name)
    except Problem as problem:
        yield Theme(name)
        yield from problem.diagnostics


@hookimpl
def ks_collect_resources(campaign: Campaign, context: Context) -> Iterator[Resource | Diagnostic]:
    yield from check_usage(campaign, context)
    for theme in campaign.themes:
        if theme.atlas:
            yield Resource(f"{theme.name}.plist", theme.atlas.plist)
            yield Resource(f"{theme.name}.png", theme.atlas.png)
