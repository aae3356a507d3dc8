"""Checking that each theme exists, and has a picture for every symbol of its stages."""

from collections.abc import Iterator

from kidsudoku import GAME_THEMES, Campaign, Context, Diagnostic, Problem, error
from kidsudoku.formats import is_safe_name
from kidsudoku.wording import did_you_mean, quoted

from .catalogue import theme_folders, theme_names


def check_usage(campaign: Campaign, context: Context) -> Iterator[Diagnostic]:
    if unusable := list(_unusable_folders(campaign, context)):
        yield from unusable
        return
    themes = {theme.name: theme for theme in campaign.themes}
    mentions = [(campaign.theme, campaign.place), *((stage.theme, stage.place) for stage in campaign.stages)]
    spellings: dict[str, str] = {}
    for name, place in mentions:
        if name in themes and (other := spellings.setdefault(name.casefold(), name)) != name:
            message = f"the themes {quoted(name)} and {quoted(other)} differ only in their capital letters"
            yield error("wrong-case", message, place.at("theme"), "Windows and macOS would keep only one; rename it")
        if name and name not in themes:
            hint = did_you_mean(name, [*theme_names(context), *GAME_THEMES])
            if not is_safe_name(name) and name in theme_names(context):
                hint = 'rename it: on some computers a name cannot have any of / \\ : * ? " < > |'
            elif (last := name.replace("\\", "/").rstrip("/").rpartition("/")[2]) in theme_names(context):
                hint = f"did you mean {quoted(last)}?"
            yield error("unknown-theme", f"there is no theme called {quoted(name)}", place.at("theme"), hint)

    for theme in campaign.themes:
        short = [
            stage
            for stage in campaign.stages
            if campaign.theme_name_of(stage) == theme.name and stage.shape.symbols > theme.symbols
        ]
        if short:
            stage = max(short, key=lambda each: each.shape.symbols)
            needed = stage.shape.symbols
            message = f"this stage needs {needed} pictures, but the theme {quoted(theme.name)} has {theme.symbols}"
            hint = (
                f"add {needed - theme.symbols} more, also to the list in its theme.yaml if it has one, or give this "
                f"stage another theme. (An atlas lacks the frame {theme.symbols + 1}.png.)"
            )
            yield error("missing-frame", message, stage.place.at("theme"), hint)


def _unusable_folders(campaign: Campaign, context: Context) -> Iterator[Diagnostic]:
    for index, folder in enumerate(theme_folders(context), start=-1):
        try:
            if not context.exists(folder) and index >= 0:
                context.read(folder)  # This raises the problem, with the best hint there is.
        except Problem as problem:
            yield from problem.within(campaign.place.at("theme_paths", index)).diagnostics
