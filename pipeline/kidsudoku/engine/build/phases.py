"""The trip of a build: load, validate, solve, check, collect and pack."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from kidsudoku.contract.naming import in_chapters
from kidsudoku.formats.pack.ids import settle_ids
from kidsudoku.model import (
    CAMPAIGN_WORDS,
    MAX_STAGES,
    TRANSLATED_WORDS,
    Artifact,
    Campaign,
    Diagnostic,
    Place,
    Problem,
    Pupil,
    Request,
    Solution,
    Stage,
    Theme,
    error,
    errors_in,
)
from kidsudoku.wording import plural
from kidsudoku.words.texts import in_language, split_texts

from ..cache.store import Cache
from ..files.digests import digest
from ..files.options import Options
from ..project.opening import Project
from ..project.stage_files import find_stages
from ..yaml.entries import Entry, read_entries
from .output_claims import claim_path
from .runner import Progress, Runner, Task
from .stage_tasks import expand_entry, finish_stages, solve_stage

_STAGE_FILE = re.compile(r"(?!(.*/)?theme\.ya?ml$).*\.ya?ml", re.IGNORECASE)
_EVERY_FIELD = attrgetter(
    *(each.name for each in fields(Stage) if each.name != "place"), *(f"place.{each.name}" for each in fields(Place))
)


@contextmanager
def phases_of(
    project: Project, cache: Cache, folder: Path | None, options: Options, progress: Progress = lambda *_: None
) -> Iterator["Phases"]:
    """Lend the phases of a project, with worker processes that last as long as the `with`."""
    runner = Runner(project, cache, folder, options, progress)
    with runner.workers:
        yield Phases(replace(project, context=replace(project.context, mapper=runner.map)), runner)


class Phases:
    """Each method takes the last one's values, and adds what is wrong to `diagnostics`."""

    def __init__(self, project: Project, runner: Runner) -> None:
        self._project = project
        self._runner = runner
        self.diagnostics: list[Diagnostic] = list(project.diagnostics)
        self.stage_files: list[str] = []
        self.entries: list[Entry] = []
        self.requests: list[Request] = []
        self.reasons = runner.reasons
        self.rebuilt = 0
        self.sources: dict[str, set[str]] = {}
        """For each stage file, the files that its puzzles are written in."""
        self._keys: dict[int, str] = {}
        """Stages' names in the cache by their identity, where those came out of the cache too."""

    @property
    def failed(self) -> bool:
        return bool(errors_in(self.diagnostics))

    def load(self, only: Sequence[str] = ()) -> Campaign:
        """Read the stages, as they are written or generated, and with them any stage files in `only`."""
        project = self._project
        config = project.config
        found = (
            [*find_stages(config.stages, config.place, project.context, project.schemas)] if config.place.file else []
        )
        # Outside a project, whatever is named is meant as a stage file. Inside one it may be a theme's.
        unlisted = (file for file in only if file not in found and (not found or _STAGE_FILE.fullmatch(file)))
        self.stage_files = [each for each in found if isinstance(each, str)]
        self.entries = entries = self._entries([*found, *unlisted])
        tasks = [Task(f"expand {each.place.file} {each.place.entry}", _expand, each, each.place) for each in entries]
        expanded = []
        for entry, (results, keys) in zip(entries, self._runner.run("Reading", tasks), strict=True):
            if only:
                files = self.sources.setdefault(entry.place.file, set())
                files.update(each.place.file for each in results if not isinstance(each, Request))
            expanded += self._keep(results)
            self._keys.update(zip(map(id, results), keys, strict=True))
        self.requests = [item for item in expanded if isinstance(item, Request)]
        _check_count(
            (item.source.place, item.count) if isinstance(item, Request) else (item.place, 1) for item in expanded
        )
        stages = self._fill(expanded) if self.requests else expanded

        setting = project.context.setting
        words = {key: setting(key, "").strip() for key in (*CAMPAIGN_WORDS, "theme", "progress_id")}
        uuid = setting("id", "").lower()
        return Campaign(
            **words,
            id=uuid if uuid.strip("0-") else "",
            stages=tuple(stages),
            place=config.place,
            languages=tuple(name.strip() for names in setting("languages", ()) for name in names.split(",")),
            translations=split_texts(config.settings, TRANSLATED_WORDS)[1],
        )

    def solve(self, campaign: Campaign) -> Campaign:
        """Validate and solve each stage, settle the ids, and check the stages together."""
        if not campaign.stages and self.failed:
            return campaign
        tasks = [
            Task(self._keys.get(id(stage)) or _stage_key(stage), solve_stage, stage, stage.place)
            for stage in campaign.stages
        ]
        redone = len(self._runner.reasons)
        outcomes = self._runner.run("Solving", tasks)
        self.rebuilt = len(self._runner.reasons) - redone
        stages = []
        earlier, self._runner.cache.solved = self._runner.cache.solved, {}
        for task, stage_id, results in zip(tasks, settle_ids(campaign.stages), outcomes, strict=True):
            solutions = self._keep(results)
            was_of, solved = earlier.get(task.key, (None, task.argument))
            if was_of is not results or solved.id != stage_id:
                solved = _solved(task.argument, solutions[0] if solutions else None, stage_id)
            self._runner.cache.solved[task.key] = results, solved
            stages.append(solved)
        campaign = self._in_its_language(replace(campaign, stages=tuple(in_chapters(stages))))
        self.diagnostics += self._project.hooks.about_unchecked_stages(campaign.stages)
        self._keep(self._call("ks_check_campaign", campaign=campaign, released=self._project.released))
        return campaign

    def collect(self, campaign: Campaign, theme: str | None = None) -> Campaign:
        """Load the themes in use, or put `theme` in place of them all, and choose the resources."""
        if theme is not None:
            stages = tuple(replace(stage, theme="") if stage.theme else stage for stage in campaign.stages)
            campaign = replace(campaign, theme=theme, stages=stages)
        tasks = [Task(f"theme {name}", _load_theme, name, f"the theme {name}") for name in campaign.theme_names()]
        # A theme may decode very large pictures, so there is only ever one in the making.
        loaded = map(self._keep, self._runner.run("Making", tasks, parallel=False))
        campaign = self._in_its_language(replace(campaign, themes=tuple(themes[0] for themes in loaded if themes)))
        return self.collect_resources(campaign, theme_is_flag=theme is not None)

    def collect_resources(self, campaign: Campaign, theme_is_flag: bool = False) -> Campaign:
        results = self._call("ks_collect_resources", campaign=campaign)
        # What is wrong with a flag is no fault of the line in campaign.yaml.
        is_flag = {"theme": theme_is_flag, "language": campaign.language != self._written_language(campaign)}
        lines = [campaign.place.at(key) for key in is_flag if is_flag[key]]
        results = [replace(each, place=Place()) if getattr(each, "place", None) in lines else each for each in results]
        return replace(campaign, resources=tuple(self._keep(results)))

    def pack(self, campaign: Campaign, packer: str | None = None, pupils: Sequence[Pupil] = ()) -> list[Artifact]:
        """Make the outputs, or those of one plugin, unless there has been an error."""
        if self.failed:
            return []
        owners: dict[str, str] = {}
        artifacts = []
        hooks, context = self._project.hooks, self._project.context
        for reply in hooks.replies("ks_pack", packer, campaign=campaign, context=context, pupils=pupils):
            for artifact in self._keep(reply.results):
                claim_path(artifact, reply.plugin, owners)
                artifacts.append(artifact)
        return artifacts

    def _written_language(self, campaign: Campaign) -> str:
        return self._project.config.settings.get("language", "").strip() if campaign.place.file else campaign.language

    def _in_its_language(self, campaign: Campaign) -> Campaign:
        """Under `--language`, the language that campaign.yaml names stands in for what is not translated."""
        written = self._written_language(campaign)
        fallback = campaign if written == campaign.language else in_language(campaign, written)
        return in_language(fallback, campaign.language)

    def _entries(self, found: Iterable[str | Entry | Diagnostic]) -> list[Entry]:
        items = self._keep(found)
        tasks = [Task(f"read {item}", _read_file, item, item) for item in items if isinstance(item, str)]
        files = iter(self._runner.run("Reading", tasks))
        entries: list[Entry] = []
        for item in items:
            entries += self._keep(next(files)) if isinstance(item, str) else [item]
        _check_count((entry.place, 1) for entry in entries)
        return entries

    def _fill(self, expanded: list[Stage | Request]) -> list[Stage]:
        """Put in place of each request the stages that a plugin makes for it."""
        written = tuple(item for item in expanded if isinstance(item, Stage))
        made: dict[Place, list[Stage]] = {}
        for stage in self._keep(self._call("ks_fill_requests", requests=tuple(self.requests), stages=written)):
            made.setdefault(stage.place, []).append(stage)
        stages = []
        for item in expanded:
            if isinstance(item, Stage):
                stages.append(item)
                continue
            place = item.source.place
            if len(made.get(place, ())) != item.count and not self.failed:
                message = f"no plugin made the {plural(item.count, 'stage')} that this asks for"
                self.diagnostics.append(error("no-source", message, place, "check `plugins:`"))
            stages += self._keep(finish_stages(self._project, made.get(place, ()), item.source))
        return stages

    def _call(self, hook: str, **arguments: Any) -> list[Any]:
        return self._project.hooks.call(hook, context=self._project.context, **arguments)

    def _keep(self, results: Iterable[Any]) -> list[Any]:
        """Take note of the diagnostics among some results, and return the rest."""
        kept: list[Any] = []
        for result in results:
            (self.diagnostics if isinstance(result, Diagnostic) else kept).append(result)
        return kept


def _read_file(project: Project, file: str) -> list[Entry | Diagnostic]:
    return read_entries(project.context.read_yaml, file)


def _expand(project: Project, entry: Entry) -> tuple[list[Stage | Request | Diagnostic], list[str]]:
    results = expand_entry(project, entry)
    return results, [_stage_key(each) if isinstance(each, Stage) else "" for each in results]


def _load_theme(project: Project, name: str) -> list[Theme | Diagnostic]:
    return project.hooks.call("ks_load_theme", name=name, context=project.context)


def _stage_key(stage: Stage) -> str:
    """Name a stage by all that a hook can see of it. The cache's own encoding would do, but is far slower."""
    return digest(ascii(_EVERY_FIELD(stage)).encode())


def _solved(stage: Stage, solution: Solution | None, stage_id: int) -> Stage:
    cells, ambiguous, grade = (solution.cells, solution.ambiguous, solution.grade) if solution else (None, False, None)
    return replace(stage, solution=cells, id=stage_id, ambiguous=ambiguous, grade=grade)


def _check_count(counts: Iterable[tuple[Place, int]]) -> None:
    total = 0
    for place, count in counts:
        total += count
        if total > MAX_STAGES:
            message = f"this takes the campaign past {MAX_STAGES:,} stages, which is the limit"
            raise Problem(error("too-large", message, place, "split it into several campaigns"))
