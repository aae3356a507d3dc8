"""A kind of rule, as a plugin brings it: how its value in YAML is read, and how one is invented."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, fields, replace
from textwrap import shorten
from typing import Any, TypeVar

from .model import Diagnostic, Failure, Place, Problem, error, errors_in
from .sudoku import Dice, Mark, Regions, Rule
from .sudoku.boards.checks import keeps_to
from .sudoku.boards.rules import Constraint, part_fault, rule_fault
from .wording import quoted


class _Nowhere(Place):
    """What is invented is written nowhere, and working out a place for each of its cells would be most of the work."""

    def at(self, *keys: object, **details: object) -> Place:
        return self


_NOWHERE = _Nowhere()
_Part = TypeVar("_Part", bound=Constraint | Mark)


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleKind:
    """A name under a stage's `rules`, and how its value becomes plain data."""

    name: str
    title: str
    sentence: str
    """What a child is told. Like the title it is English, which a project's `.po` files can translate."""
    schema: Mapping[str, Any]
    """The JSON Schema of its value. For a rule whose type is "boolean", the name alone is enough."""
    read: Callable[[Any, int, Place], Iterable[Constraint | Mark | Diagnostic]]
    """Given the value, the side of the board, and the value's place."""
    replaces_boxes: bool = False
    """Whether it gives `Regions`, and so allows every side from 3 to 9."""
    invent: Callable[[int, bytes, str, Dice], Any] | None = None
    """Given the side, a solution, the level and the dice, returns a value that the solution keeps to.

    A rule that replaces the boxes comes before the board is filled, and its solution is empty.
    """

    def _named(self, side: int) -> Rule:
        """Return the rule that its name alone asks for."""
        return read_rule(self, True, side, Place())[0]

    def _made(self, side: int, solution: bytes, level: str, dice: Dice) -> Rule:
        """Return a rule that it has invented. Raises Failure."""
        try:
            assert self.invent
            rule, _ = read_rule(self, self.invent(side, solution, level, dice), side, _NOWHERE)
            if not rule.written or (solution and not keeps_to(rule, solution)):
                raise ValueError("it invented a value that the solution does not keep to")
        except Failure as failure:
            raise Failure(replace(failure.diagnostics[0], place=Place())) from failure.__cause__
        except Exception as cause:
            raise _failure(self, cause, Place()) from cause
        return rule


def _failure(kind: RuleKind, cause: Exception, place: Place) -> Failure:
    message = f"the plugin that brings the rule {quoted(kind.name)} failed: {type(cause).__name__}: {cause}"
    return Failure(error("plugin-failed", message, place, "--debug shows the details for its author"))


def read_rule(kind: RuleKind, value: Any, side: int, place: Place) -> tuple[Rule, list[Diagnostic]]:
    """Return a rule as plain data, with its warnings. For the name alone it has yet to be made. Raises Problem."""
    rule = Rule(kind.name, title=kind.title, sentence=kind.sentence)
    if value is True and kind.schema.get("type") != "boolean":
        return replace(rule, constraints=(Regions(),) if kind.replaces_boxes else ()), []
    try:
        parts = _all_of(kind.read(value, side, place))
        diagnostics = [each for each in parts if isinstance(each, Diagnostic)]
        if not errors_in(diagnostics):
            return _filled(rule, parts, value, side), diagnostics
    except Problem as problem:
        raise problem.within(place) from problem
    except Exception as cause:
        raise _failure(kind, cause, place) from cause
    raise Problem(*diagnostics).within(place)


def _all_of(returned: object) -> list[object]:
    if not isinstance(returned, Iterable):
        raise TypeError(f"`read` returned {type(returned).__name__}, but must yield its results, or return a list")
    return list(returned)


def _filled(rule: Rule, parts: Sequence[object], value: Any, side: int) -> Rule:
    if stray := [each for each in parts if not isinstance(each, Constraint | Mark | Diagnostic)]:
        raise TypeError(f"it gave a {type(stray[0]).__name__}, which is no constraint and no Mark")
    constraints = tuple(each for each in parts if isinstance(each, Constraint))
    marks = tuple(each for each in parts if isinstance(each, Mark))
    rule = replace(rule, constraints=constraints, marks=marks, written=json.dumps(value, ensure_ascii=False))
    if not rule_fault(rule, side):
        return rule
    # Making tuples of lists is slow, and most rules need none.
    rule = replace(rule, constraints=tuple(map(_in_tuples, constraints)), marks=tuple(map(_in_tuples, marks)))
    if fault := rule_fault(rule, side):
        culprit = next((part for part in (*rule.constraints, *rule.marks) if part_fault(part, side) == fault), None)
        raise ValueError(f"{fault}, but it gave {shorten(repr(culprit), 100)}" if culprit else fault)
    return rule


def _in_tuples(part: _Part) -> _Part:
    return replace(part, **{field.name: _as_tuple(getattr(part, field.name)) for field in fields(part)})


def _as_tuple(value: Any) -> Any:
    if isinstance(value, Set):
        value = sorted(value)
    return tuple(map(_as_tuple, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value
