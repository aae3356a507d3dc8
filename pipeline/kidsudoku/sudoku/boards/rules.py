"""A rule as plain data: a few kinds of constraint, marks to draw, and a sentence. Nothing knows a rule by its name.

Cells count from 0 in reading order, and symbols from 1.
"""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from itertools import chain
from typing import Literal

MARK_KINDS = ("shade", "line", "outline", "dot", "ring", "text")
_MOST_PARTS = 2000
_LONGEST_TEXT = 400
_LONGEST_MARK = 8


@dataclass(frozen=True, slots=True)
class Regions:
    """Takes the place of the boxes: each region has a cell for every symbol. With none, there are no boxes."""

    regions: tuple[tuple[int, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Distinct:
    """One more cluster: these cells hold no symbol twice."""

    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sum:
    """These cells hold no symbol twice, and add up to `total`."""

    cells: tuple[int, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Pairs:
    """Two cells hold one of the `allowed` pairs of symbols, in that order."""

    cells: tuple[int, int]
    allowed: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Only:
    """Each of these cells holds one of `symbols`."""

    cells: tuple[int, ...]
    symbols: tuple[int, ...]


Constraint = Regions | Distinct | Sum | Pairs | Only


@dataclass(frozen=True, slots=True)
class Mark:
    """Something to draw. A `shade` fills cells, a `line` runs through them, and an `outline` runs around them with its
    `text` in the corner. A `dot`, a `ring` and a `text` stand in one cell, or between several. Between two, the texts
    "<" and ">" turn to read from the first to the second.
    """

    kind: Literal["shade", "line", "outline", "dot", "ring", "text"]
    cells: tuple[int, ...]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule on one board."""

    name: str
    # Shapes are looked up all the time, and what is written tells nearly all of them apart far sooner.
    constraints: tuple[Constraint, ...] = field(default=(), hash=False)
    marks: tuple[Mark, ...] = field(default=(), hash=False)
    _: KW_ONLY
    title: str = ""
    sentence: str = ""
    """What a child is told. Like the title it is English, and is looked up in the catalogue."""
    written: str = ""
    """Its value in YAML, as JSON. It is empty while `generate` has yet to make the rule."""


def constraints_digest(constraints: Iterable[Constraint]) -> str:
    """What is hashed here is in stage ids, and must never change."""
    facts = sorted({repr(fact) for each in constraints for fact in _facts(each)})
    return hashlib.sha256(" ".join(facts).encode()).hexdigest()[:16]


def _facts(constraint: Constraint) -> Iterator[tuple[object, ...]]:
    match constraint:
        case Regions(regions):
            yield from (("distinct", sorted(cells)) for cells in regions)
        case Distinct(cells):
            yield "distinct", sorted(cells)
        case Sum(cells, total):
            yield "sum", sorted(cells), total
        case Pairs((one, other), allowed):
            yield "pairs", sorted((one, other)), sorted({pair if one < other else pair[::-1] for pair in allowed})
        case Only(cells, symbols):
            yield from (("only", cell, sorted(symbols)) for cell in cells)


_found_sound: tuple[Rule, int] | None = None


def rule_fault(rule: Rule, side: int) -> str:
    """Say what keeps a rule from a board of this side, if anything does."""
    global _found_sound
    # A rule is checked as it is read, and again by its shape. An equal one will not do: it could have 1.0 for 1.
    if (last := _found_sound) and last[0] is rule and last[1] == side:
        return ""
    fault = next(_faults(rule, side), "")
    if not fault and isinstance(rule.constraints, tuple) and isinstance(rule.marks, tuple):
        _found_sound = rule, side
    return fault


def _faults(rule: Rule, side: int) -> Iterator[str]:
    """Only the first fault is sure to be found without raising."""
    texts = (rule.name, rule.title, rule.sentence)
    if not all(isinstance(text, str) and len(text) <= _LONGEST_TEXT for text in texts) or not rule.name:
        yield f"its name, title and sentence are texts of at most {_LONGEST_TEXT} letters"
    if len(rule.constraints) + len(rule.marks) > _MOST_PARTS:
        yield f"it has more than {_MOST_PARTS:,} constraints and marks"
    for part in (*rule.constraints, *rule.marks):
        if fault := part_fault(part, side):
            yield fault


def part_fault(part: Constraint | Mark, side: int) -> str:
    cells = range(side * side)
    groups = part.regions if isinstance(part, Regions) else (part.cells,)
    if not isinstance(groups, tuple) or not all(each and _are_distinct(each, cells) for each in groups):
        return f"a {type(part).__name__} needs a tuple of different cells, from 0 to {cells[-1]}"
    return _own_fault(part, cells, range(1, side + 1))


def _are_distinct(numbers: object, choices: range) -> bool:
    if not isinstance(numbers, tuple) or not {int}.issuperset(map(type, numbers)):
        return False
    return not numbers or (min(numbers) in choices and max(numbers) in choices and len(set(numbers)) == len(numbers))


def _symbols_of(pairs: Iterable[tuple[object, object]]) -> tuple[object, ...] | None:
    symbols = [*chain.from_iterable(pairs)]
    return tuple(set(symbols)) if {int}.issuperset(map(type, symbols)) else None


def _own_fault(part: Constraint | Mark, cells: range, symbols: range) -> str:
    side = len(symbols)
    match part:
        case Regions(regions) if regions:
            is_tiled = sorted(cell for each in regions for cell in each) == [*cells]
            if not is_tiled or any(len(each) != side for each in regions):
                return f"Regions are {side} of {side} cells each, which cover the board"
        case Distinct() | Sum() if len(part.cells) > side:
            return f"more than {side} cells cannot all differ"
        case Sum(_, total) if type(total) is not int or not 0 < total <= sum(symbols):
            return f"the total of a Sum is a whole number from 1 to {sum(symbols)}"
        case Pairs(two, allowed):
            pairs = allowed if isinstance(allowed, tuple) and len(allowed) <= side * side else (None,)
            is_pair = (isinstance(each, tuple) and len(each) == 2 for each in (two, *pairs))
            if not all(is_pair) or not _are_distinct(_symbols_of(allowed), symbols):
                return f"Pairs needs two cells, and a tuple of pairs of symbols from 1 to {side}"
        case Only(_, allowed_symbols) if not _are_distinct(allowed_symbols, symbols):
            return f"Only needs a tuple of different symbols, from 1 to {side}"
        case Mark(kind, _, text) if kind not in MARK_KINDS or not isinstance(text, str) or len(text) > _LONGEST_MARK:
            return f"a Mark is of one of the kinds {MARK_KINDS}, with a text of at most {_LONGEST_MARK} letters"
    return ""
