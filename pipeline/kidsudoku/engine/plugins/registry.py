"""Finding and loading plugins: ours, installed ones, and a project's own files."""

import importlib
import posixpath
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from kidsudoku.contract.reserved import RESERVED_PLUGINS
from kidsudoku.model import Diagnostic, Failure, Place, Problem, error
from kidsudoku.version import VERSION
from kidsudoku.wording import join_words, nearest, quoted

from ..cache.environment import code_digest
from ..cache.facts import Facts
from ..files.digests import digest
from ..files.tree import clean_path

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "kidsudoku"
DEFAULT_PLUGINS = (
    "written",
    "rules",
    "validate",
    "solve",
    "generate",
    "convert",
    "resources",
    "languages",
    "pack",
    "web",
)
BUILT_IN_PLUGINS = (*DEFAULT_PLUGINS, "book", "json", "share", "studio")
_OURS = "kidsudoku."
_BUILT_IN = "built in"
_imported: dict[str, str] = {}
"""The module of each installed plugin that this process has loaded."""


@dataclass(frozen=True, slots=True)
class Plugin:
    name: str
    module: object
    version: str
    origin: str
    """Either "built in", a package's name, or "this project"."""
    code: str = ""
    """A digest of its code. That of ours is taken only for a project, since the commands need none."""

    @property
    def is_built_in(self) -> bool:
        return self.origin == _BUILT_IN

    @property
    def module_name(self) -> str:
        """Of one that is built in."""
        return _module_name(self.name)


def is_local(name: str) -> bool:
    return name.lower().endswith(".py")


def full_name(name: str) -> str:
    """Return the name that means our plugin whatever else is installed."""
    return _OURS + name


def has_yielded(name: str) -> bool:
    """Say whether the short name of a plugin of ours means an installed one instead."""
    return name not in RESERVED_PLUGINS and name in _entry_points()


def load_plugin(name: str, facts: Facts, is_listed: bool) -> Plugin:
    """Raises Problem when there is no such plugin, and Failure when it cannot be imported."""
    if name.removeprefix(_OURS) in BUILT_IN_PLUGINS and not (is_listed and has_yielded(name)):
        return replace(load_built_in(name), code=code_digest(_module_name(name)))
    if is_local(name):
        return _load_local(name, facts)
    if name not in _entry_points():
        raise Problem(error("unknown-plugin", f"there is no plugin called {quoted(name)}", hint=_where_it_is(name)))
    return _load_installed(name)


def _where_it_is(name: str) -> str:
    if brought := [each for each, points in _entry_points().items() if _packages(points) == name]:
        return f"that is the name of a package, which brings {join_words(map(quoted, brought))}"
    if match := nearest(name, [*BUILT_IN_PLUGINS, *_entry_points()]):
        return f"did you mean {quoted(match)}?"
    return "install it, or name a file such as ./checks.py; `ks-build plugins` lists those that are installed"


def load_built_in(name: str) -> Plugin:
    return Plugin(name, importlib.import_module(_module_name(name)), VERSION, _BUILT_IN)


def _module_name(built_in: str) -> str:
    return f"kidsudoku_plugins.{built_in.removeprefix(_OURS)}"


def load_all_installed() -> tuple[list[Plugin], list[Diagnostic]]:
    """Load ours and every installed one, and name those that cannot be imported."""
    plugins = [load_built_in(full_name(name) if has_yielded(name) else name) for name in BUILT_IN_PLUGINS]
    faults: list[Diagnostic] = []
    for name in _entry_points():
        try:
            plugins.append(_load_installed(name))
        except Failure as failure:
            faults += failure.diagnostics
    return plugins, faults


def editable_plugins() -> dict[str, str]:
    """Return the module of each plugin that was loaded from its author's own folder, by the plugin's name."""
    files = {name: getattr(sys.modules.get(module), "__file__", None) or "" for name, module in _imported.items()}
    return {name: _imported[name] for name, file in files.items() if not re.search("(site|dist)-packages", file)}


def plugin_failure(name: str, what: str, cause: BaseException | None = None, place: Place | None = None) -> Failure:
    """Describe a plugin's own fault. `what` continues the sentence "the plugin X ..."."""
    message = f"the plugin {quoted(name)} {what}"
    if cause is not None:
        message += f": {type(cause).__name__}: {cause}"
    also = [Place(clean_path(name), line) for line in _lines_in(clean_path(name), cause)[-1:]]
    hint = "this is a fault in the plugin, not in your stages; --debug shows the details for its author"
    return Failure(error("plugin-failed", message, place or next(iter(also), None), hint, also=also if place else ()))


def _lines_in(file: str, cause: BaseException | None) -> list[int]:
    import traceback

    if isinstance(cause, SyntaxError) and cause.filename == file and cause.lineno:
        return [cause.lineno]
    frames = traceback.walk_tb(cause.__traceback__) if cause else ()
    return [line for frame, line in frames if frame.f_code.co_filename == file]


@cache
def _entry_points() -> dict[str, list["EntryPoint"]]:
    """Scan for installed plugins, which is slow, and so is left until a name is not one of ours."""
    from importlib.metadata import entry_points

    found: dict[str, list[EntryPoint]] = {}
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: (each.name, each.value)):
        found.setdefault(point.name, []).append(point)
    return found


def _load_installed(name: str) -> Plugin:
    point, *rivals = _entry_points()[name]
    if rivals or name in RESERVED_PLUGINS:
        raise plugin_failure(name, f"has a name that is taken, by {_packages([point, *rivals])}")
    try:
        module = point.load()
    except (Exception, SystemExit) as cause:
        raise plugin_failure(name, "cannot be imported", cause) from cause
    _imported[name] = point.module
    return Plugin(name, module, point.dist.version if point.dist else "", _packages([point]), code_digest(point.module))


def _packages(points: Iterable["EntryPoint"]) -> str:
    return " and ".join(point.dist.name if point.dist else point.module for point in points)


def _load_local(name: str, facts: Facts) -> Plugin:
    """The .py files beside a plugin can be imported from it, and so count as its code."""
    from .local_import import LocalFile, import_local

    file = clean_path(name)
    folder = posixpath.dirname(file) or "."
    facts.read(file)
    facts.answer(f"folder:{folder}")
    paths = {file, *(clean_path(f"{folder}/{each}") for each in facts.tree.list(folder) if each.endswith(".py"))}
    files = [LocalFile(path, facts.tree.real_path(path), facts.read(path)) for path in sorted(paths)]
    code = digest(ascii([file, *((each.path, each.source) for each in files)]).encode())
    try:
        module = import_local(f"kidsudoku_local_{code}", file, files)
    except (Exception, SystemExit) as cause:
        raise plugin_failure(name, "cannot be imported", cause) from cause
    return Plugin(name, module, str(getattr(module, "__version__", "")), "this project", code)
