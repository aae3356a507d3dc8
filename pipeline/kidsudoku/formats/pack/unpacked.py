"""A pack as loose files."""

from collections.abc import Callable, Iterable, Iterator

from kidsudoku.model import Artifact, Atlas, Campaign

from ..art.themes import game_atlas
from .dat import encode_dat

_Mapper = Callable[..., Iterable[Atlas]]


def game_files(campaign: Campaign, mapper: _Mapper = map, *, with_resources: bool = False) -> list[Artifact]:
    """Return the files to copy over the game's Resources folder. Raises Problem for damaged art.

    `mapper` may cache the slow part. `with_resources` adds each of the pack's under res/.
    """
    resources = campaign.resources if with_resources else ()
    return [*_played_files(campaign, mapper), *(Artifact(f"res/{each.name}", each.content) for each in resources)]


def _played_files(campaign: Campaign, mapper: _Mapper) -> Iterator[Artifact]:
    if campaign.stages and all(stage.shape.rules for stage in campaign.stages):
        return
    yield Artifact("data/campaign.dat", encode_dat(campaign.stages))
    theme = campaign.theme_of()
    if theme and theme.atlas:
        # The game always plays with the art called `numbers`.
        (atlas,) = mapper(game_atlas, [theme.atlas])
        yield Artifact("numbers.plist", atlas.plist)
        yield Artifact("numbers.png", atlas.png)
