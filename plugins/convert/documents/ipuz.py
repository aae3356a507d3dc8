"""ipuz, a JSON format with one puzzle in each file."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from html import escape, unescape
from typing import Any

from kidsudoku import Campaign, Stage, note
from kidsudoku.sudoku import find_breaches

from ..puzzle_file import PuzzleFile, Result, Results, titled
from ..refusals import too_large_board, variant
from .ipuz_rules import Unheld, read_rules, rule_keys

VARIANT_KEYS = {
    "diagonal": "a sudoku with diagonals",
    "cages": "killer sudoku",
    "cageborder": "killer sudoku",
    "zones": "a sudoku with regions of its own, such as jigsaw",
    "regions": "a sudoku with regions of its own, such as jigsaw",
}


def is_ipuz(document: Mapping[str, Any]) -> bool:
    return any("ipuz.org" in str(document.get(key))[:1000] for key in ("kind", "version"))


def read_ipuz(document: Mapping[str, Any], number: int, file: PuzzleFile) -> Results:
    rows = document.get("puzzle")
    if "ipuz.org/sudoku" not in str(document.get("kind")):
        yield file.error("variant", "this ipuz file is not of the kind sudoku", number)
    elif not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        yield file.error("bad-puzzle-file", "this ipuz file has no rows in its `puzzle`", number)
    elif len(rows) == len(rows[0]) > 9:
        yield replace(too_large_board(len(rows)), place=file.place(number))
    else:
        title = unescape(str(document.get("title") or ""))
        try:
            yield from (titled(each, title) for each in _board(document, number, file))
        except Unheld as kind:
            yield variant(str(kind), file.place(number))
        except ValueError as cause:
            yield file.error("bad-puzzle-file", f"this ipuz file cannot be read: {cause}", number)


def _board(document: Mapping[str, Any], number: int, file: PuzzleFile) -> list[Result]:
    rows, place = _rows(document, "puzzle"), file.place(number)
    rules, has_extra_boxes = read_rules(document, min(len(rows), 9))
    if not rules:
        return file.grid([(number, row) for row in rows])
    if any(len(row) != len(rows) for row in rows):
        raise ValueError("it has rules of its own, and its `puzzle` is not square")
    results = file.with_rules(place, "".join(rows), rules, file.box)
    if isinstance(stage := results[0], Stage):
        _check_marks(stage, "".join(_rows(document, "solution")))
        if has_extra_boxes:
            message = "each extra box of this puzzle has become a cage with the sum of all the numbers"
            results.append(note("variant", message, place, "the puzzle and its solution are the same"))
    return results


def _check_marks(stage: Stage, solution: str) -> None:
    """Signs and shades are only a cell's style to ipuz, so a file may mean something else by them than we do."""
    if re.fullmatch(f"[1-{stage.shape.symbols}]{{{stage.shape.cell_count}}}", solution):
        for breach in find_breaches(stage.shape, bytes(map(int, solution))):
            raise Unheld(f"a sudoku that looks like {breach.rule.name}, but has a solution that does not keep to it")


def _rows(document: Mapping[str, Any], key: str) -> list[str]:
    charset, empty = str(document.get("charset") or "123456789"), str(document.get("empty", 0))
    rows = document[key] if isinstance(document.get(key), list) else []
    return ["".join(_cell(cell, charset, empty) for cell in row) for row in rows if isinstance(row, list)]


def _cell(cell: Any, charset: str, empty: str) -> str:
    if isinstance(cell, dict):
        cell = next((cell[key] for key in ("given", "cell", "value") if key in cell), None)
    text = "" if cell is None else str(cell).removesuffix(".0").strip()
    if text in ("", empty) or (text in ("0", ".") and text not in charset):
        return "."
    return str(charset.index(text) + 1) if len(text) == 1 and text in charset[:9] else "\ufffd"


def write_ipuz(campaign: Campaign, stage: Stage) -> str:
    def rows(cells: bytes) -> list[list[int]]:
        return [list(cells[start : start + stage.shape.cols]) for start in range(0, len(cells), stage.shape.cols)]

    # ipuz takes these as HTML.
    words = {"title": stage.title, "author": campaign.author, "copyright": campaign.license}
    rules = rule_keys(stage.shape)
    document = {
        "version": "http://ipuz.org/v2",
        "kind": rules.pop("kind"),
        **{key: escape(text) for key, text in words.items() if text},
        "charset": "123456789"[: stage.shape.symbols],
        **rules,
        "puzzle": rows(stage.givens),
        "solution": rows(stage.solution or b""),
    }
    return json.dumps(document)
