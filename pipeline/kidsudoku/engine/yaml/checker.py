"""Giving raw YAML values the types that a schema asks for, and checking them against it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kidsudoku.formats.meta import core_value
from kidsudoku.model import Diagnostic, Place, Settings
from kidsudoku.wording import did_you_mean, nearest, quoted

from .nodes import Written
from .plainly_valid import is_plainly_valid
from .schema_errors import (
    by_language_hint,
    lacks_space_after_colon,
    lost_words,
    not_by_language,
    schema_diagnostics,
    unknown_key,
)

_INTEGER = re.compile(r"[-+]?\d{1,30}")
_HEXADECIMAL = re.compile(r"0[xX][0-9a-fA-F]{1,30}")
_NUMBER = re.compile(r"[-+]?(\d{1,30}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}

Schema = Mapping[str, Any]


@dataclass(slots=True)
class Conformed:
    """The sound part of a mapping, and what is wrong with the rest."""

    settings: Settings = field(default_factory=Settings)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)
    """Keys with an unusable value. Whatever else goes wrong with them has the same cause."""
    usable: bool = True
    """False when it was no mapping at all."""


class Checker:
    """Checks any number of mappings against one self-contained schema."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    @cached_property
    def _validator(self) -> Any:
        from jsonschema import Draft202012Validator, validators
        from referencing import Registry

        types = Draft202012Validator.TYPE_CHECKER.redefine("array", lambda _, value: isinstance(value, tuple))
        validator = validators.extend(Draft202012Validator, type_checker=types)  # type: ignore[no-untyped-call]
        # With an empty registry of its own, a remote $ref is an error instead of a download.
        return validator(self._schema, registry=Registry())

    def conform(self, raw: Any, place: Place) -> Conformed:
        result = Conformed()
        typed = self._typed(raw, self._schema, place, result.diagnostics)
        faults = () if is_plainly_valid(typed, self._schema, self._schema) else self._validator.iter_errors(typed)
        for fault in faults:
            result.diagnostics += schema_diagnostics(fault, place)
            if fault.absolute_path:
                result.dropped.add(fault.absolute_path[0])
        result.usable = isinstance(typed, dict)
        if result.usable:
            result.settings = Settings({key: typed[key] for key in typed if key not in result.dropped})
        return result

    def _typed(self, raw: Any, schema: Any, place: Place, found: list[Diagnostic]) -> Any:
        branches = list(self._branches(schema))
        if any(each.get("x-core-types") for each in branches):
            return _core_typed(raw)
        types = _types(branches)
        if isinstance(raw, Written):
            if any(each.get("x-prose") for each in branches):
                found += lost_words(raw, place)
            is_word = raw.value is None and "string" in types and "null" not in types
            is_rows = any(each.get("x-rows") for each in branches)
            raw = raw.text if raw.text and (is_word or is_rows) else raw.value
        is_text = any(each.get("x-by-language") for each in branches)
        if raw is None:
            return Settings() if "object" in types and not is_text else None
        if isinstance(raw, dict):
            if is_text and (fault := not_by_language(raw, place)):
                found.append(fault)
                return str(place.keys[-1])  # Any text, so that the schema does not complain of the same cause.
            return self._typed_mapping(raw, branches, place, found)
        if isinstance(raw, str):
            if types != {"array"}:
                return _typed_scalar(raw, types, branches)
            raw = [raw]
        items = {"allOf": [each["items"] for each in branches if "items" in each]}
        return tuple(self._typed(item, items, place.at(index), found) for index, item in enumerate(raw))

    def _typed_mapping(
        self, raw: dict[str, Any], branches: list[Schema], place: Place, found: list[Diagnostic]
    ) -> Settings:
        properties = _properties(branches)
        others: Any = next((each["additionalProperties"] for each in branches if "additionalProperties" in each), {})
        typed = {}
        for written, item in raw.items():
            key = written
            if written not in properties and others is False:
                siblings = {name: each for name, each in properties.items() if name in raw or name == "rules"}
                belongs = self._indentation_hint(written, siblings) or by_language_hint(written, properties)
                # Going on with the key that was meant keeps one slip from causing a second error.
                key = nearest(written, properties) or ""
                is_guess = bool(key) and not (key in raw or belongs or lacks_space_after_colon(written, item))
                if is_guess and not self._fits(item, properties[key]):
                    is_guess, belongs = False, did_you_mean("", properties)
                found.append(unknown_key(written, item, properties, place, belongs))
                if not is_guess:
                    continue
            schema = properties.get(key, others)
            value = self._typed(item, schema, place.at(written), found)
            if value is not None or key not in properties or "null" not in _types(list(self._branches(schema))):
                typed[key] = value
        return Settings(typed)

    def _fits(self, raw: Any, schema: Any) -> bool:
        """A key was not meant if its value would be wrong for it."""
        value = self._typed(raw, schema, Place(keys=("",)), [])
        return bool(self._validator.evolve(schema=schema).is_valid(value))

    def _indentation_hint(self, key: str, siblings: Schema) -> str:
        """Say where a key belongs that is only indented too little, or too much."""
        for sibling, schema in siblings.items():
            if key in _properties(self._branches(schema)):
                return f"it belongs under {quoted(f'{sibling}:')}, with two more spaces before it"
        if key in _properties(self._branches(self._schema)):
            return "it belongs further left, on a line of its own, in line with the key that it is now under"
        return ""

    def _branches(self, schema: Any, depth: int = 0) -> Iterator[Schema]:
        """Yield a schema and all that it refers to or combines, for the same value."""
        if not isinstance(schema, Mapping) or depth > 8:
            return
        yield schema
        more = [*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ())]
        more += [schema.get("then"), schema.get("else")]
        if schema.get("$ref", "").startswith("#/$defs/"):
            more.append(self._schema.get("$defs", {}).get(schema["$ref"].removeprefix("#/$defs/")))
        for each in more:
            yield from self._branches(each, depth + 1)


def _properties(branches: Iterable[Schema]) -> dict[str, Any]:
    return {key: value for each in branches for key, value in each.get("properties", {}).items()}


def _types(branches: list[Schema]) -> set[str]:
    types: set[str] = set()
    for schema in branches:
        named = schema.get("type", ())
        types.update([named] if isinstance(named, str) else named)
        types.update(_JSON_TYPES.get(type(choice), "null") for choice in schema.get("enum", ()))
    return types


def _core_typed(raw: Any) -> Any:
    match raw:
        case Written():
            return raw.value if raw.is_text else _core_typed(raw.value)
        case dict():
            return Settings({key: _core_typed(item) for key, item in raw.items()})
        case list():
            return tuple(map(_core_typed, raw))
    return None if raw is None else core_value(raw)


def _typed_scalar(text: str, types: set[str], branches: list[Schema]) -> Any:
    word = text.strip().casefold()
    for schema in branches:
        for choice in schema.get("enum", ()):
            if str(choice).casefold() == word:
                return choice
    if "string" in types:
        return text
    if "boolean" in types and word in _BOOLEANS:
        return _BOOLEANS[word]
    if types & {"integer", "number"} and _INTEGER.fullmatch(word):
        return int(word)
    if types & {"integer", "number"} and _HEXADECIMAL.fullmatch(word):
        return int(word, 16)
    return float(word) if "number" in types and _NUMBER.fullmatch(word) else text
