"""Our values as JSON.

Decoding makes only the plain classes that are listed here or marked `cacheable`, and runs nothing.
"""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from kidsudoku import model, sudoku
from kidsudoku.kinds import RuleKind

from ..yaml.entries import Entry
from ..yaml.nodes import Written

_T = TypeVar("_T")

_CLASSES: dict[str, Any] = {
    each.__name__: each
    for each in (
        *(each for each in vars(model).values() if isinstance(each, type) and is_dataclass(each)),
        *(sudoku.Shape, sudoku.Grade),
        *(sudoku.Rule, sudoku.Mark, sudoku.Regions, sudoku.Distinct, sudoku.Sum, sudoku.Pairs, sudoku.Only),
        *(Entry, Written),
    )
}
_CONTAINERS: dict[str, Callable[[Any], Any]] = {
    "tuple": tuple,
    "dict": dict,
    "Settings": model.Settings,
    "bytes": bytes.fromhex,
}
_PLAIN = frozenset((str, int, float, bool, type(None)))
_LONGEST_INLINE = 2048
_TO_JSON = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def cacheable(kind: type[_T]) -> type[_T]:
    """Let the cache hold a frozen dataclass of the engine's own."""
    _CLASSES[kind.__name__] = kind
    return kind


def _class_named(name: str) -> Any:
    if name not in _CLASSES:  # Only a project that generates needs these, which are slow to import.
        from kidsudoku.sudoku.making.digging import Miss, Recipe

        _CLASSES.update(Miss=Miss, Recipe=Recipe)
    return _CLASSES.get(name)


def encode(value: Any, put_blob: Callable[[bytes], str]) -> str:
    """Return one line of ASCII. Long bytes go to `put_blob`, which returns a name for them."""

    def plain(value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return value
        if kind is list:
            return [plain(item) for item in value]
        if kind is tuple:
            return {"!": "tuple", "": [plain(item) for item in value]}
        if kind is bytes:
            return (
                {"!": "blob", "": put_blob(value)} if len(value) > _LONGEST_INLINE else {"!": "bytes", "": value.hex()}
            )
        if kind is dict or kind is model.Settings:
            return {"!": kind.__name__, "": [[plain(key), plain(item)] for key, item in value.items()]}
        if kind is RuleKind:
            # It can be part of a key, since every record depends on the plugins' code. It cannot be read back.
            return {"!": "RuleKind", "": value.name}
        if _class_named(kind.__name__) is not kind:
            raise TypeError(f"a {kind.__name__} cannot be cached")
        found = {"!": kind.__name__}
        for name, default in _defaults(kind):
            item = getattr(value, name)
            if type(item) is not type(default) or item != default:
                found[name] = plain(item)
        return found

    return _TO_JSON(plain(value))


def decoder(get_blob: Callable[[str], bytes]) -> Callable[[str], Any]:
    """Return the function that undoes `encode`. On other text it may raise any Exception."""
    containers = {**_CONTAINERS, "blob": get_blob}

    def revive(found: dict[str, Any]) -> Any:
        kind = found.pop("!")
        return containers[kind](found[""]) if kind in containers else _class_named(kind)(**found)

    return json.JSONDecoder(object_hook=revive).decode


@cache
def _defaults(kind: Any) -> tuple[tuple[str, Any], ...]:
    return tuple((each.name, each.default) for each in fields(kind))
