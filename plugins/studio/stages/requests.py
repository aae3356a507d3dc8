"""Asking for generated stages: what can be had, and writing the request."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kidsudoku import Place, Problem, Stage, error
from kidsudoku.preview import Snapshot, shape_view, stage_view
from kidsudoku.sudoku import LEVELS, Generator, Impossible, Shape, Wish, count_solutions
from kidsudoku.words import translatable

from ..editing.draft import Draft
from ..editing.new_keys import new_seed, yaml_text
from ..editing.texts import with_text
from ..painting.paints import SWITCH
from ..painting.sketches import Kinds, Paints, Sketch, asked_sketch
from ..painting.writing import rules_value, set_rules, shape_keys
from ..refusals import refusal
from .arranging import insert

MOST_AT_ONCE = 50
_CELLS_FOR_PLENTY = 16
"""A board with as many cells has more than `MOST_AT_ONCE` puzzles of each level that it has at all."""
_SHOWN = 6
_offers: dict[object, dict[str, int]] = {}


def offer(shape: Shape, kinds: Kinds) -> dict[str, int]:
    """Return each level that a board has, with how many puzzles of it can be asked for. They are found by trying."""
    key = shape, *(kinds[rule.name].invent for rule in shape.rules)
    if key not in _offers:
        _offers[key] = dict(_levels(shape, kinds))
    return _offers[key]


def _levels(shape: Shape, kinds: Kinds) -> Iterator[tuple[str, int]]:
    for level in LEVELS:
        wanted = 1 if shape.cell_count >= _CELLS_FOR_PLENTY else MOST_AT_ONCE
        made: list[object] = []
        with suppress(Impossible):
            made.extend(Generator(kinds=kinds).puzzles(Wish(shape=shape, difficulty=level, count=wanted)))
        if made:
            yield level, MOST_AT_ONCE if len(made) == wanted else len(made)
        elif not shape.rules:
            break


def impossible_rules(sketch: Sketch, kinds: Kinds) -> list[str]:
    """Return those that no board of this shape could keep to as well, such as diagonals on a 3x3."""

    def is_possible(name: str) -> bool:
        with suppress(Problem):
            shape = Sketch(sketch.numbers, {**sketch.paints, name: SWITCH}).shape(kinds)
            return count_solutions(shape, bytes(shape.cell_count), 1) > 0
        return False

    return [name for name, kind in kinds.items() if not (kind.replaces_boxes or is_possible(name))]


def sample(
    snapshot: Snapshot, shape: Shape, kinds: Kinds, request: dict[str, Any], campaign_seed: int, leaving: object
) -> list[Any]:
    """Make a request's puzzles beside those of all entries but the one that it replaces, and return the first few."""
    keys = {key: value for key, value in request.items() if value is not None}
    if isinstance(keys.get("clues"), dict):
        keys["clues"] = (keys["clues"]["from"], keys["clues"]["to"])
    wish = Wish(shape=shape, campaign_seed=campaign_seed, **keys)
    others = (entry for entry in snapshot.entries if [entry.file, entry.index] != leaving)
    taken = ((stage.shape, stage.givens) for entry in others for stage in entry.stages)
    # On a large board, if the first and the last few can be had then so can the rest.
    tried = wish if wish.shape.cell_count <= _CELLS_FOR_PLENTY else replace(wish, count=min(wish.count, _SHOWN))
    try:
        made = list(Generator(taken, kinds=kinds).puzzles(tried))
    except Impossible as cause:
        raise Problem(error("cannot-generate", str(cause), Place().at("generate", cause.key), cause.hint)) from cause
    return [stage_view(Stage(own, givens)) | shape_view(own) for own, givens in made[:_SHOWN]]


def add_request(
    draft: Draft,
    position: int,
    title: str,
    shape: list[int],
    request: dict[str, Any],
    language: str = "",
    rules: Paints | None = None,
    groups: list[str] | None = None,
) -> int:
    generate = {key: value for key, value in request.items() if value is not None}
    written = with_text(draft.snapshot.campaign, None, language, title)
    sketch = Sketch(shape, rules or {})
    keys = {"title": written or None, "groups": groups or None, **shape_keys(draft, sketch, {"generate": generate})}
    keys["rules"] = rules_value(sketch.values, "rules" in draft.defaults(), as_list=True)
    insert(draft, [yaml_text({**keys, "generate": generate})], position)
    return position


def set_request(
    draft: Draft,
    file: str,
    index: int,
    title: str,
    shape: list[int],
    request: dict[str, Any],
    language: str = "",
    rules: Paints | None = None,
    groups: list[str] | None = None,
) -> None:
    """Without `groups`, they stay as they are."""
    entry, sketch = draft.entry(file, index), Sketch(shape, rules or {})
    written = with_text(draft.snapshot.campaign, entry.keys.get("title"), language, title)
    changes: dict[tuple[str, ...], Any] = {("title",): written}
    if groups is not None:
        changes["groups",] = groups or None
    is_same = asked_sketch(entry, draft.defaults()).numbers == tuple(shape)
    gets_boxes = sketch.has_boxes(draft.live.rule_kinds()) and not all(each.shape.has_boxes for each in entry.stages)
    if not entry.stages or not is_same or gets_boxes:
        changes |= {(key,): value for key, value in shape_keys(draft, sketch, entry.keys).items()}
    draft.set_keys(file, changes | {("generate", key): value for key, value in request.items()}, index)
    set_rules(draft, file, index, sketch)


def roll_again(draft: Draft, file: str, index: int) -> None:
    if "generate" not in draft.entry(file, index).keys:
        raise refusal(translatable("To get other puzzles here, change the seed under Settings."))
    draft.set_keys(file, {("generate", "seed"): new_seed()}, index)
