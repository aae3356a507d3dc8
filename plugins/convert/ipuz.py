"""ipuz, a JSON format with one puzzle in each file."""

import json
import re
from dataclasses import replace
from html import escape, unescape
from typing import Any

from kidsudoku import Campaign, Stage

from .puzzle_file import PuzzleFile, Results

_KIND = "http://ipuz.org/sudoku"
_VARIANTS = {"diagonal": "a sudoku with diagonals", "cages": "killer sudoku", "cageborder": "killer sudoku"}


def read_ipuz(file: PuzzleFile, text: str) -> Results:
    try:
        document = json.loads(re.sub(r"^(\s*)ipuz\s*\((.*)\)\s*$", r"\1\2", text, flags=re.DOTALL))
    except (RecursionError, ValueError) as cause:
        yield file.error("bad-puzzle-file", "this is not valid JSON", getattr(cause, "lineno", 1), "export it again")
        return
    number = text.count("\n", 0, max(0, text.find('"puzzle"'))) + 1
    rows = document.get("puzzle")
    if "ipuz.org/sudoku" not in str(document.get("kind")):
        yield file.error("variant", "this ipuz file is not of the kind sudoku", 1)
    elif variant := next((name for key, name in _VARIANTS.items() if document.get(key)), None):
        yield file.error("variant", f"this is {variant}, which has other rules", 1, "choose an ordinary sudoku")
    elif not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        yield file.error("bad-puzzle-file", "this ipuz file has no rows in its `puzzle`", number)
    else:
        charset, empty = str(document.get("charset") or "123456789"), str(document.get("empty", 0))
        title = unescape(str(document.get("title") or "")).encode(errors="replace").decode().strip()
        for each in file.grid([(number, "".join(_cell(cell, charset, empty) for cell in row)) for row in rows]):
            yield replace(each, title=title) if isinstance(each, Stage) else each


def _cell(cell: Any, charset: str, empty: str) -> str:
    if isinstance(cell, dict):
        cell = cell.get("cell", cell.get("value"))
    text = "" if cell is None else str(cell).removesuffix(".0").strip()
    if text in ("", empty) or (text in ("0", ".") and text not in charset):
        return "."
    return str(charset.index(text) + 1) if len(text) == 1 and text in charset[:9] else "\ufffd"


def write_ipuz(campaign: Campaign, stage: Stage) -> str:
    def rows(cells: bytes) -> list[list[int]]:
        return [list(cells[start : start + stage.shape.cols]) for start in range(0, len(cells), stage.shape.cols)]

    # ipuz takes these as HTML.
    words = {"title": stage.title, "author": campaign.author, "copyright": campaign.license}
    document = {
        "version": "http://ipuz.org/v2",
        "kind": [f"{_KIND}#1"],
        **{key: escape(text) for key, text in words.items() if text},
        "charset": "123456789"[: stage.shape.symbols],
        "boxes": True,
        "puzzle": rows(stage.givens),
        "solution": rows(stage.solution or b""),
    }
    return json.dumps(document)
