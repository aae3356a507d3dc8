"""Saying where a key of campaign.yaml belongs, when it is a real one in the wrong place."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from kidsudoku.hookspecs import Schema
from kidsudoku.model import Diagnostic, Failure
from kidsudoku.wording import quoted

from ..plugins.dispatch import Hooks, usable_plugins
from .schemas import base_schema


def hint_at_misplaced_keys(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(map(_with_hint, diagnostics))


def _with_hint(diagnostic: Diagnostic) -> Diagnostic:
    """A hint that has found a likely spelling stands."""
    if diagnostic.hint.startswith("did you mean"):
        return diagnostic
    match diagnostic.code, diagnostic.place.keys:
        case "unknown-key", (str(key),):
            return replace(diagnostic, hint=_in_a_stage(key) or _in_plugins(key) or _as_option(key) or diagnostic.hint)
        case "bad-value", ("language",) if "a list" in diagnostic.message:
            return replace(diagnostic, hint="write one here, and the others in a list such as `languages: [es, zh]`")
        case "bad-value", ("plugins",):
            return replace(diagnostic, hint="put their names in brackets, such as `plugins: [book, json]`")
        case "unknown-key", ("plugins", _, str(key)):
            return replace(diagnostic, hint=_at_the_top(key) or diagnostic.hint)
        case "unknown-plugin" | "bad-value", ("plugins", str(key)) if not _in_plugins(key):
            if hint := _at_the_top(key) or _as_option(key):
                return replace(diagnostic, message=f"{quoted(key)} is not a plugin", hint=hint)
    return diagnostic


def _at_the_top(key: str) -> str:
    is_known = key in base_schema("campaign")["properties"]
    return "it belongs at the very start of its line, with no spaces before it" if is_known else ""


def _in_a_stage(key: str) -> str:
    if key in ("chapter", "chapters"):
        return "write `chapter:` in the first stage of each, under stages/"
    schema = base_schema("stage")["$defs"]["keys"]["properties"].get(key)
    if schema is None:
        return ""
    shared = "" if schema.get("x-source") or key == "solution" else ", or under `defaults:` to hold for every stage"
    return f"it belongs in a stage's file under stages/{shared}"


def _in_plugins(key: str) -> str:
    is_plugin = any(plugin.name == key for plugin in usable_plugins()[0])
    return "it belongs under `plugins:`, with two spaces before it" if is_plugin else ""


def _as_option(key: str) -> str:
    for plugin in usable_plugins()[0]:
        with suppress(Failure):
            if any(isinstance(each, Schema) and key in each.options for each in Hooks([plugin]).call("ks_schema")):
                return f"it belongs under {quoted(f'{plugin.name}:')} in `plugins:`, with four spaces before it"
    return ""
