"""How a board looks to the page: its drawing, its rules, and what is wrong with them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from kidsudoku import Diagnostic, Place, Problem, RuleKind, errors_in, shape_with_rules
from kidsudoku.drawing import Figure, path
from kidsudoku.formats import neighbours, read_labels
from kidsudoku.preview import shape_view
from kidsudoku.sudoku import Mark, Rule, Shape

from ..editing.new_keys import yaml_text
from ..problem_view import problem_view
from .paints import Paint, blank_paint, signs_in, tool_of
from .sketches import Kinds, Sketch, painted_sketch, values_of, without_boxes

_EXAMPLES: dict[str, Paint] = {
    "regions": {"labels": [*"aababbccc"]},
    "cages": {"labels": ["a", "a", "", "", "", "b", "", "", "b"], "sums": {"a": 3, "b": 5}},
    "signs": {"signs": [(0, 1), (5, 4), (3, 6), (7, 8), (2, 5)]},
    "parity": {"labels": ["o", "", "e", "", "o", "", "e", "", ""]},
}


def look_of(board: Sketch | Shape, kinds: Kinds) -> dict[str, Any]:
    if isinstance(board, Shape):
        sketch = painted_sketch((*board.box, *board.size), values_of(board), kinds)
        return _look(board, sketch)
    try:
        return _look(board.shape(kinds), board)
    except Problem as problem:
        return _unfinished_look(board, kinds, errors_in(problem.diagnostics))


def kind_view(kind: RuleKind) -> dict[str, Any]:
    """Describe a rule to choose, with a small board that shows it."""
    tool = tool_of(kind)
    view = {"name": kind.name, "title": kind.title, "sentence": kind.sentence, "tool": tool}
    can_be_made = tool == "switch" or kind.invent is not None
    example = Sketch((1, 3, 3, 3), {kind.name: blank_paint(tool, 3) | _EXAMPLES.get(tool, {})})
    return view | {
        "replacesBoxes": kind.replaces_boxes,
        "canBeMade": can_be_made,
        "example": _example(example, kind),
    }


def _example(sketch: Sketch, kind: RuleKind) -> dict[str, Any]:
    try:
        shape = sketch.shape({kind.name: kind})
    except Problem:
        shape = sketch.grid
    # So small a board has rows for boxes, which would look like a part of the rule.
    bare = without_boxes(3).rules
    return shape_view(shape if kind.replaces_boxes else replace(shape, rules=(*shape.rules, *bare)))


def _look(shape: Shape, sketch: Sketch, over: tuple[Figure, ...] = ()) -> dict[str, Any]:
    texts = {name: yaml_text({name: each["value"]}) for name, each in sketch.paints.items() if each["tool"] == "text"}
    return shape_view(shape, over=over) | {"rules": sketch.paints, "texts": texts, "faults": []}


def _unfinished_look(sketch: Sketch, kinds: Kinds, errors: list[Diagnostic]) -> dict[str, Any]:
    """The rules that are sound draw themselves, and the others are drawn from their paint."""
    side, values = sketch.size[0], sketch.values
    faults = [_fault(each, sketch) for each in errors]
    faulty = {each["rule"]: sketch.paints[each["rule"]] for each in faults if each["rule"]}
    named = {name: True if name in faulty else value for name, value in values.items() if name in kinds}
    try:
        shape = shape_with_rules(named, sketch.size, sketch.box, kinds=kinds)
        marks = tuple(mark for paint in faulty.values() for mark in _marks(paint))
        shape = replace(shape, rules=(*shape.rules, Rule("unfinished", marks=marks)))
    except Problem:
        shape = sketch.grid
    walls = tuple(_walls(paint["labels"], side) for paint in faulty.values() if paint["tool"] == "regions")
    uses_numbers = shape.uses_numbers or any(each["tool"] in ("cages", "signs", "parity") for each in faulty.values())
    return _look(shape, sketch, walls) | {"faults": faults, "usesNumbers": uses_numbers}


def _fault(diagnostic: Diagnostic, sketch: Sketch) -> dict[str, Any]:
    name = next((str(key) for key in diagnostic.place.keys[1:2] if key in sketch.paints), "")
    cells = _cells_at(diagnostic, name, sketch) if name else []
    return problem_view(diagnostic) | {"rule": name, "cells": cells}


def _cells_at(diagnostic: Diagnostic, name: str, sketch: Sketch) -> list[int]:
    paint, value, side = sketch.paints[name], sketch.values[name], sketch.size[0]
    if "labels" in paint:
        labels = read_labels(value["cages"] if "sums" in paint else value, side, Place())
        return [cell for cell, (_, place) in enumerate(labels) if place.offset == diagnostic.place.offset]
    if "signs" in paint:
        items = (key for place in (diagnostic.place, *diagnostic.also) for key in place.keys[2:3])
        return sorted({cell for item in items for sign in signs_in(value[item], side) for cell in sign})
    return []


def _marks(paint: Mapping[str, Any]) -> Iterator[Mark]:
    labels = paint.get("labels", ())
    for label in dict.fromkeys(filter(None, labels)):
        cells = tuple(cell for cell, own in enumerate(labels) if own == label)
        if paint["tool"] == "cages":
            yield Mark("outline", cells, str(paint["sums"].get(label, "?"))[:3])
        elif paint["tool"] == "parity":
            yield from (Mark("ring" if label == "o" else "shade", (cell,)) for cell in cells)
    yield from (Mark("text", tuple(sign), ">") for sign in paint.get("signs", ()))


def _walls(labels: list[str], side: int) -> Figure:
    lines = []
    for cell, label in enumerate(labels):
        for other in (each for each in neighbours(cell, side) if each > cell and labels[each] != label):
            y, x = divmod(other, side)
            lines.append([(x, y), (x, y + 1) if other == cell + 1 else (x + 1, y)])
    return path(lines, stroke="ink", width=0.06)
