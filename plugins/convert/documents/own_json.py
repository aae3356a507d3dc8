"""Knowing our own JSON among that of other programs."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from kidsudoku import Campaign, Place, Problem, Stage, error
from kidsudoku.formats import decode_text, stage_from_json

from ..puzzle_file import PuzzleFile, Result

OWN_KEY = re.compile(r'"givens"\s*:\s*"')


def is_own_stage(value: object) -> bool:
    if not isinstance(value, dict) or not isinstance(value.get("givens"), str):
        return False
    return isinstance(value.get("size"), list) and isinstance(value.get("box", ""), list | None)


def is_own_campaign(value: object) -> bool:
    stages = value.get("stages") if isinstance(value, dict) and "version" in value else None
    return isinstance(stages, list) and any(map(is_own_stage, stages))


def read_own_stage(text: str, start: int, place: Place, file: PuzzleFile) -> list[Result]:
    """It is parsed again, since here a number differs from its text."""
    try:
        return [stage_from_json(json.JSONDecoder(strict=False).raw_decode(text, start)[0], place, file.ruled_shape)]
    except Problem as problem:
        return [*problem.diagnostics]
    except ValueError:
        return [error("bad-puzzle-file", "this stage has a number that is too long", place, "put quotes around it")]


def campaign_around(stages: Sequence[Stage], data: bytes) -> Campaign:
    """Give stages the title, id and language of their file, if that is a stages.json."""
    try:
        head: Any = json.loads(decode_text(data, "", lenient=True))
    except (ValueError, RecursionError):
        head = None
    if not is_own_campaign(head):
        return Campaign("", tuple(stages))
    title, language, identity = (_text(head.get(key)) for key in ("title", "language", "id"))
    try:
        identity = str(UUID(identity))
    except ValueError:
        identity = ""
    themes = Counter(stage.theme for stage in stages)
    theme = "" if "" in themes else max(themes, key=themes.__getitem__, default="")
    return Campaign(title, tuple(stages), id=identity, language=language, theme=theme)


def _text(value: object) -> str:
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""
