"""Calling hooks, so that whatever goes wrong in a plugin comes back with its name on it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import pluggy

from kidsudoku import hookspecs
from kidsudoku.contract.results import check_result, no_puzzle_found
from kidsudoku.formats.pack.detection import is_pack
from kidsudoku.kinds import RuleKind
from kidsudoku.model import Diagnostic, Failure, Place, Problem, Stage, error, errors_in, note
from kidsudoku.sudoku.boards.shapes import Size
from kidsudoku.wording import did_you_mean, plural, quoted

from ..files.tree import MAX_FILE_BYTES, too_large
from .hidden_keys import HiddenKeys
from .registry import Plugin, load_all_installed, plugin_failure

_MAX_PUZZLE_FILE_BYTES = 32 << 20
_ASK_FOR_RULES = "ask its author for a version with `Schema(understands_rules=True)`"
_FIRST_ANSWER_ENDS = {
    hook
    for hook in hookspecs.RESULT_TYPES
    if (options := pluggy.PluginManager("kidsudoku").parse_hookspec_opts(hookspecs, hook)) and options["firstresult"]
}


@dataclass(frozen=True, slots=True)
class Reply:
    """What one plugin returned from one hook."""

    plugin: str
    results: tuple[Any, ...]


def is_answer(results: Sequence[object]) -> bool:
    """A value is an answer, and so is an error. A warning or a note alone leaves the question open."""
    return any(not isinstance(each, Diagnostic) for each in results) or bool(errors_in(results))


class Hooks:
    """The hooks of a fixed set of plugins. Later plugins are asked first where one answer ends the call.

    pluggy finds, checks and orders the implementations. They are called from here, because its own call
    does not say which plugin returned or raised what, and cannot see into a generator.
    """

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self.plugins = tuple(plugins)
        self.yielded_keys: frozenset[str] = frozenset()
        """Stage keys of ours that another author's plugin has taken, and that ours therefore never see."""
        self.blind_to_rules: frozenset[str] = frozenset()
        """The plugins that would take a stage with rules for one without."""
        self.rule_kinds: Mapping[str, RuleKind] = {}
        self._ours = {plugin.name for plugin in plugins if plugin.is_built_in}
        self._manager = (_manager_of_ours if len(self._ours) == len(plugins) else _manager_of)(self.plugins)

    def implemented_by(self, plugin: Plugin) -> list[str]:
        """Return the names of a plugin's hooks, in the order of a build."""
        names = {caller.name for caller in self._manager.get_hookcallers(plugin.module) or ()}
        return [name for name in hookspecs.RESULT_TYPES if name in names]

    def about_idle_plugins(self) -> Iterator[tuple[str, Diagnostic]]:
        """Yield the name of each plugin that has no hook, with a note that says so."""
        hint = "a hook is a function at the top of the plugin's module, outside any class, with @hookimpl above it"
        for plugin in self.plugins:
            if not plugin.is_built_in and not self.implemented_by(plugin):
                message = f"the plugin {quoted(plugin.name)} has no hooks, and so does nothing"
                yield plugin.name, note("no-hooks", message, hint=hint)

    def about_unchecked_stages(self, stages: Sequence[Stage]) -> Iterator[Diagnostic]:
        """Yield a note for each check that was passed over for stages with rules."""
        for check in self._manager.hook.ks_validate_stage.get_hookimpls():
            if check.plugin_name in self.blind_to_rules and (ruled := [each for each in stages if each.shape.rules]):
                message = (
                    f"the plugin {quoted(check.plugin_name)} does not know about rules, "
                    f"and so has left {plural(len(ruled), 'stage')} unchecked"
                )
                yield note("rules-not-understood", message, ruled[0].place.at("rules"), _ASK_FOR_RULES)

    def replies(self, hook: str, only: str | None = None, **arguments: Any) -> list[Reply]:
        """Call a hook, or `only` one plugin's. Raises Failure when a plugin is at fault."""
        replies: list[Reply] = []
        for implementation in reversed(getattr(self._manager.hook, hook).get_hookimpls()):
            if only not in (None, implementation.plugin_name):
                continue
            if implementation.plugin_name in self.blind_to_rules and (ruled := _stage_with_rules(hook, arguments)):
                if hook == "ks_pack":
                    replies.insert(0, Reply(implementation.plugin_name, (_refusal(implementation.plugin_name, ruled),)))
                continue
            if self.yielded_keys and implementation.plugin_name in self._ours:
                hidden = HiddenKeys(self.yielded_keys)
                reply = _call(implementation, hook, {name: hidden.hide(value) for name, value in arguments.items()})
                reply = replace(reply, results=tuple(map(hidden.restore, reply.results)))
            else:
                reply = _call(implementation, hook, arguments)
            replies.insert(0, reply)
            if hook in _FIRST_ANSWER_ENDS and is_answer(reply.results):
                break
        return replies

    def call(self, hook: str, **arguments: Any) -> list[Any]:
        """Call a hook, and return all results and diagnostics in one list."""
        return [result for reply in self.replies(hook, **arguments) for result in reply.results]

    def puzzle_file_limit(self, name: str) -> int:
        """Another author's reader may take files of any size that can be read at all."""
        readers = {each.plugin_name for each in self._manager.hook.ks_read_puzzles.get_hookimpls()}
        return MAX_FILE_BYTES if readers - self._ours or is_pack(b"", name) else _MAX_PUZZLE_FILE_BYTES

    def read_puzzles(self, data: bytes, name: str, box: Size | None, size: Size | None) -> list[Stage | Diagnostic]:
        if len(data) > (limit := self.puzzle_file_limit(name)) and not is_pack(data):
            return [*too_large(name, limit).within(Place(name)).diagnostics]
        results = self.call("ks_read_puzzles", data=data, name=name, box=box, size=size)
        if not is_answer(results):
            results.append(no_puzzle_found())
        return [each if each.place.file else replace(each, place=Place(name)) for each in results]


def _manager_of(plugins: tuple[Plugin, ...]) -> pluggy.PluginManager:
    manager = pluggy.PluginManager("kidsudoku")
    manager.add_hookspecs(hookspecs)
    for plugin in plugins:
        _register(manager, plugin)
    return manager


# Ours never change while a process runs, and `watch` asks for the same ones with each build.
_manager_of_ours = lru_cache(2)(_manager_of)


def _register(manager: pluggy.PluginManager, plugin: Plugin) -> None:
    try:
        manager.register(plugin.module, plugin.name)
    except (pluggy.PluginValidationError, ValueError) as cause:
        _check_arguments(plugin)
        raise plugin_failure(plugin.name, "does not fit this version's hooks", cause) from cause
    callers = manager.get_hookcallers(plugin.module) or []
    for caller in callers:
        for implementation in caller.get_hookimpls():
            if implementation.plugin is plugin.module:
                _check_implementation(implementation, caller.name)
    marked = {caller.name for caller in callers}
    for name in hookspecs.RESULT_TYPES:
        if name not in marked and callable(getattr(plugin.module, name, None)):
            raise plugin_failure(plugin.name, f"defines {name} without @hookimpl above it")


def _check_arguments(plugin: Plugin) -> None:
    from inspect import signature

    for hook in hookspecs.RESULT_TYPES:
        if callable(function := getattr(plugin.module, hook, None)):
            offered = signature(getattr(hookspecs, hook)).parameters
            for name, argument in signature(function).parameters.items():
                if name not in offered and argument.default is argument.empty:
                    suggestion = did_you_mean(name, offered) if offered else "it has none"
                    raise plugin_failure(plugin.name, f"gives {hook} the unknown argument {quoted(name)}; {suggestion}")


def _stage_with_rules(hook: str, arguments: Mapping[str, Any]) -> Stage | None:
    stages = arguments["campaign"].stages if hook == "ks_pack" else [arguments["stage"]] if "stage" in arguments else []
    return next((stage for stage in stages if stage.shape.rules), None)


def _refusal(plugin: str, stage: Stage) -> Diagnostic:
    message = f"the plugin {quoted(plugin)} does not know about rules, and would write this stage without them"
    hint = f"turn it off under `plugins:`, or {_ASK_FOR_RULES}"
    return error("rules-not-understood", message, stage.place.at("rules"), hint)


def _check_implementation(implementation: pluggy.HookImpl, hook: str) -> None:
    plugin = implementation.plugin_name
    if hook not in hookspecs.RESULT_TYPES:
        if not implementation.optionalhook:
            suggestion = did_you_mean(hook, hookspecs.RESULT_TYPES)
            raise plugin_failure(plugin, f"has the hook {quoted(hook)}, which does not exist; {suggestion}")
    elif implementation.wrapper or implementation.hookwrapper:
        raise plugin_failure(plugin, f"wraps {hook}, but a hook can only add results of its own")


def _call(implementation: pluggy.HookImpl, hook: str, arguments: Mapping[str, Any]) -> Reply:
    plugin = implementation.plugin_name
    if "context" in arguments:
        arguments = {**arguments, "context": arguments["context"].for_plugin(plugin)}
    required = [arguments[name] for name in implementation.argnames]
    optional = {name: arguments[name] for name in implementation.kwargnames if name in arguments}
    results: list[Any] = []
    try:
        for result in _results_of(lambda: implementation.function(*required, **optional)):
            check_result(hook, result)
            results.append(result)
    except Failure:
        raise
    except (Exception, SystemExit) as cause:
        raise plugin_failure(plugin, f"failed in {hook}", cause) from cause
    return Reply(plugin, tuple(results))


def _results_of(call: Callable[[], object]) -> Iterator[Any]:
    try:
        yield from _each(call())
    except Failure:
        raise
    except Problem as problem:
        yield from problem.diagnostics


def _each(returned: Any) -> Iterable[Any]:
    if returned is None:
        return ()
    is_several = isinstance(returned, Iterable) and not isinstance(returned, str | bytes | Mapping)
    return returned if is_several else (returned,)


def usable_plugins() -> tuple[list[Plugin], list[Diagnostic]]:
    """Return ours and every installed plugin that can be used. One that is broken is named, and stops no other."""
    loaded, faults = load_all_installed()
    plugins = []
    for plugin in loaded:
        try:
            if not plugin.is_built_in:
                Hooks([plugin])
            plugins.append(plugin)
        except Failure as failure:
            faults += failure.diagnostics
    return plugins, faults
