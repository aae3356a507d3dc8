"""What commands and scripts need of the pipeline, short of a whole build."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..formats.packs import decode_pack
from ..model import Artifact, Campaign, Diagnostic, Problem, Settings, Stage
from ..sudoku.shapes import Size
from .building import Builder
from .cache import Cache
from .config import Config, Listed
from .dispatch import Hooks
from .facts import Facts
from .options import Options
from .phases import phases_of
from .plugins import load_all_installed
from .project import open_alone, project_around, project_of
from .tree import Tree


def load_campaign(source: Path | bytes, options: Options | None = None) -> tuple[Campaign, list[Diagnostic]]:
    """Load, check and solve a project's folder, one stage file, or a pack's bytes.

    A stage with an error has no solution. Raises Problem when there is no campaign to return at all.
    """
    options = options or Options()
    if isinstance(source, bytes):
        campaign, diagnostics = decode_pack(source)
        stages = tuple(replace(stage, settings=Settings(unique=False)) for stage in campaign.stages)
        with phases_of(open_alone(None, None, options), Cache(None), None, options) as phases:
            solved = phases.solve(replace(campaign, stages=stages))
            phases.collect_resources(solved)
        return solved, [*diagnostics, *phases.diagnostics]
    folder, only = project_around(source)
    with Builder(folder, options) as builder:
        facts = builder.look()
        with builder.locating(facts), builder.phases(builder.open(facts, need_campaign=not only)) as phases:
            campaign = phases.collect(phases.solve(phases.load(only)), options.theme)
        campaign, diagnostics = phases.narrowed(campaign)
        return campaign, list(builder.locate(diagnostics, facts))


def render(campaign: Campaign, packer: str, options: Mapping[str, Any] | None = None) -> list[Artifact]:
    """Return what one plugin, such as "web" or "book", makes of a loaded campaign. Raises Problem."""
    config = Config(plugins=(Listed(packer, {key: str(value) for key, value in (options or {}).items()}),))
    with phases_of(project_of(config, Facts(Tree(None)), Options()), Cache(None), None, Options()) as phases:
        artifacts = phases.pack(campaign)
    if phases.failed:
        raise Problem(*phases.diagnostics)
    return artifacts


def read_puzzles(data: bytes, name: str, box: Size | None = None, size: Size | None = None) -> list[Stage | Diagnostic]:
    """Return every puzzle of a file in any format that we, or any installed plugin, can read."""
    return Hooks(load_all_installed()[0]).read_puzzles(data, name, box, size)
