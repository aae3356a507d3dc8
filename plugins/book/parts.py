"""The data of boards, puzzles and solutions, as templates/board.typ and puzzle.typ take it. Lengths are points."""

import math
import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from kidsudoku import Stage
from kidsudoku.drawing import Drawing, board_drawing, shade
from kidsudoku.formats import board_line
from kidsudoku.sudoku import LEVELS, Shape
from kidsudoku.words import Words

from .fonts import plain
from .paper import Paper
from .pictures import Pictures

_T = TypeVar("_T")
Data = dict[str, Any]
Slot = tuple[float, float]

GAP = 1.8
"""Between the slots of a page, in ems."""
_GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
_HEADING, _SMALL_HEADING = 2.6, 1.6
_LARGEST_CELL, _LARGEST_SOLVED_CELL = 130, 40
_LEAST_CELL_FOR_PICTURES = {"colour": 21, "grey": 26}
_LONGEST_TEXT = 600
_REMARK_SIZE, _REMARK_LINE = 0.85, 1.25

_empty_board = lru_cache(256)(board_drawing)


def in_groups(items: Sequence[_T], size: int) -> list[Sequence[_T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def board(drawing: Drawing, cells: bytes, files: str | None) -> Data:
    return {"drawing": drawing, "cells": board_line(cells), "pictures": files}


def _cell(shape: Shape, width: float, height: float, largest: float) -> float:
    """Return the side of a cell, leaving room for the half of the outer line that lies outside the board."""
    return min(largest, width / (shape.cols + 0.08), height / (shape.rows + 0.08))


def _lines_for(rules: Sequence[tuple[str, str]], ems: float) -> float:
    """Guess how many lines the rules' words take, and half a line before them. What is longer is set smaller."""
    text = "  ".join(word for rule in rules for word in rule)
    width = sum(1 if unicodedata.east_asian_width(char) in "WF" else 0.58 for char in text)
    return math.ceil(width / ems) + 0.5 if rules else 0


@dataclass(frozen=True, slots=True)
class Parts:
    """Makes the parts of pages in one language."""

    words: Words
    paper: Paper
    ink: str
    pictures: Pictures

    def language(self) -> Data:
        """Return what `in-language` takes."""
        tag = re.match(r"([a-z]{2,3})\b(?:.*-([A-Z]{2})\b)?", self.words.language)
        code, region = tag.groups() if tag else ("en", None)
        return {"code": code, "region": region, "rtl": self.words.is_right_to_left}

    def text(self, text: str) -> str:
        """Return an author's text, set apart from its neighbours if it runs the other way."""
        text = plain(text)
        text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
        first = next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), None)
        return f"\u2068{text}\u2069" if first and (first != "L") != self.words.is_right_to_left else text

    def grid(self, per_page: int) -> tuple[int, int]:
        """Return the rows and columns of so many puzzles."""
        (rows, cols), (width, height) = _GRIDS[per_page], self.paper.room
        return (cols, rows) if width > height * 1.1 else (rows, cols)

    def slot(self, rows: int, cols: int, above: float = 0) -> Slot:
        """Return the size of each part of a page that is divided evenly, under something `above` ems high."""
        (width, height), gap = self.paper.room, GAP * self.paper.em
        return (width + gap) / cols - gap, (height - above * self.paper.em + gap) / rows - gap

    def puzzle(self, number: int, stage: Stage, slot: Slot, known: Container[str] = ()) -> Data:
        """Fit a puzzle into a slot, with its key below or beside it: whichever leaves larger cells.

        Each of its rules is explained, but only named if it is `known` from an earlier puzzle.
        """
        shape, (width, height) = stage.shape, slot
        em = min(self.paper.em, width / 17, height / 17)
        rules = [
            (self.words.t(rule.title), "" if rule.name in known else self.words.t(rule.sentence))
            for rule in shape.rules
        ]
        rules_height = min(_lines_for(rules, width / (_REMARK_SIZE * em)) * _REMARK_LINE * em, height / 3)
        height -= _HEADING * em + rules_height
        icon_below, icon_beside = min(3.4 * em, width / shape.symbols), min(4 * em, height / (shape.symbols + 0.5))
        below = _cell(shape, width, height - icon_below - em, _LARGEST_CELL)
        beside = _cell(shape, width - icon_beside - em, height, _LARGEST_CELL)
        is_beside = beside > below * 1.02
        return {
            "number": str(number),
            "title": self.text(stage.title),
            "stars": LEVELS.index(stage.grade.level) + 1 if stage.grade else 0,
            "board": self.board(stage),
            "symbols": shape.symbols,
            "cell": beside if is_beside else below,
            "icon": icon_beside if is_beside else icon_below,
            "beside": is_beside,
            "em": em,
            "heading": _HEADING * em,
            "rules": rules,
            "rules-height": rules_height,
        }

    def board(self, stage: Stage) -> Data:
        return board(_empty_board(stage.shape), stage.givens, self.pictures.of(stage).files)

    def solution(self, number: int, stage: Stage, slot: Slot) -> Data:
        """Fit a solution into a slot. Where pictures would be too small to tell apart, it has their digits."""
        shape, heading = stage.shape, _SMALL_HEADING * self.paper.em
        cell = _cell(shape, slot[0], slot[1] - heading, _LARGEST_SOLVED_CELL)
        empty = _empty_board(shape, tinted=False)
        files = self.pictures.of(stage).files if cell * empty["scale"] >= _LEAST_CELL_FOR_PICTURES[self.ink] else None
        # Among a rule's own shades, these would pass for more of them.
        is_shaded = any(mark.kind == "shade" for rule in shape.rules for mark in rule.marks)
        givens = shade(shape, (cell for cell, given in enumerate(stage.givens) if given and not is_shaded))
        return {
            "number": str(number),
            # Translators: beside the solution of a puzzle that has several.
            "remark": self.words.t("One of the ways") if stage.ambiguous else "",
            "board": board({**empty, "under": [givens, *empty["under"]]}, stage.solution or b"", files),
            "cell": cell,
            "heading": heading,
        }
