"""The files to copy over the game's Resources folder."""

from collections.abc import Callable, Iterable, Iterator

from kidsudoku import Artifact, Atlas, Campaign, Diagnostic, note
from kidsudoku.formats import encode_dat, game_atlas
from kidsudoku.wording import join_words, quoted


def game_files(campaign: Campaign, mapper: Callable[..., Iterable[Atlas]] = map) -> Iterator[Artifact]:
    yield Artifact("data/campaign.dat", encode_dat(campaign.stages))
    theme = campaign.theme_of()
    if theme and theme.atlas:
        # The game always plays with the art called `numbers`.
        (atlas,) = mapper(game_atlas, [theme.atlas])
        yield Artifact("numbers.plist", atlas.plist)
        yield Artifact("numbers.png", atlas.png)


def unseen_themes(campaign: Campaign) -> Iterator[Diagnostic]:
    theme = campaign.theme_of()
    shown = theme.name if theme and theme.atlas else "numbers"
    stages = [stage for stage in campaign.stages if (campaign.theme_name_of(stage) or "numbers") != shown]
    if stages:
        names = sorted({campaign.theme_name_of(stage) for stage in stages})
        yield note(
            "game-theme",
            f"the original game will show {quoted(shown)} instead of {join_words(map(quoted, names))}",
            (stages[0].place if stages[0].theme else campaign.place).at("theme"),
            "this matters only if you use the files in game/, for an older program that has one set of pictures",
        )
