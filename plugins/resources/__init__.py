"""Makes each theme in use, and puts its atlas in the pack."""

from collections.abc import Iterator

from kidsudoku import GAME_THEMES, Campaign, Context, Diagnostic, Problem, Resource, Theme, hookimpl

from .catalogue import find_theme
from .usage import check_usage


@hookimpl
def ks_load_theme(name: str, context: Context) -> list[Theme | Diagnostic]:
    stem = find_theme(name, context)
    if stem is None:
        return [Theme(name)] if name in GAME_THEMES else []
    from .loading import load_theme

    try:
        return load_theme(name, stem, context)
    except Problem as problem:
        return [Theme(name), *problem.diagnostics]


@hookimpl
def ks_collect_resources(campaign: Campaign, context: Context) -> Iterator[Resource | Diagnostic]:
    yield from check_usage(campaign, context)
    for theme in campaign.themes:
        if theme.atlas:
            yield Resource(f"{theme.name}.plist", theme.atlas.plist)
            yield Resource(f"{theme.name}.png", theme.atlas.png)
