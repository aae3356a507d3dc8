"""A project that stays open for an editor: what its files say now, and outputs on demand."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kidsudoku.kinds import RuleKind
from kidsudoku.model import Artifact, Campaign, Diagnostic, Problem, Stage

from ..build.builder import Builder
from ..build.phases import Phases
from ..cache.facts import Facts
from ..files.options import AnyPath, Options
from ..files.tree import content_digest
from ..plugins.dispatch import usable_plugins
from ..project.folders import campaign_file
from ..project.opening import Project
from ..yaml.nodes import Written
from .changes import Changes

_HEALTH_CHECK_SECONDS = 1.0
_HOOKS_TO_SWITCH = ("ks_schema", "ks_collect_resources", "ks_pack")


@dataclass(frozen=True, slots=True)
class LiveEntry:
    """One entry of a stage file, with what came of it."""

    file: str
    index: int
    name: str
    """The same for as long as the entry's contents are."""
    keys: Any
    """As they are written: text, None, lists and dicts."""
    stages: tuple[Stage, ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    campaign: Campaign
    campaign_file: str
    entries: tuple[LiveEntry, ...] = ()
    stage_files: tuple[str, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    """Those of no entry, with their lines as well as their keys."""
    versions: Mapping[str, str] = field(default_factory=dict)
    """For each file that was read, what `LiveProject.read` gave as its version."""
    held_back: tuple[str, ...] = ()
    """The project's own plugins that may not run. While there is one, nothing else is loaded."""


class _HeldBack(Exception):
    pass


class LiveProject:
    """It writes nothing but the cache. `wait` may run on a thread of its own; all else needs the caller's lock."""

    def __init__(self, folder: AnyPath, may_run: Callable[[str], bool]) -> None:
        self._builder = Builder(Path(folder).resolve(), Options())
        self._changes = Changes(self._builder, poll=False, tell=lambda note: None)
        self._may_run = may_run
        self._project: Project | None = None
        self._snapshot: Snapshot | None = None
        self._folders: set[str] = set()

    def wait(self) -> bool:
        """Wait a moment for a reason to `refresh`, and say whether there is one."""
        events = self._changes.events
        events.follow(self._folders)
        return events.wait(_HEALTH_CHECK_SECONDS)

    def refresh(self) -> Snapshot:
        """Load, check and solve whatever has changed. If nothing has, the last snapshot is returned again."""
        facts, changed = self._changes.look_once_saved()
        last = self._snapshot
        if last is None or changed or self._changes.facts.changed_meanwhile or any(map(self._may_run, last.held_back)):
            self._changes.start_build(facts)
            self._snapshot = last = self._load(facts)
        self._folders = self._changes.facts.tree.real_folders()
        return last

    def read(self, path: str) -> tuple[bytes, str]:
        """Return a file of the project as it is now, and its version. Raises Problem."""
        data = self._builder.fresh_facts().read(path)
        return data, content_digest(data)

    def list(self, folder: str) -> tuple[str, ...]:
        """Return a folder's names as `Context.list` does. A change to it is then a reason for a new snapshot."""
        self._changes.facts.answer(f"folder:{folder}")
        return self._builder.fresh_facts().tree.list(folder)

    def schema(self, kind: str) -> dict[str, Any]:
        """Return what `ks-build schema` prints. In the campaign's, a plugin that is off is named with no options."""
        schema = self._builder.schemas.merged(kind)
        if kind == "campaign":
            for plugin in usable_plugins()[0]:
                if any(hasattr(plugin.module, hook) for hook in _HOOKS_TO_SWITCH) or not plugin.is_built_in:
                    schema["properties"]["plugins"]["properties"].setdefault(plugin.name, {"x-off": True})
        return schema

    def rule_kinds(self) -> Mapping[str, RuleKind]:
        """Return the rules that the project's plugins brought when it was last refreshed, by name."""
        return self._builder.schemas.rule_kinds

    def pack(
        self, campaign: Campaign, packer: str | None = None
    ) -> tuple[tuple[Artifact, ...], tuple[Diagnostic, ...]]:
        """Return what the project's plugins, or one of them, make of solved stages. Raises Problem."""
        if self._project is None:
            raise Problem(*self.refresh().diagnostics)
        with self._builder.phases(replace(self._project, diagnostics=())) as phases:
            artifacts = phases.pack(campaign, packer)
        if phases.failed:
            raise Problem(*phases.diagnostics)
        return tuple(artifacts), tuple(phases.diagnostics)

    def save_cache(self) -> None:
        self._builder.cache.save()

    def close(self) -> None:
        self._changes.events.close()
        self.save_cache()

    def _load(self, facts: Facts) -> Snapshot:
        builder, self._project = self._builder, None
        snapshot = Snapshot(Campaign(""), campaign_file(builder.folder) or "")
        try:
            project = builder.open(facts, vet=self._vet)
            with builder.phases(project) as phases:
                campaign = phases.collect(phases.solve(phases.load()))
            snapshot, self._project = _sorted_out(replace(snapshot, campaign=campaign), phases), project
        except _HeldBack as refusal:
            snapshot = replace(snapshot, held_back=refusal.args)
        except Problem as problem:
            snapshot = replace(snapshot, diagnostics=problem.diagnostics)
        diagnostics = tuple(self._located(each, facts) for each in dict.fromkeys(snapshot.diagnostics))
        versions = {key.removeprefix("file:"): value for key, value in facts.answers.items() if key.startswith("file:")}
        return replace(snapshot, diagnostics=diagnostics, versions=versions)

    def _located(self, diagnostic: Diagnostic, facts: Facts) -> Diagnostic:
        (located,) = self._builder.locate([diagnostic], facts)
        return replace(located, place=replace(located.place, keys=diagnostic.place.keys))

    def _vet(self, names: Sequence[str]) -> None:
        if held_back := [name for name in names if not self._may_run(name)]:
            raise _HeldBack(*held_back)


def _sorted_out(snapshot: Snapshot, phases: Phases) -> Snapshot:
    """Give each entry its own stages and diagnostics."""
    stages: dict[tuple[str, str], list[Stage]] = {(each.place.file, each.place.entry): [] for each in phases.entries}
    for stage in snapshot.campaign.stages:
        place = stage.place.origin or stage.place
        stages.get((place.file, place.entry), []).append(stage)
    own: dict[tuple[str, str], list[Diagnostic]] = {}
    others: list[Diagnostic] = []
    for diagnostic in phases.diagnostics:
        place = diagnostic.place.origin or diagnostic.place
        key = (place.file, place.entry)
        (own.setdefault(key, []) if key in stages else others).append(diagnostic)
    counts: Counter[str] = Counter()
    entries = []
    for entry in phases.entries:
        key = file, name = entry.place.file, entry.place.entry
        entries.append(
            LiveEntry(file, counts[file], name, _plain(entry.raw), tuple(stages[key]), tuple(own.get(key, ())))
        )
        counts[file] += 1
    return replace(snapshot, entries=tuple(entries), stage_files=tuple(phases.stage_files), diagnostics=tuple(others))


def _plain(raw: Any) -> Any:
    if isinstance(raw, dict):
        return {key: item if type(item) is str else _plain(item) for key, item in raw.items()}
    if isinstance(raw, Written):
        return raw.value if isinstance(raw.value, str) else raw.text or None
    return [_plain(item) for item in raw] if isinstance(raw, list) else raw
