"""What the original game cannot show."""

from collections.abc import Iterator

from kidsudoku import Campaign, Diagnostic, note
from kidsudoku.wording import join_words, plural, quoted


def left_out_of_game(campaign: Campaign) -> list[Diagnostic]:
    """Return one note if the game's files lack stages, because they have rules."""
    ruled = [stage for stage in campaign.stages if stage.shape.rules]
    if not ruled:
        return []
    if len(ruled) == len(campaign.stages):
        message = "the original game knows no rules, and every stage has one, so there are no files for it"
    else:
        message = f"the original game knows no rules, so its files leave out {plural(len(ruled), 'stage')}"
    hint = "this matters only if you use that older program; the pack, the web page and the book have every stage"
    return [note("game-rules", message, ruled[0].place.at("rules"), hint)]


def unseen_themes(campaign: Campaign) -> Iterator[Diagnostic]:
    theme = campaign.theme_of()
    shown = theme.name if theme and theme.atlas else "numbers"
    played = (stage for stage in campaign.stages if not stage.shape.rules)
    stages = [stage for stage in played if (campaign.theme_name_of(stage) or "numbers") != shown]
    if stages:
        names = sorted({campaign.theme_name_of(stage) for stage in stages})
        yield note(
            "game-theme",
            f"the original game will show {quoted(shown)} instead of {join_words(map(quoted, names))}",
            (stages[0].place if stages[0].theme else campaign.place).at("theme"),
            "this matters only if you use the files in game/, for an older program that has one set of pictures",
        )
