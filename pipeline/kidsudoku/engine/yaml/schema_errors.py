"""Saying what a schema's complaint means to an author."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kidsudoku.model import Diagnostic, Place, error, warning
from kidsudoku.wording import did_you_mean, join_words, quoted
from kidsudoku.words.tags import language_tag

from .nodes import Written

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}
_BOUNDS = {
    "minimum": "must be at least {:,}",
    "maximum": "can be at most {:,}",
    "exclusiveMinimum": "must be more than {:,}",
    "exclusiveMaximum": "must be less than {:,}",
    "minItems": "must list at least {:,}",
    "maxItems": "can list at most {:,}",
    "minLength": "is too short: the least is {:,} letters",
    "maxLength": "is too long: the most is {:,} letters",
}


def lacks_space_after_colon(key: str, value: Any) -> bool:
    """YAML reads `{count:5}` as one key without a value."""
    return ":" in key and value is None


def unknown_key(key: str, value: Any, known: Iterable[str], place: Place, belongs: str = "") -> Diagnostic:
    """`belongs` says where the key belongs, if it is known in another place."""
    hint = belongs or did_you_mean(key, known)
    if lacks_space_after_colon(key, value):
        hint = f"put a space after the colon: {quoted(key.replace(':', ': ', 1))}"
    return error("unknown-key", f"{quoted(key)} is not a key that can be used here", place.at(key, on_key=True), hint)


def by_language_hint(key: str, known: Mapping[str, Any]) -> str:
    """Say how to write what a key such as `title_es` means."""
    name, _, language = key.replace("-", "_").replace(".", "_").partition("_")
    tag = language_tag(language)
    if tag and isinstance(known.get(name), Mapping) and known[name].get("x-by-language"):
        return f"give the text by language: `{name}: {{{'es' if tag == 'en' else 'en'}: ..., {tag}: ...}}`"
    return ""


def lost_words(written: Written, place: Place) -> Iterator[Diagnostic]:
    """Point out what YAML takes away from an author's own words."""
    key = place.keys[-1]
    if written.anchor:
        message = f"{quoted(written.anchor)} is not part of the {key}, because & gives a value a name for later"
        whole = f"{written.anchor} {written.text}".strip()
        yield warning("cut-by-anchor", message, place, f'to keep it, use quotes: {key}: "{whole}"')
    if written.comment:
        message = f"{quoted(written.comment.strip())} is not part of the {key}, because # starts a comment"
        whole = (written.text + written.comment).strip()
        hint = f'to keep it, use quotes: {key}: "{whole}"; for a comment, put a space after the #'
        yield warning("cut-by-comment", message, place.at(offset=len(written.text) + written.comment.index("#")), hint)


def not_by_language(texts: Mapping[str, Any], place: Place) -> Diagnostic | None:
    """Say what is wrong with keys and values that stand where an author's text belongs."""
    key = place.keys[-1]
    seen: dict[str, str] = {}
    example = f"by language it is `{key}: {{en: The farm, es: La granja}}`"
    if all(text is None for text in texts.values()):
        hint = f'if it has brackets or a colon, put quotes around it: {key}: "{{...}}"; {example}'
        return error("bad-value", f"{quoted(key)} must be text, not keys with values", place, hint)
    for name, text in texts.items():
        tag, at = language_tag(name), place.at(name, on_key=True)
        if text is None:
            hint = "between { and }, a text with a comma needs quotes around it; otherwise add a colon and its text"
            return error("bad-value", f"{quoted(name)} is not a language with a text", at, hint)
        if tag is None:
            hint = f"use a code such as `it` or `pt-BR`; {example}"
            return error("bad-value", f"{quoted(name)} is not a language that is known by name", at, hint)
        if seen.setdefault(tag, name) != name:
            return error("duplicate-key", f"{quoted(name)} is the same language as {quoted(seen[tag])}", at, "keep one")
    return None


def schema_diagnostics(fault: Any, root: Place) -> Iterator[Diagnostic]:
    """Turn one of jsonschema's errors into diagnostics."""
    place = root.at(*fault.absolute_path)
    schema = fault.schema if isinstance(fault.schema, Mapping) else {}
    if fault.validator == "required":
        for key in fault.validator_value:
            if key not in fault.instance:
                example = _example(key, schema.get("properties", {}).get(key, {}))
                yield error("missing-key", f"{quoted(key)} is missing", place.at(key), example)
        return
    keys = [key for key in place.keys if isinstance(key, str)]
    subject = quoted(keys[-1]) if keys else "this"
    if keys and isinstance(place.keys[-1], int):
        subject = f"this item of {subject}"
    hint = _example(keys[-1] if keys and isinstance(place.keys[-1], str) else "", schema)
    if fault.validator == "type" and schema.get("x-prose") and fault.instance is not None:
        brackets = "[...]" if isinstance(fault.instance, tuple) else "{...}"
        hint = f'write it on one line; if it has brackets or a colon, put quotes around it: {keys[-1]}: "{brackets}"'
    if fault.validator == "enum":
        word = fault.instance if isinstance(fault.instance, str) else ""
        hint = did_you_mean(word, (str(choice) for choice in fault.validator_value if choice is not None))
    yield error("bad-value", f"{subject} {_complaint(fault, schema)}", place, hint)


def _complaint(fault: Any, schema: Mapping[str, Any]) -> str:
    value, rule = fault.instance, fault.validator_value
    if value is None:
        return "has no value"
    if fault.validator == "type":
        types = [rule] if isinstance(rule, str) else rule
        # A schema allows these beside text only so that editors accept `title: 2024` and `title: No`.
        implied = ["number", "boolean"] if "string" in types else []
        implied += ["object"] if schema.get("x-by-language") else []
        kinds = [_KINDS[kind] for kind in types if kind in _KINDS and kind not in implied]
        return f"must be {join_words(kinds, 'or')}, not {_describe(value)}"
    if fault.validator in _BOUNDS:
        return _BOUNDS[fault.validator].format(rule)
    if "x-complaint" in schema:
        return str(schema["x-complaint"])
    if fault.validator in ("enum", "const", "pattern", "not", None):
        return f"cannot be {_describe(value)}"
    return f"is not right: {fault.message[:200]}"


def _describe(value: Any) -> str:
    if isinstance(value, dict | tuple):
        return _KINDS["object" if isinstance(value, dict) else "array"]
    return quoted(value) if value != "" else "empty"


def _example(key: str, schema: Mapping[str, Any]) -> str:
    if not schema.get("examples"):
        return str(schema.get("x-hint", ""))
    example = schema["examples"][0]
    text = example if isinstance(example, str) else json.dumps(example).replace('"', "")
    return f"for example, `{key}: {text}`" if key else f"for example, `{text}`"
