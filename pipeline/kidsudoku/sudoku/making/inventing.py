"""A board for a try at a puzzle with rules: lay out its regions, fill it, and make other rules from the solution."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from ..boards.rules import Regions, Rule
from ..boards.shapes import Shape
from .dice import Dice
from .filling import random_solution


class Kind(Protocol):
    """What the generator needs of a `RuleKind`. The underscores keep its two methods out of the public API."""

    @property
    def name(self) -> str: ...
    @property
    def invent(self) -> Callable[[int, bytes, str, Dice], Any] | None: ...
    def _named(self, side: int) -> Rule: ...
    def _made(self, side: int, solution: bytes, level: str, dice: Dice) -> Rule: ...


Kinds = Mapping[str, Kind]


def is_unmade(rule: Rule) -> bool:
    return not rule.written and rule.constraints in ((), (Regions(),))


def invented_board(shape: Shape, kinds: Sequence[Kind], level: str, dice: Dice) -> tuple[Shape, bytes] | None:
    """Return a shape with all its rules made, and a solution; or None for a layout that cannot be filled."""
    by_name = {kind.name: kind for kind in kinds}

    def with_made(rules: Sequence[Rule], solution: bytes) -> list[Rule]:
        """A rule that does away with the boxes is made before there is a solution, and any other after."""
        are_due = [is_unmade(rule) and bool(rule.constraints) != bool(solution) for rule in rules]
        return [
            by_name[rule.name]._made(shape.symbols, solution, level, dice) if is_due else rule
            for rule, is_due in zip(rules, are_due, strict=True)
        ]

    rules = with_made(shape.rules, b"")
    laid_out = _with_rules(shape, [rule for rule in rules if not is_unmade(rule)])
    solution = random_solution(laid_out, dice)
    if solution is None:
        return None
    is_whole = len(laid_out.rules) == len(rules)
    return laid_out if is_whole else _with_rules(shape, with_made(rules, solution)), solution


def _with_rules(shape: Shape, rules: Sequence[Rule]) -> Shape:
    return shape if tuple(rules) == shape.rules else replace(shape, rules=tuple(rules))
