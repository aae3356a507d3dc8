"""A project, opened: its files, its settings and its plugins."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, cast

from kidsudoku.hookspecs import Schema
from kidsudoku.model import TRANSLATED_WORDS, Diagnostic, Failure, Problem, Stage
from kidsudoku.words.texts import chosen_texts, split_texts

from ..cache.facts import Facts
from ..cache.store import Cache
from ..files.digests import digest
from ..files.options import Options
from ..files.tree import Tree
from ..files.user_files import read_pack
from ..plugins.context import HookContext
from ..plugins.dispatch import Hooks
from ..plugins.registry import Plugin, is_local, load_plugin
from ..yaml.nodes import MAX_YAML_BYTES
from .config import Config, read_config, read_plugin_config, with_default_plugins
from .folders import open_tree
from .misplaced_keys import hint_at_misplaced_keys
from .schemas import Schemas

_T = TypeVar("_T")
Vet = Callable[[list[str]], object]
"""Told the project's own plugins before any is run. It raises to keep them from running."""


@dataclass(frozen=True, slots=True)
class Project:
    config: Config
    hooks: Hooks
    schemas: Schemas
    context: HookContext
    diagnostics: tuple[Diagnostic, ...]
    released: tuple[Stage, ...] = ()
    """The stages of the pack that `--against` names."""

    def recording(self) -> "Project":
        """Return this project with a context whose `asked` starts empty."""
        context = HookContext(self.context.facts, self.hooks, asked={})
        return Project(self.config, self.hooks, self.schemas, context, self.diagnostics)


def open_project(
    facts: Facts, file: str | None, options: Options, cache: Cache | None = None, vet: Vet | None = None
) -> Project:
    """Read the campaign file, or with None take the defaults, and load the plugins that it lists."""
    if file is None:
        return project_of(with_default_plugins(Config()), facts, options)
    try:
        data = facts.read(file, limit=MAX_YAML_BYTES)
        config = _cached(cache, facts, f"config {file}", [f"file:{file}"], lambda: read_config(data, file))
    except Problem as problem:
        raise Problem(*hint_at_misplaced_keys(problem.diagnostics)) from None
    config = with_default_plugins(config)
    if vet:
        vet([each.name for each in config.plugins if is_local(each.name)])
    return project_of(config, facts, options, cache)


def project_of(config: Config, facts: Facts, options: Options, cache: Cache | None = None) -> Project:
    try:
        hooks = Hooks(_load_plugins(config, facts))
        facts.plugins = digest(repr([(each.name, each.version, each.code) for each in hooks.plugins]).encode())
        schemas, remarks = declared_schemas(hooks)
        hooks.yielded_keys = schemas.yielded_keys()
        hooks.blind_to_rules = schemas.blind_to_rules()
        hooks.rule_kinds = schemas.rule_kinds
        questions = [f"file:{config.place.file}", "plugins:"]
        checked = _cached(cache, facts, "options", questions, lambda: read_plugin_config(config, schemas))
    except Problem as problem:
        raise type(problem)(*hint_at_misplaced_keys([*config.diagnostics, *problem.diagnostics])) from problem.__cause__
    released = read_pack(options.against)[0].stages if options.against else ()
    facts.settings = _settings(config, options)
    facts.options, facts.defaults = checked.options, checked.defaults
    places = {listed.name: listed.place for listed in config.plugins}
    remarks += [replace(remark, place=places[name]) for name, remark in hooks.about_idle_plugins()]
    diagnostics = hint_at_misplaced_keys([*config.diagnostics, *remarks, *checked.diagnostics])
    return Project(config, hooks, schemas, HookContext(facts, hooks), diagnostics, released)


def _settings(config: Config, options: Options) -> dict[str, Any]:
    """Return the keys as hooks see them: after the command line has had its say, and with each text in one language."""
    overrides = {"theme": options.theme, "seed": options.seed, "language": options.language, "by": options.by}
    texts, translations = split_texts(config.settings, TRANSLATED_WORDS)
    for language in (config.settings.get("language") or "en", options.language or ""):
        texts |= chosen_texts(translations, language)
    return {**config.settings, **texts, **{key: value for key, value in overrides.items() if value is not None}}


def declared_schemas(hooks: Hooks) -> tuple[Schemas, list[Diagnostic]]:
    results = {plugin.name: () for plugin in hooks.plugins} | {
        reply.plugin: reply.results for reply in hooks.replies("ks_schema")
    }
    parts = {plugin: tuple(each for each in own if isinstance(each, Schema)) for plugin, own in results.items()}
    ours = {plugin.name: parts.pop(plugin.name) for plugin in hooks.plugins if plugin.is_built_in}
    return Schemas(ours, parts), [each for own in results.values() for each in own if isinstance(each, Diagnostic)]


def _cached(cache: Cache | None, facts: Facts, key: str, questions: list[str], compute: Callable[[], _T]) -> _T:
    if cache and (record := cache.find(key, facts)):
        return cast(_T, record.value)
    value = compute()
    if cache:
        cache.store(key, {question: facts.answer(question) for question in questions}, value)
    return value


def open_uncached(folder: Path | None, file: str | None, options: Options, vet: Vet | None = None) -> Project:
    """Open a project without a cache. Without a folder, it is the default plugins and no files."""
    return open_project(Facts(open_tree(folder, options) if folder else Tree(None)), file, options, vet=vet)


def _load_plugins(config: Config, facts: Facts) -> list[Plugin]:
    plugins, problems = [], []
    for listed in config.plugins:
        try:
            plugins.append(load_plugin(listed.name, facts, is_listed=not listed.is_default))
        except Problem as problem:
            problems.append(problem.within(listed.place))
    if problems:
        kind = Failure if any(isinstance(problem, Failure) for problem in problems) else Problem
        raise kind(*(each for problem in problems for each in problem.diagnostics)) from problems[0].__cause__
    return plugins
