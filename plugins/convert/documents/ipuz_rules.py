"""ipuz's variants of sudoku as our rules, and back."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from kidsudoku.formats import cell_text, labels_text
from kidsudoku.sudoku import Distinct, Regions, Shape, Sum
from kidsudoku.wording import quoted

from ..rule_values import killer_value, patches_value

KIND = "http://ipuz.org/sudoku"
_WRITTEN = {
    "diagonal": "diagonalsudoku",
    "jigsaw": "jigsawsudoku",
    "no-boxes": "latinsquare",
    "killer": "killersudoku",
}
_NEEDS = {
    "jigsawsudoku": ("jigsaw", "jigsaw sudoku without a zone for each region"),
    "killersudoku": ("killer", "killer sudoku without its cages"),
    "hypersudoku": ("killer", "hyper sudoku without its extra boxes"),
    "greaterthansudoku": ("greater-than", "greater-than sudoku without its signs"),
    "oddevensudoku": ("odd-even", "odd-even sudoku without circles or shades"),
}
_CALCUDOKU = "calcudoku, or KenKen"
_SIDES = {"T": (-1, 0), "R": (0, 1), "B": (1, 0), "L": (0, -1)}
_Group = frozenset[int]


class Unheld(Exception):
    """Names a variant that our rules cannot hold."""


def read_rules(document: Mapping[str, Any], side: int) -> tuple[dict[str, Any], bool]:
    """Return the value of `rules`, and whether extra boxes became cages. Raises Unheld, or ValueError for damage."""
    kinds = re.findall(r"ipuz\.org/sudoku/(\w+)", str(document["kind"]))
    if other := next((kind for kind in kinds if kind not in (*_NEEDS, *_WRITTEN.values())), None):
        raise Unheld(_CALCUDOKU if other == "calcudoku" else f"a sudoku of the kind {quoted(other)}")
    if document.get("regions"):
        raise Unheld("a sudoku with `regions` in the place of ipuz's `zones`")
    rules: dict[str, Any] = {}
    zones = {_cells(zone, side) for zone in _objects(document, "zones")}
    diagonals = {frozenset(range(0, side**2, side + 1)), frozenset(range(side - 1, side**2 - 1, max(1, side - 1)))}
    if diagonals <= zones or ("diagonalsudoku" in kinds and not diagonals & zones):
        rules["diagonal"] = True
        zones -= diagonals
    lacks_boxes = document.get("boxes") is False or "latinsquare" in kinds
    is_tiled = len(zones) == side and len(frozenset().union(*zones)) == sum(map(len, zones)) == side * side
    if is_tiled and (lacks_boxes or "jigsawsudoku" in kinds or not document.get("boxes")):
        rules["jigsaw"] = patches_value(zones, side)
        zones = set()
    elif lacks_boxes:
        rules["no-boxes"] = True
    if "hypersudoku" in kinds and side == 9 and not zones:
        zones = {_cells({"rect": [col, row, col + 2, row + 2]}, side) for row in (2, 6) for col in (2, 6)}
    if sums := _sums(document, zones, side, may_repeat=lacks_boxes and "killersudoku" not in kinds):
        rules["killer"] = killer_value(sums, side)
    rules |= _of_styles(document, side, "oddevensudoku" in kinds)
    if lacking := next((words for kind, (rule, words) in _NEEDS.items() if kind in kinds and rule not in rules), None):
        raise Unheld(lacking)
    return rules, bool(zones)


def _objects(document: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    items = document.get(key) or []
    if not isinstance(items, list) or len(items) > 81 or not all(isinstance(each, dict) for each in items):
        raise ValueError(f"its {quoted(key)} are no list of groups of cells")
    return items


def _number(value: object, most: int) -> int:
    text = str(value).removesuffix(".0").strip()
    if not re.fullmatch(r"[0-9]{1,2}", text) or not 0 < int(text) <= most:
        raise ValueError(f"a zone or a cage has {quoted(text)} in the place of a number from 1 to {most}")
    return int(text)


def _cells(group: Mapping[str, Any], side: int) -> _Group:
    """A cell is its column and then its row, from 1."""
    match group:
        case {"cells": [_, *_] as pairs} if all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
            cells = [(_number(col, side), _number(row, side)) for col, row in pairs]
        case {"rect": [_, _, _, _] as corners}:
            left, top, right, bottom = (_number(each, side) for each in corners)
            cells = [(col, row) for col in range(left, right + 1) for row in range(top, bottom + 1)]
        case _:
            cells = []
    if not cells:
        raise ValueError("a zone or a cage does not say which cells it has")
    return frozenset((row - 1) * side + col - 1 for col, row in cells)


def _sums(document: Mapping[str, Any], zones: set[_Group], side: int, may_repeat: bool) -> dict[_Group, int]:
    """An extra box holds every number once, and so says just what a cage with the sum of them all does."""
    cages, whole = _objects(document, "cages"), sum(range(side + 1))
    if cages and (may_repeat or any(cage.get("operator") not in (None, "", "+") for cage in cages)):
        raise Unheld(_CALCUDOKU)
    sums = [(_cells(cage, side), _number(cage.get("value"), whole)) for cage in cages]
    sums += [(zone, whole) for zone in zones]
    if any(len(zone) != side or _is_scattered(zone, side) for zone in zones):
        raise Unheld("a sudoku with zones that are no jigsaw, no pair of diagonals and no extra boxes")
    if len({cell for cells, _ in sums for cell in cells}) < sum(len(cells) for cells, _ in sums):
        raise Unheld("a sudoku whose cages or extra boxes overlap")
    return dict(sums)


def _is_scattered(zone: _Group, side: int) -> bool:
    return len({cell // side for cell in zone}) * len({cell % side for cell in zone}) != len(zone)


def _styles(document: Mapping[str, Any], side: int) -> Iterator[tuple[int, dict[str, Any]]]:
    named = document["styles"] if isinstance(document.get("styles"), dict) else {}
    for row, cells in enumerate(document["puzzle"]):
        for col, cell in enumerate(cells):
            style = cell.get("style") if isinstance(cell, dict) else None
            style = named.get(style) if isinstance(style, str) else style
            if isinstance(style, dict):
                yield row * side + col, style


def _of_styles(document: Mapping[str, Any], side: int, has_parity: bool) -> dict[str, Any]:
    signs, parities = set(), {}
    for cell, style in _styles(document, side):
        if style.get("equal"):
            raise Unheld("a sudoku with equals signs")
        signs |= {(cell, other) for other in _beside(cell, style.get("lessthan"), side)}
        signs |= {(other, cell) for other in _beside(cell, style.get("greaterthan"), side)}
        if has_parity and (style.get("shapebg") == "circle" or style.get("highlight") or style.get("color")):
            parities[cell] = "o" if style.get("shapebg") == "circle" else "e"
    rules: dict[str, Any] = {}
    if signs:
        rules["greater-than"] = [f"{cell_text(less, side)} < {cell_text(more, side)}" for less, more in sorted(signs)]
    if parities:
        rules["odd-even"] = labels_text([parities.get(cell, "") for cell in range(side * side)], side)
    return rules


def _beside(cell: int, sides: object, side: int) -> Iterator[int]:
    for letter in str(sides or "").upper():
        down, across = _SIDES.get(letter, (side, side))
        row, col = cell // side + down, cell % side + across
        if not (0 <= row < side and 0 <= col < side):
            raise ValueError(f"a sign of {cell_text(cell, side)} does not stand between two cells")
        yield row * side + col


def can_write(shape: Shape) -> bool:
    is_named = all(rule.name in _WRITTEN for rule in shape.rules)
    return is_named and all(isinstance(each, Regions | Distinct | Sum) for each in shape.constraints)


def rule_keys(shape: Shape) -> dict[str, Any]:
    """Return the keys of an ipuz document that say what its rules are."""

    def group(cells: tuple[int, ...]) -> dict[str, Any]:
        return {"cells": [[cell % shape.cols + 1, cell // shape.cols + 1] for cell in cells]}

    zones = [] if shape.has_boxes else [group(cells) for cells in shape.regions]
    zones += [group(each.cells) for each in shape.constraints if isinstance(each, Distinct)]
    cages = [group(each.cells) | {"value": each.total} for each in shape.constraints if isinstance(each, Sum)]
    return {
        "kind": [f"{KIND}#1", *(f"{KIND}/{_WRITTEN[rule.name]}#1" for rule in shape.rules)],
        "boxes": shape.has_boxes,
        **({"zones": zones} if zones else {}),
        **({"cages": cages, "cageborder": "dashed"} if cages else {}),
    }
