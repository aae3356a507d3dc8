"""The trip of a build: load, validate, solve, check, collect and pack."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ..formats.ids import settle_ids
from ..formats.names import folded_name, is_safe_name
from ..model import (
    MAX_STAGES,
    Artifact,
    Campaign,
    Diagnostic,
    Place,
    Problem,
    Resource,
    Solution,
    Stage,
    Theme,
    error,
)
from ..wording import quoted
from .discovery import find_stages
from .entries import Entry, read_entries
from .plugins import plugin_failure
from .project import Project
from .stages import expand_entry, has_errors, solve_stage

_T = TypeVar("_T")
_TEXT_KEYS = ("title", "description", "author", "language", "license", "theme")


class Phases:
    """Each method takes the last one's values, and adds what is wrong to `diagnostics`."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.diagnostics: list[Diagnostic] = list(project.diagnostics)

    @property
    def failed(self) -> bool:
        return has_errors(self.diagnostics)

    def load(self, only: Sequence[str] = ()) -> Campaign:
        """Read the stages, or `only` those in some files, as they are written."""
        project = self._project
        found = only or find_stages(project.config.stages, project.config.place, project.context)
        entries: list[Entry] = []
        for item in self._keep((str, Entry), found):
            entries += [item] if isinstance(item, Entry) else self._keep(Entry, self._read(item))
            self._check_count(len(entries), entries[-1].place if entries else Place())
        stages: list[Stage] = []
        for entry in entries:
            stages += self._keep(Stage, expand_entry(project, entry))
            self._check_count(len(stages), entry.place)

        setting = project.context.setting
        words = {key: setting(key, "").strip() for key in _TEXT_KEYS}
        uuid = setting("id", "").lower()
        return Campaign(**words, id=uuid if uuid.strip("0-") else "", stages=tuple(stages), place=project.config.place)

    def solve(self, campaign: Campaign) -> Campaign:
        """Validate and solve each stage, settle the ids, and check the stages together."""
        if not campaign.stages and self.failed:
            return campaign
        stages = []
        for stage, stage_id in zip(campaign.stages, settle_ids(campaign.stages), strict=True):
            solutions = self._keep(Solution, solve_stage(self._project, stage))
            cells, ambiguous = (solutions[0].cells, solutions[0].ambiguous) if solutions else (None, False)
            stages.append(replace(stage, solution=cells, ambiguous=ambiguous, id=stage_id))
        campaign = replace(campaign, stages=tuple(stages))
        self._keep((), self._call("ks_check_campaign", campaign=campaign))
        return campaign

    def collect(self, campaign: Campaign) -> Campaign:
        """Load the themes in use, and choose the resources."""
        loaded = (self._keep(Theme, self._call("ks_load_theme", name=name)) for name in campaign.theme_names())
        campaign = replace(campaign, themes=tuple(themes[0] for themes in loaded if themes))
        resources = self._keep(Resource, self._call("ks_collect_resources", campaign=campaign))
        return replace(campaign, resources=tuple(resources))

    def pack(self, campaign: Campaign) -> list[Artifact]:
        """Make the outputs, unless there has been an error."""
        if self.failed:
            return []
        owners: dict[str, str] = {}
        artifacts = []
        for reply in self._project.hooks.replies("ks_pack", campaign=campaign, context=self._project.context):
            for artifact in self._keep(Artifact, reply.results):
                _claim(artifact, reply.plugin, owners)
                artifacts.append(artifact)
        return artifacts

    def _read(self, file: str) -> Iterable[Entry | Diagnostic]:
        try:
            return read_entries(self._project.context.read(file), file)
        except Problem as problem:
            return problem.within(Place(file)).diagnostics

    def _call(self, hook: str, **arguments: Any) -> list[Any]:
        return self._project.hooks.call(hook, context=self._project.context, **arguments)

    def _keep(self, kind: Any, results: Iterable[Any]) -> list[Any]:
        """Return the results of one kind, and take note of the diagnostics among them."""
        kept = []
        for result in results:
            if isinstance(result, Diagnostic):
                self.diagnostics.append(result)
            elif isinstance(result, kind):
                kept.append(result)
        return kept

    def _check_count(self, count: int, place: Place) -> None:
        if count > MAX_STAGES:
            message = f"this takes the campaign past {MAX_STAGES:,} stages, which is the limit"
            raise Problem(error("too-large", message, Place(place.file), "split it into several campaigns"))


def _claim(artifact: Artifact, plugin: str, owners: dict[str, str]) -> None:
    """Give a plugin an output's path. `owners` holds each file, and each folder with a slash after it."""
    if not isinstance(artifact.path, str) or not isinstance(artifact.content, bytes):
        raise plugin_failure(plugin, "failed in ks_pack: an Artifact needs a path as str and content as bytes")
    if not all(map(is_safe_name, artifact.path.split("/"))):
        what = f"failed in ks_pack: {quoted(artifact.path)} is not a plain path inside the output folder"
        raise plugin_failure(plugin, what)
    parts = folded_name(artifact.path).split("/")
    *folders, path = ("/".join(parts[: end + 1]) for end in range(len(parts)))
    for rival in (*folders, path, f"{path}/"):
        if rival in owners:
            what = f"failed in ks_pack: {quoted(artifact.path)} collides with an output of {quoted(owners[rival])}"
            raise plugin_failure(plugin, what)
    owners.update(dict.fromkeys([path, *(f"{folder}/" for folder in folders)], plugin))
