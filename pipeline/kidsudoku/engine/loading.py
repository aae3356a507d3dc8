"""What commands and scripts need of the pipeline, short of a whole build."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..formats.pack.detection import decode_pack
from ..model import Artifact, Campaign, Diagnostic, Problem, Pupil, Settings, Stage, error
from ..sudoku.boards.shapes import Size
from .build.builder import Builder
from .build.chosen_files import keep_chosen_files
from .build.phases import phases_of
from .cache.facts import Facts
from .cache.store import Cache
from .files.options import AnyPath, Options
from .files.tree import Tree
from .files.user_files import read_pack, read_user_file
from .plugins.dispatch import Hooks, usable_plugins
from .plugins.registry import full_name
from .project.config import Config, Listed, read_config
from .project.folders import project_around, require_campaign_file
from .project.opening import open_uncached, project_of
from .yaml.nodes import MAX_YAML_BYTES


def load_campaign(source: AnyPath | bytes, options: Options | None = None) -> tuple[Campaign, list[Diagnostic]]:
    """Load, check and solve a project's folder, one stage file, or a pack or its bytes.

    A stage with an error has no solution. Raises Problem when there is no campaign to return at all.
    """
    options = options or Options()
    if isinstance(source, bytes) or (Path(source).suffix.lower() in (".pcd", ".dat") and Path(source).is_file()):
        campaign, diagnostics = decode_pack(source) if isinstance(source, bytes) else read_pack(source)
        stages = tuple(replace(stage, settings=Settings(unique=False)) for stage in campaign.stages)
        with phases_of(open_uncached(None, None, options), Cache(None), None, options) as phases:
            solved = phases.solve(replace(campaign, stages=stages))
            phases.collect_resources(solved)
        return solved, [*diagnostics, *phases.diagnostics]
    folder, only = project_around(Path(source))
    with Builder(folder, options) as builder:
        facts = builder.fresh_facts()
        with builder.locating(facts), builder.phases(builder.open(facts, need_campaign=not only)) as phases:
            campaign = phases.collect(phases.solve(phases.load(only)), options.theme)
        campaign, diagnostics = keep_chosen_files(campaign, phases, only, facts)
        return campaign, list(builder.locate(diagnostics, facts))


def render(
    campaign: Campaign,
    packer: str,
    options: Mapping[str, Any] | None = None,
    *,
    project: AnyPath | None = None,
    root: Path | None = None,
    pupils: Sequence[Pupil] = (),
) -> tuple[list[Artifact], list[Diagnostic]]:
    """Return what one plugin, such as "web" or "book", makes of a loaded campaign, and its warnings.

    `options` are the plugin's, as in campaign.yaml. With the folder of a `project` it can read the files there, and
    in a wider `root`, and its options are by default the project's. Nothing is cached. Raises Problem.
    """
    for number, stage in enumerate(campaign.stages, start=1):
        if stage.solution is None or stage.id is None:
            hint = "get the campaign from load_campaign, and mend the errors that it reports"
            raise Problem(error("no-solution", f"stage {number} has not been solved", stage.place, hint))
    listed = Listed(packer, as_yaml_text(options or {}))
    if project is None:
        return _packed(campaign, Config(plugins=(listed,)), Facts(Tree(None)), pupils)
    builder = Builder(Path(project), Options(root=root, cache=False))
    facts, file = builder.fresh_facts(), require_campaign_file(builder.folder)
    with builder.locating(facts):
        written = read_config(facts.read(file, limit=MAX_YAML_BYTES), file)
        if options is None:
            listed = next((each for each in written.plugins if each.name in (packer, full_name(packer))), listed)
        config = Config(written.place, written.settings, plugins=(listed,))
        artifacts, diagnostics = _packed(campaign, config, facts, pupils)
    return artifacts, list(builder.locate(diagnostics, facts))


def _packed(
    campaign: Campaign, config: Config, facts: Facts, pupils: Sequence[Pupil]
) -> tuple[list[Artifact], list[Diagnostic]]:
    with phases_of(project_of(config, facts, Options()), Cache(None), None, Options()) as phases:
        artifacts = phases.pack(campaign, pupils=tuple(pupils))
    if phases.failed:
        raise Problem(*phases.diagnostics)
    return artifacts, phases.diagnostics


def as_yaml_text(value: object) -> object:
    """Options are checked as YAML is, in which every single value starts out as text."""
    if isinstance(value, Mapping):
        return {key: as_yaml_text(item) for key, item in value.items() if item is not None}
    return [as_yaml_text(item) for item in value] if isinstance(value, list | tuple) else str(value)


def read_puzzles(data: bytes, name: str, box: Size | None = None, size: Size | None = None) -> list[Stage | Diagnostic]:
    """Return every puzzle of a file in any format that we, or any installed plugin, can read."""
    return Hooks(usable_plugins()[0]).read_puzzles(data, name, box, size)


def read_puzzle_file(path: AnyPath) -> bytes:
    """Read a file that a user has named for `read_puzzles`, or refuse it unread if it is too large for that."""
    return read_user_file(path, limit=Hooks(usable_plugins()[0]).puzzle_file_limit(str(path)))
