"""The commands `plugins` and `schema`."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from kidsudoku.engine.build.builder import Builder
from kidsudoku.engine.files.options import Options
from kidsudoku.engine.plugins.dispatch import Hooks, usable_plugins
from kidsudoku.engine.plugins.registry import is_local
from kidsudoku.engine.project.opening import Project
from kidsudoku.engine.project.schemas import KINDS
from kidsudoku.flags import add_project_arguments, project_folder
from kidsudoku.hookspecs import Command, Console
from kidsudoku.wording import did_you_mean, quoted


def _open(folder: Path, root: Path | None) -> Project:
    """Open the project that is named, or else the one here, or else none."""
    builder = Builder(folder, Options(root=root, cache=False))
    facts = builder.fresh_facts()
    with builder.locating(facts):
        return builder.open(facts, need_campaign=folder != Path())


def _plugins(arguments: Namespace, console: Console) -> int:
    active = {id(plugin.module): plugin for plugin in _open(arguments.project, arguments.root).hooks.plugins}
    installed, faults = usable_plugins()
    rows = [("plugin", "state", "version", "origin", "hooks")]
    for plugin in [*installed, *(each for each in active.values() if is_local(each.name))]:
        state, hooks = "on" if id(plugin.module) in active else "off", Hooks([plugin]).implemented_by(plugin)
        rows.append((plugin.name, state, plugin.version or "-", plugin.origin, ", ".join(hooks)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        console.print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    console.report(faults)
    return 3 if faults else 0


def _configure_schema(parser: ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", metavar="KIND", help=f"{', '.join(KINDS)} (default: campaign)")
    add_project_arguments(parser)


def _schema(arguments: Namespace, console: Console) -> int:
    kind, path = arguments.kind or "campaign", arguments.project
    if kind not in KINDS and path == Path() and Path(kind).exists():
        kind, path = "campaign", project_folder(kind)
    if kind not in KINDS:
        raise ArgumentTypeError(f"there is no schema called {quoted(kind)}; {did_you_mean(kind, KINDS)}")
    console.print(json.dumps(_open(path, arguments.root).schemas.merged(kind), indent=2))
    return 0


PLUGINS = Command("plugins", "list the plugins, and which are turned on", add_project_arguments, _plugins)
SCHEMA = Command("schema", "print the JSON Schema that helps an editor with a file", _configure_schema, _schema)
