"""The commands that there are: the shell's own, our plugins', and those of other authors' plugins."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..contract.reserved import RESERVED_COMMANDS
from ..engine.files.options import Options
from ..engine.files.tree import clean_path
from ..engine.files.user_files import read_user_file
from ..engine.plugins.dispatch import Hooks, usable_plugins
from ..engine.plugins.registry import BUILT_IN_PLUGINS, Plugin, is_local, load_built_in
from ..engine.project.folders import campaign_file
from ..engine.project.opening import open_uncached
from ..hookspecs import Command
from ..model import Diagnostic, Failure, Problem
from .commands import building, describing, freezing, starting, watching
from .output.terminal import Terminal

OWN_COMMANDS = (
    building.BUILD,
    building.CHECK,
    watching.WATCH,
    starting.NEW,
    freezing.FREEZE,
    building.CLEAN,
    describing.PLUGINS,
    describing.SCHEMA,
)


def find_commands(first: str, wants_help: bool, terminal: Terminal) -> dict[str, tuple[str, Command]]:
    """Return by name each command that the word `first` could mean, with its plugin."""
    commands = {command.name: ("", command) for command in OWN_COMMANDS}
    # Each wider search costs more time at start-up, so it is made only where it can change the answer.
    if wants_help or first not in commands:
        commands = _commands_of([load_built_in(name) for name in BUILT_IN_PLUGINS], terminal) | commands
    if wants_help or first not in RESERVED_COMMANDS:
        plugins, faults = usable_plugins()
        terminal.report(_as_warnings(faults))
        plugins += () if wants_help or os.path.isdir(first) else _local_plugins(first if first in commands else "")
        theirs = _commands_of([plugin for plugin in plugins if not plugin.is_built_in], terminal)
        commands |= {name: found for name, found in theirs.items() if name not in RESERVED_COMMANDS}
    return commands


def _local_plugins(word: str) -> list[Plugin]:
    """Inside a project, the commands of its own plugins are there too.

    For a `word` that is a command of ours, they are run only if one names it, and so may have that command too.
    """

    def vet(names: list[str]) -> None:
        sources = (read_user_file(clean_path(name)) for name in names)
        if word and not any(re.search(f"[\"']{word}[\"']".encode(), source) for source in sources):
            raise Problem

    with suppress(Problem):
        if file := campaign_file(Path()):
            project = open_uncached(Path(), file, Options(), vet)
            return [plugin for plugin in project.hooks.plugins if is_local(plugin.name)]
    return []


def _commands_of(plugins: Sequence[Plugin], terminal: Terminal) -> dict[str, tuple[str, Command]]:
    commands: dict[str, tuple[str, Command]] = {}
    for plugin in plugins:
        try:
            for command in Hooks([plugin]).call("ks_commands"):
                if isinstance(command, Command):
                    commands.setdefault(command.name, (plugin.name, command))
        except Failure as failure:
            terminal.report(_as_warnings(failure.diagnostics))
    return commands


def _as_warnings(faults: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A broken plugin that nobody asked for must not stop another command."""
    return [Diagnostic("warning", fault.code, fault.message, fault.place, fault.hint) for fault in faults]
