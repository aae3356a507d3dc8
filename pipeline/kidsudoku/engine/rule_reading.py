"""Rules for what is no build: a reader of puzzle files, a command, the studio."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..contract.ruling import Kinds, ruled_shape, rules_schema
from ..model import Place, Problem, errors_in
from ..sudoku import Shape, Size
from .build.builder import Builder
from .files.options import AnyPath, Options
from .loading import as_yaml_text
from .plugins.dispatch import Hooks, usable_plugins
from .project.folders import project_around
from .project.opening import declared_schemas
from .project.schemas import Schemas, base_schema
from .yaml.checker import Checker

_NOWHERE = Place()


def rule_kinds(project: AnyPath | None = None, options: Options | None = None) -> Kinds:
    """Return by name the rules that a project has, or without one those of all installed plugins. Raises Problem."""
    if project is None:
        return MappingProxyType(installed_schemas().rule_kinds)
    folder, only = project_around(Path(project))
    with Builder(folder, options or Options()) as builder:
        facts = builder.fresh_facts()
        with builder.locating(facts):
            return builder.open(facts, need_campaign=not only).schemas.rule_kinds


@cache
def installed_schemas() -> Schemas:
    return declared_schemas(Hooks(usable_plugins()[0]))[0]


def shape_with_rules(
    rules: Any, size: Size, box: Size | None = None, *, kinds: Kinds | None = None, place: Place = _NOWHERE
) -> Shape:
    """Return the board that a value of the key `rules` makes. It is checked as a stage's is. Raises Problem."""
    kinds = rule_kinds() if kinds is None else kinds
    return ruled_shape(checked_rules(rules, kinds, place), box, size, kinds, place.at("rules"))[0]


def checked_rules(rules: Any, kinds: Kinds, place: Place) -> Any:
    known = {name: kinds[name] for name in kinds if isinstance(rules, Mapping) and name in rules}
    if isinstance(rules, Mapping) and (unknown := [name for name in rules if name not in known]):
        rules = unknown
    checked = _checker(json.dumps(rules_schema(known))).conform({"rules": as_yaml_text(rules)}, place)
    if errors_in(checked.diagnostics):
        raise Problem(*checked.diagnostics)
    return checked.settings.get("rules", ())


@lru_cache(64)
def _checker(of_the_rules: str) -> Checker:
    rules = base_schema("stage")["$defs"]["keys"]["properties"]["rules"] | json.loads(of_the_rules)
    return Checker({"type": "object", "properties": {"rules": rules}})
