"""A snapshot of a campaign, as the page gets it."""

import zlib
from collections.abc import Callable
from functools import cache
from typing import Any

from kidsudoku import Diagnostic, Stage, Theme
from kidsudoku.preview import LiveEntry, stage_view
from kidsudoku.sudoku import Shape

from ..editing.draft import Draft
from ..editing.texts import languages_of, with_tags
from ..painting.paints import values_in
from ..painting.sketches import Kinds, Sketch, asked_sketch, numbers_of, painted_sketch, unfinished_board
from ..problem_view import problem_view
from ..stages.chapters import chapter_of

_MOST_PROBLEMS = 20
Boards = dict[str, Shape | Sketch]
"""By the name of its look. The page asks once for each that it shows, so the state holds no drawings."""


def state_of(draft: Draft) -> tuple[dict[str, Any], Boards]:
    snapshot, campaign = draft.snapshot, draft.snapshot.campaign
    boards: Boards = {}
    defaults, kinds = cache(draft.defaults), draft.live.rule_kinds()
    entries = [_entry_view(entry, boards) | _more_of(entry, defaults, kinds, boards) for entry in snapshot.entries]
    state = {
        "title": campaign.title,
        "languages": languages_of(campaign),
        "theme": campaign.theme,
        "themes": {theme.name: _version_of(theme) for theme in campaign.themes},
        "campaignFile": snapshot.campaign_file,
        "heldBack": snapshot.held_back,
        "entries": entries,
        "problems": [problem_view(each) for each in _worst(snapshot.diagnostics)],
        "versions": snapshot.versions,
    }
    return state, boards


def _worst(diagnostics: tuple[Diagnostic, ...]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(diagnostics), key=lambda each: each.severity != "error")[:_MOST_PROBLEMS]


def _stage_view(stage: Stage, board: Shape | Sketch, boards: Boards) -> dict[str, Any]:
    look = str(hash(board if isinstance(board, Shape) else repr(board)))
    boards[look] = board
    rules = [rule.title or rule.name for rule in stage.shape.rules if rule.written]
    return stage_view(stage) | {"shape": numbers_of(stage.shape, stage.settings), "look": look, "rules": rules}


def _more_of(entry: LiveEntry, defaults: Callable[[], Any], kinds: Kinds, boards: Boards) -> dict[str, Any]:
    """Tell what a request asks for, and keep a board whose rules are half painted one that can be opened."""
    if _kind_of(entry) == "request":
        asked = asked_sketch(entry, defaults())
        return {"asked": {"shape": asked.numbers, "rules": asked.paints}}
    if entry.diagnostics and (stage := unfinished_board(entry, defaults())):
        sketch = painted_sketch(numbers_of(stage.shape, {}), values_in(stage.settings["rules"]), kinds)
        titles = [kinds[name].title if name in kinds else name for name in sketch.paints]
        theme = str(stage.settings.get("theme") or "")
        more = {"rules": titles, "theme": theme, "showsItsFault": not sketch.is_sound(kinds)}
        return {"kind": "board", "unfinished": _stage_view(stage, sketch, boards) | more}
    return {}


def _entry_view(entry: LiveEntry, boards: Boards) -> dict[str, Any]:
    keys = entry.keys if isinstance(entry.keys, dict) else {}
    return {
        "file": entry.file,
        "index": entry.index,
        "name": entry.name,
        "kind": _kind_of(entry),
        "unique": entry.stages[0].settings.get("unique", True) if entry.stages else True,
        "keys": with_tags({key: value for key, value in keys.items() if key not in ("puzzle", "solution", "rules")}),
        "groups": entry.stages[0].groups if entry.stages else (),
        "chapters": [*dict.fromkeys(stage.chapter for stage in entry.stages if stage.chapter)],
        "startsChapter": bool(chapter_of(entry)),
        "stages": [_stage_view(stage, stage.shape, boards) for stage in entry.stages],
        "problems": [problem_view(each) for each in _worst(entry.diagnostics)] if entry.diagnostics else (),
    }


def _kind_of(entry: LiveEntry) -> str:
    """A board can be drawn and a request has a form. Any other source's stages can only be looked at."""
    settings = entry.stages[0].settings if entry.stages else entry.keys if isinstance(entry.keys, dict) else {}
    if "generate" in settings:
        return "request"
    if not entry.stages:
        return "text"
    return "board" if "puzzle" in settings and len(entry.stages) == 1 else "source"


def _version_of(theme: Theme) -> int:
    """Tell the page when to fetch a theme's pictures again."""
    return zlib.crc32(
        repr((theme.picture_names, theme.translations, theme.author)).encode(errors="replace"),
        zlib.crc32(theme.atlas.png if theme.atlas else b""),
    )
