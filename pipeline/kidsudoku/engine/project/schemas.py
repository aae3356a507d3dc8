"""The JSON Schemas of a project: those that we ship, merged with what its plugins add."""

import importlib
import json
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from kidsudoku.contract.reserved import RESERVED_STAGE_KEYS
from kidsudoku.contract.ruling import rules_schema, unknown_rule
from kidsudoku.hookspecs import Schema
from kidsudoku.kinds import RuleKind
from kidsudoku.model import Place
from kidsudoku.wording import did_you_mean, quoted

from ..plugins.registry import plugin_failure
from ..yaml.checker import Checker, Conformed

Parts = Mapping[str, tuple[Schema, ...]]

KINDS = ("campaign", "stage", "theme")


def base_schema(kind: str) -> dict[str, Any]:
    """Return a fresh copy of a schema that we ship."""
    folder = Path(importlib.import_module("kidsudoku.schemas").__path__[0])
    schema: dict[str, Any] = json.loads((folder / f"{kind}.schema.json").read_bytes())
    return schema


@cache
def campaign_checker() -> Checker:
    """Check campaign.yaml as far as is possible before its plugins are known."""
    schema = base_schema("campaign")
    properties = schema["properties"]
    del properties["defaults"]["$ref"], properties["stages"]["items"]["then"]
    return Checker(schema)


class Schemas:
    """Everything that the active plugins declare, by plugin name."""

    def __init__(self, ours: Parts | None = None, others: Parts | None = None) -> None:
        self._ours, self._others = ours or {}, others or {}
        self._parts = {**self._ours, **self._others}

    def check(self) -> None:
        """Raise Failure for another author's faulty schema, now, and not when its key is first used."""
        if not any(self._others.values()):
            return
        from jsonschema import Draft202012Validator, SchemaError

        for plugin, part in ((plugin, part) for plugin, parts in self._others.items() for part in parts):
            rules = {kind.name: kind.schema for kind in part.rules}
            for key, schema in {**part.options, **part.stage_keys, **part.source_keys, **rules}.items():
                try:
                    Draft202012Validator.check_schema(schema)
                    if '"$ref"' in json.dumps(schema):
                        raise SchemaError("it must be written out, without $ref")
                except (SchemaError, TypeError) as cause:
                    what = f"gives {quoted(key)} a faulty JSON Schema in ks_schema: {getattr(cause, 'message', cause)}"
                    raise plugin_failure(plugin, what) from cause

    @cached_property
    def stage(self) -> dict[str, Any]:
        """The shipped schema has a copy of our plugins' keys, which stands while such a plugin is off."""
        schema = base_schema("stage")
        keys = schema["$defs"]["keys"]["properties"]
        keys.update((key, value) for _, key, value in _stage_keys(self._ours))
        keys["rules"] |= rules_schema(self.rule_kinds)
        taken = set(RESERVED_STAGE_KEYS)
        for plugin, key, value in _stage_keys(self._others):
            if key in taken:
                raise plugin_failure(plugin, f"adds the stage key {quoted(key)}, which is taken")
            taken.add(key)
            keys[key] = value
        return schema

    @cached_property
    def rule_kinds(self) -> dict[str, RuleKind]:
        """A rule of ours yields to another author's of the same name."""
        kinds = {kind.name: kind for parts in self._ours.values() for part in parts for kind in part.rules}
        taken: set[str] = set()
        for plugin, parts in self._others.items():
            for kind in (kind for part in parts for kind in part.rules):
                if kind.name in taken:
                    raise plugin_failure(plugin, f"adds the rule {quoted(kind.name)}, which is taken")
                taken.add(kind.name)
                kinds[kind.name] = kind
        return kinds

    def bringer_of(self, rule: str) -> str | None:
        """Return the plugin of another author's that brings a rule."""
        parts = ((plugin, part) for plugin, parts in self._others.items() for part in parts)
        return next((plugin for plugin, part in parts if any(kind.name == rule for kind in part.rules)), None)

    def blind_to_rules(self) -> frozenset[str]:
        """Return the plugins of other authors that do not say that they understand rules."""
        aware = {name for name, parts in self._others.items() for part in parts if part.understands_rules or part.rules}
        return frozenset(self._others.keys() - aware)

    def yielded_keys(self) -> frozenset[str]:
        """Return the stage keys of ours that another author's plugin has too, and so gets."""
        theirs = frozenset(key for _, key, _ in _stage_keys(self._others)) - RESERVED_STAGE_KEYS
        return theirs and theirs.intersection(Schemas(self._ours).stage_keys)

    @property
    def stage_keys(self) -> Mapping[str, Any]:
        keys: Mapping[str, Any] = self.stage["$defs"]["keys"]["properties"]
        return keys

    @cached_property
    def source_keys(self) -> tuple[str, ...]:
        """The keys of which a stage has exactly one."""
        return tuple(
            key for key, schema in self.stage_keys.items() if isinstance(schema, dict) and schema.get("x-source")
        )

    @cached_property
    def _stage_checker(self) -> Checker:
        return Checker({**self.stage["$defs"]["keys"], "$defs": self.stage["$defs"]})

    def conform_stage(self, raw: Any, place: Place) -> Conformed:
        """Check a stage's keys. With a rule that is unknown, its `rules` are unusable: it would be another puzzle."""
        checked = self._stage_checker.conform(raw, place)
        for index, each in enumerate(checked.diagnostics):
            is_rule = each.code == "unknown-key" and each.place.keys[:-1] == (*place.keys, "rules")
            if is_rule and "rules" not in self.yielded_keys():
                checked.dropped.add("rules")
                name = str(each.place.keys[-1])
                # Any other hint has found the cause in the layout.
                if each.hint == did_you_mean(name, self.stage_keys["rules"]["properties"]):
                    checked.diagnostics[index] = unknown_rule(name, self.rule_kinds, each.place)
        return checked

    def options(self, plugin: str) -> dict[str, Any]:
        properties = {key: value for part in self._parts[plugin] for key, value in part.options.items()}
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def merged(self, kind: str) -> dict[str, Any]:
        """Return a schema that needs no other file, for an editor."""
        if kind != "campaign":
            return self.stage if kind == "stage" else base_schema(kind)
        schema: dict[str, Any] = json.loads(json.dumps(base_schema(kind)).replace("stage.schema.json#", "#"))
        schema["$defs"] = self.stage["$defs"]
        schema["properties"]["plugins"]["properties"] = {
            plugin: {**self.options(plugin), "type": ["object", "boolean", "null"]} for plugin in self._parts
        }
        return schema


def _stage_keys(declared: Parts) -> Iterator[tuple[str, str, Any]]:
    """Yield the plugin, the name and the schema of each stage key."""
    for plugin, parts in declared.items():
        for part in parts:
            sources = {key: {**value, "x-source": True} for key, value in part.source_keys.items()}
            yield from ((plugin, key, value) for key, value in {**part.stage_keys, **sources}.items())
