"""The key `rules`, which holds whichever plugin has made a source's stages."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..formats.puzzle.fitting import read_sizes, written_size
from ..kinds import RuleKind, read_rule
from ..model import Diagnostic, Failure, Place, Problem, Source, Stage, error, errors_in
from ..sudoku import Shape, ShapeError, Size
from ..wording import did_you_mean, nearest, quoted

Kinds = Mapping[str, RuleKind]


def rules_schema(kinds: Kinds) -> dict[str, Any]:
    """Return what the rules that are there add to the schema of the key."""
    return {"properties": {name: _value_schema(kind) for name, kind in kinds.items()}}


def _value_schema(kind: RuleKind) -> dict[str, Any]:
    named = kind.schema.get("type", ["string", "array", "object"])
    types = dict.fromkeys([*([named] if isinstance(named, str) else named), "boolean"])
    # The `anyOf` allows anything, but makes `true` more than a word where text is allowed too.
    return {"description": kind.sentence, **kind.schema, "type": [*types], "anyOf": [{"enum": [True, False]}, {}]}


def ruled_shape(
    written: Any, box: Size | None, size: Size, kinds: Kinds, place: Place
) -> tuple[Shape, list[Diagnostic]]:
    """Return a board with the rules that are `written` under the key at `place`. Raises Problem."""
    values = _by_name(written, kinds, place)
    try:
        # The board comes first, since a rule can be read only for one that can be.
        asked = [read_rule(replace(kinds[name], schema={}), True, size[0], place)[0] for name in values]
        Shape.of(box, size, rules=asked)
        rules, diagnostics = [], []
        for name, (value, at) in values.items():
            try:
                rule, remarks = read_rule(kinds[name], value, size[0], at)
                rules.append(rule)
                diagnostics += remarks
            except Failure:
                raise
            except Problem as problem:
                diagnostics += problem.diagnostics
        if errors_in(diagnostics):
            raise Problem(*diagnostics)
        return Shape.of(box, size, rules=rules), diagnostics
    except ShapeError as cause:
        raise Problem(error("bad-shape", str(cause), place, cause.hint)) from cause


def _by_name(written: Any, kinds: Kinds, place: Place) -> dict[str, tuple[Any, Place]]:
    if isinstance(written, Mapping):
        values = {name: (value, place.at(name)) for name, value in written.items() if value is not False}
    elif isinstance(written, str):
        values = dict.fromkeys(written.replace(",", " ").casefold().split(), (True, place))
    else:
        values = {name.strip().casefold(): (True, place.at(index)) for index, name in enumerate(written)}
    for name, (_, at) in values.items():
        if name not in kinds:
            raise Problem(unknown_rule(name, kinds, at))
    return values


def unknown_rule(name: str, kinds: Kinds, place: Place) -> Diagnostic:
    hint = did_you_mean(name, kinds) if kinds else "turn the plugin `rules` on again in campaign.yaml"
    if kinds and not nearest(name, kinds):
        hint += "; for a plugin's rule, list that plugin under `plugins:` in campaign.yaml"
    return error("unknown-rule", f"there is no rule called {quoted(name)}", place, hint)


def with_its_shape(source: Source, kinds: Kinds) -> tuple[Source, list[Diagnostic]]:
    """Read a source's rules, if it says how large its board is or has a `puzzle` that does. Raises Problem."""
    box, size = read_sizes(source)
    if not size and "puzzle" in source.settings:
        size = written_size(source)
    elif not size and (box or "generate" in source.settings):
        size = (math.prod(box or (3, 3)),) * 2
    if not size or not _by_name(source.settings["rules"], kinds, source.place.at("rules")):
        return source, []
    shape, diagnostics = ruled_shape(source.settings["rules"], box, size, kinds, source.place.at("rules"))
    return replace(source, shape=shape), diagnostics


def under_rules(stages: Sequence[Stage], source: Source, kinds: Kinds) -> Iterator[Stage | Diagnostic]:
    """Give a source's rules to each of its stages that was made without them, such as those out of a file."""
    place = source.place.at("rules")
    try:
        names = _by_name(source.settings["rules"], kinds, place)
        for stage in stages:
            own, shape = {rule.name: rule for rule in stage.shape.rules}, stage.shape
            if not own.keys() >= names.keys():
                box = shape.box if shape.has_boxes else None
                added = ruled_shape(source.settings["rules"], box, shape.size, kinds, place)[0].rules
                shape = Shape.of(box, shape.size, rules=({rule.name: rule for rule in added} | own).values())
            if unmade := next((rule.name for rule in shape.rules if not rule.written), None):
                message = f"the rule {quoted(unmade)} needs more than its name, unless the stage has `generate`"
                hint = f"write it out under `rules:`, as {quoted(f'{unmade}:')} and its value"
                hint = ". ".join(filter(None, (hint, kinds[unmade].schema.get("description"))))
                raise Problem(error("bad-rule", message, names[unmade][1], hint))
            yield stage if shape is stage.shape else replace(stage, shape=shape)
    except Failure:
        raise
    except Problem as problem:
        yield from problem.diagnostics
