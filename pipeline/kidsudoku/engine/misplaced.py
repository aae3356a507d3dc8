"""Saying where a key of campaign.yaml belongs, when it is a real one in the wrong place."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..hookspecs import Schema
from ..model import Diagnostic, Failure
from ..wording import quoted
from .dispatch import Hooks, sound_plugins
from .schemas import base_schema


def with_homes(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(map(_with_home, diagnostics))


def _with_home(diagnostic: Diagnostic) -> Diagnostic:
    keys = diagnostic.place.keys
    if diagnostic.code == "unknown-key" and (len(keys) == 1 or keys[0] == "plugins"):
        return replace(diagnostic, hint=_home(keys[-1]) or diagnostic.hint)
    is_listed = len(keys) == 2 and keys[0] == "plugins"
    if (
        diagnostic.code in ("unknown-plugin", "bad-value")
        and is_listed
        and (home := _home(keys[1], may_be_plugin=False))
    ):
        return replace(diagnostic, message=f"{quoted(keys[1])} is not a plugin", hint=home)
    return diagnostic


def _home(key: str | int, may_be_plugin: bool = True) -> str:
    if key in base_schema("campaign")["properties"]:
        return "it belongs at the very start of its line, with no spaces before it"
    for plugin in sound_plugins()[0]:
        if key == plugin.name:
            return "it belongs under `plugins:`, with two spaces before it" if may_be_plugin else ""
        with suppress(Failure):
            if any(isinstance(each, Schema) and key in each.options for each in Hooks([plugin]).call("ks_schema")):
                return f"it belongs under {quoted(f'{plugin.name}:')} in `plugins:`, with four spaces before it"
    if key in base_schema("stage")["$defs"]["keys"]["properties"]:
        return "it belongs in a stage's file under stages/, or under `defaults:` to hold for every stage"
    return ""
