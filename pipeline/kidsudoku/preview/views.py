"""Stages, steps and themes as the scripts in browser/ take them."""

import base64
from collections.abc import Iterable
from typing import Any

from ..drawing import Figure, board_drawing
from ..formats import board_line, symbol_png
from ..model import Stage, Theme
from ..sudoku import Shape

_PICTURE_SIDE = 160


def shape_view(shape: Shape, *, over: Iterable[Figure] = ()) -> dict[str, Any]:
    """The scripts tint cells themselves, so boxes have no tints."""
    drawing = board_drawing(shape, over=over, tinted=False, palette="colour")
    return {"drawing": drawing, "usesNumbers": shape.uses_numbers}


def stage_view(stage: Stage) -> dict[str, Any]:
    grade = stage.grade
    return {
        "id": stage.id,
        "title": stage.title,
        "theme": stage.theme,
        "givens": board_line(stage.givens),
        "level": grade and grade.level,
        "effort": grade and grade.effort,
    }


def steps_view(stage: Stage) -> list[dict[str, Any]]:
    return [
        {
            "phrase": step.phrase(stage.shape),
            "level": step.level,
            "cells": step.cells,
            "symbol": None if step.removes else step.symbols[0],
            "look": [cell for cluster in step.clusters for cell in cluster.cells],
            "removes": step.removes,
        }
        for step in stage.steps()
    ]


def theme_view(theme: Theme | None) -> dict[str, Any]:
    """A theme without art of its own has no pictures, and is drawn as digits."""
    if theme is None or theme.atlas is None:
        return {"pictures": [], "names": []}
    pictures = (symbol_png(theme, symbol, _PICTURE_SIDE) for symbol in range(1, theme.symbols + 1))
    urls = [f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures]
    return {"pictures": urls, "names": theme.picture_names}
