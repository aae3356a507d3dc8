"""A shape's rules as JSON, whole, so that whoever reads them needs none of their plugins."""

import json
from dataclasses import fields
from functools import lru_cache
from typing import Any

from kidsudoku.model import Problem, error
from kidsudoku.sudoku import Distinct, Mark, Only, Pairs, Regions, Rule, Shape, Size, Sum, size_text
from kidsudoku.sudoku.boards.shapes import SHAPES_REMEMBERED

from .meta import read_meta

_CONSTRAINTS = {"regions": Regions, "distinct": Distinct, "sum": Sum, "pairs": Pairs, "only": Only}
_NAMES = {kind: name for name, kind in _CONSTRAINTS.items()}
_TEXTS = ("name", "title", "sentence", "written")
_MOST_CHARACTERS = 1_000_000
_MOST_RULES = 32
_MOST_PARTS = 2000
_LIMITS = f"{_MOST_RULES} rules, {_MOST_PARTS:,} constraints and marks, and {_MOST_CHARACTERS:,} characters"


def encode_rules(shape: Shape) -> str:
    """Return one line of ASCII. Raises Problem for rules that are too large to be read back."""
    rules = [
        {key: getattr(rule, key) for key in _TEXTS}
        | {
            "constraints": [[_NAMES[type(each)], *_values(each)] for each in rule.constraints],
            "marks": [_values(mark) for mark in rule.marks],
        }
        for rule in shape.rules
    ]
    text = json.dumps(rules, separators=(",", ":"))
    if len(text) > _MOST_CHARACTERS or _are_too_many(shape.rules):
        raise Problem(error("too-large", f"a board can have at most {_LIMITS}", hint="leave out a rule"))
    return text


def decode_rules(text: str, box: Size, size: Size) -> Shape:
    """Return the board of this box and size with the rules in `text`. Raises ValueError, which gives the reason."""
    if len(text) > _MOST_CHARACTERS:
        raise ValueError(f"a board can have at most {_LIMITS}")
    if not all(0 < each <= 9 for each in (*box, *size)):
        raise ValueError(f"no board is {size_text(size)} with {size_text(box)} boxes")
    try:
        return _decode(text, box, size)
    except (TypeError, KeyError, RecursionError, json.JSONDecodeError, UnicodeError) as cause:
        raise ValueError("they are not written as rules are") from cause


@lru_cache(SHAPES_REMEMBERED)
def _decode(text: str, box: Size, size: Size) -> Shape:
    rules = tuple(map(_rule, _tuple(read_meta(json.loads(text)))))
    if _are_too_many(rules):
        raise ValueError(f"a board can have at most {_LIMITS}")
    if len({rule.name for rule in rules}) < len(rules):
        raise ValueError("two rules have one name")
    return Shape(*box, *size, rules=rules)


def _rule(keys: Any) -> Rule:
    if set(keys) != {*_TEXTS, "constraints", "marks"} or not all(isinstance(keys[key], str) for key in _TEXTS):
        raise TypeError
    if keys["written"]:
        read_meta(json.loads(keys["written"]))
    constraints = [_tuple(each) or ("",) for each in _tuple(keys["constraints"])]
    return Rule(
        constraints=tuple(_part(_CONSTRAINTS[name], values) for name, *values in constraints),
        marks=tuple(_part(Mark, _tuple(values)) for values in _tuple(keys["marks"])),
        **{key: keys[key] for key in _TEXTS},
    )


def _part(kind: Any, values: Any) -> Any:
    if len(values) != len(fields(kind)):
        raise TypeError
    return kind(*values)


def _values(part: Any) -> list[Any]:
    return [getattr(part, each.name) for each in fields(part)]


def _tuple(value: object) -> tuple[Any, ...]:
    if not isinstance(value, tuple):
        raise TypeError
    return value


def _are_too_many(rules: tuple[Rule, ...]) -> bool:
    return len(rules) > _MOST_RULES or sum(len(rule.constraints) + len(rule.marks) for rule in rules) > _MOST_PARTS
