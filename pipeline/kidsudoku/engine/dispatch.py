"""Calling hooks, so that whatever goes wrong in a plugin comes back with its name on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pluggy

from .. import hookspecs
from ..formats.names import is_safe_name
from ..model import Diagnostic, Failure, Place, Problem, Resource, Stage, error
from ..sudoku.shapes import Size
from ..wording import did_you_mean, join_words, quoted
from .plugins import Plugin, plugin_failure


@dataclass(frozen=True, slots=True)
class Reply:
    """What one plugin returned from one hook."""

    plugin: str
    results: tuple[Any, ...]


class Hooks:
    """The hooks of a fixed set of plugins. Later plugins are asked first where one answer ends the call."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self.plugins = tuple(plugins)
        self._manager = pluggy.PluginManager("kidsudoku")
        self._manager.add_hookspecs(hookspecs)
        for plugin in plugins:
            self._register(plugin)

    def implemented_by(self, plugin: Plugin) -> list[str]:
        """Return the names of a plugin's hooks, in the order of a build."""
        names = {caller.name for caller in self._manager.get_hookcallers(plugin.module) or ()}
        return [name for name in hookspecs.RESULT_TYPES if name in names]

    def replies(self, hook: str, **arguments: Any) -> list[Reply]:
        """Call a hook. Raises Failure when a plugin is at fault."""
        caller = getattr(self._manager.hook, hook)
        try:
            outcome = caller(**arguments)
            replies = outcome[::-1] if isinstance(outcome, list) else [outcome] if outcome else []
            if not all(isinstance(reply, Reply) for reply in replies):
                raise TypeError("a wrapper must return the result that it was given")
        except Failure:
            raise
        except Exception as cause:
            wrappers = (each.plugin_name for each in caller.get_hookimpls() if each.wrapper or each.hookwrapper)
            raise plugin_failure(join_words(wrappers, "or"), f"failed in {hook}", cause) from cause
        return replies

    def call(self, hook: str, **arguments: Any) -> list[Any]:
        """Call a hook, and return all results and diagnostics in one list."""
        return [result for reply in self.replies(hook, **arguments) for result in reply.results]

    def read_puzzles(self, data: bytes, name: str, box: Size | None, size: Size | None) -> list[Stage | Diagnostic]:
        results = self.call("ks_read_puzzles", data=data, name=name, box=box, size=size)
        hint = "write one puzzle on each line, with a dot for each empty cell"
        results = results or [error("unknown-format", "there is no puzzle in this file", hint=hint)]
        return [each if each.place.file else replace(each, place=Place(name)) for each in results]

    def _register(self, plugin: Plugin) -> None:
        try:
            self._manager.register(plugin.module, plugin.name)
        except (pluggy.PluginValidationError, ValueError) as cause:
            raise plugin_failure(plugin.name, "does not fit this version's hooks", cause) from cause
        callers = self._manager.get_hookcallers(plugin.module) or []
        for caller in callers:
            for implementation in caller.get_hookimpls():
                if implementation.plugin is plugin.module:
                    _guard(implementation, caller.name)
        marked = {caller.name for caller in callers}
        for name in hookspecs.RESULT_TYPES:
            if name not in marked and callable(getattr(plugin.module, name, None)):
                raise plugin_failure(plugin.name, f"defines {name} without @hookimpl above it")


def _guard(implementation: Any, hook: str) -> None:
    plugin = implementation.plugin_name
    if hook not in hookspecs.RESULT_TYPES:
        if not implementation.optionalhook:
            suggestion = did_you_mean(hook, hookspecs.RESULT_TYPES)
            raise plugin_failure(plugin, f"has the hook {quoted(hook)}, which does not exist; {suggestion}")
    elif not implementation.wrapper and not implementation.hookwrapper:
        implementation.function = _guarded(implementation.function, implementation.argnames, plugin, hook)


def _guarded(function: Callable[..., Any], names: Sequence[str], plugin: str, hook: str) -> Callable[..., Any]:
    allowed = (*hookspecs.RESULT_TYPES[hook], Diagnostic)

    def call(*values: Any) -> Reply | None:
        arguments = dict(zip(names, values, strict=True))
        if "context" in arguments:
            arguments["context"] = arguments["context"].for_plugin(plugin)
        results: list[Any] = []
        try:
            for result in _each(function(*arguments.values())):
                _check_result(result, allowed)
                results.append(result)
        except Failure:
            raise
        except Problem as problem:
            results += problem.diagnostics
        except (Exception, SystemExit) as cause:
            raise plugin_failure(plugin, f"failed in {hook}", cause) from cause
        return Reply(plugin, tuple(results)) if results else None

    return call


def _each(returned: Any) -> Iterable[Any]:
    if returned is None:
        return ()
    is_several = isinstance(returned, Iterable) and not isinstance(returned, str | bytes | Mapping)
    return returned if is_several else (returned,)


def _check_result(result: object, allowed: tuple[type, ...]) -> None:
    if not isinstance(result, allowed):
        kinds = join_words((kind.__name__ for kind in allowed), "or")
        raise TypeError(f"it returned {type(result).__name__}, but must return {kinds}")
    if isinstance(result, Resource) and not (isinstance(result.content, bytes) and is_safe_name(result.name)):
        raise TypeError("a Resource needs a plain file name, and its content as bytes")
    if isinstance(result, Diagnostic):
        texts = all(isinstance(text, str) for text in (result.code, result.message, result.hint))
        places = all(isinstance(place, Place) for place in (result.place, *result.also))
        if not texts or not places or result.severity not in ("error", "warning", "note"):
            raise TypeError("a diagnostic needs a code, a message, a Place and a hint, in that order")
