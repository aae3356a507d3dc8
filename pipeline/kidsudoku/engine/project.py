"""A project, opened: its files, its settings and its plugins."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..model import Diagnostic, Failure, Problem, Settings, error
from ..wording import quoted
from .config import Config, read_config, read_plugin_config
from .context import HookContext
from .dispatch import Hooks
from .entries import CAMPAIGN_FILES
from .plugins import Plugin, load_plugin
from .schemas import Schemas
from .tree import Tree

BUILD_FOLDER = "build"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """How to build. Each field is the `ks-build` flag of the same name."""

    out: Path | None = None
    root: Path | None = None
    theme: str | None = None
    seed: int | None = None
    strict: bool = False
    force: bool = False


@dataclass(frozen=True, slots=True)
class Project:
    config: Config
    hooks: Hooks
    schemas: Schemas
    defaults: Mapping[str, Any]
    context: HookContext
    diagnostics: tuple[Diagnostic, ...]


def output_folder(folder: Path, options: Options) -> Path:
    return options.out or folder / BUILD_FOLDER


def open_tree(folder: Path, options: Options) -> Tree:
    return Tree(folder, options.root, unlisted=[folder / BUILD_FOLDER, output_folder(folder, options)])


def campaign_file(folder: Path) -> str | None:
    """Return the name of the folder's campaign.yaml, which may end in .yml."""
    return next((name for name in CAMPAIGN_FILES if (folder / name).is_file()), None)


def require_campaign_file(folder: Path) -> str:
    if name := campaign_file(folder):
        return name
    if folder.is_dir():
        message = f"there is no campaign.yaml in {quoted(folder.resolve().name)}"
    else:
        message = f"there is no folder called {quoted(folder)}"
    hint = "name your campaign's folder, or start one with `ks-build new my-campaign`"
    raise Problem(error("no-project", message, hint=hint))


def open_project(tree: Tree, file: str | None, options: Options) -> Project:
    """Read the campaign file, or with None take the defaults, and load the plugins that it lists."""
    config = read_config(tree.read(file), file) if file else Config()
    try:
        hooks = Hooks(_load_plugins(config, tree))
        declared = {reply.plugin: reply.results for reply in hooks.replies("ks_schema")}
        schemas = Schemas({plugin.name: declared.get(plugin.name, ()) for plugin in hooks.plugins})
        checked = read_plugin_config(config, schemas)
    except Problem as problem:
        raise type(problem)(*config.diagnostics, *problem.diagnostics) from problem.__cause__
    overrides = {"theme": options.theme, "seed": options.seed}
    settings = Settings({**config.settings, **{key: value for key, value in overrides.items() if value is not None}})
    context = HookContext(tree, settings, checked.options)
    return Project(config, hooks, schemas, checked.defaults, context, (*config.diagnostics, *checked.diagnostics))


def _load_plugins(config: Config, tree: Tree) -> list[Plugin]:
    plugins, problems = [], []
    for listed in config.plugins:
        try:
            plugins.append(load_plugin(listed.name, tree.read))
        except Problem as problem:
            problems.append(problem.within(listed.place))
    if problems:
        kind = Failure if any(isinstance(problem, Failure) for problem in problems) else Problem
        raise kind(*(each for problem in problems for each in problem.diagnostics)) from problems[0].__cause__
    return plugins
